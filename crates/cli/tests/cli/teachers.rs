//! Teachers' lists, as Quizlet, Anki and spreadsheets export them, and in their own languages.

use serde_json::Value;

use crate::{Scratch, ok, run};

/// The words and clues of the puzzle that a list gives, as `WORD:clue` in alphabetical order, and
/// the notes on the list. ` / ` ends a line.
fn read(list: &str, options: &str) -> (String, String) {
    let scratch = Scratch::with("list", &(list.replace(" / ", "\n") + "\n"));
    let ran = scratch.run(&format!("generate xword --words list -o out.xd {options}"), "");
    assert_eq!(ran.status, 0, "{list}: {}", ran.stderr);
    assert!(!ran.stderr.contains("left out"), "{list}: {}", ran.stderr);

    let json: Value =
        serde_json::from_str(&scratch.ok("convert out.xd --format json", "")).unwrap();
    let show = |entry: &Value| {
        let word = entry["word"].as_str().unwrap();
        match entry["clue"].as_str() {
            Some(clue) => format!("{word}:{clue}"),
            None => word.to_owned(),
        }
    };
    let mut entries: Vec<String> =
        json["grid"]["entries"].as_array().unwrap().iter().map(show).collect();
    entries.sort();
    (entries.join(" | "), ran.stderr)
}

const ANIMALS: &str = "GATO:cat | PERRO:dog | TORO:bull";
const RIVERS: &str = "NILE:river of Cairo | SEINE:river of Paris";
const QUESTIONS: &str = "NILE:What runs through Cairo? | SEINE:What runs through Paris?";
const SWIMMERS: &str = "OTTER:River swimmer | TIGER:Striped cat";

#[test]
fn a_guess_at_the_columns_is_noted_and_names_the_option() {
    for (list, expected) in [
        ("perro\tdog / gato\tcat / toro\tbull", ANIMALS),
        ("perro;dog / gato;cat / toro;bull", ANIMALS),
        ("Spanish,English / perro,dog / gato,cat / toro,bull", ANIMALS),
        ("Espagnol,Anglais / Perro,dog / Gato,cat / Toro,bull", ANIMALS),
        ("Quechua,Meaning2 / perro,dog / gato,cat / toro,bull", ANIMALS),
        ("perro - dog / gato - cat / toro - bull", ANIMALS),
        ("perro\tdog / toro\t / gato\tcat", "GATO:cat | PERRO:dog | TORO"),
        ("Front,Back / What runs through Cairo?,Nile / What runs through Paris?,Seine", QUESTIONS),
        ("What runs through Cairo?\tNile / What runs through Paris?\tSeine", QUESTIONS),
        ("nile,river of Cairo;seine,river of Paris", RIVERS),
        ("nile\triver of Cairo;seine\triver of Paris;", RIVERS),
    ] {
        let (entries, notes) = read(list, "");
        assert_eq!(entries, expected, "{list}");
        assert!(notes.contains("--columns"), "{list}: {notes}");
    }
}

#[test]
fn an_ordinary_file_gets_no_note() {
    let anki = "#separator:tab / #html:true / #guid column:1 / #tags column:4 / \
                a1;x\tnile\triver of <b>Cairo</b>&nbsp;\tgeo / b2\tseine\triver of Paris\tgeo";
    for (list, options, expected) in [
        ("word,clue / otter,River swimmer / tiger,Striped cat", "", SWIMMERS),
        ("Clue\tAnswer / River swimmer\totter / Striped cat\ttiger", "", SWIMMERS),
        ("otter / tiger", "", "OTTER | TIGER"),
        (anki, "", RIVERS),
        ("#tags column:3 / nile\triver of Cairo\tgeo / seine\triver of Paris\t", "", RIVERS),
        ("Spanish word,English meaning / perro,dog / gato,cat / toro,bull", "", ANIMALS),
        (
            "otter,tiger,rat / goat,stoat / rook,tern",
            "",
            "GOAT | OTTER | RAT | ROOK | STOAT | TERN | TIGER",
        ),
        (
            "word,clue / der Bär,bear / Ära,era",
            "--language de --fold-accents",
            "AERA:era | DERBAER:bear (3,4)",
        ),
        ("1,River swimmer,otter / 2,Striped cat,tiger", "--columns skip,clue,word", SWIMMERS),
        ("otter\ttiger / rat\tgoat", "--columns word,word", "GOAT | OTTER | RAT | TIGER"),
        (
            "word\tclue / river\t\"Old Man\" of song / rat\t“Drat!”",
            "",
            "RAT:“Drat!” | RIVER:\"Old Man\" of song",
        ),
    ] {
        assert_eq!(read(list, options), (expected.to_owned(), String::new()), "{list}");
    }
    let styled = ok("generate xword --words -", &anki.replace(" / ", "\n"));
    assert!(styled.contains("river of {*Cairo*} ~ NILE"), "{styled}");
}

#[test]
fn the_advice_in_a_note_works_when_it_is_followed() {
    for (list, expected) in [
        ("otter\ttiger / rat\tgoat", "GOAT | OTTER | RAT | TIGER"),
        ("otter - tiger / rat - goat", "GOAT | OTTER | RAT | TIGER"),
        ("1,perro,dog / 2,gato,cat / 3,toro,bull", ANIMALS),
        ("English,Spanish / dog,perro / cat,gato / bull,toro", ANIMALS),
        ("otter River swimmer / tiger Striped cat", SWIMMERS),
        ("perro,dog,noun / gato,cat,noun / toro,bull,noun", ANIMALS),
    ] {
        let notes = run("generate xword --words -", &list.replace(" / ", "\n")).stderr;
        let (_, advice) = notes.split_once("; if that is wrong, try ").expect(&notes);
        assert_eq!(read(list, advice.lines().next().unwrap()).0, expected, "{list}");
    }

    let refusal = run("generate xword --words -", "el/la estudiante,student\nel toro,bull\n");
    assert!(refusal.stderr.contains("such as `el estudiante`"), "{}", refusal.stderr);
    let (entries, _) = read("el estudiante,student / el toro,bull", "");
    assert_eq!(entries, "ELESTUDIANTE:student (2,10) | ELTORO:bull (2,4)");
}

