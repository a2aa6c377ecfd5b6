//! Carrying out a key on the grid.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use core_xword::fill::Standing;
use core_xword::{Cell, Direction, Position, Slot};
use formats::counted;

use super::keys::{Command, Key};
use super::knowledge::Verdict;
use super::prompt::Question;
use super::writing::Writing;
use super::{Editor, Page};
use jobs::personal::BANNED;

impl Editor {
    pub(super) fn obey(&mut self, key: Key) -> Result<()> {
        let typed = self.cursor.typed.take();
        match (Command::of(key), &mut self.page) {
            (Some(command), Page::Grid) => self.carry_out(command, typed)?,
            (Some(command), _) if command.is_global() => self.carry_out(command, typed)?,
            (_, Page::Clues(_)) => self.obey_in_clues(key),
            (command, Page::Help(top) | Page::Report(top)) => match command {
                Some(Command::Step(Direction::Down, true)) => *top += 1,
                Some(Command::Step(Direction::Down, false)) => *top = top.saturating_sub(1),
                Some(Command::Choose(lines)) => *top = top.saturating_add_signed(lines),
                _ => self.page = Page::Grid,
            },
            (None, Page::Grid) => {}
        }
        Ok(())
    }

    fn carry_out(&mut self, command: Command, typed: Option<Position>) -> Result<()> {
        let (grid, at) = (&self.draft.grid, self.cursor.at);
        match command {
            Command::Type(letter) => self.type_letter(letter, typed),
            Command::Step(direction, is_forward) => self.cursor.step(grid, direction, is_forward),
            Command::Skip(is_forward) => self.cursor.skip(grid, is_forward),
            Command::Edge(is_forward) => while self.cursor.step_in_slot(grid, is_forward) {},
            Command::Turn => self.cursor.direction = self.cursor.direction.turned(),
            Command::Mark => self.cursor.mark = self.cursor.mark.xor(Some(at)),

            Command::Backspace if grid[at].text().is_none() && self.cursor.mark.is_none() => {
                self.cursor.step_in_slot(grid, false);
                self.erase();
            }
            Command::Backspace | Command::Delete => self.erase(),
            Command::EraseEntry => self.erase_entry()?,
            Command::Block => self.toggle_block(),
            Command::Bar(direction) => self.toggle_bar(direction)?,
            Command::Circle => self.toggle_circles(),
            Command::Rebus => self.ask(Question::Rebus),
            Command::Lock => self.toggle_lock()?,

            Command::Choose(words) => {
                self.chosen_word()?;
                self.knowledge.choose(words);
            }
            Command::Place => self.place()?,
            Command::Ban => self.chosen_word().and_then(|word| self.rescore(&word, BANNED))?,
            Command::Rescore => self.chosen_word().map(|word| self.ask(Question::Score(word)))?,

            Command::Fill => self.fill(false)?,
            Command::Refill => self.fill(true)?,
            Command::Unfill => {
                let cells = self.take_region().unwrap_or_else(|| self.all_cells());
                let filled = cells.iter().filter(|&&at| self.draft.is_filled(at)).count();
                self.change(|draft| draft.unfill(&cells));
                self.message = format!("took out {}", counted(filled, "filled letter"));
            }
            Command::Replace => self.replace(self.slot()?, false)?,
            Command::Design => self.ask(Question::Theme),
            Command::Cancel if self.task.is_some() => {
                (self.task, self.message) = (None, "stopped".to_owned());
            }
            Command::Cancel => self.cursor.mark = None,

            Command::Clues => self.page = Page::Clues(Writing::at(&self.draft, self.slot().ok())),
            Command::Report => self.page = Page::Report(0),
            Command::Help => self.page = Page::Help(0),
            Command::Undo | Command::Redo => self.travel(command == Command::Undo)?,
            Command::Save => self.begin_saving(false)?,
            Command::SaveAs => self.ask_for_name(false),
            Command::Quit => self.quit(),
        }
        Ok(())
    }

    pub(super) fn slot(&self) -> Result<Slot> {
        let direction = self.cursor.direction;
        self.cursor
            .slot(&self.draft.grid)
            .with_context(|| format!("no entry runs {direction} here"))
    }

    /// The slot's entry if it is whole, and else the word that the panel points at.
    fn chosen_word(&mut self) -> Result<String> {
        let slot = self.slot()?;
        self.knowledge.list_at_once(&self.draft.grid, slot, &self.scoring.words);
        let chosen = || self.knowledge.chosen_for(&slot).map(|word| word.word.clone());
        self.draft.grid.entry(&slot).or_else(chosen).context(match self.knowledge.list_for(&slot) {
            Some(_) => "no word fits here",
            None => "the words are still being listed",
        })
    }

    /// A word that is proved leaves the grid proved.
    fn place(&mut self) -> Result<()> {
        let (slot, word) = (self.slot()?, self.chosen_word()?);
        let is_proved = self
            .knowledge
            .chosen_for(&slot)
            .is_some_and(|own| own.word == word && own.standing == Standing::Proved);
        self.change(|draft| draft.enter(&slot, &word));
        if is_proved {
            self.knowledge.verdict = Verdict::Fillable;
        }
        Ok(())
    }

    pub(super) fn all_cells(&self) -> Vec<Position> {
        self.draft.grid.positions().collect()
    }

