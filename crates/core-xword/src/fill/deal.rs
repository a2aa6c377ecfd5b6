//! Giving each seed a fill of its own on a small grid.
//!
//! Hunts with different seeds are random draws, and they repeat often: there may be few fills, and
//! one that stands alone in its part of the tree is met by every hunt that goes there. So if the
//! fills are few, they are all listed and dealt out in turn. Otherwise a hash splits them into
//! *hands*, and a seed's hunt goes on until it meets a fill of that seed's hand.

use std::cmp::Reverse;

use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::domains::Fill;
use super::model::Model;
use super::packed::hash;
use super::space::Search;
use crate::search::{DepthFirstSearch, SearchStep, Space, Stopped, Subtree};

pub(super) enum Deal {
    Own(Fill),
    /// The fills are all listed, and there is none left for this seed.
    TooFew,
    /// Finding one took too long.
    Unknown,
}

/// The fill for a seed above 0, among those of the searches that `root` makes from a seed or none.
/// If `must_repeat`, seeds share fills rather than go without.
pub(super) fn deal<'m>(
    root: impl Fn(Option<u64>) -> Search<'m>,
    seed: u64,
    must_repeat: bool,
) -> Result<Deal, Stopped> {
    let listing = root(None);
    let tuning = &listing.domains.model.tuning;
    let Some(mut fills) = list_if_few(listing)? else {
        return Ok(hunt_own_hand(root(Some(seed)), seed)?.map_or(Deal::Unknown, Deal::Own));
    };
    let round = tuning.distinct_seeds.max(fills.len() / 2);
    let round = if must_repeat { round.min(fills.len()).max(1) } else { round };
    let turn = ((seed - 1) % round as u64) as usize;
    Ok(if turn < fills.len() { Deal::Own(fills.swap_remove(turn)) } else { Deal::TooFew })
}

/// Every fill, best first, unless they seem too many or too slow to list.
fn list_if_few(root: Search) -> Result<Option<Vec<Fill>>, Stopped> {
    let (model, tuning) = (root.domains.model, &root.domains.model.tuning);
    let Some(mut walk) = begin(root)? else { return Ok(Some(Vec::new())) };
    let mut fills = Vec::new();
    loop {
        match walk.advance(walk.space.work() + tuning.driver.work_per_turn, u64::MAX)? {
            SearchStep::Solution => fills.push(walk.space.domains.fill()),
            SearchStep::Paused => {}
            SearchStep::Finished => break,
        }
        // The allowances are released as the tree is covered, so a hopeless listing ends early.
        let used = (fills.len() as f64 / tuning.max_dealt)
            .max(walk.space.work() as f64 / tuning.deal_effort as f64);
        if used > (walk.covered + tuning.deal_advance).min(1.0) {
            return Ok(None);
        }
    }
    // The walk meets similar fills one after another, and neighbouring seeds should not.
    fills.shuffle(&mut Pcg64Mcg::seed_from_u64(0));
    fills.sort_by_cached_key(|fill| Reverse(merit(model, fill)));
    Ok(Some(fills))
}

/// The first fill of the seed's hand or, if the effort runs out before that, the first of any.
fn hunt_own_hand(root: Search, seed: u64) -> Result<Option<Fill>, Stopped> {
    let (tuning, mut first) = (&root.domains.model.tuning, None);
    let Some(mut walk) = begin(root)? else { return Ok(None) };
    while walk.advance(tuning.deal_effort, u64::MAX)? == SearchStep::Solution {
        let fill = walk.space.domains.fill();
        if hash(&fill.raw.concat()) % tuning.hands == seed % tuning.hands {
            return Ok(Some(fill));
        }
        first.get_or_insert(fill);
    }
    Ok(first)
}

/// A walk of the whole tree, unless that fails at its root.
fn begin(mut root: Search) -> Result<Option<DepthFirstSearch<Search>>, Stopped> {
    let (is_alive, mut walk) = (root.start()?, DepthFirstSearch::new(root));
    Ok((is_alive && walk.begin(Subtree::whole())?).then_some(walk))
}

/// The lowest score of the entries that were not given, and then their total.
fn merit(model: &Model, fill: &Fill) -> (Option<i64>, i64) {
    let chosen = model.slots.iter().zip(fill).filter(|(slot, _)| !slot.is_finished);
    let qualities = chosen.map(|(slot, word)| slot.quality(word));
    let scores = qualities.map(|quality| i64::from(model.lexicon.qualities[quality]));
    (scores.clone().min(), scores.sum())
}
