//! What the messages of one language use.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// By id. A term's begins with a dash.
pub(super) struct Messages(BTreeMap<String, Uses>);

#[derive(Default)]
struct Uses {
    variables: BTreeSet<String>,
    /// The ids of other messages and terms.
    references: BTreeSet<String>,
    bad_functions: Vec<String>,
}

impl Messages {
    /// The messages, and the faults that show without looking at anything else.
    pub(super) fn parse(files: &[&str]) -> (Self, Vec<String>) {
        let mut messages = BTreeMap::new();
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
            faults.extend(uses.bad_functions.iter().map(|f| format!("{id} has a bad call of {f}")));
            if messages.insert(id.clone(), uses).is_some() {
                faults.push(format!("{id} is written twice"));
            }
        }
        for (id, uses) in &messages {
            let missing = uses.references.iter().filter(|other| !messages.contains_key(*other));
            faults.extend(missing.map(|other| format!("{id} refers to {other}, which is missing")));
        }
        (Self(messages), faults)
    }

    /// The variables of a message and of the messages that it refers to. A term has its own.
    pub(super) fn variables(&self, id: &str) -> Option<BTreeSet<String>> {
        self.0.get(id)?;
        let messages = self.reached_from([id]).into_iter().filter(|id| !id.starts_with('-'));
        Some(messages.flat_map(|id| self.0[id].variables.clone()).collect())
    }

    pub(super) fn unreached_from<'a>(&self, ids: impl IntoIterator<Item = &'a str>) -> Vec<&str> {
        let reached = self.reached_from(ids);
        self.0.keys().map(String::as_str).filter(|id| !reached.contains(id)).collect()
    }

    fn reached_from<'a>(&self, ids: impl IntoIterator<Item = &'a str>) -> BTreeSet<&str> {
        let mut reached = BTreeSet::new();
        let mut pending: Vec<_> =
            ids.into_iter().filter_map(|id| self.0.get_key_value(id)).collect();
        while let Some((id, uses)) = pending.pop() {
            if reached.insert(id.as_str()) {
                pending.extend(uses.references.iter().filter_map(|id| self.0.get_key_value(id)));
            }
        }
        reached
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
