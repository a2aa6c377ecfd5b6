//! The editor still takes the release's options, and opens the files that the release's editor wrote.
//!
//! These tests run the binary in a pseudo-terminal. They rely on no message, as those may change.

use std::io::{Read, Write};
use std::process::Child;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{fs, thread};

use pty_process::blocking::{Command, Pty};

use super::scratch::Scratch;
use crate::binary;
use crate::compare::same_values;

const ROWS: u16 = 40;
const COLUMNS: u16 = 120;

/// The key that accepts the offer to restore unsaved work.
const RESTORE: &str = "y";
/// Ctrl-U.
const REMOVE_FILLED_LETTERS: &str = "\x15";
/// Ctrl-S.
const SAVE: &str = "\x13";
/// Ctrl-Q.
const QUIT: &str = "\x11";

/// This limit only turns a hang into a failure. No passing test comes near it.
const HANG_LIMIT: Duration = Duration::from_secs(120);
const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// The editor, running in a pseudo-terminal.
struct RunningEditor {
    child: Child,
    pty: Arc<Pty>,
    terminal: Arc<Mutex<vt100::Parser>>,
}

impl RunningEditor {
    /// Starts `crossbox edit`, and waits until it has drawn something and so can take keys.
    fn start(scratch: &Scratch, arguments: &str) -> Self {
        let (pty, child_end) = pty_process::blocking::open().unwrap();
        pty.resize(pty_process::Size::new(ROWS, COLUMNS)).unwrap();
        let child = Command::new(binary())
            .arg("edit")
            .args(arguments.split_whitespace())
            .current_dir(scratch.root())
            .spawn(child_end)
            .unwrap();

        let terminal = Arc::new(Mutex::new(vt100::Parser::new(ROWS, COLUMNS, 0)));
        let editor = Self { child, pty: Arc::new(pty), terminal };
        editor.read_output_in_background();
        editor.wait_until(|| !editor.screen().trim().is_empty());
        editor
    }

    fn read_output_in_background(&self) {
        let pty = Arc::clone(&self.pty);
        let terminal = Arc::clone(&self.terminal);
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = (&*pty).read(&mut buffer) {
                terminal.lock().unwrap().process(&buffer[..length]);
            }
        });
    }

    fn screen(&self) -> String {
        self.terminal.lock().unwrap().screen().contents()
    }

    fn press(&self, keys: &str) {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
    }

    fn wait_until(&self, is_done: impl Fn() -> bool) {
        let start = Instant::now();
        while !is_done() {
            assert!(start.elapsed() < HANG_LIMIT, "the editor is stuck at:\n{}", self.screen());
            thread::sleep(POLL_INTERVAL);
        }
    }

    /// Quits, and checks that the exit status is 0.
    fn quit(mut self) {
        self.press(QUIT);
        self.wait_until(|| !self.terminal.lock().unwrap().screen().alternate_screen());
        assert_eq!(self.child.wait().unwrap().code(), Some(0), "{}", self.screen());
    }
}

impl Drop for RunningEditor {
    /// A failed test must not leave the editor running.
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Restores the release's recovery file for the puzzle `name`, presses `keys`, saves and quits.
fn restore_and_save(scratch: &Scratch, name: &str, keys: &str) {
    let recovery_file = scratch.path(&format!(".{name}.unsaved"));
    fs::copy(scratch.path(&format!("editor/{name}.unsaved")), &recovery_file).unwrap();

    let editor =
        RunningEditor::start(scratch, &format!("{name} --size 3 --dict editor/words.dict"));
    editor.press(RESTORE);
    editor.press(keys);
    editor.press(SAVE);
    editor.wait_until(|| !recovery_file.exists());
    editor.quit();
}

fn assert_same_puzzle(scratch: &Scratch, released: &str, current: &str) {
    let read = |name| fs::read_to_string(scratch.path(name)).unwrap();
    assert_eq!(same_values(&read(released), &read(current)), Ok(()));
}

#[test]
fn a_new_puzzle_is_restored_whole() {
    let scratch = Scratch::new();
    restore_and_save(&scratch, "new.ipuz", "");
    assert_same_puzzle(&scratch, "editor/new-restored.ipuz", "new.ipuz");
}

#[test]
fn restored_letters_are_still_typed_or_filled() {
    let scratch = Scratch::new();
    restore_and_save(&scratch, "new.ipuz", REMOVE_FILLED_LETTERS);
    assert_same_puzzle(&scratch, "editor/new-typed.ipuz", "new.ipuz");
}

#[test]
fn changes_to_a_file_with_every_kind_of_cell_are_restored_whole() {
    let scratch = Scratch::new();
    fs::copy(scratch.path("stored/cells.ipuz"), scratch.path("cells.ipuz")).unwrap();
    restore_and_save(&scratch, "cells.ipuz", "");
    assert_same_puzzle(&scratch, "editor/cells-restored.ipuz", "cells.ipuz");
}

#[test]
fn the_personal_list_overrides_the_other_lists() {
    let scratch = Scratch::new();
    let arguments = "inputs/draft.txt --dict editor/words.dict --personal stored/personal.dict";
    let editor = RunningEditor::start(&scratch, arguments);

    // The personal list gives COW a score of 77, and bans CAT.
    let shows_new_score = |line: &str| line.contains("COW") && line.contains("77");
    editor.wait_until(|| editor.screen().lines().any(shows_new_score));
    assert!(!editor.screen().contains("CAT"), "{}", editor.screen());
    editor.quit();
}

#[test]
fn every_option_is_accepted() {
    let scratch = Scratch::new();
    let arguments = "new.ipuz --size 4x3 --personal stored/personal.dict \
        --dict editor/words.dict --with-builtin --min-score 30 --exclude dog \
        --exclude-from inputs/banned.txt --prefer inputs/preferred.txt \
        --style british --symmetry mirror --max-words 9 --block X --fold-accents --language de \
        --title T --author A --copyright C";
    let editor = RunningEditor::start(&scratch, arguments);

    editor.press(SAVE);
    editor.wait_until(|| scratch.path("new.ipuz").exists());
    editor.quit();
}
