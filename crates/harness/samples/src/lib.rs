//! The one table by which a program's puzzle is known.

use puzzle_harness::kit::Lookalike;

/// Each puzzle, with official samples and easy cases, and the other names that its files go by.
pub const ALL: &[Lookalike] = &[
Lookalike::new("castle-defense", &[
("5 5 1\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n1 1 1 1 1\n", "3"),
("5 5 5\n1 1 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n", "15"),
("6 5 1\n1 0 1 0 1\n0 1 0 1 0\n1 1 0 0 0\n0 0 0 1 1\n1 1 0 1 1\n0 0 1 0 0\n", "9"),
]).also_called(&["17135", "캐슬"]),
Lookalike::new("turret-destruction", &[
("4 4 1\n0 1 4 4\n8 0 10 13\n8 0 11 26\n0 0 0 0\n", "17"),
("4 4 1\n1 30 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n", "21"),
]).also_called(&["turret", "포탑"]),
Lookalike::new("royal-knight-duel", &[("4 3 3\n0 0 1 0\n0 0 1 0\n1 1 0 1\n0 0 2 0\n1 2 2 1 5\n2 1 2 1 1\n3 2 1 2 3\n1 2\n2 1\n3 3\n", "3"), ("3 2 1\n0 0 1\n0 0 0\n0 0 0\n1 1 1 1 5\n1 2 1 1 5\n1 1\n", "1")]).also_called(&["royal knight", "왕실의 기사"]),
Lookalike::new("rudolph-rebellion", &[("5 7 4 2 2\n3 2\n1 1 3\n2 3 5\n3 5 1\n4 4 4\n", "11 6 2 7"), ("5 1 1 1 1\n1 1\n1 5 5\n", "1")]).also_called(&["rudolph", "루돌프"]),
Lookalike::new("maze-runner", &[("5 3 8\n0 0 0 0 1\n9 2 2 0 0\n0 1 0 1 0\n0 0 0 1 0\n0 0 0 0 0\n1 3\n3 1\n3 5\n3 3\n", "7\n1 1"), ("4 1 1\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1\n4 4\n", "1\n4 1")]).also_called(&["메이즈"]),
Lookalike::new("magical-forest-exploration", &[("6 5 6\n2 3\n2 0\n4 2\n2 0\n2 0\n2 2\n", "29"), ("7 9 6\n4 1\n5 1\n2 1\n8 1\n2 2\n6 0\n", "37")]).also_called(&["magical forest", "마법의 숲"]),
Lookalike::new("ancient-ruin-exploration", &[
("2 20\n7 6 7 6 7\n6 7 6 7 6\n6 7 1 5 4\n7 6 3 2 1\n5 4 3 2 7\n3 2 3 5 2 4 6 1 3 2 5 6 2 1 5 6 7 1 2 3\n", "17"),
("1 10\n1 1 2 3 4\n5 6 7 5 6\n1 2 3 4 7\n5 6 7 5 6\n2 3 4 1 2\n4 2 3 5 6 7 1 2 3 4\n", "3"),
]).also_called(&["ancient ruin", "유적 탐사"]),
Lookalike::new("codetree-mon-bread", &[
("5 3\n0 0 0 0 0\n1 0 0 0 1\n0 0 0 0 0\n0 1 0 0 0\n0 0 0 0 1\n2 3\n4 4\n5 1\n", "7"),
("2 1\n1 0\n0 0\n2 2\n", "3"),
]).also_called(&["mon bread", "코드트리 빵"]),
];
