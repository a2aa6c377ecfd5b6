//! What must hold after any keys at all.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::CLUED;
use super::harness::{TestEditor, open};
use super::memory::{PERSONAL_LIST, RECOVERY_FILE, parse};

#[rustfmt::skip]
const KEYS: &[&str] = &[
    "a", "c", "t", "o", "é", "\u{301}", "7", " ", "#", "|", "_", "@", "+", "*", "]", "[", "!", "=",
    "?", ":", "<Left>", "<Right>", "<Up>", "<Down>", "<Tab>", "<BackTab>", "<Enter>", "<Enter>",
    "<Esc>", "<Bksp>", "<Del>", "<Home>", "<End>", "<PgDn>", "^w", "^f", "^g", "^u", "^r", "y",
    "^l", "^e", "^k", "^z", "^y",
];

/// All that an editor has changed without saving it to the puzzle's file.
#[derive(Debug, Default, PartialEq)]
struct Changes {
    recovery_file: Option<String>,
    personal_list: String,
}

impl Changes {
    fn of(editor: &TestEditor) -> Self {
        Self {
            recovery_file: editor.folder.get(RECOVERY_FILE),
            personal_list: editor.file(PERSONAL_LIST),
        }
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn undoing_any_keys_restores_the_puzzle_and_redoing_them_brings_them_back(
        presses in prop::collection::vec((prop::sample::select(KEYS), any::<bool>()), 0..40),
    ) {
        let mut editor = open("g.ipuz", CLUED);
        let original = parse(&editor.press_quickly("^s").file("g.ipuz"));
        for &(key, waits_for_searches) in &presses {
            if waits_for_searches {
                editor.press(key);
            } else {
                editor.press_quickly(key);
            }
            // Drawing must not panic in any state.
            editor.screen_of_size(60, 12);
        }

        let undo_all = "^z".repeat(presses.len());
        let redo_all = "^y".repeat(presses.len());
        editor.press("<Esc><Esc>").press_quickly(&redo_all).wait();
        let all_changes = Changes::of(&editor);

        editor.press_quickly(&undo_all).press_quickly("^s").wait();
        prop_assert_eq!(parse(&editor.file("g.ipuz")), original);
        prop_assert_eq!(Changes::of(&editor), Changes::default());

        editor.press_quickly(&redo_all).wait();
        prop_assert_eq!(Changes::of(&editor), all_changes);
    }
}
