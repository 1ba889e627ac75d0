//! Passes the name in each call of C, C++ or Java that may open a file through a hook.
//!
//! What the name stands for is decided when the file is opened, as [`files`](super::files) tells.

use std::iter::successors;
use std::ops::Range;

use super::code::Code;
use crate::Language;

/// The tokens that name a file, and a mode as `fopen` takes it.
type Opening = (Range<usize>, String);

/// A file stream of C++, and the token that declares it.
struct Stream<'a> {
    class: &'a str,
    name: usize,
}

const STREAM_CLASSES: [&str; 3] = ["ifstream", "ofstream", "fstream"];

const READ: &str = "\"r\"";
const WRITE: &str = "\"w\"";
/// To a Java `Scanner`, a string is the text itself.
const READ_UNLESS_STRING: &str = "\"s\"";

/// `text`, in which line 7's `fopen(name, "r")` has become `fopen(runner_file(name, "r", 7), "r")`.
pub(super) fn hooked(text: &str, language: Language) -> String {
    let code = Code::new(text, language);
    let streams = cpp_streams(&code);
    let (find, hook): (&dyn Fn(usize) -> Option<Opening>, _) = match language {
        Language::C | Language::Cpp => (&|call| c_opening(&code, &streams, call), "runner_file("),
        Language::Java => (&|call| java_opening(&code, call), "solutionrunner.OwnFiles.place("),
        Language::Python => return text.to_owned(),
    };
    let edits = |call| {
        let (name, mode) = find(call)?;
        let rest = format!(", {mode}, {})", code.line(call));
        Some([code.prepend(name.start, hook), code.append(name.end - 1, rest)])
    };
    code.edited(code.all().filter_map(edits).flatten().collect())
}

fn c_opening(code: &Code, streams: &[Stream], call: usize) -> Option<Opening> {
    match code.at(call) {
        function @ ("fopen" | "freopen" | "fopen_s" | "freopen_s") if code.at(call + 1) == "(" => {
            let mut arguments = code.arguments(call + 1).into_iter();
            let name = arguments.nth(usize::from(function.ends_with("_s")))?;
            let mode = code.spaced(arguments.next()?);
            (!mode.contains('\n') && !code.has(name.clone(), &["NULL", "nullptr"]))
                .then_some((name, mode))
        }
        "open" => {
            let name = match (code.before(call, 2), code.before(call, 1)) {
                (name, ".") => name,
                ("-", ">") => code.before(call, 3),
                _ => return None,
            };
            // A name may be declared many times, and the last before the call is the likeliest.
            let named = || streams.iter().filter(|stream| code.at(stream.name) == name);
            let stream = named().rfind(|stream| stream.name < call).or(named().next())?;
            cpp_opening(code, stream.class, call + 1)
        }
        class if STREAM_CLASSES.contains(&class) => cpp_opening(code, class, call + 1),
        _ => cpp_opening(code, streams.iter().find(|stream| stream.name == call)?.class, call + 1),
    }
}

/// The streams that `code` declares: all three in `ofstream a, b("b.txt"), &c = a;`.
fn cpp_streams<'a>(code: &Code<'a>) -> Vec<Stream<'a>> {
    let name_after = |mark: usize| {
        let name = (mark + 1..).find(|&at| !matches!(code.at(at), "&" | "*"))?;
        code.is_name(name).then_some(name)
    };
    let next_name = |&name: &usize| {
        let has_brackets = matches!(code.at(name + 1), "(" | "{" | "[");
        let end = if has_brackets { code.skip(name + 1) } else { name + 1 };
        (code.at(end) == ",").then(|| name_after(end))?
    };
    let declared_by = |class: usize| {
        successors(name_after(class), next_name)
            .map(move |name| Stream { class: code.at(class), name })
    };
    code.all().filter(|&at| STREAM_CLASSES.contains(&code.at(at))).flat_map(declared_by).collect()
}

/// What a stream of `class` opens with the arguments in the brackets at `open`.
fn cpp_opening(code: &Code, class: &str, open: usize) -> Option<Opening> {
    if !matches!(code.at(open), "(" | "{") {
        return None;
    }
    let (name, end) = (code.arguments(open).first()?.clone(), code.skip(open));
    let writes = class == "ofstream" || code.has(name.end..end, &["out", "app"]);
    // A parameter ends in its type and its name, as no expression does.
    let ends_in_type = |at| code.is_name(at) || matches!(code.at(at), "&" | "*");
    let is_parameter = name.len() > 1
        && code.is_name(name.start)
        && ends_in_type(name.end - 2)
        && code.is_name(name.end - 1);
    let is_function = is_parameter || code.at(end) == "{";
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
