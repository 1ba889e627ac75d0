//! The paths in C, C++ and Java. Whichever call opens a file, its name began as a string literal.

use std::path::{Path, PathBuf};

use puzzle_text::regex;

use super::code::{Code, Splice};

/// Cuts a token that is a path down to its last name, which leads into the working folder.
pub(super) fn confined(code: &Code, at: usize) -> Option<Splice> {
    let path = value(code, at)?;
    let is_appended = code.before(at, 1) == "+" || code.reads(at.saturating_sub(2), "+ =");
    let name = last_name(&path, is_appended)?;
    Some(code.replace(at..at + 1, code.at(at).replacen(spelling(code.at(at))?, &name, 1)))
}

/// What takes the place of `path`, unless it is other text or a device.
fn last_name(path: &str, is_appended: bool) -> Option<String> {
    let (folder, name) = path.trim_end_matches('/').rsplit_once('/').unwrap_or(("", path));
    let is_here = |place: &str| place.contains(char::is_alphanumeric) && Path::new(place).exists();
    let top = path.strip_prefix('/').and_then(|rest| rest.split('/').next());
    // As in `folder + "/out.txt"`.
    let is_tail = top.is_some() && is_appended && !is_here(folder);
    let is_absolute =
        path.get(1..3) == Some(":/") || top.is_some_and(|top| is_here(&format!("/{top}")));
    let leads_out = is_absolute || path.contains("../") || path.ends_with("/..");
    let has_extension = regex!(r"[^%/]\.[A-Za-z][A-Za-z\d]*$").is_match(name);
    let is_path = path.contains('/') && (leads_out || has_extension);
    if !is_path || matches!(top, Some("dev" | "proc")) {
        return None;
    } else if folder.contains('%') {
        // A format must keep its conversions.
        return Some(format!("./{}", path.replace("..", ".")));
    }
    let start = if is_tail { "/" } else { "" };
    let end = if path.ends_with('/') { "/" } else { "" };
    Some(format!("{start}{}{end}", name.replace(['/', ':'], "").replace("..", ".")))
}

/// The folders that `code` names and may count on, as they are known in the working folder.
pub(super) fn folders(code: &Code, home: &Path) -> Vec<PathBuf> {
    let mut folders = Vec::<PathBuf>::new();
    for path in code.all().filter_map(|at| value(code, at)) {
        let name = last_name(&path, false).unwrap_or_else(|| path.clone());
        let name = Path::new(name.trim_start_matches('/'));
        let is_folder =
            path.ends_with('/') || home.join(&path).is_dir() || home.join(name).is_dir();
        if is_folder && name.file_name().is_some() && !folders.iter().any(|known| known == name) {
            // It may be appended to the one before.
            folders.extend(folders.last().map(|before| before.join(name)));
            folders.push(name.into());
        }
    }
    folders
}

/// What a string literal holds, with `/` for a backslash. One with another escape is no path.
fn value(code: &Code, at: usize) -> Option<String> {
    let token = code.at(at);
    let backslash = if token.starts_with('"') { r"\\" } else { r"\" };
    let value = spelling(token)?.replace(backslash, "/");
    (code.before(at, 1) != "include" && !value.contains(['\\', '"', '\n'])).then_some(value)
}

/// What stands between the quotes of `"text"`, or the brackets of `R"(text)"`.
fn spelling(token: &str) -> Option<&str> {
    let inside = token.strip_suffix('"')?;
    inside.strip_prefix('"').or_else(|| Some(inside.split_once('(')?.1.rsplit_once(')')?.0))
}

#[cfg(test)]
mod tests {
    use crate::SourceLanguage;
    use crate::source::job::{Purpose, edited};

    fn confined(text: &str) -> String {
        edited(text, SourceLanguage::Cpp, Purpose::Judging)
    }

    #[test]
    fn paths_lead_into_the_working_folder() {
        for (before, after) in [
            (r#""C:\\내 문서\\out.txt""#, r#""out.txt""#),
            (r#"LR"(D:\a\b)""#, r#"LR"(b)""#),
            (r#""C:/study/" + name"#, r#""study/" + name"#),
            (r#""D:\\""#, r#""D/""#),
            (r#"home + "/no such/in.txt""#, r#"home + "/in.txt""#),
            (r#""../../", "../..", "../a""#, r#""./", ".", "a""#),
            (r#""res/in%d.txt", "%s/a.txt""#, r#""in%d.txt", "./%s/a.txt""#),
        ] {
            assert_eq!(confined(before), after);
        }
    }

    #[test]
    fn other_text_stays() {
        let text = r#"#include "../lib/a.h"
            "/dev/stdin" "%d/%d" "N/A" "/" "//" "\\s+" "\\." ".." "a/b.txt\n" "1/2.5" "%.2f/%.f""#;
        assert_eq!(confined(text), text);
    }
}
