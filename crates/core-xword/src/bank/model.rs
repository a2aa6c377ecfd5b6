//! A fill-in as tables of bits, built once and shared by every thread.
//!
//! Words of one length that agree wherever a slot of that length is crossed or given are one
//! *kind*; the search places kinds, and `spell` hands out their words afterwards.

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::WordBank;
use crate::alphabet::Alphabet;
use crate::grid::Grid;
use crate::outcome::{Mismatch, Obstacle};
use crate::slots::{Slot, Spot};
use crate::split::Split;

/// A crossing's symbols fit one `u64`. A larger alphabet makes one crossing for each six bits.
const SYMBOL_BITS: u32 = 6;
const MAX_EXAMPLES: usize = 4;

/// A word and its symbols.
type Spelled<'w> = (&'w str, Vec<u32>);

/// The slots and words of one length.
pub(super) struct Class<'w> {
    pub(super) slots: Vec<usize>,
    /// The words of each kind, sorted, with repeats.
    pub(super) kinds: Vec<Vec<&'w str>>,
    /// The `u64`s in a set of kinds.
    pub(super) width: usize,
}

pub(super) struct Place {
    pub(super) class: usize,
    /// Where the slot's set of kinds starts in the state, and its width.
    pub(super) domain: usize,
    pub(super) width: usize,
    pub(super) links: Range<usize>,
}

/// One slot's side of a crossing.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) slot: u32,
    pub(super) crossing: u32,
    /// The index of the other side's link.
    pub(super) twin: u32,
    /// Where the sets of kinds with each symbol here start in `supports`.
    pub(super) supports: u32,
    /// Where each kind's symbol here starts in `symbols_of`.
    pub(super) symbols: u32,
}

pub(super) struct Model<'w> {
    pub(super) classes: Vec<Class<'w>>,
    pub(super) places: Vec<Place>,
    pub(super) links: Vec<Link>,
    /// The two links of each crossing.
    pub(super) crossings: Vec<[u32; 2]>,
    pub(super) supports: Vec<u64>,
    pub(super) symbols_of: Vec<u8>,
    /// How many symbols a crossing can hold.
    pub(super) symbols: usize,
    /// The first state: each crossing's symbols, then each slot's kinds.
    pub(super) initial: Vec<u64>,
    /// Whether every set of kinds fits one `u64`.
    pub(super) narrow: bool,
    pub(super) split: Split,
}

/// Finds the lengths for which slots and words differ in number.
pub(super) fn check_lengths(grid: &Grid, slots: &[Slot], words: &WordBank) -> Result<(), Obstacle> {
    let mut tally = BTreeMap::new();
    let none = |length| Mismatch { length, slots: 0, words: 0, examples: Vec::new() };
    for length in slots.iter().map(|slot| grid.spots(slot).len()) {
        tally.entry(length).or_insert_with(|| none(length)).slots += 1;
    }
    for word in words.iter() {
        let length = words.split().count(word);
        let entry = tally.entry(length).or_insert_with(|| none(length));
        entry.words += 1;
        entry.examples.extend((entry.words <= MAX_EXAMPLES).then(|| word.to_owned()));
    }
    let mismatches: Vec<_> =
        tally.into_values().filter(|entry| entry.slots != entry.words).collect();
    if mismatches.is_empty() { Ok(()) } else { Err(Obstacle::Lengths(mismatches)) }
}

/// What a slot asks of the letter at one index of its word.
#[derive(Clone, Copy, PartialEq)]
enum Demand {
    Nothing,
    Symbol(Option<u32>),
    /// Agreement with the other slot through this cell, by offset.
    Crossing(usize),
}

impl<'w> Model<'w> {
    /// The lengths must add up. A slot that is not `bound` takes any word of its length.
    pub(super) fn new(grid: &Grid, slots: &[Slot], words: &'w WordBank, bound: &[bool]) -> Self {
        let mut alphabet = Alphabet::default();
        let mut by_length: BTreeMap<usize, (Vec<usize>, Vec<Spelled>)> = BTreeMap::new();
        for word in words.iter() {
            let symbols: Vec<u32> =
                words.split().letters(word).map(|letter| alphabet.learn(letter)).collect();
            by_length.entry(symbols.len()).or_default().1.push((word, symbols));
        }
        let demands = demands(grid, slots, bound, &alphabet);
        for (slot, demands) in demands.iter().enumerate() {
            by_length.entry(demands.len()).or_default().0.push(slot);
        }

        let mut model = Self {
            classes: Vec::new(),
            places: Vec::new(),
            links: Vec::new(),
            crossings: Vec::new(),
            supports: Vec::new(),
            symbols_of: Vec::new(),
            symbols: alphabet.len().clamp(1, 1 << SYMBOL_BITS),
            initial: Vec::new(),
            narrow: true,
            split: words.split(),
        };
        let mut class_of = vec![0; slots.len()];
        let mut spellings = Vec::new();
        for (length, (slots, words)) in by_length {
            let matters =
                |at: &usize| slots.iter().any(|&slot| demands[slot][*at] != Demand::Nothing);
            let (kinds, spelled) = group(words, &Vec::from_iter((0..length).filter(matters)));
            slots.iter().for_each(|&slot| class_of[slot] = model.classes.len());
            model.narrow &= kinds.len() <= 64;
            model.classes.push(Class { slots, width: kinds.len().div_ceil(64), kinds });
            spellings.push(spelled);
        }
        let planes = (alphabet.len().max(2) - 1).ilog2() / SYMBOL_BITS + 1;
        model.add_places(&demands, &class_of, &spellings, planes);
        model
    }

