//! Korean particles, whose form follows the last sound of the word before them: 3을 but 4를.

/// Unicode lists each syllable with no final consonant, and then with each of the 27.
const FINALS: u32 = 28;
const NO_FINAL: u32 = 0;
/// ㄹ, which is a consonant to all particles but those that begin with 으.
const RIEUL: u32 = 8;

/// `word` with the `closed` form after a consonant and the `open` one after a vowel. If there is no
/// telling how it is read, with both, as Korean forms do: 을(를), (으)로.
pub(super) fn attach(word: &str, closed: &str, open: &str) -> String {
    let final_of = |syllable| (u32::from(syllable) - u32::from('가')) % FINALS;
    match (last_syllable(word).map(final_of), closed.strip_suffix(open)) {
        (Some(NO_FINAL), _) => format!("{word}{open}"),
        (Some(RIEUL), _) if closed.starts_with('으') => format!("{word}{open}"),
        (Some(_), _) => format!("{word}{closed}"),
        (None, Some(link)) => format!("{word}({link}){open}"),
        (None, None) => format!("{word}{closed}({open})"),
    }
}

/// A syllable that ends as `word` does when it is read aloud. Brackets and quotes are silent, so
/// `(2, 3)` ends as 3 does.
fn last_syllable(word: &str) -> Option<char> {
    let word = word.trim_end_matches([')', ']', '"', '\'', '`', '’', '”', ' ']);
    let mut backwards = word.chars().rev();
    match backwards.next()? {
        syllable @ '가'..='힣' => Some(syllable),
        '0'..='9' => Some(last_syllable_of_number(word)),
        // Only capitals and lone letters are spelled out. All but 엘, 알, 엠 and 엔 end in a vowel.
        'a'..='z' if backwards.next().is_some_and(|c| c.is_ascii_alphabetic()) => None,
        'L' | 'l' | 'R' | 'r' => Some('엘'),
        'M' | 'm' | 'N' | 'n' => Some('엠'),
        letter => letter.is_ascii_alphabetic().then_some('이'),
    }
}

/// A round number ends in the name of a power of ten, and any other in that of its last digit.
fn last_syllable_of_number(number: &str) -> char {
    const DIGITS: [char; 10] = ['영', '일', '이', '삼', '사', '오', '육', '칠', '팔', '구'];
    let zeros = number.len() - number.trim_end_matches('0').len();
    match zeros {
        0 => number.bytes().last().map_or('영', |digit| DIGITS[usize::from(digit - b'0')]),
        12..=15 => '조',
        // 영, 십, 백, 천, 만, 억 and 경 all end in a consonant.
        _ => '십',
    }
}

#[cfg(test)]
mod tests {
    use super::attach;

    fn all(words: &str, closed: &str, open: &str) -> String {
        words.split('|').map(|word| attach(word, closed, open)).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn numbers_are_read_aloud() {
        assert_eq!(
            all("0|1|2|3|4|5|6|7|8|9", "이", "가"),
            "0이 1이 2가 3이 4가 5가 6이 7이 8이 9가"
        );
        assert_eq!(all("20|500|-12|2000000000000", "을", "를"), "20을 500을 -12를 2000000000000를");
        assert_eq!(all("1|2|3|7|10", "으로", "로"), "1로 2로 3으로 7로 10으로");
    }

    #[test]
    fn coordinates_and_words_end_in_their_last_sound() {
        assert_eq!(
            all("(2, 3)|(3, 2)|포탑|\"레이저\"", "과", "와"),
            "(2, 3)과 (3, 2)와 포탑과 \"레이저\"와"
        );
        assert_eq!(all("N|K|`N M D`|n|CMD", "은", "는"), "N은 K는 `N M D`는 n은 CMD는");
        assert_eq!(all("파일|칸|L", "으로", "로"), "파일로 칸으로 L로");
    }

    #[test]
    fn an_unknown_reading_gets_both_forms() {
        assert_eq!(all("main.py|?|", "을", "를"), "main.py을(를) ?을(를) 을(를)");
        assert_eq!(all("java", "으로", "로"), "java(으)로");
    }
}
