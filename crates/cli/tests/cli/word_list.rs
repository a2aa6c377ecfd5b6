//! What the built-in crossword list holds, and what it must not.

use std::collections::HashMap;

use jobs::builtin::CROSSWORD_TIERS;

use crate::run;

fn crossword_scores() -> HashMap<String, i32> {
    let mut scores = HashMap::new();
    for tier in CROSSWORD_TIERS {
        tier.for_each(|entry| {
            assert_eq!(scores.insert(entry.to_owned(), tier.score), None, "{entry} is there twice");
        });
    }
    scores
}

fn from_rot13(words: &str) -> Vec<String> {
    let turn = |byte: u8| char::from(b'A' + (byte - b'A' + 13) % 26);
    words.split_whitespace().map(|word| word.bytes().map(turn).collect()).collect()
}

#[test]
fn crossword_tiers_fall_in_score_and_hold_each_entry_once() {
    assert!(CROSSWORD_TIERS.is_sorted_by(|higher, lower| higher.score > lower.score));
    for entry in crossword_scores().keys() {
        assert!(entry.len() > 1 && entry.bytes().all(|byte| byte.is_ascii_uppercase()), "{entry}");
    }
}

#[test]
fn names_abbreviations_and_phrases_are_for_crosswords_only() {
    let scores = crossword_scores();
    for entry in ["ERIE", "OPRAH", "NASA", "ASAP", "ICECREAM", "ATEASE", "GAVEUP", "ISNT"] {
        assert!(scores[entry] >= 50, "{entry}");
    }
    let ran = run("check boxed --sides oa-ph-r --chain oprah", "");
    assert_eq!(ran.status, 1, "{}{}", ran.stdout, ran.stderr);
    assert!(ran.stdout.contains("OPRAH is not in"), "{}", ran.stdout);
}

#[test]
fn numerals_obscurities_and_made_up_forms_score_under_50() {
    let scores = crossword_scores();
    for entry in ["XL", "VI", "FSLIC", "AALST", "REPREHENDING", "ANOA"] {
        assert!(scores[entry] < 50, "{entry}");
    }
}

#[test]
fn crosswords_have_nothing_unfit_for_a_classroom() {
    let scores = crossword_scores();
    let stems = from_rot13(
        "SHPX PHAG AVTT SNTTB JUBEVAT OVGPU NFFUBYR CBEA BETNFZ ZNFGHEO CEBFGVGHG BFRKHNY \
         REBGVPN CRAVF CRQBCUVY PBPNVAR SRYYNGVB",
    );
    for entry in scores.keys() {
        assert!(!stems.iter().any(|stem| entry.contains(stem)), "{entry}");
    }
    let entries = from_rot13(
        "ENCR ENCRQ ENCRF ENCVAT ENCVFG QNGRENCR ZBYRFG VAPRFG SNT SNTF QLXR QLXRF TLCCRQ \
         TLCFL ARTEB FDHNJ ERQFXVA PUVANZNA PBBYVR ERGNEQ ERGNEQRQ FCNFGVP JUVGRGENFU \
         HAPYRGBZ ANMV UVGYRE XXX FUVG CVFFRQ NFF NFFRF NANY NAHF GVGF FRZRA FRK FRKL UBEAL \
         BETL FYHG JUBER CVZC UBBXRE PNYYTVEY ZNXRYBIR ZNQRYBIR TRGYNVQ TBGYNVQ UREBVA ZRGU \
         YFQ NATRYQHFG PENPXURNQ",
    );
    for entry in entries {
        assert!(!scores.contains_key(entry.as_str()), "{entry}");
    }
}

#[test]
fn innocent_words_stay_whatever_they_contain() {
    let scores = crossword_scores();
    for entry in ["GRAPE", "THERAPIST", "PASSED", "ESSEX", "SEXTET", "COCKPIT", "HEROINE", "TITLE"]
    {
        assert!(scores[entry] >= 50, "{entry}");
    }
}
