//! Files that a Python program opens by a method of a `pathlib.Path`.

use std::ops::Range;

use super::{Code, Naming, Opening, Stream, python_stream};

pub(super) fn openings(code: &Code) -> Vec<Opening> {
    if !code.has(code.all(), &["pathlib"]) {
        return Vec::new();
    }
    let path_names = path_names(code);
    let opening = |call: usize| {
        let stream = match code.at(call) {
            "read_text" | "read_bytes" => Stream::Input,
            "write_text" | "write_bytes" => Stream::Output,
            "open" => python_stream(code, &code.arguments(call + 1))?,
            _ => return None,
        };
        let name = receiver(code, call - 1)?;
        // Much else has a method `open`, but hardly the other four.
        let is_path = match code.at(call) {
            "open" => code.has(name.clone(), &path_names),
            method => !code.all().any(|at| code.at(at) == "def" && code.at(at + 1) == method),
        };
        is_path.then_some(Opening { stream, call, name, naming: Naming::Receiver })
    };
    let is_method_call = |&call: &usize| code.before(call, 1) == "." && code.at(call + 1) == "(";
    code.all().filter(is_method_call).filter_map(opening).collect()
}

/// `Path`, its other names, and each variable that is set from one of these or said to be a `Path`.
fn path_names<'a>(code: &Code<'a>) -> Vec<&'a str> {
    let mut names = vec!["Path"];
    for at in code.all().filter(|&at| code.is_name(at)) {
        let mut rest_of_line = (at + 1..code.all().end)
            .take_while(|&index| code.line(index) == code.line(at))
            .map(|index| code.at(index));
        let is_set = code.at(at + 1) == "=" && rest_of_line.any(|word| names.contains(&word));
        let is_alias = code.before(at, 2) == "Path" && code.before(at, 1) == "as";
        if is_set || is_alias || code.reads(at + 1, ": Path") {
            names.push(code.at(at));
        }
    }
    names
}

/// The `a.b(c)` or `(a / b)` that ends just before the token `dot`.
fn receiver(code: &Code, dot: usize) -> Option<Range<usize>> {
    let mut start = dot;
    loop {
        start = start.checked_sub(1)?;
        let goes_on = if code.is_name(start) {
            code.before(start, 1) == "."
        } else if matches!(code.at(start), ")" | "]") {
            start = (0..start).rev().find(|&open| code.skip(open) == start + 1)?;
            is_called(code, start)
        } else {
            code.at(start) == "."
        };
        if !goes_on {
            return Some(start..dot);
        }
    }
}

/// Whether the bracket at `open` calls or indexes what stands before it.
fn is_called(code: &Code, open: usize) -> bool {
    let Some(last) = open.checked_sub(1) else { return false };
    let is_keyword = matches!(code.at(last), "with" | "in" | "return" | "else" | "or" | "and");
    let is_value = (code.is_name(last) && !is_keyword) || matches!(code.at(last), ")" | "]");
    is_value && code.line(last) == code.line(open)
}
