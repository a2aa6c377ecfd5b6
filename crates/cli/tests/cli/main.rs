//! The built binary, as its users run it. Plain input and output cases are in `fixtures/`.

mod constructing;
mod judge;
mod limits;
mod lists;
mod manual;
mod output;
mod package;
mod playing;
mod printing;
mod results;
mod snapshots;
#[cfg(target_os = "linux")]
mod stress;
mod tasks;
mod word_list;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// `crossbox` with these arguments, in the repository's root and with all three streams piped.
fn crossbox(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_crossbox"));
    command
        .args(shlex::split(args).unwrap())
        .current_dir(root())
        .env("NO_COLOR", "1")
        .env_remove("COLUMNS");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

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

fn run(args: &str, stdin: &str) -> Ran {
    let mut child = crossbox(args).spawn().unwrap();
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
