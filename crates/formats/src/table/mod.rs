//! Tables of words, as spreadsheets save them and people type them.
//!
//! The first rows settle the separator, the header and what each column holds. Then every field of
//! every row is handed over, either in an entry or as unused, so that none is dropped in silence.

mod columns;
pub(crate) mod fields;
mod number;
mod records;
mod survey;

use std::borrow::Cow;
use std::ops::ControlFlow;

use nom::Offset;

use self::columns::Columns;
use self::fields::{Fields, SEPARATORS, Splitter, first_record, separators_in, unquoted};
pub(crate) use self::number::{Score, is_number};
use self::records::{filled, has_content, is_comment, records, split_at_numbers, split_comment};

pub(crate) struct Entry<'r> {
    pub(crate) word: &'r str,
    pub(crate) score: Option<Score>,
    pub(crate) clue: Option<&'r str>,
    /// Whether the word is known to be all `A` to `Z`.
    pub(crate) is_capitals: bool,
}

pub(crate) enum Item<'r> {
    Entry(Entry<'r>),
    /// A line that gives no entry, and why.
    Skipped(&'static str, &'r str),
    /// Text beside the entries, and what it was taken for.
    Unused(&'static str, &'r str),
}

/// Whether `cat 50` may be a word and its score.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spaces {
    MaySetOffNumbers,
    AreInWords,
}

pub(crate) struct Table<'a> {
    /// The lines above the first entry, the header last if there is one.
    titles: &'a str,
    header: Option<&'a str>,
    body: &'a str,
    /// The one that most rows have. A space is one only beside a number.
    separator: Option<char>,
    spaces: Spaces,
    columns: Columns,
    /// What was guessed about the table as a whole.
    pub(crate) notes: Vec<String>,
}

impl<'a> Table<'a> {
    /// Whether some column holds something other than words.
    pub(crate) fn has_roles(&self) -> bool {
        !self.columns.are_all_words
    }

    /// Hands over everything in the table, in order.
    pub(crate) fn try_for_each<B>(
        &self,
        mut visit: impl FnMut(Item) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        for title in records(self.titles).filter(|record| has_content(record) || is_comment(record))
        {
            visit(Item::Unused(if is_comment(title) { "comment" } else { "title" }, title.trim()))?;
        }
        if let Some(header) = self.header {
            visit(Item::Skipped("column heading", header.trim()))?;
        }
        let is_plain =
            self.columns.word == 0 && (self.columns.score == Some(1) || self.columns.are_all_words);
        let (mut splitter, mut start) = (Splitter::default(), 0);
        while start < self.body.len() {
            if let Some((entry, length)) = plain_entry(&self.body[start..]).filter(|_| is_plain) {
                visit(Item::Entry(entry))?;
                start += length + 1;
            } else {
                let record = first_record(&self.body[start..]);
                self.read_record(record, &mut splitter, &mut visit)?;
                start += record.len() + 1;
            }
        }
        ControlFlow::Continue(())
    }

