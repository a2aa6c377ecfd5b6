//! Reading xd's clue section, and giving each clue to its entry.
//!
//! Each line repeats its answer, so the clues can also settle what the grid leaves unclear.

use std::cmp::Ordering;
use std::collections::{BTreeMap, HashMap, HashSet};

use core_xword::{Cell, Direction, Grid, Position, Slot, letters};

use super::clue_answers;
use super::clue_line::{ClueLine, MetadataLine};
use super::read_grid::Dots;
use crate::error::Error;
use crate::spelling::is_cell_character;
use crate::text::counted;
use crate::xword::answer::can_spell;
use crate::xword::clue::Clue;
use crate::xword::document::Document;
use crate::xword::entry_key::EntryKey;
use crate::xword::markup::Prose;

/// A grid's slots by their numbers and directions.
struct NumberedSlots {
    slots: HashMap<(usize, Direction), Slot>,
}

impl NumberedSlots {
    fn of(grid: &Grid) -> Self {
        let slots = grid.slots().into_iter();
        Self { slots: slots.map(|slot| ((slot.number, slot.direction), slot)).collect() }
    }

    /// The slots that a line names. A line with no direction can name two.
    fn named_by(&self, line: &ClueLine) -> Vec<&Slot> {
        Direction::BOTH
            .into_iter()
            .filter(|&direction| line.direction.is_none_or(|own| own == direction))
            .filter_map(|direction| self.slots.get(&(line.number, direction)))
            .collect()
    }
}

pub(super) struct ClueSection<'a> {
    lines: Vec<ClueLine<'a>>,
    /// The names of the clues that are neither across nor down, and any metadata that has no clue.
    unplaced: Vec<&'a str>,
    /// The character that stands between the words of an answer, if the file has one.
    split_character: Option<&'a str>,
}

