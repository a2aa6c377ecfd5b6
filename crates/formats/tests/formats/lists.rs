//! Dictionaries and lists of words to place. In the cases, ` / ` ends a line.

use std::collections::BTreeMap;

use formats::wordlist::{List, Purpose};
use formats::xword::{self, ReadOptions, WordList, write_grid};
use formats::{Accents, Spelling};

fn assert_noted(text: &str, notes: &[String], expected: &str) {
    let notes = notes.join("; ");
    assert!(notes.contains(expected) && notes.is_empty() == expected.is_empty(), "{text}: {notes}");
}

#[test]
fn a_dictionary_is_a_table() {
    for (text, expected, note) in [
        (r#"zebra,50 / "yes, sir",60"#, "YESSIR=60 ZEBRA=50", ""),
        (r#"word,count / cat,900 / dog,"1,500""#, "CAT=900 DOG=1500", "thousands"),
        ("cat;900 / dog;1.500.000 / emu;2.500", "CAT=900 DOG=1500000 EMU=2500", ""),
        ("cat;900 / dog;1,500", "CAT=900 DOG=1500", "thousands"),
        ("cat\t1 500 / dog\t50.0", "CAT=1500 DOG=50", ""),
        ("cat,a pet / dog,man", "CAT DOG", "column 2 as clues"),
        ("otter,tiger", "OTTER TIGER", "read as words"),
        ("ice cream", "CREAM ICE", "one line"),
        ("cat,pet,60 / dog,hound,55", "CAT=60 DOG=55", "`pet`, `hound`"),
        ("Score;Clue;Answer / 60;Pet;cat / 55;Hound;dog", "CAT=60 DOG=55", "Hound"),
        ("rank,word,length,count / 1,cat,3,90 / 2,mole,4,80", "CAT=90 MOLE=80", "other field"),
        ("1 cat / 2 dog / 3 emu", "CAT DOG EMU", "other field"),
        ("cat,0.9 / dog,0.1", "CAT=100 DOG=1", "rescaled"),
        ("cat;7 / dog;0,25 / emu;1,125", "CAT=100 DOG=1 EMU=50", "rescaled"),
        ("the\t23135851162 / of\t5933321709 / ox\t3", "OF=50 OX=1 THE=100", "rescaled"),
        ("a1,100000000000000000001 / b1,100000000000000000000", "A1=100 B1=1", "rescaled"),
        ("cat,50 / dog,TBD / hen,n/a", "CAT=50", "dog,TBD"),
        ("cat,TBD / dog,55 / cow,60", "COW=60 DOG=55", "not a number"),
        ("cat / dog / hen,5 / ant / pig,50", "ANT CAT DOG HEN=5 PIG=50", ""),
        ("cat / dog / hen,cow / ant,5 / pig,50", "ANT=5 CAT DOG PIG=50", "hen,cow"),
        ("cat,a pet; furry / dog,barks; bites", "CAT DOG", "column 2 as clues"),
        ("dog,55 / cow,60 / hen,TBD", "COW=60 DOG=55", "hen,TBD"),
        ("My list,, / ,, / word,score / cat,5", "CAT=5", "My list"),
        ("My list / cat;5 / dog;6", "CAT=5 DOG=6", "My list"),
        ("cat,\"A pet,\nor a whip\" / dog,A hound", "CAT DOG", "clues"),
        ("\"cat,50 / dog,60", "DOG=60", "skipped 1"),
        ("catch 22 / cat / dog", "CAT CATCH22 DOG", ""),
        ("cat 50 / route 66 40 / emu 3", "CAT=50 EMU=3 ROUTE66=40", ""),
        ("cat;50 / dog,60 / emu\t70 / ox;5 / yes, sir", "CAT=50 DOG=60 EMU=70 OX=5 YESSIR", ""),
        ("2 / lark/SM / kite/SM\tNoun", "KITE LARK", "affixes are not expanded"),
    ] {
        let bytes = text.replace(" / ", "\n");
        let list = List::new(bytes.as_bytes(), Purpose::Crossword, Spelling::default()).unwrap();
        let mut scores = BTreeMap::new();
        let tally = list.for_each_whole(|word, score| _ = scores.insert(word.to_owned(), score));
        let shown = scores
            .iter()
            .map(|(word, score)| score.map_or(word.clone(), |score| format!("{word}={score}")));
        assert_eq!(shown.collect::<Vec<_>>().join(" "), expected, "{text}");
        assert_noted(text, &tally.notes(), note);
    }
}

#[test]
fn a_list_that_is_not_utf_8_says_so() {
    let windows_1251 = b"\xEA\xEE\xF2\n\xF2\xEE\xEA\n";
    let list = List::new(windows_1251, Purpose::Crossword, Spelling::default()).unwrap();
    assert_noted("a dictionary", &list.for_each(|_, _| {}).notes(), "Windows-1252");
    let list = WordList::read(windows_1251, None, Spelling::default()).unwrap();
    assert_noted("words", list.notes(), "Windows-1252");
}

#[test]
fn words_to_lay_out_keep_their_clues() {
    for (text, expected, note) in [
        (
            "otter,River swimmer / tiger,Striped cat",
            "OTTER:River swimmer TIGER:Striped cat",
            "clues",
        ),
        (
            "otter,Swims, and plays / tiger,Striped cat",
            "OTTER:Swims, and plays TIGER:Striped cat",
            "clues",
        ),
        ("Clue\tWord / Swimmer\totter / Cat\ttiger", "OTTER:Swimmer TIGER:Cat", ""),
        (
            "sea lion,It barks at the zoo / polar bear,White hunter of seals",
            "SEALION:It barks at the zoo POLARBEAR:White hunter of seals",
            "clues",
        ),
        ("answer,A reply / question,It wants one", "ANSWER:A reply QUESTION:It wants one", "clues"),
        ("otter,Swims; dives / cat,Pet; mouser", "OTTER:Swims; dives CAT:Pet; mouser", "clues"),
        (
            "sea otter,River swimmer / tiger,Striped cat",
            "SEAOTTER:River swimmer TIGER:Striped cat",
            "clues",
        ),
        ("cat,A pet / rat,Rodent / ant,Insect", "CAT:A pet RAT:Rodent ANT:Insect", "clues"),
        ("word,year / otter,Born in 1990 / tiger,1984", "OTTER TIGER", "Born in 1990"),
        ("word,count / otter,many / tiger,4", "OTTER TIGER", "many"),
        ("otter,tiger", "OTTER TIGER", "read as words"),
        ("otter, polar bear, tiger", "OTTER POLARBEAR TIGER", ""),
        (
            "otter River swimmer / tiger Striped cat",
            "OTTERRIVERSWIMMER TIGERSTRIPEDCAT",
            "one phrase",
        ),
        ("Polar Bear / Sea Lion / Apollo 11", "POLARBEAR SEALION APOLLO11", ""),
        ("shopping list / lion / snail / pig", "LION SNAIL PIG", "shopping list"),
        ("word / lion / pig", "WORD LION PIG", "colon"),
        ("word,score / CAT,50 / COW,60", "CAT COW", "numbers"),
        ("123,456,789 / 321,654", "123 456 789 321 654", ""),
    ] {
        let list = WordList::read(text.replace(" / ", "\n").as_bytes(), None, Spelling::default())
            .unwrap();
        let shown =
            list.words().iter().map(|word| match list.clues().find(|(own, ..)| *own == word) {
                Some((.., clue)) => format!("{word}:{clue}"),
                None => word.to_owned(),
            });
        assert_eq!(shown.collect::<Vec<_>>().join(" "), expected, "{text}");
        assert_noted(text, list.notes(), note);
    }
}

#[test]
fn each_language_spells_by_its_own_rules() {
    for (tag, accents, typed, expected) in [
        ("tr", Accents::Keep, "kedi kız", "KEDİKIZ"),
        ("de-AT", Accents::Keep, "größe", "GRÖSSE"),
        ("DE", Accents::Fold, "größe", "GROESSE"),
        ("fr", Accents::Fold, "cœur, naïf", "COEURNAIF"),
        ("da", Accents::Fold, "blå øl", "BLAAOEL"),
        ("nl", Accents::Keep, "ijs", "ĲS"),
        ("el", Accents::Keep, "λόγος", "ΛΟΓΟΣ"),
    ] {
        assert_eq!(Spelling::new(accents, tag.parse().ok()).word(typed), expected);
    }
    assert_eq!(Spelling::default().word("größe kız"), "GRÖßEKIZ");
    assert!("turkish".parse::<formats::Language>().is_err());
}

#[test]
fn with_a_language_a_cell_holds_a_grapheme_cluster() {
    let mut options = ReadOptions::default();
    let cells =
        |options: &ReadOptions| xword::read("क्षमा".as_bytes(), options).unwrap().grid().clone();
    assert_eq!(cells(&options).width(), 3);
    options.language = "hi".parse().ok();
    assert_eq!((cells(&options).width(), write_grid(&cells(&options)).as_str()), (2, "क्षमा\n"));
}
