//! A graph whose paths are the chains of one length. It is built lazily, as far as it is explored.
//!
//! A node is a game state together with an exact number of words left to play. An edge is a word.
//!
//! These invariants hold:
//!
//! - A node's edges are in order of cost.
//! - Of the words tried so far at a node, the edges are exactly those after which [`Reachability`]
//!   says that the words left can finish the game.
//! - Only the last word of a chain finishes the game, and its edge leads to [`FINISH`].

use index_vec::IndexVec;
use rustc_hash::FxHashMap;

use crate::game::GameState;
use crate::outcome::Stopped;
use crate::rank::{Cost, INFINITE_COST, RankedWords, WordId};
use crate::reachability::Reachability;

index_vec::define_index_type! {
    /// The index of a node in a [`ChainGraph`]. It is valid until the graph is next cleared.
    pub(crate) struct NodeId = u32;
    DISABLE_MAX_INDEX_CHECK = true;
}

/// The node at which every chain ends. It is kept when the graph is cleared.
pub(crate) const FINISH: NodeId = NodeId::from_raw_unchecked(0);

/// A node takes about as much memory as this many edges.
const NODE_SIZE_IN_EDGES: usize = 10;

pub(crate) struct Node {
    pub(crate) state: GameState,
    pub(crate) words_left: usize,
    /// The edges that have been found so far.
    pub(crate) edges: Vec<Edge>,
    /// How many of the words that start with the state's next letter have been tried as edges.
    words_tried: usize,
    /// No path from here to [`FINISH`] costs less. A listing raises this as it learns more.
    pub(crate) lower_bound: Cost,
}

#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub(crate) word: WordId,
    pub(crate) target: NodeId,
}

/// The result of asking for an edge that costs less than some limit.
pub(crate) enum EdgeLookup {
    Found(Edge),
    /// There is no such edge. Any edge that remains costs at least this much.
    OverLimit(Cost),
}

pub(crate) struct ChainGraph<'a, 'words, 'search> {
    ranked: &'a RankedWords<'words>,
    pub(crate) reachability: &'a mut Reachability<'search>,
    pub(crate) nodes: IndexVec<NodeId, Node>,
    /// The node for each state and number of words left.
    node_ids: FxHashMap<(GameState, usize), NodeId>,
    /// The number of edges, plus [`NODE_SIZE_IN_EDGES`] for each node.
    size: usize,
    /// How many times the graph has been cleared. A change shows that every [`NodeId`] is stale.
    pub(crate) generation: u64,
}

impl<'a, 'words, 'search> ChainGraph<'a, 'words, 'search> {
    /// Makes a graph whose only node is [`FINISH`].
    pub(crate) fn new(
        ranked: &'a RankedWords<'words>,
        reachability: &'a mut Reachability<'search>,
    ) -> Self {
        let mut graph = Self {
            ranked,
            reachability,
            nodes: IndexVec::new(),
            node_ids: FxHashMap::default(),
            size: 0,
            generation: 0,
        };
        let finish = graph.find_or_add_node(GameState { next_letter: 0, unused: 0 }, 0);
        debug_assert_eq!(finish, FINISH);
        graph
    }

    /// Removes every node but [`FINISH`], if the graph has grown too large.
    ///
    /// A node that is added again gets the same edges in the same order.
    pub(crate) fn clear_if_too_large(&mut self) {
        // There must be room to rebuild the nodes along one chain, or no listing could get further.
        let room_to_rebuild = 2 * NODE_SIZE_IN_EDGES * self.ranked.word_count();
        if self.size > self.reachability.tuning.max_graph_size.max(room_to_rebuild) {
            self.nodes.truncate(1);
            self.node_ids.clear();
            self.size = 0;
            self.generation += 1;
        }
    }

    pub(crate) fn find_or_add_node(&mut self, state: GameState, words_left: usize) -> NodeId {
        *self.node_ids.entry((state, words_left)).or_insert_with(|| {
            self.size += NODE_SIZE_IN_EDGES;
            self.nodes.push(Node {
                state,
                words_left,
                edges: Vec::new(),
                words_tried: 0,
                lower_bound: self.ranked.lower_bound(words_left, state.unused),
            })
        })
    }

    /// Returns the node's edge number `index`, if its word costs less than `cost_limit`.
    ///
    /// This tries more words, cheapest first, until the node has that edge or they cost too much.
    #[inline]
    pub(crate) fn edge(
        &mut self,
        node: NodeId,
        index: usize,
        cost_limit: Cost,
    ) -> Result<EdgeLookup, Stopped> {
        let ranked = self.ranked;
        let Node { state, words_left, .. } = self.nodes[node];
        let is_last_word = words_left == 1;

        while self.nodes[node].edges.len() <= index {
            let candidates = ranked.starting_with(state.next_letter);
            let Some(&word) = candidates.get(self.nodes[node].words_tried) else {
                return Ok(EdgeLookup::OverLimit(INFINITE_COST));
            };
            if ranked.costs[word] >= cost_limit {
                return Ok(EdgeLookup::OverLimit(ranked.costs[word]));
            }
            self.reachability.poller.count_step()?;
            self.nodes[node].words_tried += 1;

            // The last word must finish the game, and no earlier word may.
            let next = state.after(ranked.moves[word]);
            if next.is_finished() == is_last_word
                && self.reachability.can_finish(next, words_left - 1)?
            {
                let target =
                    if is_last_word { FINISH } else { self.find_or_add_node(next, words_left - 1) };
                self.nodes[node].edges.push(Edge { word, target });
                self.size += 1;
            }
        }

        let edge = self.nodes[node].edges[index];
        let cost = ranked.costs[edge.word];
        Ok(if cost < cost_limit { EdgeLookup::Found(edge) } else { EdgeLookup::OverLimit(cost) })
    }
}
