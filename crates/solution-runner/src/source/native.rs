//! C and C++, with GCC, Clang or Microsoft's compiler.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::names::STEM;
use super::stage::Launch;
use super::{BuildError, STACK_BYTES, tools};
use crate::Language;

const HELPERS: [(&str, &str); 3] = [
    ("prelude.h", include_str!("../../helpers/prelude.h")),
    ("support.c", include_str!("../../helpers/support.c")),
    ("fallback/bits/stdc++.h", include_str!("../../helpers/stdc++.h")),
];

/// Judges offer several, so a program need only compile in one. The commonest comes first.
const CPP_STANDARDS: &[&str] = &["++17", "++14", "++20"];
const C_STANDARDS: &[&str] = &["11"];

struct Compiler {
    path: PathBuf,
    environment: Vec<(OsString, OsString)>,
    is_microsoft: bool,
}

/// Compiles the program at `path`, whose text is `text`, into `folder`.
pub(super) fn build(
    text: &str,
    language: Language,
    path: &Path,
    folder: &Path,
) -> Result<Launch, BuildError> {
    let compiler = Compiler::find(language).ok_or(BuildError::NoTool(language))?;
    let (extension, standards) =
        if language == Language::C { ("c", C_STANDARDS) } else { ("cpp", CPP_STANDARDS) };
    let (file, program) =
        (format!("{STEM}.{extension}"), format!("program{}", env::consts::EXE_SUFFIX));
    fs::create_dir_all(folder.join("fallback/bits"))?;
    fs::write(folder.join(&file), text)?;
    HELPERS.iter().try_for_each(|(name, helper)| fs::write(folder.join(name), helper))?;

    let own_headers = std::path::absolute(path)?.with_file_name("");
    let mut first_refusal = None;
    for standard in standards {
        let mut command = Command::new(&compiler.path);
        command.current_dir(folder).envs(compiler.environment.iter().cloned());
        let add_args = if compiler.is_microsoft { microsoft_args } else { gnu_args };
        add_args(&mut command, standard, &own_headers, &file, &program);
        match tools::compile(&mut command) {
            Ok(()) => {
                return Ok(Launch {
                    program: folder.join(program),
                    fresh: Vec::new(),
                    host: None,
                    environment: Vec::new(),
                    out_of_memory: None,
                });
            }
            // An old compiler does not know the standard, which is not the program's fault.
            Err(BuildError::Refused(words))
                if !words.contains(&file) && words.contains("-std=") => {}
            Err(refusal @ BuildError::Refused(_)) => drop(first_refusal.get_or_insert(refusal)),
            Err(error) => return Err(error),
        }
    }
    Err(first_refusal.unwrap_or(BuildError::NoTool(language)))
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
}

fn gnu_args(command: &mut Command, standard: &str, own_headers: &Path, file: &str, program: &str) {
    command.args(["-O2", "-w", "-pipe", "-DONLINE_JUDGE", &format!("-std=gnu{standard}")]);
    command.args(["-include", "prelude.h", "-idirafter", "fallback", "-iquote"]).arg(own_headers);
    command.args([file, "support.c", "-o", program, "-lm"]);
    if cfg!(windows) {
        // A static program does not depend on which of MinGW's libraries is first on the path.
        command.args(["-static", &format!("-Wl,--stack,{STACK_BYTES}")]);
    } else if cfg!(target_os = "macos") {
        command.arg(format!("-Wl,-stack_size,{STACK_BYTES:#x}"));
    }
}

fn microsoft_args(
    command: &mut Command,
    standard: &str,
    own_headers: &Path,
    file: &str,
    program: &str,
) {
    command.args(["/nologo", "/O2", "/w", "/EHsc", "/utf-8", "/DONLINE_JUDGE"]);
    command.args([&format!("/std:c{standard}"), "/FIprelude.h", "/I.", "/Ifallback", "/I"]);
    command.arg(own_headers).args([file, "/Tpsupport.c", &format!("/Fe{program}")]);
    command.args(["/link", &format!("/STACK:{STACK_BYTES}")]);
}
