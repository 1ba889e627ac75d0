//! Tools that are missing, old or broken. Each test starts itself again, with scripts for its tools.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::{env, fs, thread};

use solution_runner::{End, Error, Source};

use crate::{AMPLE, build, expect, text, try_build};

/// Runs `test` where the path has only `tools`, each of them `script`, and `variables` are set.
fn with_tools(tools: &[&str], script: &str, variables: &[(&str, &str)], test: impl FnOnce()) {
    if env::var_os("ONLY_SCRIPTS").is_some() {
        return test();
    }
    let folder = tempfile::tempdir().unwrap();
    for tool in tools.iter().map(|tool| folder.path().join(tool)) {
        fs::write(&tool, format!("#!/bin/sh\n{script}")).unwrap();
        fs::set_permissions(tool, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut again = Command::new(env::current_exe().unwrap());
    again.arg(thread::current().name().unwrap()).env_clear().env("PATH", folder.path());
    let report = text(
        &again.envs(variables.iter().copied()).env("ONLY_SCRIPTS", "").output().unwrap().stdout,
    );
    assert!(report.contains("1 passed"), "{report}");
}

fn error(name: &str) -> Error {
    try_build(name, "").err().unwrap()
}

#[test]
fn a_stub_is_no_tool() {
    with_tools(
        &["python3", "javac", "java", "g++"],
        "echo Get it from the store >&2; exit 9",
        &[],
        || {
            for name in ["a.py", "a.java", "a.cpp", "a.c"] {
                assert!(matches!(error(name), Error::NoTool(_)), "{name}");
            }
        },
    );
}

#[test]
fn a_compiler_that_takes_nothing_is_broken() {
    let script = "case $1 in *-version) exit;; esac; echo as: cannot create a file >&2; exit 1";
    with_tools(&["javac", "java", "g++"], script, &[], || {
        for name in ["a.java", "a.cpp"] {
            assert!(matches!(error(name), Error::BrokenTool(_, words) if words.starts_with("as:")));
        }
    });
}

#[test]
fn a_choice_of_tool_is_never_passed_over() {
    let chosen = [("PYTHON", "/no/such"), ("JAVAC", "/no/such"), ("CXX", "/no/such")];
    with_tools(&["python3", "javac", "java", "g++"], "", &chosen, || {
        for (name, (variable, _)) in ["a.py", "a.java", "a.cpp"].into_iter().zip(chosen) {
            assert!(matches!(error(name), Error::BadChoice(bad, _) if bad == variable));
        }
    });
}

#[test]
fn an_old_python_is_named() {
    with_tools(&["python3"], "echo too old: 3.7 >&2; exit 1", &[], || {
        assert!(matches!(error("a.py"), Error::OldPython(version) if version == "3.7"));
    });
}

#[test]
fn a_temporary_folder_with_a_korean_name_is_avoided() {
    let parent = tempfile::tempdir().unwrap();
    let [korean, plain] = ["사용자", "plain"].map(|name| parent.path().join(name));
    [&korean, &plain].map(fs::create_dir).into_iter().for_each(Result::unwrap);
    let variables =
        [("TMPDIR", korean.to_str().unwrap()), ("ProgramData", plain.to_str().unwrap())];
    with_tools(
        &["g++"],
        "case $1 in --version) exit;; esac; echo $TMP $TEMP; exit 1",
        &variables,
        || {
            assert!(
                matches!(error("a.cpp"), Error::BrokenTool(_, words) if words.matches("/plain/").count() == 2)
            );
        },
    );
}

#[test]
fn the_users_settings_do_not_reach_a_tool() {
    let path = env::var("PATH").unwrap();
    let variables = [
        ("PATH", &*path),
        ("PYTHONSAFEPATH", "1"),
        ("PYTHONOPTIMIZE", "1"),
        ("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC"),
        ("_JAVA_OPTIONS", "-XX:+UseG1GC"),
        ("JDK_JAVA_OPTIONS", "-XX:+UseG1GC"),
    ];
    with_tools(&[], "", &variables, || {
        let java =
            "class A { public static void main(String[] a) { System.out.print(\"True\"); } }";
        for (name, program) in [("a.py", "print(__debug__)"), ("a.java", java)] {
            expect(&build(name, program), "", AMPLE, End::Finished, "True");
        }
    });
}

#[test]
fn an_unusable_temporary_folder_is_named() {
    with_tools(&[], "", &[("TMPDIR", "/no/such")], || {
        let error = Source::build("helpers/runner_host.py".as_ref()).err().unwrap().to_string();
        assert!(error.contains("temporary folder /no/such"), "{error}");
    });
}

#[test]
fn a_relative_module_path_leads_from_the_users_folder() {
    let ask = ["-c", "import sys; print(sys.executable)"];
    let python = text(&Command::new("python3").args(ask).output().unwrap().stdout);
    with_tools(
        &["python3"],
        &format!("exec '{python}' \"$@\""),
        &[("PYTHONPATH", "tests")],
        || {
            // The folder of these tests is a package to Python.
            expect(&build("a.py", "import languages\nprint(1)"), "", AMPLE, End::Finished, "1");
        },
    );
}
