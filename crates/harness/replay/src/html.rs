//! One self-contained page: the viewer's files, and the data that it shows.
//!
//! The page is pure ASCII, which survives PowerShell's `>` whatever the code page.

use std::io::Write;

use anyhow::Result;
use puzzle_words::{Language, say};
use serde_json::{Value, json};

use crate::data;
use crate::excerpt::Excerpt;

/// The files of `viewer/` with these names, one after another.
macro_rules! viewer {
    ($($file:literal),+) => { concat!($(include_str!(concat!("viewer/", $file))),+) };
}

const STYLE: &str = viewer!("page.css", "board.css", "controls.css", "report.css", "forced.css");
/// The files share one scope, and only the last does more than define things.
const SCRIPT: &str = viewer!(
    "dom.js",
    "game.js",
    "tile.js",
    "arrows.js",
    "sample.js",
    "sizes.js",
    "board.js",
    "player.js",
    "stage.js",
    "story.js",
    "controls.js",
    "keys.js",
    "timeline.js",
    "address.js",
    "report.js",
    "main.js"
);

/// The replay of `excerpt`, which was read from `source`.
///
/// # Errors
///
/// If the page would be too large, or `out` cannot be written to.
pub fn write(out: &mut dyn Write, title: &str, excerpt: Excerpt, source: &str) -> Result<()> {
    let about = [vec![source.to_owned()], excerpt.about()].concat();
    let content = json!({ "results": excerpt.results(), "game": data::game(excerpt)? });
    Ok(out.write_all(page(title, &about, content).as_bytes())?)
}

/// A page that shows `data`, an object. `about` is a few words each on what it is of.
pub fn page(title: &str, about: &[String], mut data: Value) -> String {
    data["title"] = json!(title);
    data["about"] = json!(about);
    data["words"] = words();
    format!(
        include_str!("viewer/page.html"),
        lang = Language::current().code(),
        title = as_text(&[&[title.to_owned()], about].concat().join(" \u{b7} ")),
        noscript = as_text(&say!("page-needs-script")),
        style = STYLE,
        data = as_script(&data),
        script = SCRIPT,
    )
}

/// Whether `text` is a page that this or an earlier release wrote.
pub fn is_page(text: &str) -> bool {
    text.starts_with("<!doctype html>") && text.contains(r#"<nav id="faults" data-label="faults">"#)
}

fn words() -> Value {
    json!({
        "board": say!("page-board"),
        "controls": say!("page-controls"),
        "back": say!("page-back"),
        "next": say!("page-next"),
        "play": say!("page-play"),
        "pause": say!("page-pause"),
        "turn": say!("page-turn"),
        "speed": say!("page-speed"),
        "timeline": say!("page-timeline"),
        "legend": say!("page-legend"),
        "coordinates": say!("trace-coordinates"),
        "stepKeys": say!("page-step-keys"),
        "endKeys": say!("page-end-keys"),
        "playKey": say!("page-play-key"),
        "scrolling": say!("page-scrolling"),
        "faults": say!("page-faults"),
        "firstWrong": say!("page-first-wrong"),
        "byRules": say!("page-by-rules"),
        "copy": say!("page-copy"),
        "copied": say!("page-copied"),
        "copyByHand": say!("page-copy-by-hand"),
    })
}

/// `text` as the content of an element.
fn as_text(text: &str) -> String {
    let is_plain = |c: char| c.is_ascii() && !"<&".contains(c);
    text.chars().map(|c| if is_plain(c) { c.into() } else { format!("&#{};", c as u32) }).collect()
}

/// `data` as JSON. With no `<` left, no text can end the script element or begin a tag.
fn as_script(data: &Value) -> String {
    let mut plain = String::new();
    for unit in data.to_string().encode_utf16() {
        match u8::try_from(unit).ok().filter(|&byte| byte.is_ascii() && byte != b'<') {
            Some(byte) => plain.push(byte.into()),
            None => plain += &format!("\\u{unit:04x}"),
        }
    }
    plain
}
