//! Taking entries out of a grid: what must stay, and what each slot may take.

mod replacer;

use std::collections::BTreeSet;

use self::replacer::{Old, Replacer};
use super::filler::Filler;
use super::lexicon::Stock;
use super::model::Model;
use super::pattern::Pattern;
use super::refill::Refiller;
use super::space::Search;
use crate::budget::Budget;
use crate::grid::{Cell, Grid, Position};
use crate::outcome::{Obstacle, Outcome};
use crate::search::{SearchEnd, Space, Stopped};
use crate::slots::{Slot, Spot};

impl Filler<'_> {
    /// Gives the `unwanted` slots other words, and changes as few other entries as it can.
    ///
    /// The words taken out go nowhere else. The `kept` cells stay, as do entries in no list and
    /// rebus cells. Empty cells stay empty, with some word left for each of their slots.
    pub fn replace(&self, unwanted: &[Slot], kept: &[Position], budget: &Budget) -> Outcome<Grid> {
        let draft = self.loosened(unwanted, kept);
        let filler = self.on(&draft);
        let outcome = filler.refill_like(self.grid, unwanted, budget);
        outcome.unwrap_or(Outcome::Stopped(Vec::new())).map(|mut fill| {
            for at in draft.positions().filter(|&at| draft[at] == Cell::Deferred) {
                fill[at] = self.grid[at].clone();
            }
            fill
        })
    }

    /// The grid with only the letters that must stay, and its empty cells deferred.
    fn loosened(&self, unwanted: &[Slot], kept: &[Position]) -> Grid {
        let is_loose = |slot: &Slot| {
            let is_listed = |word: String| self.lexicon.listed_score(&word).is_some();
            unwanted.contains(slot) || self.grid.entry(slot).is_some_and(is_listed)
        };
        let mut draft = self.grid.clone();
        let stay =
            self.slots.iter().filter(|slot| !is_loose(slot) && self.grid.entry(slot).is_some());
        let stay = BTreeSet::from_iter(stay.flat_map(Slot::cells).chain(kept.iter().copied()));
        for at in self.slots.iter().filter(|slot| is_loose(slot)).flat_map(Slot::cells) {
            let is_rebus = self.grid[at].text().is_some_and(|text| draft.split().count(text) > 1);
            if !is_rebus && !stay.contains(&at) {
                draft[at] = Cell::Open;
            }
        }
        for at in
            draft.positions().filter(|&at| self.grid.is_white(at) && self.grid[at].text().is_none())
        {
            draft[at] = Cell::Deferred;
        }
        draft
    }

    /// Fills this loosened grid as much like `before` as can be.
    fn refill_like(
        &self,
        before: &Grid,
        unwanted: &[Slot],
        budget: &Budget,
    ) -> Result<Outcome<Grid>, Stopped> {
        let mut model = self.model(&self.slots, budget)?;
        let old = self.restock(&mut model, before, unwanted);
        if let Some(slot) = model.slots.position(|slot| slot.stock.words.is_empty()) {
            return Ok(Outcome::Impossible(Obstacle::NothingFits(self.slots[slot.index()])));
        }
        let mut root = Search::new(&model, Some(self.options.seed), budget);
        if !root.start()? {
            return Ok(Outcome::Impossible(Obstacle::Exhausted));
        }
        let refiller = Refiller::new(&root, self.options.seed, self.tuning.refill_greed);
        let mut replacer = Replacer { refiller, old: &old };
        let fill = if let Some(fill) = replacer.fewest()? {
            fill
        } else if let Some(fill) = replacer.nearby()? {
            replacer.lessen(fill)
        } else {
            match self.hunt(&model, None, budget) {
                (Some(fill), _) => {
                    replacer.lessen(self.words_of(&model, &fill, budget).ok_or(Stopped)?)
                }
                (None, report) if report.end == SearchEnd::Exhausted => {
                    return Ok(Outcome::Impossible(Obstacle::Exhausted));
                }
                (None, _) => return Err(Stopped),
            }
        };
        Ok(Outcome::Solved(self.drawn(&model, &fill)))
    }

    /// Takes the unwanted words from every slot, and lets each other slot have its old word, even
    /// if that scores too little. Returns those words.
    fn restock(&self, model: &mut Model, before: &Grid, unwanted: &[Slot]) -> Old {
        let entry = |slot: &Slot| {
            Pattern::new(&before.spots(slot), &self.lexicon.alphabet)
                .filter(|entry| entry.is_finished)
        };
        let rejected = self.options.rejected.iter().filter_map(|word| {
            let spots = Vec::from_iter(before.split().letters(word).map(Spot::Given));
            Pattern::new(&spots, &self.lexicon.alphabet)
        });
        let banned = Vec::from_iter(unwanted.iter().filter_map(entry).chain(rejected));
        let mut old = Old::new();
        // A crowd counts the words of a stock that its slots may no longer share.
        model.crowds.clear();
        for (slot, info) in self.slots.iter().zip(&mut model.slots) {
            let own = entry(slot).filter(|_| !unwanted.contains(slot));
            let listed = own.as_ref().and_then(|own| own.matches(&info.stock.words).next());
            let word = own.as_ref().map(|own| listed.unwrap_or(own.letters()).to_vec());
            let rivals =
                || banned.iter().filter(|banned| banned.length == info.length && !info.is_partial);
            let is_banned =
                |word: &[u64]| rivals().any(|banned| banned.matches(word).next().is_some());
            if own.is_some() && listed.is_none() || rivals().next().is_some() {
                let others = info.stock.words.chunks_exact(info.chunks);
                let others = others.filter(|&other| Some(other) != listed && !is_banned(other));
                info.stock = Stock::new(
                    others.chain(word.as_deref()).flatten().copied().collect(),
                    info.length,
                );
            }
            old.push(word);
        }
        old
    }
}
