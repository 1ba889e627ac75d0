//! `just new NAME [--kit]`: a puzzle's crate, from the files in `template/`, and its fixtures folder.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::workspace::{Workspace, as_rust, output};

/// What a new puzzle begins as. In all of it, `PUZZLE_NAME` stands for the name, and `PUZZLE_CRATE`
/// for that as Rust spells it.
struct Template {
    /// The path and the text of each file of the crate.
    code: &'static [(&'static str, &'static str)],
    /// The same for its fixtures folder.
    fixtures: &'static [(&'static str, &'static str)],
    next_steps: &'static str,
}

/// One function from text to text.
const PLAIN: Template = Template {
    code: &[
        ("Cargo.toml", include_str!("../template/plain/manifest.toml")),
        ("src/lib.rs", include_str!("../template/plain/lib.rs")),
        ("src/main.rs", include_str!("../template/plain/main.rs")),
        ("tests/golden.rs", include_str!("../template/plain/golden.rs")),
        ("benches/main.rs", include_str!("../template/plain/fixtures.rs")),
    ],
    // Git keeps no empty folder.
    fixtures: &[(".gitkeep", "")],
    next_steps: "
  1. Write `solve` in crates/PUZZLE_NAME/src/lib.rs.
  2. Put a sample in fixtures/PUZZLE_NAME/sample-1.in, and its answer in sample-1.out.
  3. just test PUZZLE_NAME",
};

/// A whole puzzle on the kit, which `docs/kit.md` goes through.
const KIT: Template = Template {
    code: &[
        ("Cargo.toml", include_str!("../template/kit/manifest.toml")),
        ("src/lib.rs", include_str!("../template/kit/lib.rs")),
        ("src/main.rs", include_str!("../template/kit/main.rs")),
        ("src/rules.rs", include_str!("../template/kit/rules.rs")),
        ("src/mistakes.rs", include_str!("../template/kit/mistakes.rs")),
        ("src/kit/mod.rs", include_str!("../template/kit/kit.rs")),
        ("src/kit/picture.rs", include_str!("../template/kit/picture.rs")),
        ("locales/en/words.ftl", include_str!("../template/kit/en.ftl")),
        ("tests/golden.rs", include_str!("../template/kit/golden.rs")),
        ("benches/main.rs", include_str!("../template/kit/fixtures.rs")),
    ],
    fixtures: &[
        ("sample-1.in", include_str!("../template/kit/sample.in")),
        ("sample-1.out", include_str!("../template/kit/sample.out")),
    ],
    next_steps: "
  1. just test -p PUZZLE_NAME, which passes: it is a small, whole puzzle.
  2. Put your sample in fixtures/PUZZLE_NAME, and your rules in crates/PUZZLE_NAME/src/rules.rs.
  3. Follow docs/kit.md for the rest.",
};

/// Well inside what every system allows in a path, also deep in cargo's folders.
const LONGEST_NAME: usize = 40;

/// Names that something else has a claim to.
const RESERVED: [(&str, &str); 4] = [
    (
        "Rust",
        "abstract alloc as async await become box break const continue core crate do dyn else enum \
         extern false final fn for gen if impl in let loop macro match mod move mut override priv \
         proc_macro pub ref return self static std struct super test trait true try type typeof \
         unsafe unsized use virtual where while yield",
    ),
    ("cargo", "build deps examples incremental"),
    (
        "Windows",
        "aux con nul prn com1 com2 com3 com4 com5 com6 com7 com8 com9 \
         lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9",
    ),
    ("every puzzle's crate", "generate golden main solve"),
];

pub(crate) fn new(workspace: &Workspace, words: &[&str]) -> Result<()> {
    let (flags, name): (Vec<&str>, Vec<&str>) =
        words.iter().partition(|word| word.starts_with("--"));
    let template = match flags[..] {
        [] => &PLAIN,
        ["--kit"] => &KIT,
        _ => bail!("expected `just new NAME` or `just new NAME --kit`"),
    };
    let name = &name.join(" ");
    check_spelling(name)?;
    check_free(workspace, name)?;
    create(&workspace.root, name, template)?;
    // Cargo notes the new crate in Cargo.lock, so that `--locked` builds go on working.
    output(workspace.cargo().args(["tree", "--quiet", "--package", name]))
        .with_context(|| format!("crates/{name} was made, but cargo cannot read it"))?;
    println!("Made crates/{name} and fixtures/{name}. Next:{}", fill(template.next_steps, name));
    Ok(())
}

