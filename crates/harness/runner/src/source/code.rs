//! Source text as tokens, without comments, and edits of it that keep every line's number.
//!
//! One lexer serves all four languages. It never fails: what is wrong is the compiler's to say.

use std::ops::Range;

use crate::SourceLanguage;

/// The tokens of a source file. Methods take a token's index, and allow one that is out of range.
pub(super) struct Code<'a> {
    text: &'a str,
    pub(super) language: SourceLanguage,
    tokens: Vec<Token>,
}

#[derive(Clone)]
struct Token {
    span: Range<usize>,
    line: u32,
}

/// Bytes of the text to replace, and what with.
pub(super) struct Splice {
    span: Range<usize>,
    new: String,
    /// Whether it goes with the token before it. Of edits that meet, such a one is first.
    is_appended: bool,
}

impl<'a> Code<'a> {
    /// Splits `text` into words, strings and single marks.
    pub(super) fn new(text: &'a str, language: SourceLanguage) -> Self {
        let mut tokens = Vec::new();
        let mut start = 0;
        let mut line = 1;
        while start < text.len() {
            let rest = &text[start..];
            let blank = blank_length(rest, language);
            let end = start + blank.unwrap_or_else(|| token_length(rest, language));
            if blank.is_none() {
                tokens.push(Token { span: start..end, line });
            }
            line += text[start..end].matches('\n').count() as u32;
            start = end;
        }
        Self { text, language, tokens }
    }

    /// Drops the preprocessor's lines. Every branch of an `#if` stays, as it is not known which the
    /// judge takes; but of those whose braces do not balance, only an `#else` does.
    pub(super) fn without_directives(mut self) -> Self {
        let mut kept = Vec::new();
        // Each branch that has not ended: its directive, and its start in `kept`.
        let mut branches = Vec::new();
        let mut at = 0;
        while at < self.tokens.len() {
            if self.at(at) != "#" {
                kept.push(at);
                at += 1;
                continue;
            }
            let directive = self.at(at + 1);
            if matches!(directive, "elif" | "else" | "endif")
                && let Some((opening, start)) = branches.pop()
            {
                let count =
                    |brace| kept.iter().skip(start).filter(|&&at| self.at(at) == brace).count();
                if opening != "else" && count("{") != count("}") {
                    kept.truncate(start);
                }
            }
            if matches!(directive, "if" | "ifdef" | "ifndef" | "elif" | "else") {
                branches.push((directive, kept.len()));
            }
            at += 1;
            while self.line(at) == self.line(at - 1) + u32::from(self.at(at - 1) == "\\") {
                at += 1;
            }
        }
        self.tokens = kept.into_iter().map(|at| self.tokens[at].clone()).collect();
        self
    }

    /// The indices of all tokens.
    pub(super) fn all(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    /// A token's bytes. Past the last token, there are none, at the end of the text.
    fn span(&self, index: usize) -> Range<usize> {
        self.tokens.get(index).map_or(self.text.len()..self.text.len(), |token| token.span.clone())
    }

    /// A token's text, or nothing.
    pub(super) fn at(&self, index: usize) -> &'a str {
        &self.text[self.span(index)]
    }

    /// The text of the token `steps` before this one, or nothing.
    pub(super) fn before(&self, index: usize, steps: usize) -> &'a str {
        index.checked_sub(steps).map_or("", |index| self.at(index))
    }

    /// A token's line, from 1.
    pub(super) fn line(&self, index: usize) -> u32 {
        self.tokens.get(index).map_or(0, |token| token.line)
    }

    pub(super) fn is_name(&self, index: usize) -> bool {
        self.at(index).starts_with(|first: char| is_word_part(first) && !first.is_ascii_digit())
    }

    /// Whether the tokens from `index` on are the space-separated `pattern`.
    pub(super) fn reads(&self, index: usize, pattern: &str) -> bool {
        pattern.split(' ').zip(index..).all(|(token, index)| self.at(index) == token)
    }

    /// Whether any of `tokens` is one of `words`.
    pub(super) fn has(&self, mut tokens: Range<usize>, words: &[&str]) -> bool {
        tokens.any(|index| words.contains(&self.at(index)))
    }

    /// Each letter outside strings and comments that looks like a space or like nothing, by line.
    pub(super) fn invisible_letters(&self) -> Vec<(u32, char)> {
        let is_invisible = |letter: &char| {
            letter.is_whitespace()
                || matches!(letter, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}')
                || matches!(letter, '\u{2060}'..='\u{2069}' | '\u{FEFF}')
        };
        let found = |at| Some((self.line(at), self.at(at).chars().next().filter(is_invisible)?));
        let mut letters: Vec<_> = self.all().filter_map(found).collect();
        letters.dedup();
        letters
    }

    /// Some tokens' text, without the space between them.
    pub(super) fn joined(&self, tokens: Range<usize>) -> String {
        tokens.map(|index| self.at(index)).collect()
    }

    /// The index after a token, or after its partner if it is an opening bracket.
    pub(super) fn skip(&self, start: usize) -> usize {
        let mut depth = 0;
        for index in start..self.tokens.len() {
            match self.at(index) {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth -= 1,
                _ => {}
            }
            if depth <= 0 {
                return index + 1;
            }
        }
        self.tokens.len().max(start + 1)
    }

    /// Those of `tokens` that are in no brackets, and each bracket that opens among them.
    pub(super) fn outside_brackets(&self, tokens: Range<usize>) -> impl Iterator<Item = usize> {
        let all = std::iter::successors(Some(tokens.start), |&at| Some(self.skip(at)));
        all.take_while(move |&at| at < tokens.end)
    }

    /// What the commas separate in the brackets after the token `call`, if it has any.
    pub(super) fn arguments(&self, call: usize) -> Vec<Range<usize>> {
        let open = call + 1;
        let close = self.skip(open) - 1;
        let commas = self.outside_brackets(open + 1..close).filter(|&at| self.at(at) == ",");
        let bounds: Vec<_> = [open].into_iter().chain(commas).chain([close]).collect();
        bounds.windows(2).map(|pair| pair[0] + 1..pair[1]).filter(|part| !part.is_empty()).collect()
    }

    /// Replaces one or more tokens.
    pub(super) fn replace(&self, tokens: Range<usize>, new: impl Into<String>) -> Splice {
        let (start, end) = (self.span(tokens.start).start, self.span(tokens.end - 1).end);
        Splice { span: start..end, new: new.into(), is_appended: false }
    }

    /// Adds text just before a token.
    pub(super) fn prepend(&self, index: usize, new: impl Into<String>) -> Splice {
        let start = self.span(index).start;
        Splice { span: start..start, new: new.into(), is_appended: false }
    }

    /// Adds text just after a token.
    pub(super) fn append(&self, index: usize, new: impl Into<String>) -> Splice {
        let end = self.span(index).end;
        Splice { span: end..end, new: new.into(), is_appended: true }
    }

    /// The text with `edits` made. One that overlaps an earlier one is left out.
    pub(super) fn edited(&self, mut edits: Vec<Splice>) -> String {
        edits.sort_by_key(|edit| (edit.span.start, edit.span.end, !edit.is_appended));
        let mut text = String::new();
        let mut done = 0;
        for Splice { span, new, .. } in edits {
            if let Some(kept) = self.text.get(done..span.start) {
                done = span.end;
                text.extend([kept, &new]);
                text.extend(self.text[span].matches('\n'));
            }
        }
        text + &self.text[done..]
    }
}

