//! Finds where a program opens a file of its own for its input or its answer, and points it at ours.
//!
//! Whether such a line is live on the judge is not decided here, but by a trial run.

mod pathlib;

use std::ops::Range;

use super::code::{Code, Edit};
use crate::Language;

/// What a file stands in for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stream {
    Input,
    Output,
}

/// A line that opens a file in place of a standard stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct OwnFile {
    pub(super) stream: Stream,
    pub(super) line: u32,
}

impl OwnFile {
    /// The folder of the file that it opens instead. Without that, opening fails in any mode.
    pub(super) fn folder(self) -> String {
        format!("{:?}-of-line-{}", self.stream, self.line)
    }

    /// The file that it opens instead, from the working folder.
    pub(super) fn path(self) -> String {
        format!("../{}/file.txt", self.folder())
    }
}

/// A call that opens a file.
struct Opening {
    stream: Stream,
    /// The token that names the function or class.
    call: usize,
    /// The tokens that name the file.
    name: Range<usize>,
    naming: Naming,
}

/// How a call is told its file.
enum Naming {
    /// By an argument. This function turns a string into what the call takes.
    Argument(&'static str),
    /// It is a method of a Python `Path`.
    Receiver,
}

impl Opening {
    /// Makes it open `path` instead.
    fn point_at(&self, code: &Code, path: &str) -> Edit {
        match self.naming {
            Naming::Argument(convert) => {
                code.replace(self.name.clone(), format!("{convert}(\"{path}\")"))
            }
            Naming::Receiver => code.append(self.name.end - 1, format!(".__class__(\"{path}\")")),
        }
    }

    /// The file's name as it is spelt, to tell whether two calls open the same.
    fn spelling(&self, code: &Code) -> String {
        let spelling = code.joined(self.name.clone());
        let in_path = spelling.split_once("Path(").and_then(|(_, rest)| rest.strip_suffix(')'));
        in_path.unwrap_or(&spelling).to_owned()
    }
}

/// Gives the text with each own file's name replaced, and those files.
pub(super) fn redirect(text: &str, language: Language) -> (String, Vec<OwnFile>) {
    let code = Code::new(text, language);
    let find = match language {
        Language::C | Language::Cpp => c_opening,
        Language::Java => java_opening,
        Language::Python => python_opening,
    };
    let mut openings: Vec<Opening> = code.all().filter_map(|call| find(&code, call)).collect();
    if language == Language::Python {
        openings.extend(pathlib::openings(&code));
        openings.sort_by_key(|opening| opening.call);
    }
    let (mut edits, mut files) = (Vec::new(), Vec::new());
    for opening in &openings {
        let is_scratch = openings.iter().any(|other| {
            other.stream != opening.stream && other.spelling(&code) == opening.spelling(&code)
        });
        let is_log = opening.stream == Stream::Output
            && !replaces_stdout(&code, opening.call)
            && prints(&code);
        if !is_scratch && !is_log && !may_be_standard(&code, opening.name.clone()) {
            let file = OwnFile { stream: opening.stream, line: code.line(opening.call) };
            edits.push(opening.point_at(&code, &file.path()));
            files.push(file);
        }
    }
    files.dedup();
    (code.edited(edits), files)
}

/// Whether a file's name is, or may turn out to be, that of a standard stream.
fn may_be_standard(code: &Code, name: Range<usize>) -> bool {
    let text = code.joined(name.clone());
    let words = ["stdin", "stdout", "stderr", "fileno", "FileDescriptor", "NULL", "nullptr"];
    code.has(name.clone(), &words)
        || code.has(name, &["if", "?", "devnull"])
        || text.parse::<u8>().is_ok()
        || text.contains("/dev/")
        || text.starts_with("\"CON")
}

fn replaces_stdout(code: &Code, call: usize) -> bool {
    let on_its_line = code.all().filter(|&index| code.line(index) == code.line(call));
    on_its_line.map(|index| code.at(index)).any(|word| matches!(word, "stdout" | "setOut"))
}

/// Whether the program writes to standard output anywhere.
fn prints(code: &Code) -> bool {
    code.all().any(|index| match code.at(index) {
        "cout" => !code.reads(index + 1, ". rdbuf"),
        "printf" | "puts" | "putchar" => code.before(index, 1) != ".",
        "print" => {
            code.before(index, 1) != "." && !code.has(index..code.skip(index + 1), &["file"])
        }
        _ => code.reads(index, "System . out") || code.reads(index, "stdout . write"),
    })
}

/// What a mode such as `"r"` or `mode="wb"` opens a file for. One for both is a scratch file.
fn stream_of_mode(mode: &str) -> Option<Stream> {
    let mode = mode.trim_start_matches("mode=");
    match mode.strip_prefix(['"', '\''])?.as_bytes() {
        [b'r', ..] => Some(Stream::Input),
        [b'w' | b'a', ..] if !mode.contains('+') => Some(Stream::Output),
        _ => None,
    }
}

fn c_opening(code: &Code, call: usize) -> Option<Opening> {
    let (stream, name) = match code.at(call) {
        function @ ("fopen" | "freopen" | "fopen_s" | "freopen_s") => {
            let mut arguments = code.arguments(call + 1).into_iter();
            let name = arguments.nth(usize::from(function.ends_with("_s")))?;
            if function == "fopen" && only_tests_for_file(code, call, name.clone()) {
                return None;
            }
            (stream_of_mode(&code.joined(arguments.next()?))?, name)
        }
        "open" if code.before(call, 1) == "." => {
            let declared = code.all().find(|&index| code.at(index) == code.before(call, 2))?;
            cpp_stream(code, code.before(declared, 1), call + 1)?
        }
        class => cpp_stream(code, class, call + 1 + usize::from(code.is_name(call + 1)))?,
    };
    Some(Opening { stream, call, name, naming: Naming::Argument("runner_file") })
}

/// Whether an `fopen` is the guard of a later `freopen` of the same name. It must then fail, as it
/// does on the judge.
fn only_tests_for_file(code: &Code, call: usize, name: Range<usize>) -> bool {
    let reopening = format!("freopen({},", code.joined(name.clone()));
    (call..code.all().end).any(|at| code.joined(at..at + name.len() + 3) == reopening)
}

/// What a stream of `class` opens with the arguments in the brackets at `open`.
fn cpp_stream(code: &Code, class: &str, open: usize) -> Option<(Stream, Range<usize>)> {
    if !matches!((class, code.at(open)), ("ifstream" | "ofstream" | "fstream", "(" | "{")) {
        return None;
    }
    let name = code.arguments(open).first()?.clone();
    let writes = class == "ofstream" || code.has(name.end..code.skip(open), &["out", "app"]);
    Some((if writes { Stream::Output } else { Stream::Input }, name))
}

fn java_opening(code: &Code, call: usize) -> Option<Opening> {
    let name = (code.at(call + 1) == "(").then(|| code.arguments(call + 1))?.first()?.clone();
    let is_file = |index| {
        let declares = |at| code.at(at) == "File" && code.at(at + 1) == code.at(index);
        code.at(index) == "File" || (name.len() == 1 && code.all().any(declares))
    };
    let names_file = || name.clone().any(is_file) || code.has(name.clone(), &["Paths", "Path"]);
    let (stream, convert) = match code.at(call) {
        "FileInputStream" | "FileReader" => (Stream::Input, ""),
        "FileOutputStream" | "FileWriter" => (Stream::Output, ""),
        "Scanner" if names_file() => (Stream::Input, "new java.io.File"),
        "PrintStream" | "PrintWriter" if names_file() || code.at(name.start).starts_with('"') => {
            (Stream::Output, "")
        }
        "newBufferedReader" | "newInputStream" | "readAllLines" | "readAllBytes" | "readString"
        | "lines"
            if code.before(call, 2) == "Files" =>
        {
            (Stream::Input, "java.nio.file.Paths.get")
        }
        _ => return None,
    };
    // In `new Scanner(new FileReader(new File(..)))`, the inner call is the one that opens.
    let wraps_another = name.clone().any(|inner| java_opening(code, inner).is_some());
    (!wraps_another).then_some(Opening { stream, call, name, naming: Naming::Argument(convert) })
}

fn python_opening(code: &Code, call: usize) -> Option<Opening> {
    let is_builtin = match code.before(call, 1) {
        "." => matches!(code.before(call, 2), "io" | "codecs"),
        word => word != "def",
    };
    if !is_builtin || !code.reads(call, "open (") {
        return None;
    }
    let arguments = code.arguments(call + 1);
    let (name, options) = arguments.split_first()?;
    let stream = python_stream(code, options)?;
    Some(Opening { stream, call, name: name.clone(), naming: Naming::Argument("") })
}

/// What Python opens a file for, given the arguments after its name.
fn python_stream(code: &Code, options: &[Range<usize>]) -> Option<Stream> {
    let mut options = options.iter().map(|option| code.joined(option.clone()));
    let mode = options.find(|option| option.starts_with("mode=") || !option.contains('='));
    mode.map_or(Some(Stream::Input), |mode| stream_of_mode(&mode))
}

#[cfg(test)]
mod tests {
    use super::Stream::{self, Input, Output};
    use crate::Language::{self, Cpp, Java, Python};

