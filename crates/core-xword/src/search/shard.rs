//! Cutting a search into parts that different machines agree on.

use super::space::{Space, Stopped};
use super::tuning::SearchTuning;
use super::walk::{DepthFirstSearch, Subtree};
use crate::budget::Budget;

/// The tasks of part `part` of `parts`, counted from 0.
///
/// The tree is cut wherever a branch's estimated share falls below a threshold, and the pieces are
/// dealt round in order. Nothing here depends on the time, the threads or the processor.
pub(crate) fn shard_subtrees<S: Space>(
    mut root: S,
    part: usize,
    parts: usize,
    tuning: &SearchTuning,
    budget: &Budget,
) -> Result<Vec<Subtree<S::Choice>>, Stopped> {
    let small = 1.0 / parts.saturating_mul(tuning.pieces_per_shard).min(tuning.max_pieces) as f64;
    let mut open = Vec::from_iter(root.start()?.then(Subtree::whole));
    let mut walk = DepthFirstSearch::new(root);
    let mut pieces = Vec::new();
    while let Some(task) = open.pop() {
        if budget.is_spent() {
            return Err(Stopped);
        }
        if task.share < small {
            pieces.push(task);
        } else if walk.begin(task.clone())? {
            let Some(branch) = walk.space.choose()? else {
                pieces.push(task);
                continue;
            };
            for (holds, share) in [(false, 1.0 - branch.share), (true, branch.share)] {
                let path = [&task.path[..], &[(branch.choice, holds)]].concat();
                open.push(Subtree { path, share: task.share * share });
            }
        }
    }
    pieces.sort_by(|a, b| a.share.total_cmp(&b.share));
    let mut own: Vec<_> = pieces.into_iter().skip(part).step_by(parts).collect();
    let total: f64 = own.iter().map(|task| task.share).sum();
    own.iter_mut().for_each(|task| task.share /= total);
    Ok(own)
}
