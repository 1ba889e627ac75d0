//! The way in for the fuzzer, and for a quick test of the same.

use super::code::Code;
use super::job::{Purpose, edited};
use super::{java, names};
use crate::SourceLanguage::{Cpp, Java, Python};

/// Reads and edits `bytes` in every way that a source file is, in each language.
///
/// # Panics
///
/// If an edit changes the number of lines.
pub fn edit_every_way(bytes: &[u8]) {
    let Ok(text) = &puzzle_text::as_judge_sends(bytes) else { return };
    java::main_class(&Code::new(text, Java));
    for language in [Cpp, Java, Python] {
        let edited = edited(text, language, Purpose::Variables);
        assert_eq!(edited.matches('\n').count(), text.matches('\n').count(), "{text:?}");
    }
    // A compiler quotes the source in its complaint.
    names::restored(text, "a.py".as_ref());
}

#[cfg(test)]
mod tests {
    /// Pieces that the lexer, the statement reader and the searches act on.
    const PIECES: &str = "f(){ f(){ } } { ( ) [ ] ; ; ; , . -> = ++ >> & < : # \\ \n \n \" ' /* a a 칸 1 \
        a[ a[r][c] .push_back( .add( if( for( else case int cout scanf fopen( \"../칸.c\" \"r\" + \
        std ifstream FileReader( exit( Runtime make_pair( scanf_s( \"%s\" new public class #if #else #endif ! R\"( )\"";

    #[test]
    fn any_text_can_be_edited_and_keeps_its_lines() {
        let pieces: Vec<&str> = PIECES.split(' ').collect();
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..3000 {
            let body = (0..random.usize(..25)).map(|_| pieces[random.usize(..pieces.len())]);
            let body = body.collect::<Vec<_>>().join(" ");
            let end = ["", ";}"][random.usize(..2)];
            super::edit_every_way(format!("f(){{ {body} {end}").as_bytes());
        }
    }
}
