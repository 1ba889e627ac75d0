//! Reading text as people save it, and refusing what is wrong.

use fastrand::Rng;
use gridwalk::{Dir, Grid, ParseError, Scanner, paragraphs};

#[test]
fn a_byte_order_mark_and_the_kind_of_line_end_change_nothing() {
    let digits = Grid::from_vec(2, 2, vec![1, 2, 3, 4]);
    let chars = Grid::from_vec(2, 2, vec!['1', '2', '3', '4']);
    for (mark, end) in
        ["", "\u{feff}"].into_iter().flat_map(|m| ["\n", "\r\n", "\r"].map(|e| (m, e)))
    {
        let saved = |text: &str| format!("{mark}{}", text.replace('/', end));
        assert_eq!(Grid::parse_chars(&saved("12/34/")).unwrap(), chars);
        assert_eq!(Grid::<u8>::parse_digits(&saved("12/34/")).unwrap(), digits);
        assert_eq!(Grid::<u8>::parse_numbers(&saved("1 2/3 4/")).unwrap(), digits);
        assert_eq!(Scanner::new(&saved("1 2/3 4/")).grid::<u8>(2, 2).unwrap(), digits);
    }
}

#[test]
fn a_scanner_finds_the_words_that_the_standard_library_finds() {
    let rng = &mut Rng::with_seed(1);
    let symbols = ['1', '가', '\0', ' ', ' ', '\n', '\r', '\t', '\u{b}', '\u{a0}', '\u{3000}'];
    for _ in 0..2000 {
        let text: String = (0..rng.u8(..12)).filter_map(|_| rng.choice(symbols)).collect();
        let mut input = Scanner::new(&text);
        let words = std::iter::from_fn(|| input.read::<String>().ok());
        assert!(words.eq(text.split_whitespace()), "{text:?}");
    }
}

#[test]
fn a_scanner_reads_records_of_mixed_fields() {
    let mut input = Scanner::new("x 2 v 5 6 ^< 가나");
    assert_eq!(input.tuple(), Ok(('x', 2.0, Dir::DOWN, 5_u8, 6_i64)));
    assert_eq!(input.packed_grid::<Dir>(1, 2).unwrap().cells(), [Dir::UP, Dir::LEFT]);
    assert_eq!(input.packed_grid::<char>(1, 2).unwrap().cells(), ['가', '나']);
}

#[test]
fn bad_text_gets_a_typed_error() {
    let bad = |word: &str| Some(ParseError::BadValue(word.into()));
    assert_eq!(Grid::<u8>::parse_numbers("1 256").err(), bad("256"));
    assert_eq!(Grid::<u8>::parse_digits("1가").err(), bad("가"));
    assert_eq!("UP".parse::<Dir>().err(), bad("UP"));
    assert_eq!(Scanner::new("").grid::<u8>(1 << 31, 0).err(), bad("2147483648"));

    let end = Some(ParseError::UnexpectedEnd);
    assert_eq!(Scanner::new("1 2 3").grid::<u8>(usize::MAX, 2).err(), end);
    assert_eq!(Scanner::new("1 2 3").list(usize::MAX, Scanner::read::<u8>).err(), end);

    let error = Scanner::new("01 011").packed_grid::<u8>(2, 2).unwrap_err();
    assert_eq!(error.to_string(), "row 2 has 3 cells, not 2");
    let ragged = ParseError::RowLength { row: 1, found: 1, expected: 2 };
    assert_eq!(Grid::from_rows([vec![1, 2], vec![3]]), Err(ragged));
}

#[test]
fn an_error_tells_its_line_and_what_was_wanted() {
    let read = |input: &mut Scanner| {
        let (rows, _): (usize, Dir) = input.tuple()?;
        input.packed_grid::<u8>(rows, 2)
    };
    for (text, message) in [
        ("", "line 1: expected a whole number from 0 up, but the input ends"),
        ("1//Q/12", r#"line 3: expected a direction, found "Q""#),
        ("2 N/12/3x/", r#"line 3: expected a whole number from 0 to 255, found "x""#),
        ("2 N/12//", "line 2: expected a whole number from 0 to 255, but the input ends"),
        ("2 N/12/345/", "line 3: row 2 has 3 cells, not 2"),
        ("1 N/12//1 N/", r#"line 4: expected the end of the input, found "1""#),
    ] {
        for end in ["\n", "\r\n", "\r"] {
            let text = format!("\u{feff}{}", text.replace('/', end));
            assert_eq!(Scanner::read_whole(&text, read).unwrap_err().to_string(), message);
        }
    }
    assert_eq!(Scanner::read_whole("1 N 12 \n", read), Ok(Grid::from_vec(1, 2, vec![1, 2])));
}

#[test]
fn a_scanner_is_spent_after_its_last_word() {
    let mut input = Scanner::new("N E S W \n");
    for dir in [Dir::UP, Dir::RIGHT, Dir::DOWN, Dir::LEFT] {
        assert!(!input.is_spent());
        assert_eq!(input.read(), Ok(dir));
    }
    assert!(input.is_spent());
}

#[test]
fn blank_lines_part_paragraphs() {
    for end in ["\n", "\r\n", "\r"] {
        let text = "\u{feff}/ a/b / \t//c/ ".replace('/', end);
        assert_eq!(paragraphs(&text).collect::<Vec<_>>(), [&format!(" a{end}b "), "c"]);
    }
    assert_eq!(paragraphs("").count(), 0);
}
