//! Keeping hold of a program and all its descendants on Windows, by putting it in a job object.

use std::io;
use std::ops::Range;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};

use win32job::{ExtendedLimitInfo, Job};

/// A program in a group of its own does not get the user's Ctrl-C, which would look like a crash.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

/// The exit statuses with which Windows itself ends a program.
const EXCEPTION_CODES: Range<u32> = 0xC000_0000..0xC100_0000;
/// The commonest of those.
const EXCEPTIONS: [(u32, &str); 5] = [
    (0xC000_0005, "an access violation"),
    (0xC000_0094, "a division by zero"),
    (0xC000_00FD, "a stack overflow"),
    (0xC000_0135, "a missing DLL"),
    (0xC000_0409, "an abort"),
];

/// A running program, with whatever it has started.
pub(super) struct ProcessTree {
    child: Child,
    /// Windows ends every process of the job when this is closed, even if crossbox is killed.
    job: Job,
}

impl ProcessTree {
    pub(super) fn spawn(mut command: Command) -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut child = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;

        // The standard library cannot start a program inside a job, so there is a moment in which a
        // descendant could escape. A program that has already exited cannot join at all.
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize)
            && child.try_wait()?.is_none()
        {
            child.kill()?;
            return Err(error.into());
        }
        Ok(Self { child, job })
    }

    /// Whether the program itself has exited.
    pub(super) fn has_exited(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    /// Ends the program and everything that it has started.
    pub(super) fn kill(mut self) -> io::Result<ExitStatus> {
        drop(self.job);
        self.child.wait()
    }
}

/// Says how the system ended a program, if the program did not exit by itself.
pub(super) fn cause_of_death(status: ExitStatus) -> Option<String> {
    let code = status.code()?.cast_unsigned();
    let known = EXCEPTIONS.iter().find(|(known, _)| *known == code);
    let name = known.map_or("an exception", |(_, name)| name);
    EXCEPTION_CODES.contains(&code).then(|| format!("was ended by {name} ({code:#X})"))
}
