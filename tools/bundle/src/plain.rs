//! Makes a program of a plain puzzle, which is a library with a `solve` from text to text.

use syn::{File, Item, parse_quote};

use crate::imports;

/// Whether the top level of `file` defines `solve`, or may import it.
pub(crate) fn has_solve(file: &File) -> bool {
    file.items.iter().any(|item| match item {
        Item::Fn(function) => function.sig.ident == "solve",
        Item::Use(item) => {
            imports::list(item).iter().any(|import| ["solve", "*"].contains(&import.name()))
        }
        _ => false,
    })
}

/// The program's `main`. It names no type, since a puzzle may have a `Result` of its own.
///
/// `solve` gets what the puzzle's binary gives it: LF after each line, and room for deep recursion.
pub(crate) fn main() -> Item {
    parse_quote! {
        fn main() {
            let run = || {
                let input = std::io::read_to_string(std::io::stdin()).expect("the input is not text");
                let mut input = input.trim_start_matches('\u{feff}').replace("\r\n", "\n");
                if !input.is_empty() && !input.ends_with('\n') {
                    input.push('\n');
                }
                let answer = solve(&input).unwrap_or_else(|error| {
                    eprintln!("error: {error}");
                    std::process::exit(2)
                });
                println!("{}", answer.strip_suffix('\n').unwrap_or(&answer));
            };
            let thread = std::thread::Builder::new().stack_size(256 << 20).spawn(run);
            thread.expect("there is no room for the stack").join().expect("the solver panicked");
        }
    }
}
