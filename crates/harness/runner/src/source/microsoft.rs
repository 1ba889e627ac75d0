//! The functions that Visual Studio insists on, which other compilers lack.

use std::ops::Range;

use puzzle_text::regex;

use super::code::{Code, Splice};

/// Puts a standard function in place of a token that names one of them.
pub(super) fn made_standard(code: &Code, at: usize) -> Vec<Splice> {
    let mut edits = match code.at(at) {
        "printf_s" => Vec::new(),
        "scanf_s" => without_sizes(code, at, 0),
        "sscanf_s" | "fscanf_s" => without_sizes(code, at, 1),
        _ => return Vec::new(),
    };
    edits.push(code.replace(at..at + 1, code.at(at).trim_end_matches("_s")));
    edits
}

/// `scanf_s` takes a buffer's size after the buffer, which `scanf` would take for the next pointer.
fn without_sizes(code: &Code, call: usize, format_index: usize) -> Vec<Splice> {
    let arguments = code.arguments(call);
    let Some([format, rest @ ..]) = arguments.get(format_index..) else { return Vec::new() };
    let sizes = if code.at(format.start).starts_with('"') {
        sizes_by_format(code, &code.joined(format.clone()), rest)
    } else {
        rest.iter().filter(|argument| looks_like_size(code, argument)).collect()
    };
    let with_its_comma = |size: &Range<usize>| size.start - 1..size.end;
    sizes.into_iter().map(|size| code.replace(with_its_comma(size), "")).collect()
}

/// Which of `arguments` are sizes. Many authors leave some or all of them out.
fn sizes_by_format<'a>(
    code: &Code,
    format: &str,
    arguments: &'a [Range<usize>],
) -> Vec<&'a Range<usize>> {
    // The letter of each conversion that stores something: `d` and `s` for `%lld %*c %9s %%`.
    let all = regex!(r"%(\*?)[\dhljztLI]*(\[[^\]]*\]|.)")
        .captures_iter(format)
        .map(|found| found.extract().1);
    let stores = |[star, letter]: &[&str; 2]| star.is_empty() && *letter != "%";
    let conversions: Vec<_> = all.filter(stores).map(|[_, letter]| letter).collect();
    let spare = arguments.len().saturating_sub(conversions.len());
    let mut arguments = arguments.iter().peekable();
    let mut sizes = Vec::new();
    for conversion in conversions {
        arguments.next();
        if conversion.starts_with(['s', 'c', '[']) && sizes.len() < spare {
            sizes.extend(arguments.next_if(|next| code.at(next.start) != "&"));
        }
    }
    sizes
}

fn looks_like_size(code: &Code, argument: &Range<usize>) -> bool {
    let is_number = code.at(argument.start).starts_with(|first: char| first.is_ascii_digit());
    is_number || code.has(argument.clone(), &["sizeof", "_countof"])
}
