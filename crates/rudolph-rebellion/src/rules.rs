//! Each turn Rudolph charges at the nearest Santa, and then each Santa steps towards him. A Santa
//! who collides with him scores, is stunned and is thrown, and shoves on whoever he lands on. The
//! answer is each Santa's score.
//!
//! The game is simulated turn by turn, and distance is squared Euclidean.
//! Each call of `cx` is for `check` or `trace`, and changes no value unless a mistake is on.

use gridwalk::{Dir, Grid, Pos};
use puzzle_rules::{Context, Field, Input, Refusal, Rules};

use crate::mistakes::{self, END, RUDOLPHS_PREY, RUDOLPHS_STEP};
use crate::situations;

pub(crate) const SIDE: Field = Field::new("N", "the side of the board", 3..=50).or_beyond(1..=500);
pub(crate) const TURNS: Field = Field::new("M", "turns", 1..=1000).or_beyond(0..=10_000);
pub(crate) const SANTAS: Field = Field::new("P", "Santas", 1..=30).or_beyond(1..=300);
const RUDOLPH_POWER: Field = Field::new("C", "Rudolph's power", 1..=50).or_beyond(1..=500);
const SANTA_POWER: Field = Field::new("D", "a Santa's power", 1..=50).or_beyond(1..=500);
const NUMBER: Field = Field::new("i", "a Santa's number", 1..=30).or_beyond(1..=300);
const ROW: Field = Field::new("r", "a row", 1..=50).or_beyond(1..=500);
const COL: Field = Field::new("c", "a column", 1..=50).or_beyond(1..=500);

/// The turn of a collision, and the next.
pub(crate) const STUN_TURNS: usize = 2;

/// One case: where Rudolph and the Santas start, and how hard they hit.
#[derive(Clone, Debug)]
pub struct Rebellion {
    pub(crate) side: usize,
    pub(crate) turns: usize,
    pub(crate) rudolph_power: i32,
    pub(crate) santa_power: i32,
    pub(crate) rudolph: Pos,
    /// Each Santa and his cell, as the input lists them.
    pub(crate) listed: Vec<(usize, Pos)>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Santa {
    /// `None` once he is out.
    pub(crate) pos: Option<Pos>,
    pub(crate) score: i32,
    /// The first turn in which he may move again.
    pub(crate) wakes: usize,
}

/// Rudolph and the Santas, in or after a turn.
#[derive(Clone, Debug)]
pub struct State {
    /// From 1, and 0 before the first.
    pub(crate) turn: usize,
    pub(crate) rudolph: Pos,
    pub(crate) santas: Vec<Santa>,
    /// Those who were not out when the last turn ended, by number.
    pub(crate) remaining: Vec<usize>,
    /// The Santa on each cell.
    pub(crate) board: Grid<Option<u16>>,
    /// What has happened in this turn. A solver keeps none of it.
    pub events: Vec<Event>,
}

/// One thing that happens in a turn. Whoever is sent `to` a cell off the board is out.
#[derive(Clone, Copy, Debug)]
pub enum Event {
    /// Rudolph goes for the Santa `prey`.
    Charges { prey: usize, to: Pos },
    /// A Santa steps towards Rudolph, or stays where he is.
    Steps { santa: usize, from: Pos, to: Pos },
    /// A Santa is stunned, and misses his move.
    Sleeps { santa: usize },
    /// A Santa who has collided with Rudolph scores, and flies.
    Thrown { santa: usize, points: i32, from: Pos, to: Pos },
    /// A Santa makes room for one who lands on him.
    Shoved { santa: usize, from: Pos, to: Pos },
}

impl Rules for Rebellion {
    type State = State;
    type Turn = ();

