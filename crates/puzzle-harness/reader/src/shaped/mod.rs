//! Cases of any shape, as a puzzle's own `read` takes them from the numbers of an input.
//!
//! Titles and prose around the cases are skipped. Every line of numbers is a part of a case, the
//! count of cases or an answer; or else it is refused, or named in a note.

mod blocks;

use puzzle_rules::{Field, Input, Layout, Reason, Refusal};
use puzzle_words::{Catalogue, Constant, say};

use self::blocks::{Block, blocks};
use crate::error::{Departure, Doubt, Fault, Flaw, InputError, LineLength, Quote, text};

/// How to read one puzzle's cases.
#[derive(Clone, Copy)]
pub struct Reader {
    /// The puzzle's own `read`, without its result.
    pub read: fn(&mut Input) -> Result<(), Refusal>,
    /// The words for its fields and objections.
    pub catalogue: &'static Catalogue,
    /// Whether to take only the judge's limits and plain format.
    pub is_strict: bool,
}

/// Everything in one input.
#[derive(Default)]
pub struct Pasted {
    /// At least one case.
    pub cases: Vec<Layout>,
    /// Whether a count came first, so that answers are expected as `#1 9`.
    pub numbered: bool,
    /// What the user should hear of, whatever the answers are.
    pub notes: Vec<String>,
    answers: Vec<PastedAnswer>,
}

/// Numbers after a case that may be its answer.
struct PastedAnswer {
    case: usize,
    line: usize,
    numbers: Vec<i32>,
    /// What is wrong with them if they are not. No label has said that they are.
    otherwise: Option<InputError>,
}

impl Pasted {
    /// Notes on the answers in the input that differ from ours, which `answer` gives for each case.
    ///
    /// # Errors
    ///
    /// If numbers that have no label are too many or too few for an answer.
    pub fn compare(&self, answer: impl Fn(usize) -> String) -> Result<Vec<String>, InputError> {
        let mut notes = Vec::new();
        for PastedAnswer { case, line, numbers, otherwise } in &self.answers {
            let ours = answer(*case);
            let ours: Vec<_> = ours.split_whitespace().collect();
            if let Some(error) = otherwise.clone().filter(|_| ours.len() != numbers.len()) {
                return Err(error);
            }
            let expected = numbers.iter().map(i32::to_string).collect::<Vec<_>>().join(" ");
            let ours = ours.join(" ");
            notes.extend((expected != ours).then(|| say!("note-miscopied", line, expected, ours)));
        }
        Ok(notes)
    }

    fn is_in_doubt(&self) -> bool {
        self.answers.iter().any(|answer| answer.otherwise.is_some())
    }
}

impl Reader {
    /// Reads the cases in `bytes`.
    ///
    /// # Errors
    ///
    /// If the input is damaged, ambiguous or past a limit.
    pub fn read(self, bytes: &[u8]) -> Result<Pasted, InputError> {
        let text = text(bytes)?;
        let (mut blocks, skipped) = blocks(&text)?;
        blocks.drain(..blocks.iter().take_while(|block| block.is_answer).count());
        let mut pasted = self.with_or_without_count(&blocks)?;
        pasted.notes.extend(skipped.iter().map(ToString::to_string));
        if self.is_strict {
            check_plain(bytes, &pasted)?;
        }
        Ok(pasted)
    }

    fn with_or_without_count(self, blocks: &[Block]) -> Result<Pasted, InputError> {
        let Some(first) = blocks.first() else { return Err(self.nothing()) };
        let (count, line) = (first.numbers[0], first.lines[0]);
        let counted = self.cases(blocks, 1).and_then(|pasted| match pasted.cases.len() {
            found if found as i32 == count => Ok(Pasted { numbered: true, ..pasted }),
            found => Err(Fault::WrongCount { promised: count, found }.at(line)),
        });
        match (self.cases(blocks, 0), counted) {
            (Ok(bare), Ok(counted)) if bare.is_in_doubt() && !counted.is_in_doubt() => Ok(counted),
            (Ok(bare), Ok(counted)) if counted.is_in_doubt() => Ok(bare),
            (Ok(_), Ok(_)) => Err(Fault::CountOrHeader(count).at(line)),
            (Ok(pasted), Err(_)) | (Err(_), Ok(pasted)) => Ok(pasted),
            (Err(bare), Err(counted)) => {
                let is_count =
                    first.starts_line(1) && !first.starts_line(2) || first.numbers.len() == 1;
                Err(if is_count { counted } else { bare })
            }
        }
    }

