//! Each refusal says where, what was found and what was expected.

use super::{Bits, Numbers, assert_refused, plain, read, read_with, utf16};

#[test]
fn rows() {
    assert_refused::<Bits>(&[
        ("2 4 3\n1 0 0 1\n", "line 1: 2 rows promised, 1 found"),
        ("1 4 3\n1 0 0 1\n0 1 1 0\n", "line 3: \"0 1 1 0\" is a line too many"),
        ("2 4 3\n1 0 0 1\n0 1 1\n", "line 3: \"0 1 1\" has 3 cells, not 4"),
        ("2 4 3\n1 0 0 1 1\n0 1 1\n", "line 2: \"1 0 0 1 1\" has 5 cells, not 4"),
        ("3 4 3\n1 0 0\n0 1 1\n1 0 0\n0 1 1\n", "N and M may be swapped"),
        ("2 4 3\n1001\n011\n", "line 3: \"011\" has 3 cells, not 4"),
        ("2 4 3 1 0 0 1 0 1 1", "after 10 numbers; expected A (a cell) next"),
    ]);
}

#[test]
fn a_damaged_row_is_not_a_label() {
    assert_refused::<Bits>(&[
        ("2 4 3\n1 0 O 1\n1 0 0 1\n0 1 1 0\n", "line 2: \"O\" in cell 3 is not a whole number"),
        ("1 4 3\n1 0 0 1\n0 l 1 0\n", "line 3: \"0 l 1 0\" is a line too many"),
        ("2 4 3\n1001\n1x01\n", "2 rows promised, 1 found"),
        ("2 4 3\n1 0 0 1\n// 0 0 0 0\n", "2 rows promised, 1 found"),
        ("1 4 3\n1 0 0 1\n1 1 1 1 (more)\n", "line 3: \"1 1 1 1\" is a line too many"),
        ("1 4 3\n--1 0 0 1\n", "\"--1\" in cell 1 is not a whole number"),
        ("1 0 O 1\n1 4 3\n1 0 0 1\n", "line 1: \"0\" is out of range"),
    ]);
}

#[test]
fn numbers() {
    assert_refused::<Numbers>(&[
        ("1 3 1\n1 2.5 3", "line 2: \"2.5\" in cell 2 is not a whole number"),
        ("1 3 1\n1 -2 3", "\"-2\" in cell 2 is negative; A (a cell) must be 0 to 9999"),
        ("1 3 1\n1 4294967298 3", "\"4294967298\" in cell 2 is out of range"),
        ("1 3 1\n1,000 5", "line 2: \"1,000 5\" seems to have a thousands comma"),
        ("1 3 1\n1,000,5", "line 2: \"1,000,5\" seems to have a thousands comma"),
        (
            "2000000000 2000000000 1\n",
            "line 1: \"2000000000\" is out of range; N (rows) must be 1 to 20",
        ),
        ("1 3 0\n1 2 3", "D (range) must be at least 1"),
    ]);
}

#[test]
fn counts_and_two_readings() {
    assert_refused::<Bits>(&[
        ("2\n1 4 3\n1 0 0 1\n", "line 1: 2 cases promised, 1 found"),
        ("0\n1 4 3\n1 0 0 1\n", "0 cases promised, 1 found"),
        ("1 4 3\n1 0 0 1\n1\n3\n1\n0\n0\n", "line 3: \"1\" is a line too many"),
        ("1\n1\n1 4 3\n1 0 0 1\n", "line 1 was taken for the count"),
        ("1 3 3\n101\n110\n", "could be a line too many, or an answer"),
    ]);
    assert_refused::<Numbers>(&[(
        "1 6 1\n1 2 3 4 5 6\n1 3 1 7 8 9\n",
        "line 3: \"1 3 1 7 8 9\" could be a line too many, or a whole case on one line",
    )]);
}

#[test]
fn no_text_or_too_much() {
    assert_refused::<Bits>(&[
        (" \n\n", "found no input; expected a case that begins with `N M D`"),
        ("hello", "found no case, only text such as \"hello\""),
        ("1 3 1\n1 0 1\n\0", "found binary data"),
    ]);
    let mixed = [utf16("1 3 1\n1 0 1\n", u16::to_le_bytes), b"1 1 1\n".into()].concat();
    assert!(plain::<1>(mixed).unwrap_err().contains("expected one encoding"));
}

#[test]
fn junk_is_refused_once_it_is_longer_than_any_page() {
    for piece in ["lorem ipsum\n", "page 1\n"] {
        let error = plain::<1>(piece.repeat(200_000)).unwrap_err();
        assert_eq!(error, "found more than 1 MiB of text with no case in it");
    }
}

#[test]
fn a_long_line_of_cases_is_no_junk() {
    let cases = format!("1 3 1 1 0 1{}", " ".repeat(1000)).repeat(1100);
    let reading = read::<Bits>(format!("{cases}\nmy output: 7")).unwrap();
    assert_eq!(reading.cases.len(), 1100);
}

/// Each is one line, on which a quadratic step would be felt.
#[test]
fn long_lines_are_refused() {
    for piece in ["012 ", "f(3,3,1) ", "N=3 ", "<a "] {
        assert!(plain::<1>(piece.repeat(30_000)).is_err(), "{piece}");
    }
}

#[test]
fn quoted_text_is_short_and_escaped() {
    let error = plain::<1>(format!("\u{1b}c{}", "x".repeat(999))).unwrap_err();
    assert!(error.contains("\"\\u{1b}cxxx") && error.contains("x...\""), "{error}");
    assert!(error.len() < 200);
}

#[test]
fn strict_names_what_is_violated() {
    assert!(read_with::<Numbers>(b"2 3 1\r\n1 2 3 \r\n4 5 6\n\n", true).is_ok());
    for (text, message) in [
        ("1 3 1\n1 2 3\n", "line 1: \"1\" is outside the judge's limits; N (rows) must be 2 to 5"),
        ("2 3 99999999999\n1 2 3\n4 5 6\n", "D (range) must be 1 to 10"),
        ("\u{feff}2 3 1\n1 2 3\n4 5 6\n", "line 1: found a byte order mark"),
        ("2 3 1\n\n1 2 3\n4 5 6\n", "line 2: found \"\"; the judge's plain format has \"1 2 3\""),
        ("2 3 1\n1\t2 3\n4 5 6\n", "line 2: found \"1\\t2 3\""),
        ("2 3 1\n1 02 3\n4 5 6\n", "line 2: found \"1 02 3\""),
        ("Input\n2 3 1\n1 2 3\n4 5 6\n", "line 1: found \"Input\""),
        ("1\n2 3 1\n1 2 3\n4 5 6\n", "line 1: found \"1\""),
    ] {
        assert!(plain::<9999>(text).is_ok(), "{text:?}");
        let error = read_with::<Numbers>(text.as_bytes(), true).unwrap_err();
        assert!(error.contains(message), "{text:?} gave {error}");
    }
}
