//! Nothing is lost.

use ratatui_crossterm::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::{CLUED, FULL_DISK, JOURNAL, RING, WORDS, open, start};

#[test]
fn quitting_asks_only_if_there_are_changes() {
    assert!(open("g.txt", RING).keys("a^z^q").editor.has_quit());
    let mut run = open("g.txt", RING);
    assert!(!run.keys("a^q").shows("unsaved changes").keys("n").editor.has_quit());
    assert!(run.keys("^qs").editor.has_quit() && run.file("g.txt").starts_with('A'));
    let mut run = open("g.txt", RING);
    assert!(run.keys("a^qy").editor.has_quit() && run.file("g.txt") == RING);
    assert!(!run.folder.borrow().contains_key(JOURNAL));
}

#[test]
fn esc_and_a_key_that_arrive_as_one_are_both_obeyed() {
    let mut run = open("g.xd", CLUED);
    run.keys("^es")
        .editor
        .press(KeyEvent::new(KeyCode::Char('s'), KeyModifiers::ALT | KeyModifiers::CONTROL));
    assert!(run.shows("1 across (3)").file("g.xd").contains("Pets ~"));
}

#[test]
fn saving_asks_once_about_what_the_format_would_lose() {
    let mut run = open("g.txt", RING);
    assert_eq!(run.keys("a@^s").shows("would lose the circles").keys("n").file("g.txt"), RING);
    assert!(run.keys("^syb^s").file("g.txt").starts_with("AB."));
    assert!(run.keys("^o<Enter>").shows("saved g.ipuz").file("g.ipuz").contains("circle"));
    run.keys("^o^ug.txt<Enter>y").shows("g.txt exists");
}

#[test]
fn a_clue_with_no_entry_is_a_loss_and_comes_back_with_its_entry() {
    let mut run = open("g.xd", CLUED);
    run.keys("<Right>#^s").shows("2 clues with no entry left").keys("n#^e").shows("Pet");
}

#[test]
fn a_format_that_cannot_hold_the_puzzle_says_what_can() {
    let mut run = open("g.puz", RING);
    assert_eq!(run.keys("|^s").shows("not saved").shows(".ipuz").file("g.puz"), RING);
}

#[test]
fn a_file_that_has_changed_on_disk_is_not_overwritten_unasked() {
    let mut run = open("g.txt", RING);
    run.keys("a").folder.borrow_mut().insert("g.txt".into(), b"XY\n..\n".into());
    assert!(run.editor.watch_disk());
    assert_eq!(run.shows("changed on disk").keys("^sn").file("g.txt"), "XY\n..\n");
    assert_eq!(run.keys("<Right>^sr").shows("1 across (2) XY").keys("^z").rows(), "A../.#./...");
}

#[test]
fn unsaved_work_is_offered_whole_at_the_next_start() {
    let mut run = open("g.xd", CLUED);
    let screen = run.keys("@<Right>o^l_|^eThen <Esc><Home>").screen();
    let again = || start(run.folder.clone(), "g.xd", Some(WORDS), true);
    assert!(again().keys("").shows("Restore it?").keys("x^q").editor.has_quit());
    assert_eq!(again().keys("y").screen(), screen);
    assert!(!again().keys("n").screen().contains("unsaved"));
    assert!(!run.folder.borrow().contains_key(JOURNAL));
}

#[test]
fn a_damaged_journal_is_named_and_the_file_opens() {
    let mut run = open("g.txt", RING);
    let journal = run.keys("a").file(JOURNAL);
    for damaged in [
        &journal[..20],
        &journal.replace("\"width\":3", "\"width\":0"),
        &journal.replace(":A", ":"),
    ] {
        run.folder.borrow_mut().insert(JOURNAL.into(), damaged.into());
        start(run.folder.clone(), "g.txt", Some(WORDS), true).shows("unsaved work is damaged");
        assert_eq!(run.file("damaged"), damaged);
    }
}

#[test]
fn restored_work_does_not_silently_overwrite_a_file_that_has_changed_since() {
    let mut run = open("g.txt", RING);
    run.keys("a").folder.borrow_mut().insert("g.txt".into(), b"XY\n..\n".into());
    let mut again = start(run.folder.clone(), "g.txt", Some(WORDS), true);
    assert_eq!(again.keys("y^s").shows("changed on disk. Overwrite").file("g.txt"), "XY\n..\n");
}

#[test]
fn discarded_work_can_be_brought_back() {
    let mut run = open("g.txt", RING);
    let folder = run.keys("a").folder.clone();
    assert_eq!(start(folder, "g.txt", Some(WORDS), true).keys("n^y").rows(), "A../.#./...");
}

#[test]
fn a_journal_that_another_editor_has_cleared_is_written_again() {
    let mut run = open("g.txt", RING);
    let journal = run.keys("a").file(JOURNAL);
    run.folder.borrow_mut().remove(JOURNAL);
    run.editor.watch_disk();
    assert_eq!(run.file(JOURNAL), journal);
}

#[test]
fn an_edit_keeps_what_the_editor_does_not_show() {
    let xd =
        CLUED.replace("Title: Tiny", "Title: Tiny\nEditor: The desk").replace("Knot", "{/Knot/}");
    let saved = open("g.xd", &xd).keys("<Right>o^s").file("g.xd");
    assert!(
        ["Editor: The desk", "{/Knot/} ~ BOW", "~ COT"].iter().all(|kept| saved.contains(kept)),
        "{saved}"
    );
}

#[test]
fn saving_under_another_name_on_the_way_out_still_quits() {
    let mut run = open("g.txt", RING);
    assert!(run.keys("a@^qsa<Enter>").editor.has_quit() && run.file("g.ipuz").contains("circle"));
}

#[test]
fn a_journal_that_could_not_be_written_is_tried_again() {
    let mut run = open("g.txt", RING);
    run.folder.borrow_mut().insert(FULL_DISK.to_owned(), Vec::new());
    run.editor.press(KeyEvent::from(KeyCode::Char('a')));
    assert!(run.editor.journal().is_err());
    run.folder.borrow_mut().remove(FULL_DISK);
    run.editor.journal().unwrap();
    assert!(run.folder.borrow().contains_key(JOURNAL));
}
