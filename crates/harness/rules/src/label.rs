//! An id and its English, in one string.

/// What a puzzle declares as `"at-the-edge: the robot would leave the board"`.
///
/// JSON, flags and translations go by the id, so the English may be reworded at any time. An id alone
/// refers to what another call declares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    /// The first word, if a colon or nothing follows it. If not, there is no id.
    pub id: &'static str,
    /// The rest.
    pub english: &'static str,
}

impl Label {
    /// Splits `text`.
    pub const fn of(text: &'static str) -> Self {
        let bytes = text.as_bytes();
        let mut end = 0;
        while end < bytes.len() && !matches!(bytes[end], b':' | b' ') {
            end += 1;
        }
        let (id, rest) = text.split_at(end);
        match rest.as_bytes() {
            [] => Self { id, english: "" },
            [b':', ..] => Self { id, english: rest.split_at(1).1.trim_ascii_start() },
            _ => Self { id: "", english: text },
        }
    }

    /// Whether `text` has this `id`. Most ids differ in length, which is quicker to see than to split it.
    #[inline]
    pub fn has_id(text: &str, id: &str) -> bool {
        matches!(text.as_bytes().get(id.len()), None | Some(b':')) && text.starts_with(id)
    }
}

#[test]
fn only_a_first_word_is_an_id() {
    let split = |text| (Label::of(text).id, Label::of(text).english);
    assert_eq!(split("tie: two tie: on power"), ("tie", "two tie: on power"));
    assert_eq!(split("tie"), ("tie", ""));
    assert_eq!(split("two tie: on power"), ("", "two tie: on power"));
}

#[test]
fn an_id_is_not_found_in_a_longer_one() {
    assert!(Label::has_id("tie: two tie", "tie") && Label::has_id("tie", "tie"));
    assert!(!Label::has_id("tie-by-row: two tie", "tie") && !Label::has_id("tie", "tie-by-row"));
}
