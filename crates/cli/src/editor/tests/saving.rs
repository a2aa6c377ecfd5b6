//! Saving, quitting and recovering, none of which may lose any work.

use jobs::editor::RecoveryStatus;
use ratatui_crossterm::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::harness::open;
use super::memory::{DAMAGED_RECOVERY_FILE, RECOVERY_FILE};
use super::{CLUED, RING};

/// What another program writes over the file that is being edited.
const OTHER_GRID: &str = "XY\n..\n";

#[test]
fn quitting_asks_only_if_there_are_changes() {
    assert!(open("g.txt", RING).press("a^z^q").has_quit());

    let mut editor = open("g.txt", RING);
    editor.press("a^q").assert_shows("unsaved changes");
    assert!(!editor.press("n").has_quit());
    assert!(editor.press("^qs").has_quit());
    assert!(editor.file("g.txt").starts_with('A'));
}

#[test]
fn quitting_without_saving_leaves_nothing_behind() {
    let mut editor = open("g.txt", RING);
    assert!(editor.press("a^qy").has_quit());
    assert_eq!(editor.file("g.txt"), RING);
    assert_eq!(editor.folder.get(RECOVERY_FILE), None);
}

#[test]
fn a_control_key_is_obeyed_even_with_alt() {
    let mut editor = open("g.xd", CLUED);
    editor.press("^es");
    let alt_ctrl_s = KeyEvent::new(KeyCode::Char('s'), KeyModifiers::ALT | KeyModifiers::CONTROL);
    editor.app.handle_key_event(alt_ctrl_s);

    editor.assert_shows("clues: 0 missing");
    assert!(editor.file("g.xd").contains("Pets ~"));
}

#[test]
fn saving_asks_once_about_what_the_format_would_lose() {
    let mut editor = open("g.txt", RING);
    editor.press("a@^s").assert_shows("would lose the circles");
    assert_eq!(editor.press("n").file("g.txt"), RING);
    assert!(editor.press("^syb^s").file("g.txt").starts_with("AB."));

    editor.press("^o<Enter>").assert_shows("saved g.ipuz");
    assert!(editor.file("g.ipuz").contains("circle"));
    editor.press("^o^ug.txt<Enter>y").assert_shows("g.txt exists");
}

#[test]
fn a_clue_with_no_entry_is_a_loss_and_comes_back_with_its_entry() {
    let mut editor = open("g.xd", CLUED);
    editor.press("<Right>#^s").assert_shows("2 clues with no entry left");
    editor.press("n#^e").assert_shows("Pet");
}

#[test]
fn a_format_that_cannot_hold_the_puzzle_says_what_can() {
    let mut editor = open("g.puz", RING);
    editor.press("|^s").assert_shows("not saved").assert_shows(".ipuz");
    assert_eq!(editor.file("g.puz"), RING);
}

#[test]
fn a_file_that_has_changed_on_disk_is_not_overwritten_unasked() {
    let mut editor = open("g.txt", RING);
    editor.press("a").folder.write("g.txt", OTHER_GRID);
    assert!(editor.app.check_files());
    editor.assert_shows("changed on disk");
    assert_eq!(editor.press("^sn").file("g.txt"), OTHER_GRID);

    editor.press("<Right>^sr").assert_shows("1 across (2) XY");
    assert_eq!(editor.press("^z").saved_rows(), "A../.#./...");
}

#[test]
fn unsaved_work_is_offered_whole_at_the_next_start() {
    let mut editor = open("g.xd", CLUED);
    let screen = editor.press("@<Right>o^l_|^eThen <Esc><Home>").screen();

    assert!(editor.restart().wait().assert_shows("Restore it?").press("x^q").has_quit());
    assert_eq!(editor.restart().press("y").screen(), screen);
    assert!(!editor.restart().press("n").screen().contains("(unsaved)"));
    assert_eq!(editor.folder.get(RECOVERY_FILE), None);
}

#[test]
fn a_damaged_recovery_file_is_kept_and_the_puzzle_opens() {
    let mut editor = open("g.txt", RING);
    let sound = editor.press("a").file(RECOVERY_FILE);
    let truncated = sound[..20].to_owned();
    let without_width = sound.replace("\"width\":3", "\"width\":0");
    let without_letter = sound.replace(":A", ":");

    for damaged in [truncated, without_width, without_letter] {
        editor.folder.write(RECOVERY_FILE, &damaged);
        editor.restart().assert_shows("unsaved work is damaged");
        assert_eq!(editor.file(DAMAGED_RECOVERY_FILE), damaged);
    }
}

#[test]
fn restored_work_does_not_silently_overwrite_a_file_that_has_changed_since() {
    let mut editor = open("g.txt", RING);
    editor.press("a").folder.write("g.txt", OTHER_GRID);
    editor.restart().press("y^s").assert_shows("changed on disk. Overwrite");
    assert_eq!(editor.file("g.txt"), OTHER_GRID);
}

#[test]
fn discarded_work_can_be_brought_back() {
    let mut restarted = open("g.txt", RING).press("a").restart();
    assert_eq!(restarted.press("n^y").saved_rows(), "A../.#./...");
}

#[test]
fn a_recovery_file_that_another_editor_has_removed_is_written_again() {
    let mut editor = open("g.txt", RING);
    let contents = editor.press("a").file(RECOVERY_FILE);
    editor.folder.remove(RECOVERY_FILE);
    editor.app.check_files();
    assert_eq!(editor.file(RECOVERY_FILE), contents);
}

#[test]
fn an_edit_keeps_what_the_editor_does_not_show() {
    let xd =
        CLUED.replace("Title: Tiny", "Title: Tiny\nEditor: The desk").replace("Knot", "{/Knot/}");
    let saved = open("g.xd", &xd).press("<Right>o^s").file("g.xd");
    for expected in ["Editor: The desk", "{/Knot/} ~ BOW", "~ COT"] {
        assert!(saved.contains(expected), "{saved}");
    }
}

#[test]
fn saving_under_another_name_on_the_way_out_still_quits() {
    let mut editor = open("g.txt", RING);
    assert!(editor.press("a@^qsa<Enter>").has_quit());
    assert!(editor.file("g.ipuz").contains("circle"));
}

#[test]
fn a_recovery_file_that_could_not_be_written_is_tried_again() {
    let mut editor = open("g.txt", RING);
    editor.folder.set_full(true);
    editor.press("a").assert_shows("not safe from a crash");
    assert!(matches!(editor.app.editor().file().recovery, RecoveryStatus::Failed(_)));

    editor.folder.set_full(false);
    editor.wait();
    assert!(editor.folder.get(RECOVERY_FILE).is_some());
}
