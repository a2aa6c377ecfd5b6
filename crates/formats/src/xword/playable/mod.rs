//! A crossword or a fill-in as a page to play. [`play`](crate::play) says how such a page is made.

mod cells;
mod entries;

use std::collections::BTreeSet;

use core_xword::bank::{Deduction, Hint};
use core_xword::{Grid, Position};
use serde_json::{Value, json};

use super::document::Document;
use super::drawn::write_with_bars;
use super::markup::Prose;
use super::picture::is_mostly_right_to_left;
use crate::page::Setup;
use crate::phrases::Translation;
use crate::play::keyboard;
use crate::play::page::{PlayablePage, Player};

/// A crossword, with all that a page needs to know about it.
pub struct CrosswordToPlay<'a> {
    /// The crossword with its answers, if it has any.
    document: &'a Document,
    /// The grid as the player first sees it.
    start: Grid,
    /// For each solution, the answers that each cell accepts.
    solutions: Vec<Vec<Vec<&'a str>>>,
    hints: &'a [Hint],
}

impl<'a> CrosswordToPlay<'a> {
    /// A crossword with clues. If it is not finished, its letters are shown and nothing is checked.
    pub fn crossword(document: &'a Document) -> Self {
        let mut start = document.unsolved().grid().clone();
        let mut solutions = Vec::new();
        if document.is_finished() && start != document.grid {
            solutions.push(start.positions().map(|at| document.accepted_answers(at)).collect());
        } else {
            start = document.grid.clone();
        }
        Self { document, start, solutions, hints: &[] }
    }

    /// A fill-in. `solutions` must be all that it has, or else empty, and then no letter can be
    /// checked. Each of the `hints` must follow from those before it.
    pub fn fill_in(document: &'a Document, solutions: &'a [Grid], hints: &'a [Hint]) -> Self {
        let accepted =
            |grid: &'a Grid| grid.cells().iter().map(|cell| Vec::from_iter(cell.text())).collect();
        let solutions = solutions.iter().map(accepted).collect();
        Self { document, start: document.grid.clone(), solutions, hints }
    }

    /// Whether some text has a picture that is not in the file. The page shows its description.
    pub fn has_linked_pictures(&self) -> bool {
        let clues = self.document.clues.values().map(|clue| &clue.prose);
        clues.chain(self.document.extras.styled_texts.values()).any(Prose::has_linked_picture)
    }

    /// Writes the page.
    pub fn to_html(&self, setup: &Setup) -> String {
        let phrases = setup.phrases();
        let document = self.document;
        let title = match document.title().trim() {
            "" if document.words().is_some() => phrases.get("fill_in"),
            "" => phrases.get("crossword"),
            _ => document.title(),
        };

        let alphabet = self.alphabet();
        let (entries, clue_lists) = entries::entries_and_lists(document, phrases);
        let has_word_bank =
            setup.has_word_bank && document.words().is_none() && document.is_finished();
        let secret_cells = document.decisions.secret.iter().map(|&at| cell_index(&self.start, at));
        let shown = json!({
            "title": self.styled("title", title, phrases),
            "author": document.author(),
            "copyright": document.copyright(),
            "notes": self.notes(&setup.instructions, phrases),
            "width": self.start.width(),
            "isRightToLeft": is_mostly_right_to_left(document),
            "hasClusters": self.start.split() == core_xword::Split::Clusters,
            "cells": cells::cells(document, &self.start),
            "entries": entries,
            "clueLists": clue_lists,
            "wordLists": entries::word_lists(document, phrases),
            "wordBank": if has_word_bank { document.word_bank() } else { Vec::new() },
            "secretCells": secret_cells.collect::<Vec<_>>(),
            "keyboard": keyboard::rows(&self.letters_to_type(&alphabet), setup.language),
        });

        let hints = if setup.forbids_revealing { &[] } else { self.hints };
        let hints: Value = hints.iter().map(|hint| self.hint_json(hint, phrases)).collect();
        let answers = json!({ "alphabet": alphabet, "solutions": self.solutions, "hints": hints });
        let identity = self.identity();
        PlayablePage { player: Player::Crossword, title, identity, shown, answers }.into_html(setup)
    }

    /// The grid and the words tell most puzzles apart. With no answers, the clues must do that.
    fn identity(&self) -> String {
        let document = self.document;
        let mut parts = vec![document.title()];
        parts.extend(document.words().iter().flat_map(|words| words.iter()));
        if self.solutions.is_empty() {
            parts.extend(document.clues.values().map(|clue| clue.prose.text.as_str()));
        }
        format!("{}{}", write_with_bars(&document.grid), parts.join("\n"))
    }

    /// Every letter that the answers use.
    fn alphabet(&self) -> BTreeSet<&'a str> {
        let document = self.document;
        let cells = document.grid.positions().flat_map(|at| document.accepted_answers(at));
        let words = document.words().into_iter().flat_map(|words| words.iter());
        cells.chain(words).flat_map(|text| document.grid.split().letters(text)).collect()
    }

    /// The letters that need keys. With no answers, the clues show what script to expect.
    fn letters_to_type(&self, alphabet: &BTreeSet<&'a str>) -> BTreeSet<String> {
        if !alphabet.is_empty() {
            return alphabet.iter().map(|&letter| letter.to_owned()).collect();
        }
        let in_clues = self.document.clues.values().flat_map(|clue| clue.prose.text.chars());
        let letters: Vec<char> = in_clues.filter(|c| c.is_alphabetic()).collect();
        let is_latin = 2 * letters.iter().filter(|c| c.is_ascii()).count() >= letters.len();
        let own_letters = letters.into_iter().filter(|c| is_latin || !c.is_ascii());
        own_letters.flat_map(char::to_uppercase).map(String::from).collect()
    }

    fn notes(&self, instructions: &str, phrases: Translation) -> Vec<Value> {
        let introduction = self.document.facts.get("intro").map_or("", String::as_str);
        let texts = [
            ("instructions", instructions),
            ("intro", introduction),
            ("notes", self.document.notes()),
        ];
        let written = texts.into_iter().filter(|(_, text)| !text.trim().is_empty());
        written.map(|(field, text)| self.styled(field, text, phrases)).collect()
    }

    /// A field's text, with the styling that it was read with unless it has changed since.
    fn styled(&self, field: &str, text: &str, phrases: Translation) -> Value {
        match self.document.extras.styled_texts.get(field) {
            Some(prose) if prose.text == text => prose.to_player_json(phrases.get("picture")),
            _ => json!([text]),
        }
    }

    /// The full reason is in English, so other languages only name the kind of reasoning.
    fn hint_json(&self, hint: &Hint, phrases: Translation) -> Value {
        let reason = match hint.deduction {
            _ if phrases.is_english() => &hint.reason,
            Deduction::OnlyWord => phrases.get("reason_only_word"),
            Deduction::OnlyPlace => phrases.get("reason_only_place"),
            Deduction::PencilMarks => phrases.get("reason_pencil_marks"),
            _ => phrases.get("reason_dead_end"),
        };
        json!({
            "entry": entries::slots_in_order(&self.start).iter().position(|slot| *slot == hint.slot),
            "word": entries::word_json(&hint.word, &self.start),
            "reason": reason,
        })
    }
}

/// The index by which the player knows a cell.
fn cell_index(grid: &Grid, at: Position) -> usize {
    at.row * grid.width() + at.column
}
