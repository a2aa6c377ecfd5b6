//! Lists the chains of one length, cheapest first, without holding them all in memory.
//!
//! The method is depth-first branch and bound, repeated over rising *bands* of cost, as in IDA*.
//! Each *pass* walks the [`ChainGraph`] for the chains in one band. Those cost at least the band's
//! *floor* and less than its *ceiling*.
//!
//! - A chain that costs exactly the floor is visited at once. A more costly one waits in a buffer
//!   until the pass is over.
//! - The ceiling starts at infinity. Whenever the buffer overflows, the chains with the highest
//!   cost are dropped from it, and that cost becomes the ceiling.
//! - The next pass takes the last ceiling as its floor.
//! - The first pass has no buffer, so it only finds the lowest cost. The buffer then grows from
//!   pass to pass.
//!
//! The invariant is that every chain below the floor has been visited, and the buffer holds every
//! chain between floor and ceiling that this pass has met. A ceiling only falls, and it stays above
//! the floor. So each chain is visited once and in order, and each pass gets further than the last.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use crate::board::{LetterSet, is_subset};
use crate::chain_graph::{ChainGraph, Edge, EdgeLookup, FINISH, Node, NodeId};
use crate::game::GameState;
use crate::outcome::Stopped;
use crate::rank::{Cost, INFINITE_COST, RankedWords, WordId};
use crate::reachability::Reachability;

/// Each distinct cost in the buffer takes about as much memory as this many words.
const BUCKET_SIZE_IN_WORDS: usize = 24;

/// A visitor may take any time, so each call of it counts as much work as trying this many moves.
const MOVES_PER_VISIT: usize = 64;

