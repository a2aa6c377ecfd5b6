//! The numbers that the searches are tuned by.
//!
//! None decides whether an answer is right, only how soon it comes and in how much memory. Tests
//! lower them, to reach on small boards what otherwise takes a large one.

pub(crate) struct Tuning {
    /// Moves tried between two calls of the stop function: a few milliseconds' worth at most.
    pub(crate) moves_per_poll: usize,
    /// Positions that `reach` remembers before it forgets them all; about 200 MiB.
    pub(crate) max_remembered: usize,
    /// The letters of the easier game that prunes a larger one. Its tables still fit the cache.
    pub(crate) rare_letters: usize,
    /// Positions that a count gathers in one layer before it goes on with just those; 70 MiB.
    pub(crate) max_layer: usize,
    /// The size, in edges, at which a listing's graph is dropped and built anew; about 200 MiB.
    pub(crate) max_graph: usize,
    /// The words of chains that may wait in a listing's buffer; 32 MiB.
    pub(crate) max_buffered: usize,
    /// The buffer starts with no room, so that the best chain alone is quick, and grows by this
    /// factor with each pass.
    pub(crate) buffer_growth: usize,
}

impl Tuning {
    pub(crate) const DEFAULT: Self = Self {
        moves_per_poll: 1 << 14,
        max_remembered: 14_000_000,
        rare_letters: 14,
        max_layer: 1_700_000,
        max_graph: 12_000_000,
        max_buffered: 1 << 23,
        buffer_growth: 32,
    };
    /// The largest board for which a table of every possible move is cheaper than a sorted list.
    pub(crate) const TABLE_LETTERS: usize = 14;
    /// How many larger moves each move is compared with. Keeping a needless move only costs time.
    pub(crate) const RIVALS: usize = 256;
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::Tuning;
    use crate::{Board, Lexicon, Ranking, Solver};

    /// Every memory overflows at once, and small boards are pruned as large ones are.
    const CRAMPED: Tuning = Tuning {
        max_remembered: 5,
        rare_letters: 3,
        max_layer: 2,
        max_graph: 0,
        max_buffered: 60,
        buffer_growth: 2,
        ..Tuning::DEFAULT
    };

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 64, ..Default::default() })]

        /// The default tuning's answers are compared with brute force elsewhere.
        #[test]
        fn no_answer_depends_on_the_tuning(words in prop::collection::vec("[A-H]{3,5}", 10..50)) {
            let mut lexicon = Lexicon::new(Board::new("A-B-C-D-E-F-G-H".split('-')).unwrap());
            lexicon.add(&words.join(" "), |word| word.bytes().map(u32::from).sum::<u32>() % 3);
            let answers = |tuning| {
                let (mut solver, mut chains) = (Solver::tuned(&lexicon, &|| false, tuning), Vec::new());
                let keep = |chain: &[&str]| {
                    chains.push(chain.join(" "));
                    ControlFlow::Continue(())
                };
                (solver.list(Ranking::Familiar, Some(5), keep), chains, solver.fewest(), solver.count())
            };
            prop_assert_eq!(answers(&CRAMPED), answers(&Tuning::DEFAULT));
        }
    }
}
