//! From bytes to text. This is the only place where that happens.

use std::borrow::Cow;
use std::{fmt, io};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Why bytes are not taken for text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotText {
    /// They are in another encoding, or in two, or a letter is cut in half.
    Garbled,
    /// They have a NUL, as programs do, and UTF-16 without its mark.
    Binary,
}

/// The text, the encoding that it was taken to have, and whether some bytes did not fit that.
fn guess(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding, bool) {
    /// The detector is slow, and needs no more than this much of what is not ASCII.
    const SAMPLE: usize = 1 << 16;
    let sample = &bytes[Encoding::ascii_valid_up_to(bytes)..];
    let sample = &sample[..sample.len().min(SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // A stopped program's output may end in half a letter, which says nothing of its encoding.
    let is_whole = false;
    detector.feed(sample, is_whole);
    // A syllable or two fit many encodings, so the detector is told to expect Korean.
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes)
}

/// A file's text. It is refused if a character may have been lost, as that could be a digit.
///
/// # Errors
///
/// Unless all of it is UTF-8, UTF-16 with its mark, or CP949 (which the web calls EUC-KR).
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    let (text, encoding, had_errors) = guess(bytes);
    if memchr::memchr(0, text.as_bytes()).is_some() {
        Err(NotText::Binary)
    } else if had_errors || ![UTF_8, UTF_16LE, UTF_16BE, EUC_KR].contains(&encoding) {
        Err(NotText::Garbled)
    } else {
        Ok(text)
    }
}

/// What a program printed, as well as it can be read.
pub fn decode_lossy(bytes: &[u8]) -> Cow<'_, str> {
    guess(bytes).0
}

/// A file's text as a judge would send it: with no byte order mark, and LF after each line.
///
/// # Errors
///
/// As [`decode`].
pub fn as_judge_sends(bytes: &[u8]) -> Result<String, NotText> {
    let mut text = decode(bytes)?.replace("\r\n", "\n").replace('\r', "\n");
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    Ok(text)
}

/// Whether `bytes` begin with the mark of UTF-8 or UTF-16.
pub fn has_byte_order_mark(bytes: &[u8]) -> bool {
    Encoding::for_bom(bytes).is_some()
}

impl fmt::Display for NotText {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("it is not text in UTF-8, CP949, or UTF-16 with a byte order mark")
    }
}

impl std::error::Error for NotText {}

impl From<NotText> for io::Error {
    fn from(error: NotText) -> Self {
        Self::new(io::ErrorKind::InvalidData, error)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(text: &str) -> Vec<u8> {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    }

    fn cp949(text: &str) -> Vec<u8> {
        EUC_KR.encode(text).0.into()
    }

    #[test]
    fn every_encoding_gives_the_same_text_however_short() {
        for text in ["", "1", "답: 9", "# 똠", "3개", "３ ３", "1\u{3000}2", "→ 9"] {
            let (saved, marked) = (format!("{text}\r\n"), format!("\u{feff}{text}\r"));
            for bytes in [cp949(&saved), utf16(&marked), saved.into(), marked.into()] {
                assert_eq!(as_judge_sends(&bytes), Ok(format!("{text}\n")), "{bytes:?}");
            }
        }
    }

    #[test]
    fn what_may_have_lost_a_character_is_refused() {
        let label = "테스트 케이스 수: 2\n";
        for bytes in [
            [label.as_bytes(), &cp949(label)].concat(),
            [&utf16("\u{feff}1\n")[..], b"1 10\n"].concat(),
            [&cp949(label)[..3], b"\n"].concat(),
            label.as_bytes()[..4].into(),
            b"1\xa02\xa03\n".into(),
        ] {
            assert_eq!(decode(&bytes), Err(NotText::Garbled), "{bytes:?}");
        }
        assert_eq!(decode(&utf16("1 2\n")), Err(NotText::Binary));
    }

    #[test]
    fn output_that_is_cut_off_loses_only_its_last_letter() {
        assert_eq!(decode_lossy(&"정답은".as_bytes()[..7]), "정답\u{fffd}");
    }
}
