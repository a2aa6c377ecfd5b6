//! Reads one record of a table's body, once the table's layout is known.

use std::borrow::Cow;
use std::ops::ControlFlow;
use std::slice;

use nom::Offset;

use super::fields::{
    FieldSplitter, Fields, SEPARATORS, field_in, has_separator, non_empty, separators_in,
    split_beside_numbers, unquoted,
};
use super::records::{is_comment, trailing_comment, without_trailing_comment};
use super::roles::ColumnRoles;
use super::{Separator, Table, TableEntry, TableItem, TableKind, number};

/// The visitor is not generic here, so that this slow path stays out of the fast path's loop.
type Visitor<'v, B> = &'v mut dyn FnMut(TableItem) -> ControlFlow<B>;

/// A record that has been split into fields.
struct TableRow<'a> {
    record: &'a str,
    fields: Fields<'a>,
    /// The roles of the table's columns, or the row's own if it is in another style.
    roles: ColumnRoles,
}

impl<'a> Table<'a> {
    /// Reports everything in one record to `visit`.
    pub(super) fn read_record<B>(
        &self,
        mut record: &'a str,
        splitter: &mut FieldSplitter<'a>,
        visit: Visitor<B>,
    ) -> ControlFlow<B> {
        if is_comment(record) {
            return visit(TableItem::Unused { noun: "comment", text: record.trim() });
        }

        // In a table with clues, any `#` may be part of a clue.
        if self.roles.clue.is_none()
            && self.roles.picture.is_none()
            && let Some(comment) = trailing_comment(record)
        {
            visit(TableItem::Unused { noun: "comment", text: comment })?;
            record = without_trailing_comment(record);
        }

        match self.split_record(record, splitter) {
            Some(row) if row.is_all_words() => row.visit_each_word(visit),
            Some(row) => row.visit_entry(self.kind, visit),
            None => visit(TableItem::Skipped { reason: "too long", text: record }),
        }
    }

    /// Splits a record into fields, or returns `None` if it is too long.
    fn split_record(
        &self,
        record: &'a str,
        splitter: &mut FieldSplitter<'a>,
    ) -> Option<TableRow<'a>> {
        let fields = match self.separator {
            Some(Separator::Character(usual)) if has_separator(record, usual) => {
                splitter.split(record, usual)?
            }
            Some(Separator::SpaceBesideNumber) if separators_in(record).next().is_none() => {
                self.split_at_spaces(record)?
            }
            _ => return self.split_in_own_style(record, splitter),
        };
        Some(TableRow { record, fields, roles: self.roles })
    }

    /// Splits a record of a table whose separator is a space.
    fn split_at_spaces(&self, record: &'a str) -> Option<Fields<'a>> {
        let fields = split_beside_numbers(record);

        // If the table is only words and scores, `route 66 50` is the phrase `route 66`.
        let is_word_then_score = self.roles.width == 2 && self.roles.word == 0;
        if is_word_then_score && fields.len() > 2 {
            let (phrase, score) = record.trim().rsplit_once(' ')?;
            return Some(vec![phrase.into(), score.into()]);
        }
        Some(fields)
    }

    /// Splits a record that lacks the table's separator, and infers its columns from it alone.
    fn split_in_own_style(
        &self,
        record: &'a str,
        splitter: &mut FieldSplitter<'a>,
    ) -> Option<TableRow<'a>> {
        let expects_score = self.kind == TableKind::Dictionary && self.roles.score.is_some();
        let mut fields = match separators_in(record).next() {
            Some(own_separator) => splitter.split(record, own_separator)?,
            None if expects_score => split_beside_numbers(record),
            None => Vec::new(),
        };
        let roles = ColumnRoles::infer(None, slice::from_ref(&fields), &[]);

        // Among rows such as `cat;50`, the row `yes, sir` is one phrase and not two words.
        let is_phrase = roles.are_all_words && self.has_roles();
        if fields.len() < 2 || is_phrase {
            fields = vec![Cow::from(unquoted(record).trim_end_matches(SEPARATORS))];
        }
        Some(TableRow { record, fields, roles })
    }
}

impl TableRow<'_> {
    fn is_all_words(&self) -> bool {
        self.roles.are_all_words || self.fields.len() == 1
    }

    /// Reports each field as an entry with no score or clue.
    fn visit_each_word<B>(&self, visit: Visitor<B>) -> ControlFlow<B> {
        for column in (0..self.fields.len()).filter(|&column| !self.roles.is_skipped(column)) {
            let Some(word) = self.field(column).map(unquoted) else { continue };
            let entry = TableEntry {
                word,
                score: None,
                clue: None,
                picture: None,
                is_known_capitals: false,
            };
            visit(TableItem::Entry(entry))?;
        }
        ControlFlow::Continue(())
    }

    /// Reports the fields that have no role, and then the row's one entry.
    fn visit_entry<B>(&self, kind: TableKind, visit: Visitor<B>) -> ControlFlow<B> {
        let roles = self.roles;
        let skipped = |reason| TableItem::Skipped { reason, text: self.record.trim() };

        let Some(word) = self.field(roles.word).map(unquoted) else {
            if non_empty(&self.fields).next().is_none() {
                return ControlFlow::Continue(());
            }
            return visit(skipped("with no word"));
        };

        let score_text = roles.score.and_then(|column| self.field(column));
        let decimal_mark = roles.decimal_mark.unwrap_or(number::DEFAULT_DECIMAL_MARK);
        let score = score_text.and_then(|text| number::parse(text, decimal_mark));
        if kind == TableKind::Dictionary && score_text.is_some() && score.is_none() {
            return visit(skipped("with a score that is not a number"));
        }

        let mut clue = roles.clue.and_then(|column| self.field(column));
        let mut column_count = self.fields.len();
        if let Some(first_part) = clue
            && self.has_overflowing_clue()
        {
            let rest_of_record = &self.record[self.record.offset(first_part)..];
            clue = Some(rest_of_record.trim_end_matches(SEPARATORS).trim_end());
            column_count = roles.width;
        }

        let picture_column = roles.picture.filter(|_| kind != TableKind::Dictionary);
        for column in 0..column_count {
            let is_used = column == roles.word
                || (Some(column) == roles.score && score.is_some())
                || Some(column) == roles.clue
                || Some(column) == picture_column
                || roles.is_skipped(column);
            if !is_used && let Some(text) = self.field(column) {
                visit(TableItem::Unused { noun: "other field", text })?;
            }
        }

        let picture = picture_column.and_then(|column| self.field(column));
        visit(TableItem::Entry(TableEntry { word, score, clue, picture, is_known_capitals: false }))
    }

    /// Whether a clue in the last column was typed with commas and no quotes, so that it was split
    /// into extra fields. An example is `otter,Swims, and plays`.
    fn has_overflowing_clue(&self) -> bool {
        let is_clue_last = self.roles.clue.is_some_and(|column| column + 1 == self.roles.width);
        let has_extra_fields = non_empty(&self.fields).count() > self.roles.width;
        let is_next_skipped = self.roles.is_skipped(self.roles.width);
        is_clue_last && has_extra_fields && !is_next_skipped && !self.record.contains('"')
    }

    fn field(&self, column: usize) -> Option<&str> {
        field_in(&self.fields, column)
    }
}
