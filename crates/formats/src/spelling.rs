//! Turns typed text into words as the solvers compare them. Every reader uses this module.
//!
//! To *spell* a text is to put it in upper case, by the rules of its language, with or without its
//! accents. The solvers know nothing of case or language, so two words are the same to them only
//! if they were spelled alike here.

use std::ops::RangeInclusive;

use core_xword::Split;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::language::{Customs, Language};

/// Unicode's block of combining accents. The vowel signs of Indic scripts are not in it.
const ALL_ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36F}';

/// The combining acute accent, which marks stress in Greek.
const STRESS_MARK: RangeInclusive<char> = '\u{301}'..='\u{301}';

/// Unicode's hyphens and dashes.
pub(crate) const DASHES: RangeInclusive<char> = '\u{2010}'..='\u{2015}';

/// What people write inside an entry without meaning it to take a cell, apart from [`DASHES`].
/// The last two characters are the zero-width non-joiner and joiner.
const IGNORED_PUNCTUATION: &str = " -'.,!?¡¿…_`´‘’\u{200C}\u{200D}";

/// Each small kana, and the same kana at full size.
const SMALL_KANA: &str = "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ";
const FULL_SIZE_KANA: &str = "あいうえおつやゆよわかけアイウエオツヤユヨワカケ";

/// Whether an accented letter is a letter of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Accents {
    /// É and E are different letters.
    #[default]
    Keep,
    /// É is read as E, and ß as SS. A [`Language`] keeps the letters of its own alphabet.
    Fold,
}

impl Accents {
    /// Puts a word in upper case, by Unicode's rules and not those of any one language.
    pub fn spell(self, word: &str) -> String {
        Spelling::from(self).spell(word)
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

    /// The same as [`Self::word`], but one space or hyphen is kept at each break between words.
    pub fn phrase(self, typed: &str) -> String {
        let mut phrase = String::new();
        let mut pending_break = None;
        for character in self.spell(typed).chars() {
            if is_cell_character(character) {
                phrase.extend(pending_break.take().filter(|_| !phrase.is_empty()));
                phrase.push(character);
            } else if character.is_whitespace() || character == '_' {
                pending_break = Some(' ');
            } else if character == '-' || DASHES.contains(&character) {
                pending_break.get_or_insert('-');
            }
        }
        phrase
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
        self.customs().digraphs().is_empty()
    }

    /// The spelling for a grid that gives each part of LJ, NJ and DŽ a cell of its own, as those
    /// from older versions do. Returns `None` if that makes no difference.
    pub(crate) fn without_digraphs(self) -> Option<Self> {
        Some(Self { language: Some(self.language?.without_digraphs()?), ..self })
    }

    /// Puts text in upper case. Unlike [`Self::word`], this keeps spaces and punctuation.
    pub(crate) fn spell(self, text: &str) -> String {
        let customs = self.customs();
        if text.is_ascii() && customs != Customs::Turkic && self.keeps_capitals() {
            return text.to_ascii_uppercase();
        }

        let mut upper = to_upper_case(text, customs);
        if self.accents == Accents::Fold {
            upper = self.fold_accents(&upper);
        } else if customs == Customs::Greek {
            upper = without_marks(&upper, STRESS_MARK).nfc().collect();
        }
        for (pair, joined) in customs.digraphs() {
            upper = upper.replace(pair, joined);
        }
        upper
    }

    /// Takes the accents off capitals, except where the language's alphabet has the accented letter.
    fn fold_accents(self, upper: &str) -> String {
        let mut folded = String::new();
        for letter in core_xword::letters(upper) {
            match self.own_letter_within(letter) {
                Some(own) => folded += own,
                None => folded += &fold_letter(letter, self.customs()),
            }
        }
        folded
    }

    /// The letter of the language's alphabet that `letter` is, or is with further accents. In
    /// Vietnamese, Ế is the letter Ê with a tone mark.
    fn own_letter_within(self, letter: &str) -> Option<&'static str> {
        if letter.is_ascii() {
            return None;
        }
        let is_within = |own: &&str| own.nfd().all(|part| letter.nfd().any(|other| other == part));
        self.language?.own_letters().filter(is_within).max_by_key(|own| own.nfd().count())
    }

    fn customs(self) -> Customs {
        self.language.map_or(Customs::None, |language| language.customs)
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

fn to_upper_case(text: &str, customs: Customs) -> String {
    let mut upper = String::with_capacity(text.len());
    for c in text.nfc() {
        match (c, customs) {
            ('i', Customs::Turkic) => upper.push('İ'),
            ('ß' | 'ẞ', Customs::German) => upper.push_str("SS"),
            // The rare capital ẞ must match ß, which is left as it is below.
            ('ẞ', _) => upper.push('ß'),
            (_, Customs::Greek) => upper.extend(c.to_uppercase()),
            // A letter whose capital is two letters, such as ß, has to stay in its one cell.
            _ if c.to_uppercase().len() > 1 => upper.push(c),
            _ => upper.extend(c.to_uppercase()),
        }
    }
    upper
}

/// Takes the accents off one capital, or writes it as the language's crosswords do.
fn fold_letter(letter: &str, customs: Customs) -> String {
    let customary = match customs {
        Customs::German => &[("Ä", "AE"), ("Ö", "OE"), ("Ü", "UE")][..],
        Customs::DanoNorwegian => &[("Å", "AA"), ("Ø", "OE")],
        _ => &[],
    };
    if let Some((_, spelled_out)) = customary.iter().find(|(own, _)| letter.starts_with(own)) {
        return (*spelled_out).to_owned();
    }
    if customs == Customs::Japanese
        && let Some((_, full_size)) =
            SMALL_KANA.chars().zip(FULL_SIZE_KANA.chars()).find(|&(own, _)| letter.starts_with(own))
    {
        return full_size.into();
    }

    let mut folded = String::new();
    for c in without_marks(letter, ALL_ACCENTS) {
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
