//! A bundle has all that its program uses, however indirectly, and no more.

use crate::support::{Program, Scratch, assert_lacks};

/// Whatever should be left out has `unused` in its name.
const GRIDWALK: &str = r#"
    mod unused_module { use std::fmt::Write; pub struct UnusedType; }
    pub use unused_module::UnusedType;
    pub use shapes::{Cell as Square, Cell, Loud, Unused as UnusedAlias, guard};
    pub const WIDTH: usize = 3;
    pub const UNUSED: usize = 4;
    pub const origin: u8 = 0;
    pub fn unused_function() {}
    macro_rules! unused_macro { () => {} }

    mod shapes {
        use std::fmt::{self, Write};
        use std::ops::Index;
        use crate::UnusedType;
        use self::Side::*;

        pub struct Unused;
        enum Side { Left }
        pub struct Cell(pub u8);
        type Same = Cell;
        impl Same { pub fn through_alias(&self) -> u8 { Left as u8 } }
        impl Cell {
            pub fn through_macro(&self) -> u8 { self.0 }
            pub fn len(&self) -> usize { 99 }
            pub fn unused_method(&self) -> UnusedType { UnusedType }
        }
        impl Index<u8> for Cell { type Output = u8; fn index(&self, _: u8) -> &u8 { &self.0 } }
        impl std::ops::Deref for Cell { type Target = str; fn deref(&self) -> &str { "" } }
        impl From<UnusedType> for Cell { fn from(_: UnusedType) -> Self { Self(0) } }
        impl fmt::Display for Cell {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { f.write_char('#') }
        }

        pub trait Loud { fn shout(&self) -> &str { "!" } }
        impl Loud for u8 {}
        impl Loud for Unused {}
        trait UnusedTrait { fn unused_member(&self) {} }
        impl UnusedTrait for Cell {}

        pub struct Guard;
        impl Drop for Guard { fn drop(&mut self) { print!(" dropped") } }
        pub fn guard() -> Guard { Guard }
    }
    mod elsewhere { struct Index; struct Drop; }
"#;

#[test]
fn what_is_used_without_being_named_stays() {
    let scratch = Scratch::with_gridwalk(GRIDWALK);
    let source = r#"
        use gridwalk::*;
        macro_rules! call { ($value:expr, $method:ident) => { $value.$method() } }
        fn main() {
            let (_guard, cell) = (guard(), Square(7));
            let kind = match cell[0] { origin => "origin", _ => "other" };
            print!("{cell}{:0WIDTH$} {kind} {} ", call!(cell, through_macro), cell.len());
            print!("{}{}", cell.through_alias(), 1u8.shout());
        }
    "#;
    scratch.write("main.rs", source);
    let text = scratch.bundle("main.rs");
    assert_lacks(&text.to_lowercase(), &["unused_m", "unused_f", "unusedt", "unuseda", "unused;"]);
    assert_lacks(&text, &["UNUSED"]);
    assert_eq!(Program::build("pruned", &text, "2024").answer(""), "#007 other 99 0! dropped");
}

#[test]
fn a_type_that_is_only_inferred_brings_the_whole_library() {
    let library = "pub struct Pos; #[derive(Default)] pub struct Dir;
        impl std::ops::Add<Dir> for Pos { type Output = (); fn add(self, _: Dir) {} }";
    let scratch = Scratch::with_gridwalk(library);
    scratch.write("main.rs", "fn main() { gridwalk::Pos + Default::default() }");
    let output = scratch.run(&["main.rs"]);
    assert!(String::from_utf8_lossy(&output.stdout).contains("struct Dir"), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stderr).contains("bundled whole"));
}

#[test]
fn a_module_stays_only_if_something_leads_into_it() {
    let library = r#"
        #[macro_use] mod macros { macro_rules! one { () => { 1 } } }
        mod limits { pub const MOST: u8 = 2; }
        mod loud { pub trait Loud { fn shout(&self) -> u8 { 3 } } impl Loud for u8 {} }
        mod outer { mod inner { impl crate::Cell { pub fn four(&self) -> u8 { 4 } } } }
        mod idle { pub fn show() {} pub struct Cell; impl Cell { fn four() {} } }
        mod quiet { pub trait Quiet { fn shout(&self) {} } }
        pub use quiet::Quiet;
        use {limits::MOST, loud::Loud as _};
        pub struct Cell;
        pub fn show() { print!("{}{MOST}{}{}", one!(), 0u8.shout(), Cell.four()) }
    "#;
    let scratch = Scratch::with_gridwalk(library);
    scratch.write("main.rs", "fn main() { gridwalk::show() }");
    let text = scratch.bundle("main.rs");
    assert_lacks(&text, &["mod idle", "Quiet"]);
    assert_eq!(Program::build("led-into", &text, "2021").answer(""), "1234");
}
