//! A process and all that it starts, as a Unix process group.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, io};

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use wait4::Wait4;

use crate::{Crash, End, Error};

const HAS_PROC: bool = cfg!(target_os = "linux");

/// How often memory is measured. Without `/proc`, each time costs a run of `ps`.
pub(super) const MEMORY_PERIOD: Duration = Duration::from_millis(if HAS_PROC { 10 } else { 100 });

/// The leader of each family that has not been ended.
fn leaders() -> MutexGuard<'static, Vec<Pid>> {
    static LEADERS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
    LEADERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Exits, and leaves no endless loop running.
pub(super) fn exit_with_all_families(status: i32) -> ! {
    let leaders = leaders();
    for &leader in leaders.iter() {
        let _ = kill_process_group(leader, Signal::KILL);
    }
    std::process::exit(status)
}

pub(super) struct Family {
    pub(super) leader: Child,
    /// Once the leader is reaped, its number may be another process's.
    reaped: bool,
}

impl Family {
    pub(super) fn spawn(command: &mut Command) -> io::Result<Self> {
        let leader = command.process_group(0).spawn()?;
        leaders().push(Pid::from_child(&leader));
        Ok(Self { leader, reaped: false })
    }

    pub(super) fn has_ended(&mut self) -> io::Result<bool> {
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(Pid::from_child(&self.leader)), peek)?.is_some())
    }

    /// The resident bytes of all its members.
    pub(super) fn memory(&mut self) -> u64 {
        let leader = self.leader.id();
        let kibibytes = if HAS_PROC { tree_peak(leader) } else { group_size(leader) };
        kibibytes.unwrap_or(0) << 10
    }

    /// Kills whoever is left. Gives the leader's end, and its peak memory however short its life.
    pub(super) fn end(&mut self) -> Result<(End, u64), Error> {
        let _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
        let _ = self.leader.kill();
        leaders().retain(|&leader| leader != Pid::from_child(&self.leader));
        self.reaped = true;
        let used = self.leader.wait4()?;
        let end = match (used.status.signal(), used.status.code()) {
            (Some(signal), _) => End::Crashed(Crash::Signal(signal)),
            (None, Some(0)) => End::Finished,
            (None, status) => End::Crashed(Crash::Status(status.unwrap_or(-1))),
        };
        let peak = used.rusage.maxrss;
        Ok((end, if may_be_ours(peak) { 0 } else { peak }))
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        if !self.reaped {
            let _ = self.end();
        }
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

/// The peak resident KiB of a process and its living descendants.
fn tree_peak(process: u32) -> Option<u64> {
    let mut total = own_peak(process)?;
    for thread in fs::read_dir(format!("/proc/{process}/task")).ok()?.flatten() {
        let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        total +=
            children.split_whitespace().flat_map(str::parse).filter_map(tree_peak).sum::<u64>();
    }
    Some(total)
}

/// The resident KiB of a process group, from `ps`.
fn group_size(group: u32) -> Option<u64> {
    let listing =
        Command::new("/bin/ps").args(["-A", "-o", "pgid=", "-o", "rss="]).output().ok()?;
    let size_if_member = |line: &str| {
        let mut numbers = line.split_whitespace().flat_map(str::parse::<u64>);
        if numbers.next()? == group.into() { numbers.next() } else { None }
    };
    Some(String::from_utf8_lossy(&listing.stdout).lines().filter_map(size_if_member).sum())
}

/// Sets limits of this process for its children to inherit: a stack of `bytes`, or as near as is
/// allowed, and no core dumps, which are slow to write.
pub(crate) fn bequeath_stack(bytes: u64) {
    let stack = getrlimit(Resource::Stack);
    let current = Some(stack.maximum.map_or(bytes, |most| most.min(bytes)));
    let _ = setrlimit(Resource::Stack, Rlimit { current, ..stack });
    let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), ..getrlimit(Resource::Core) });
}
