//! What a word search looks for, and the test of one entry against it.

use std::ops::RangeInclusive;

use core_boxed::{Board, check_opening};
use core_xword::Split;
use fancy_regex::Regex;
use formats::Spelling;
use formats::boxed::read_sides_as;
use rustc_hash::FxHashMap;

use crate::builtin::BREAKS;
use crate::phrases::Phrases;
use crate::{Error, Input, Result};

/// A query as the user has typed it. An entry must meet every part that is given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TypedQuery {
    /// `?` or `.` stands for one letter, and `*` for any run of them.
    pub pattern: Option<String>,
    /// A regular expression that must match somewhere in the entry, in either case.
    pub regex: Option<String>,
    /// The entry's letters, in any order.
    pub anagram: Option<String>,
    /// A word that must span a break between two words of the entry.
    pub hidden: Option<String>,
    /// `FROM:TO`. The entry must still be listed when one FROM in it becomes TO.
    pub swap: Option<String>,
    /// The sides of a box in which the entry can be played.
    pub sides: Option<String>,
    /// A number of letters, or a range such as `8-11`.
    pub length: Option<String>,
}

impl TypedQuery {
    /// Reads a query from one line. Each of its words is a pattern, `/REGEX`, `=ANAGRAM`, `~HIDDEN`,
    /// `FROM:TO`, or a length.
    pub fn from_line(line: &str) -> Self {
        let mut query = Self::default();
        for part in line.split_whitespace() {
            let (field, text) = match part.split_at_checked(1) {
                Some(("/", rest)) => (&mut query.regex, rest),
                Some(("=", rest)) => (&mut query.anagram, rest),
                Some(("~", rest)) => (&mut query.hidden, rest),
                _ if part.contains(':') => (&mut query.swap, part),
                _ if parse_lengths(part).is_ok() => (&mut query.length, part),
                // A pattern may be typed with spaces, as a phrase is.
                _ => {
                    *query.pattern.get_or_insert_default() += part;
                    continue;
                }
            };
            *field = Some(text.to_owned());
        }
        query
    }
}

/// One item of a pattern.
#[derive(PartialEq)]
enum PatternItem {
    Letter(String),
    AnyLetter,
    AnyRun,
}

pub(super) struct Swap {
    from: String,
    to: String,
}

impl Swap {
    /// Each listed word that the swap turns into a listed one, with that other. Some come twice.
    pub(super) fn pairs_among<'a>(
        &self,
        listed: &FxHashMap<&'a str, i32>,
    ) -> Vec<(&'a str, &'a str)> {
        // The longer text occurs less often, so the search starts from the words that have it.
        let is_reversed = self.to.len() > self.from.len();
        let (taken, put) =
            if is_reversed { (&self.to, &self.from) } else { (&self.from, &self.to) };

        let mut pairs = Vec::new();
        let mut changed = String::new();
        for &word in listed.keys() {
            let windows = word.as_bytes().windows(taken.len()).enumerate();
            for (start, _) in windows.filter(|(_, window)| window.iter().eq(taken.as_bytes())) {
                changed.clear();
                changed.extend([&word[..start], put, &word[start + taken.len()..]]);
                if let Some((&other, _)) = listed.get_key_value(changed.as_str()) {
                    pairs.push(if is_reversed { (other, word) } else { (word, other) });
                }
            }
        }
        pairs
    }
}

/// A query that has been checked.
pub struct Query {
    pub(super) lengths: RangeInclusive<usize>,
    split: Split,
    pattern: Option<Vec<PatternItem>>,
    regex: Option<Regex>,
    /// The letters in sorted order.
    anagram: Option<Vec<String>>,
    hidden: Option<String>,
    pub(super) swap: Option<Swap>,
    board: Option<Board>,
}

