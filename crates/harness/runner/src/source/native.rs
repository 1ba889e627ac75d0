//! C and C++, with GCC, Clang or Microsoft's compiler.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::executable::Launch;
use super::job::{Job, Purpose};
use super::standards::Dialect;
use super::{BuildError, STACK_BYTES, complaint, microsoft, standards, tools};
use crate::Language;

const HELPERS: [(&str, &str); 8] = [
    // A compiler that refuses this is broken.
    ("sound.c", "#include <stdio.h>\nint main(void) { return 0; }\n"),
    ("prelude.h", include_str!("../../helpers/prelude.h")),
    ("support.c", include_str!("../../helpers/support.c")),
    ("runner_tables.h", include_str!("../../helpers/runner_tables.h")),
    ("runner_tables.c", include_str!("../../helpers/runner_tables.c")),
    ("runner_lines.h", include_str!("../../helpers/runner_lines.h")),
    ("runner_lines.c", include_str!("../../helpers/runner_lines.c")),
    ("fallback/bits/stdc++.h", include_str!("../../helpers/stdc++.h")),
];

/// Asks for the [grave warnings](complaint::warnings).
const GNU_WARNINGS: &[&str] = &["-Wreturn-type", "-Wuninitialized", "-Warray-bounds"];

/// Lets pass what the judges' older GCC only warns of.
const LENIENT_CPP: &[&str] = &["-Wno-narrowing", "-Wno-register"];
const LENIENT_C: &[&str] = &[
    "-fpermissive",
    "-Wno-error=return-type",
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-incompatible-pointer-types",
    "-Wno-int-conversion",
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
struct Compilation<'a> {
    purpose: Purpose,
    dialect: &'a Dialect,
    source: &'a str,
    program: &'a str,
    /// The folder of the author's file, for headers such as Visual Studio's `pch.h`.
    own_headers: &'a Path,
}

pub(super) fn build(job: &Job) -> Result<Launch, BuildError> {
    let &Job { original, purpose, text, folder } = job;
    let language = original.language;
    let compiler = Compiler::find(language).ok_or_else(|| tools::missing(language))?;
    let source = &original.copy_name();
    let own_headers = &original.path.with_file_name("");
    let program = &format!("program{}", env::consts::EXE_SUFFIX);
    fs::create_dir_all(folder.join("fallback/bits"))?;
    job.write(&microsoft::made_standard(text), &HELPERS)?;

    let compile = |dialect: &Dialect, source: &str| {
        let attempt = Compilation { purpose, dialect, source, program, own_headers };
        Ok(Launch {
            warnings: complaint::warnings(&job.compile(compiler.command(&attempt))?),
            added_headers: dialect.headers.clone(),
            ..Launch::plain(folder.join(program))
        })
    };
    let compiled = standards::try_in_turn(text, language, |dialect| compile(dialect, source));
    if matches!(compiled, Err(BuildError::Refused(_)))
        && let Err(BuildError::Refused(words)) = compile(&Dialect::plainest(language), "sound.c")
    {
        return Err(if compiler.is_microsoft {
            BuildError::BrokenTool(language, complaint::shown(&words))
        } else {
            tools::broken(&compiler.path, language, &words)
        });
    }
    compiled
}

impl Compiler {
    fn find(language: Language) -> Option<Self> {
        let names = if language == Language::C {
            ["gcc", "clang", "cc"]
        } else {
            ["g++", "clang++", "c++"]
        };
        let found = tools::candidates(language, &names).next().map(|path| {
            let is_microsoft = path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("cl"));
            Self { path, environment: Vec::new(), is_microsoft }
        });
        #[cfg(windows)]
        let found = found.or_else(|| {
            // Outside Visual Studio's own terminal, its compiler is not on the path.
            if tools::choice(language).is_some_and(|(_, chosen)| !chosen.eq_ignore_ascii_case("cl"))
            {
                return None;
            }
            let tool = find_msvc_tools::find_tool(env::consts::ARCH, "cl.exe")?;
            let environment = tool.env().into_iter().cloned().collect();
            Some(Self { path: tool.path().into(), environment, is_microsoft: true })
        });
        found
    }

    fn command(&self, attempt: &Compilation) -> Command {
        let mut command = tools::command(&self.path);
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
        let answer = tools::run(&self.path, &["-print-file-name=libstdc++.a"]);
        answer.is_ok_and(|run| run.stdout.starts_with(b"/"))
    }
}

impl Compilation<'_> {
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
        command.args(if self.purpose == Purpose::Judging { GNU_WARNINGS } else { &["-w"] });
        command.args(if self.source.ends_with(".c") { LENIENT_C } else { LENIENT_CPP });
        command.args(["-pipe", "-DONLINE_JUDGE", &format!("-std=gnu{}", self.dialect.standard)]);
        command.args(self.dialect.headers.iter().flat_map(|header| ["-include", header]));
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
            "/W1",
            // As in Visual Studio's own projects. It makes `and`, `or` and `not` operators.
            "/permissive-",
            "/EHsc",
            "/utf-8",
            "/DONLINE_JUDGE",
            "/D_CRT_SECURE_NO_WARNINGS",
        ]);
        command.args([format!("/std:c{}", self.dialect.standard), format!("/FI{header}")]);
        command.args(self.dialect.headers.iter().map(|header| format!("/FI{header}")));
        command.args(["/I.", "/Ifallback", "/I"]).arg(self.own_headers).arg(self.source);
        command.args(linked.iter().map(|file| format!("/Tp{file}")));
        command.args([&format!("/Fe{}", self.program), "/link", &format!("/STACK:{STACK_BYTES}")]);
    }
}
