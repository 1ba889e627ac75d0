//! `Program`, on programs with bad habits. Each is this very test, started again with a habit.

use std::fs::{self, File};
use std::io::{Read, Write, stdin, stdout};
use std::path::{Path, PathBuf};
use std::process::{Command, exit};
use std::time::Duration;
use std::{env, hint, thread};

use libtest_mimic::{Arguments, Trial};
use solution_runner::{Crash, End, Error, Limits, OUTPUT_CAP, Program, Run, Runner, STDERR_TAIL};

const MB: usize = 1 << 20;
const AMPLE: Limits = Limits { time: Duration::from_secs(60), memory: 2000 * MB as u64 };
const LITTLE_MEMORY: Limits = Limits { memory: 100 * MB as u64, ..AMPLE };

fn main() {
    let args: Vec<String> = env::args().skip(1).collect();
    if let ["habit", habit @ ..] = &args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        return indulge(habit);
    }
    macro_rules! trials {
        ($($(#[$only:meta])* $test:ident),* $(,)?) => {
            vec![$($(#[$only])* Trial::test(stringify!($test), || { $test(); Ok(()) })),*]
        };
    }
    let trials = trials![
        a_long_input_comes_back,
        a_program_need_not_read,
        a_crash_keeps_the_end_of_standard_error,
        a_flood_is_stopped_and_kept,
        a_hang_is_stopped,
        children_are_killed,
        no_program_outlives_a_runner_that_is_killed,
        an_endless_loop_is_stopped,
        a_brief_peak_of_memory_is_seen,
        a_child_that_hoards_memory_is_stopped,
        our_own_memory_is_not_the_programs,
        ctrl_c_is_no_crash,
        #[cfg(unix)]
        a_second_ctrl_c_exits_at_once,
        a_command_harms_only_a_copy_of_its_folder,
        a_command_harms_no_file_beside_its_own,
        #[cfg(unix)]
        a_command_finds_what_is_above_its_folder,
        #[cfg(target_os = "linux")]
        landlock_guards_what_was_not_copied_but_no_cache,
        a_missing_program_is_an_error,
        windows_looks_in_the_current_folder,
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn indulge(habit: &[&str]) {
    let again = |habit: &[&str]| {
        Command::new(env::current_exe().unwrap()).arg("habit").args(habit).spawn().unwrap()
    };
    match *habit {
        ["echo"] => {
            let mut input = Vec::new();
            stdin().read_to_end(&mut input).unwrap();
            stdout().write_all(&input).unwrap();
        }
        ["deaf"] => println!("7"),
        ["crash"] => {
            eprint!("{}the end", "noise\n".repeat(100_000));
            exit(3);
        }
        ["flood"] => loop {
            print!("{}", "1".repeat(1 << 16));
        },
        ["hang"] => thread::sleep(Duration::MAX),
        ["spin"] => loop {
            hint::spin_loop();
        },
        ["run a lurker", lock] => drop(run(&["lurk", lock], b"", AMPLE)),
        ["touch"] => drop(hint::black_box(vec![1_u8; 120 * MB])),
        ["hoard"] => {
            println!("7");
            let _hoard = hint::black_box(vec![1_u8; 120 * MB]);
            thread::sleep(Duration::MAX);
        }
        ["lurk", lock] => {
            let file = File::open(lock).unwrap();
            file.lock_shared().unwrap();
            thread::sleep(Duration::MAX);
        }
        ["leave a lurker", lock] => {
            #[expect(clippy::zombie_processes, reason = "the runner must clear it away")]
            let _lurker = again(&["lurk", lock]);
            while File::open(lock).unwrap().try_lock().is_ok() {
                thread::sleep(Duration::from_millis(1));
            }
        }
        ["wait for", child] => drop(again(&[child]).wait()),
        ["grow, then run"] => {
            let _hoard = hint::black_box(vec![1_u8; 120 * MB]);
            print!("{:?}", run(&["deaf"], b"", LITTLE_MEMORY).end);
        }
        ["catch ctrl-c"] => {
            solution_runner::catch_interrupts().unwrap();
            let habit = ["habit", "press ctrl-c", &std::process::id().to_string()].map(Into::into);
            let program = Program::new(env::current_exe().unwrap().into(), habit.into());
            print!("{:?}", program.run(b"", AMPLE).map(|run| run.end));
        }
        ["carry on after ctrl-c"] => {
            solution_runner::catch_interrupts().unwrap();
            let press = format!("kill -INT {}", std::process::id());
            for _ in 0..1000 {
                Command::new("sh").args(["-c", &press]).status().unwrap();
                thread::sleep(Duration::from_millis(10));
            }
        }
        // As a program ends when the console's key reaches it.
        ["press ctrl-c", _] if cfg!(windows) => exit(0xC000_013A_u32.cast_signed()),
        ["press ctrl-c", runner] => {
            Command::new("sh").args(["-c", &format!("kill -INT {runner}")]).status().unwrap();
            thread::sleep(Duration::MAX);
        }
        ["spoil", ref paths @ ..] => {
            for path in paths {
                print!("{} ", fs::read_to_string(path).unwrap());
                fs::write(path, "spoilt").unwrap();
            }
            fs::write("debug.txt", "").unwrap();
        }
        ["spoil beside itself"] => {
            let own = env::current_exe().unwrap().with_file_name("out.txt");
            indulge(&["spoil", own.to_str().unwrap()]);
        }
        ["run in a copy", path, ref args @ ..] => {
            let program = Program::new(path.into(), args.iter().map(Into::into).collect());
            let run = program.in_copy_of_folder().unwrap().run(b"", AMPLE).unwrap();
            stdout().write_all(&run.stdout).unwrap();
        }
        ["run", path] => {
            let program = Program::new(path.into(), vec!["habit".into(), "deaf".into()]);
            print!("{}", program.run(b"", AMPLE).is_ok());
        }
        _ => panic!("no habit {habit:?}"),
    }
}

fn run(habit: &[&str], input: &[u8], limits: Limits) -> Run {
    let args = ["habit"].iter().chain(habit).map(Into::into).collect();
    Program::new(env::current_exe().unwrap().into(), args).run(input, limits).unwrap()
}

fn a_long_input_comes_back() {
    let input = b"1 2 3\n".repeat(100_000);
    let run = run(&["echo"], &input, AMPLE);
    assert_eq!(run.end, End::Finished);
    assert!(run.stdout == input);
}

fn a_program_need_not_read() {
    for length in [10, MB] {
        let run = run(&["deaf"], &vec![b'1'; length], AMPLE);
        assert_eq!((run.end, &*run.stdout), (End::Finished, &b"7\n"[..]));
    }
}

fn a_crash_keeps_the_end_of_standard_error() {
    let run = run(&["crash"], b"", AMPLE);
    assert_eq!((run.end, run.stderr.len()), (End::Crashed(Crash::Status(3)), STDERR_TAIL));
    assert!(run.stderr.ends_with(b"the end"));
}

fn a_flood_is_stopped_and_kept() {
    let run = run(&["flood"], b"", AMPLE);
    assert_eq!(run.end, End::Flooded);
    assert!((OUTPUT_CAP..OUTPUT_CAP + MB).contains(&run.stdout.len()));
}

fn a_hang_is_stopped() {
    let time = Duration::from_millis(50);
    let run = run(&["hang"], b"", Limits { time, ..AMPLE });
    assert_eq!((run.end, run.time), (End::TimedOut, time));
}

/// The lurker holds a lock for as long as it lives.
fn children_are_killed() {
    let lock = tempfile::NamedTempFile::new().unwrap();
    let run = run(&["leave a lurker", lock.path().to_str().unwrap()], b"", AMPLE);
    assert_eq!(run.end, End::Finished);
    assert!(soon(|| lock.as_file().try_lock().is_ok()));
}

fn no_program_outlives_a_runner_that_is_killed() {
    let lock = tempfile::NamedTempFile::new().unwrap();
    let is_free = || File::open(&lock).unwrap().try_lock().is_ok();
    let mut runner = Command::new(env::current_exe().unwrap());
    let mut runner = runner.args(["habit", "run a lurker"]).arg(lock.path()).spawn().unwrap();
    assert!(soon(|| !is_free()));
    runner.kill().unwrap();
    runner.wait().unwrap();
    assert!(soon(is_free));
}

fn soon(holds: impl Fn() -> bool) -> bool {
    (0..3000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        holds()
    })
}

fn an_endless_loop_is_stopped() {
    let time = Duration::from_millis(50);
    let run = run(&["wait for", "spin"], b"", Limits { time, ..AMPLE });
    assert_eq!((run.end, run.time), (End::TimedOut, time));
}

fn a_brief_peak_of_memory_is_seen() {
    let within = run(&["touch"], b"", AMPLE);
    assert_eq!(within.end, End::Finished);
    assert!((120..200).contains(&(within.memory.unwrap() / MB as u64)), "{within:?}");
    assert_eq!(run(&["touch"], b"", LITTLE_MEMORY).end, End::OutOfMemory);
}

fn a_child_that_hoards_memory_is_stopped() {
    let run = run(&["wait for", "hoard"], b"", LITTLE_MEMORY);
    assert_eq!((run.end, &*run.stdout), (End::OutOfMemory, &b"7\n"[..]));
}

fn our_own_memory_is_not_the_programs() {
    assert_eq!(run(&["grow, then run"], b"", AMPLE).stdout, b"Finished");
}

fn ctrl_c_is_no_crash() {
    assert_eq!(run(&["catch ctrl-c"], b"", AMPLE).stdout, b"Err(Interrupted)");
}

#[cfg(unix)]
fn a_second_ctrl_c_exits_at_once() {
    assert_eq!(run(&["carry on after ctrl-c"], b"", AMPLE).end, End::Crashed(Crash::Status(130)));
}

fn a_missing_program_is_an_error() {
    let outcome = Program::new("no-such-program".into(), Vec::new()).run(b"", AMPLE);
    let error = outcome.unwrap_err();
    assert!(matches!(&error, Error::CannotStart(path, _) if path == "no-such-program"));
    let hint = error.to_string();
    assert_eq!(hint.contains(r"`py main.py` or `.\a.exe`"), cfg!(windows), "{hint}");
    assert_eq!(hint.contains("`python3 main.py` or `./a.out`"), cfg!(unix), "{hint}");
}

fn windows_looks_in_the_current_folder() {
    let (folder, this) = (tempfile::tempdir().unwrap(), env::current_exe().unwrap());
    fs::copy(&this, folder.path().join("mine.exe")).unwrap();
    for name in ["mine.exe", "mine"] {
        let mut command = Command::new(&this);
        let found = command.args(["habit", "run", name]).current_dir(&folder).output().unwrap();
        assert_eq!(found.stdout, cfg!(windows).to_string().as_bytes());
    }
}

/// A project whose current folder is `day`. Each of its `files` holds its own path from there.
struct Project<'a> {
    here: PathBuf,
    files: &'a [&'a str],
    _folder: tempfile::TempDir,
}

impl<'a> Project<'a> {
    fn with(files: &'a [&'a str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let top =
            if cfg!(unix) { folder.path().canonicalize().unwrap() } else { folder.path().into() };
        let here = top.join("project").join("day");
        for file in files {
            fs::create_dir_all(here.join(file).parent().unwrap()).unwrap();
            fs::write(here.join(file), file).unwrap();
        }
        Self { here, files, _folder: folder }
    }

    /// What a command prints. It must leave the files as they are.
    fn run(&self, program: impl AsRef<Path>, args: &[&str]) -> String {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["habit", "run in a copy"]).arg(program.as_ref()).args(args);
        let stdout = command.current_dir(&self.here).output().unwrap().stdout;
        for file in self.files {
            assert_eq!(fs::read_to_string(self.here.join(file)).unwrap(), *file);
        }
        assert!(!self.here.join("debug.txt").exists());
        String::from_utf8(stdout).unwrap()
    }

    fn add_huge_file(&self, path: &str) {
        File::create(self.here.join(path)).unwrap().set_len(70 * MB as u64).unwrap();
    }
}

fn a_command_harms_only_a_copy_of_its_folder() {
    let files = ["z.txt", "logs/b.txt", ".cache/c.txt", "big/d.txt", "../lib/e.txt", "f.txt"];
    let project = Project::with(&files);
    project.add_huge_file("big/video");
    let this = env::current_exe().unwrap();
    let whole = project.here.join("f.txt");
    let args = [&["habit", "spoil"], &files[..5], &[whole.to_str().unwrap()]].concat();
    assert_eq!(project.run(&this, &args), files.join(" ") + " ");

    (0..1100).for_each(|name| fs::write(project.here.join(name.to_string()), "").unwrap());
    assert_eq!(project.run(&this, &["habit", "spoil", "z.txt"]), "z.txt ");
}

fn a_command_harms_no_file_beside_its_own() {
    let project = Project::with(&["out.txt", "../lib/out.txt"]);
    for (program, beside) in [("./mine.exe", "out.txt "), ("../lib/mine.exe", "../lib/out.txt ")] {
        let whole = project.here.join(program);
        fs::copy(env::current_exe().unwrap(), &whole).unwrap();
        assert_eq!(project.run(program, &["habit", "spoil beside itself"]), beside);
        assert_eq!(project.run(&whole, &["habit", "spoil beside itself"]), beside);
        fs::remove_file(whole).unwrap();
    }
}

#[cfg(unix)]
fn a_command_finds_what_is_above_its_folder() {
    let project = Project::with(&["a", "../lib/b", "../../other/c"]);
    let script = "cd .. && echo > new && echo > day/a && cat lib/b ../other/c";
    assert_eq!(project.run("sh", &["-c", script]), "../lib/b../../other/c");
    assert!(!project.here.join("../new").exists());
}

#[cfg(target_os = "linux")]
fn landlock_guards_what_was_not_copied_but_no_cache() {
    use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};

    let kernel = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    if kernel.handle_access(AccessFs::Truncate).is_ok() {
        let project = Project::with(&["a", "target/CACHEDIR.TAG", "../../cache/b"]);
        project.add_huge_file("video");
        let script = format!(
            "for file in video '{}/a' target/new ../../cache/new \"$TMPDIR/new\"
            do echo > \"$file\" && printf y || printf n; done",
            project.here.display()
        );
        assert_eq!(project.run("sh", &["-c", &script]), "nnyyy");
    }
}