impl Query {
    /// Checks a typed query.
    ///
    /// # Errors
    ///
    /// Fails if any part is not well formed.
    pub fn new(typed: &TypedQuery, spelling: Spelling) -> Result<Self> {
        let split = spelling.split();
        let letters = |text: &str| spell(text, spelling);
        let some_letters = |text: &str| match letters(text)? {
            word if word.is_empty() => Err(Error::refused(format!("`{text}` has no letters"))),
            word => Ok(word),
        };

        let anagram = typed.anagram.as_deref().map(some_letters).transpose()?;
        let mut query = Self {
            lengths: typed.length.as_deref().map_or(Ok(1..=usize::MAX), parse_lengths)?,
            split,
            pattern: typed
                .pattern
                .as_deref()
                .map(|text| parse_pattern(text, spelling))
                .transpose()?,
            regex: typed.regex.as_deref().map(parse_regex).transpose()?,
            anagram: anagram
                .map(|word| sorted_letters(&word, split).into_iter().map(str::to_owned).collect()),
            hidden: typed.hidden.as_deref().map(some_letters).transpose()?,
            swap: typed.swap.as_deref().map(|text| parse_swap(text, spelling)).transpose()?,
            board: typed.sides.as_deref().map(|text| parse_sides(text, spelling)).transpose()?,
        };
        query.narrow_lengths();
        Ok(query)
    }

    /// Whether the search needs to know where the lists' phrases break.
    pub fn needs_phrases(&self) -> bool {
        self.hidden.is_some()
    }

    /// Whether the search is for words that can be played in a box.
    pub fn has_box(&self) -> bool {
        self.board.is_some()
    }

    /// Leaves out the lengths that no match can have, so that their words need not be looked at.
    fn narrow_lengths(&mut self) {
        let (mut shortest, mut longest) = self.lengths.clone().into_inner();
        if let Some(pattern) = &self.pattern {
            let fixed = pattern.iter().filter(|&item| *item != PatternItem::AnyRun).count();
            shortest = shortest.max(fixed);
            if fixed == pattern.len() {
                longest = longest.min(fixed);
            }
        }
        if let Some(letters) = &self.anagram {
            shortest = shortest.max(letters.len());
            longest = longest.min(letters.len());
        }
        if self.board.is_some() {
            shortest = shortest.max(Board::MIN_WORD);
        }
        self.lengths = shortest..=longest;
    }

    pub(super) fn has_length_of(&self, entry: &str) -> bool {
        self.lengths.contains(&self.split.letters(entry).count())
    }

    /// Whether an entry meets the query, apart from its length and any swap.
    pub(super) fn accepts(&self, entry: &str, phrases: &Phrases) -> Result<bool> {
        let is_accepted = self.hidden.as_ref().is_none_or(|word| hides(entry, word, phrases))
            && self.board.as_ref().is_none_or(|board| is_playable(entry, board))
            && self
                .pattern
                .as_ref()
                .is_none_or(|pattern| matches_pattern(entry, pattern, self.split))
            && self
                .anagram
                .as_ref()
                .is_none_or(|letters| sorted_letters(entry, self.split) == *letters);
        match &self.regex {
            Some(regex) if is_accepted => regex.is_match(entry).map_err(|error| {
                Error::refused(format!("the regular expression is too slow: {error}"))
            }),
            _ => Ok(is_accepted),
        }
    }
}

fn spell(text: &str, spelling: Spelling) -> Result<String> {
    match Spelling::stray_symbol(text) {
        Some(symbol) => Err(Error::refused(format!("`{symbol}` in `{text}` is no letter"))),
        None => Ok(spelling.word(text)),
    }
}

fn parse_lengths(text: &str) -> Result<RangeInclusive<usize>> {
    let (shortest, longest) = text.split_once(['-', '–']).unwrap_or((text, text));
    match (shortest.trim().parse(), longest.trim().parse()) {
        (Ok(shortest), Ok(longest)) if 0 < shortest && shortest <= longest => {
            Ok(shortest..=longest)
        }
        _ => Err(Error::refused(format!(
            "`{text}` is no length; give a number, or a range such as 8-11"
        ))),
    }
}

