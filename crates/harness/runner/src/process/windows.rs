//! A process and all that it starts, as a Windows job.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::Command;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject};
use win32job::{ExtendedLimitInfo, Job};
use winsafe::guard::CloseHandleGuard;
use winsafe::{HPROCESS, co};

use super::clock::Usage;
use crate::{End, Error};

/// How often usage is measured.
pub(super) const USAGE_PERIOD: Duration = Duration::from_millis(10);
/// The unit of CPU time.
const TICK_NANOSECONDS: u64 = 100;

/// The console sends no Ctrl-C to a process that was started with this flag.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
/// Ctrl-Break reaches it all the same, and ends it with this status.
const STATUS_CONTROL_C_EXIT: i32 = 0xC000_013A_u32.cast_signed();

pub(super) struct ProcessGroup {
    leader: Box<dyn ChildWrapper>,
    /// Closing it kills its members, and it is closed however this process ends.
    job: Option<Job>,
    /// Each member seen so far. An open handle tells the peak of one that has ended, too.
    members: BTreeMap<u32, CloseHandleGuard<HPROCESS>>,
}

impl ProcessGroup {
    pub(super) fn spawn(command: Command) -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut command = CommandWrap::from(command);
        // `JobObject` starts the leader suspended, and lets it go only after this closure.
        command.wrap(CreationFlags(CREATE_NEW_PROCESS_GROUP)).wrap(JobObject);
        let leader = command.spawn_with(|command| {
            let mut leader = command.spawn()?;
            let joined = job.assign_process(leader.as_raw_handle() as isize);
            joined.inspect_err(|_| drop(leader.kill()))?;
            Ok(leader)
        })?;
        Ok(Self { leader, job: Some(job), members: BTreeMap::new() })
    }

    pub(super) fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.leader.inner_mut().try_wait()?.is_some())
    }

    /// Memory is the peak working sets of its living members together, or of one that has ended if greater.
    pub(super) fn usage(&mut self) -> Usage {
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
        let times = self.members.values().flat_map(|member| member.GetProcessTimes());
        let ticks: u64 =
            times.map(|(_, _, kernel, user)| u64::from(kernel) + u64::from(user)).sum();
        Usage {
            memory: self.members.values().map(peak).fold(together, u64::max),
            cpu: Duration::from_nanos(ticks * TICK_NANOSECONDS),
            is_runnable: false,
        }
    }

    /// Kills whoever is left. Gives the leader's end, and the peak memory however short its life.
    pub(super) fn end(&mut self) -> Result<(End, u64), Error> {
        let peak = self.usage().memory;
        let _ = self.leader.start_kill();
        self.job = None;
        match self.leader.inner_mut().wait()?.code() {
            Some(STATUS_CONTROL_C_EXIT) => Err(Error::Interrupted),
            status => Ok((End::of_status(status.unwrap_or(-1)), peak)),
        }
    }
}
