//! Passes the name in each call of C, C++ or Java that may open a file through a hook.
//!
//! What the name stands for is decided when the file is opened, as [`files`](super::files) tells.

use std::ops::Range;

use super::code::Code;
use crate::Language;

/// The tokens that name a file, and a mode as `fopen` takes it.
type Opening = (Range<usize>, String);

const READ: &str = "\"r\"";
const WRITE: &str = "\"w\"";
/// To a Java `Scanner`, a string is the text itself.
const READ_UNLESS_STRING: &str = "\"s\"";

/// `text`, in which line 7's `fopen(name, "r")` has become `fopen(runner_file(name, "r", 7), "r")`.
pub(super) fn hooked(text: &str, language: Language) -> String {
    let code = Code::new(text, language);
    let (find, hook): (fn(&Code, usize) -> Option<Opening>, _) = match language {
        Language::C | Language::Cpp => (c_opening, "runner_file("),
        Language::Java => (java_opening, "solutionrunner.OwnFiles.place("),
        Language::Python => return text.to_owned(),
    };
    let edits = |call| {
        let (name, mode) = find(&code, call)?;
        let rest = format!(", {mode}, {})", code.line(call));
        Some([code.prepend(name.start, hook), code.append(name.end - 1, rest)])
    };
    code.edited(code.all().filter_map(edits).flatten().collect())
}

fn c_opening(code: &Code, call: usize) -> Option<Opening> {
    match code.at(call) {
        function @ ("fopen" | "freopen" | "fopen_s" | "freopen_s") if code.at(call + 1) == "(" => {
            let mut arguments = code.arguments(call + 1).into_iter();
            let name = arguments.nth(usize::from(function.ends_with("_s")))?;
            let mode = code.spaced(arguments.next()?);
            (!mode.contains('\n') && !code.has(name.clone(), &["NULL", "nullptr"]))
                .then_some((name, mode))
        }
        "open" if code.before(call, 1) == "." => {
            let declared = code.all().find(|&index| code.at(index) == code.before(call, 2))?;
            cpp_stream(code, code.before(declared, 1), call + 1)
        }
        class => cpp_stream(code, class, call + 1 + usize::from(code.is_name(call + 1))),
    }
}

/// What a stream of `class` opens with the arguments in the brackets at `open`.
fn cpp_stream(code: &Code, class: &str, open: usize) -> Option<Opening> {
    if !matches!((class, code.at(open)), ("ifstream" | "ofstream" | "fstream", "(" | "{")) {
        return None;
    }
    let (name, end) = (code.arguments(open).first()?.clone(), code.skip(open));
    let writes = class == "ofstream" || code.has(name.end..end, &["out", "app"]);
    let is_function = code.at(end) == "{";
    (!is_function).then(|| (name, if writes { WRITE } else { READ }.into()))
}

fn java_opening(code: &Code, call: usize) -> Option<Opening> {
    let mode = match (code.before(call, 2), code.before(call, 1), code.at(call)) {
        ("Files", ".", "newBufferedReader" | "newInputStream" | "lines")
        | ("Files", ".", "readAllLines" | "readAllBytes" | "readString")
        | (_, "new" | ".", "FileInputStream" | "FileReader") => READ,
        ("Files", ".", "newBufferedWriter" | "newOutputStream" | "write" | "writeString")
        | (_, "new" | ".", "FileOutputStream" | "FileWriter" | "PrintStream" | "PrintWriter") => {
            WRITE
        }
        (_, "new" | ".", "Scanner") => READ_UNLESS_STRING,
        _ => return None,
    };
    let name = (code.at(call + 1) == "(").then(|| code.arguments(call + 1))?.first()?.clone();
    let is_standard = matches!(&*code.joined(name.clone()), "System.in" | "System.out");
    (!is_standard).then(|| (name, mode.into()))
}
