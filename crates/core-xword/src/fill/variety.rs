//! Gives each seed a fill of its own on a small grid.
//!
//! Guided searches with different seeds are like random draws, and on a small grid they often draw
//! the same fill. There may be few fills, and one that stands alone in its part of the tree is found
//! by every search that goes there. There are two remedies:
//!
//! - If the fills are few, they are all listed, best first, and the seed is an index into the list.
//! - Otherwise a hash splits the fills into partitions, and the seed picks a partition. The search
//!   goes on until it finds a fill that belongs to that partition.

use std::cmp::Reverse;

use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::filler::Filler;
use super::solver::model::{Assignment, Model};
use super::solver::space::FillSpace;
use super::words::packed::hash;
use crate::budget::Budget;
use crate::search::{DepthFirstSearch, SearchStep, Space, Stopped, Subtree};

/// The result of looking for the fill that belongs to a seed.
pub(super) enum SeedFill {
    Found(Assignment),
    /// All fills were listed, and they are too few for this seed to have one.
    NoneLeft,
    /// The method does not apply, or it took too long. An ordinary search has to decide.
    Unknown,
}

impl Filler<'_> {
    /// The seed's own fill. If there is a `min_score`, only the words that reach it are used.
    ///
    /// This applies only to a small grid, and to a seed above 0.
    pub(super) fn fill_for_seed(
        &self,
        model: &Model,
        min_score: Option<i32>,
        budget: &Budget,
    ) -> SeedFill {
        let seed = self.options.seed;
        if seed == 0 || model.cells.len() > self.tuning.small_grid_cells {
            return SeedFill::Unknown;
        }

        match list_fills_if_few(FillSpace::plain(model, budget).with_min_score(min_score)) {
            Ok(Some(fills)) => self.pick_from_list(fills, min_score),
            Ok(None) => {
                let root = FillSpace::guided(model, seed, budget).with_min_score(min_score);
                search_own_partition(root, seed).unwrap_or(SeedFill::Unknown)
            }
            Err(Stopped) => SeedFill::Unknown,
        }
    }

    /// Picks the seed's fill from the list of all the fills that reach `min_score`, best first.
    fn pick_from_list(&self, mut fills: Vec<Assignment>, min_score: Option<i32>) -> SeedFill {
        let mut cycle = self.tuning.min_seed_cycle.max(fills.len() / 2);

        // Variety is worth moving on to a later preferred score, but not falling below the last one.
        // There, the seeds share the fills rather than go without.
        let is_last_resort =
            min_score.is_none() || min_score.as_ref() == self.options.preferred_scores.last();
        if is_last_resort {
            cycle = cycle.min(fills.len()).max(1);
        }

        let index = ((self.options.seed - 1) % cycle as u64) as usize;
        if index < fills.len() {
            SeedFill::Found(fills.swap_remove(index))
        } else {
            SeedFill::NoneLeft
        }
    }
}

/// Every fill, best first. Returns `None` if they seem too many or too slow to list.
fn list_fills_if_few(root: FillSpace) -> Result<Option<Vec<Assignment>>, Stopped> {
    let model = root.domains.model;
    let tuning = &model.tuning;
    let Some(mut search) = begin_search(root)? else {
        return Ok(Some(Vec::new()));
    };

    let mut fills = Vec::new();
    loop {
        let work_limit = search.space.work() + tuning.driver.work_per_turn;
        match search.advance(work_limit, u64::MAX)? {
            SearchStep::Solution => fills.push(search.space.domains.assignment()),
            SearchStep::Paused => {}
            SearchStep::Finished => break,
        }

        // The limits grow with the share of the tree that is covered, so a listing that cannot
        // finish within them is given up early.
        let share_of_fills = fills.len() as f64 / tuning.max_listed_fills;
        let share_of_work = search.space.work() as f64 / tuning.variety_work as f64;
        let share_allowed = (search.covered + tuning.listing_head_start).min(1.0);
        if share_of_fills.max(share_of_work) > share_allowed {
            return Ok(None);
        }
    }

    // The search finds similar fills one after another, but neighbouring seeds should not.
    fills.shuffle(&mut Pcg64Mcg::seed_from_u64(0));
    fills.sort_by_cached_key(|fill| Reverse(FillRank::of(model, fill)));
    Ok(Some(fills))
}

/// The first fill in the seed's partition. If the work runs out before one is found, the first fill
/// of any partition will do.
fn search_own_partition(root: FillSpace, seed: u64) -> Result<SeedFill, Stopped> {
    let tuning = &root.domains.model.tuning;
    let own_partition = seed % tuning.hash_partitions;
    let Some(mut search) = begin_search(root)? else {
        return Ok(SeedFill::Unknown);
    };

    let mut fallback = SeedFill::Unknown;
    while search.advance(tuning.variety_work, u64::MAX)? == SearchStep::Solution {
        let fill = search.space.domains.assignment();
        if hash(&fill.raw.concat()) % tuning.hash_partitions == own_partition {
            return Ok(SeedFill::Found(fill));
        }
        if let SeedFill::Unknown = fallback {
            fallback = SeedFill::Found(fill);
        }
    }
    Ok(fallback)
}

/// Begins a search of the whole tree. Returns `None` if the root is already a contradiction.
fn begin_search(mut root: FillSpace) -> Result<Option<DepthFirstSearch<FillSpace>>, Stopped> {
    if !root.start()? {
        return Ok(None);
    }
    let mut search = DepthFirstSearch::new(root);
    let is_consistent = search.begin(Subtree::whole())?;
    Ok(is_consistent.then_some(search))
}

/// How good a fill is, judged by the entries that were not given. The fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FillRank {
    lowest_score: Option<i64>,
    total_score: i64,
    /// This also counts how familiar the words are.
    total_value: i64,
}

impl FillRank {
    fn of(model: &Model, fill: &Assignment) -> Self {
        let bands = &model.lexicon.bands;
        let chosen = model.slots.iter().zip(fill).filter(|(info, _)| !info.is_finished);
        let scores = chosen.map(|(info, word)| i64::from(bands.top_score(info.band_of(word))));
        let total_value = if bands.has_levels() { model.total_value(fill) } else { 0 };
        Self { lowest_score: scores.clone().min(), total_score: scores.sum(), total_value }
    }
}
