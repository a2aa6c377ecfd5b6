//! From typed text to a word as the solvers compare it. Every reader spells through here.

use std::ops::RangeInclusive;
use std::str::FromStr;

use core_xword::Split;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::error::Error;

/// Whether an accented letter is a letter of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Accents {
    /// É and E differ.
    #[default]
    Keep,
    /// É is read as E, and ß as SS.
    Fold,
}

impl Accents {
    /// The word in upper case, as the solvers compare it.
    pub fn spell(self, word: &str) -> String {
        Spelling::from(self).spell(word)
    }
}

/// A language's rules for upper case and for what a cell holds. It parses from a tag such as `tr`
/// or `de-AT`. In any language a cell holds one grapheme cluster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(Custom);

/// The ways in which a language's puzzles depart from Unicode's upper case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Custom {
    None,
    /// The dotted and the dotless I are two letters.
    Turkic,
    /// ß is SS, and an umlaut is spelled out with E.
    German,
    /// Å is spelled out as AA, and Ø as OE.
    DanoNorwegian,
    /// IJ is one letter.
    Dutch,
    /// Capitals carry no stress mark.
    Greek,
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(tag: &str) -> Result<Self, Error> {
        let code = tag.split(['-', '_']).next().unwrap_or(tag).to_ascii_lowercase();
        if !(2..=3).contains(&code.len()) || !code.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return Err(Error::new("a language is given by its tag, such as tr, de or hi"));
        }
        Ok(Self(match code.as_str() {
            "tr" | "tur" | "az" | "aze" => Custom::Turkic,
            "de" | "deu" | "ger" => Custom::German,
            "da" | "dan" | "no" | "nor" | "nb" | "nn" => Custom::DanoNorwegian,
            "nl" | "nld" | "dut" => Custom::Dutch,
            "el" | "ell" | "gre" => Custom::Greek,
            _ => Custom::None,
        }))
    }
}

/// How typed text becomes a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spelling {
    accents: Accents,
    language: Option<Language>,
}

impl From<Accents> for Spelling {
    fn from(accents: Accents) -> Self {
        Self::new(accents, None)
    }
}

impl Spelling {
    /// With no language, a cell holds one character and the combining marks after it.
    pub fn new(accents: Accents, language: Option<Language>) -> Self {
        Self { accents, language }
    }

    /// How a word is cut into cells.
    pub fn split(self) -> Split {
        if self.language.is_some() { Split::Clusters } else { Split::Marks }
    }

    /// The letters and digits of an entry, in upper case: `yes, sir` is `YESSIR`.
    pub fn word(self, typed: &str) -> String {
        let mut word = self.spell(typed);
        word.retain(takes_a_cell);
        word
    }

    /// The first character of an entry that is neither a letter nor silent, as `&` in `AT&T`.
    pub fn stray_symbol(typed: &str) -> Option<&str> {
        stray_symbol(typed)
    }

    /// Whether a word of `A` to `Z` is spelled already, so that readers may pass it straight on.
    pub(crate) fn keeps_capitals(self) -> bool {
        self.custom() != Custom::Dutch
    }

    /// The text in upper case.
    pub(crate) fn spell(self, text: &str) -> String {
        let custom = self.custom();
        if text.is_ascii() && !matches!(custom, Custom::Turkic | Custom::Dutch) {
            return text.to_ascii_uppercase();
        }
        let mut upper = String::with_capacity(text.len());
        for c in text.nfc() {
            match (c, custom) {
                ('i', Custom::Turkic) => upper.push('İ'),
                ('ß' | 'ẞ', Custom::German) => upper.push_str("SS"),
                ('ẞ', _) => upper.push('ß'),
                (_, Custom::Greek) => upper.extend(c.to_uppercase()),
                // A letter that would become two, such as ß, has to stay in its one cell.
                _ if c.to_uppercase().len() > 1 => upper.push(c),
                _ => upper.extend(c.to_uppercase()),
            }
        }
        match (self.accents, custom) {
            (Accents::Fold, _) => fold(&upper, custom),
            (_, Custom::Dutch) => upper.replace("IJ", "Ĳ"),
            (_, Custom::Greek) => without_marks(&upper, '\u{301}'..='\u{301}').nfc().collect(),
            _ => upper,
        }
    }

    fn custom(self) -> Custom {
        self.language.map_or(Custom::None, |language| language.0)
    }
}

/// Takes the accents off capitals, or spells them out where the language does.
fn fold(upper: &str, custom: Custom) -> String {
    let spelled_out: &[(char, &str)] = match custom {
        Custom::German => &[('Ä', "AE"), ('Ö', "OE"), ('Ü', "UE")],
        Custom::DanoNorwegian => &[('Å', "AA"), ('Ø', "OE")],
        _ => &[],
    };
    let upper = spelled_out.iter().fold(upper.to_owned(), |text, (c, two)| text.replace(*c, two));
    let mut folded = String::new();
    for c in without_marks(&upper, '\u{300}'..='\u{36F}') {
        match c {
            'ß' => folded.push_str("SS"),
            'Æ' => folded.push_str("AE"),
            'Œ' => folded.push_str("OE"),
            'Ø' => folded.push('O'),
            'Ł' => folded.push('L'),
            'Đ' => folded.push('D'),
            _ => folded.extend(c.to_uppercase()),
        }
    }
    let folded: String = folded.nfc().collect();
    if custom == Custom::Dutch { folded.replace("IJ", "Ĳ") } else { folded }
}

/// Decomposes the text, and takes `marks` off its letters. One that is on no letter stays, so that
/// no word or cell becomes empty.
fn without_marks(text: &str, marks: RangeInclusive<char>) -> impl Iterator<Item = char> {
    let mut follows_letter = false;
    text.nfd().filter(move |&c| {
        let is_on_letter = std::mem::replace(&mut follows_letter, takes_a_cell(c));
        !(is_on_letter && marks.contains(&c))
    })
}

/// Whether the character can be part of what a crossword's cell holds.
pub(crate) fn takes_a_cell(c: char) -> bool {
    c.is_alphanumeric() || !c.is_ascii() && is_combining_mark(c)
}

/// The first character that is neither a letter nor written inside entries, as `&` in `AT&T`.
pub(crate) fn stray_symbol(typed: &str) -> Option<&str> {
    let is_silent = |c: char| {
        " -'.,!?_`´‘’\u{200C}\u{200D}".contains(c) || ('\u{2010}'..='\u{2015}').contains(&c)
    };
    typed.matches(|c| !takes_a_cell(c) && !is_silent(c)).next()
}