fn check_spelling(name: &str) -> Result<()> {
    let is_word = |word: &str| {
        !word.is_empty() && word.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit())
    };
    let is_words = name.split(['-', '_']).all(is_word) && name.len() <= LONGEST_NAME;
    ensure!(
        is_words,
        "{name:?} cannot be a crate's name; use up to {LONGEST_NAME} lower-case letters, digits and single hyphens, as in `start-taxi`"
    );
    ensure!(
        name.starts_with(|c: char| c.is_ascii_lowercase()),
        "a crate's name must begin with a letter; try `boj-{name}`"
    );
    for (owner, names) in RESERVED {
        if names.split(' ').any(|reserved| reserved == as_rust(name)) {
            bail!("`{name}` has a meaning to {owner}; pick another name");
        }
    }
    Ok(())
}

fn check_free(workspace: &Workspace, name: &str) -> Result<()> {
    // The lock file lists dependencies too, beside which `cargo run -p NAME` would be ambiguous.
    let lock = fs::read_to_string(workspace.root.join("Cargo.lock")).unwrap_or_default();
    let crates = lock.lines().filter_map(|line| line.strip_prefix("name = \"")?.strip_suffix('"'));
    let programs = workspace.targets("bin").chain(workspace.targets("bench"));
    let mut names = crates.chain(programs.map(|program| program.name.as_str()));
    if let Some(taken) = names.find(|taken| as_rust(taken) == as_rust(name)) {
        bail!("the workspace has something called `{taken}` already; pick another name");
    }
    Ok(())
}

/// Makes both folders, or changes nothing if either is there.
fn create(root: &Path, name: &str, template: &Template) -> Result<()> {
    let [code, fixtures] = ["crates", "fixtures"].map(|parent| Path::new(parent).join(name));
    for folder in [&code, &fixtures] {
        let is_free = root.join(folder).symlink_metadata().is_err();
        ensure!(is_free, "{} is there already; pick another name", folder.display());
    }
    for (folder, files) in [(code, template.code), (fixtures, template.fixtures)] {
        for (path, text) in files {
            let path = folder.join(path);
            let whole = root.join(&path);
            let written = fs::create_dir_all(whole.parent().unwrap_or(root))
                .and_then(|()| fs::write(&whole, fill(text, name)));
            written.with_context(|| format!("cannot write {}", path.display()))?;
        }
    }
    Ok(())
}

fn fill(text: &str, name: &str) -> String {
    text.replace("PUZZLE_NAME", name).replace("PUZZLE_CRATE", &as_rust(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bad_names_are_refused_with_the_reason() {
        for good in ["taxi", "boj-19238", "boj_19238", "a1-b2"] {
            assert!(check_spelling(good).is_ok(), "{good}");
        }
        for (bad, reason) in [
            ("19238", "try `boj-19238`"),
            ("match", "to Rust"),
            ("proc-macro", "to Rust"),
            ("deps", "to cargo"),
            ("nul", "to Windows"),
        ] {
            assert!(check_spelling(bad).unwrap_err().to_string().contains(reason), "{bad}");
        }
        for bad in ["", "Taxi", "../taxi", "a b", "택시", "-a", "a-", "a--b", &"a".repeat(41)] {
            assert!(check_spelling(bad).unwrap_err().to_string().contains("lower-case"), "{bad}");
        }
    }

    #[test]
    fn names_of_members_dependencies_and_benchmarks_are_taken() {
        let workspace = Workspace::find().unwrap();
        for taken in ["castle_defense", "gridwalk", "clap", "turret"] {
            assert!(check_free(&workspace, taken).is_err(), "{taken}");
        }
        assert!(check_free(&workspace, "nobody-has-this-name").is_ok());
    }

    #[test]
    fn a_folder_in_the_way_is_left_alone() {
        let root = tempfile::tempdir().unwrap();
        fs::create_dir_all(root.path().join("fixtures/taxi")).unwrap();
        assert!(create(root.path(), "taxi", &PLAIN).is_err());
        assert!(!root.path().join("crates").exists());
    }
}
