//! The rules, as `check` names them.
//!
//! A weight is the number of authors seen to break the rule, and at least 1. The counts are
//! model-labelled, from public programs and write-ups.

use puzzle_harness::check::Rule;

pub(super) const RULES: &[Rule] = &[
    Rule {
        id: "range",
        weight: 7,
        korean: "공격 거리 제한",
        statement: "An archer reaches every enemy whose row distance plus column distance is at \
            most D.",
        causes: "< for <=; counting only rows; a search that stops after N steps; a negative \
            index when D > N",
    },
    Rule {
        id: "nearest",
        weight: 7,
        korean: "가장 가까운 적 우선",
        statement: "An archer aims at the nearest enemy in range; distance counts before row or \
            column.",
        causes: "sorting by row or column first; a BFS queue or marks left over from the last \
            archer",
    },
    Rule {
        id: "leftmost",
        weight: 5,
        korean: "거리가 같으면 가장 왼쪽 적",
        statement: "Of equally near enemies, an archer aims at the one in the leftmost column.",
        causes: "keeping the first or last one found in a scan by rows; BFS moves not in the \
            order left, up, right",
    },
    Rule {
        id: "simultaneous",
        weight: 5,
        korean: "궁수의 동시 공격",
        statement: "All three archers aim before anyone is removed, and a shared target counts \
            once.",
        causes: "removing an enemy as soon as one archer has aimed; adding 1 for every shot",
    },
    Rule {
        id: "advance",
        weight: 3,
        korean: "적의 이동",
        statement: "After the shots, every enemy moves down one row, until the board is empty.",
        causes: "not clearing the top row; shifting in the wrong order; too few turns; stopping \
            on a turn without kills",
    },
    Rule {
        id: "placement",
        weight: 6,
        korean: "궁수 배치",
        statement: "Every choice of three different columns is played, each on a fresh copy of \
            the board.",
        causes: "not restoring the board or the count; a shallow copy; a loop that misses a column",
    },
    Rule {
        id: "shape",
        weight: 6,
        korean: "행과 열의 구분",
        statement: "The board has N rows and M columns, and they may differ.",
        causes: "N written for M, or the reverse, in a loop, a bounds check or the archers' \
            columns",
    },
    Rule {
        id: "size",
        weight: 5,
        korean: "방문 처리와 입력 크기",
        statement: "The board can be 15 by 15, with up to 225 enemies and D up to 10.",
        causes: "a BFS that does not mark cells as it queues them; an array that is too small",
    },
];