    fn read(input: &mut Input) -> Result<Self, Refusal> {
        let side = input.count(&SIDE)?;
        let turns = input.turns(&TURNS)?.get();
        let count = input.count(&SANTAS)?;
        let rudolph_power = input.number(&RUDOLPH_POWER)?;
        let santa_power = input.number(&SANTA_POWER)?;
        let strongest = rudolph_power.max(santa_power) as usize;
        input.promise(strongest <= side.get(), "too-strong: C and D must be at most N")?;
        input.end_line();
        let rudolph = input.pos([&ROW, &COL], [side; 2])?;

        let mut listed = Vec::<(usize, Pos)>::new();
        input.lines(count, |input| {
            let santa = input.index(&NUMBER, count)?;
            let is_new = listed.iter().all(|&(other, _)| other != santa);
            input.require(is_new, "same-number: two Santas have this number")?;
            let pos = input.pos([&ROW, &COL], [side; 2])?;
            let is_free = pos != rudolph && listed.iter().all(|&(_, other)| other != pos);
            listed.push((santa, pos));
            input.require(is_free, "same-cell: Rudolph or another Santa starts on this cell")
        })?;
        Ok(Self { side: side.get(), turns, rudolph_power, santa_power, rudolph, listed })
    }

    fn start(&self, cx: &Context) -> impl IntoIterator<Item = State> {
        cx.aside(|| situations::note_case(self, cx));
        let mut state = State {
            turn: 0,
            rudolph: self.rudolph,
            santas: vec![Santa::default(); self.listed.len()],
            remaining: (0..self.listed.len()).collect(),
            board: Grid::new(self.side, self.side, None),
            events: Vec::new(),
        };
        for &(santa, pos) in &self.listed {
            state.put(santa, pos);
        }
        [state]
    }

    /// The game lasts M turns, and stops when no Santa is left.
    fn turn(&self, state: &mut State, cx: &Context) -> Option<()> {
        if state.turn == self.turns {
            return None;
        }
        let Some((prey, goal)) = state.prey(cx) else {
            cx.note(END, "all-out-early: all the Santas are out before the last turn", true);
            return None;
        };
        state.turn += 1;
        state.events.clear();

        self.move_rudolph(state, prey, goal, cx);
        cx.aside(|| mistakes::before_santas_move(state, self, cx));
        for nth in 0..state.remaining.len() {
            self.move_santa(state, state.remaining[nth], cx);
        }
        state.reward_survivors(cx);
        Some(())
    }

    /// Each Santa's score, by number.
    fn answer(&self, state: &State, _: &Context) -> String {
        state.santas.iter().map(|santa| santa.score.to_string()).collect::<Vec<_>>().join(" ")
    }
}

impl Rebellion {
    /// Rudolph takes the one of eight steps that brings him nearest to his `prey`, at `goal`.
    fn move_rudolph(&self, state: &mut State, prey: usize, goal: Pos, cx: &Context) {
        let from = state.rudolph;
        let nearest = from + (goal - from).signum();
        let to = cx.choose(&RUDOLPHS_STEP, nearest, || mistakes::rudolphs_steps(goal, state));
        state.rudolph = to;
        cx.aside(|| state.events.push(Event::Charges { prey, to }));
        if let Some(santa) = state.board[to] {
            state.collide(santa.into(), self.rudolph_power, to - from, cx);
        }
    }

    /// A Santa who is neither out nor stunned steps towards Rudolph, and may bounce off him.
    fn move_santa(&self, state: &mut State, santa: usize, cx: &Context) {
        let Some(from) = state.santas[santa].pos else { return };
        let is_stunned = state.is_stunned(santa);
        if cx.revise(is_stunned, |right| mistakes::misses_move(right, state, santa, cx)) {
            return cx.aside(|| state.events.push(Event::Sleeps { santa }));
        }
        let best = state.next_cell(from);
        let to = cx.revise(best, |right| mistakes::next_cell(right, state, from, cx));
        cx.aside(|| state.events.push(Event::Steps { santa, from, to }));
        state.santas[santa].pos = Some(to);
        state.board.swap(from, to);
        if to == state.rudolph {
            let power = cx.revise(self.santa_power, |right| mistakes::bounce(right, self, cx));
            state.collide(santa, power, from - to, cx);
        }
    }
}

impl State {
    /// The nearest Santa, stunned or not. Among equals the largest row wins, and then the largest column.
    fn prey(&self, cx: &Context) -> Option<(usize, Pos)> {
        let (mut nearest, mut least) = (None, u64::MAX);
        for (santa, pos) in self.in_play() {
            let distance = pos.squared_distance(self.rudolph);
            let wins_tie = |(_, other): (usize, Pos)| (pos.row, pos.col) > (other.row, other.col);
            if distance < least || (distance == least && nearest.is_some_and(wins_tie)) {
                (nearest, least) = (Some((santa, pos)), distance);
            }
        }
        let (prey, goal) = cx.revise(nearest, |right| mistakes::prey(right, self, cx))?;
        cx.aside(|| situations::note_prey(goal, self, cx));
        Some(cx.choose(&RUDOLPHS_PREY, (prey, goal), || mistakes::preys(self)))
    }

