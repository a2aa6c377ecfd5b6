//! Dictionaries as they are found in the wild: bare words, `WORD;score`, or word and frequency.

use std::collections::BTreeMap;
use std::fmt;

use crate::text::{Accents, counted, is_joiner, takes_a_cell};

/// A list is lower case throughout, but for names and acronyms, if it has this many lower-case
/// words for each word in capitals.
const LOWER_PER_ACRONYM: usize = 10;

/// The game that a list is read for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Single words of letters only. In a lower-case list, capitals mark a name.
    LetterBoxed,
    /// Names, phrases and digits too. Spaces and punctuation take no cell.
    Crossword,
}

/// What became of a list's entries. It displays what was skipped, and why.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    kept: usize,
    /// For each reason, how many entries and the first of them.
    skipped: BTreeMap<&'static str, (usize, String)>,
}

impl Tally {
    /// How many entries were read.
    pub fn kept(&self) -> usize {
        self.kept
    }

    /// How many were skipped.
    pub fn skipped(&self) -> usize {
        self.skipped.values().map(|(count, _)| count).sum()
    }

    fn skip(&mut self, reason: &'static str, entry: &str) {
        self.skipped.entry(reason).or_insert_with(|| (0, entry.chars().take(30).collect())).0 += 1;
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "skipped {} of {}",
            self.skipped(),
            counted(self.kept + self.skipped(), "entry")
        )?;
        for (index, (reason, (count, example))) in self.skipped.iter().enumerate() {
            write!(
                f,
                "{} {count} {reason} (such as {example})",
                if index == 0 { ':' } else { ',' }
            )?;
        }
        Ok(())
    }
}

/// Calls `found` with each usable word, in upper case, and its score if it has one.
pub fn read(
    text: &str,
    purpose: Purpose,
    accents: Accents,
    found: impl FnMut(&str, Option<f64>),
) -> Tally {
    let mut reader =
        Reader { purpose, accents, capitals: Capitals::default(), tally: Tally::default(), found };
    if purpose == Purpose::LetterBoxed {
        reader.capitals = Capitals::judge(text);
    }
    let is_one_line = !text.trim().contains('\n');
    let mut start = 0;
    for end in memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]) {
        let line = &text[start..end];
        match clean_entry(line).filter(|_| purpose == Purpose::Crossword) {
            Some((word, score)) => reader.keep(word, score),
            None => reader.line(line, &text[end..], is_one_line),
        }
        start = end + 1;
    }
    reader.tally
}

/// `WORD;50` exactly, as nearly every line of a constructor's list is.
#[inline]
fn clean_entry(line: &str) -> Option<(&str, Option<f64>)> {
    let &[ref word @ .., b';', tens @ b'0'..=b'9', ones @ b'0'..=b'9'] = line.as_bytes() else {
        return None;
    };
    let is_clean = !word.is_empty() && word.iter().all(u8::is_ascii_uppercase);
    is_clean.then(|| (&line[..word.len()], Some(f64::from((tens - b'0') * 10 + (ones - b'0')))))
}

/// What capitals mean in one list.
#[derive(Default)]
struct Capitals {
    mark_names: bool,
    mark_acronyms: bool,
}

impl Capitals {
    fn judge(text: &str) -> Self {
        let (mut lower, mut mixed, mut upper) = (0, 0, 0);
        for word in text
            .lines()
            .filter_map(|line| line.split(|c: char| !c.is_alphabetic()).find(|w| !w.is_empty()))
        {
            match (word.chars().any(char::is_lowercase), word.chars().any(char::is_uppercase)) {
                (true, false) => lower += 1,
                (true, true) => mixed += 1,
                (false, _) => upper += 1,
            }
        }
        Self { mark_names: lower >= mixed, mark_acronyms: lower > LOWER_PER_ACRONYM * upper }
    }
}

struct Reader<F> {
    purpose: Purpose,
    accents: Accents,
    capitals: Capitals,
    tally: Tally,
    found: F,
}

fn as_number(field: &str) -> Option<f64> {
    let looks_numeric = field.ends_with(|c: char| c.is_ascii_digit());
    let parsed =
        looks_numeric.then(|| field.parse().or_else(|_| field.replace(',', ".").parse()).ok());
    parsed.flatten().filter(|number: &f64| number.is_finite())
}

