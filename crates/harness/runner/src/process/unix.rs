//! A process and all that it starts, as a Unix process group.

use std::io::Write;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::Duration;
use std::{fs, io};

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use wait4::Wait4;

use super::clock::Usage;
use crate::{Crash, End, Error};

const HAS_PROC: bool = cfg!(target_os = "linux");

/// How often usage is measured. Without `/proc`, each time costs a run of `ps`.
pub(super) const USAGE_PERIOD: Duration = Duration::from_millis(if HAS_PROC { 10 } else { 100 });
/// The unit of CPU time in `/proc`.
const TICK: Duration = Duration::from_millis(10);

/// A shell that is sent the living groups, a line for each change. However this process ends, that
/// closes the pipe, and the shell kills the groups of the last line.
const WARDEN: &str = "while read -r line; do groups=$line; done; kill -s KILL -- $groups";

/// Changes the list of the groups that must not outlive this process.
fn tell_warden(change: impl FnOnce(&mut Vec<u32>)) {
    static GROUPS: Mutex<Vec<u32>> = Mutex::new(Vec::new());
    static SHELL: LazyLock<io::Result<Child>> = LazyLock::new(|| {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", WARDEN]).process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    });
    let mut groups = GROUPS.lock().unwrap_or_else(PoisonError::into_inner);
    change(&mut groups);
    if let Some(mut pipe) = SHELL.as_ref().ok().and_then(|shell| shell.stdin.as_ref()) {
        let line: String = groups.iter().map(|group| format!("-{group} ")).collect();
        let _ = pipe.write_all((line + "\n").as_bytes());
    }
}

pub(super) struct ProcessGroup {
    leader: Child,
}

impl ProcessGroup {
    pub(super) fn spawn(mut command: Command) -> io::Result<Self> {
        let leader = command.process_group(0).spawn()?;
        tell_warden(|groups| groups.push(leader.id()));
        Ok(Self { leader })
    }

    pub(super) fn has_ended(&mut self) -> io::Result<bool> {
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(Pid::from_child(&self.leader)), peek)?.is_some())
    }

    pub(super) fn usage(&mut self) -> Usage {
        let add = if HAS_PROC { add_tree } else { add_group };
        let mut usage = Usage::default();
        add(self.leader.id(), &mut usage);
        usage
    }

    /// Kills whoever is left. Gives the leader's end, and its peak memory however short its life.
    /// It must be the last call, as the leader's number may then be another process's.
    pub(super) fn end(&mut self) -> Result<(End, u64), Error> {
        let _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
        let _ = self.leader.kill();
        tell_warden(|groups| groups.retain(|&group| group != self.leader.id()));
        let used = self.leader.wait4()?;
        let end = match used.status.signal() {
            Some(signal) => End::Crashed(Crash::Signal(signal)),
            None => End::of_status(used.status.code().unwrap_or(-1)),
        };
        let peak = used.rusage.maxrss;
        Ok((end, if may_be_ours(peak) { 0 } else { peak }))
    }
}

/// On Linux a child's peak starts at its parent's. That matters once ours is large.
fn may_be_ours(peak: u64) -> bool {
    const HARMLESS: u64 = 32 << 20;
    peak > HARMLESS && own_peak(std::process::id()).is_some_and(|ours| peak <= ours << 10)
}

/// The peak resident KiB of one process, from Linux's `/proc`.
fn own_peak(process: u32) -> Option<u64> {
    let status = fs::read(format!("/proc/{process}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let field = |name| status.lines().find_map(|line| line.strip_prefix(name));
    field("VmHWM:").or_else(|| field("VmRSS:"))?.split_whitespace().next()?.parse().ok()
}

/// Adds what a process and its descendants use, from Linux's `/proc`.
fn add_tree(process: u32, usage: &mut Usage) -> Option<()> {
    /// After the name in `stat`: user and system time, its own and its dead children's.
    const TIMES: std::ops::Range<usize> = 11..15;
    let after_name =
        |stat: Vec<u8>| Some(String::from_utf8_lossy(&stat).rsplit_once(") ")?.1.to_owned());
    let stat = after_name(fs::read(format!("/proc/{process}/stat")).ok()?)?;
    let times = stat.split(' ').take(TIMES.end).skip(TIMES.start);
    usage.cpu += TICK * times.flat_map(str::parse::<u32>).sum::<u32>();
    usage.memory += own_peak(process)? << 10;
    for thread in fs::read_dir(format!("/proc/{process}/task")).ok()?.flatten() {
        let stat = fs::read(thread.path().join("stat")).ok().and_then(after_name);
        usage.is_runnable |= stat.is_some_and(|stat| stat.starts_with('R'));
        let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        for child in children.split_whitespace().flat_map(str::parse) {
            add_tree(child, usage);
        }
    }
    Some(())
}

/// Adds what a process group uses, from `ps`.
fn add_group(group: u32, usage: &mut Usage) -> Option<()> {
    let columns = ["pgid=", "rss=", "time=", "state="].map(|column| ["-o", column]);
    let listing = Command::new("/bin/ps").arg("-A").args(columns.as_flattened()).output().ok()?;
    for row in String::from_utf8_lossy(&listing.stdout).lines() {
        if let [id, kibibytes, time, state] = row.split_whitespace().collect::<Vec<_>>()[..]
            && id.parse() == Ok(group)
        {
            let parts = time.split(':').flat_map(str::parse::<f64>);
            usage.cpu += Duration::from_secs_f64(parts.fold(0.0, |sum, part| 60.0 * sum + part));
            usage.memory += kibibytes.parse::<u64>().ok()? << 10;
            usage.is_runnable |= state.starts_with('R');
        }
    }
    Some(())
}

/// Sets limits of this process for its children to inherit: a stack of `bytes`, or as near as is
/// allowed, and no core dumps, which are slow to write.
pub(crate) fn bequeath_stack(bytes: u64) {
    let stack = getrlimit(Resource::Stack);
    let current = Some(stack.maximum.map_or(bytes, |most| most.min(bytes)));
    let _ = setrlimit(Resource::Stack, Rlimit { current, ..stack });
    let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), ..getrlimit(Resource::Core) });
}
