//! Which parts of a fault are on the page's first screen, with the board.

use puzzle_words::say;

use crate::account::Part;
use crate::findings::Fault;
use crate::verdict::Verdict;

/// The paragraphs of a fault, in two groups. The game comes between them.
pub(super) struct Order<'a> {
    /// What the program did, and where.
    pub(super) summary: Vec<&'a [Part]>,
    /// The rule, the input and the evidence.
    pub(super) details: Vec<&'a [Part]>,
}

/// Sorts the `paragraphs` of `fault`, which a terminal is given with the rule first and the answers
/// late. `message` is its [`crash_message`].
pub(super) fn order<'a>(
    paragraphs: &'a [Vec<Part>],
    fault: &Fault,
    message: &'a [Part],
) -> Order<'a> {
    let paragraphs: Vec<_> = paragraphs.iter().map(Vec::as_slice).collect();
    let before_run = paragraphs.iter().take_while(|parts| !parts.iter().any(is_answers)).count();
    let ([opening, wrong_board @ ..], [run, evidence @ ..]) = paragraphs.split_at(before_run)
    else {
        return Order { summary: paragraphs, details: Vec::new() };
    };

    let introduces_code = |pair: &[Part]| matches!(pair, [_, Part::Code { .. }]);
    let before_line = opening.windows(2).position(introduces_code).unwrap_or(opening.len());
    let (rule, line) = opening.split_at(before_line);

    let (input, outcome) = run.split_at(run.iter().take_while(|part| !is_answers(part)).count());
    // The reason why a puzzle's own judge refuses an answer stays with it.
    let (answers, outputs) = outcome.split_at(1 + usize::from(fault.outcome.refusal.is_some()));
    let outputs_tell = matches!(fault.outcome.verdict, Verdict::Crash | Verdict::BadOutput);
    let (message, outputs) =
        if outputs_tell && message.is_empty() { (outputs, message) } else { (message, outputs) };

    Order {
        summary: [&[answers, message, line], wrong_board].concat(),
        details: [&[rule, input, outputs], evidence].concat(),
    }
}

/// What a crash said, without its stack. Nothing unless its line is known, as only then is the
/// language. Python, Java and C++ each indent all that follows the start of the message.
pub(super) fn crash_message(fault: &Fault) -> Vec<Part> {
    /// C++ gives the exception's name, and then its words.
    const MOST_LINES: usize = 2;
    let stderr = &fault.outcome.stderr;
    let start = stderr.iter().rposition(|line| line.starts_with(|c: char| !c.is_whitespace()));
    match (fault.outcome.verdict, fault.line, start) {
        (Verdict::Crash, Some(_), Some(start)) if stderr.len() > MOST_LINES => {
            let lines = stderr[start..].iter().take(MOST_LINES).cloned().collect();
            vec![Part::Sentence(say!("page-from-stderr")), Part::Output(lines)]
        }
        _ => Vec::new(),
    }
}

fn is_answers(part: &Part) -> bool {
    matches!(part, Part::Answers(_))
}