    #[test]
    fn own_files_are_told_from_streams_logs_and_scratch_files() {
        let cases: &[(Language, &str, &[Stream])] = &[
            (
                Cpp,
                r#"freopen("a", "r", stdin); freopen("b", "w", stdout); puts("")"#,
                &[Input, Output],
            ),
            (Cpp, r#"freopen_s(&f, path, "rt", stdin);"#, &[Input]),
            (Cpp, r#"ifstream in("a"); ofstream out{"b"};"#, &[Input, Output]),
            (Cpp, r#"fstream f; f.open("a", ios::out);"#, &[Output]),
            (Cpp, r#"ofstream log("b"); cout << 1;"#, &[]),
            (Cpp, r#"fopen("t", "w"); fopen("t", "r");"#, &[]),
            (Cpp, r#"/* fopen("a", "r") */ fopen("/dev/stdin", "r"); fopen("#, &[]),
            (Java, r#"System.setIn(new FileInputStream("a"));"#, &[Input]),
            (Java, r#"new Scanner(new FileReader(new File("a")))"#, &[Input]),
            (
                Java,
                r#"File f = new File("a"); new Scanner(f); new PrintWriter("b")"#,
                &[Input, Output],
            ),
            (Java, r#"new Scanner("1 2"); new FileReader(FileDescriptor.in)"#, &[]),
            (Python, "f = open(folder + 'a', encoding='utf-8')", &[Input]),
            (Python, "print(1, file=open('b', mode='w'))", &[Output]),
            (Python, "open(0); open(sys.stdin.fileno()); door.open('a') # open('a')", &[]),
            (Python, "import pathlib; pathlib.Path('b').open('w')", &[Output]),
            (Python, "import pathlib; pathlib.Path('t').write_text(s); open('t')", &[]),
            (Python, "import pathlib; pathlib.Path('/dev/stdin').read_text(); door.open()", &[]),
        ];
        for &(language, text, streams) in cases {
            let (edited, files) = super::redirect(text, language);
            assert_eq!(files.iter().map(|file| file.stream).collect::<Vec<_>>(), streams, "{text}");
            assert!(files.iter().all(|file| edited.contains(&file.path())), "{edited}");
        }
    }
}
