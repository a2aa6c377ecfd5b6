//! What is known about a language: its alphabet, and the customs of its crosswords.
//!
//! The alphabets come from Unicode's CLDR, by way of a table that `cargo xtask languages` makes.
//! Only the customs are listed by hand.

use std::str::FromStr;

use crate::Error;

/// The copyright notice of the data on languages.
pub const LANGUAGE_NOTICE: &str = include_str!("../data/NOTICE");

/// Each line has a language's codes, a colon, and those letters of its alphabet that have an accent
/// or are written with several characters.
const ALPHABETS: &str = include_str!("../data/alphabets.txt");

/// A language's rules for spelling words in a grid.
///
/// It is parsed from a tag such as `tr` or `de-AT`. Naming any language, even one that has no rules
/// of its own, also makes each cell hold one grapheme cluster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// The language's usual code. It is `und`, for undetermined, if the language is not known.
    pub(crate) code: &'static str,
    pub(crate) customs: Customs,
    /// The language's part of its line in [`ALPHABETS`], or `None` if it has no line.
    letters: Option<&'static str>,
}

/// The ways in which a language's puzzles depart from its alphabet, or from Unicode's upper case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Customs {
    /// They do not depart from either.
    None,
    /// The dotted and the dotless I are two letters.
    Turkic,
    /// ß is SS. When accents are folded, an umlaut becomes an E after its vowel.
    German,
    /// When accents are folded, Å is AA, Æ is AE and Ø is OE.
    DanoNorwegian,
    /// IJ is one letter.
    Dutch,
    /// LJ, NJ and DŽ are each one letter.
    SerboCroatian,
    /// Capitals carry no stress mark.
    Greek,
    /// When accents are folded, Ё is Е.
    Russian,
    /// When accents are folded, a small kana is written at full size.
    Japanese,
}

impl Customs {
    /// The pairs of letters that share a cell, each with the one character that Unicode has for it.
    pub(crate) fn digraphs(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Dutch => &[("IJ", "Ĳ")],
            Self::SerboCroatian => &[("LJ", "Ǉ"), ("NJ", "Ǌ"), ("DŽ", "Ǆ")],
            _ => &[],
        }
    }
}

impl FromStr for Language {
    type Err = Error;

    /// Reads the two or three letters at the start of a tag. Any region after them is ignored.
    fn from_str(tag: &str) -> Result<Self, Error> {
        let code = tag.split(['-', '_']).next().unwrap_or(tag).to_ascii_lowercase();
        let is_code =
            matches!(code.len(), 2 | 3) && code.bytes().all(|byte| byte.is_ascii_lowercase());
        if !is_code {
            return Err(Error::new("a language is given by its tag, such as tr, de or hi"));
        }

        let mut lines = ALPHABETS.lines().filter_map(|line| line.split_once(':'));
        let Some((codes, letters)) =
            lines.find(|(codes, _)| codes.split(' ').any(|own| own == code))
        else {
            return Ok(Self { code: "und", customs: Customs::None, letters: None });
        };
        // A line gives the usual code first.
        let code = codes.split(' ').next().unwrap_or_default();
        let customs = match code {
            "tr" | "az" => Customs::Turkic,
            "de" => Customs::German,
            "da" | "no" | "nb" | "nn" => Customs::DanoNorwegian,
            "nl" => Customs::Dutch,
            "hr" | "bs" | "sr" => Customs::SerboCroatian,
            "el" => Customs::Greek,
            "ja" => Customs::Japanese,
            "ru" => Customs::Russian,
            _ => Customs::None,
        };
        Ok(Self { code, customs, letters: Some(letters) })
    }
}

impl Language {
    /// What a user who names this language should be told about how it is spelled, if anything.
    pub fn caveat(self) -> Option<String> {
        if self.letters.is_none() {
            return Some("no rules are known for this language, so Unicode's own apply".to_owned());
        }
        let mut unjoined = self.letters().filter(|letter| {
            letter.len() > 1 && letter.is_ascii() && self.customs.digraphs().is_empty()
        });
        let example = unjoined.next()?;
        Some(format!("{example} is a letter of this alphabet, but each part of it takes a cell"))
    }

    /// The letters that keep their accents when accents are folded.
    pub(crate) fn own_letters(self) -> impl Iterator<Item = &'static str> {
        let spells_them_out = matches!(self.customs, Customs::German | Customs::DanoNorwegian);
        self.letters().filter(move |&letter| {
            let is_folded = spells_them_out || (self.customs == Customs::Russian && letter == "Ё");
            !is_folded && letter.chars().count() == 1
        })
    }

    /// The language as it is in a grid that gives each part of LJ, NJ and DŽ a cell of its own.
    /// Returns `None` if that makes no difference.
    pub(crate) fn without_digraphs(self) -> Option<Self> {
        (self.customs == Customs::SerboCroatian).then_some(Self { customs: Customs::None, ..self })
    }

    fn letters(self) -> impl Iterator<Item = &'static str> {
        self.letters.unwrap_or_default().split_whitespace()
    }
}
