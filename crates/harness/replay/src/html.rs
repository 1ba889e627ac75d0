//! One self-contained page: the viewer's files, and the data that it shows.
//!
//! The page is pure ASCII, which survives PowerShell's `>` whatever the code page.

use anyhow::Result;
use puzzle_words::{Constant, Language, say};
use serde_json::{Value, json};

use crate::data;
use crate::excerpt::Excerpt;
use crate::game::Frame;

/// The files of `viewer/` with these names, one after another.
macro_rules! viewer {
    ($($file:literal),+) => { concat!($(include_str!(concat!("viewer/", $file))),+) };
}

const STYLE: &str = viewer!("page.css", "board.css", "controls.css", "report.css");
/// The files share one scope, and only the last does more than define things.
const SCRIPT: &str = viewer!(
    "dom.js",
    "game.js",
    "figures.js",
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

/// The replay of `excerpt`, which has these `frames` and was read from `source`.
///
/// # Errors
///
/// If the page would be too large.
pub fn replay(
    title: &str,
    source: &str,
    excerpt: &Excerpt,
    frames: impl Iterator<Item = Frame>,
) -> Result<String> {
    let about = [vec![source.to_owned()], excerpt.about()].concat();
    let mut content = json!({ "results": excerpt.results() });
    content["game"] = data::game(excerpt.legend, excerpt.length, &excerpt.before, frames, None)?;
    Ok(page(title, &about, content))
}

/// A page that shows `data`, an object. `about` is a few words each on what it is of.
pub fn page(title: &str, about: &[String], mut data: Value) -> String {
    data["title"] = json!(title);
    data["about"] = json!(about);
    data["words"] = labels().map(|(id, label)| (id, label.said(&crate::WORDS))).collect();
    data["differenceJumps"] = data::jumps(&say!("page-difference"));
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

/// The messages that the viewer shows as they are, each `page-ID`.
pub(crate) fn labels() -> impl Iterator<Item = (&'static str, Constant)> {
    const IDS: &str = "board whole unknown difference controls back next play pause turn speed \
        timeline legend coordinates step-keys end-keys play-key scrolling faults first-wrong \
        by-rules copy copied copy-by-hand";
    IDS.split(' ').map(|id| (id, Constant::message(&["page", id])))
}

/// `text` as the content of an element.
fn as_text(text: &str) -> String {
    let is_plain = |c: char| c.is_ascii() && !"<&".contains(c);
    text.chars().map(|c| if is_plain(c) { c.into() } else { format!("&#{};", c as u32) }).collect()
}

/// `data` as JSON. With no `<` left, no text can end the script element or begin a tag.
fn as_script(data: &Value) -> String {
    let text = data.to_string().replace('<', "\\u003c");
    if text.is_ascii() {
        return text;
    }
    let mut plain = String::new();
    for unit in text.encode_utf16() {
        match unit {
            ..0x80 => plain.push(char::from(unit as u8)),
            _ => plain += &format!("\\u{unit:04x}"),
        }
    }
    plain
}
