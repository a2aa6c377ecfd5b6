//! Listing the chains of one length, cheapest first, in bounded memory.
//!
//! Each depth-first pass covers a band of costs. Chains at the band's floor go out at once, and
//! dearer ones wait in a buffer. When that fills, the band's ceiling comes down, and the next pass
//! starts from there.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use crate::board::{LetterSet, Move};
use crate::lexicon::{Lexicon, Word};
use crate::outcome::Stopped;
use crate::rank::{Cost, Ranking};
use crate::reach::{Position, Reach};

/// Above every real cost, with room to add to it.
const UNREACHABLE: Cost = Cost::MAX / 4;
/// The buffer starts empty, so that the best chain alone is quick, and grows to this many words.
const MAX_BUFFERED: usize = 1 << 23;
const BUFFER_GROWTH: usize = 32;
/// What a cost of its own takes in the buffer, in words.
const COST_OVERHEAD: usize = 24;
/// The node that ends every chain.
const FINISH: usize = 0;

pub(crate) type Visit<'v, 'w> = dyn FnMut(&[&'w str]) -> ControlFlow<()> + 'v;

/// Why a listing ended early.
pub(crate) enum Halt {
    Enough,
    Stopped,
}

impl From<Stopped> for Halt {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

/// The words in ranked order.
pub(crate) struct Ranked<'w> {
    ranking: Ranking,
    words: Vec<Word<'w>>,
    /// Apart from the words, as the search reads little else.
    costs: Vec<Cost>,
    moves: Vec<Move>,
    /// Indices into `words` by first letter, and then once more for any first letter.
    starting: Vec<Vec<u32>>,
    least_rarity: u32,
}

impl<'w> Ranked<'w> {
    pub(crate) fn new(lexicon: &'w Lexicon, ranking: Ranking) -> Self {
        let letters = lexicon.board().letters();
        let mut words: Vec<_> = lexicon.words().map(|word| (ranking.cost(&word), word)).collect();
        // Most ties in cost are settled by the first letter, without reading the text.
        words.sort_unstable_by_key(|(cost, word)| {
            (*cost, letters[usize::from(word.played.first)], word.text)
        });
        let (costs, words): (Vec<_>, Vec<_>) = words.into_iter().unzip();
        let mut starting = vec![Vec::new(); lexicon.board().size()];
        for (index, word) in (0..).zip(&words) {
            starting[usize::from(word.played.first)].push(index);
        }
        starting.push((0..words.len() as u32).collect());
        let least_rarity = words.iter().map(|word| word.rarity).min().unwrap_or(0);
        let moves = words.iter().map(|word| word.played).collect();
        Self { ranking, words, costs, moves, starting, least_rarity }
    }
}

/// A position with an exact number of words left, expanded only as far as passes have needed.
struct Node {
    position: Position,
    left: usize,
    /// Each word that can lead to a finish, with the node it leads to, cheapest first.
    edges: Vec<(u32, u32)>,
    /// How many of the words that start here have been tried as edges.
    tried: usize,
    /// No finish from here costs less.
    least: Cost,
}

pub(crate) struct Listing<'a, 'w, 'stop> {
    ranked: &'a Ranked<'w>,
    reach: &'a mut Reach<'stop>,
    visit: &'a mut Visit<'a, 'w>,
    nodes: Vec<Node>,
    node_at: FxHashMap<(Position, usize), u32>,
    /// Letters that words played before the listing have used.
    used_before: LetterSet,
    /// Whether chains may hold a needless word, which shortest ones never do.
    padded: bool,
    chain: Vec<u32>,
    spelled: Vec<&'w str>,
    floor: Cost,
    ceiling: Cost,
    capacity: usize,
    /// The words of the waiting chains, by cost, and the room that they take.
    buffer: BTreeMap<Cost, Vec<u32>>,
    buffered: usize,
}

impl<'a, 'w, 'stop> Listing<'a, 'w, 'stop> {
    pub(crate) fn new(
        ranked: &'a Ranked<'w>,
        reach: &'a mut Reach<'stop>,
        used_before: LetterSet,
        padded: bool,
        visit: &'a mut Visit<'a, 'w>,
    ) -> Self {
        let mut listing = Self {
            ranked,
            reach,
            visit,
            nodes: Vec::new(),
            node_at: FxHashMap::default(),
            used_before,
            padded,
            chain: Vec::new(),
            spelled: Vec::new(),
            floor: 0,
            ceiling: UNREACHABLE,
            capacity: 0,
            buffer: BTreeMap::new(),
            buffered: 0,
        };
        listing.node(Position { at: 0, needed: 0 }, 0);
        listing
    }

    /// Visits every chain of exactly `words` words. A start past the last letter means anywhere.
    pub(crate) fn run(mut self, start: Position, words: usize) -> Result<(), Halt> {
        let root = self.node(start, words) as usize;
        while self.floor < UNREACHABLE {
            self.explore(root, 0)?;
            for chains in std::mem::take(&mut self.buffer).values() {
                for chain in chains.chunks(words) {
                    self.chain.extend_from_slice(chain);
                    self.emit()?;
                    self.chain.clear();
                }
            }
            (self.floor, self.ceiling, self.buffered) = (self.ceiling, UNREACHABLE, 0);
            self.capacity = (self.capacity.max(COST_OVERHEAD) * BUFFER_GROWTH).min(MAX_BUFFERED);
        }
        Ok(())
    }

    fn node(&mut self, position: Position, left: usize) -> u32 {
        *self.node_at.entry((position, left)).or_insert_with(|| {
            let needed = position.needed.count_ones() as usize;
            let least = self.ranked.ranking.least(left, needed, self.ranked.least_rarity);
            self.nodes.push(Node { position, left, edges: Vec::new(), tried: 0, least });
            self.nodes.len() as u32 - 1
        })
    }

    fn cost(&self, word: u32) -> Cost {
        self.ranked.costs[word as usize]
    }

    fn explore(&mut self, node: usize, spent: Cost) -> Result<(), Halt> {
        self.reach.poll()?;
        let left = self.nodes[node].left;
        let rest = self.ranked.ranking.least(left - 1, 0, self.ranked.least_rarity);
        let (mut index, mut least) = (0, UNREACHABLE);
        if let (1, edges @ [(cheapest, _), ..]) = (left, &self.nodes[node].edges[..]) {
            least = self.cost(*cheapest);
            index = edges.partition_point(|&(word, _)| spent + self.cost(word) < self.floor);
        }
        loop {
            let affordable = self.ceiling.saturating_sub(spent + rest);
            let (word, next) = match self.edge(node, index, affordable)? {
                ControlFlow::Continue(edge) => edge,
                ControlFlow::Break(dearer) => {
                    self.nodes[node].least = self.nodes[node].least.max(least.min(dearer + rest));
                    return Ok(());
                }
            };
            let spent = spent + self.cost(word);
            self.chain.push(word);
            if spent + self.nodes[next].least < self.ceiling && !self.has_needless_word() {
                if next == FINISH { self.arrive(spent)? } else { self.explore(next, spent)? }
            }
            self.chain.pop();
            least = least.min(self.cost(word) + self.nodes[next].least);
            index += 1;
        }
    }

    /// The node's edge at `index` if its word costs less than `affordable`. Otherwise a cost that
    /// none of the remaining words is under.
    fn edge(
        &mut self,
        node: usize,
        index: usize,
        affordable: Cost,
    ) -> Result<ControlFlow<Cost, (u32, usize)>, Stopped> {
        let Node { position, left, .. } = self.nodes[node];
        while self.nodes[node].edges.len() <= index {
            let candidates = &self.ranked.starting[usize::from(position.at)];
            let Some(&word) = candidates.get(self.nodes[node].tried) else {
                return Ok(ControlFlow::Break(UNREACHABLE));
            };
            let (cost, played) = (self.cost(word), self.ranked.moves[word as usize]);
            if cost >= affordable {
                return Ok(ControlFlow::Break(cost));
            }
            self.nodes[node].tried += 1;
            let next = position.after(played);
            if (next.needed == 0) == (left == 1) && self.reach.finishes(next, left - 1)? {
                let next = if left == 1 { FINISH as u32 } else { self.node(next, left - 1) };
                self.nodes[node].edges.push((word, next));
            }
        }
        let (word, next) = self.nodes[node].edges[index];
        Ok(match self.cost(word) {
            cost if cost >= affordable => ControlFlow::Break(cost),
            _ => ControlFlow::Continue((word, next as usize)),
        })
    }

    /// Whether a word of the chain so far could be dropped however the chain goes on. Only the
    /// opening word, or one that ends where it starts, can go without breaking a link.
    fn has_needless_word(&self) -> bool {
        if !self.padded {
            return false;
        }
        let moves = self.chain.iter().map(|&word| self.ranked.moves[word as usize]);
        let (_, shared) = moves.clone().fold((0, self.used_before), |(seen, shared), played| {
            (seen | played.letters, shared | seen & played.letters)
        });
        moves.enumerate().any(|(index, played)| {
            let opens = index == 0 && self.used_before == 0;
            (opens || played.first == played.last) && played.letters & !shared == 0
        })
    }

    fn arrive(&mut self, cost: Cost) -> Result<(), Halt> {
        if cost == self.floor {
            return self.emit();
        }
        if cost > self.floor {
            let chains = self.buffer.entry(cost).or_default();
            self.buffered += self.chain.len() + if chains.is_empty() { COST_OVERHEAD } else { 0 };
            chains.extend_from_slice(&self.chain);
        }
        // The dearest chains are left to a later pass.
        while self.buffered > self.capacity
            && let Some((dearest, chains)) = self.buffer.pop_last()
        {
            (self.ceiling, self.buffered) = (dearest, self.buffered - chains.len() - COST_OVERHEAD);
        }
        Ok(())
    }

    fn emit(&mut self) -> Result<(), Halt> {
        self.reach.poll()?;
        self.spelled.clear();
        self.spelled.extend(self.chain.iter().map(|&word| self.ranked.words[word as usize].text));
        match (self.visit)(&self.spelled) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Halt::Enough),
        }
    }
}
