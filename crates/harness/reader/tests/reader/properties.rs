//! Seeded properties: decoration never changes a case, and damage is never read as one.

use fastrand::Rng;

use super::{Board, plain, read, utf16};

/// The header, then the rows.
type Lines = Vec<Vec<String>>;

fn random_case(rng: &mut Rng, most: i32) -> Lines {
    let (rows, cols) = (rng.i32(1..=6), rng.i32(3..=6));
    let most = pick(rng, &[1, most.min(9), most]);
    let mut lines = vec![vec![rows, cols, rng.i32(1..=12)]];
    lines.extend((0..rows).map(|_| (0..cols).map(|_| rng.i32(0..=most)).collect()));
    lines.iter().map(|line| line.iter().map(i32::to_string).collect()).collect()
}

fn pick<T: Copy>(rng: &mut Rng, options: &[T]) -> T {
    options[rng.usize(..options.len())]
}

fn decorate(rng: &mut Rng, case: &Lines, can_pack: bool) -> Vec<u8> {
    let (before, after) = pick(
        rng,
        &[
            ("", ""),
            ("예제 입력 3", "예제 출력 3\n12"),
            ("Test 2 of 10\n```", "```\nanswer: 7"),
            ("/*", "*/"),
            ("\"\"\"", "\"\"\"\n답 : 9"),
            ("=== case 1 ===", "=> 3"),
        ],
    );
    let marker = pick(rng, &["", "", "  ", "\t", "// ", "# ", " * ", "> ", "-- "]);
    let space = pick(rng, &[" ", " ", "  ", "\t", "\u{a0}", "\u{3000}", " \u{200b}", ",", "; "]);
    let padding = pick(rng, &["", space]);
    let in_rows = if can_pack && rng.u8(..4) == 0 { "" } else { space };
    let lines = case.iter().enumerate().map(|(number, line)| {
        format!("{marker}{}{padding}\n", line.join(if number == 0 { space } else { in_rows }))
    });
    let text = format!("{before}\n{}{after}", lines.collect::<String>());
    let text = text.replace('\n', pick(rng, &["\n", "\r\n", "\r", "\n\n"]));
    match rng.u8(..6) {
        0 => utf16(&text, u16::to_le_bytes),
        1 => utf16(&text, u16::to_be_bytes),
        2 => format!("\u{feff}{text}").into(),
        _ => text.into(),
    }
}

fn keeps_the_case<const MOST: i32>(rng: &mut Rng) {
    let case = random_case(rng, MOST);
    let clean: String = case.iter().map(|line| line.join(" ") + "\n").collect();
    for bytes in [decorate(rng, &case, MOST == 1), decorate(rng, &vec![case.concat()], false)] {
        assert_eq!(plain::<MOST>(&bytes).as_ref(), Ok(&clean), "{}", bytes.escape_ascii());
    }
}

fn is_refused<const MOST: i32>(rng: &mut Rng) {
    let mut case = random_case(rng, MOST);
    let (row, col) = (rng.usize(1..case.len()), rng.usize(..case[1].len()));
    match rng.u8(..5) {
        0 => drop(case.remove(row)),
        1 => drop(case[row].remove(col)),
        2 => case.insert(row, case[row].clone()),
        3 => case[row].insert(col, "1".into()),
        _ => case[row][col] = pick(rng, &["O", "l", "x", "?", "1.5", "-1", "10000"]).into(),
    }
    let bytes = decorate(rng, &case, MOST == 1);
    let result = plain::<MOST>(&bytes);
    assert!(result.is_err(), "{} gave {result:?}", bytes.escape_ascii());
}

#[test]
fn any_decoration_keeps_the_case() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..5000 {
        keeps_the_case::<1>(rng);
        keeps_the_case::<9999>(rng);
    }
}

#[test]
fn a_row_or_cell_that_is_missing_extra_or_damaged_is_refused() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..10_000 {
        is_refused::<1>(rng);
        is_refused::<9999>(rng);
    }
}

/// What may stand on either side of a case on one line.
const BEFORE: [&str; 22] = [
    "",
    "Case 2: ",
    "Case #2: ",
    "case2 ",
    "Test 2 ",
    "예제 입력 2 ",
    "반례) ",
    "2) ",
    "2. ",
    "[2] ",
    "(b) ",
    "- ",
    "// ",
    "17 // ",
    "answer: ",
    "-> ",
    "data = [",
    "run(\"",
    "<p>",
    "<a title=\"",
    "1 <= N, so ",
    "512 MB ",
];
const AFTER: [&str; 16] = [
    "",
    " (note: full)",
    " (2)",
    " [ok]",
    " {x}",
    " -> 9",
    " <- here",
    " answer: 9",
    " 답 9",
    ".",
    " // fine",
    "]",
    "\")",
    "</p>",
    " and N <= 9",
    " x",
];

fn is_not_lost<const MOST: i32>(rng: &mut Rng) {
    let (mut case, first) = (random_case(rng, MOST), "1 3 1\n0 0 1\n");
    let clean: String = case.iter().map(|line| line.join(" ") + "\n").collect();
    let is_damaged = case.concat().len() > 12 && rng.u8(..4) == 0;
    if is_damaged {
        case[1].pop();
    }
    let (space, row_end) = (pick(rng, &[" ", ", ", "\t"]), pick(rng, &["", " / ", "\\n", "<br>"]));
    let rows: Vec<_> = case.iter().map(|line| line.join(space)).collect();
    let numbers = rows.join(if row_end.is_empty() { space } else { row_end });
    let text = format!("{first}{}{numbers}{}\n", pick(rng, &BEFORE), pick(rng, &AFTER));

    let Ok(input) = read::<Board<MOST>>(&text) else { return };
    match &input.cases[1..] {
        [] => assert!(!input.notes.is_empty(), "{text:?} lost a case"),
        // With a cell missing, the label's number may complete another case.
        _ if is_damaged && text.contains("2 ") => {}
        [second] => assert_eq!(*second, clean, "{text:?}"),
        _ => panic!("{text:?} gained a case"),
    }
}

#[test]
fn numbers_that_could_be_a_case_are_read_or_refused_or_noted() {
    let rng = &mut Rng::with_seed(4);
    for _ in 0..5000 {
        is_not_lost::<1>(rng);
        is_not_lost::<9999>(rng);
    }
}

/// An indented line never takes the fast path.
#[test]
fn the_fast_path_agrees_with_the_general_one() {
    let rng = &mut Rng::with_seed(3);
    for _ in 0..20_000 {
        let digits = rng.u32(1..=9);
        let cell = |_| rng.i32(0..10_i32.pow(digits)).to_string();
        let mut row = (0..4).map(cell).collect::<Vec<_>>().join(" ");
        if rng.bool() {
            row.insert(rng.usize(..=row.len()), pick(rng, &[' ', '0', '/', ':', '\r', '-', 'é']));
        }
        let read = |indent| plain::<{ i32::MAX }>(format!("1 4 1\n{indent}{row}\n\n\n\n\n\n\n\n"));
        assert_eq!(read("").ok(), read(" ").ok(), "{row:?}");
    }
}
