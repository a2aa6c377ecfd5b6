//! Turns typed text into words as the solvers compare them. Every reader uses this module.
//!
//! To *spell* a text is to put it in upper case, by the rules of its language, with or without its
//! accents. The solvers know nothing of case or language, so two words are the same to them only
//! if they were spelled alike here.

use std::ops::RangeInclusive;
use std::str::FromStr;

use core_xword::Split;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::error::Error;

/// Unicode's block of combining accents. The vowel signs of Indic scripts are not in it.
const ALL_ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36F}';

/// The combining acute accent, which marks stress in Greek.
const STRESS_MARK: RangeInclusive<char> = '\u{301}'..='\u{301}';

/// Unicode's hyphens and dashes.
pub(crate) const DASHES: RangeInclusive<char> = '\u{2010}'..='\u{2015}';

/// What people write inside an entry without meaning it to take a cell, apart from [`DASHES`].
/// The last two characters are the zero-width non-joiner and joiner.
const IGNORED_PUNCTUATION: &str = " -'.,!?_`´‘’\u{200C}\u{200D}";

/// Whether an accented letter is a letter of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Accents {
    /// É and E are different letters.
    #[default]
    Keep,
    /// É is read as E, and ß as SS.
    Fold,
}

impl Accents {
    /// Puts a word in upper case, by Unicode's rules and not those of any one language.
    pub fn spell(self, word: &str) -> String {
        Spelling::from(self).spell(word)
    }
}

/// A language's rules for upper case.
///
/// It is parsed from a tag such as `tr` or `de-AT`. Naming any language, even one that has no rules
/// of its own, also makes each cell hold one grapheme cluster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(CaseRules);

/// The ways in which a language's puzzles depart from Unicode's upper case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum CaseRules {
    /// They do not depart from it.
    Unicode,
    /// The dotted and the dotless I are two letters.
    Turkic,
    /// ß is SS. When accents are folded, an umlaut becomes an E after its vowel.
    German,
    /// When accents are folded, Å is AA and Ø is OE.
    DanoNorwegian,
    /// IJ is one letter.
    Dutch,
    /// Capitals carry no stress mark.
    Greek,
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

        let rules = match code.as_str() {
            "tr" | "tur" | "az" | "aze" => CaseRules::Turkic,
            "de" | "deu" | "ger" => CaseRules::German,
            "da" | "dan" | "no" | "nor" | "nb" | "nn" => CaseRules::DanoNorwegian,
            "nl" | "nld" | "dut" => CaseRules::Dutch,
            "el" | "ell" | "gre" => CaseRules::Greek,
            _ => CaseRules::Unicode,
        };
        Ok(Self(rules))
    }
}

/// The rules by which typed text becomes a word.
///
/// ```
/// use formats::{Accents, Spelling};
///
/// assert_eq!(Spelling::default().word("yes, sir"), "YESSIR");
///
/// let german = Spelling::new(Accents::Fold, Some("de".parse()?));
/// assert_eq!(german.word("Größe"), "GROESSE");
/// # Ok::<(), formats::Error>(())
/// ```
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
    /// Makes the rules for a language, or Unicode's own rules if `language` is `None`.
    pub fn new(accents: Accents, language: Option<Language>) -> Self {
        Self { accents, language }
    }

    /// How a word is cut into cells.
    ///
    /// With a language, a cell holds one grapheme cluster. Without one, it holds one character and
    /// the combining marks after it.
    pub fn split(self) -> Split {
        if self.language.is_some() { Split::Clusters } else { Split::Marks }
    }

    /// The letters and digits of an entry, in upper case. Everything else is dropped.
    pub fn word(self, typed: &str) -> String {
        let mut word = self.spell(typed);
        word.retain(is_cell_character);
        word
    }

    /// The first character of an entry that can neither go in a cell nor be ignored.
    ///
    /// The `&` in `AT&T` is such a symbol. The hyphen in `X-RAY` is not.
    pub fn stray_symbol(typed: &str) -> Option<&str> {
        let is_ignored = |c: char| IGNORED_PUNCTUATION.contains(c) || DASHES.contains(&c);
        typed.matches(|c| !is_cell_character(c) && !is_ignored(c)).next()
    }

    /// Whether spelling leaves every word of `A` to `Z` unchanged, so that a reader may skip it.
    pub(crate) fn keeps_capitals(self) -> bool {
        self.case_rules() != CaseRules::Dutch
    }

    /// Puts text in upper case. Unlike [`Self::word`], this keeps spaces and punctuation.
    pub(crate) fn spell(self, text: &str) -> String {
        let rules = self.case_rules();
        let has_rules_for_ascii = matches!(rules, CaseRules::Turkic | CaseRules::Dutch);
        if text.is_ascii() && !has_rules_for_ascii {
            return text.to_ascii_uppercase();
        }

        let mut upper = to_upper_case(text, rules);
        if self.accents == Accents::Fold {
            upper = fold_accents(upper, rules);
        } else if rules == CaseRules::Greek {
            upper = without_marks(&upper, STRESS_MARK).nfc().collect();
        }

        if rules == CaseRules::Dutch { upper.replace("IJ", "Ĳ") } else { upper }
    }

    fn case_rules(self) -> CaseRules {
        self.language.map_or(CaseRules::Unicode, |Language(rules)| rules)
    }
}

/// Whether the character can be part of what a cell holds: a letter, a digit or a combining mark.
pub(crate) fn is_cell_character(c: char) -> bool {
    c.is_alphanumeric() || (!c.is_ascii() && is_combining_mark(c))
}

/// Whether the character can be part of a Letter Boxed word, which has no digits.
pub(crate) fn is_letter_or_mark(c: char) -> bool {
    is_cell_character(c) && !c.is_numeric()
}

fn to_upper_case(text: &str, rules: CaseRules) -> String {
    let mut upper = String::with_capacity(text.len());
    for c in text.nfc() {
        match (c, rules) {
            ('i', CaseRules::Turkic) => upper.push('İ'),
            ('ß' | 'ẞ', CaseRules::German) => upper.push_str("SS"),
            // The rare capital ẞ must match ß, which is left as it is below.
            ('ẞ', _) => upper.push('ß'),
            (_, CaseRules::Greek) => upper.extend(c.to_uppercase()),
            // A letter whose capital is two letters, such as ß, has to stay in its one cell.
            _ if c.to_uppercase().len() > 1 => upper.push(c),
            _ => upper.extend(c.to_uppercase()),
        }
    }
    upper
}

/// Takes the accents off capitals, or writes them as two letters where the language does so.
fn fold_accents(mut upper: String, rules: CaseRules) -> String {
    let digraphs: &[(char, &str)] = match rules {
        CaseRules::German => &[('Ä', "AE"), ('Ö', "OE"), ('Ü', "UE")],
        CaseRules::DanoNorwegian => &[('Å', "AA"), ('Ø', "OE")],
        _ => &[],
    };
    for &(letter, digraph) in digraphs {
        upper = upper.replace(letter, digraph);
    }

    let mut folded = String::new();
    for c in without_marks(&upper, ALL_ACCENTS) {
        // Unicode does not decompose these letters, so removing marks leaves them unchanged.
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
    folded.nfc().collect()
}

/// Decomposes the text, and takes `marks` off its letters.
///
/// A mark that is on no letter is kept, so that no word or cell becomes empty.
fn without_marks(text: &str, marks: RangeInclusive<char>) -> impl Iterator<Item = char> {
    let mut follows_letter = false;
    text.nfd().filter(move |&c| {
        let is_removed = follows_letter && marks.contains(&c);
        follows_letter = is_cell_character(c);
        !is_removed
    })
}
