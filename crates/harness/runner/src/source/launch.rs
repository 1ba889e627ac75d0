//! How to start a built program.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use super::complaint::Warning;
use super::tools;
use crate::Limits;

type Options = fn(&str, Limits) -> [String; 2];

/// How to start a built program, and what its compiler remarked.
#[derive(Default)]
pub(super) struct Launch {
    /// The program itself, or its interpreter.
    pub(super) program: PathBuf,
    /// Its arguments for one run in a process of its own.
    pub(super) fresh: Vec<OsString>,
    /// Its arguments as a host, if it can be one.
    pub(super) host: Option<Vec<OsString>>,
    /// Its first arguments, if they go by the order and the limits.
    pub(super) options: Option<Options>,
    /// Variables to add to its environment.
    pub(super) environment: Vec<(&'static str, OsString)>,
    /// How long its interpreter takes to start, as the first host has shown.
    pub(super) start_up: OnceLock<Duration>,
    pub(super) warnings: Vec<Warning>,
    pub(super) added_headers: Vec<String>,
}

impl Launch {
    /// For a program that is given its working folder in place of the user's folders.
    pub(super) fn confined(program: PathBuf) -> Self {
        let environment = ["HOME", "USERPROFILE", "PWD"].map(|name| (name, ".".into())).into();
        Self { program, environment, ..Self::default() }
    }

    pub(super) fn command(&self, args: &[OsString], order: &str, limits: Limits) -> Command {
        let mut command = tools::command(&self.program);
        command.args(self.options.iter().flat_map(|options| options(order, limits))).args(args);
        command.envs(tools::TEMPORARY_FOLDERS.map(|name| (name, ".")));
        command.env("ONLINE_JUDGE", "true").envs(self.environment.iter().cloned());
        command
    }
}
