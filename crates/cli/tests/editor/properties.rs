//! Any keys at all.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::{CLUED, JOURNAL, PERSONAL, Run, open, read};

#[rustfmt::skip]
const KEYS: &[&str] = &[
    "a", "c", "t", "o", "é", "\u{301}", "7", " ", "#", "|", "_", "@", "+", "*", "]", "[", "!", "=", "?", ":",
    "<Left>", "<Right>", "<Up>", "<Down>", "<Tab>", "<BackTab>", "<Enter>", "<Enter>", "<Esc>", "<Bksp>",
    "<Del>", "<Home>", "<End>", "<PgDn>", "^w", "^f", "^g", "^u", "^r", "y", "^l", "^e", "^k", "^z", "^y",
];

proptest! {
    #![proptest_config(Config {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn undoing_any_keys_restores_the_puzzle_and_redoing_them_brings_them_back(
        keys in prop::collection::vec((prop::sample::select(KEYS), any::<bool>()), 0..40),
    ) {
        let mut run = open("g.ipuz", CLUED);
        let before = read(run.hurry("^s").file("g.ipuz").as_bytes());
        for (key, waits) in &keys {
            if *waits { run.keys(key) } else { run.hurry(key) }.screen_of(60, 12);
        }
        let [undo, redo] = ["^z", "^y"].map(|key| key.repeat(keys.len()));
        run.settle().keys("<Esc><Esc>").hurry(&redo).settle();
        let state = |run: &Run| (run.folder.borrow().get(JOURNAL).cloned(), run.file(PERSONAL));
        let after = state(&run);
        run.hurry(&undo).hurry("^s").settle();
        prop_assert_eq!(read(run.file("g.ipuz").as_bytes()), before);
        prop_assert_eq!(state(&run), (None, String::new()));
        prop_assert_eq!(state(run.hurry(&redo).settle()), after);
    }
}
