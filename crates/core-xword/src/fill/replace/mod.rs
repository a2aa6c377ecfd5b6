//! Replacing some entries of a grid, while as much as possible of the rest stays.
//!
//! This module sets up the problem: it erases every letter that may change, and adjusts the words
//! that each slot may take. `search` then looks for the fill that is closest to the old one, and
//! `ways` ranks several such fills.

mod search;
mod ways;

use std::collections::BTreeSet;
use std::sync::Arc;

use self::search::{OldWords, Replacer};
use self::ways::Ways;
use super::filler::Filler;
use super::first::FirstFill;
use super::solver::model::{Assignment, Model, SlotInfo};
use super::solver::refill::Refiller;
use super::solver::space::FillSpace;
use super::words::packed::PackedWord;
use super::words::pattern::SlotPattern;
use super::words::table::WordTable;
use crate::budget::Budget;
use crate::grid::{Cell, Grid, Position};
use crate::outcome::{Obstacle, Outcome};
use crate::search::{SearchEnd, Space, Stopped};
use crate::slots::{Slot, SlotLetter};

/// What a replacement looks for.
#[derive(Clone, Copy)]
enum Goal {
    FewestChanges,
    /// Up to this many ways, ranked by their words as well as by their changes.
    BestWays(usize),
}

impl Filler<'_> {
    /// Gives the `unwanted` slots other words, and changes as few other entries as it can.
    ///
    /// The words that are taken out are not used anywhere else. The `kept` cells do not change, and
    /// nor do rebus cells or entries that are not listed. Empty cells stay empty, but each of their
    /// slots is left with at least one word that fits.
    pub fn replace(&self, unwanted: &[Slot], kept: &[Position], budget: &Budget) -> Outcome<Grid> {
        self.replace_for(Goal::FewestChanges, unwanted, kept, budget)
            .map(|mut fills| fills.remove(0))
    }

    /// Finds up to `limit` different ways to do what [`Self::replace`] does, best first.
    ///
    /// The best way may change one entry more than the fewest, if its words are better. Finding fewer
    /// than `limit` ways does not prove that there are no more.
    pub fn replacements(
        &self,
        unwanted: &[Slot],
        kept: &[Position],
        limit: usize,
        budget: &Budget,
    ) -> Outcome<Vec<Grid>> {
        self.replace_for(Goal::BestWays(limit.max(1)), unwanted, kept, budget)
    }

    fn replace_for(
        &self,
        goal: Goal,
        unwanted: &[Slot],
        kept: &[Position],
        budget: &Budget,
    ) -> Outcome<Vec<Grid>> {
        let draft = self.erase_changeable_letters(unwanted, kept);
        let outcome = self.for_variant(&draft).fill_close_to(self.grid, unwanted, goal, budget);

        outcome.unwrap_or(Outcome::Stopped(Vec::new())).map(|mut fills| {
            // The empty cells were deferred for the search, and get their own kind back.
            for at in draft.positions().filter(|&at| draft[at] == Cell::Deferred) {
                for fill in &mut fills {
                    fill[at] = self.grid[at].clone();
                }
            }
            fills
        })
    }

    /// A copy of the grid that has only the letters which must stay. Its empty cells are deferred.
    fn erase_changeable_letters(&self, unwanted: &[Slot], kept: &[Position]) -> Grid {
        let grid = self.grid;

        let mut changeable_cells = Vec::new();
        let mut fixed_cells: BTreeSet<Position> = kept.iter().copied().collect();
        for slot in &self.slots {
            let entry = grid.entry(slot);
            let is_listed =
                entry.as_ref().is_some_and(|word| self.lexicon.listed_score(word).is_some());
            if is_listed || unwanted.contains(slot) {
                changeable_cells.extend(slot.cells());
            } else if entry.is_some() {
                fixed_cells.extend(slot.cells());
            }
        }

        let mut draft = grid.clone();
        for at in changeable_cells {
            let is_rebus = grid[at].text().is_some_and(|text| grid.split().count(text) > 1);
            if !is_rebus && !fixed_cells.contains(&at) {
                draft[at] = Cell::Open;
            }
        }
        for at in grid.positions() {
            if grid.is_white(at) && grid[at].text().is_none() {
                draft[at] = Cell::Deferred;
            }
        }
        draft
    }

    /// Fills this filler's grid, so that as few entries as possible differ from those of `old_grid`.
    fn fill_close_to(
        &self,
        old_grid: &Grid,
        unwanted: &[Slot],
        goal: Goal,
        budget: &Budget,
    ) -> Result<Outcome<Vec<Grid>>, Stopped> {
        let mut model = self.model(budget)?;
        let old_words = self.adjust_tables(&mut model, old_grid, unwanted);
        if let Some(slot) = model.slots.position(|info| info.table.is_empty()) {
            return Ok(Outcome::Impossible(Obstacle::NothingFits(self.slots[slot.index()])));
        }

        let mut root = FillSpace::guided(&model, self.options.seed, budget);
        if !root.start()? {
            return Ok(Outcome::Impossible(Obstacle::Exhausted));
        }
        let refiller = Refiller::new(&root, self.options.seed, self.tuning.refill_score_bias);
        let mut replacer = Replacer::new(refiller, &old_words);

        let solved = |fills: &[Assignment]| {
            Ok(Outcome::Solved(fills.iter().map(|fill| self.to_grid(&model, fill)).collect()))
        };
        let first_unwanted = unwanted.iter().find(|slot| self.slots.contains(slot));
        match (goal, first_unwanted) {
            (Goal::BestWays(limit), Some(slot)) => {
                let slot = self.slot_id(slot);
                let mut ways = Ways::new(&model, &old_words);
                let ending = replacer.find_ways(slot, limit, &mut ways);
                if ways.count() > 0 {
                    return solved(&ways.best(slot, limit));
                }
                ending?;
            }
            _ => {
                if let Some(closest) = replacer.find_fewest_changes()? {
                    return solved(&[closest]);
                }
            }
        }

        // The exact search found nothing, so start from any fill and take its changes back.
        let mut close = match replacer.find_nearby_fill()? {
            Some(nearby) => nearby,
            None => match self.search_for_one(&model, None, budget) {
                FirstFill { fill: Some(fill), .. } => self.to_assignment(&model, &fill, budget)?,
                FirstFill { report, .. } if report.end == SearchEnd::Exhausted => {
                    return Ok(Outcome::Impossible(Obstacle::Exhausted));
                }
                FirstFill { .. } => return Err(Stopped),
            },
        };
        if replacer.reduce_changes(&mut close).is_ok()
            && matches!(goal, Goal::BestWays(_))
            && let Ok(better) = replacer.improve_changes(close.clone())
        {
            close = better;
        }
        solved(&[close])
    }

    /// Removes the banned words from every slot's table, and lets each wanted slot keep its old word
    /// even if that scores too little. Returns those old words.
    fn adjust_tables(&self, model: &mut Model, old_grid: &Grid, unwanted: &[Slot]) -> OldWords {
        // A group counts the words of one table, which its slots may stop sharing here.
        model.pigeonhole_groups.clear();

        let banned = self.banned_words(old_grid, unwanted);
        let mut old_words = OldWords::new();
        for (slot, info) in self.slots.iter().zip(&mut model.slots) {
            let old_entry =
                if unwanted.contains(slot) { None } else { self.finished_entry(old_grid, slot) };
            old_words.push(adjust_table(info, old_entry.as_ref(), &banned));
        }
        old_words
    }

    /// The words that must not be brought in: the unwanted entries, and the rejected words.
    fn banned_words(&self, old_grid: &Grid, unwanted: &[Slot]) -> Vec<SlotPattern> {
        let taken_out = unwanted.iter().filter_map(|slot| self.finished_entry(old_grid, slot));
        let rejected = self.options.rejected.iter().filter_map(|word| {
            let letters: Vec<SlotLetter> =
                old_grid.split().letters(word).map(SlotLetter::Given).collect();
            SlotPattern::new(&letters, &self.lexicon.alphabet)
        });
        taken_out.chain(rejected).collect()
    }

    /// The pattern that matches just the slot's entry in `grid`, if that entry is finished.
    fn finished_entry(&self, grid: &Grid, slot: &Slot) -> Option<SlotPattern> {
        SlotPattern::new(&grid.slot_letters(slot), &self.lexicon.alphabet)
            .filter(|entry| entry.is_finished)
    }
}

