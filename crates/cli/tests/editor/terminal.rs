//! The real binary, in a pseudo-terminal.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use crate::pty::Session;
use crate::{WORDS, read};

const BINARY: &str = env!("CARGO_BIN_EXE_crossbox");
const PATIENCE: Duration = Duration::from_secs(60);

fn edit(folder: &Path) -> Session {
    let args = "edit new.puz --size 3 --dict words --personal mine --title Mine".split(' ');
    let command = pty_process::blocking::Command::new(BINARY).args(args).current_dir(folder);
    Session::start(command, (80, 24)).unwrap()
}

fn expect(session: &mut Session, keys: &str, text: &str) {
    session.send(keys).unwrap();
    session.wait(PATIENCE, |screen| screen.contents().contains(text)).unwrap();
}

/// Checks that the terminal is as it was found, and gives the exit status.
fn ending(session: &mut Session) -> Option<i32> {
    let is_restored = |screen: &vt100::Screen| {
        !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste()
    };
    session.wait(PATIENCE, is_restored).unwrap();
    let status = session.child.wait().unwrap();
    let modes = rustix::termios::tcgetattr(&*session.pty).unwrap().local_modes;
    assert!(modes.contains(rustix::termios::LocalModes::ECHO));
    status.code()
}

fn names(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    let mut names = Vec::from_iter(entries.map(|name| name.into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn a_puzzle_is_made_across_a_kill_and_a_hangup() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    std::fs::write(folder.join("words"), WORDS).unwrap();

    let mut session = edit(folder);
    expect(&mut session, "", "1 across");
    expect(&mut session, "\x1B[B\x1B[C#\x1B[A\x1B[Dcot", "1 across (3) COT");
    drop(session);

    let mut session = edit(folder);
    expect(&mut session, "", "Restore it?");
    expect(&mut session, "y\t", "✓ BOW");
    expect(&mut session, "!", "BOW is banned");
    expect(&mut session, "\x06", "filled: ");
    Command::new("sh").args(["-c", &format!("kill -HUP {}", session.child.id())]).status().unwrap();
    assert_eq!(ending(&mut session), Some(129));
    assert_eq!(names(folder), [".new.puz.unsaved", "mine", "words"]);

    let mut session = edit(folder);
    expect(&mut session, "", "Restore it?");
    expect(&mut session, "y\x05Bed\x13", "saved new.puz");
    session.send("\x11").unwrap();
    assert_eq!(ending(&mut session), Some(0));
    assert_eq!(names(folder), ["mine", "new.puz", "words"]);
    let saved = read(&std::fs::read(folder.join("new.puz")).unwrap());
    assert_eq!(formats::xword::write_grid(saved.grid()), "COT\nO#E\nWIN\n");
    assert_eq!((saved.title(), saved.clue(&saved.grid().slots()[0])), ("Mine", Some("Bed")));
}

#[test]
fn without_a_terminal_it_says_so() {
    let output = Command::new(BINARY).args(["edit", "new.puz"]).output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(2), &[][..]));
    assert!(String::from_utf8_lossy(&output.stderr).contains("needs a terminal"));
}
