//! Finds places for the theme entries.
//!
//! In a symmetric American grid, the theme must be symmetric too. So each entry either pairs up
//! with another of its length, or stands in the centre. That is settled once, in [`grouping`].
//! Each attempt then draws new places for the groups, in [`placement`]. Entries that may go
//! anywhere are added after those, in [`scatter`].

mod grouping;
mod placement;
mod scatter;

use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::constraints::{CellConflict, Constraints};
use super::pattern::unnumbered_slot;
use crate::grid::{Direction, Position};
use crate::slots::Slot;

pub(super) use self::scatter::ScatteredEntries;

/// An entry that is shorter than this does not look like a theme entry, however short the theme's are.
const MIN_THEME_LIKE_LENGTH: usize = 8;

/// The error for a theme entry that the rules leave no place for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{word} has {length} letters, {reason}")]
pub struct ThemeError {
    word: String,
    length: usize,
    /// The rest of the sentence, which says what is wrong and what would help.
    reason: String,
}

impl ThemeError {
    fn new(entry: &ThemeEntry, reason: impl Into<String>) -> Self {
        Self { word: entry.concat(), length: entry.len(), reason: reason.into() }
    }
}

/// The letters of one theme entry, with one for each cell.
type ThemeEntry<'a> = Vec<&'a str>;

/// Theme entries that are placed together.
#[derive(Clone)]
enum Group<'a> {
    /// Two entries of one length, each in the place that is symmetric to the other's.
    Pair(ThemeEntry<'a>, ThemeEntry<'a>),
    /// An entry in a place that is symmetric to itself.
    Centred(ThemeEntry<'a>),
    /// An entry that needs no partner, because the grid is British or has no symmetry.
    Free(ThemeEntry<'a>),
}

impl Group<'_> {
    fn entry_length(&self) -> usize {
        let (Self::Pair(entry, _) | Self::Centred(entry) | Self::Free(entry)) = self;
        entry.len()
    }
}

/// The theme entries that have still to be placed.
#[derive(Clone)]
pub(super) struct Theme<'a> {
    /// The groups, in the order in which they go from the top of the grid down.
    groups: Vec<Group<'a>>,
}

impl Theme<'_> {
    /// Returns the length from which any entry would look like one of the theme's, or `None` if
    /// there are no entries to place.
    pub(super) fn theme_like_length(&self) -> Option<usize> {
        let shortest = self.groups.iter().map(Group::entry_length).min()?;
        Some(shortest.max(MIN_THEME_LIKE_LENGTH))
    }

    /// Puts the groups, and the two entries of each pair, in a random order.
    pub(super) fn shuffle(&mut self, rng: &mut Pcg64Mcg) {
        self.groups.shuffle(rng);
        for group in &mut self.groups {
            // This is drawn even when it is not used, because what each seed gives must not change.
            let should_swap: bool = rng.random();
            if should_swap && let Group::Pair(first, second) = group {
                std::mem::swap(first, second);
            }
        }
    }
}

/// Puts an entry in place, with a block at each end.
///
/// Fails if something is in the way, or if that slot already has an entry. The constraints may then
/// hold a part of the entry, so callers work on a copy.
fn require_entry(
    constraints: &mut Constraints,
    entry: &ThemeEntry,
    start: Position,
    direction: Direction,
) -> Result<(), CellConflict> {
    let slot = unnumbered_slot(start, direction, entry.len());
    let is_same_slot = |other: &Slot| {
        other.start == start && other.direction == direction && other.length == slot.length
    };
    if constraints.given_entries.iter().any(is_same_slot) {
        return Err(CellConflict(start));
    }

    for (at, letter) in slot.cells().zip(entry) {
        constraints.require_letter(at, letter)?;
    }
    require_blocks_at_ends(constraints, &slot)?;
    constraints.given_entries.push(slot);
    Ok(())
}

fn require_blocks_at_ends(constraints: &mut Constraints, slot: &Slot) -> Result<(), CellConflict> {
    if let Some(before) = slot.start.behind(slot.direction) {
        constraints.require_block(before)?;
    }
    constraints.require_block(slot.start.ahead(slot.direction, slot.length))
}

/// Returns the start of the across slot that is symmetric to the one with this start and length.
fn opposite_start(constraints: &Constraints, start: Position, length: usize) -> Position {
    // Both symmetries reverse a row, so the twin of the last cell comes first.
    constraints.twin(start.ahead(Direction::Across, length - 1))
}

/// Returns where an entry starts if it is centred in a row.
fn centred_start(constraints: &Constraints, entry: &ThemeEntry, row: usize) -> Position {
    Position::new(row, (constraints.width() - entry.len()) / 2)
}
