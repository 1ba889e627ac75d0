//! Holding the messages of one language to what is asked of them.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// By id. A term's begins with a dash.
type Messages = BTreeMap<String, Uses>;

#[derive(Default)]
struct Uses {
    variables: BTreeSet<String>,
    /// The ids of other messages and terms.
    references: BTreeSet<String>,
    bad_functions: Vec<String>,
}

/// What is wrong with `files`, of which these ids are `needed`, each given some variables.
pub(super) fn faults(files: &[&str], needed: &[(String, BTreeSet<String>)]) -> Vec<String> {
    let (messages, mut faults) = parse(files);
    let mut used = BTreeSet::new();
    for (id, given) in needed {
        if !messages.contains_key(id) {
            faults.push(format!("{id} is missing"));
            continue;
        }
        let mut reached = BTreeSet::new();
        reach(&messages, id, &mut reached);
        // A term has variables of its own.
        let parts = reached.iter().filter(|id| !id.starts_with('-'));
        let taken: BTreeSet<_> = parts.flat_map(|&id| messages[id].variables.clone()).collect();
        faults.extend(taken.difference(given).map(|name| format!("{id} is not given ${name}")));
        faults.extend(given.difference(&taken).map(|name| format!("{id} leaves out ${name}")));
        used.extend(reached);
    }
    for (id, Uses { references, bad_functions, .. }) in &messages {
        let missing = references.iter().filter(|other| !messages.contains_key(*other));
        faults.extend(missing.map(|other| format!("{id} refers to {other}, which is missing")));
        faults.extend(bad_functions.iter().map(|name| format!("{id} has a bad call of {name}")));
        if !used.contains(id) {
            faults.push(format!("{id} is never used"));
        }
    }
    faults
}

/// The messages, and the faults that keep any from being one.
fn parse(files: &[&str]) -> (Messages, Vec<String>) {
    let mut messages = Messages::new();
    let mut faults = Vec::new();
    let files = files.iter().map(|&file| fluent_syntax::parser::parse(file));
    for entry in files.flat_map(|file| file.unwrap_or_else(|(with_junk, _)| with_junk).body) {
        let (id, pattern) = match entry {
            Entry::Message(message) => (message.id.name.to_owned(), message.value),
            Entry::Term(term) => (format!("-{}", term.id.name), Some(term.value)),
            Entry::Junk { content } => {
                faults.push(format!("cannot parse {:?}", content.trim()));
                continue;
            }
            _ => continue,
        };
        let mut uses = Uses::default();
        pattern.iter().for_each(|pattern| uses.pattern(pattern));
        if messages.insert(id.clone(), uses).is_some() {
            faults.push(format!("{id} is written twice"));
        }
    }
    (messages, faults)
}

/// Adds to `reached` the message with this `id`, and all that it refers to.
fn reach<'a>(messages: &'a Messages, id: &'a String, reached: &mut BTreeSet<&'a String>) {
    if messages.contains_key(id) && reached.insert(id) {
        messages[id].references.iter().for_each(|other| reach(messages, other, reached));
    }
}

impl Uses {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                variants.iter().for_each(|variant| self.pattern(&variant.value));
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        use InlineExpression::*;
        match inline {
            VariableReference { id } => _ = self.variables.insert(id.name.into()),
            MessageReference { id, .. } => _ = self.references.insert(id.name.into()),
            TermReference { id, .. } => _ = self.references.insert(format!("-{}", id.name)),
            FunctionReference { id, arguments } => {
                let values = &arguments.positional[..];
                values.iter().for_each(|value| self.inline(value));
                let is_sound = match (id.name, values) {
                    ("JOSA", [_, StringLiteral { value }]) => is_particle(value),
                    ("COUNTED", [_, StringLiteral { .. }]) => true,
                    _ => false,
                };
                if !is_sound {
                    self.bad_functions.push(id.name.into());
                }
            }
            Placeable { expression } => self.expression(expression),
            StringLiteral { .. } | NumberLiteral { .. } => {}
        }
    }
}

/// Whether `forms` is a particle's two, with the one for after a consonant first.
fn is_particle(forms: &str) -> bool {
    forms.starts_with(['이', '을', '은', '과', '으']) && forms.contains('/')
}
