//! A process and all that it starts, as a Windows job.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use win32job::{ExtendedLimitInfo, Job};
use winsafe::guard::CloseHandleGuard;
use winsafe::{HPROCESS, co};

use crate::{Crash, End, Error};

/// How often memory is measured.
pub(super) const MEMORY_PERIOD: Duration = Duration::from_millis(10);

/// The console sends no Ctrl-C to a process that was started with this flag.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
/// Ctrl-Break reaches it all the same, and ends it with this status.
const STATUS_CONTROL_C_EXIT: i32 = 0xC000_013A_u32.cast_signed();

/// Exits. That closes every job, and so kills its members.
pub(super) fn exit_with_all_families(status: i32) -> ! {
    std::process::exit(status)
}

pub(super) struct Family {
    pub(super) leader: Child,
    /// Closing it kills its members.
    job: Option<Job>,
    /// Each member seen so far. An open handle tells the peak of one that has ended, too.
    members: BTreeMap<u32, CloseHandleGuard<HPROCESS>>,
}

impl Family {
    pub(super) fn spawn(command: &mut Command) -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let leader = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
        // This fails if the leader has ended already.
        let _ = job.assign_process(leader.as_raw_handle() as isize);
        Ok(Self { leader, job: Some(job), members: BTreeMap::new() })
    }

    pub(super) fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.leader.try_wait()?.is_some())
    }

    /// The peak working sets of its living members together, or of one that has ended if greater.
    pub(super) fn memory(&mut self) -> u64 {
        let listed = self.job.iter().flat_map(Job::query_process_id_list).flatten();
        let living: Vec<u32> = listed.flat_map(u32::try_from).collect();
        for &id in living.iter().chain([&self.leader.id()]) {
            let access = co::PROCESS::QUERY_INFORMATION | co::PROCESS::VM_READ;
            if let Entry::Vacant(entry) = self.members.entry(id)
                && let Ok(handle) = HPROCESS::OpenProcess(access, false, id)
            {
                entry.insert(handle);
            }
        }
        let peak = |member: &CloseHandleGuard<HPROCESS>| {
            member.GetProcessMemoryInfo().map_or(0, |info| info.PeakWorkingSetSize as u64)
        };
        let together = living.iter().filter_map(|id| self.members.get(id)).map(peak).sum();
        self.members.values().map(peak).fold(together, u64::max)
    }

    /// Kills whoever is left. Gives the leader's end, and the peak memory however short its life.
    pub(super) fn end(&mut self) -> Result<(End, u64), Error> {
        let peak = self.memory();
        let _ = self.leader.kill();
        self.job = None;
        match self.leader.wait()?.code() {
            Some(0) => Ok((End::Finished, peak)),
            Some(STATUS_CONTROL_C_EXIT) => Err(Error::Interrupted),
            status => Ok((End::Crashed(Crash::Status(status.unwrap_or(-1))), peak)),
        }
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        if self.job.is_some() {
            let _ = self.end();
        }
    }
}
