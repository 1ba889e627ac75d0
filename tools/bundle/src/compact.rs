//! Prints code with only the spaces that the compiler needs. A library is there for the judge alone.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use syn::visit_mut::VisitMut;
use syn::{Item, ItemUse, Visibility, parse_quote};

/// A line ends at the first `;` or `}` past this many bytes.
const LINE: usize = 80;

/// The marks that stand side by side in an operator, a comment's opening or a reserved token.
const GLUED: &str = "&& || << >> == != <= >= += -= *= /= %= ^= &= |= -> => <- :: .. .= // /* ##";

/// Writes `pub` for `pub(crate)`. A bundle is one program, in which they mean the same.
pub(crate) fn shorten_visibilities(library: &mut Item) {
    struct Shorten;
    impl VisitMut for Shorten {
        fn visit_visibility_mut(&mut self, visibility: &mut Visibility) {
            if matches!(visibility, Visibility::Restricted(to) if to.path.is_ident("crate")) {
                *visibility = parse_quote!(pub);
            }
        }

        /// An import stays as it is, since that of a macro may not be `pub`.
        fn visit_item_use_mut(&mut self, _: &mut ItemUse) {}
    }
    Shorten.visit_item_mut(library);
}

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
    use quote::ToTokens;

    #[test]
    fn what_the_whole_crate_sees_is_pub() {
        let mut library = syn::parse_quote!(
            mod a {
                pub(crate) struct B(pub(crate) u8, pub(super) u8);
                pub(crate) use c;
            }
        );
        super::shorten_visibilities(&mut library);
        let compact = "mod a{pub struct B(pub u8,pub(super)u8);pub(crate)use c;}\n";
        assert_eq!(super::print(library.to_token_stream()), compact);
    }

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
