//! Which cell to decide next in a dictionary fill.

use index_vec::IndexVec;

use super::domains::Domains;
use super::model::CellInfo;
use crate::ids::{LaneId, SlotId};

/// The undecided cell with the fewest classes and words, a crossed one if there is any.
///
/// If `heed_failures`, slots that have failed often count as having fewer words (dom/wdeg). That
/// helps a hunt for one fill, and only slows a walk of the whole tree. `room` is working space.
#[inline(always)]
pub(super) fn tightest_cell(
    domains: &mut Domains,
    heed_failures: bool,
    room: &mut IndexVec<SlotId, f32>,
) -> Option<CellInfo> {
    let (crossed, uncrossed) = domains.model.cells.raw.split_at(domains.model.crossed);
    domains.meter.work += 30 + 2 * crossed.len() as u64;
    for ((room, list), failures) in room.iter_mut().zip(&domains.lists).zip(&domains.failures) {
        *room = list.len as f32 / (1.0 + f32::from(heed_failures) * failures);
    }
    let room_at = |cell: &CellInfo| room[cell.slots[0]] + room[cell.slots[1]];
    tightest_of(domains, crossed, room_at).or_else(|| tightest_of(domains, uncrossed, room_at))
}

#[inline(always)]
fn tightest_of(
    domains: &Domains,
    cells: &[CellInfo],
    room_at: impl Fn(&CellInfo) -> f32,
) -> Option<CellInfo> {
    let keys = (0..).zip(cells).map(|(index, cell)| {
        let classes = domains.classes(cell.lanes[0]).count_ones();
        // Positive floats order as their bits do, which keeps this loop free of branches.
        let key = u64::from((room_at(cell) * classes as f32).to_bits()) << 32 | index;
        if classes > 1 { key } else { u64::MAX }
    });
    cells.get(keys.min()? as u32 as usize).copied()
}

/// With every class decided: a cell whose words still disagree, as those of the shared last class
/// can, and one of their letters.
pub(super) fn disputed_letter(domains: &Domains) -> Option<(LaneId, u8)> {
    domains.model.cells.iter().find_map(|cell| {
        let mut letters = cell.lanes.into_iter().flat_map(|lane| domains.letters_at(lane));
        let (letter, _) = letters.next()?;
        letters.any(|(other, _)| other != letter).then_some((cell.lanes[0], letter))
    })
}
