//! Has the usual ways to open a file in C, C++ and Java pass its name through a hook.
//!
//! The hook logs the name, as [`files`](super::files) tells, and keeps it in the working folder.

use super::code::{Code, Splice};
use crate::SourceLanguage;

/// If a token opens a file, its stand-in from `helpers/prelude.h` or a call of `helpers/OwnFiles.java`.
pub(super) fn hooked(code: &Code, at: usize) -> Vec<Splice> {
    match code.language {
        SourceLanguage::Java => java_hook(code, at).into_iter().flatten().collect(),
        _ => stand_in(code, at).into_iter().collect(),
    }
}

fn stand_in(code: &Code, at: usize) -> Option<Splice> {
    match code.at(at) {
        "fopen" | "freopen" | "fopen_s" | "freopen_s" if code.at(at + 1) == "(" => {
            Some(code.prepend(at, "runner_"))
        }
        class @ ("ifstream" | "ofstream" | "fstream") if code.language == SourceLanguage::Cpp => {
            let start = at.checked_sub(3).filter(|&std| code.reads(std, "std : :")).unwrap_or(at);
            let is_import = code.before(start, 1) == "using" || code.before(at, 2) == "include";
            let names_variable = |other| code.reads(other, &format!("{class} {class}"));
            let is_class = start < at || !code.all().any(names_variable);
            let stand_in = format!("runner_{class}<std::{class}> ");
            (is_class && !is_import).then(|| code.replace(start..at + 1, stand_in))
        }
        _ => None,
    }
}

fn java_hook(code: &Code, call: usize) -> Option<[Splice; 2]> {
    let arguments = || (code.at(call + 1) == "(").then(|| code.arguments(call));
    let mode = match (code.before(call, 2), code.before(call, 1), code.at(call)) {
        ("Files", ".", "newBufferedReader" | "newInputStream" | "lines")
        | ("Files", ".", "readAllLines" | "readAllBytes" | "readString")
        | (_, "new" | ".", "FileInputStream" | "FileReader") => 'r',
        ("Files", ".", "newBufferedWriter" | "newOutputStream" | "write" | "writeString")
        | (_, "new" | ".", "FileOutputStream" | "FileWriter" | "PrintStream" | "PrintWriter") => {
            'w'
        }
        (_, "new" | ".", "RandomAccessFile") if code.has(arguments()?.pop()?, &["\"r\""]) => 'r',
        (_, "new" | ".", "RandomAccessFile") => 'w',
        (_, "new" | ".", "Scanner") => 's',
        _ => return None,
    };
    let name = arguments()?.first()?.clone();
    let is_standard = matches!(&*code.joined(name.clone()), "System.in" | "System.out");
    let start = code.prepend(name.start, "solutionrunner.OwnFiles.place(");
    let end = code.append(name.end - 1, format!(", '{mode}', {})", code.line(call)));
    (!is_standard).then_some([start, end])
}

#[cfg(test)]
mod tests {
    use super::SourceLanguage;
    use crate::source::job::{Purpose, edited};

    #[test]
    fn only_a_streams_class_gets_a_stand_in() {
        for (before, after) in [
            ("#include <fstream>\nusing std::fstream;", "#include <fstream>\nusing std::fstream;"),
            ("using namespace std; static fstream a;", "using namespace std; static * a;"),
            ("std::fstream fstream; fstream.close();", "* fstream; fstream.close();"),
        ] {
            let after = after.replace('*', "runner_fstream<std::fstream> ");
            assert_eq!(edited(before, SourceLanguage::Cpp, Purpose::Judging), after);
        }
    }
}
