//! The page for writing: a row for the title and its like, and then one for each entry's clue.

use core_xword::Slot;
use ratatui_crossterm::crossterm::event::KeyCode;

use super::cursor::in_clue_order;
use super::draft::{Draft, HEADINGS};
use super::keys::Key;
use super::line::Line;
use super::{Editor, Page};

const PAGE_ROWS: isize = 10;

#[derive(Default)]
pub(super) struct Writing {
    pub(super) row: usize,
    /// From the end of the text, in bytes, so that it starts there.
    behind: usize,
    /// Whether this row has been changed since it was entered. All of that is one step to undo.
    is_begun: bool,
}

/// A row of the page.
pub(super) struct Row<'a> {
    pub(super) slot: Option<Slot>,
    pub(super) text: &'a str,
    /// The answer that its clue was written for, if that has changed.
    pub(super) was_for: Option<&'a str>,
}

pub(super) fn rows(draft: &Draft) -> Vec<Row<'_>> {
    let (grid, clues) = (&draft.grid, draft.clues.by_slot(&draft.grid));
    let headings = draft.headings.iter().map(|text| Row { slot: None, text, was_for: None });
    let entries = in_clue_order(grid).into_iter().map(|slot| {
        let clue = clues.get(&slot).copied();
        let was_for = clue.filter(|clue| !clue.suits(grid, &slot)).map(|clue| clue.answer.as_str());
        Row { slot: Some(slot), text: clue.map_or("", |clue| &clue.text), was_for }
    });
    headings.chain(entries).collect()
}

impl Row<'_> {
    pub(super) fn is_missing(&self) -> bool {
        self.slot.is_some() && self.text.trim().is_empty()
    }
}

impl Writing {
    pub(super) fn at(draft: &Draft, slot: Option<Slot>) -> Self {
        Self {
            row: rows(draft).iter().position(|row| row.slot == slot).unwrap_or(0),
            ..Self::default()
        }
    }

    /// Goes to the row that undoing or redoing has changed, if any.
    pub(super) fn follow(&mut self, before: &Draft, after: &Draft) {
        let (before, after) = (rows(before), rows(after));
        let changed = before.iter().zip(&after).position(|(old, new)| old.text != new.text);
        *self = Self { row: changed.unwrap_or(self.row).min(after.len() - 1), ..Self::default() };
    }

    pub(super) fn keep_on(&mut self, draft: &Draft) {
        self.row = self.row.min(rows(draft).len() - 1);
    }

    pub(super) fn line(&self, text: &str) -> Line {
        let caret = text.floor_char_boundary(text.len().saturating_sub(self.behind));
        Line { text: text.to_owned(), caret }
    }
}

impl Editor {
    pub(super) fn obey_in_clues(&mut self, key: Key) {
        let Page::Clues(writing) = &mut self.page else { return };
        let (rows, here) = (rows(&self.draft), writing.row);
        let moved = |steps: isize| here.saturating_add_signed(steps).min(rows.len() - 1);
        let row = match key {
            Key::Plain(KeyCode::Down | KeyCode::Enter) => moved(1),
            Key::Plain(KeyCode::Up | KeyCode::BackTab) => moved(-1),
            Key::Plain(KeyCode::PageDown) => moved(PAGE_ROWS),
            Key::Plain(KeyCode::PageUp) => moved(-PAGE_ROWS),
            Key::Ctrl('t') => 0,
            Key::Plain(KeyCode::Tab) => {
                let is_due = |&row: &usize| rows[row].is_missing() || rows[row].was_for.is_some();
                (here + 1..rows.len()).chain(0..here).find(is_due).unwrap_or(here)
            }
            Key::Plain(KeyCode::Esc) | Key::Ctrl('e') => {
                rows[here].slot.inspect(|slot| self.cursor.go_to(slot));
                return self.page = Page::Grid;
            }
            Key::Ctrl('k') => {
                let text = rows[here].text.to_owned();
                return self.set_row(here, &text, false);
            }
            key => return self.write(|line| line.press(key)),
        };
        *writing = Writing { row, ..Writing::default() };
    }

    pub(super) fn write(&mut self, edit: impl FnOnce(&mut Line)) {
        let Page::Clues(writing) = &mut self.page else { return };
        let (row, old) = (writing.row, rows(&self.draft)[writing.row].text);
        let mut line = writing.line(old);
        edit(&mut line);
        writing.behind = line.text.len() - line.caret;
        if line.text != old {
            let is_begun = std::mem::replace(&mut writing.is_begun, true);
            self.set_row(row, &line.text, is_begun);
        }
    }

    /// If `goes_on`, the change is part of the last step.
    fn set_row(&mut self, row: usize, text: &str, goes_on: bool) {
        let set = |draft: &mut Draft| match row.checked_sub(HEADINGS.len()) {
            Some(entry) => draft.clues.write(&draft.grid, &in_clue_order(&draft.grid)[entry], text),
            None => text.clone_into(&mut draft.headings[row]),
        };
        if goes_on {
            let before = self.draft.clone();
            set(&mut self.draft);
            self.revisit(&before);
        } else {
            self.change(set);
        }
    }
}
