//! Prints code with only the spaces that the compiler needs. A library is there for the judge alone.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

/// A line ends at the first `;` or `}` past this many bytes.
const LINE: usize = 80;

/// The marks that stand side by side in an operator, a comment's opening or a reserved token.
const GLUED: &str = "&& || << >> == != <= >= += -= *= /= %= ^= &= |= -> => <- :: .. .= // /* ##";

pub(crate) fn print(tokens: TokenStream) -> String {
    let mut printer = Printer::default();
    printer.stream(tokens);
    printer.text.trim_end().to_owned() + "\n"
}

#[derive(Default)]
struct Printer {
    text: String,
    line_start: usize,
}

impl Printer {
    fn stream(&mut self, tokens: TokenStream) {
        let mut before = None;
        for token in tokens {
            if before.is_some_and(|before| would_merge(&before, &token)) {
                self.text.push(' ');
            }
            match &token {
                TokenTree::Group(group) => {
                    let (open, close) = match group.delimiter() {
                        Delimiter::Parenthesis | Delimiter::None => ("(", ")"),
                        Delimiter::Bracket => ("[", "]"),
                        Delimiter::Brace => ("{", "}"),
                    };
                    self.text += open;
                    self.stream(group.stream());
                    self.text += close;
                }
                _ => self.text += &token.to_string(),
            }
            if self.text.ends_with([';', '}']) && self.text.len() > self.line_start + LINE {
                self.text.push('\n');
                self.line_start = self.text.len();
            }
            before = Some(token);
        }
    }
}

/// Whether two tokens could be read as something else without a space between them.
fn would_merge(first: &TokenTree, second: &TokenTree) -> bool {
    use TokenTree::{Group, Ident, Literal, Punct};
    match (first, second) {
        (Group(_), _) | (_, Group(_)) => false,
        (Punct(first), Punct(second)) => {
            let pair = format!("{first}{second}");
            first.spacing() == Spacing::Alone && GLUED.split(' ').any(|glued| glued == pair)
        }
        // `#"`, `word#` and `word'` are reserved, and `1.` is a float.
        (Punct(mark), Literal(_)) => mark.as_char() == '#',
        (Ident(_), Punct(mark)) => matches!(mark.as_char(), '#' | '\''),
        (Literal(_), Punct(mark)) => matches!(mark.as_char(), '#' | '\'' | '.'),
        (Punct(_), Ident(_)) => false,
        (Ident(_) | Literal(_), Ident(_) | Literal(_)) => true,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn marks_that_make_no_operator_close_up() {
        let code = "let a: & 'a u8 = & * b;";
        assert_eq!(super::print(code.parse().unwrap()), "let a:&'a u8=&*b;\n");
    }

    #[test]
    fn tokens_that_would_merge_stay_apart() {
        let code = "'a: loop { break 'a x / *p & &q < -1 .max(2) + t.0 .1, r \"s\", 1. ..= 2. ; }";
        let compact = "'a:loop{break 'a x/ *p& &q< -1 .max(2)+t.0 .1,r \"s\",1. ..=2.;}\n";
        assert_eq!(super::print(code.parse().unwrap()), compact);
    }
}
