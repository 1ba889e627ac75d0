//! The rules, as `check` names them.

use puzzle_harness::kit::Rule;

use crate::rule;

pub(super) const RULES: &[Rule] = &[
    Rule::new(
        rule::RANGE,
        "공격 거리 제한",
        "An archer reaches every enemy whose row distance plus column distance is at \
            most D.",
        "< for <=; counting only rows; a search that stops after N steps; a negative \
            index when D > N",
    ),
    Rule::new(
        rule::NEAREST,
        "가장 가까운 적 우선",
        "An archer aims at the nearest enemy in range; distance counts before row or \
            column.",
        "sorting by row or column first; a BFS queue or marks left over from the last \
            archer",
    ),
    Rule::new(
        rule::LEFTMOST,
        "거리가 같으면 가장 왼쪽 적",
        "Of equally near enemies, an archer aims at the one in the leftmost column.",
        "keeping the first or last one found in a scan by rows; BFS moves not in the \
            order left, up, right",
    ),
    Rule::new(
        rule::SIMULTANEOUS,
        "궁수의 동시 공격",
        "All three archers aim before anyone is removed, and a shared target counts \
            once.",
        "removing an enemy as soon as one archer has aimed; adding 1 for every shot",
    ),
    Rule::new(
        rule::ADVANCE,
        "적의 이동",
        "After the shots, every enemy moves down one row, until the board is empty.",
        "not clearing the top row; shifting in the wrong order; too few turns; stopping \
            on a turn without kills",
    ),
    Rule::new(
        rule::PLACEMENT,
        "궁수 배치",
        "Every choice of three different columns is played, each on a fresh copy of \
            the board.",
        "not restoring the board or the count; a shallow copy; a loop that misses a column",
    ),
    Rule::new(
        rule::SHAPE,
        "행과 열의 구분",
        "The board has N rows and M columns, and they may differ.",
        "N written for M, or the reverse, in a loop, a bounds check or the archers' \
            columns",
    ),
    Rule::new(
        rule::SIZE,
        "방문 처리와 입력 크기",
        "The board can be 15 by 15, with up to 225 enemies and D up to 10.",
        "a BFS that does not mark cells as it queues them; an array that is too small",
    ),
];
