//! No bytes make a reader panic, nor make a writer or a picture panic on what was read.

use std::sync::LazyLock;

use formats::wordlist::{self, Purpose};
use formats::xword::{self, Layout, ReadOptions, Sheet};
use formats::{Accents, Error, boxed};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::{fixture, fixtures, read, seeded, write};

static SEEDS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let folders = ["boxed", "xword", "fill", "convert"]
        .map(|folder| fixtures().join(folder).read_dir().unwrap());
    let mut paths: Vec<_> =
        folders.into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|kind| kind == "in" || kind == "dict"));
    paths.sort();
    assert!(paths.len() > 50);
    let rich = read(fixture("convert/xd-to-ipuz.in"));
    let written = [Layout::Puz, Layout::Ipuz, Layout::Xd].map(|layout| write(&rich, layout));
    paths
        .iter()
        .map(|path| std::fs::read(path).unwrap())
        .chain(written.into_iter().cycle().take(30))
        .collect()
});

fn shown<T>(result: Result<T, Error>) -> Option<T> {
    result.inspect_err(|error| assert!(error.render("error", "file").contains("error"))).ok()
}

fn try_everything(bytes: &[u8], blocks: &str) {
    let mut options = ReadOptions::default();
    options.blocks = blocks.to_owned();
    shown(boxed::read(bytes, Accents::Fold));
    shown(boxed::read_strictly(bytes));
    shown(xword::read_strictly(bytes));
    shown(xword::read_answer(bytes, &options));
    if let Some(text) = shown(formats::decode(bytes)) {
        shown(boxed::read_chain(&text, Accents::Keep));
        shown(boxed::read_sides(&text, Accents::Keep));
        shown(xword::read_words(&text, None, Accents::Keep));
        for purpose in [Purpose::LetterBoxed, Purpose::Crossword] {
            wordlist::read(&text, purpose, Accents::Keep, |word, _| assert!(!word.is_empty()));
        }
    }
    let Some(document) = shown(xword::read(bytes, &options)) else { return };
    for document in document.to_fill_in(None).into_iter().chain([document]) {
        for layout in [
            Layout::Grid,
            Layout::FillIn,
            Layout::Contest,
            Layout::Entries,
            Layout::Puz,
            Layout::Ipuz,
            Layout::Xd,
        ] {
            shown(xword::write(&document, layout));
        }
        let sheet = Sheet::puzzle(&document);
        assert!(
            !(sheet.to_text(false) + &sheet.to_svg())
                .contains(|c: char| c.is_control() && c != '\n')
        );
    }
}

#[test]
fn no_truncation_panics() {
    for seed in &SEEDS[..SEEDS.len() - 27] {
        (0..seed.len()).for_each(|length| try_everything(&seed[..length], ""));
    }
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn no_mutation_panics(
        seed in any::<Index>(),
        edits in prop::collection::vec(
            (any::<Index>(), 0..6usize, "[\n\t ,;.#_*+|()\"{}\\[\\]:~0-9Aaé\u{301}漢\u{1B}-]{0,3}|99999999999999999999999|null"),
            1..5,
        ),
        blocks in "[ X.]?",
    ) {
        let mut bytes = seed.get(&SEEDS).clone();
        for (at, cut, inserted) in edits {
            let start = at.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + cut), inserted.into_bytes());
        }
        try_everything(&bytes, &blocks);
    }

    #[test]
    fn no_bytes_panic(
        bytes in prop_oneof![
            prop::collection::vec(any::<u8>(), 0..60),
            "[\n\n\t ,;.#_()A1é\u{301}-]{0,24}".prop_map(String::into_bytes),
        ],
    ) {
        try_everything(&bytes, "");
    }
}