/// A line's fields, without quotes or empty ones, and what separated them.
fn fields(line: &str) -> (impl Iterator<Item = &str> + Clone, char) {
    let spaced_number = || line.split(' ').any(|field| as_number(field).is_some());
    let separator = [';', '\t', ',', '|'].into_iter().find(|&separator| line.contains(separator));
    let separator = separator.unwrap_or_else(|| if spaced_number() { ' ' } else { '\n' });
    let fields = line.split(separator).map(|field| field.trim().trim_matches('"'));
    (fields.filter(|field| !field.is_empty()), separator)
}

impl<F: FnMut(&str, Option<f64>)> Reader<F> {
    #[inline]
    fn keep(&mut self, word: &str, score: Option<f64>) {
        self.tally.kept += 1;
        (self.found)(word, score);
    }

    fn line(&mut self, line: &str, rest: &str, is_one_line: bool) {
        let line = line.trim();
        if line.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return self.entry(line, None);
        }
        if line.starts_with('#') || line.starts_with("//") {
            return;
        }
        let line = line.split_once(" #").map_or(line, |(entry, _comment)| entry);
        let (mut fields, separator) = fields(line);
        let Some(mut word) = fields.next() else { return };
        let mut score = fields.next();
        // A count or a rank may come first, as from `uniq -c`.
        if let Some(second) =
            score.filter(|second| as_number(word).is_some() && as_number(second).is_none())
        {
            (word, score) =
                (second, fields.find(|field| as_number(field).is_some()).or(Some(word)));
        }
        let Some(score) = score else {
            return match is_one_line {
                true => word.split(' ').for_each(|word| self.entry(word, None)),
                false => self.entry(word, None),
            };
        };
        if let Some(score) = as_number(score) {
            return self.entry(word, Some(score));
        }
        let is_first = self.tally.kept + self.tally.skipped() == 0;
        let next_line = || rest.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
        if is_first && self::fields(next_line()).0.any(|field| as_number(field).is_some()) {
            self.tally.skip("column heading", line);
        } else if let Some((phrase, score)) = line
            .rsplit_once(separator)
            .and_then(|(phrase, last)| Some((phrase, as_number(last.trim())?)))
        {
            self.entry(if separator == ' ' { phrase } else { word }, Some(score));
        } else if separator == ',' || is_one_line {
            [word, score].into_iter().chain(fields).for_each(|word| self.entry(word, None));
        } else {
            self.tally.skip("with a score that is not a number", line);
        }
    }

    fn entry(&mut self, entry: &str, score: Option<f64>) {
        // Hunspell puts flags after a slash.
        let word =
            entry.split_once('/').filter(|_| score.is_none()).map_or(entry, |(word, _)| word);
        if entry.is_empty() {
            return;
        }
        match self.objection(word, score.is_some()) {
            Some(reason) => self.tally.skip(reason, entry),
            None if word.bytes().all(|byte| byte.is_ascii_uppercase()) => self.keep(word, score),
            None => {
                let mut spelled = self.accents.spell(word);
                spelled.retain(takes_a_cell);
                self.keep(&spelled, score);
            }
        }
    }

    fn objection(&self, word: &str, scored: bool) -> Option<&'static str> {
        let possessive = ["'s", "'S", "’s", "’S"].iter().any(|ending| word.ends_with(ending));
        let has = |test: fn(char) -> bool| word.chars().any(test);
        Some(match self.purpose {
            _ if !has(takes_a_cell) => "with no letters",
            Purpose::Crossword if possessive && !scored => "possessive",
            Purpose::Crossword
                if has(|c| !takes_a_cell(c) && !is_joiner(c) && !",!?_".contains(c)) =>
            {
                "with symbols"
            }
            Purpose::Crossword => return None,
            Purpose::LetterBoxed if possessive => "possessive",
            Purpose::LetterBoxed if has(|c| !takes_a_cell(c) || c.is_numeric()) => {
                "not all letters"
            }
            Purpose::LetterBoxed if word.chars().nth(2).is_none() => "under three letters",
            Purpose::LetterBoxed => match (has(char::is_uppercase), has(char::is_lowercase)) {
                (true, true) if self.capitals.mark_names => "capitalised",
                (true, false) if self.capitals.mark_acronyms => "capitalised",
                _ => return None,
            },
        })
    }
}