impl<'a> ClueSection<'a> {
    pub(super) fn read(
        text: &str,
        lines: &[&'a str],
        split_character: Option<&'a str>,
    ) -> Result<Self, Error> {
        let mut section = Self { lines: Vec::new(), unplaced: Vec::new(), split_character };
        let mut index_by_name = HashMap::new();
        for line in lines {
            if let Some(clue) = ClueLine::parse(line) {
                index_by_name.insert(clue.name, section.lines.len());
                section.lines.push(clue);
            } else if let Some(metadata) = MetadataLine::parse(line) {
                match index_by_name.get(metadata.clue_name) {
                    Some(&index) => section.lines[index].metadata.push(metadata),
                    None => section.unplaced.push(line),
                }
            } else if line.contains(" ~ ") {
                let name = line.split('.').next().unwrap_or(line);
                section.unplaced.push(name);
            } else {
                let error = Error::new("expected a clue such as `A1. Pet ~ CAT`");
                return Err(error.on(text, line, ""));
            }
        }
        Ok(section)
    }

    /// A line's answer, with `separator` in place of the file's own split character.
    fn answer_of(&self, line: &ClueLine, separator: &str) -> String {
        match self.split_character {
            Some(split_character) => line.answer.replace(split_character, separator),
            None => line.answer.to_owned(),
        }
    }

    /// A dot is an empty cell in older files, and a block in newer ones and in some programs. This
    /// turns the dots into blocks if more of the clues then fit. If the clues do not decide, the
    /// dots are blocks only in a grid that has another mark for an empty cell.
    pub(super) fn decide_whether_dots_are_blocks(&self, dots: &Dots, document: &mut Document) {
        if dots.positions.is_empty() {
            return;
        }
        let mut with_blocks = document.grid.clone();
        for &at in &dots.positions {
            with_blocks[at] = Cell::Block;
        }
        let fitting = self.count_fitting_clues(&with_blocks);
        let are_blocks = match fitting.cmp(&self.count_fitting_clues(&document.grid)) {
            Ordering::Greater => true,
            Ordering::Equal => dots.has_unknown_letters,
            Ordering::Less => false,
        };
        if are_blocks {
            document.grid = with_blocks;
            if fitting < self.lines.len() {
                document.remark("its dots are read as blocks, as most clues suggest");
            }
        }
    }

    /// Finds the further answers of the lines that have several.
    pub(super) fn separate_answers(&mut self, document: &mut Document) {
        let numbered = NumberedSlots::of(&document.grid);
        for line in &mut self.lines {
            if let Some(&slot) = numbered.named_by(line).first()
                && clue_answers::separate(line, slot, &document.grid)
            {
                document.remark_once("what follows the first word of an answer is not read");
            }
        }
    }

    /// Counts the clues that name a slot of `grid` which is as long as their answer.
    fn count_fitting_clues(&self, grid: &Grid) -> usize {
        let numbered = NumberedSlots::of(grid);
        let mut letter_counts = HashMap::new();
        for slot in numbered.slots.values() {
            letter_counts.insert(slot, letters(&grid.pattern(slot)).count());
        }

        let fits = |line: &&ClueLine| {
            let length = letters(&self.answer_of(line, "")).filter(|&letter| letter != " ").count();
            numbered.named_by(line).iter().any(|slot| length == 0 || letter_counts[slot] == length)
        };
        self.lines.iter().filter(fits).count()
    }

    /// Gives a cell several answers if only the clues show that it has them.
    ///
    /// Older files draw such a cell as `*` or as a rebus like `O/A`. Newer ones may draw just one of
    /// its letters.
    pub(super) fn copy_answers_to_cells(&self, document: &mut Document) -> Result<(), Error> {
        let grid = &document.grid;
        let numbered = NumberedSlots::of(grid);
        let mut letters_by_cell: BTreeMap<Position, Vec<String>> = BTreeMap::new();
        for line in self.lines.iter().filter(|line| line.direction.is_some()) {
            let Some(&slot) = numbered.named_by(line).first() else { continue };
            let mut answers = self.all_answers_of(line);
            answers.retain(|answer| letters(answer).count() == slot.length);
            let has_several = !line.other_answers.is_empty();

            for (at, letter) in answers.iter().flat_map(|answer| slot.cells().zip(letters(answer)))
            {
                let Some(drawn) = grid[at].text() else { continue };
                let is_placeholder = drawn == "*" || (has_several && drawn.contains(['/', '|']));
                if !(is_placeholder || has_several) || letter == "*" || letter == "." {
                    continue;
                }
                let known_letters = letters_by_cell.entry(at).or_insert_with(|| {
                    let accepted = document.accepted_answers(at).into_iter();
                    accepted.filter(|_| !is_placeholder).map(str::to_uppercase).collect()
                });
                if !known_letters.iter().any(|known| known == letter) {
                    known_letters.push(letter.to_owned());
                }
            }
        }
        for (at, answers) in letters_by_cell {
            document.set_answers(at, &answers)?;
        }
        Ok(())
    }

    /// A line's own answers, and then the alternatives in its metadata.
    fn all_answers_of(&self, line: &ClueLine) -> Vec<String> {
        let mut answers = vec![self.answer_of(line, "")];
        for other in &line.other_answers {
            answers.push(other.replace(|c| !is_cell_character(c), ""));
        }
        for metadata in line.metadata.iter().filter(|metadata| metadata.is_alternative_answer()) {
            answers.push(metadata.value.to_owned());
        }
        answers
    }

    /// Gives the clues to the document's entries, and warns of those that have none.
    pub(super) fn attach_to(self, document: &mut Document) {
        let numbered = NumberedSlots::of(&document.grid);
        let mut unplaced = self.unplaced.clone();
        let mut taken_slots = HashSet::new();
        for line in &self.lines {
            let mut slots = numbered.named_by(line);
            slots.retain(|&slot| taken_slots.insert(slot));

            let answer = self.answer_of(line, " ");
            let is_blank = line.text.is_empty() && answer.chars().all(|c| c == '.' || c == '?');
            if !slots.is_empty() {
                attach_line(line, &answer, &slots, document);
            } else if !is_blank {
                unplaced.push(line.name);
            }
        }

        document.warn_of_unplaced_clues(&unplaced);
        if !unplaced.is_empty() {
            let clues = counted(unplaced.len(), "clue");
            document.note_unread(format!("{clues} with no across or down entry"));
        }
        document.check_stated_answers();
        drop_redundant_answers(document);
    }
}

/// Makes a line the clue of one slot, or of two if both directions share it.
fn attach_line(line: &ClueLine, answer: &str, slots: &[&Slot], document: &mut Document) {
    // A shared clue gives the answer of only one of its slots.
    let can_hold_answer = |slot: &&Slot| {
        let cells: Vec<Position> = slot.cells().collect();
        can_spell(&document.grid, &cells, answer)
    };
    let answered = slots.iter().position(can_hold_answer).unwrap_or(0);
    let is_whole_answer = !answer.is_empty() && !answer.contains(['.', '?']);

    for (index, slot) in slots.iter().enumerate() {
        let mut clue = Clue::from(Prose::from_xd(line.text));
        for metadata in &line.metadata {
            clue.metadata.push((metadata.key.to_owned(), metadata.value.to_owned()));
        }
        if index == answered && is_whole_answer {
            clue.set_detail(Clue::ANSWER, answer);
        }
        document.clues.insert(EntryKey::of(slot), clue);
    }
}

/// Drops each stated answer that says no more than the grid does, and any clue that is then empty.
fn drop_redundant_answers(document: &mut Document) {
    let grid = &document.grid;
    for (&entry, clue) in &mut document.clues {
        let cells = clue.cells(grid, entry);
        let is_in_grid = cells.iter().all(|&at| grid[at].text().is_some());
        let shows_word_breaks = clue
            .detail(Clue::ANSWER)
            .is_some_and(|answer| answer.contains(' ') && can_spell(grid, &cells, answer));
        if is_in_grid && !shows_word_breaks {
            clue.details.clear();
        }
    }
    document.clues.retain(|_, clue| !clue.is_empty());
}
