//! Random text, made of the pieces that each reader looks for, never makes a reader panic.

use core_xword::Budget;
use formats::xword::{self, Columns, Layout, ReadOptions};
use formats::{Accents, Spelling};
use jobs::xword::check::{judge_answer, judge_attempt};
use jobs::xword::hint::hint;
use jobs::xword::load::{Source, read_words_to_lay_out};
use jobs::xword::progress::Attempt;
use jobs::{Input, NoteList};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

const PUZZLES: [&str; 3] = [
    "...\n.#.\n...\n\nCAT\nCOW\nTEN\nWIN\n",
    "Title: T\n\n\nCOW\nA#I\nTEN\n\n\nA1. Milk giver ~ COW\n",
    "Rebus: 1=O 1=A 2=NE\n\n\nC12\n\n\nA1. Sugar ~ CONE\n",
];

#[rustfmt::skip]
const PROGRESS_PIECES: &[&str] = &[
    "1,A,", "1,D,", "2,D,", "3,A,", "99999999999999999999,A,", "CAT", "COW", "CONE", "NE", "C", "O",
    ".", "...", ".#.", "#", "*", "(NE)", "(", "|", "=", "é", "\u{301}", "ß", " ", ",", "\n", "\n", "\n",
];
#[rustfmt::skip]
const LIST_PIECES: &[&str] = &[
    "word", "clue", "Front", "Spanish", "cat", "sea lion", "Why not?", "é", "lj", "3.14", "-", "(5)",
    "/", " - ", ": ", " ", "  ", ",", ";", "\t", "|", "\"", "“", "\n", "\n", "\n", "#separator:tab\n",
    "#html:true\n", "#tags column:2\n", "#guid column:99\n", "<b>", "&nbsp;", "[sound:a]", "[sound:",
];
#[rustfmt::skip]
const XD_PIECES: &[&str] = &[
    "A1. ", "D1. ", " ~ ", " ~ ", "CAT", "COT", "C??", "é", " ", "{\\", "\\}", "\\", "{@", "@}", "{!", "!}",
    "{%", "%}", "| src: ", "| href: a", "ref: ", "\n", "\n## Design\n", "O {", "}", "<style>", "</style>",
    "background: circle", "O..\n...\n...\n", "\n## Start\n", "\n## Metadata\n", "Crossbox-theme: ",
    "Crossbox-filled: ", "C../.../...", "Crossbox-stale-1a: ", ":", "Rebus: ?=O/A",
];

fn text_of(pieces: &'static [&str]) -> impl Strategy<Value = String> {
    prop::collection::vec(select(pieces), 0..16).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(Config {
        cases: 3_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn progress_is_judged_or_refused(text in text_of(PROGRESS_PIECES), puzzle in select(&PUZZLES[..])) {
        let notes = NoteList::default();
        let puzzle = Source::new(Input::from_text("puzzle", puzzle)).puzzle(&notes).unwrap();
        let input = Input::from_text("progress", &text);
        let options = ReadOptions::default();

        let _ = judge_answer(&puzzle, &input, &options, &notes);
        if let Ok(attempt) = Attempt::read(&puzzle, &input, &options, &notes) {
            let verdict = judge_attempt(&puzzle, &attempt, &Budget::new()).verdict;
            let is_right = verdict.kind == jobs::verdict::VerdictKind::Right;
            prop_assert_eq!(hint(&puzzle, &attempt, &Budget::new()).is_ok(), is_right);
        }
    }

    #[test]
    fn a_list_gives_words_or_is_refused(
        text in text_of(LIST_PIECES),
        columns in prop::option::of(select(&["word,clue", "clue,word", "word,skip,word"][..])),
    ) {
        let columns: Option<Columns> = columns.map(|names| names.parse().unwrap());
        let spelling = Spelling::new(Accents::Fold, Some("hr".parse().unwrap()));
        let input = Input::from_text("list", &text);
        let read = read_words_to_lay_out(&input, spelling, columns.as_ref(), &NoteList::default());
        if let Ok(list) = read {
            prop_assert!(list.words().iter().all(|word| !word.is_empty()));
        }
    }

    #[test]
    fn xd_that_opens_can_be_written_and_opened_again(text in text_of(XD_PIECES)) {
        let file = format!("## Grid\n\nCAT\n?.?\n???\n\n## Clues\n\nA1. {text}");
        if let Ok(document) = xword::read(file.as_bytes(), &ReadOptions::default()) {
            for layout in [Layout::Xd, Layout::Ipuz] {
                let written = xword::write(&document, layout).unwrap();
                let again = xword::read(&written.bytes, &ReadOptions::default()).unwrap();
                prop_assert_eq!(again.grid(), document.grid());
                prop_assert_eq!(again.decisions(), document.decisions());
            }
        }
    }
}
