//! Listing the chains of one length, cheapest first, without holding them all.
//!
//! The method is depth-first branch and bound, repeated over rising *bands* of cost, as in IDA*. A
//! pass walks the [`Graph`] for the chains that cost from `floor` up to, but not including,
//! `ceiling`. Those at the floor go out at once, and dearer ones wait in a buffer until the pass is
//! over. The ceiling starts out of reach. Whenever the buffer overflows, its dearest cost is dropped
//! and becomes the ceiling. The next pass has the last ceiling as its floor. The first pass has no
//! buffer, so it only finds the least cost; the buffer then grows from pass to pass.
//!
//! Invariant: every chain that costs less than `floor` has gone out, and the buffer has each chain
//! that this pass has met between floor and ceiling. A ceiling only falls, and stays above the
//! floor. So each chain goes out once and in order, and each pass gets further than the last.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use crate::board::{LetterSet, Position};
use crate::graph::{FINISH, Graph, Next, Node};
use crate::ids::{NodeId, WordId};
use crate::outcome::Stopped;
use crate::rank::{Cost, Ranked, UNREACHABLE};
use crate::reach::Reach;

/// What a cost of its own takes in the buffer, in words.
const COST_OVERHEAD: usize = 24;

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

/// The costs that one pass covers, and its chains that wait for their turn.
#[derive(Default)]
struct Band {
    floor: Cost,
    ceiling: Cost,
    /// The words of the waiting chains, by cost; the room that they take; and the most they may.
    buffer: BTreeMap<Cost, Vec<WordId>>,
    buffered: usize,
    capacity: usize,
}

impl Band {
    /// Keeps a chain that is above the floor. The dearest chains may be left to a later pass.
    fn hold(&mut self, chain: &[WordId], cost: Cost) {
        debug_assert!(self.floor < cost && cost < self.ceiling);
        let chains = self.buffer.entry(cost).or_default();
        self.buffered += chain.len() + if chains.is_empty() { COST_OVERHEAD } else { 0 };
        chains.extend_from_slice(chain);
        while self.buffered > self.capacity
            && let Some((dearest, chains)) = self.buffer.pop_last()
        {
            (self.ceiling, self.buffered) = (dearest, self.buffered - chains.len() - COST_OVERHEAD);
        }
    }
}

pub(crate) struct Listing<'a, 'w, 'r> {
    ranked: &'a Ranked<'w>,
    graph: Graph<'a, 'w, 'r>,
    visit: &'a mut Visit<'a, 'w>,
    /// Letters that words played before the listing have used.
    used_before: LetterSet,
    /// Whether to look for needless words and skip such chains. Shortest ones never have any.
    skips_needless: bool,
    band: Band,
    /// The words from the start to where the walk is.
    chain: Vec<WordId>,
    spelled: Vec<&'w str>,
}

impl<'a, 'w, 'r> Listing<'a, 'w, 'r> {
    pub(crate) fn new(
        ranked: &'a Ranked<'w>,
        reach: &'a mut Reach<'r>,
        used_before: LetterSet,
        skips_needless: bool,
        visit: &'a mut Visit<'a, 'w>,
    ) -> Self {
        let (graph, (band, chain, spelled)) = (Graph::new(ranked, reach), Default::default());
        Self { ranked, graph, visit, used_before, skips_needless, band, chain, spelled }
    }

    /// Visits each chain of exactly `words` words, at least one, that finishes only at its last and
    /// has no needless word. A start past the last letter means anywhere.
    pub(crate) fn run(mut self, start: Position, words: usize) -> Result<(), Halt> {
        let (tuning, mut floor, mut capacity) = (self.graph.reach.tuning, 0, 0);
        while floor < UNREACHABLE {
            self.band = Band { floor, ceiling: UNREACHABLE, capacity, ..Band::default() };
            let root = self.graph.node(start, words);
            self.explore(root, 0)?;
            for chains in std::mem::take(&mut self.band.buffer).values() {
                for chain in chains.chunks(words) {
                    self.chain.extend_from_slice(chain);
                    self.emit()?;
                    self.chain.clear();
                }
            }
            floor = self.band.ceiling;
            capacity =
                (capacity.max(COST_OVERHEAD) * tuning.buffer_growth).min(tuning.max_buffered);
        }
        Ok(())
    }

