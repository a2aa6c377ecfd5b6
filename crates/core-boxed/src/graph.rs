//! The chains of one length as paths through a graph, which is built only as far as it is asked.
//!
//! A node is a position with an exact number of words left, and an edge is a word. Invariant: a
//! node's edges are in order of cost, and are just those of the words tried so far after which
//! `reach` says that the words left can finish. Only a last word finishes, and leads to [`FINISH`].

use index_vec::IndexVec;
use rustc_hash::FxHashMap;

use crate::board::Position;
use crate::ids::{NodeId, WordId};
use crate::outcome::Stopped;
use crate::rank::{Cost, Ranked, UNREACHABLE};
use crate::reach::Reach;

pub(crate) const FINISH: NodeId = NodeId(0);

/// The memory that a node takes, in edges.
const NODE_SIZE: usize = 10;

pub(crate) struct Node {
    pub(crate) position: Position,
    pub(crate) left: usize,
    pub(crate) edges: Vec<(WordId, NodeId)>,
    /// How many of the words that start here have been tried as edges.
    tried: usize,
    /// No finish from here costs less, leaving out the words before. Listing raises it as it learns.
    pub(crate) least: Cost,
}

/// What comes next among a node's edges.
pub(crate) enum Next {
    Edge(WordId, NodeId),
    /// None that is affordable: each of the remaining words costs at least this.
    Dearer(Cost),
}

pub(crate) struct Graph<'a, 'w, 'r> {
    ranked: &'a Ranked<'w>,
    pub(crate) reach: &'a mut Reach<'r>,
    pub(crate) nodes: IndexVec<NodeId, Node>,
    node_at: FxHashMap<(Position, usize), NodeId>,
    /// The edges, plus [`NODE_SIZE`] for each node.
    size: usize,
    /// How often the graph has been dropped. A `NodeId` is good only until that happens again.
    pub(crate) generation: u64,
}

impl<'a, 'w, 'r> Graph<'a, 'w, 'r> {
    pub(crate) fn new(ranked: &'a Ranked<'w>, reach: &'a mut Reach<'r>) -> Self {
        let mut graph = Self {
            ranked,
            reach,
            nodes: IndexVec::new(),
            node_at: FxHashMap::default(),
            size: 0,
            generation: 0,
        };
        graph.node(Position { at: 0, needed: 0 }, 0);
        graph
    }

    /// Drops the graph if it has grown too large. A node that is asked for again gets the same
    /// edges in the same order. The limit leaves room for doing that along a chain.
    pub(crate) fn make_room(&mut self) {
        if self.size > self.reach.tuning.max_graph.max(2 * NODE_SIZE * self.ranked.costs.len()) {
            self.nodes.truncate(1);
            self.node_at.clear();
            (self.size, self.generation) = (0, self.generation + 1);
        }
    }

    pub(crate) fn node(&mut self, position: Position, left: usize) -> NodeId {
        *self.node_at.entry((position, left)).or_insert_with(|| {
            self.size += NODE_SIZE;
            let least = self.ranked.least(left, position.needed.count_ones() as usize);
            self.nodes.push(Node { position, left, edges: Vec::new(), tried: 0, least })
        })
    }

    /// The node's edge at `index`, if its word costs less than `affordable`.
    #[inline]
    pub(crate) fn edge(
        &mut self,
        node: NodeId,
        index: usize,
        affordable: Cost,
    ) -> Result<Next, Stopped> {
        let (Node { position, left, .. }, ranked) = (&self.nodes[node], self.ranked);
        let (position, left) = (*position, *left);
        while self.nodes[node].edges.len() <= index {
            let word = match ranked.starting[usize::from(position.at)].get(self.nodes[node].tried) {
                None => return Ok(Next::Dearer(UNREACHABLE)),
                Some(&word) if ranked.costs[word] >= affordable => {
                    return Ok(Next::Dearer(ranked.costs[word]));
                }
                Some(&word) => word,
            };
            self.reach.poller.poll(0)?;
            self.nodes[node].tried += 1;
            let next = position.after(ranked.moves[word]);
            if (next.needed == 0) == (left == 1) && self.reach.finishes(next, left - 1)? {
                let next = if left == 1 { FINISH } else { self.node(next, left - 1) };
                self.nodes[node].edges.push((word, next));
                self.size += 1;
            }
        }
        let (word, next) = self.nodes[node].edges[index];
        let cost = ranked.costs[word];
        Ok(if cost < affordable { Next::Edge(word, next) } else { Next::Dearer(cost) })
    }
}
