//! Bytes as text, with ASCII in place of every odd digit, space and line end.

use std::borrow::Cow;

use puzzle_text::{NotText, decode, quoted};
use puzzle_words::say;

use crate::error::ReadError;

/// No page has more bytes than this without a case, so junk is refused without being read whole.
pub(crate) const LONGEST_PAGE: usize = 1 << 20;

pub(crate) fn endless() -> ReadError {
    ReadError::new(say!("input-endless-text", limit = LONGEST_PAGE >> 20))
}

/// An input, decoded.
#[derive(Debug)]
pub struct Text<'a> {
    pub(crate) bytes: &'a [u8],
    pub(crate) text: Cow<'a, str>,
}

impl<'a> Text<'a> {
    /// The text of `bytes`.
    ///
    /// # Errors
    ///
    /// If they are no text, or a digit may have been lost in it.
    pub fn of(bytes: &'a [u8]) -> Result<Self, ReadError> {
        let mut text = decode(bytes).map_err(|why| match why {
            NotText::Garbled => ReadError::new(say!("input-mixed-encodings")),
            NotText::Binary => ReadError::new(say!("input-binary")),
        })?;
        let mut pages = text.as_bytes().chunks_exact(LONGEST_PAGE);
        if pages.any(|page| !page.iter().any(u8::is_ascii_digit)) {
            return Err(endless());
        } else if !text.is_ascii() {
            refuse_gibberish(&text)?;
            if text.contains(|c| is_invisible(c) || in_ascii(c) != c) {
                text = normalised(&text).into();
            }
        }
        for space in ["\\t", "&nbsp;"] {
            if memchr::memmem::find(text.as_bytes(), space.as_bytes()).is_some() {
                text = text.replace(space, " ").into();
            }
        }
        Ok(Self { bytes, text })
    }
}

/// Text around the cases is skipped, so it must be readable. What is not could be a case that was
/// added in another encoding, as `cmd`'s `>>` does to a file from PowerShell's `>`.
fn refuse_gibberish(text: &str) -> Result<(), ReadError> {
    const MOST_ON_A_LINE: usize = 2;
    let is_usual = |c: char| {
        let is_european = c <= 'ӿ';
        let is_east_asian = matches!(c, 'ぁ'..='ヿ' | 'ㄱ'..='ㆎ' | '一'..='힣');
        let is_symbol =
            matches!(c, '‐'..='‧' | '←'..='⯿' | '、'..='】' | '㉠'..='㉿') || c >= '\u{fe00}';
        is_european || is_east_asian || is_symbol || is_invisible(c) || c.is_whitespace()
    };
    let is_gibberish = |line: &str| line.matches(|c| !is_usual(c)).nth(MOST_ON_A_LINE).is_some();
    match (1..).zip(text.lines()).find(|(_, line)| is_gibberish(line)) {
        Some((number, line)) => {
            Err(ReadError::at(number, say!("input-gibberish", text = quoted(line))))
        }
        None => Ok(()),
    }
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{180e}' | '\u{ad}')
}

fn in_ascii(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    const HANGUL_FILLER: char = '\u{3164}';
    match c {
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        '−' => '-',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        _ if !c.is_ascii() && (c.is_whitespace() || c == HANGUL_FILLER) => ' ',
        _ => c,
    }
}

/// Invisible characters part the cells of a line that has no other separator, and are dropped from
/// any other.
fn normalised(text: &str) -> String {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';');
    let mut normalised = String::with_capacity(text.len());
    for line in text.split_inclusive(|c| matches!(in_ascii(c), '\n' | '\r')) {
        let inside = line.trim_matches(|c| is_separator(c) || is_invisible(c));
        let invisible = if inside.contains(is_separator) { None } else { Some(' ') };
        let plain = |c| if is_invisible(c) { invisible } else { Some(in_ascii(c)) };
        normalised.extend(line.chars().filter_map(plain));
    }
    normalised
}
