//! Cuts a search into shards that separate machines can run without talking to each other.
//!
//! Every machine cuts the whole tree into the same small subtrees, and keeps its own part of them.
//! That works because nothing here depends on the time, the threads or the processor.

use super::depth_first::{Decision, DepthFirstSearch, Subtree};
use super::meter::Stopped;
use super::space::Space;
use super::tuning::SearchTuning;
use crate::budget::Budget;

/// The subtrees that belong to one of `shard_count` shards. `shard` counts from 0.
pub(crate) fn shard_subtrees<S: Space>(
    root: S,
    shard: usize,
    shard_count: usize,
    tuning: &SearchTuning,
    budget: &Budget,
) -> Result<Vec<Subtree<S::Choice>>, Stopped> {
    let subtrees_wanted =
        shard_count.saturating_mul(tuning.subtrees_per_shard).min(tuning.max_shard_subtrees);
    let mut subtrees = cut_tree(root, 1.0 / subtrees_wanted as f64, budget)?;

    // Handing them out round-robin, in order of size, gives the shards about equal totals.
    subtrees.sort_by(|a, b| a.share.total_cmp(&b.share));
    let mut own: Vec<_> = subtrees.into_iter().skip(shard).step_by(shard_count).collect();

    // The shares are scaled so that the shard's progress runs from 0 to 1.
    let total_share: f64 = own.iter().map(|subtree| subtree.share).sum();
    for subtree in &mut own {
        subtree.share /= total_share;
    }
    Ok(own)
}

/// Splits the tree until each subtree is a solution, or has an estimated share below `max_share`.
/// A subtree that turns out to be a contradiction is dropped.
fn cut_tree<S: Space>(
    mut root: S,
    max_share: f64,
    budget: &Budget,
) -> Result<Vec<Subtree<S::Choice>>, Stopped> {
    if !root.start()? {
        return Ok(Vec::new());
    }

    let mut search = DepthFirstSearch::new(root);
    let mut to_split = vec![Subtree::whole()];
    let mut small_enough = Vec::new();
    while let Some(subtree) = to_split.pop() {
        if budget.is_spent() {
            return Err(Stopped);
        }
        if subtree.share < max_share {
            small_enough.push(subtree);
            continue;
        }
        if !search.begin(subtree.clone())? {
            continue;
        }
        let Some(branch) = search.space.choose()? else {
            small_enough.push(subtree);
            continue;
        };

        for holds in [false, true] {
            let mut child = subtree.clone();
            child.path.push(Decision { choice: branch.choice, holds });
            child.share *= if holds { branch.share } else { 1.0 - branch.share };
            to_split.push(child);
        }
    }
    Ok(small_enough)
}