    fn add_places(
        &mut self,
        demands: &[Vec<Demand>],
        class_of: &[usize],
        spellings: &[Vec<Vec<u32>>],
        planes: u32,
    ) {
        let sides = demands.iter().flatten().filter(|demand| matches!(demand, Demand::Crossing(_)));
        self.initial = vec![u64::MAX >> (64 - self.symbols); sides.count() / 2 * planes as usize];
        let mut columns = FxHashMap::default();
        let mut first_sides = FxHashMap::default();
        for (slot, (demands, &class)) in demands.iter().zip(class_of).enumerate() {
            let (kinds, width) = (&spellings[class], self.classes[class].width);
            let (domain, first_link) = (self.initial.len(), self.links.len());
            self.initial.resize(domain + width, 0);
            let mut givens = Vec::new();
            for (at, &demand) in demands.iter().enumerate() {
                match demand {
                    Demand::Nothing => {}
                    Demand::Symbol(symbol) => givens.push((at, symbol)),
                    Demand::Crossing(cell) => {
                        for plane in 0..planes {
                            let symbols =
                                kinds.iter().map(|kind| kind[at] >> (plane * SYMBOL_BITS));
                            let column = columns.entry((class, at, plane));
                            let column = *column.or_insert_with(|| self.add_column(symbols, width));
                            let twin = first_sides.insert((cell, plane), self.links.len() as u32);
                            self.add_link(slot, column, twin);
                        }
                    }
                }
            }
            for (kind, spelled) in kinds.iter().enumerate() {
                let fits = givens.iter().all(|&(at, symbol)| Some(spelled[at]) == symbol);
                self.initial[domain + kind / 64] |= u64::from(fits) << (kind % 64);
            }
            self.places.push(Place { class, domain, width, links: first_link..self.links.len() });
        }
    }

    fn add_column(&mut self, symbols: impl Iterator<Item = u32>, width: usize) -> (u32, u32) {
        let (supports, first_symbol) = (self.supports.len(), self.symbols_of.len());
        self.supports.resize(supports + self.symbols * width, 0);
        for (kind, symbol) in symbols.map(|symbol| symbol as usize % 64).enumerate() {
            self.supports[supports + symbol * width + kind / 64] |= 1 << (kind % 64);
            self.symbols_of.push(symbol as u8);
        }
        (supports as u32, first_symbol as u32)
    }

    fn add_link(&mut self, slot: usize, (supports, symbols): (u32, u32), twin: Option<u32>) {
        let (index, crossing) = (self.links.len() as u32, self.crossings.len() as u32);
        self.links.push(Link {
            slot: slot as u32,
            crossing,
            twin: twin.unwrap_or(0),
            supports,
            symbols,
        });
        if let Some(twin) = twin {
            let first = &mut self.links[twin as usize];
            (first.twin, first.crossing) = (index, crossing);
            self.crossings.push([twin, index]);
        }
    }
}

fn demands(grid: &Grid, slots: &[Slot], bound: &[bool], alphabet: &Alphabet) -> Vec<Vec<Demand>> {
    let mut through = vec![0u8; grid.cells().len()];
    for (slot, &bound) in slots.iter().zip(bound) {
        slot.cells().for_each(|at| through[grid.offset(at)] += u8::from(bound));
    }
    let demand = |spot: Spot, bound: bool| match spot {
        Spot::Given(letter) if bound => Demand::Symbol(alphabet.find(letter)),
        Spot::Open(at) | Spot::Deferred(at) if through[grid.offset(at)] == 2 => {
            Demand::Crossing(grid.offset(at))
        }
        _ => Demand::Nothing,
    };
    let of_slot = |(slot, &bound)| grid.spots(slot).into_iter().map(|s| demand(s, bound)).collect();
    slots.iter().zip(bound).map(of_slot).collect()
}

/// Groups words that agree at every index that matters: each group's words, and one's symbols.
fn group<'w>(mut words: Vec<Spelled<'w>>, matters: &[usize]) -> (Vec<Vec<&'w str>>, Vec<Vec<u32>>) {
    let compare =
        |a: &[u32], b: &[u32]| matters.iter().map(|&at| a[at]).cmp(matters.iter().map(|&at| b[at]));
    words.sort_unstable_by(|a, b| compare(&a.1, &b.1).then(a.0.cmp(b.0)));
    let kinds = words.chunk_by(|a, b| compare(&a.1, &b.1).is_eq());
    kinds.map(|kind| (kind.iter().map(|word| word.0).collect(), kind[0].1.clone())).unzip()
}