fn parse_pattern(text: &str, spelling: Spelling) -> Result<Vec<PatternItem>> {
    const WILDCARDS: [char; 4] = ['?', '.', '_', '*'];

    let mut items = Vec::new();
    // A word processor turns three dots into an ellipsis.
    for part in text.replace('…', "...").split_inclusive(WILDCARDS) {
        let word = spell(part.trim_end_matches(WILDCARDS), spelling)?;
        items.extend(
            spelling.split().letters(&word).map(|letter| PatternItem::Letter(letter.to_owned())),
        );
        if part.ends_with('*') {
            items.push(PatternItem::AnyRun);
        } else if part.ends_with(WILDCARDS) {
            items.push(PatternItem::AnyLetter);
        }
    }
    Ok(items)
}

fn parse_regex(text: &str) -> Result<Regex> {
    // It is checked as it was typed first, so that an error gives the right position.
    let compile = |source: &str| {
        Regex::new(source)
            .map_err(|error| Error::refused(format!("`{text}` is no regular expression: {error}")))
    };
    compile(text)?;
    compile(&format!("(?i){text}"))
}

fn parse_swap(text: &str, spelling: Spelling) -> Result<Swap> {
    let Some((from, to)) = text.split_once(':') else {
        return Err(Error::refused(format!("`{text}` is no swap; give FROM:TO, such as ER:A")));
    };
    let swap = Swap { from: spell(from, spelling)?, to: spell(to, spelling)? };
    if swap.from == swap.to {
        return Err(Error::refused(format!("the swap `{text}` changes nothing")));
    }
    Ok(swap)
}

fn parse_sides(text: &str, spelling: Spelling) -> Result<Board> {
    let input = Input::from_text("the sides", text);
    Ok(read_sides_as(text, spelling).map_err(|error| input.error(error))?)
}

fn sorted_letters(word: &str, split: Split) -> Vec<&str> {
    let mut letters: Vec<&str> = split.letters(word).collect();
    letters.sort_unstable();
    letters
}

/// This is the usual greedy match. On a mismatch, the latest `*` takes one more letter.
fn matches_pattern(entry: &str, pattern: &[PatternItem], split: Split) -> bool {
    let mut rest = entry;
    let mut index = 0;
    // The item after the latest `*`, and the text from which it was last tried.
    let mut retry: Option<(usize, &str)> = None;
    let after_first_letter = |text: &str| split.letters(text).next().map(str::len);

    while let Some(length) = after_first_letter(rest) {
        match pattern.get(index) {
            Some(PatternItem::AnyRun) => {
                index += 1;
                retry = Some((index, rest));
            }
            Some(PatternItem::AnyLetter) => {
                index += 1;
                rest = &rest[length..];
            }
            Some(PatternItem::Letter(letter)) if *letter == rest[..length] => {
                index += 1;
                rest = &rest[length..];
            }
            _ => {
                let Some((retry_index, tried)) = retry else { return false };
                index = retry_index;
                rest = &tried[after_first_letter(tried).unwrap_or(0)..];
                retry = Some((index, rest));
            }
        }
    }
    pattern[index..].iter().all(|item| *item == PatternItem::AnyRun)
}

/// Whether `word` stands in the entry with a break between words inside it.
fn hides(entry: &str, word: &str, phrases: &Phrases) -> bool {
    if !entry.contains(word) {
        return false;
    }
    let Some(phrase) = phrases.get_or_builtin(entry) else { return false };

    let mut break_offset: usize = 0;
    phrase.split(BREAKS).any(|part| {
        break_offset += part.len();
        let mut starts = (break_offset + 1).saturating_sub(word.len())..break_offset;
        starts.any(|start| entry.as_bytes()[start..].starts_with(word.as_bytes()))
    })
}

fn is_playable(entry: &str, board: &Board) -> bool {
    // The first test is only for speed. Most entries fail it, and the checker is slower to say so.
    entry.chars().all(|letter| board.letters().contains(&letter))
        && check_opening(board, &[entry], |_| true).is_ok()
}
