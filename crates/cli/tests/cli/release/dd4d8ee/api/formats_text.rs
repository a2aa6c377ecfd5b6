//! The root of `formats`, with `wordlist` and `json`: text, spelling, errors and lists.

use std::borrow::Cow;
use std::io;

use core_xword::Split;
use formats::json::{Object, Value};
use formats::wordlist::{self, List, Purpose, Tally};
use formats::{
    Accents, Error, Language, Remedy, Spelling, clipped, counted, decode, listed, printable,
};

#[test]
fn decoding() {
    let text: Result<Cow<'_, str>, Error> = decode(b"caf\xE9\r\n");
    assert_eq!(text.unwrap(), "café\n");
}

#[test]
fn phrases_for_messages() {
    assert_eq!(counted(2_usize, "entry"), "2 entries".to_owned());
    assert_eq!(listed([1, 2, 3], "; "), "1; 2; 3".to_owned());
    assert_eq!(printable("a\nb"), "a b".to_owned());
    assert_eq!(clipped("short", 9_usize), "short".to_owned());
    assert_eq!(clipped("rather long", 4), "rath...");
}

#[test]
fn spelling() {
    for accents in [Accents::default(), Accents::Fold] {
        let expected = match accents {
            Accents::Keep => "CAFÉ",
            Accents::Fold => "CAFE",
        };
        assert_eq!(accents.spell("café"), expected.to_owned());
        assert_eq!(Spelling::from(accents), Spelling::new(accents, None));
    }

    let german: Language = "de-AT".parse().unwrap();
    let spelling = Spelling::new(Accents::Fold, Some(german));
    assert_eq!(spelling.word("ja, süß"), "JASUESS".to_owned());
    assert_eq!(spelling.split(), Split::Clusters);
    assert_eq!(Spelling::stray_symbol("AT&T"), Some("&"));

    let not_a_tag: Result<Language, Error> = "not a tag".parse();
    assert!(not_a_tag.is_err());
}

#[test]
fn errors() {
    let error = Error::new("odd").at("a\nb", 2..3, "here").help("try again");
    let rendered: String = error.render("error", "puzzle.txt");
    for part in ["odd", "here", "try again", "puzzle.txt"] {
        assert!(rendered.contains(part), "{rendered}");
    }
}

#[test]
fn remedies() {
    let remedies = [
        Remedy::GiveSides,
        Remedy::TreatAsBox,
        Remedy::TreatAsCrossword,
        Remedy::TreatAsAnswer,
        Remedy::ReadLeniently,
        Remedy::NameBlock(Some("X".to_owned())),
        Remedy::NameNoBlock,
        Remedy::WriteFillIn,
    ];
    let error = formats::boxed::read(b"...\n.#.\n...\n\nCAT\n", Accents::Keep).unwrap_err();
    let worded: Error = error.worded(|remedy: &Remedy| {
        assert!(remedies.contains(remedy));
        "in the caller's words".to_owned()
    });
    assert!(worded.render("error", "puzzle.txt").contains("in the caller's words"));
}

#[test]
fn word_lists_as_text() {
    for purpose in [Purpose::LetterBoxed, Purpose::Crossword] {
        let expected = match purpose {
            Purpose::LetterBoxed => vec!["CAT"],
            Purpose::Crossword => vec!["CAT", "R2D2"],
        };
        let mut words = Vec::new();
        let tally: Tally =
            wordlist::read("cat;7\nr2d2;7\n", purpose, Accents::Keep, |word, score| {
                assert_eq!(score, Some(7.0_f64));
                words.push(word.to_owned());
            });
        assert_eq!(words, expected);
        assert_eq!(tally.kept(), expected.len());
        assert_eq!(tally.skipped(), 2 - expected.len());
    }
    assert_eq!(Tally::default().notes(), Vec::<String>::new());
}

#[test]
fn word_lists_as_bytes() {
    let list: Result<List<'_>, Error> =
        List::new(b"cat;7\n", Purpose::Crossword, Spelling::default());
    let list = list.unwrap();

    let mut found = Vec::new();
    let first: Tally = list.for_each(|word: &str, score: Option<f64>| {
        found.push(format!("{word} {score:?}"));
    });
    let second: Tally = list.for_each_whole(|word: &str, score: Option<i32>| {
        found.push(format!("{word} {score:?}"));
    });
    assert_eq!(found, ["CAT Some(7.0)", "CAT Some(7)"]);
    assert_eq!(first, second);
}

#[test]
fn json_objects() -> io::Result<()> {
    let mut object = Object::default();
    let mut out = Vec::new();
    object.field(&mut out, "a", 1)?;
    object.list(&mut out, "b")?;
    object.strings(&mut out, &["c"])?;
    object.item(&mut out, &Value::Null)?;
    object.finish(&mut out)?;

    assert_eq!(out, b"{\n  \"a\": 1,\n  \"b\": [\n    [\"c\"],\n    null\n  ]\n}\n");
    Ok(())
}
