//! Makes a program of a plain puzzle, which is a library with a `solve` from text to text.

use syn::visit::Visit;
use syn::{File, ImplItem, Item, ItemMod, Signature, parse_quote};

use crate::imports::{self, RANDOM};
use crate::prune::Mentions;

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

/// Removes every function that takes a random number generator, so that one which shares its name
/// with a part of the solver is not kept by mistake. Pruning then removes what only they used.
pub(crate) fn remove_generator(puzzle: &mut File) {
    let mut names = RandomNames(vec![RANDOM.to_owned()]);
    names.visit_file(puzzle);
    names.remove_takers(&mut puzzle.items);
}

/// [`RANDOM`], and the names imported from it.
struct RandomNames(Vec<String>);

impl RandomNames {
    fn remove_takers(&self, items: &mut Vec<Item>) {
        items.retain(|item| match item {
            Item::Fn(function) => !self.are_in(&function.sig),
            Item::ExternCrate(library) => library.ident != RANDOM,
            _ => true,
        });
        for item in items {
            match item {
                Item::Mod(ItemMod { content: Some((_, items)), .. }) => self.remove_takers(items),
                Item::Impl(block) if block.trait_.is_none() => block.items.retain(
                    |member| !matches!(member, ImplItem::Fn(method) if self.are_in(&method.sig)),
                ),
                _ => {}
            }
        }
    }

    fn are_in(&self, signature: &Signature) -> bool {
        let mut mentions = Mentions::default();
        mentions.visit_signature(signature);
        self.0.iter().any(|name| mentions.has(name))
    }
}

impl Visit<'_> for RandomNames {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let random = imports::list(item).into_iter().filter(|import| import.root() == RANDOM);
        self.0.extend(random.map(|import| import.name().replace('*', "Rng")));
    }
}
