//! Damaged input is refused with an error that shows a real place, or read as a crossword that
//! survives being written.

use std::sync::LazyLock;

use formats::wordlist::{self, Purpose};
use formats::xword::{self, Document, Layout, ReadOptions, Sheet};
use formats::{Accents, Error, Spelling, boxed};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::{fixture, fixtures, read, seeded, write};

const FILES: [Layout; 4] = [Layout::Puz, Layout::Ipuz, Layout::Xd, Layout::Jpz];

static SEEDS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let folders = ["boxed", "xword", "fill", "convert"]
        .map(|folder| fixtures().join(folder).read_dir().unwrap());
    let mut paths: Vec<_> =
        folders.into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|kind| kind == "in" || kind == "dict"));
    paths.sort();
    assert!(paths.len() > 50);
    let rich = read(fixture("convert/xd-to-ipuz.in"));
    let written = FILES.map(|layout| write(&rich, layout));
    paths
        .iter()
        .map(|path| std::fs::read(path).unwrap())
        .chain(written.into_iter().cycle().take(30))
        .collect()
});

/// The value, or else checks that the error says something, on a line that exists, and safely.
fn shown<T>(bytes: &[u8], result: Result<T, Error>) -> Option<T> {
    let check = |error: &Error| {
        let message = error.to_string();
        let line = message
            .strip_prefix("line ")
            .and_then(|rest| rest.split(':').next()?.parse::<usize>().ok());
        let lines = 1 + bytes
            .iter()
            .filter(|byte| (b'\n'..=b'\r').contains(byte) || !byte.is_ascii())
            .count();
        assert!(line.is_none_or(|line| (1..=lines).contains(&line)), "{message}");
        assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
        assert!(error.render("error", "file").contains("file"));
    };
    result.inspect_err(check).ok()
}

fn assert_is_spelled(word: &str) {
    let is_stray = |c: char| c.is_ascii() && !c.is_ascii_uppercase() && !c.is_ascii_digit();
    assert!(!word.is_empty() && !word.contains(is_stray), "{word:?}");
}

/// What is written in a layout has the same slots and letters when it is read again.
fn assert_survives(document: &Document, layout: Layout) {
    let Ok(written) = xword::write(document, layout) else { return };
    let shown = String::from_utf8_lossy(&written.bytes);
    let back = xword::read(&written.bytes, &ReadOptions::default());
    let back = back.unwrap_or_else(|error| panic!("{error}, in\n{shown}"));
    let entries = |document: &Document| xword::write_entries(document.grid()).replace('*', ".");
    assert_eq!(entries(&back), entries(document), "{shown}");
}

