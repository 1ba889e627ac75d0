//! Makes a program of a plain puzzle, which is a library with a `solve` from text to text.

use syn::visit::Visit;
use syn::{File, ImplItem, Item, Signature, parse_quote};

use crate::imports;
use crate::prune::Mentions;

/// The crate of a generator's random numbers, which judges lack.
const RANDOM: &str = "fastrand";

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
/// Where a judge will not give a stack of 256 MiB, it runs on the usual one.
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
    let names = RandomNames::of(puzzle);
    edit_modules(&mut puzzle.items, &mut |items| {
        items.retain_mut(|item| match item {
            Item::Fn(function) => !names.are_in(&function.sig),
            Item::Impl(block) if block.trait_.is_none() => {
                block.items.retain(
                    |member| !matches!(member, ImplItem::Fn(method) if names.are_in(&method.sig)),
                );
                true
            }
            _ => true,
        });
    });
}

/// Removes the imports of random numbers from a pruned puzzle, unless the solver itself uses them.
pub(crate) fn remove_generator_imports(puzzle: &mut File) {
    let mut used = Mentions::default();
    edit_modules(&mut puzzle.items, &mut |items| {
        let code = items.iter().filter(|item| !matches!(item, Item::Use(_) | Item::Mod(_)));
        code.for_each(|item| used.visit_item(item));
    });
    let names = RandomNames::of(puzzle);
    let is_idle = |name: &str| names.0.iter().any(|random| random == name) && !used.has(name);
    edit_modules(&mut puzzle.items, &mut |items| {
        items.retain_mut(|item| match item {
            Item::Use(item) => imports::retain(item, |import, _| match import.root() {
                RANDOM => used.has(import.name()),
                _ => !is_idle(import.name()),
            }),
            Item::ExternCrate(library) => !is_idle(&library.ident.to_string()),
            _ => true,
        });
    });
}

fn edit_modules(items: &mut Vec<Item>, edit: &mut impl FnMut(&mut Vec<Item>)) {
    edit(items);
    for item in items {
        if let Item::Mod(syn::ItemMod { content: Some((_, items)), .. }) = item {
            edit_modules(items, edit);
        }
    }
}

/// [`RANDOM`], and the names imported from it.
struct RandomNames(Vec<String>);

impl RandomNames {
    fn of(puzzle: &File) -> Self {
        let mut names = Self(vec![RANDOM.to_owned()]);
        names.visit_file(puzzle);
        names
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
