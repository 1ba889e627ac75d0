//! Source text, as editors save it.

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16LE};

/// Decodes UTF-8, UTF-16 or CP949, and ends each line with `\n`.
pub(super) fn decode(bytes: &[u8]) -> String {
    let encoding: &'static Encoding = match bytes {
        [_, 0, ..] => UTF_16LE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        // The web's EUC-KR is Windows' CP949.
        _ => EUC_KR,
    };
    // A byte order mark overrules the guess, and is dropped.
    let (text, ..) = encoding.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        for bytes in [
            "# 똠\n".as_bytes(),
            "\u{feff}# 똠\r\n".as_bytes(),
            b"# \x8c\x63\r\n",
            &utf16("\u{feff}# 똠\r\n"),
            &utf16("# 똠\r"),
        ] {
            assert_eq!(decode(bytes), "# 똠\n");
        }
    }
}
