//! Each accepted form reads as the clean case does.

use super::{plain, utf16};

const CLEAN: &str = "2 4 3\n1 0 0 1\n0 1 1 0\n";

fn assert_clean(forms: &[&str]) {
    for form in forms {
        assert_eq!(plain::<1>(form).as_deref(), Ok(CLEAN), "{form:?}");
    }
}

#[test]
fn encodings() {
    let labelled = format!("예제 입력 1\r\n{CLEAN}");
    let cp949 = encoding_rs::EUC_KR.encode(&labelled).0.into_owned();
    let bom = format!("\u{feff}{CLEAN}").into_bytes();
    for bytes in [cp949, bom, utf16(&labelled, u16::to_le_bytes), utf16(CLEAN, u16::to_be_bytes)] {
        assert_eq!(plain::<1>(&bytes).as_deref(), Ok(CLEAN), "{bytes:?}");
    }
}

#[test]
fn spacing() {
    assert_clean(&[
        "2 4 3\r1 0 0 1\r0 1 1 0",
        "\n\n  2\t4  3 \r\n\r\n1 0 0 1\n\n\t0 1 1 0\n\n\u{1a}",
        "2\u{a0}4\u{3000}3\n\u{200b}1 0\u{200b} 0 1\u{2028}0\u{200b}1\u{200b}1\u{200b}0",
        "２ ４ ３\n1 0 0 1\n0 1 1 0",
    ]);
}

#[test]
fn spreadsheets() {
    assert_clean(&[
        "2,4,3,\n1,0,0,1\n0,1,1,0\n,,,\n",
        "2;4;3;;\n1; 0; 0; 1;\n0;1;1;0;",
        "\"2\",\"4\",\"3\",\"\"\n\"1\",\"0\",\"0\",\"1\"\n\"0\",\"1\",\"1\",\"0\"",
    ]);
}

#[test]
fn labels_and_markers() {
    assert_clean(&[
        "[백준] 17135번 캐슬 디펜스\n예제 입력 1 복사\n2 4 3\n1 0 0 1\n0 1 1 0\n예제 출력 1\n4",
        "## Test 2 of 10\n```text\n2 4 3\n1 0 0 1\n0 1 1 0\n```",
        "/*\n2 4 3\n1 0 0 1\n0 1 1 0\n*/",
        "/* 2 4 3\n * 1 0 0 1\n * 0 1 1 0 */",
        "// 2 4 3\n// 1 0 0 1\n// 0 1 1 0\n// answer: 4",
        "# 1\n2 4 3  // N M D\n1 0 0 1\n0 1 1 0",
        "'''\n2 4 3\n1 0 0 1\n0 1 1 0\n'''",
        "Input: 2 4 3\n1 0 0 1\n0 1 1 0\n-> 4",
    ]);
}

#[test]
fn whole_pages_and_source_files() {
    let prose = [
        "3 ≤ N, M ≤ 15",
        "1 <= K <= 1,000",
        "격자판은 1×1 크기의 칸",
        "2023. 4. 9.",
        "예제 1-1",
        "(1, 2)에서 3칸 이동",
        "0, 1, 2은 각각 빈칸, 함정, 벽",
        "Test 100",
        "Test 1 / 10",
        "조회수 101",
        "dx = [0, 1, 0, -1]",
        "int dy[4] = {1, 0, 0, 1};",
        "dfs(0, 0, 0)",
        "/* 1 */",
        "archers 1,3,5 (or 2 4 5)",
        "In [12]: %%time",
        "moves = [(3, 4, 1), (2, 5, 1)]",
        "N=3 M=3 D=1",
        "시간 제한\t메모리 제한\t제출\t정답\n1 초\t512 MB\t3521\t1287\t794\t33.123%",
        "2 초 (추가 시간 없음) 1024 MB 10 11 10 100.000%",
        "2 seconds | 256 megabytes | 1200 | 800 | 700",
        "1 초\n512 MB\n3521\n1287\n1001\n33.123%",
        "제출\t정답\t맞힌 사람\n3521\t1287\t794",
        "제출\n3521\n맞힌 사람\n794\n문제",
    ];
    for line in prose {
        let text = format!("{line}\n{CLEAN}{line}");
        assert_eq!(plain::<1>(&text).as_deref(), Ok(CLEAN), "{line}");
        assert_eq!(plain::<9999>(&text).as_deref(), Ok(CLEAN), "{line}");
    }
    assert_clean(&[&format!("반례) {CLEAN}"), &format!("궁수 위치: 1 3 5\n{CLEAN}")]);
}

#[test]
fn layouts() {
    assert_clean(&[
        "2 4 3 1 0 0 1 0 1 1 0",
        "2 4 3 / 1 0 0 1 / 0 1 1 0",
        "2 4 3\n1 0 0 1 0 1 1 0",
        "2 4 3\n1001\n0110",
        "2 4 3 1001 0110",
    ]);
}

#[test]
fn several_cases_with_and_without_a_count() {
    let both = CLEAN.repeat(2);
    assert_eq!(plain::<1>(format!("{CLEAN}4\n\n{CLEAN}4")), Ok(both.clone()));
    assert_eq!(plain::<1>(format!("2\n{both}#1 4\n#2 4")), Ok(format!("T\n{both}")));
    assert_eq!(plain::<1>(format!("1\n{CLEAN}")), Ok(format!("T\n{CLEAN}")));
    for count in ["/* 2", "<!-- 2", "Input: 2", "T = 2", "text = '''2"] {
        assert_eq!(plain::<1>(format!("{count}\n{both}")), Ok(format!("T\n{both}")), "{count}");
    }
}

#[test]
fn a_number_without_an_upper_limit_may_have_any_size() {
    let case = plain::<1>("1 3 99999999999999999999999\n1 0 1");
    assert_eq!(case, Ok(format!("1 3 {}\n1 0 1\n", i32::MAX)));
}
