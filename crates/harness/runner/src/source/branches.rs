//! Which branch of each `#if` the judge takes, as far as a glance can tell.
//!
//! Braces may balance only within one choice of branches. A wrong guess is still one such choice.

use std::collections::HashMap;

/// What the preprocessor's lines have said so far.
#[derive(Default)]
pub(super) struct Branches<'a> {
    /// The file's own macros, each with the first word of its value.
    macros: HashMap<&'a str, &'a str>,
    /// Each `#if` that has not ended, the outermost first.
    open: Vec<Branch>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Branch {
    NoneTakenYet,
    Taken,
    OneWasTaken,
}

impl<'a> Branches<'a> {
    /// Whether the code at this point is compiled.
    pub(super) fn is_live(&self) -> bool {
        self.open.iter().all(|&branch| branch == Branch::Taken)
    }

    /// Takes in the words after a `#`.
    pub(super) fn follow(&mut self, words: &[&'a str]) {
        let is_live = self.is_live();
        let next = if self.holds(words) { Branch::Taken } else { Branch::NoneTakenYet };
        match (words, self.open.last_mut()) {
            (["if" | "ifdef" | "ifndef", ..], _) => self.open.push(next),
            (["elif" | "else", ..], Some(last @ Branch::NoneTakenYet)) => *last = next,
            (["elif" | "else", ..], Some(last)) => *last = Branch::OneWasTaken,
            (["endif", ..], _) => drop(self.open.pop()),
            (["define", name, value @ ..], _) if is_live => {
                self.macros.insert(name, value.first().unwrap_or(&""));
            }
            _ => {}
        }
    }

    /// Whether the first term of a condition holds.
    fn holds(&self, words: &[&str]) -> bool {
        let is_defined = |name: &str| name == "ONLINE_JUDGE" || self.macros.contains_key(name);
        let start = words.iter().take_while(|word| matches!(**word, "if" | "elif" | "(" | "!"));
        let is_negated = start.clone().filter(|word| **word == "!").count() % 2 == 1;
        let term = match words[start.count()..] {
            ["ifdef", name, ..] | ["defined", "(", name, ..] | ["defined", name, ..] => {
                is_defined(name)
            }
            ["ifndef", name, ..] => !is_defined(name),
            ["else" | "true" | "ONLINE_JUDGE" | "__cplusplus" | "__GNUC__", ..] => true,
            [term, ..] => {
                !matches!(self.macros.get(term).unwrap_or(&term).parse(), Ok(0_u64) | Err(_))
            }
            [] => false,
        };
        term != is_negated
    }
}
