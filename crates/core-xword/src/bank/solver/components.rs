//! The strongly connected components of a graph, by Gabow's path-based depth-first search.
//!
//! A node is *open* from when the search enters it until its component is known. The open nodes, in
//! the order of entry, are cut into *segments*.
//!
//! Invariant: the nodes of a segment all reach one another, and each segment reaches the next. So an
//! edge from the last segment to an earlier one closes a cycle, and merges those two with all that
//! lie between. When the search leaves the first node of the last segment, nothing more can join
//! that segment, and it is a component.
//!
//! Sets of nodes are bit sets of `width` chunks. A list of sets is stored as one run of chunks.

use crate::bits;

#[derive(Clone, Default)]
pub(super) struct Components {
    /// For each node, the set of nodes that it has edges to.
    successors: Vec<u64>,
    unvisited: Vec<u64>,
    open: Vec<u64>,
    /// The nodes that have been entered and not yet left.
    path: Vec<usize>,

    /// The first node of each segment.
    segment_starts: Vec<usize>,
    /// For each segment, the set of the nodes in all earlier segments.
    earlier_nodes: Vec<u64>,

    /// The set of each component that has been found.
    components: Vec<u64>,
    /// For each node, where its component starts in `components`.
    component_starts: Vec<usize>,
}

impl Components {
    pub(super) fn new(max_nodes: usize) -> Self {
        Self {
            unvisited: vec![0; bits::chunks_for(max_nodes)],
            open: vec![0; bits::chunks_for(max_nodes)],
            component_starts: vec![0; max_nodes],
            ..Self::default()
        }
    }

    /// Gives back the memory that grows with the square of the number of nodes.
    pub(super) fn free_working_space(&mut self) {
        self.successors = Vec::new();
        self.earlier_nodes = Vec::new();
        self.components = Vec::new();
    }

    /// Finds the components of the nodes that have edges.
    ///
    /// Each item of `edges` is a node and a set that it has edges to, which includes the node
    /// itself. Returns false if no edge leaves a component, as when there is only one.
    pub(super) fn find<'s, const NARROW: bool>(
        &mut self,
        node_count: usize,
        width: usize,
        edges: impl Iterator<Item = (usize, &'s [u64])>,
    ) -> bool {
        let width = if NARROW { 1 } else { width };
        self.successors.clear();
        self.successors.resize(node_count * width, 0);
        self.components.clear();

        // Both sets are empty between calls. `open` is borrowed for a moment as working space.
        let sources = &mut self.unvisited[..width];
        let targets = &mut self.open[..width];
        for (node, successors) in edges {
            bits::insert_all(&mut self.successors[node * width..][..width], successors);
            bits::insert(sources, node);
            bits::insert_all(targets, successors);
        }
        // A node with no edges of its own is on no cycle, so it is never entered.
        let has_edge_to_sink = targets != sources;
        targets.fill(0);

        loop {
            let unvisited = &self.unvisited[..width];
            let candidates = match self.path.last() {
                Some(node) => &self.successors[node * width..],
                None => unvisited,
            };
            if let Some(node) = bits::first_common(candidates, unvisited) {
                self.enter(node, width);
            } else if let Some(node) = self.path.pop() {
                self.leave(node, width);
            } else {
                debug_assert!(self.unvisited.iter().chain(&self.open).all(|&chunk| chunk == 0));
                let has_several_components = self.components.len() > width;
                return has_edge_to_sink || has_several_components;
            }
        }
    }

    /// The component of a node that has edges.
    #[inline(always)]
    pub(super) fn component_of(&self, node: usize, width: usize) -> &[u64] {
        &self.components[self.component_starts[node]..][..width]
    }

    /// Adds a node to the earliest segment that it has an edge to, and merges all later segments
    /// into that one. With no such edge, the node starts a new segment.
    #[inline(always)]
    fn enter(&mut self, node: usize, width: usize) {
        let successors = &self.successors[node * width..][..width];
        if bits::are_disjoint(successors, &self.open[..width]) {
            self.segment_starts.push(node);
            self.earlier_nodes.extend_from_slice(&self.open[..width]);
        }
        loop {
            let last = self.earlier_nodes.len() - width;
            if bits::are_disjoint(successors, &self.earlier_nodes[last..]) {
                break;
            }
            self.segment_starts.pop();
            self.earlier_nodes.truncate(last);
        }

        self.path.push(node);
        bits::remove(&mut self.unvisited, node);
        bits::insert(&mut self.open, node);
    }

    /// Turns the last segment into a component, if `node` is its first.
    #[inline(always)]
    fn leave(&mut self, node: usize, width: usize) {
        if self.segment_starts.last() != Some(&node) {
            return;
        }
        self.segment_starts.pop();

        let start = self.components.len();
        let last = self.earlier_nodes.len() - width;
        for (index, earlier) in self.earlier_nodes.drain(last..).enumerate() {
            let members = self.open[index] & !earlier;
            self.open[index] = earlier;
            self.components.push(members);
            for member in bits::chunk_members(index, members) {
                self.component_starts[member] = start;
            }
        }
    }
}