fn try_everything(bytes: &[u8], blocks: &str) {
    let mut options = ReadOptions::default();
    options.blocks = blocks.to_owned();
    let lenient = shown(bytes, boxed::read(bytes, Accents::Keep));
    if let Some(strict) = shown(bytes, boxed::read_strictly(bytes)) {
        assert_eq!(lenient.map(|puzzle| puzzle.board().clone()).as_ref(), Some(strict.board()));
    }
    if let Some(strict) = shown(bytes, xword::read_strictly(bytes)) {
        assert_eq!(read(bytes), strict);
    }
    shown(bytes, xword::read_answer(bytes, &options));
    if let Some(text) = shown(bytes, formats::decode(bytes)) {
        let chain = shown(bytes, boxed::read_chain(&text, Accents::Keep));
        chain.iter().flatten().for_each(|word| assert_is_spelled(&word.value));
        shown(bytes, boxed::read_sides(&text, Accents::Keep));
        let words = shown(bytes, xword::read_words(&text, None, Accents::Keep));
        words.iter().flat_map(|words| words.iter()).for_each(assert_is_spelled);
        for purpose in [Purpose::LetterBoxed, Purpose::Crossword] {
            wordlist::read(&text, purpose, Accents::Keep, |word, _| assert_is_spelled(word));
        }
    }
    let Some(document) = shown(bytes, xword::read(bytes, &options)) else { return };
    for layout in FILES.into_iter().chain([Layout::Grid]) {
        assert_survives(&document, layout);
    }
    let sheet = Sheet::puzzle(&document);
    let pictures = sheet.to_text(false) + &sheet.to_svg();
    assert!(!pictures.contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn a_truncated_file_is_never_another_crossword() {
    let rich = read(fixture("convert/xd-to-ipuz.in"));
    for layout in FILES.into_iter().filter(|&layout| layout != Layout::Xd) {
        let file = write(&rich, layout);
        // Shorter than this, nothing shows what the file is.
        for length in 16..file.len() {
            let document = shown(&file, xword::read(&file[..length], &ReadOptions::default()));
            // A .puz that ends just where an extension would start is a whole file without it.
            let is_whole_puz =
                layout == Layout::Puz && file[length - 1] == 0 && file[length] == b'G';
            assert!(
                is_whole_puz || document.is_none_or(|cut| cut.grid() == rich.grid()),
                "{layout:?}, {length}"
            );
        }
    }
}

#[test]
fn folding_never_leaves_an_empty_word() {
    let greek = Spelling::new(Accents::Keep, "el".parse().ok());
    for spelling in [Accents::Fold.into(), greek] {
        assert_eq!(spelling.word("e\u{301}\u{301}"), "E");
        assert_eq!(spelling.word("\u{301}"), "\u{301}");
        assert_eq!(spelling.word("!\u{301}"), "\u{301}");
    }
}

#[test]
fn a_cell_that_puz_would_change_is_refused() {
    let ipuz = r#"{"kind": ["http://ipuz.org/crossword#1"], "dimensions": {"width": 2, "height": 1},
        "puzzle": [[1, 0]], "solution": [["A", "\u0000B"]]}"#;
    let error = xword::write(&read(ipuz), Layout::Puz).unwrap_err();
    assert!(error.to_string().contains("NUL"), "{error}");
}

#[test]
fn a_cell_too_long_to_read_again_is_named() {
    let drawn = read(format!("({})AB\nC#D\n", "E".repeat(256)));
    for layout in FILES {
        let lost = xword::write(&drawn, layout).unwrap().lost.concat();
        assert!(lost.contains("at most 255 bytes"), "{layout:?}: {lost}");
    }
}

#[test]
fn a_clue_may_quote_the_sign_of_another_format() {
    for sign in ["window.gameData = {}", "exolve-begin", "<html>", "rectangular-puzzle"] {
        let document = read(format!("Title: Signs\n\n\nCAT\n\n\nA1. Not {sign}\n"));
        for layout in FILES {
            let back = read(write(&document, layout));
            let clue = back.clue(&back.grid().slots()[0]);
            assert_eq!(clue, Some(&format!("Not {sign}")[..]), "{layout:?}");
        }
    }
}

#[test]
fn a_brace_in_a_cell_is_not_json() {
    for drawn in ["AB({)\nC#D\n", "({})A\n#B\n"] {
        assert_eq!(xword::write_grid(read(drawn).grid()), drawn);
    }
}

proptest! {
    #![proptest_config(seeded(1200))]

    #[test]
    fn mutated_fixtures(
        seed in any::<Index>(),
        edits in prop::collection::vec(
            (any::<Index>(), 0..6usize, "[\n\t ,;.#_*+|()\"{}\\[\\]:~0-9Aaé\u{301}漢\u{1B}-]{0,3}|99999999999999999999999|null"),
            1..5,
        ),
        blocks in "[ X.]?",
        kept in prop::option::weighted(0.2, any::<Index>()),
    ) {
        let mut bytes = seed.get(&SEEDS).clone();
        for (at, cut, inserted) in edits {
            let start = at.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + cut), inserted.into_bytes());
        }
        bytes.truncate(kept.map_or(bytes.len(), |kept| kept.index(bytes.len() + 1)));
        try_everything(&bytes, &blocks);
    }

    #[test]
    fn random_bytes(
        bytes in prop_oneof![
            prop::collection::vec(any::<u8>(), 0..60),
            "[\n\n\t ,;.#_()A1é\u{301}-]{0,24}".prop_map(String::into_bytes),
        ],
    ) {
        try_everything(&bytes, "");
    }
}
