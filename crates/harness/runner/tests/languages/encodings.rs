use solution_runner::{End, Error};

use crate::{AMPLE, build, expect, refusal, try_build};

/// `text` as Korean Windows saves it. Each `~` becomes half a letter, as where a comment was cut.
fn cp949(text: &str) -> Vec<u8> {
    const HALF_A_LETTER: u8 = 0xC7;
    let text = text.replace('\n', "\r\n");
    let (bytes, ..) = encoding_rs::EUC_KR.encode(&text);
    bytes.iter().map(|&byte| if byte == b'~' { HALF_A_LETTER } else { byte }).collect()
}

/// 똠 is in CP949 but not in EUC-KR, and its second byte is an ASCII letter.
#[test]
fn cp949_is_read_in_every_language() {
    let c = "#include <stdio.h>\n/* 똠*/ // 끝\nint main(void) { puts(\"똠 합\"); }";
    let java = "// 끝\npublic class 똠 { /* 똠*/\n\
        public static void main(String[] 말) { System.out.println(\"똠 합\"); } }";
    for (name, program) in [
        ("a.py", "# coding: cp949\n똠 = 1 # 끝\nprint('똠 합')"),
        ("b.py", "# 끝\n똠 = 1\nprint('똠 합')"),
        ("똠.java", java),
        ("a.cpp", c),
        ("a.c", c),
    ] {
        let source = build(name, cp949(program));
        expect(&source, "", AMPLE, End::Finished, "똠 합");
        assert_eq!(source.listing().lines, Vec::from_iter(program.lines()));
    }
}

#[test]
fn a_compile_error_quotes_cp949_readably() {
    for (name, program) in [
        ("a.py", "# 합\nif '없음'\n"),
        ("A.java", "// 합\nclass A { int x = \"없음\"; }"),
        ("a.cpp", "// 합\nint x = \"없음\";"),
    ] {
        let words = refusal(name, cp949(program));
        assert!(words.contains("없음"), "{words}");
    }
}

#[test]
fn half_a_letter_is_refused_and_not_guessed_at() {
    let words = try_build("a.py", cp949("# 끝~\nprint('합')")).err().unwrap().to_string();
    assert!(words.contains("not text in one of UTF-8"), "{words}");
}

#[test]
fn invisible_letters_in_code_are_named() {
    for (name, program) in [
        ("a.cpp", "// \u{a0}\nint\u{200b} a;\nchar\u{a0}b[] = \"\u{200b}\";"),
        ("a.py", "# \u{a0}\na\u{200b} = 1\nb\u{a0}= '\u{200b}'"),
    ] {
        let Err(Error::InvisibleLetters(letters, _)) = try_build(name, program) else {
            panic!("{name}")
        };
        assert_eq!(letters, [(2, '\u{200b}'), (3, '\u{a0}')]);
    }
}
