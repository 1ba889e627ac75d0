//! Sorts lines into blocks of numbers. Titles and prose end a block, and may say what the next is.

use crate::error::{BadWord, Fault, InputError, Note};
use crate::line::Line;
use crate::lines::Lines;
use crate::vocabulary::{Term, terms};

/// Numbers that follow each other with no text between them.
#[derive(Default)]
pub(super) struct Block {
    pub(super) numbers: Vec<i32>,
    /// The line of each.
    pub(super) lines: Vec<usize>,
    /// Whether a label says that they are an answer.
    pub(super) is_answer: bool,
    /// The line of text that ends it, and the word in that which is no number.
    pub(super) ended_by: Option<(usize, BadWord)>,
}

impl Block {
    fn add(&mut self, line: usize, numbers: impl Iterator<Item = i32>) {
        self.numbers.extend(numbers);
        self.lines.resize(self.numbers.len(), line);
    }

    pub(super) fn starts_line(&self, at: usize) -> bool {
        at == 0 || self.lines.get(at) != self.lines.get(at - 1)
    }
}

/// The blocks of `text`, and a note for each line of numbers that is commented out among them.
pub(super) fn blocks(text: &str) -> Result<(Vec<Block>, Vec<Note>), InputError> {
    let (mut blocks, mut notes) = (vec![Block::default()], Vec::new());
    let mut is_commented = None;
    for line in Lines::new(text) {
        let last = blocks.len() - 1;
        let Some(word) = line.bad_word() else {
            match *is_commented.get_or_insert(line.is_comment()) || !line.is_comment() {
                true => blocks[last].add(line.number, numbers(&line)),
                false => notes.push(Note::Skipped { line: line.number, others: 0 }),
            }
            continue;
        };
        let label = Label::of(&line);
        if label == Label::Damaged {
            return Err(Fault::NotANumber(word).at(line.number));
        }
        let is_still_answer =
            blocks[last].is_answer && blocks[last].numbers.is_empty() && label == Label::Filler;
        blocks[last].ended_by = Some((line.number, word));
        let mut next = Block {
            is_answer: matches!(label, Label::Answer(_)) || is_still_answer,
            ..Block::default()
        };
        if let Label::Answer(value) | Label::Count(value) = label {
            next.add(line.number, value.split_whitespace().map_while(|word| word.parse().ok()));
        }
        let is_whole = !next.numbers.is_empty();
        blocks.extend([next].into_iter().chain(is_whole.then(Block::default)));
    }
    blocks.retain(|block| !block.numbers.is_empty());
    Ok((blocks, notes))
}

fn numbers(line: &Line) -> impl Iterator<Item = i32> {
    line.words().filter_map(|word| line.value(word))
}

/// What a line of text is. A value is what follows its `:` or `=`.
#[derive(PartialEq, Eq)]
enum Label<'a> {
    /// `4 3 O`: mostly numbers.
    Damaged,
    /// `예제 출력 1`, `answer: 3`
    Answer(&'a str),
    /// `T = 3`
    Count(&'a str),
    /// `copy`, which a judge's page has under a title.
    Filler,
    Other,
}

impl<'a> Label<'a> {
    fn of(line: &'a Line) -> Self {
        let (name, value) = line.body().split_once([':', '=']).unwrap_or((line.body(), ""));
        let has = |wanted: &[Term]| terms(name).any(|term| wanted.contains(&term));
        if has(&[Term::Expected, Term::Output]) && !has(&[Term::Input]) {
            Self::Answer(value)
        } else if terms(name).eq([Term::T]) {
            Self::Count(value)
        } else if 2 * numbers(line).count() > line.words().count() {
            Self::Damaged
        } else if terms(name).next().is_none() {
            Self::Filler
        } else {
            Self::Other
        }
    }
}
