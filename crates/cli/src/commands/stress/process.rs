//! Running a contestant's program within limits, and leaving nothing of it behind.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{io, thread};

use core_xword::Budget;
use jobs::contest::stress::{Ending, Execution, Program};

use super::pipes::Pipes;
#[cfg(unix)]
use super::unix::{ProcessTree, cause_of_death};
#[cfg(windows)]
use super::windows::{ProcessTree, cause_of_death};

/// A program that prints nothing is checked again after a tenth of the time that it has run so far,
/// but within these bounds. So a quick program is timed closely, and a slow one costs little.
const MIN_WAIT: Duration = Duration::from_micros(100);
const MAX_WAIT: Duration = Duration::from_millis(10);

pub(super) struct ChildProgram<'a> {
    /// The program and its arguments.
    command_line: &'a [OsString],
    budget: &'a Budget<'a>,
}

impl<'a> ChildProgram<'a> {
    pub(super) fn new(command_line: &'a [OsString], budget: &'a Budget<'a>) -> Self {
        Self { command_line, budget }
    }

    /// Takes in what the program writes until it exits. If it has to be stopped first, this says why.
    fn supervise(
        &self,
        process: &mut ProcessTree,
        pipes: &mut Pipes,
        limit: Duration,
    ) -> io::Result<Option<Ending>> {
        let started = Instant::now();
        loop {
            if self.budget.is_spent() {
                return Ok(Some(Ending::Interrupted));
            }
            if pipes.is_output_endless() {
                return Ok(Some(Ending::EndlessOutput));
            }
            if process.has_exited()? {
                return Ok(None);
            }
            if started.elapsed() >= limit {
                return Ok(Some(Ending::OutOfTime));
            }

            let wait = (started.elapsed() / 10).clamp(MIN_WAIT, MAX_WAIT);
            let are_pipes_open = pipes.receive(wait);
            if !are_pipes_open && !process.has_exited()? {
                thread::sleep(wait);
            }
        }
    }

    fn execute(&self, input: &str, time_limit: Duration) -> io::Result<Execution> {
        let mut command = Command::new(&self.command_line[0]);
        command.args(&self.command_line[1..]);
        let mut pipes = Pipes::attach(&mut command, input)?;

        let started = Instant::now();
        // This drops the command, and so closes our own copies of the ends that the program writes to.
        let mut process = ProcessTree::spawn(command)?;
        let forced_ending = self.supervise(&mut process, &mut pipes, time_limit);
        let duration = started.elapsed();

        let status = process.kill()?;
        pipes.receive_the_rest();
        Ok(Execution {
            ending: forced_ending?.unwrap_or_else(|| ending_of(status)),
            has_read_input: pipes.has_been_read_from()?,
            output: pipes.output,
            errors: pipes.errors,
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
        _ if !program.exists() && program.to_string_lossy().contains(' ') => {
            "if that is a program and its arguments, leave out the quotes".to_owned()
        }
        "cpp" | "cc" | "cxx" | "c++" => compiled_by("g++ -O2"),
        "c" => compiled_by("gcc -O2"),
        "rs" => compiled_by("rustc -O"),
        "go" => compiled_by("go build"),
        "hs" => compiled_by("ghc -O2"),
        "kt" | "cs" | "pas" | "scala" | "swift" => format!("{NEEDS_PROGRAM}; compile it first"),
        "py" => run_by(if cfg!(windows) { "py" } else { "python3" }),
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
    if status.success() {
        return Ending::Finished;
    }
    let code = status.code().unwrap_or_default();
    Ending::Crashed(cause_of_death(status).unwrap_or_else(|| format!("exited with status {code}")))
}
