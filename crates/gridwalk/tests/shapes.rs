//! Rectangles, turns and dice, against the slow and obvious way.

use fastrand::Rng;
use gridwalk::{Die, Dir, Grid, Pos, Rect};

fn any_pos(rng: &mut Rng) -> Pos {
    Pos::new(rng.i32(-2..5), rng.i32(-2..5))
}

/// Seeded rectangles, some without cells.
fn rects() -> impl Iterator<Item = Rect> {
    let mut rng = Rng::with_seed(1);
    (0..2000).map(move |_| Rect::new(any_pos(&mut rng), rng.usize(..7), rng.usize(..7)))
}

#[test]
fn rectangles_compare_as_their_cells_do() {
    for (a, b) in rects().zip(rects().skip(1)) {
        let shared = b.cells().filter(|&pos| a.cells().any(|own| own == pos)).count();
        assert_eq!(b.cells().filter(|&pos| a.contains(pos)).count(), shared);
        assert_eq!(a.overlaps(b), shared > 0, "{a:?} {b:?}");
        assert_eq!(a.encloses(b), shared == b.rows * b.cols, "{a:?} {b:?}");
    }
}

#[test]
fn the_smallest_square_is_the_first_that_a_scan_finds() {
    let rng = &mut Rng::with_seed(2);
    for board in rects() {
        let mut cells: Vec<_> = board.cells().collect();
        cells.push(any_pos(rng));
        rng.shuffle(&mut cells);
        cells.truncate(rng.usize(1..4));
        let scanned = (1..7)
            .flat_map(|side| board.cells().map(move |corner| Rect::new(corner, side, side)))
            .find(|&it| board.encloses(it) && cells.iter().all(|&pos| it.contains(pos)));
        assert_eq!(board.smallest_square(cells), scanned);
        assert_eq!(board.smallest_square([]), None);
    }
}

#[test]
fn a_carried_position_follows_its_cell() {
    for rect in rects() {
        let grid = Grid::from_vec(rect.rows, rect.cols, rect.cells().collect());
        let placed = |to: Pos| rect.corner + Dir::new(to.row, to.col);
        assert!(grid.rotated_right().iter().all(|(to, &pos)| rect.carry_right(pos) == placed(to)));
        assert!(grid.rotated_left().iter().all(|(to, &pos)| rect.carry_left(pos) == placed(to)));
    }
}

#[test]
fn a_bounce_is_its_steps_one_by_one() {
    let rng = &mut Rng::with_seed(3);
    for rect in rects().filter(|rect| rect.rows > 1 && rect.cols > 1) {
        let start = rect.cells().nth(rng.usize(..rect.rows * rect.cols)).unwrap();
        let first = Dir::EIGHT[rng.usize(..8)];
        let (mut pos, mut dir) = (start, first);
        for steps in 0..30 {
            assert_eq!(rect.bounce(start, first, steps), (pos, dir));
            assert_eq!(rect.bounce(start, first * steps as i32, 1).0, pos);
            dir.row *= if rect.contains(pos + Dir::new(dir.row, 0)) { 1 } else { -1 };
            dir.col *= if rect.contains(pos + Dir::new(0, dir.col)) { 1 } else { -1 };
            pos += dir;
        }
    }
    let lane = Rect::new(Pos::new(0, 0), 1, 2);
    let far = lane.bounce(lane.corner, Dir::UP_RIGHT, u64::MAX);
    assert_eq!(far, (Pos::new(0, 1), Dir::UP_RIGHT));
}

#[test]
fn veering_goes_round_the_eight_directions() {
    let diagonals = [Dir::DOWN_RIGHT, Dir::DOWN_LEFT, Dir::UP_LEFT, Dir::UP_RIGHT];
    assert_eq!(Dir::FOUR.map(Dir::veer_right), diagonals);
    assert_eq!(diagonals.map(Dir::veer_left), Dir::FOUR);
    assert_eq!(diagonals.map(Dir::veer_right), Dir::FOUR.map(Dir::turn_right));
}

#[test]
fn a_die_lands_on_the_face_ahead_and_rolls_back() {
    let start = Die { top: 't', bottom: 'b', north: 'n', south: 's', east: 'e', west: 'w' };
    for (dir, ahead) in Dir::FOUR.into_iter().zip("eswn".chars()) {
        let mut die = start;
        die.roll(dir);
        assert_eq!(die.bottom, ahead);
        die.roll(-dir);
        assert_eq!(die, start);
    }
}

#[test]
fn indices_make_a_position_and_a_position_finds_its_row() {
    let grid = Grid::from_vec(2, 3, vec![1, 2, 3, 4, 5, 6]);
    assert_eq!(grid.row_of(Pos::from_indices(1, 2)), [4, 5, 6]);
}
