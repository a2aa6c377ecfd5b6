//! How hard a pattern will be to fill, estimated from the lexicon alone.
//!
//! This is the first-moment method. Were the slots' words drawn at random, the expected number of
//! fills would be the product of each slot's number of words and each cell's chance that its two
//! words agree. The logarithm of that is shared out among the open cells, as each one's *surplus*.
//! A region whose cells have little surplus has few fills, however easy the rest of the grid is.

use rustc_hash::FxHashMap;

use super::blocks::{Blocks, position, runs};
use super::site::Site;
use super::tuning::Tuning;
use crate::fill::{Lexicon, Shares};
use crate::grid::{Cell, Direction, Grid};
use crate::slots::{Slot, Spot};

/// One slot's side of one open cell.
struct Side {
    /// The logarithm of the slot's number of words, over its number of open cells.
    log_words: f32,
    shares: Shares,
}

/// An index into [`Profiles::sides`].
type SideId = u32;
/// The cell has a letter, or no slot passes through it that way.
const NO_SIDE: SideId = u32::MAX;

#[derive(Clone, Copy)]
struct Prospect {
    /// The side of the slot's first open cell. Those of the others follow it.
    first: SideId,
    has_words: bool,
}

/// What the lexicon has for each run of cells that has been met, on any site.
pub(super) struct Profiles<'a> {
    lexicon: &'a Lexicon,
    by_pattern: FxHashMap<String, Prospect>,
    sides: Vec<Side>,
}

impl<'a> Profiles<'a> {
    /// Some tens of megabytes.
    const MAX_SIDES: usize = 200_000;

    pub(super) fn new(lexicon: &'a Lexicon) -> Self {
        Self { lexicon, by_pattern: FxHashMap::default(), sides: Vec::new() }
    }

    /// No [`Odds`] may be in use.
    pub(super) fn trim(&mut self) {
        if self.sides.len() > Self::MAX_SIDES {
            *self = Self::new(self.lexicon);
        }
    }

    fn prospect(&mut self, letters: &Grid, slot: &Slot) -> Prospect {
        *self.by_pattern.entry(letters.pattern(slot)).or_insert_with(|| {
            let spots = letters.spots(slot);
            let (profile, first) = (self.lexicon.profile(&spots), self.sides.len() as SideId);
            let open =
                spots.iter().zip(profile.shares).filter(|(spot, _)| matches!(spot, Spot::Open(_)));
            let log_words = (profile.words.max(1) as f32).ln() / open.clone().count() as f32;
            self.sides.extend(open.map(|(_, shares)| Side { log_words, shares }));
            Prospect { first, has_words: profile.words > 0 }
        })
    }

    /// `None` if the two slots have no letter in common.
    fn surplus(&self, sides: [SideId; 2]) -> Option<f32> {
        match sides.map(|side| self.sides.get(side as usize)) {
            [Some(across), Some(down)] => {
                let products =
                    across.shares.as_chunks::<8>().0.iter().zip(down.shares.as_chunks::<8>().0);
                let sums = products.fold([0.0; 8], |sums, (a, b)| {
                    std::array::from_fn(|at| sums[at] + a[at] * b[at])
                });
                let agreement: f32 = sums.iter().sum();
                (agreement > 0.0).then(|| across.log_words + down.log_words + agreement.ln())
            }
            [Some(only), None] | [None, Some(only)] => Some(only.log_words),
            [None, None] => Some(0.0),
        }
    }
}

/// The estimate for one pattern.
#[derive(Clone)]
pub(super) struct Estimate {
    blocks: Option<Blocks>,
    /// For each cell, across and down.
    sides: Vec<[SideId; 2]>,
    surplus: Vec<Option<f32>>,
    /// For each row and column, its slots that no word fits.
    empty_slots: [[u8; 32]; 2],
}

impl Estimate {
    pub(super) fn copy_from(&mut self, other: &Self) {
        (self.blocks, self.empty_slots) = (other.blocks, other.empty_slots);
        self.sides.copy_from_slice(&other.sides);
        self.surplus.copy_from_slice(&other.surplus);
    }
}

/// Estimates patterns on one site.
pub(super) struct Odds {
    /// By direction, first cell and length.
    prospects: Vec<Option<Prospect>>,
    /// For each cell, the surplus that it should have; none if it has a letter.
    wanted: Vec<Option<f32>>,
}

