//! The built binary, as its users run it. Plain input and output cases are in `fixtures/`.

mod books;
mod clues;
mod constructing;
mod drafts;
mod edges;
#[cfg(target_os = "linux")]
mod editor;
mod judge;
mod limits;
mod lists;
mod manual;
mod output;
mod own_answers;
mod package;
mod play;
mod playing;
mod printing;
mod release;
mod results;
mod slips;
mod snapshots;
#[cfg(target_os = "linux")]
mod stress;
mod tasks;
mod teachers;
#[cfg(target_os = "linux")]
mod terminal;
mod themes;
#[cfg(unix)]
mod validators;
#[cfg(windows)]
mod windows;
mod word_list;
mod words;
mod worksheets;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

const BINARY: &str = env!("CARGO_BIN_EXE_crossbox");

/// No passing test comes near this time. It only turns a hang into a failure.
const HANG_LIMIT: Duration = Duration::from_secs(120);

/// A listing that no machine could finish, as there are far too many such chains.
const ENDLESS_CHAINS: &str = "solve boxed --sides ert-ais-nol-cdp --all --max-words 9";

/// The root of the repository.
fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// `crossbox` with these arguments, in the repository's root and with all three streams piped.
fn crossbox(args: &str) -> Command {
    let mut command = Command::new(BINARY);
    command
        .args(shlex::split(args).unwrap())
        .current_dir(root())
        .env("NO_COLOR", "1")
        .env_remove("COLUMNS");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// What a finished run of the program left behind.
struct Ran {
    status: i32,
    stdout: String,
    stderr: String,
}

impl From<std::process::Output> for Ran {
    fn from(output: std::process::Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

/// Runs `crossbox` to its end, with this text on standard input.
fn run(args: &str, stdin: &str) -> Ran {
    run_command(&mut crossbox(args), stdin)
}

fn run_command(command: &mut Command, stdin: &str) -> Ran {
    let mut child = command.spawn().unwrap();
    // A run that refuses its arguments never reads its input.
    let _ = child.stdin.take().unwrap().write_all(stdin.as_bytes());
    child.wait_with_output().unwrap().into()
}

/// The output of a run that must succeed.
fn ok(args: &str, stdin: &str) -> String {
    let ran = run(args, stdin);
    assert_eq!(ran.status, 0, "{args}: {}{}", ran.stdout, ran.stderr);
    ran.stdout
}

/// A temporary folder that `crossbox` is run in.
struct Scratch(tempfile::TempDir);

impl Scratch {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A folder with one file in it.
    fn with(name: &str, contents: &str) -> Self {
        let scratch = Self::new();
        std::fs::write(scratch.path(name), contents).unwrap();
        scratch
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn run(&self, args: &str, stdin: &str) -> Ran {
        run_command(crossbox(args).current_dir(&self.0), stdin)
    }

    /// The output of a run that must succeed.
    #[track_caller]
    fn ok(&self, args: &str, stdin: &str) -> String {
        let ran = self.run(args, stdin);
        assert_eq!(ran.status, 0, "{args}: {}{}", ran.stdout, ran.stderr);
        ran.stdout
    }
}

/// Waits for something that another process is bound to do. Returns false if it has hung instead.
#[must_use]
fn wait_until(mut has_happened: impl FnMut() -> bool) -> bool {
    let started = Instant::now();
    while !has_happened() {
        if started.elapsed() > HANG_LIMIT {
            return false;
        }
        thread::sleep(Duration::from_millis(10));
    }
    true
}

/// The names of what a folder holds, in order.
fn file_names(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap());
    let mut names: Vec<String> =
        entries.map(|entry| entry.file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[cfg(unix)]
fn send_signal(child: &std::process::Child, signal: rustix::process::Signal) {
    rustix::process::kill_process(rustix::process::Pid::from_child(child), signal).unwrap();
}