    fn read_record<B>(
        &self,
        record: &'a str,
        splitter: &mut Splitter<'a>,
        visit: &mut dyn FnMut(Item) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if is_comment(record) {
            return visit(Item::Unused("comment", record.trim()));
        }
        let (record, comment) =
            if self.columns.clue.is_some() { (record, None) } else { split_comment(record) };
        if let Some(comment) = comment {
            visit(Item::Unused("comment", comment))?;
        }
        let Some((fields, columns)) = self.split(record, splitter) else {
            return visit(Item::Skipped("too long", record));
        };
        let bare = |word| Item::Entry(Entry { word, score: None, clue: None, is_capitals: false });
        if columns.are_all_words || fields.len() == 1 {
            return filled(&fields).try_for_each(|word| visit(bare(word)));
        }
        let field = |index: usize| {
            fields.get(index).map(AsRef::as_ref).filter(|field| !str::is_empty(field))
        };
        let Some(word) = field(columns.word).map(unquoted) else {
            return filled(&fields)
                .take(1)
                .try_for_each(|_| visit(Item::Skipped("with no word", record.trim())));
        };
        let score = columns
            .score
            .and_then(field)
            .map(|score| number::parse(score, columns.decimal_mark.unwrap_or('.')));
        let is_bad_score = matches!(score, Some(None));
        // Words to place need no score.
        if is_bad_score && self.spaces == Spaces::MaySetOffNumbers {
            return visit(Item::Skipped("with a score that is not a number", record.trim()));
        }
        // A clue in the last column may have been typed with commas and no quotes.
        let runs_on = columns.clue == Some(columns.width - 1)
            && filled(&fields).count() > columns.width
            && !record.contains('"');
        let clue = columns.clue.and_then(field).map(|clue| match runs_on {
            true => record[record.offset(clue)..].trim_end_matches(SEPARATORS).trim_end(),
            false => clue,
        });
        let used = [Some(columns.word), columns.score.filter(|_| !is_bad_score), columns.clue];
        let end = if runs_on && clue.is_some() { columns.width } else { fields.len() };
        for unused in (0..end).filter(|&index| !used.contains(&Some(index))).filter_map(field) {
            visit(Item::Unused("other field", unused))?;
        }
        visit(Item::Entry(Entry { word, score: score.flatten(), clue, is_capitals: false }))
    }

    /// A row in another style than the table's, as where lists were joined, is judged by itself.
    fn split(&self, record: &'a str, splitter: &mut Splitter<'a>) -> Option<(Fields<'a>, Columns)> {
        let own = separators_in(record).next();
        let fields = match (self.separator, own) {
            (Some(usual), _) if separators_in(record).any(|own| own == usual) => {
                return Some((splitter.split(record, usual)?, self.columns));
            }
            (Some(' '), None) => {
                let mut fields = split_at_numbers(record);
                // `route 66 50` is a phrase and its score.
                if fields.len() > 2 && (self.columns.width, self.columns.word) == (2, 0) {
                    let (phrase, score) = record.trim().rsplit_once(' ')?;
                    fields = vec![phrase.into(), score.into()];
                }
                return Some((fields, self.columns));
            }
            (_, Some(own)) => splitter.split(record, own)?,
            (Some(_), None)
                if self.spaces == Spaces::MaySetOffNumbers && self.columns.score.is_some() =>
            {
                split_at_numbers(record)
            }
            (_, None) => Vec::new(),
        };
        let columns = Columns::infer(None, std::slice::from_ref(&fields));
        if fields.len() < 2 || columns.are_all_words && self.has_roles() {
            return Some((vec![Cow::from(unquoted(record).trim_end_matches(SEPARATORS))], columns));
        }
        Some((fields, columns))
    }
}

/// A first line that is `word` or `WORD;50`, as nearly all of a long list's are, and its length.
#[inline(always)]
fn plain_entry(text: &str) -> Option<(Entry<'_>, usize)> {
    let bytes = text.as_bytes();
    let capitals = bytes.iter().take_while(|byte| byte.is_ascii_uppercase()).count();
    let letters =
        capitals + bytes[capitals..].iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    let (score, end) = match bytes[letters..] {
        [b'\n', ..] => (None, letters),
        [b';' | b',' | b'\t', ref rest @ ..] => {
            let digits =
                &rest[..rest.iter().take(9).take_while(|byte| byte.is_ascii_digit()).count()];
            if digits.is_empty() || rest.get(digits.len()) != Some(&b'\n') {
                return None;
            }
            let score = digits.iter().fold(0, |score, digit| score * 10 + u32::from(digit - b'0'));
            (Some(Score::small(score)), letters + 1 + digits.len())
        }
        _ => return None,
    };
    let entry =
        Entry { word: &text[..letters], score, clue: None, is_capitals: capitals == letters };
    (letters > 0).then_some((entry, end))
}
