//! The editor remembers what its constructor decided, and guards their work.

use ratatui_crossterm::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::harness::{Options, TestEditor, open, open_with};

const RING_WORDS: Options =
    Options { words: Some("CAT\nCOW\nTEN\nWIN\nBAT\nBOW\n"), use_colour: true };
const CLUED_RING: &str = "Title: Ring\n\n\nCAT\nO#E\nWIN\n\n\n\
    A1. Mouser ~ CAT\nA3. Come first ~ WIN\n\nD1. Milk giver ~ COW\nD2. Two fives ~ TEN\n";

#[test]
fn a_stale_clue_is_still_flagged_after_saving_and_reopening() {
    let mut editor = open("g.xd", CLUED_RING);
    editor.press("b^s").assert_shows("it has 2 flagged clues");
    let mut reopened = editor.restart();
    reopened.assert_shows("! clued as CAT");
    reopened.press("^e^k<Esc>^s").assert_shows("it has 1 flagged clue");
}

#[test]
fn saving_a_flag_or_a_theme_in_a_format_without_them_asks_first() {
    open("g.xd", CLUED_RING).press("b^o^ug.jpz<Enter>").assert_shows("lose the flags on stale");
    open("g.txt", "CAT\nO#E\nWIN\n").press("^t^s").assert_shows("lose which entries are the theme");
}

#[test]
fn a_replacement_names_the_entries_that_it_would_change() {
    let mut editor = open_with("g.xd", CLUED_RING, RING_WORDS);
    editor.press(" ^r<Enter>").assert_shows("Change 1 across CAT to BAT, 1 down COW to BOW?");
    editor.press("y^s");
    assert!(editor.file("g.xd").contains("BAT\nO#E\nWIN"));
}

#[test]
fn a_replacement_never_changes_the_theme_of_a_reopened_file() {
    let mut editor = open_with("g.xd", CLUED_RING, RING_WORDS);
    editor.press("^t^s");
    let saved = editor.file("g.xd");

    let mut reopened = open_with("g.xd", &saved, RING_WORDS);
    reopened.assert_shows("a theme entry").press(" ^r").assert_shows("that keeps the theme");
    reopened.press(" ^t ^r").assert_shows("CAT to BAT");
}

#[test]
fn filled_letters_are_still_filled_after_reopening() {
    let mut editor = open_with("g.xd", "Title: Ring\n\n\nCAT\n.#.\n...\n", RING_WORDS);
    editor.press("^f^s");
    editor.restart().press("^u").assert_shows("took out 5 filled letters");
}

#[test]
fn a_reference_follows_its_entry_or_is_flagged() {
    let draft = |clue: &str| {
        format!("Title: T\n\n\n....\n....\n....\nDOGS\n\n\nA7. Pets ~ DOGS\n\nD1. {clue} ~ ...D\n")
    };
    let press = |clue: &str, keys: &str| {
        let mut editor = open("g.xd", &format!("Crossbox-symmetry: none\n{}", draft(clue)));
        editor.press(keys);
        editor.file("g.xd")
    };
    // These blocks remove 4 down, so every later number falls by one.
    let corner_block = "<Right><Right><Right>#<Down>#<Down>#^s";
    assert!(press("{/Like/} a 7-Across", corner_block).contains("{/Like/} a 6-Across"));
    assert!(press("See 7", corner_block).contains("(reference): See 7"));
    assert!(press("Like a 4-Down", corner_block).contains("(reference): Like a 4-Down"));
}

fn press_with_alt(editor: &mut TestEditor, code: KeyCode) -> &mut TestEditor {
    editor.app.handle_key_event(KeyEvent::new(code, KeyModifiers::ALT));
    editor
}

#[test]
fn alt_keys_move_by_a_word_and_never_close_the_clues() {
    for back in [KeyCode::Char('b'), KeyCode::Left] {
        let mut editor = open("g.xd", CLUED_RING);
        editor.press("^e cat");
        press_with_alt(&mut editor, back).press("big ");
        press_with_alt(&mut editor, KeyCode::Char('x'));
        press_with_alt(&mut editor, KeyCode::Char('f')).press("!^s");
        assert!(editor.file("g.xd").contains("A1. Mouser big cat! ~ CAT"));
    }
}

#[test]
fn a_failed_save_is_shown_until_a_save_succeeds() {
    let mut editor = open("g.xd", CLUED_RING);
    editor.folder.set_full(true);
    editor.press("b^s").assert_shows("not saved: the disk is full");
    editor.press("<Down>").assert_shows("not saved: the disk is full");
    editor.folder.set_full(false);
    assert!(!editor.press("^s").screen().contains("not saved"));
}

#[test]
fn saving_under_a_name_that_has_unsaved_work_asks_first() {
    let mut editor = open("g.xd", CLUED_RING);
    editor.folder.write("h.xd.unsaved", "{}");
    editor.press("^o^uh.xd<Enter>").assert_shows("Another draft has unsaved work on h.xd");
    assert_eq!(editor.folder.get("h.xd"), None);
}
