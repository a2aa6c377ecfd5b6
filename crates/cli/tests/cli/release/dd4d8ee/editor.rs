//! The editor still takes the release's options, and opens the files that the release's editor wrote.
//!
//! These tests run the binary in a pseudo-terminal. They rely on no message, as those may change.

use std::fs;

use super::scratch::Scratch;
use crate::release::binary;
use crate::release::compare::same_values;
use crate::terminal::TerminalSession;

/// The key that accepts the offer to restore unsaved work.
const RESTORE: &str = "y";
/// Ctrl-U.
const REMOVE_FILLED_LETTERS: &str = "\x15";
/// Ctrl-S.
const SAVE: &str = "\x13";
/// Ctrl-Q.
const QUIT: &str = "\x11";

/// Starts `crossbox edit`, and waits until it has drawn something and so can take keys.
fn start_editor(scratch: &Scratch, arguments: &str) -> TerminalSession {
    let editor = TerminalSession::start(&binary(), &format!("edit {arguments}"), scratch.root());
    editor.wait_until(|| !editor.screen().trim().is_empty());
    editor
}

fn quit(mut editor: TerminalSession) {
    editor.press(QUIT);
    assert_eq!(editor.wait_for_exit(), Some(0), "{}", editor.screen());
}

/// Restores the release's recovery file for the puzzle `name`, presses `keys`, saves and quits.
fn restore_and_save(scratch: &Scratch, name: &str, keys: &str) {
    let recovery_file = scratch.path(&format!(".{name}.unsaved"));
    fs::copy(scratch.path(&format!("editor/{name}.unsaved")), &recovery_file).unwrap();

    let editor = start_editor(scratch, &format!("{name} --size 3 --dict editor/words.dict"));
    editor.press(RESTORE);
    editor.press(keys);
    editor.press(SAVE);
    editor.wait_until(|| !recovery_file.exists());
    quit(editor);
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
    let editor = start_editor(&scratch, arguments);

    // The personal list gives COW a score of 77, and bans CAT.
    let shows_new_score = |line: &str| line.contains("COW") && line.contains("77");
    editor.wait_until(|| editor.screen().lines().any(shows_new_score));
    assert!(!editor.screen().contains("CAT"), "{}", editor.screen());
    quit(editor);
}

#[test]
fn every_option_is_accepted() {
    let scratch = Scratch::new();
    let arguments = "new.ipuz --size 4x3 --personal stored/personal.dict \
        --dict editor/words.dict --with-builtin --min-score 30 --exclude dog \
        --exclude-from inputs/banned.txt --prefer inputs/preferred.txt \
        --style british --symmetry mirror --max-words 9 --block X --fold-accents --language de \
        --title T --author A --copyright C";
    let editor = start_editor(&scratch, arguments);

    editor.press(SAVE);
    editor.wait_until(|| scratch.path("new.ipuz").exists());
    quit(editor);
}
