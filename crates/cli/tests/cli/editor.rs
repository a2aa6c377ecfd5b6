//! The editor as a whole program. The tests of what each key does are beside its source.

use std::fs;
use std::path::Path;

use formats::xword::{ReadOptions, read, write_grid};
use rustix::process::Signal;

use crate::terminal::TerminalSession;
use crate::{BINARY, file_names, run, send_signal};

const WORDS: &str = "CAT;60\nCAB;55\nBOW;54\nTOW;53\nCOT;52\nCOB;51\nCOW;44\nWIN;43\nTEN;42\n";

const UP: &str = "\x1B[A";
const DOWN: &str = "\x1B[B";
const RIGHT: &str = "\x1B[C";
const LEFT: &str = "\x1B[D";
const CTRL_E: &str = "\x05";
const CTRL_F: &str = "\x06";
const CTRL_Q: &str = "\x11";
const CTRL_S: &str = "\x13";

fn start_editor(folder: &Path) -> TerminalSession {
    let arguments = "edit new.puz --size 3 --dict words --personal mine --title Mine";
    TerminalSession::start(Path::new(BINARY), arguments, folder)
}

#[test]
fn a_puzzle_is_made_across_a_kill_and_a_hangup() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    fs::write(folder.join("words"), WORDS).unwrap();

    let killed = start_editor(folder);
    killed.press_until("", "1 across");
    killed.press_until(&format!("{DOWN}{RIGHT}#{UP}{LEFT}cot"), "1 across (3) COT");
    drop(killed);

    let mut hung_up = start_editor(folder);
    hung_up.press_until("", "Restore it?");
    hung_up.press_until("y\t", "✓ BOW");
    hung_up.press_until("!", "BOW is banned");
    hung_up.press_until(CTRL_F, "filled: ");
    send_signal(&hung_up.child, Signal::HUP);
    assert_eq!(hung_up.wait_for_exit(), Some(129));
    assert_eq!(file_names(folder), [".new.puz.unsaved", "mine", "words"]);

    let mut finished = start_editor(folder);
    finished.press_until("", "Restore it?");
    finished.press_until(&format!("y{CTRL_E}Bed{CTRL_S}"), "saved new.puz");
    finished.press(CTRL_Q);
    assert_eq!(finished.wait_for_exit(), Some(0));
    assert_eq!(file_names(folder), ["mine", "new.puz", "words"]);

    let saved = read(&fs::read(folder.join("new.puz")).unwrap(), &ReadOptions::default()).unwrap();
    assert_eq!(write_grid(saved.grid()), "COT\nO#E\nWIN\n");
    assert_eq!(saved.title(), "Mine");
    assert_eq!(saved.clue(&saved.grid().slots()[0]), Some("Bed"));
}

#[test]
fn without_a_terminal_it_says_so() {
    let ran = run("edit new.puz", "");
    assert_eq!(ran.status, 2);
    assert_eq!(ran.stdout, "");
    assert!(ran.stderr.contains("needs a terminal"));
}

#[test]
fn saving_asks_before_it_overwrites_what_another_program_wrote() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    fs::write(folder.join("words"), WORDS).unwrap();

    let editor = start_editor(folder);
    editor.press_until("", "1 across");
    editor.press_until(&format!("cat{CTRL_S}"), "saved new.puz");
    fs::write(folder.join("new.puz"), "theirs").unwrap();

    editor.press_until(&format!("b{CTRL_S}"), "changed on disk. Overwrite");
    assert_eq!(fs::read_to_string(folder.join("new.puz")).unwrap(), "theirs");
}