    /// The cases of `blocks`, without their first `skipped` numbers.
    fn cases(self, blocks: &[Block], mut skipped: usize) -> Result<Pasted, InputError> {
        let mut pasted = Pasted::default();
        for block in blocks {
            let (mut at, mut otherwise) = (std::mem::take(&mut skipped), None);
            while at < block.numbers.len() && !block.is_answer {
                match self.case(block, at, &mut pasted.notes) {
                    Ok(case) => {
                        at += case.slots.len().max(1);
                        pasted.cases.push(case);
                    }
                    Err(error) if pasted.cases.is_empty() => return Err(error),
                    Err(error) => {
                        otherwise = Some(error.unless(Some(Doubt::Surplus(block.lines[at]))));
                        break;
                    }
                }
            }
            if let (Some(&line), Some(case)) =
                (block.lines.get(at), pasted.cases.len().checked_sub(1))
            {
                pasted.answers.push(PastedAnswer {
                    case,
                    line,
                    numbers: block.numbers[at..].into(),
                    otherwise,
                });
            }
        }
        if pasted.cases.is_empty() { Err(self.nothing()) } else { Ok(pasted) }
    }

    /// The case that begins at number `start` of `block`.
    fn case(
        self,
        block: &Block,
        start: usize,
        notes: &mut Vec<String>,
    ) -> Result<Layout, InputError> {
        let mut input = Input::new(&block.numbers[start..], self.is_strict);
        let read = (self.read)(&mut input).map_err(|refusal| self.refused(block, start, refusal));
        let layout = input.into_layout();
        let Some((line, length)) = odd_line(block, start, &layout, read.is_ok()) else {
            return read.map(|()| layout);
        };
        // With as many lines as the judge has, one is short and another long. That is no way to wrap.
        let lines = (start..start + layout.slots.len()).filter(|&at| block.starts_line(at)).count();
        if read.is_err() || lines == layout.slots.iter().filter(|slot| slot.starts_line).count() {
            return Err(Fault::LineLength(length)
                .at(line)
                .unless(read.err().map(Box::new).map(Doubt::AsStream)));
        }
        notes.push(say!(
            "note-line-breaks",
            line,
            found = length.found,
            expected = length.expected
        ));
        Ok(layout)
    }

    fn refused(self, block: &Block, start: usize, Refusal { at, reason }: Refusal) -> InputError {
        let at = (start + at).min(block.numbers.len() - 1);
        let fault = match (reason, &block.ended_by) {
            (Reason::Missing(_), Some((line, word))) => {
                return Fault::NotANumber(word.clone()).at(*line);
            }
            (Reason::Missing(field), None) => Fault::Missing(self.name(field)),
            (Reason::OutOfRange(field, range), _) => {
                let value = block.numbers[at];
                let is_past_judge =
                    self.is_strict && field.limit.contains(&value) && !field.judge.contains(&value);
                let flaw = if is_past_judge { Flaw::PastTheJudge } else { Flaw::OutOfRange };
                Fault::Value {
                    word: Quote::of(&value.to_string()),
                    cell: None,
                    flaw,
                    name: self.name(field),
                    range,
                }
            }
            (Reason::Objection(words), _) => {
                Fault::Objection(Constant::phrase(words).said(Some(self.catalogue)))
            }
        };
        fault.at(block.lines[at])
    }

    /// The error of an input that has no numbers: the first is missing.
    fn nothing(self) -> InputError {
        let first = match (self.read)(&mut Input::new(&[], false)) {
            Err(Refusal { reason: Reason::Missing(field), .. }) => self.name(field),
            _ => String::new(),
        };
        Fault::Missing(first).anywhere()
    }

    fn name(self, field: &Field) -> String {
        let meaning = Constant::phrase(field.meaning).said(Some(self.catalogue));
        say!("input-field", name = field.name, meaning)
    }
}

/// The first line that has not as many numbers as in the judge's format, though the header has. Such
/// an input was meant to be in lines. Unless `layout` is whole, the length of its last line is unknown.
fn odd_line(
    block: &Block,
    start: usize,
    layout: &Layout,
    is_whole: bool,
) -> Option<(usize, LineLength)> {
    let mut expected: Vec<_> =
        layout.slots.chunk_by(|_, next| !next.starts_line).map(<[_]>::len).collect();
    expected.truncate(expected.len().saturating_sub(usize::from(!is_whole)));
    let lines = block.lines[start..].chunk_by(|a, b| a == b).zip(expected);
    let (index, (line, expected)) =
        lines.enumerate().find(|(_, (line, expected))| line.len() != *expected)?;
    (index > 0 && block.starts_line(start))
        .then_some((line[0], LineLength { found: line.len(), expected }))
}

/// Names the first line of `bytes` that is not as the judge would write `pasted`.
fn check_plain(bytes: &[u8], pasted: &Pasted) -> Result<(), InputError> {
    let plain: String = pasted.cases.iter().map(Layout::to_string).collect();
    let mut plain = plain.lines();
    for (line, number) in String::from_utf8_lossy(bytes).trim_ascii_end().lines().zip(1..) {
        let expected = plain.next().unwrap_or_default();
        if line.trim_end_matches(' ') != expected || expected.is_empty() {
            let numbers = expected.split_whitespace().count();
            return Err(
                Fault::NotPlain { found: Departure::Other(Quote::of(line)), numbers }.at(number)
            );
        }
    }
    Ok(())
}