/// The caller's function, which is given each chain and says whether to go on.
pub(crate) type ChainVisitor<'a, 'words> = dyn FnMut(&[&'words str]) -> ControlFlow<()> + 'a;

/// Says which chains to list.
#[derive(Clone, Copy)]
pub(crate) struct ChainQuery {
    /// The state that the chains start from. It may be [`GameState::before_first_word`].
    pub(crate) start: GameState,
    /// The letters of the words that were played before `start`.
    pub(crate) already_used: LetterSet,
    /// The exact number of words in each chain, which is at least 1.
    pub(crate) words: usize,
    /// Whether no shorter chain exists. If so, no word can be redundant, and none is looked for.
    pub(crate) is_shortest: bool,
}

/// The reason that a listing ended early.
pub(crate) enum Interruption {
    /// The visitor wanted no more chains.
    VisitorBroke,
    /// The stop function ended the search.
    Stopped,
}

impl From<Stopped> for Interruption {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

/// Visits, cheapest first, each chain that matches `query`, finishes the game only with its last
/// word, and has no redundant word.
pub(crate) fn list_chains<'words>(
    query: ChainQuery,
    ranked: &RankedWords<'words>,
    reachability: &mut Reachability,
    visit: &mut ChainVisitor<'_, 'words>,
) -> Result<(), Interruption> {
    let tuning = reachability.tuning;
    let mut lister = ChainLister {
        query,
        ranked,
        graph: ChainGraph::new(ranked, reachability),
        visit,
        band: CostBand::new(0, 0),
        chain: Vec::new(),
        chain_texts: Vec::new(),
    };

    while lister.band.floor < INFINITE_COST {
        lister.run_pass()?;

        let grown = lister.band.capacity.max(BUCKET_SIZE_IN_WORDS) * tuning.buffer_growth;
        lister.band = CostBand::new(lister.band.ceiling, grown.min(tuning.max_buffer_size));
    }
    Ok(())
}

/// The range of costs that one pass covers, and the chains in it that wait to be visited.
struct CostBand {
    floor: Cost,
    ceiling: Cost,
    /// One bucket for each cost. A bucket holds the words of its chains, one chain after another.
    buffer: BTreeMap<Cost, Vec<WordId>>,
    /// The words in the buffer, plus [`BUCKET_SIZE_IN_WORDS`] for each bucket.
    size: usize,
    /// The largest `size` that is allowed.
    capacity: usize,
}

impl CostBand {
    fn new(floor: Cost, capacity: usize) -> Self {
        Self { floor, ceiling: INFINITE_COST, buffer: BTreeMap::new(), size: 0, capacity }
    }

    /// Buffers a chain that costs more than the floor. If the buffer overflows, this lowers the
    /// ceiling, which leaves the most costly chains to a later pass.
    fn buffer_chain(&mut self, chain: &[WordId], cost: Cost) {
        debug_assert!(self.floor < cost && cost < self.ceiling);
        let bucket = self.buffer.entry(cost).or_default();
        if bucket.is_empty() {
            self.size += BUCKET_SIZE_IN_WORDS;
        }
        bucket.extend_from_slice(chain);
        self.size += chain.len();

        while self.size > self.capacity
            && let Some((highest_cost, dropped)) = self.buffer.pop_last()
        {
            self.ceiling = highest_cost;
            self.size -= dropped.len() + BUCKET_SIZE_IN_WORDS;
        }
    }
}

/// The working state of [`list_chains`].
struct ChainLister<'a, 'words, 'search> {
    query: ChainQuery,
    ranked: &'a RankedWords<'words>,
    graph: ChainGraph<'a, 'words, 'search>,
    visit: &'a mut ChainVisitor<'a, 'words>,
    band: CostBand,
    /// The words on the path from the start to the node that is being explored.
    chain: Vec<WordId>,
    /// Space for the text of `chain`, which is reused so that a visit allocates nothing.
    chain_texts: Vec<&'words str>,
}

/// The edges that the exploration of a node leaves out, because earlier passes have listed them.
struct SkippedEdges {
    count: usize,
    /// No path through one of these edges costs less.
    lower_bound: Cost,
}

impl ChainLister<'_, '_, '_> {
    /// Visits every chain of the current band, in order.
    fn run_pass(&mut self) -> Result<(), Interruption> {
        let root = self.graph.find_or_add_node(self.query.start, self.query.words);
        self.explore(root, 0)?;

        let buffer = std::mem::take(&mut self.band.buffer);
        for bucket in buffer.values() {
            for chain in bucket.chunks(self.query.words) {
                self.chain.extend_from_slice(chain);
                self.visit_chain()?;
                self.chain.clear();
            }
        }
        Ok(())
    }

    /// Finds each way to finish the current chain within the band. The chain has reached `node` at
    /// a cost of `cost_so_far`.
    ///
    /// This raises the node's lower bound to the lowest of the bounds of its edges, and returns it.
    fn explore(&mut self, mut node: NodeId, cost_so_far: Cost) -> Result<Cost, Interruption> {
        let Node { state, words_left, .. } = self.graph.nodes[node];
        let mut generation = self.graph.generation;
        let later_words_bound = self.ranked.lower_bound(words_left - 1, 0);

        let skipped = self.skip_listed_edges(node, cost_so_far);
        let mut edge_index = skipped.count;
        let mut lowest_bound = skipped.lower_bound;

        self.graph.clear_if_too_large();
        loop {
            // This call or a deeper one may have cleared the graph. The node's edges are then
            // found again in the same order, so `edge_index` is still right.
            if generation != self.graph.generation {
                generation = self.graph.generation;
                node = self.graph.find_or_add_node(state, words_left);
            }
            self.graph.reachability.poller.count_step()?;

            let cost_limit = self.band.ceiling.saturating_sub(cost_so_far + later_words_bound);
            match self.graph.edge(node, edge_index, cost_limit)? {
                EdgeLookup::Found(edge) => {
                    lowest_bound = lowest_bound.min(self.follow_edge(edge, cost_so_far)?);
                }
                EdgeLookup::OverLimit(word_cost) => {
                    lowest_bound = lowest_bound.min(word_cost + later_words_bound);
                    break;
                }
            }
            edge_index += 1;
        }

        let bound = &mut self.graph.nodes[node].lower_bound;
        *bound = lowest_bound.max(*bound);
        Ok(*bound)
    }

    /// If the node's edges are last words, skips those that would end the chain below the floor.
    fn skip_listed_edges(&self, node: NodeId, cost_so_far: Cost) -> SkippedEdges {
        let costs = &self.ranked.costs;
        let edges = &self.graph.nodes[node].edges;
        match edges.first() {
            Some(cheapest) if cheapest.target == FINISH => SkippedEdges {
                count: edges
                    .partition_point(|edge| cost_so_far + costs[edge.word] < self.band.floor),
                lower_bound: costs[cheapest.word],
            },
            _ => SkippedEdges { count: 0, lower_bound: INFINITE_COST },
        }
    }

    /// Extends the current chain by one edge and goes on from there, unless no chain of the band
    /// can go that way.
    ///
    /// Returns a lower bound on the cost of finishing by this edge, including its own word.
    fn follow_edge(&mut self, edge: Edge, cost_before: Cost) -> Result<Cost, Interruption> {
        let cost_so_far = cost_before + self.ranked.costs[edge.word];
        let mut rest_bound = self.graph.nodes[edge.target].lower_bound;
        self.chain.push(edge.word);

        // Whether a word is redundant depends on the whole path and not just on the node. So a path
        // that is skipped for that reason must not raise any bound.
        let is_under_ceiling = cost_so_far + rest_bound < self.band.ceiling;
        if is_under_ceiling && (self.query.is_shortest || !self.has_redundant_word()) {
            if edge.target != FINISH {
                rest_bound = self.explore(edge.target, cost_so_far)?;
            } else if cost_so_far == self.band.floor {
                self.visit_chain()?;
            } else if cost_so_far > self.band.floor {
                self.band.buffer_chain(&self.chain, cost_so_far);
            }
        }

        self.chain.pop();
        Ok(self.ranked.costs[edge.word] + rest_bound)
    }

    /// Returns whether some word of the current chain could be dropped, however the chain goes on.
    ///
    /// Such a word has no letter that the other words lack. It must also leave the chain linked, so
    /// it is either the very first word of the game or one that ends with the letter it starts with.
    fn has_redundant_word(&self) -> bool {
        let moves = self.chain.iter().map(|&word| self.ranked.moves[word]);

        // A letter is shared if two words of the chain have it, or if it was used before the chain.
        let mut seen: LetterSet = 0;
        let mut shared = self.query.already_used;
        for played in moves.clone() {
            shared |= seen & played.letters;
            seen |= played.letters;
        }

        moves.enumerate().any(|(index, played)| {
            let opens_game = index == 0 && self.query.already_used == 0;
            let leaves_chain_linked = opens_game || played.first == played.last;
            leaves_chain_linked && is_subset(played.letters, shared)
        })
    }

    /// Gives the current chain to the visitor.
    fn visit_chain(&mut self) -> Result<(), Interruption> {
        self.graph.reachability.poller.count_step_with_moves(MOVES_PER_VISIT)?;

        self.chain_texts.clear();
        self.chain_texts.extend(self.chain.iter().map(|&word| self.ranked.texts[word]));
        match (self.visit)(&self.chain_texts) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Interruption::VisitorBroke),
        }
    }
}