    /// The free cell beside a Santa that is nearest to Rudolph, if any is nearer than his own. Among
    /// equals he goes up, right, down or left, in that order.
    fn next_cell(&self, from: Pos) -> Pos {
        // If Rudolph is `ahead` by n cells one way, a step that way takes 2n - 1 off the distance.
        let Dir { row: below, col: right } = self.rudolph - from;
        let Dir { row: above, col: left } = from - self.rudolph;
        let steps = [(Dir::UP, above), (Dir::RIGHT, right), (Dir::DOWN, below), (Dir::LEFT, left)];
        let (mut best, mut most) = (from, 0);
        for (dir, ahead) in steps {
            if ahead > most && self.is_free(from + dir) {
                (best, most) = (from + dir, ahead);
            }
        }
        best
    }

    /// The `santa` on Rudolph's cell scores `power`, is stunned, and lands that many cells away.
    fn collide(&mut self, santa: usize, power: i32, dir: Dir, cx: &Context) {
        self.santas[santa].score += power;
        self.stun(santa, cx);
        let flight = cx.revise(power, |right| mistakes::flight(right, cx));
        let (from, to) = (self.rudolph, self.rudolph + dir * flight);
        cx.aside(|| self.events.push(Event::Thrown { santa, points: power, from, to }));
        self.board[from] = None;

        // Each Santa who is landed on moves one cell the same way.
        let shove = cx.revise(dir, |right| mistakes::shove(right, power, cx));
        let (mut flier, mut landing) = (santa, to);
        while let Some(santa) = self.put(flier, landing) {
            let (from, to) = (landing, landing + shove);
            cx.aside(|| self.events.push(Event::Shoved { santa, from, to }));
            cx.aside(|| situations::note_shove(to, dir, self, cx));
            cx.aside(|| mistakes::after_shove(self, santa, cx));
            (flier, landing) = (santa, to);
        }
    }

    /// A Santa who collides cannot move in the rest of this turn, nor in the next.
    fn stun(&mut self, santa: usize, cx: &Context) {
        let wakes = self.turn + STUN_TURNS;
        self.santas[santa].wakes =
            cx.revise(wakes, |right| mistakes::wakes(right, self, santa, cx));
    }

    /// Each Santa who is not out scores 1, and remains for the next turn.
    fn reward_survivors(&mut self, cx: &Context) {
        let mut is_anyone_out = false;
        for &santa in &self.remaining {
            match &mut self.santas[santa] {
                Santa { pos: Some(_), score, .. } => *score += 1,
                Santa { pos: None, .. } => is_anyone_out = true,
            }
        }
        if is_anyone_out {
            self.remaining.retain(|&santa| self.santas[santa].pos.is_some());
        }
        cx.aside(|| mistakes::after_scores(self, cx));
    }

    /// Each Santa who is not out, and his cell.
    pub(crate) fn in_play(&self) -> impl Iterator<Item = (usize, Pos)> + '_ {
        self.remaining.iter().filter_map(|&santa| Some((santa, self.santas[santa].pos?)))
    }

    pub(crate) fn is_stunned(&self, santa: usize) -> bool {
        self.turn < self.santas[santa].wakes
    }

    /// Whether `pos` is on the board, and has no Santa.
    pub(crate) fn is_free(&self, pos: Pos) -> bool {
        self.board.get(pos) == Some(&None)
    }

    /// Puts a Santa on `pos`, and gives whoever stood there. Off the board, he is out.
    fn put(&mut self, santa: usize, pos: Pos) -> Option<usize> {
        self.santas[santa].pos = self.board.contains(pos).then_some(pos);
        self.board.get_mut(pos)?.replace(santa as u16).map(usize::from)
    }
}