    /// Meets every way to finish the chain within the band, from `node`, where it has cost `spent`.
    /// Raises the node's lower bound to the least of those through its edges, and returns it.
    fn explore(&mut self, mut node: NodeId, spent: Cost) -> Result<Cost, Halt> {
        let Node { position, left, .. } = self.graph.nodes[node];
        let mut generation = self.graph.generation;
        let later_words = self.ranked.least(left - 1, 0);
        let (mut index, mut least) = self.skip_listed(node, spent);
        self.graph.make_room();
        loop {
            // A deeper call may have dropped the graph. Edges are rebuilt in the same order.
            if std::mem::replace(&mut generation, self.graph.generation) != self.graph.generation {
                node = self.graph.node(position, left);
            }
            self.graph.reach.poller.poll(0)?;
            let affordable = self.band.ceiling.saturating_sub(spent + later_words);
            match self.graph.edge(node, index, affordable)? {
                Next::Edge(word, next) => least = least.min(self.follow(word, next, spent)?),
                Next::Dearer(cost) => break least = least.min(cost + later_words),
            }
            index += 1;
        }
        let bound = &mut self.graph.nodes[node].least;
        *bound = least.max(*bound);
        Ok(*bound)
    }

    /// Passes over the last words that would end a chain below the floor. Returns the first edge to
    /// try, and a cost that no finish by an earlier edge is under.
    fn skip_listed(&self, node: NodeId, spent: Cost) -> (usize, Cost) {
        let (costs, edges) = (&self.ranked.costs, &self.graph.nodes[node].edges);
        match edges.first() {
            Some(&(cheapest, FINISH)) => (
                edges.partition_point(|&(word, _)| spent + costs[word] < self.band.floor),
                costs[cheapest],
            ),
            _ => (0, UNREACHABLE),
        }
    }

    /// Goes on by one edge, unless no chain of the band can. Returns a cost that no finish by this
    /// edge is under, its own word included.
    fn follow(&mut self, word: WordId, next: NodeId, spent: Cost) -> Result<Cost, Halt> {
        let (spent, mut rest) = (spent + self.ranked.costs[word], self.graph.nodes[next].least);
        self.chain.push(word);
        // Whether a word is needless depends on the path, so a skip never raises a node's bound.
        if spent + rest < self.band.ceiling && !(self.skips_needless && self.has_needless_word()) {
            match next {
                FINISH if spent == self.band.floor => self.emit()?,
                FINISH if spent > self.band.floor => self.band.hold(&self.chain, spent),
                FINISH => {}
                _ => rest = self.explore(next, spent)?,
            }
        }
        self.chain.pop();
        Ok(self.ranked.costs[word] + rest)
    }

    /// Whether a word of the chain so far could be dropped however the chain goes on. Only the
    /// very first word of the game, or one that ends where it starts, can go without breaking a link.
    fn has_needless_word(&self) -> bool {
        let moves = self.chain.iter().map(|&word| self.ranked.moves[word]);
        // The letters that two or more words have, counting those played before as one.
        let (_, shared) = moves.clone().fold((0, self.used_before), |(seen, shared), played| {
            (seen | played.letters, shared | seen & played.letters)
        });
        moves.enumerate().any(|(index, played)| {
            let opens = index == 0 && self.used_before == 0;
            (opens || played.first == played.last) && played.letters & !shared == 0
        })
    }

    fn emit(&mut self) -> Result<(), Halt> {
        // A visitor's time is unknown, so it counts as many moves.
        self.graph.reach.poller.poll(64)?;
        self.spelled.clear();
        self.spelled.extend(self.chain.iter().map(|&word| self.ranked.texts[word]));
        if (self.visit)(&self.spelled).is_break() { Err(Halt::Enough) } else { Ok(()) }
    }
}