impl Odds {
    pub(super) fn new(site: &Site, tuning: &Tuning) -> (Self, Estimate) {
        let cells = site.letters.cells();
        let wanted =
            cells.iter().map(|cell| (*cell == Cell::Open).then_some(tuning.wanted_surplus));
        let mut odds =
            Self { prospects: vec![None; 2 * cells.len() * 32], wanted: wanted.collect() };
        for entry in &site.entries {
            odds.prospects[key(&site.letters, entry)] =
                Some(Prospect { first: NO_SIDE, has_words: true });
        }
        let (sides, surplus) = (vec![[NO_SIDE; 2]; cells.len()], vec![Some(0.0); cells.len()]);
        (odds, Estimate { blocks: None, sides, surplus, empty_slots: [[0; 32]; 2] })
    }

    /// Asks more of a slot's cells from now on.
    pub(super) fn heat(&mut self, site: &Site, slot: &Slot, by: f32) {
        for at in slot.cells() {
            self.wanted[site.letters.offset(at)].iter_mut().for_each(|wanted| *wanted += by);
        }
    }

    /// Brings an estimate up to date, looking only at the lines that have changed.
    pub(super) fn revise(
        &mut self,
        estimate: &mut Estimate,
        blocks: &Blocks,
        site: &Site,
        profiles: &mut Profiles,
    ) {
        let letters = &site.letters;
        for way in Direction::BOTH {
            for (index, &line) in blocks.lines(way).iter().enumerate() {
                if estimate.blocks.is_some_and(|old| old.lines(way)[index] == line) {
                    continue;
                }
                let (mut sides, mut empty_slots) = ([NO_SIDE; 32], 0);
                for (start, length) in runs(line) {
                    let slot = Slot {
                        number: 0,
                        direction: way,
                        start: position(way, index, start),
                        length,
                    };
                    let prospect = *self.prospects[key(letters, &slot)]
                        .get_or_insert_with(|| profiles.prospect(letters, &slot));
                    empty_slots += u8::from(!prospect.has_words);
                    let is_open = |&cell: &usize| {
                        self.wanted[letters.offset(position(way, index, cell))].is_some()
                    };
                    for (step, cell) in (0..)
                        .zip((start..start + length).filter(is_open).filter(|_| prospect.has_words))
                    {
                        sides[cell] = prospect.first + step;
                    }
                }
                estimate.empty_slots[way as usize][index] = empty_slots;
                for (cell, &side) in sides.iter().enumerate().take(blocks.lines(way.turned()).len())
                {
                    let offset = letters.offset(position(way, index, cell));
                    if std::mem::replace(&mut estimate.sides[offset][way as usize], side) != side {
                        estimate.surplus[offset] = profiles.surplus(estimate.sides[offset]);
                    }
                }
            }
        }
        estimate.blocks = Some(*blocks);
    }

    /// What the estimated pattern's hard slots and dead ends cost.
    pub(super) fn cost(&self, estimate: &Estimate, blocks: &Blocks, tuning: &Tuning) -> f32 {
        let width = blocks.lines(Direction::Down).len();
        let mut cost = 0.0;
        for (way, line_step, cell_step) in
            [(Direction::Across, width, 1), (Direction::Down, 1, width)]
        {
            for (index, &line) in blocks.lines(way).iter().enumerate() {
                cost += tuning.dead_end * f32::from(estimate.empty_slots[way as usize][index]);
                for (start, length) in runs(line) {
                    let (mut shortfall, mut open) = (0.0f32, 0.0f32);
                    for offset in
                        (start..start + length).map(|cell| index * line_step + cell * cell_step)
                    {
                        match (self.wanted[offset], estimate.surplus[offset]) {
                            (Some(wanted), Some(surplus)) => {
                                (shortfall, open) = (shortfall + wanted - surplus, open + 1.0)
                            }
                            (Some(_), None) => cost += tuning.dead_end / 2.0,
                            (None, _) => {}
                        }
                    }
                    cost += tuning.shortfall * shortfall.max(0.0).powi(2) / open.max(1.0);
                }
            }
        }
        cost
    }
}

fn key(letters: &Grid, slot: &Slot) -> usize {
    (letters.offset(slot.start) * 2 + slot.direction as usize) * 32 + slot.length
}