/// Makes a slot's table have its old entry, if there is one, and otherwise none of the `banned`
/// words. Returns the old entry as a packed word.
fn adjust_table(
    info: &mut SlotInfo,
    old_entry: Option<&SlotPattern>,
    banned: &[SlotPattern],
) -> Option<PackedWord> {
    let old_word_in_table = old_entry.and_then(|entry| entry.matches(&info.table.chunks).next());
    let old_word =
        old_entry.map(|entry| old_word_in_table.unwrap_or(entry.given_letters()).to_vec());
    let is_old_word_missing = old_word.is_some() && old_word_in_table.is_none();

    // A partial slot does not become a whole entry, so nothing is banned there.
    let banned_here: Vec<&SlotPattern> =
        banned.iter().filter(|word| word.length == info.length && !info.is_partial).collect();

    if is_old_word_missing || !banned_here.is_empty() {
        let mut chunks = Vec::new();
        for word in info.table.words() {
            let is_banned = banned_here.iter().any(|banned| banned.matches(word).next().is_some());
            if !is_banned && Some(word) != old_word_in_table {
                chunks.extend_from_slice(word);
            }
        }
        if let Some(old_word) = &old_word {
            chunks.extend_from_slice(old_word);
        }
        info.table = Arc::new(WordTable::new(chunks, info.length));
    }
    old_word
}
