//! Java.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::code::{Code, Splice};
use super::job::Job;
use super::launch::Launch;
use super::names::{STEM, escape};
use super::tools;
use crate::{Error, SourceLanguage};

const HELPERS: [(&str, &str); 3] = [
    ("OwnFiles.java", include_str!("../../helpers/OwnFiles.java")),
    ("Host.java", include_str!("../../helpers/Host.java")),
    ("Probe.java", include_str!("../../helpers/Probe.java")),
];

/// For every virtual machine: a quick start, no files or warnings of its own, and UTF-8 in every version.
const COMMON_OPTIONS: &[&str] = &[
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:-PrintWarnings",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];
/// The optimising compiler does not pay for code that runs briefly and is then thrown away.
const QUICK_COMPILER: &str = "-XX:TieredStopAtLevel=1";
/// A small heap at first, so that garbage is collected before it counts as memory in use.
const SMALL_HEAP: [&str; 2] = ["-Xms64m", "-Xmn32m"];
/// The largest heap is no less than that first one, and no more than any machine can reserve.
const HEAP_MEGABYTES: RangeInclusive<u64> = 64..=16 << 10;
/// What a virtual machine uses beside its heap: about 40 MB, and the stack.
const OVERHEAD_MEGABYTES: u64 = 64;

/// The user's folders, to a program, are its working folder.
const NO_OTHER_FOLDERS: [&str; 2] = ["-Duser.home=.", "-Djava.io.tmpdir=."];
/// A quarter of the other languages' stack, as Java's frames are small and slow to unwind.
const STACK: &str = "-Xss16m";
/// The probe's calls make a method longer, which must not keep it from being compiled.
const ANY_LENGTH: &str = "-XX:-DontCompileHugeMethods";
/// So many frames of a stack trace fit in the standard error that is kept, with its first line.
const SHORT_TRACE: usize = 30;
/// To give a stack, the probe must see the calls beneath a runaway recursion.
const WHOLE_TRACE: usize = 2_000_000;

/// Signs of what the host cannot renew: the streams beneath `System.in` and `System.out`, the reader
/// that Java 25's `IO.readln` keeps, and the end of the process.
const BEYOND_THE_HOST: &[&str] = &["FileDescriptor", "\"/dev/stdin\"", "readln", "addShutdownHook"];

/// Compiles the program, with the host and the probe.
pub(super) fn build(job: &Job) -> Result<Launch, Error> {
    let (javac, java) = development_kit().ok_or_else(|| tools::missing(SourceLanguage::Java))?;
    let code = Code::new(&job.original.text, SourceLanguage::Java);
    job.write(&HELPERS)?;
    fs::create_dir(job.folder.join("classes"))?;
    let for_its_machine = COMMON_OPTIONS.iter().chain([&QUICK_COMPILER]);
    let mut command = tools::command(&javac);
    command.args(for_its_machine.map(|option| format!("-J{option}")));
    command.args(["-encoding", "UTF-8", "-nowarn", "-proc:none"]);
    command.args(["-cp", "classes", "-d", "classes"]);
    command.arg(job.copy_name()).args(HELPERS.map(|(name, _)| name));
    job.compile(command).map_err(|error| match error {
        Error::Refused(words) if !words.contains(STEM) => {
            tools::broken(&javac, SourceLanguage::Java, &words)
        }
        error => error,
    })?;

    let main = main_class(&code).ok_or(Error::NoMain)?;
    let args = |last: &[&str]| -> Vec<OsString> {
        let own = [STACK, ANY_LENGTH, "-DONLINE_JUDGE=true", "-cp", "../../classes"];
        let all = [COMMON_OPTIONS, &SMALL_HEAP, &NO_OTHER_FOLDERS, &own, last].concat();
        all.into_iter().map(Into::into).collect()
    };
    let can_be_warm = !code.has(code.all(), BEYOND_THE_HOST);
    Ok(Launch {
        fresh: args(&[&main]),
        host: can_be_warm.then(|| args(&[QUICK_COMPILER, "solutionrunner.Host", &main])),
        options: Some(|order, limits| [largest_heap(limits.memory), longest_trace(order)]),
        ..Launch::confined(java)
    })
}

/// A heap that just fits in `limit` bytes. Left to itself, Java takes a quarter of the machine's
/// memory: too little on a small one, and on a large one it lets garbage grow past the limit.
fn largest_heap(limit: u64) -> String {
    let room = (limit >> 20).saturating_sub(OVERHEAD_MEGABYTES);
    format!("-Xmx{}m", room.clamp(*HEAP_MEGABYTES.start(), *HEAP_MEGABYTES.end()))
}

fn longest_trace(order: &str) -> String {
    let gives_stacks = order == "line" || order.starts_with("watch");
    format!("-XX:MaxJavaStackTraceDepth={}", if gives_stacks { WHOLE_TRACE } else { SHORT_TRACE })
}

/// `javac`, and the `java` beside it. The first `java` on the path is often an older one.
fn development_kit() -> Option<(PathBuf, PathBuf)> {
    let executable = |name| format!("{name}{}", env::consts::EXE_SUFFIX);
    let at_home = env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin"));
    let at_home = at_home.map(|bin| bin.join(executable("javac")));
    let pair = |javac: PathBuf| {
        let javac = if cfg!(windows) { javac } else { javac.canonicalize().ok()? };
        let java = javac.with_file_name(executable("java"));
        (javac.is_file() && java.is_file()).then_some((javac, java))
    };
    let names: Vec<PathBuf> = ["javac".into()].into_iter().chain(at_home).collect();
    tools::candidates(SourceLanguage::Java, &names).find_map(pair)
}

/// The edit, if any, that a token needs for the program to live in our file and our host.
pub(super) fn adapted(code: &Code, at: usize) -> Option<Splice> {
    let is_modifier = |index: &usize| matches!(code.at(*index), "final" | "abstract" | "strictfp");
    let word = code.at(at);
    if word == "public" && declares_type(code, (at + 1..).find(|index| !is_modifier(index))?) {
        // A public class would have to be in a file of its own name.
        Some(code.replace(at..at + 1, " ".repeat(word.len())))
    } else if code.reads(at, "java . lang . System . exit") {
        Some(code.replace(at..at + 5, "solutionrunner.Host"))
    } else if code.reads(at, "System . exit") {
        Some(code.replace(at..at + 1, "solutionrunner.Host"))
    } else if code.reads(at, "import static java . lang . System . *") {
        Some(code.prepend(at, "import static solutionrunner.Host.exit;"))
    } else if code.is_name(at) && !word.is_ascii() {
        Some(code.replace(at..at + 1, escape(word)))
    } else {
        None
    }
}

fn declares_type(code: &Code, at: usize) -> bool {
    matches!(code.at(at), "class" | "interface" | "enum" | "record") && code.is_name(at + 1)
}

/// The binary name of the class to start: of those with a `main`, the one that a judge would pick.
pub(super) fn main_class(code: &Code) -> Option<String> {
    let body = |at: usize| {
        let open = (at..code.all().end).find(|&index| code.at(index) == "{").unwrap_or(at);
        open..code.skip(open)
    };
    let types: Vec<usize> = code.all().filter(|&at| declares_type(code, at)).collect();
    let around = |main: usize| -> Vec<usize> {
        types.iter().copied().filter(|&at| body(at).contains(&main)).collect()
    };
    let is_likely = |&at: &usize| {
        code.before(at, 1) == "public" || matches!(code.at(at + 1), "Main" | "Solution")
    };
    let mains = code.all().filter(|&at| code.reads(at, "void main (")).map(around);
    let nest = mains.min_by_key(|nest| (!nest.first().is_some_and(is_likely), nest.len()))?;
    if nest.is_empty() {
        // Since Java 25, a file may be a class without saying so.
        return Some(STEM.to_owned());
    }
    let class = nest.iter().map(|&at| code.at(at + 1)).collect::<Vec<_>>().join("$");
    let package = match code.all().find(|&at| code.at(at) == ";") {
        Some(end) if code.at(0) == "package" => code.joined(1..end) + ".",
        _ => String::new(),
    };
    Some(escape(&(package + &class)))
}

#[cfg(test)]
mod tests {
    use super::{Code, SourceLanguage, main_class};

    #[test]
    fn the_class_to_start_is_found() {
        for (text, class) in [
            ("package a.b; class P {} class Q { void main() {} }", Some("a.b.Q")),
            ("class Old { void main() {} } public class New { void main() {} }", Some("New")),
            ("class A { class B {} static class C { void main() {} } }", Some("A$C")),
            ("class A { /* void main() {} */ }", None),
        ] {
            assert_eq!(main_class(&Code::new(text, SourceLanguage::Java)).as_deref(), class);
        }
    }
}