fn is_word_part(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '$')
}

/// The length of the space or comment that `text` starts with.
fn blank_length(text: &str, language: SourceLanguage) -> Option<usize> {
    let is_python = language == SourceLanguage::Python;
    if text.starts_with(if is_python { "#" } else { "//" }) {
        Some(text.find('\n').unwrap_or(text.len()))
    } else if !is_python && text.starts_with("/*") {
        Some(text[2..].find("*/").map_or(text.len(), |inside| inside + "/**/".len()))
    } else {
        text.chars()
            .next()
            .filter(|first| first.is_ascii() && first.is_whitespace())
            .map(char::len_utf8)
    }
}

/// The length of the token that `text` starts with.
fn token_length(text: &str, language: SourceLanguage) -> usize {
    if let Some(length) = raw_string_length(text).filter(|_| language == SourceLanguage::Cpp) {
        return length;
    }
    if let Some(quote) = ["\"\"\"", "'''", "\"", "'"].iter().find(|quote| text.starts_with(**quote))
    {
        return string_length(text, quote);
    }
    // C++ may write a number as 1'000.
    let is_number = text.starts_with(|first: char| first.is_ascii_digit());
    let goes_on = |letter| is_word_part(letter) || (is_number && letter == '\'');
    match text.find(|letter| !goes_on(letter)) {
        Some(0) => text.chars().next().map_or(1, char::len_utf8),
        length => length.unwrap_or(text.len()),
    }
}

/// The length of the `R"mark(..)mark"` that `text` starts with.
fn raw_string_length(text: &str) -> Option<usize> {
    let mut prefixes = ["R\"", "LR\"", "uR\"", "UR\"", "u8R\""].into_iter();
    let (mark, inside) = prefixes.find_map(|prefix| text.strip_prefix(prefix))?.split_once('(')?;
    let (_, rest) = inside.split_once(&format!("){mark}\""))?;
    Some(text.len() - rest.len())
}

/// The length of the string that `text` starts with. Only triple quotes reach past a line's end.
fn string_length(text: &str, quote: &str) -> usize {
    let mut letters = text.char_indices().skip(quote.len());
    while let Some((offset, letter)) = letters.next() {
        match letter {
            '\\' => drop(letters.next()),
            '\n' if quote.len() == 1 => return offset,
            _ if text[offset..].starts_with(quote) => return offset + quote.len(),
            _ => {}
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::{Code, SourceLanguage};

    fn tokens(text: &str, language: SourceLanguage) -> Vec<&str> {
        let code = Code::new(text, language);
        code.all().map(|index| code.at(index)).collect()
    }

    #[test]
    fn comments_go_and_strings_stay_whole() {
        let cpp = "a/*/ b */=1'000 // c\n\"//\\\"\"'\"'";
        assert_eq!(tokens(cpp, SourceLanguage::Cpp), ["a", "=", "1'000", "\"//\\\"\"", "'\"'"]);
        let python = "칸//2 # it's\n'''a\n#'''";
        assert_eq!(tokens(python, SourceLanguage::Python), ["칸", "/", "/", "2", "'''a\n#'''"]);
    }

    #[test]
    fn an_edit_past_the_last_token_goes_at_the_end() {
        let code = Code::new("for(; ", SourceLanguage::C);
        let edits = vec![code.append(3, "a"), code.prepend(4, "b"), code.replace(5..6, "c")];
        assert_eq!(code.edited(edits), "for(; abc");
    }

    #[test]
    fn an_edit_keeps_the_lines() {
        let code = Code::new("f(g(1,\n2), 3);\nend", SourceLanguage::C);
        let first = code.arguments(0).remove(0);
        assert_eq!(code.edited(vec![code.replace(first, "x")]), "f(x\n, 3);\nend");
    }
}
