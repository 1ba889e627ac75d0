//! C and C++, with GCC, Clang or Microsoft's compiler.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::job::{Job, Purpose};
use super::stage::Launch;
use super::{BuildError, STACK_BYTES, microsoft, standards, tools};
use crate::Language;

const HELPERS: [(&str, &str); 7] = [
    ("prelude.h", include_str!("../../helpers/prelude.h")),
    ("support.c", include_str!("../../helpers/support.c")),
    ("runner_tables.h", include_str!("../../helpers/runner_tables.h")),
    ("runner_tables.c", include_str!("../../helpers/runner_tables.c")),
    ("runner_lines.h", include_str!("../../helpers/runner_lines.h")),
    ("runner_lines.c", include_str!("../../helpers/runner_lines.c")),
    ("fallback/bits/stdc++.h", include_str!("../../helpers/stdc++.h")),
];

/// Checks that stop a program at its mistake, and need no library that MinGW or macOS may lack.
const GNU_CHECKS: [&str; 4] = [
    "-fsanitize=bounds,null,integer-divide-by-zero",
    "-fsanitize-undefined-trap-on-error",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];

struct Compiler {
    path: PathBuf,
    environment: Vec<(OsString, OsString)>,
    is_microsoft: bool,
}

/// One try at compiling. Its names are relative to the scratch folder, whose path may not be ASCII.
struct Attempt<'a> {
    purpose: Purpose,
    standard: &'a str,
    source: &'a str,
    program: &'a str,
    /// The folder of the author's file, for headers such as Visual Studio's `pch.h`.
    own_headers: &'a Path,
}

pub(super) fn build(job: &Job) -> Result<Launch, BuildError> {
    let &Job { original, purpose, text, folder } = job;
    let language = original.language;
    let compiler = Compiler::find(language).ok_or(BuildError::NoTool(language))?;
    let (source, own_headers) = (&original.copy_name(), &original.path.with_file_name(""));
    let program = &format!("program{}", env::consts::EXE_SUFFIX);
    fs::create_dir_all(folder.join("fallback/bits"))?;
    job.write(&microsoft::made_standard(text), &HELPERS)?;

    let compiled = standards::try_in_turn(text, language, |standard| {
        let attempt = Attempt { purpose, standard, source, program, own_headers };
        job.compile(&mut compiler.command(&attempt)).map(drop)
    });
    match compiled {
        Ok(()) => Ok(Launch::plain(folder.join(program))),
        Err(error) if compiler.is_microsoft => Err(error),
        Err(error) => Err(tools::blame(error, &compiler.path, language)),
    }
}

impl Compiler {
    fn find(language: Language) -> Option<Self> {
        let on_path = match language {
            Language::C => tools::candidates("CC", &["gcc", "clang", "cc"]).next(),
            _ => tools::candidates("CXX", &["g++", "clang++", "c++"]).next(),
        };
        let found = on_path.map(|path| {
            let is_microsoft = path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("cl"));
            Self { path, environment: Vec::new(), is_microsoft }
        });
        #[cfg(windows)]
        let found = found.or_else(|| {
            let tool = find_msvc_tools::find_tool(env::consts::ARCH, "cl.exe")?;
            let environment = tool.env().into_iter().cloned().collect();
            Some(Self { path: tool.path().into(), environment, is_microsoft: true })
        });
        found
    }

    fn command(&self, attempt: &Attempt) -> Command {
        let mut command = Command::new(&self.path);
        command.envs(self.environment.iter().cloned());
        if self.is_microsoft {
            attempt.for_microsoft(&mut command);
        } else {
            attempt.for_gnu(&mut command);
        }
        if cfg!(target_os = "linux") && self.has_static_library() {
            // Loading the shared library is half of a short run.
            command.args(["-static-libstdc++", "-static-libgcc"]);
        }
        command
    }

    /// Some distributions put C++'s static library in a package of its own.
    fn has_static_library(&self) -> bool {
        let answer = tools::run(Command::new(&self.path).arg("-print-file-name=libstdc++.a"));
        answer.is_ok_and(|run| run.stdout.starts_with(b"/"))
    }
}

impl Attempt<'_> {
    /// The header that comes before the source, and the files that are linked with it.
    fn helpers(&self) -> (&'static str, &'static [&'static str]) {
        match self.purpose {
            Purpose::Judging => ("prelude.h", &["support.c"]),
            Purpose::Tables => ("runner_tables.h", &["support.c", "runner_tables.c"]),
            Purpose::Lines => ("runner_lines.h", &["support.c", "runner_lines.c"]),
        }
    }

    fn for_gnu(&self, command: &mut Command) {
        let (header, linked) = self.helpers();
        // A probed program runs briefly, so the time to compile it counts for more.
        command.arg(if self.purpose == Purpose::Judging { "-O2" } else { "-O0" });
        if self.purpose == Purpose::Lines {
            command.args(GNU_CHECKS);
        }
        command.args(["-w", "-pipe", "-DONLINE_JUDGE", &format!("-std=gnu{}", self.standard)]);
        command
            .args(["-include", header, "-idirafter", "fallback", "-iquote"])
            .arg(self.own_headers);
        command.arg(self.source).args(linked).args(["-o", self.program, "-lm"]);
        if cfg!(windows) {
            // A static program does not depend on which of MinGW's libraries is first on the path.
            command.args(["-static", &format!("-Wl,--stack,{STACK_BYTES}")]);
        } else if cfg!(target_os = "macos") {
            command.arg(format!("-Wl,-stack_size,{STACK_BYTES:#x}"));
        }
    }

    fn for_microsoft(&self, command: &mut Command) {
        let (header, linked) = self.helpers();
        command.arg(if self.purpose == Purpose::Judging { "/O2" } else { "/Od" });
        command.args([
            "/nologo",
            "/w",
            "/EHsc",
            "/utf-8",
            "/DONLINE_JUDGE",
            "/D_CRT_SECURE_NO_WARNINGS",
        ]);
        command.args([format!("/std:c{}", self.standard), format!("/FI{header}")]);
        command.args(["/I.", "/Ifallback", "/I"]).arg(self.own_headers).arg(self.source);
        command.args(linked.iter().map(|file| format!("/Tp{file}")));
        command.args([&format!("/Fe{}", self.program), "/link", &format!("/STACK:{STACK_BYTES}")]);
    }
}
