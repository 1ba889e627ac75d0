//! The ways in which a program is spread over files, and names its libraries.

use crate::support::{Program, Scratch, assert_lacks};

const GRIDWALK: &str = "
    pub struct Pos { pub col: i32 }
    impl Pos { pub fn new(_: i32, col: i32) -> Self { Self { col } } }
    pub struct Dir { pub row: i32 }
    impl Dir { pub const UP: Self = Self { row: -1 }; }
    pub struct Grid<T>(usize, T);
    impl<T> Grid<T> {
        pub fn new(_: usize, cols: usize, cell: T) -> Self { Self(cols, cell) }
        pub fn cols(&self) -> usize { self.0 }
    }
";

#[test]
fn a_program_with_modules_macros_and_tests() {
    let scratch = Scratch::with_gridwalk(GRIDWALK);
    let source = r#"
        //! Mine.
        #![allow(unused_imports)]
        extern crate gridwalk;
        use gridwalk as gw;
        use gridwalk;
        use gridwalk::{self, Grid};
        use {gridwalk, std::fmt};
        mod grouped { use super::{gridwalk::Dir, Pos}; }
        mod maps;
        struct Pos(#[doc = "A name that gridwalk has too."] i32);
        fn main() {
            let size = Pos(maps::inner::map().cols() as i32);
            println!("{} {:?} gridwalk::x
        {}", size.0, ::gridwalk::Dir::UP.row, gw::Pos::new(1, 2).col);
        }
        #[cfg(all(test, unix))] mod tests;
        #[test] fn uses_another_crate() { rand::random::<u8>(); }
    "#;
    let inner =
        "use {gridwalk::Grid}; pub fn map() -> Grid<u8> { Grid::new(1, crate::maps::SIDE, 0) }";
    scratch.write("mine.rs", source);
    scratch.write("maps.rs", "/// Inner.\npub mod inner; const SIDE: usize = 3;");
    scratch.write("maps/inner.rs", inner);
    let program = Program::build("modules", &scratch.bundle("mine.rs"), "2024");
    assert_eq!(program.answer(""), "3 -1 gridwalk::x\n        2\n");
}

#[test]
fn line_ends_and_included_files_keep_their_meaning() {
    let scratch = Scratch::with_gridwalk(GRIDWALK);
    let absolute = scratch.write("absolute.txt", "far");
    let source = format!(
        r#"mod r#type;
        mod outer {{ #[path = "odd.rs"] pub mod odd; }}
        include!("data/items.rs");
        fn main() {{
            print!("{{:?}} {{:?}} ", "a
b", r"c
d");
            let far: &str = std::include_str!({absolute:?});
            print!("{{far}} {{:?}} {{:?}} ", r#type::NEAR, include_bytes!("data/bytes"));
            print!("{{}} {{}}", 2 * include!("data/sum.rs"), outer::odd::ONE + two());
        }}"#
    );
    scratch.write("Cargo.toml", "");
    scratch.write("main.rs", format!("\u{feff}{}", source.replace('\n', "\r\n")));
    let near = r#"concat!(env!("CARGO_MANIFEST_DIR"), "/data/near.txt")"#;
    scratch.write("type.rs", format!("pub const NEAR: &str = include_str!({near});"));
    scratch.write("outer/odd.rs", "pub const ONE: u8 = 1;");
    scratch.write("data/near.txt", "\"x\"\r\n");
    scratch.write("data/bytes", [0, 255]);
    scratch.write("data/sum.rs", "1 + 2");
    scratch.write("data/items.rs", "/// Two.\nfn two() -> u8 { include!(\"sum.rs\") - 1 }");

    let text = scratch.bundle("main.rs");
    assert_lacks(&text, &["include"]);
    let answer = Program::build("includes", &text, "2021").answer("");
    assert_eq!(answer, r#""a\nb" "c\nd" far "\"x\"\r\n" [0, 255] 6 3"#);
}

#[test]
fn modules_can_import_the_roots_names_for_a_library() {
    let scratch = Scratch::with_gridwalk(GRIDWALK);
    let modules = r#"
        extern crate gridwalk;
        extern crate gridwalk as gw;
        use gridwalk as walk;
        mod above { use super::{gw, walk}; pub fn n() -> i32 { gw::Pos::new(0, 5).col + walk::Dir::UP.row } }
        mod deep { pub mod er {
            pub fn n() -> String { format!("{}", crate::gw::Pos::new(0, 8).col + crate::gridwalk::Dir::UP.row + super::super::gridwalk::Dir::UP.row) }
        } }
        pub fn show() {
            print!("{}{}", above::n(), deep::er::n());
        }
    "#;
    scratch.write("crates/named/src/lib.rs", modules);
    scratch.write("crates/named/examples/submit-named.rs", "");
    scratch.write("main.rs", format!("{modules} fn main() {{ show(); named::show() }}"));
    let program = Program::build("aliases", &scratch.bundle("main.rs"), "2021");
    assert_eq!(program.answer(""), "4646");
}
