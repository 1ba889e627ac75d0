//! From bytes to text.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, WINDOWS_1252};

/// Decodes UTF-16 by its byte order mark, and anything else line by line, since files get joined:
/// as UTF-8, else as CP949, else as Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Some((utf16, bom)) = Encoding::for_bom(bytes).filter(|&(found, _)| found != UTF_8) {
        return utf16.decode_without_bom_handling(&bytes[bom..]).0;
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').map(|line| {
        let exactly = |code: &'static Encoding| {
            code.decode_without_bom_handling_and_without_replacement(line)
        };
        exactly(UTF_8)
            .or_else(|| exactly(EUC_KR))
            .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(line).0)
    });
    lines.collect::<String>().into()
}

/// Whether UTF-16 has one-byte numbers in it, as after PowerShell's `>` and then `cmd`'s `>>`.
/// Decoded, they would pass for a label.
pub fn is_mixed(bytes: &[u8]) -> bool {
    let is_plain = |byte: &u8| byte.is_ascii_digit() || byte.is_ascii_whitespace();
    Encoding::for_bom(bytes).is_some_and(|(found, _)| found != UTF_8)
        && bytes.windows(4).any(|run| run.iter().all(is_plain))
}

/// A file's text as a judge would send it: UTF-8 with no byte order mark, and LF after each line.
pub fn as_judge_sends(bytes: &[u8]) -> String {
    let mut text = decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text
}

/// Whether `bytes` begin with the mark of UTF-8 or UTF-16.
pub fn has_byte_order_mark(bytes: &[u8]) -> bool {
    Encoding::for_bom(bytes).is_some()
}