    /// The marked cells, which are then marked no longer.
    pub(super) fn take_region(&mut self) -> Option<Vec<Position>> {
        self.cursor.region(&self.draft.grid).inspect(|_| self.cursor.mark = None)
    }

    /// `typed` is the cell of the key before, with whose letter this one may make a single letter.
    fn type_letter(&mut self, letter: char, typed: Option<Position>) {
        let (grid, text) = (&self.draft.grid, self.spelling.word(&letter.to_string()));
        let before = typed.and_then(|at| Some((at, grid[at].text()?)));
        let joined = before.map(|(at, old)| (at, self.spelling.word(&format!("{old}{letter}"))));
        match joined.filter(|(_, joined)| grid.split().letters(joined).count() == 1) {
            _ if text.is_empty() => {
                self.message = format!("{letter} does nothing; ? lists the keys")
            }
            Some((at, joined)) => {
                self.cursor.at = at;
                self.type_word(&joined);
            }
            None => self.type_word(&text),
        }
    }

    /// Types from the cursor on, as far as the slot goes.
    pub(super) fn type_word(&mut self, word: &str) {
        let (mut cursor, symmetry) = (self.cursor, self.rules.symmetry);
        let split = self.draft.grid.split();
        if !word.is_empty() && split.letters(&format!("A{word}")).next() != Some("A") {
            return self.message = "a mark needs a letter before it".to_owned();
        } else if !self.draft.grid.is_white(cursor.at) {
            self.message =
                "the letter took the place of a block; Ctrl-Z brings that back".to_owned();
        }
        let mut letters = split.letters(word);
        self.change(|draft| {
            for letter in letters.by_ref() {
                draft.set(cursor.at, Cell::Filled(letter.to_owned()), symmetry);
                (cursor.typed, cursor.mark) = (Some(cursor.at), None);
                if !cursor.step_in_slot(&draft.grid, true) {
                    break;
                }
            }
        });
        self.cursor = cursor;
        if let rest @ [_, ..] = &Vec::from_iter(letters)[..] {
            self.message = format!("the slot has no room for {}", rest.concat());
        }
    }

    fn erase(&mut self) {
        let cells = self.take_region().unwrap_or(vec![self.cursor.at]);
        self.change(|draft| draft.erase(cells));
    }

    /// Spares the letters of whole crossing entries, unless there are no others.
    fn erase_entry(&mut self) -> Result<()> {
        let (grid, slot) = (&self.draft.grid, self.slot()?);
        let mut whole = grid.slots();
        whole.retain(|other| other.direction != slot.direction && grid.entry(other).is_some());
        let spared = BTreeSet::from_iter(whole.iter().flat_map(Slot::cells));
        let is_own = |at: &Position| grid[*at].text().is_some() && !spared.contains(at);
        let own = Vec::from_iter(slot.cells().filter(is_own));
        self.change(|draft| draft.erase(if own.is_empty() { slot.cells().collect() } else { own }));
        self.cursor.go_to(&slot);
        Ok(())
    }

    fn toggle_block(&mut self) {
        let (at, symmetry) = (self.cursor.at, self.rules.symmetry);
        let (is_white, twin) = (self.draft.grid.is_white(at), symmetry.twin(&self.draft.grid, at));
        if is_white && twin != at && self.draft.is_typed(twin) {
            self.message = format!("its twin took the place of a typed letter at {twin}");
        }
        self.change(|draft| {
            draft.set(at, if is_white { Cell::Block } else { Cell::Open }, symmetry)
        });
    }

    fn toggle_bar(&mut self, direction: Direction) -> Result<()> {
        let (grid, at, symmetry) = (&self.draft.grid, self.cursor.at, self.rules.symmetry);
        let parts_cells = grid.is_white(at) && grid.is_white(at.ahead(direction, 1));
        ensure!(parts_cells, "a bar goes between two white cells");
        self.change(|draft| draft.toggle_bar(at, direction, symmetry));
        Ok(())
    }

    fn toggle_circles(&mut self) {
        let mut cells = self.take_region().unwrap_or(vec![self.cursor.at]);
        cells.retain(|&at| self.draft.grid.is_white(at));
        self.change(|draft| toggle_all(&mut draft.circles, &cells));
    }

    /// Makes the letters of the region or the entry typed or, if they all are, filled.
    fn toggle_lock(&mut self) -> Result<()> {
        let mut cells = match self.take_region() {
            Some(region) => region,
            None => self.slot()?.cells().collect(),
        };
        cells.retain(|&at| self.draft.grid[at].text().is_some());
        ensure!(!cells.is_empty(), "there are no letters here");
        if cells.iter().any(|&at| self.draft.is_filled(at)) {
            self.change(|draft| draft.placed.retain(|at| !cells.contains(at)));
            self.message = "these letters now count as typed: no fill changes them".to_owned();
        } else {
            self.change(|draft| draft.placed.extend(cells));
            self.message = "these letters now count as filled: a fill may change them".to_owned();
        }
        Ok(())
    }
}

/// Adds the cells, or removes them if they are all there.
fn toggle_all(set: &mut BTreeSet<Position>, cells: &[Position]) {
    if cells.iter().all(|at| set.contains(at)) {
        cells.iter().for_each(|at| _ = set.remove(at));
    } else {
        set.extend(cells);
    }
}
