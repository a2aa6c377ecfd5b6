//! Keeping hold of a program and all its descendants on Unix, by giving it a process group.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use super::orphans::Orphans;

/// A running program, with whatever it has started.
pub(super) struct ProcessTree {
    child: Child,
    orphans: Orphans,
}

impl ProcessTree {
    pub(super) fn spawn(mut command: Command) -> io::Result<Self> {
        let orphans = Orphans::adopt();
        Ok(Self { child: command.process_group(0).spawn()?, orphans })
    }

    /// Whether the program itself has exited.
    pub(super) fn has_exited(&mut self) -> io::Result<bool> {
        // The program is not reaped here, so its group's number cannot yet pass to another process.
        let without_reaping = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(Pid::from_child(&self.child)), without_reaping)?.is_some())
    }

    /// Ends the program and everything that it has started.
    pub(super) fn kill(mut self) -> io::Result<ExitStatus> {
        // These fail only if there is nothing left to end. The program may have left its group.
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.kill();
        let status = self.child.wait();
        self.orphans.kill_all();
        status
    }
}

/// Says how the system ended a program, if the program did not exit by itself.
pub(super) fn cause_of_death(status: ExitStatus) -> Option<String> {
    let name = signal_hook::low_level::signal_name(status.signal()?);
    Some(format!("was killed by {}", name.unwrap_or("a signal")))
}
