//! C and C++, with GCC, Clang or Microsoft's compiler.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use super::job::{Job, Original, Purpose};
use super::launch::Launch;
use super::standards::Dialect;
use super::{STACK_BYTES, complaint, standards, tools};
use crate::{Error, SourceLanguage};

/// Windows needs the extension, and it does no harm elsewhere.
const PROGRAM: &str = "program.exe";

const HELPERS: [(&str, &str); 7] = [
    // A compiler that refuses this is broken.
    ("sound.c", "#include <stdio.h>\nint main(void) { return 0; }\n"),
    ("prelude.h", include_str!("../../helpers/prelude.h")),
    ("support.c", include_str!("../../helpers/support.c")),
    ("runner_probe.h", include_str!("../../helpers/runner_probe.h")),
    ("runner_variables.c", include_str!("../../helpers/runner_variables.c")),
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
const GNU_CHECKS: &[&str] = &[
    "-w",
    "-fsanitize=bounds,null,integer-divide-by-zero",
    "-fsanitize-undefined-trap-on-error",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];

/// Makes a variable that was never set crash at its first use as an index. GCC has it since version 12.
const UNSET_IS_JUNK: &str = "-ftrivial-auto-var-init=pattern";

pub(super) fn build(job: &Job) -> Result<Launch, Error> {
    let Original { language, ref text, .. } = *job.original;
    let (compiler, environment) = compiler(language).ok_or_else(|| tools::missing(language))?;
    let is_microsoft = compiler.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("cl"));
    fs::create_dir_all(job.folder.join("fallback/bits"))?;
    job.write(&HELPERS)?;

    let compile = |dialect: &Dialect, source: &str| {
        let mut command = tools::command(&compiler);
        command.envs(environment.iter().cloned());
        let add_arguments = if is_microsoft { for_microsoft } else { for_gnu };
        add_arguments(&mut command, job, dialect, source);
        Ok(Launch {
            warnings: complaint::warnings(&job.compile(command)?),
            added_headers: dialect.headers.iter().cloned().collect(),
            ..Launch::confined(job.folder.join(PROGRAM))
        })
    };
    let compiled =
        standards::try_in_turn(text, language, |dialect| compile(dialect, &job.copy_name()));
    if matches!(compiled, Err(Error::Refused(_)))
        && let Err(Error::Refused(words)) = compile(&Dialect::plainest(language), "sound.c")
    {
        return Err(if is_microsoft {
            Error::BrokenTool(language, complaint::shown(&words))
        } else {
            tools::broken(&compiler, language, &words)
        });
    }
    compiled
}

/// The compiler for `language`, and the environment variables that it needs.
fn compiler(language: SourceLanguage) -> Option<(PathBuf, Vec<(OsString, OsString)>)> {
    let names = match language {
        SourceLanguage::C => ["gcc", "clang", "cc"],
        _ => ["g++", "clang++", "c++"],
    };
    let found = tools::candidates(language, &names).next();
    // Outside Visual Studio's own terminal, its compiler is not on the path.
    #[cfg(windows)]
    if found.is_none()
        && tools::choice(language).is_none_or(|(_, chosen)| chosen.eq_ignore_ascii_case("cl"))
    {
        let tool = find_msvc_tools::find_tool(std::env::consts::ARCH, "cl.exe")?;
        return Some((tool.path().into(), tool.env().into_iter().cloned().collect()));
    }
    Some((found?, Vec::new()))
}

/// The header that comes before the source. It also tells `support.c` whether to bring in the probe.
fn prelude(purpose: Purpose) -> &'static str {
    if purpose == Purpose::Judging { "prelude.h" } else { "runner_probe.h" }
}

/// Names are relative to the scratch folder, whose path may not be ASCII. The author's folder is
/// searched for headers such as Visual Studio's `pch.h`.
fn for_gnu(command: &mut Command, job: &Job, dialect: &Dialect, source: &str) {
    command.args(match job.purpose {
        Purpose::Judging => GNU_WARNINGS,
        Purpose::Variables => &["-w"],
        Purpose::Lines => GNU_CHECKS,
    });
    let compiler = PathBuf::from(command.get_program());
    let knows = |flag| tools::ask(&compiler, &[flag, "-E", "-xc", "-"]).is_ok();
    if job.purpose == Purpose::Lines && knows(UNSET_IS_JUNK) {
        command.arg(UNSET_IS_JUNK);
    }
    // A probed program runs briefly, so the time to compile it counts for more.
    command.arg(if job.purpose == Purpose::Judging { "-O2" } else { "-O0" });
    command.args(if source.ends_with(".c") { LENIENT_C } else { LENIENT_CPP });
    command.args(["-pipe", "-DONLINE_JUDGE", &format!("-std=gnu{}", dialect.standard)]);
    command.args(dialect.headers.iter().flat_map(|header| ["-include", header]));
    command.args(["-include", prelude(job.purpose), "-idirafter", "fallback"]);
    command.arg("-iquote").arg(job.original.path.with_file_name(""));
    command.args([source, "support.c", "-o", PROGRAM, "-lm"]);
    if cfg!(windows) {
        // A static program does not depend on which of MinGW's libraries is first on the path.
        command.args(["-static", &format!("-Wl,--stack,{STACK_BYTES}")]);
    } else if cfg!(target_os = "macos") {
        command.arg(format!("-Wl,-stack_size,{STACK_BYTES:#x}"));
    } else if tools::ask(&compiler, &["-print-file-name=libstdc++.a"])
        .is_ok_and(|path| path.starts_with('/'))
    {
        // Loading the shared library is half of a short run. Some distributions have no other.
        command.args(["-static-libstdc++", "-static-libgcc"]);
    }
}

fn for_microsoft(command: &mut Command, job: &Job, dialect: &Dialect, source: &str) {
    command.arg(if job.purpose == Purpose::Judging { "/O2" } else { "/Od" });
    // As in Visual Studio's own projects, `/permissive-` makes `and`, `or` and `not` operators.
    command.args(["/nologo", "/W1", "/permissive-", "/EHsc", "/utf-8"]);
    command.args(["/DONLINE_JUDGE", "/D_CRT_SECURE_NO_WARNINGS"]);
    command.args([format!("/std:c{}", dialect.standard), format!("/FI{}", prelude(job.purpose))]);
    command.args(dialect.headers.iter().map(|header| format!("/FI{header}")));
    command.args(["/I.", "/Ifallback", "/I"]).arg(job.original.path.with_file_name(""));
    command.args([source, "/Tpsupport.c", &format!("/Fe{PROGRAM}")]);
    command.args(["/link", &format!("/STACK:{STACK_BYTES}")]);
}
