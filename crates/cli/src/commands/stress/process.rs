//! Running a contestant's program within limits, and leaving nothing of it behind.

use std::ffi::OsString;
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use core_xword::Budget;
use jobs::contest::stress::{Ending, Execution, Program};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use super::orphans::Orphans;
use super::pipes::Pipes;

/// Output of more than this is taken to be endless.
pub(super) const MAX_OUTPUT_BYTES: usize = 8 << 20;

/// A program that prints nothing is checked again after a tenth of the time that it has run so far,
/// but within these bounds. So a quick program is timed closely, and a slow one costs little.
const MIN_WAIT: Duration = Duration::from_micros(100);
const MAX_WAIT: Duration = Duration::from_millis(10);

pub(super) struct ChildProgram<'a> {
    /// The program and its arguments.
    command_line: &'a [OsString],
    budget: &'a Budget<'a>,
    orphans: Orphans,
}

impl<'a> ChildProgram<'a> {
    pub(super) fn new(command_line: &'a [OsString], budget: &'a Budget<'a>) -> Self {
        Self { command_line, budget, orphans: Orphans::adopt() }
    }

    /// Serves the program's pipes until it exits. If it has to be stopped first, this says why.
    fn supervise(
        &self,
        child: &Child,
        pipes: &mut Pipes,
        limit: Duration,
    ) -> io::Result<Option<Ending>> {
        // The program is not reaped here, so its group's number cannot yet pass to another process.
        let without_reaping = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let started = Instant::now();
        loop {
            let has_exited =
                waitid(WaitId::Pid(Pid::from_child(child)), without_reaping)?.is_some();
            pipes.transfer()?;

            if self.budget.is_spent() {
                return Ok(Some(Ending::Interrupted));
            }
            if pipes.output.bytes.len() > MAX_OUTPUT_BYTES {
                return Ok(Some(Ending::EndlessOutput));
            }
            if has_exited {
                return Ok(None);
            }
            if started.elapsed() >= limit {
                return Ok(Some(Ending::OutOfTime));
            }
            pipes.wait((started.elapsed() / 10).clamp(MIN_WAIT, MAX_WAIT));
        }
    }

    /// Ends the program and everything that it has started.
    fn kill(&self, child: &mut Child) -> io::Result<ExitStatus> {
        // These fail only if there is nothing left to end. The program may have left its group.
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
        let _ = child.kill();
        let status = child.wait();
        self.orphans.kill_all();
        status
    }

    fn execute(&self, input: &str, time_limit: Duration) -> io::Result<Execution> {
        let mut command = Command::new(&self.command_line[0]);
        command.args(&self.command_line[1..]).process_group(0);
        let mut pipes = Pipes::attach(&mut command, input.as_bytes())?;

        let started = Instant::now();
        let mut child = command.spawn()?;
        // This closes our own copies of the ends that the program writes to.
        drop(command);

        let forced_ending = self.supervise(&child, &mut pipes, time_limit);
        let duration = started.elapsed();
        let status = self.kill(&mut child)?;
        Ok(Execution {
            ending: forced_ending?.unwrap_or_else(|| ending_of(status)),
            has_read_input: pipes.has_been_read_from()?,
            output: pipes.output.bytes,
            errors: pipes.errors.bytes,
            duration,
        })
    }
}

/// Says what to give in place of a file that could not be started, if its name shows why.
fn advice_on_starting(program: &Path) -> Option<String> {
    const NEEDS_PROGRAM: &str = "stress needs a program, and this is its source";
    let name = program.display();
    let extension = program.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let compiled_by = |compiler| {
        format!("{NEEDS_PROGRAM}; run `{compiler} -o solution {name}`, and give ./solution")
    };
    let run_by = |interpreter| format!("{NEEDS_PROGRAM}; give `{interpreter} {name}` after --");
    Some(match extension.as_str() {
        "cpp" | "cc" | "cxx" | "c++" => compiled_by("g++ -O2"),
        "c" => compiled_by("gcc -O2"),
        "rs" => compiled_by("rustc -O"),
        "go" => compiled_by("go build"),
        "hs" => compiled_by("ghc -O2"),
        "kt" | "cs" | "pas" | "scala" | "swift" => format!("{NEEDS_PROGRAM}; compile it first"),
        "py" => run_by("python3"),
        "java" => run_by("java"),
        "js" => run_by("node"),
        "rb" => run_by("ruby"),
        "sh" => run_by("sh"),
        _ if program.is_file() && program.parent() == Some(Path::new("")) => {
            format!("a program in this folder is named as ./{name}")
        }
        _ => return None,
    })
}

impl Program for ChildProgram<'_> {
    fn run(&mut self, input: &str, time_limit: Duration) -> jobs::Result<Execution> {
        self.execute(input, time_limit).map_err(|error| {
            let program = Path::new(&self.command_line[0]);
            let reason = advice_on_starting(program).unwrap_or_else(|| error.to_string());
            jobs::Error::refused(format!("cannot start {}: {reason}", program.display()))
        })
    }
}

fn ending_of(status: ExitStatus) -> Ending {
    match status.code() {
        Some(0) => Ending::Finished,
        Some(code) => Ending::Crashed(format!("exited with status {code}")),
        None => {
            let signal = status.signal().and_then(signal_hook::low_level::signal_name);
            Ending::Crashed(format!("was killed by {}", signal.unwrap_or("a signal")))
        }
    }
}
