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
        // A comma in a clue that ends its row need not be quoted.
        let field_count =
            if clue_column + 1 == self.roles.width { clue_column + 1 } else { usize::MAX };

        let mut splitter = FieldSplitter::default();
        for record in records(self.body).filter(|record| has_content(record)) {
            if record.contains('"') {
                let fields = splitter.split(record, separator).unwrap_or_default();
                visit(record, field_in(&fields, word_column).zip(field_in(&fields, clue_column)));
            } else {
                let field = |column| {
                    let field = record.splitn(field_count, separator).nth(column)?;
                    Some(field.trim_end_matches(separator).trim()).filter(|field| !field.is_empty())
                };
                visit(record, field(word_column).zip(field(clue_column)));
            }
        }
        true
    }
}