#[test]
fn a_header_can_be_typed_with_spaces() {
    assert_eq!(read("word clue / otter River swimmer / tiger Striped cat", "").0, SWIMMERS);
    assert_eq!(read("clue word / River swimmer otter / Striped cat tiger", "").0, SWIMMERS);
}

#[test]
fn a_phrase_with_no_clue_is_not_split_at_its_space() {
    let expected = "OTTER:Swimmer | POLARBEAR | SEALION";
    assert_eq!(read("word\tclue / sea lion / polar bear / otter\tSwimmer", "").0, expected);
    assert_eq!(
        read("word,clue / sea lion / polar bear / otter,Swimmer", "--columns word,clue").0,
        expected
    );
}

#[test]
fn what_changes_or_does_not_fit_is_mentioned() {
    for (list, mention) in [
        ("word,clue\n3.14,Pi\n-15,Five less twenty\n", "3.14 is 314, -15 is 15"),
        ("rojo, roja\tred\nalto\ttall\n", "rojo, roja is ROJOROJA"),
        ("word,clue\nel gato/la gata,cat\n", "such as `el gato`,"),
        ("sea lion,Barker\nseal,Flipper (5)\n", "warning: (5) in its clue does not fit SEAL"),
        ("sea lion (3,4)\nseal (5)\n", "their word in `seal (5)`\n"),
    ] {
        let notes = run("generate xword --words -", list).stderr;
        assert!(notes.contains(mention), "{list}: {notes}");
    }
}

#[test]
fn a_list_with_no_words_or_too_many_is_refused() {
    let empty = run("generate xword --words -", "word,clue\n");
    assert!(empty.status == 2 && empty.stderr.contains("no words"), "{}", empty.stderr);

    // Reading must stop at the limit, before it comes to the faulty last line.
    let long = "cat,A pet\n".repeat(501) + "AT&T,A company\n";
    let refusal = run("generate xword --words -", &long);
    assert!(refusal.status == 2 && refusal.stderr.contains("at most 500"), "{}", refusal.stderr);
}

#[test]
fn json_has_each_entrys_clue() {
    let json =
        ok("generate xword --words - --format json", "word,clue\notter,Swims\ntiger,Stalks\n");
    for part in [r#""clue":"Swims""#, r#""clue":"Stalks""#, r#""words": ["OTTER","TIGER"]"#] {
        assert!(json.contains(part), "{json}");
    }
}

#[test]
fn only_the_first_column_of_an_annotated_dictionary_has_words() {
    for separator in ["\t", ",", ";"] {
        let list = "nile|River of Cairo|geo|africa\nnear|Close by|adj|basic\n";
        let scratch = Scratch::with("list", &list.replace('|', separator));
        assert_eq!(scratch.ok("fill --dict list --count", "....\n"), "2\n");
        assert_eq!(scratch.run("fill --dict list", "...\n").status, 1);
    }
}

#[test]
fn folding_accents_keeps_a_languages_own_letters() {
    for (language, typed, expected) in [
        ("es", "año canción", "AÑOCANCION"),
        ("spa", "pingüino ñu", "PINGUINOÑU"),
        ("tr", "çağ hâlâ ışık", "ÇAĞHALAIŞIK"),
        ("ru", "чай ёлка", "ЧАЙЕЛКА"),
        ("uk", "їжак", "ЇЖАК"),
        ("pl", "łąka", "ŁĄKA"),
        ("lt", "tėvas sūnus", "TĖVASSŪNUS"),
        ("sv", "räksmörgås idé", "RÄKSMÖRGÅSIDE"),
        ("vi", "tiếng đá", "TIÊNGĐA"),
        ("fr", "garçon œuf", "GARCONOEUF"),
        ("de", "größe", "GROESSE"),
        ("da", "blåbær øl", "BLAABAEROEL"),
        ("ja", "きって がっこう", "きつてがつこう"),
    ] {
        let options = format!("--language {language} --fold-accents");
        let list = format!("word,clue\n{typed},x\n");
        let grid = ok(&format!("generate xword --words - --format grid {options}"), &list);
        assert_eq!(grid.replace('\n', ""), expected, "{language}");
    }
}

#[test]
fn a_croatian_digraph_takes_one_cell_unless_the_puzzle_gives_it_two() {
    assert_eq!(ok("solve xword --language hr", "....\n\nljeto\n"), "ǇETO\n");
    assert_eq!(
        ok("solve xword --language bs", "......\n\nkonj džep\n".replace(' ', "").as_str()),
        "KOǊǄEP\n"
    );

    let scratch = Scratch::with("old.txt", ".....\n\nLJETO\n");
    assert_eq!(scratch.ok("solve xword old.txt --language hr", ""), "LJETO\n");
    scratch.ok("check xword old.txt - --language hr", "1,A,LJETO\n");
}

#[test]
fn a_language_that_is_not_fully_known_gets_a_note() {
    for (language, note) in [("xx", "no rules are known"), ("cs", "CH is a letter"), ("es", "")] {
        let notes = run(&format!("solve xword --language {language}"), "...\n\nCAT\n").stderr;
        assert!(notes.contains(note) && notes.is_empty() == note.is_empty(), "{language}: {notes}");
    }
}
