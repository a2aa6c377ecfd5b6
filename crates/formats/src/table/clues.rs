//! A fast way through a table of which only the words and the clues are wanted.

use super::fields::{FieldSplitter, field_in};
use super::records::{has_content, records};
use super::{Separator, Table};

impl Table<'_> {
    /// Calls `visit` with each record, and with its word and its clue if it has both.
    ///
    /// Returns false, and visits nothing, if the table has no column of clues.
    pub(crate) fn for_each_clue(&self, mut visit: impl FnMut(&str, Option<(&str, &str)>)) -> bool {
        let (Some(Separator::Character(separator)), Some(clue_column)) =
            (self.separator, self.roles.clue)
        else {
            return false;
        };
        let word_column = self.roles.word;

        let mut splitter = FieldSplitter::default();
        for record in records(self.body).filter(|record| has_content(record)) {
            if record.contains('"') {
                let fields = splitter.split(record, separator).unwrap_or_default();
                visit(record, field_in(&fields, word_column).zip(field_in(&fields, clue_column)));
            } else {
                let word = record.split(separator).nth(word_column).map(str::trim);
                let clue = record
                    .splitn(clue_column + 1, separator)
                    .nth(clue_column)
                    .map(|rest| clue_in(rest, separator, clue_column > word_column));
                visit(
                    record,
                    word.zip(clue).filter(|(word, clue)| !word.is_empty() && !clue.is_empty()),
                );
            }
        }
        true
    }
}

/// The clue that `rest` opens with. A comma with a space after it is part of the clue, unless the
/// table has such a space before the clue too, or the word is still to come.
fn clue_in(rest: &str, separator: char, follows_word: bool) -> &str {
    let may_hold_separator = follows_word && separator != '\t' && !rest.starts_with(' ');
    let ends_clue =
        |&(index, _): &(usize, &str)| !may_hold_separator || !rest[index + 1..].starts_with(' ');
    let end = rest.match_indices(separator).find(ends_clue).map_or(rest.len(), |(index, _)| index);
    rest[..end].trim()
}
