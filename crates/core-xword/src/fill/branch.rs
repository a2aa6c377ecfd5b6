//! What to decide next in a dictionary fill: the crossed cells, tightest first, and then the others.

use index_vec::IndexVec;

use super::domains::Domains;
use super::model::CellInfo;
use super::packed::{CLASSES, LAST_CLASS, byte_at};
use crate::ids::SlotId;

/// Makes any sum of the logarithms here positive.
const ABOVE_ZERO: f32 = 1000.0;

pub(super) enum Question {
    /// Which of several classes the cell holds.
    Class(CellInfo),
    /// Whether a cell that holds the shared last class holds this letter of it.
    Letter(CellInfo, u8),
}

/// The next question, unless every cell is decided. A cell is tight if its slots have few words for
/// the cells that they have open: a letter there then has the most consequences.
///
/// If `heed_failures`, slots that have failed often count as having fewer words (dom/wdeg). That
/// helps a hunt for one fill, and only slows a walk of the whole tree. `slack` is working space.
#[inline(always)]
pub(super) fn next_question(
    domains: &mut Domains,
    heed_failures: bool,
    slack: &mut IndexVec<SlotId, f32>,
) -> Option<Question> {
    let (model, first) = (domains.model, first_undecided(domains)?);
    let (tuning, cells) = (&model.tuning, &model.cells.raw[domains.decided_cells..]);
    let failure_power = f32::from(heed_failures) * tuning.failure_power;
    let slack_of = |len: u32, failures: f32| log(len as f32) + failure_power * log(1.0 + failures);
    let tightest = if domains.decided_cells < model.crossed {
        domains.meter.work += 30 + 4 * model.crossed as u64;
        let crossed = &cells[..model.crossed - domains.decided_cells];
        slack.raw.fill(0.0);
        for cell in crossed {
            let is_open = f32::from(!domains.classes(cell.lanes[0]).is_power_of_two());
            cell.slots.iter().for_each(|&slot| slack[slot] += is_open);
        }
        for ((slack, list), &failures) in
            slack.iter_mut().zip(&domains.lists).zip(&domains.failures)
        {
            *slack = slack_of(list.len, failures) + tuning.open_power * log(slack.max(1.0));
        }
        tightest_of(domains, crossed, |slots| {
            let [across, down] = slots.map(|slot| slack[slot]);
            across + down + tuning.imbalance_power * (across - down).abs()
        })
    } else if matches!(first, Question::Class(_)) && !domains.is_full() {
        let window = &cells[..cells.len().min(tuning.uncrossed_window)];
        domains.meter.work += 30 + 3 * window.len() as u64;
        tightest_of(domains, window, |[slot, _]| {
            slack_of(domains.lists[slot].len, domains.failures[slot])
        })
    } else {
        // A slot that is begun must be finished before the next, or both may count on one word.
        // Its short list sees to that, unless lists are no longer copied. Then the order does.
        None
    };
    Some(tightest.map_or(first, Question::Class))
}

/// Moves `decided_cells` on to the first cell that is in question.
#[inline(always)]
fn first_undecided(domains: &mut Domains) -> Option<Question> {
    loop {
        let &cell = domains.model.cells.raw.get(domains.decided_cells)?;
        let classes = domains.classes(cell.lanes[0]);
        if !classes.is_power_of_two() {
            return Some(Question::Class(cell));
        }
        if classes == 1 << LAST_CLASS
            && domains.model.lexicon.alphabet.len() > CLASSES
            && let Some(letter) = disputed_letter(domains, cell)
        {
            return Some(Question::Letter(cell, letter));
        }
        domains.decided_cells += 1;
    }
}

#[inline(always)]
fn tightest_of(
    domains: &Domains,
    cells: &[CellInfo],
    slack: impl Fn([SlotId; 2]) -> f32,
) -> Option<CellInfo> {
    let mut least = u64::MAX;
    for (index, cell) in (0..).zip(cells) {
        let classes = domains.classes(cell.lanes[0]).count_ones();
        // Positive floats order as their bits do, which keeps this loop free of branches.
        let cost = slack(cell.slots) + domains.model.tuning.class_power * log(classes as f32);
        let key = u64::from((ABOVE_ZERO + cost).to_bits()) << 32 | index;
        least = least.min(if classes > 1 { key } else { u64::MAX });
    }
    cells.get(least as u32 as usize).copied()
}

/// If the words through a cell disagree on its letter: one of those, from a free word if any is.
fn disputed_letter(domains: &mut Domains, cell: CellInfo) -> Option<u8> {
    domains.meter.work +=
        cell.slots.iter().map(|&slot| u64::from(domains.lists[slot].len)).sum::<u64>();
    let domains = &*domains;
    let letters = || {
        cell.slots.into_iter().zip(cell.lanes).flat_map(|(slot, lane)| {
            let byte = domains.model.slots[slot].byte_of(lane);
            domains.words(slot).map(move |word| (byte_at(word, byte), slot, word))
        })
    };
    let free = letters().find(|&(_, slot, word)| domains.holder_of(slot, word).is_none());
    let (letter, ..) = free.or_else(|| letters().next())?;
    letters().any(|(other, ..)| other != letter).then_some(letter)
}

/// The logarithm to base 2, to within a tenth, read from a float's exponent.
#[inline(always)]
fn log(value: f32) -> f32 {
    value.to_bits() as i32 as f32 / (1 << 23) as f32 - 127.0
}
