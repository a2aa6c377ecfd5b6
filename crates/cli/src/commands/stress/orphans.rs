//! Ending the descendants of a program that have left its process group, as daemons do.
//!
//! Linux can make this process the parent of such orphans. Elsewhere, only the group is ended.

use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, waitpid};

pub(super) struct Orphans {
    /// The children that this process had before the program, such as a shell's `2> >(tee log)`. They
    /// are never ended.
    inherited: Vec<Pid>,
}

impl Orphans {
    /// Asks for the orphans of all this process's descendants to become its own children.
    pub(super) fn adopt() -> Self {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(getpid()));
        Self { inherited: children() }
    }

    /// Ends every orphan. Call this only after the program itself has been reaped.
    pub(super) fn kill_all(&self) {
        // Ending an orphan makes orphans of its own children, so this repeats until there are none.
        loop {
            let mut killed = Vec::new();
            for pid in children() {
                if !self.inherited.contains(&pid) && kill_process(pid, Signal::KILL).is_ok() {
                    killed.push(pid);
                }
            }
            if killed.is_empty() {
                return;
            }
            for pid in killed {
                let _ = waitpid(Some(pid), WaitOptions::empty());
            }
        }
    }
}

/// The children of the main thread, which is the one that orphans are given to.
fn children() -> Vec<Pid> {
    let path = format!("/proc/self/task/{}/children", getpid().as_raw_nonzero());
    let list = std::fs::read_to_string(path).unwrap_or_default();
    list.split_whitespace().filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect()
}
