//! The rules, as `check` names them.
//!
//! A weight is the number of authors seen to break the rule, and at least 1. The counts are
//! model-labelled, from public programs and write-ups.

use puzzle_harness::check::Rule;

pub(super) const RULES: &[Rule] = &[
    Rule {
        id: "boost",
        weight: 1,
        korean: "공격자의 공격력 증가",
        statement: "The attacker gains N + M power before it attacks, and keeps it.",
        causes: "adding it to a copy only; taking it back after the turn; adding it twice",
    },
    Rule {
        id: "self-target",
        weight: 6,
        korean: "공격자는 공격 대상에서 제외",
        statement: "The target is the strongest turret other than the attacker, even if the boost \
            makes the attacker strongest.",
        causes: "choosing the target after the boost without skipping the attacker",
    },
    Rule {
        id: "tie-recency",
        weight: 4,
        korean: "공격력이 같을 때 공격 시점 비교",
        statement: "At equal power, the turret that attacked more recently is the weaker; all \
            start as having attacked at time 0.",
        causes: "counting turns from 0; counting attacks instead of noting the turn; noting \
            victims too; the same order for attacker and target",
    },
    Rule {
        id: "tie-position",
        weight: 5,
        korean: "행과 열의 합, 열 순서로 비교",
        statement: "At equal power and recency, the larger row + column is the weaker, then the \
            larger column.",
        causes: "comparing the row instead of the column; a sign not reversed for the target; \
            relying on scan order",
    },
    Rule {
        id: "laser",
        weight: 1,
        korean: "레이저 공격",
        statement: "If living turrets join the two, the target loses the attacker's power and \
            those between lose half, rounded down.",
        causes: "an adjacent target read as no path; a path through broken turrets; a long path \
            overflowing an integer",
    },
    Rule {
        id: "laser-route",
        weight: 7,
        korean: "레이저의 최단 경로 찾기",
        statement: "The laser takes the shortest path whose moves, read from the attacker, come \
            first in the order right, down, left, up.",
        causes: "another move order; searching from the target; walking back by distance instead \
            of by parents; giving up on detours",
    },
    Rule {
        id: "laser-wrap",
        weight: 3,
        korean: "가장자리를 넘어가는 레이저",
        statement: "A laser that leaves the board comes back in on the opposite side.",
        causes: "a bounds check instead of a wrap; % on a negative number; wrapping only one axis",
    },
    Rule {
        id: "bomb",
        weight: 7,
        korean: "포탄 공격",
        statement: "With no laser path, the target loses the attacker's power and its eight \
            neighbours lose half, rounded down.",
        causes: "missing the target or hitting it twice; four directions instead of eight; a slip \
            in the direction table",
    },
    Rule {
        id: "bomb-wrap",
        weight: 3,
        korean: "가장자리를 넘어가는 포탄 피해",
        statement: "The splash of a bomb carries across the edges to the opposite side.",
        causes: "a bounds check instead of a wrap; % on a negative number; missing the corners",
    },
    Rule {
        id: "bomb-spares-attacker",
        weight: 10,
        korean: "공격자는 포탄 피해를 받지 않음",
        statement: "A bomb never hurts the attacker, even when it stands beside the target.",
        causes: "no test for the attacker in the splash loop; testing before the position has \
            wrapped",
    },
    Rule {
        id: "broken",
        weight: 3,
        korean: "포탑 부서짐",
        statement: "A turret whose power falls to 0 or below is broken for good.",
        causes: "testing == 0 while power can go negative; not updating the count of living \
            turrets",
    },
    Rule {
        id: "repair",
        weight: 6,
        korean: "포탑 정비",
        statement: "Each living turret that neither attacked nor was hit in this turn gains 1.",
        causes: "not clearing the marks each turn; not marking the attacker, the target or the \
            splash; repairing broken turrets",
    },
    Rule {
        id: "last-turret",
        weight: 14,
        korean: "포탑이 하나 남으면 즉시 종료",
        statement: "The game lasts K turns, but stops as soon as only one turret is left.",
        causes: "no such test; testing after the next boost; leaving without printing the answer; \
            a loop that runs K + 1 or K - 1 times",
    },
    Rule {
        id: "shape",
        weight: 10,
        korean: "행과 열의 구분",
        statement: "The board has N rows and M columns, and they may differ.",
        causes: "N written for M, or the reverse, in a loop, a wrap or a cell's number",
    },
    Rule {
        id: "high-power",
        weight: 4,
        korean: "5,000을 넘는 공격력",
        statement: "Power starts at 5,000 at most, but can grow past it.",
        causes: "starting the search for the weakest at 5,000 or 5,001",
    },
    Rule {
        id: "size",
        weight: 4,
        korean: "방문 처리와 입력 크기",
        statement: "The board can be 10 by 10 with K up to 1,000, so a search must visit each \
            turret only once.",
        causes: "trying every path by DFS; a BFS that does not mark cells as it queues them; an \
            array that is too small",
    },
];
