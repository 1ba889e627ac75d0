//! [`Diagnose`], and how a check meets such a puzzle.

use anyhow::Result;
use gridwalk::Grid;
use puzzle_check::{
    Answer, Book, Ending, Films, Judge, Lookalike, OwnBoard, Rng, Rule, Scale, Subject,
};
use puzzle_reader::{Case, Format};
use puzzle_replay::{Film, Frame};
use puzzle_rules::{Input, Layout, Refusal};

use super::boards::Boards;
use super::clue::{Bearing, Clue};
use super::trace::{Trace, replay};

/// A puzzle whose programs can be checked. A new puzzle needs less with the [kit](crate::kit).
pub trait Diagnose: Trace {
    /// Every rule that a clue names.
    const RULES: &'static [Rule];
    /// The clues, from basic rules to special ones.
    const CLUES: &'static [Clue<Self>];
    /// The judge's limits.
    const JUDGE: Judge = Judge::baekjoon(1, 512);
    /// Puzzles whose programs people may check as this one's by mistake.
    const LOOKALIKES: &'static [Lookalike] = &[];
    /// How to make sense of a program's own board, if programs keep one that can be read.
    const BOARDS: Option<&'static dyn Boards> = None;

    /// A random case. Vary the style so that every clue bears on at least one draft in a thousand.
    /// Drafts that the judge could not have set are thrown away, but some must be legal.
    fn draft(rng: &mut Rng, scale: Scale) -> Case;

    /// Simpler cases that may fail as this one does, beyond those made by taking things away.
    fn shortcuts(&self) -> Vec<Case> {
        Vec::new()
    }

    /// How a check meets it. A puzzle that has moved to the kit gives that.
    #[doc(hidden)]
    fn subject() -> Box<dyn Subject> {
        Box::new(Clued::<Self>::new())
    }
}

struct Clued<P: 'static> {
    book: Book,
    /// The clue of each of the book's mistakes, and of each of its situations.
    mistakes: Vec<&'static Clue<P>>,
    situations: Vec<&'static Clue<P>>,
}

impl<P: Diagnose> Clued<P> {
    fn new() -> Self {
        let (mistakes, of_mistakes) =
            P::CLUES.iter().filter_map(|clue| Some((clue, clue.mistake()?))).unzip();
        let (situations, of_situations) =
            P::CLUES.iter().filter_map(|clue| Some((clue, clue.situation()?))).unzip();
        let mut book = Book::new(P::RULES, of_situations, of_mistakes);
        (book.lookalikes, book.catalogue) = (P::LOOKALIKES.into(), P::catalogue());
        book.own_board = P::BOARDS.map(|boards| OwnBoard {
            landmark: boards.landmark().to_string(),
            meaning: Box::new(|number| boards.meaning(number)),
            answer: Box::new(|board| boards.answer(board).to_string()),
        });
        Self { book, mistakes, situations }
    }

    /// `numbers` in every form, if the judge could have set them.
    fn legal(numbers: &[i32]) -> Option<(P, Case, Layout)> {
        let mut input = Input::new(numbers, true);
        let case = read(&mut input, &P::FORMAT, P::BOARDS.map(Boards::turns_field)).ok()?;
        let puzzle =
            P::from_case(&case).ok().filter(|puzzle| puzzle.judge_objection().is_none())?;
        Some((puzzle, case, input.into_layout()))
            .filter(|(.., layout)| layout.slots.len() == numbers.len())
    }

    fn puzzle(case: &puzzle_check::Case) -> Option<P> {
        Self::legal(&case.numbers()).map(|(puzzle, ..)| puzzle)
    }
}

/// Reads a case of `format`, in whose header the number at `turns` counts the turns.
fn read(input: &mut Input, format: &'static Format, turns: Option<usize>) -> Result<Case, Refusal> {
    let (mut header, mut counts) = (Vec::new(), Vec::new());
    for (at, field) in format.header.iter().enumerate() {
        let count = match at {
            _ if at == format.rows || at == format.cols => Some(input.count(field)?),
            _ if Some(at) == turns => Some(input.turns(field)?),
            _ => None,
        };
        header.push(count.map_or_else(|| input.number(field), |count| Ok(count.get() as i32))?);
        counts.push(count);
    }
    let cells = match counts[format.rows].zip(counts[format.cols]) {
        Some(sides) => input.grid(&format.cell, sides.into())?,
        None => Grid::new(0, 0, 0),
    };
    Ok(Case { header, cells })
}

impl<P: Diagnose> Subject for Clued<P> {
    fn book(&self) -> &Book {
        &self.book
    }

    fn draft(&self, rng: &mut Rng, size: usize) -> Result<String> {
        Ok(P::draft(rng, Scale::ALL[size]).to_string())
    }

    fn examine(&self, input: &str) -> Result<Option<puzzle_check::Case>> {
        let Some((puzzle, case, layout)) = Self::legal(&puzzle_rules::numbers(input)?) else {
            return Ok(None);
        };
        let comes_up = |clue: &&Clue<P>| (clue.bearing(&puzzle) == Bearing::Present).then_some(0);
        let right = Ending {
            answer: Answer::of(puzzle.solve().to_string()),
            board: P::BOARDS.map(|it| it.last(&case)),
        };
        Ok(Some(puzzle_check::Case::new(
            &self.book,
            layout,
            right,
            self.situations.iter().map(comes_up).collect(),
            true,
        )))
    }

    /// What-ifs cannot be played together, so the ending is known only if at most one matters.
    fn play(&self, case: &puzzle_check::Case, mistakes: &[usize]) -> Option<Ending> {
        let puzzle = Self::puzzle(case)?;
        let mut bearings: Vec<_> =
            mistakes.iter().map(|&it| self.mistakes[it].bearing(&puzzle)).collect();
        bearings.retain(|bearing| !matches!(bearing, Bearing::Absent | Bearing::Present));
        match bearings[..] {
            [] => Some(case.right().clone()),
            [Bearing::Decisive(answer)] => {
                Some(Ending { answer: Answer::of(answer.to_string()), board: None })
            }
            _ => None,
        }
    }

    fn shortcuts(&self, case: &puzzle_check::Case) -> Result<Vec<String>> {
        Ok(Self::puzzle(case).iter().flat_map(P::shortcuts).map(|case| case.to_string()).collect())
    }

    fn films(&self, case: &puzzle_check::Case, mistakes: &[usize]) -> Option<Films> {
        let puzzle = Self::puzzle(case)?;
        let parting = mistakes.iter().find_map(|&it| self.mistakes[it].parting(&puzzle));
        let flag = parting.as_ref().and_then(|parting| P::flag_of(&parting.right));
        let right = Film::of(replay(&puzzle, flag.as_deref()).ok()?);
        let wrong = parting.map(|parting| {
            let mut wrong = right.clone();
            wrong.frames.truncate(parting.turn);
            wrong.frames.push(Frame::plain(parting.turn, parting.wrong));
            wrong
        });
        Some(Films { right, wrong })
    }
}
