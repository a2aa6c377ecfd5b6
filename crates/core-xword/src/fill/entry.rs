//! The questions that a constructor asks about one entry.

use std::collections::BTreeSet;

use super::filler::Filler;
use super::lexicon::Stock;
use super::model::Model;
use super::pattern::Pattern;
use super::refill::Refiller;
use super::replace::{Mender, Old};
use super::space::Search;
use super::suggest::{Docket, Goal, Standing, Suggestion, ranked};
use crate::budget::Budget;
use crate::grid::{Cell, Grid, Position};
use crate::ids::SlotId;
use crate::outcome::{Ending, Obstacle, Outcome};
use crate::search::{End, Space, Stopped};
use crate::slots::{Slot, Spot};

impl Filler<'_> {
    /// The words for a slot that are proved to extend to a whole fill, best first: all, or the best
    /// `limit`. If the search is stopped, the words still undecided that could be among them are
    /// there too. The slot's own deferred cells count as open.
    ///
    /// # Panics
    ///
    /// If the slot is not one of the grid's.
    pub fn suggest(
        &self,
        slot: &Slot,
        limit: Option<usize>,
        budget: &Budget,
    ) -> (Vec<Suggestion>, Ending) {
        let mut grid = self.grid.clone();
        slot.cells()
            .filter(|&at| self.grid[at] == Cell::Deferred)
            .for_each(|at| grid[at] = Cell::Open);
        let filler = self.on(&grid);
        let Ok(model) = filler.model(&filler.slots, budget) else {
            return (Vec::new(), Outcome::Stopped(Vec::new()));
        };
        let (id, limit) = (filler.id_of(slot), limit.unwrap_or(usize::MAX).max(1));
        let mut docket = Docket::new(ranked(&model, id), Goal::Best(limit), &|_, _| {});
        match filler.any_fill(&model, budget) {
            Outcome::Solved(fill) => docket = filler.decide(docket, (&model, id), &fill, budget),
            Outcome::Impossible(obstacle) => return (Vec::new(), Outcome::Impossible(obstacle)),
            stopped => return (docket.into_suggestions(limit), stopped.map(drop)),
        }
        let suggestions = docket.into_suggestions(limit);
        let is_whole = suggestions.iter().all(|word| word.standing == Standing::Proved);
        (suggestions, if is_whole { Outcome::Solved(()) } else { Outcome::Stopped(Vec::new()) })
    }

    pub(super) fn id_of(&self, slot: &Slot) -> SlotId {
        SlotId::new(self.slots.iter().position(|own| own == slot).expect("a slot of the grid"))
    }

    pub(super) fn decide<'d>(
        &self,
        docket: Docket<'d>,
        (model, slot): (&Model, SlotId),
        fill: &Grid,
        budget: &Budget,
    ) -> Docket<'d> {
        let mut root = Search::new(model, Some(self.options.seed), budget);
        match (self.words_of(model, fill, budget), root.start()) {
            (Some(known), Ok(true)) => {
                docket.decide(&root, slot, &known, self.options.seed, budget)
            }
            _ => docket,
        }
    }

    /// Gives the `unwanted` slots other words, and changes as few other entries as it can.
    ///
    /// The words taken out go nowhere else. The `kept` cells stay, as do entries in no list and
    /// rebus cells. Empty cells stay empty, with some word left for each of their slots.
    pub fn replace(&self, unwanted: &[Slot], kept: &[Position], budget: &Budget) -> Outcome<Grid> {
        let draft = self.loosened(unwanted, kept);
        let filler = self.on(&draft);
        let outcome = filler.mend(self.grid, unwanted, budget);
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
    fn mend(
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
        let mut mender = Mender { refiller, old: &old };
        let fill = if let Some(fill) = mender.fewest()? {
            fill
        } else if let Some(fill) = mender.nearby()? {
            mender.lessen(fill)
        } else {
            match self.hunt(&model, None, budget) {
                (Some(fill), _) => {
                    mender.lessen(self.words_of(&model, &fill, budget).ok_or(Stopped)?)
                }
                (None, report) if report.end == End::Exhausted => {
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
