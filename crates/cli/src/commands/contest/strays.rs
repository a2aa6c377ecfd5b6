//! Ending those descendants of a program that have left its process group, as `timeout` and
//! daemons do. Linux can hand such orphans to us. Elsewhere only the group is ended.

use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, waitpid};

pub(super) struct Strays {
    /// Children that came with this process, as a shell's `2> >(tee log)` does.
    inherited: Vec<Pid>,
}

impl Strays {
    pub(super) fn adopt() -> Self {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(getpid()));
        Self { inherited: children() }
    }

    /// Call once the program has been reaped. Ending a stray hands us its own children in turn.
    pub(super) fn end(&self) {
        loop {
            let mut strays = children();
            strays.retain(|&pid| {
                !self.inherited.contains(&pid) && kill_process(pid, Signal::KILL).is_ok()
            });
            if strays.is_empty() {
                return;
            }
            for pid in strays {
                let _ = waitpid(Some(pid), WaitOptions::empty());
            }
        }
    }
}

/// Those of the main thread, which is where orphans go.
fn children() -> Vec<Pid> {
    let list = format!("/proc/self/task/{}/children", getpid().as_raw_nonzero());
    let list = std::fs::read_to_string(list).unwrap_or_default();
    list.split_whitespace().filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect()
}
