//! The numbers that tune the searches.
//!
//! None of them decides whether an answer is right. They only change how soon it comes and how much
//! memory it takes. Tests lower them, so that a small board reaches code that otherwise needs a
//! large one.

/// The largest board for which a table of every possible move is cheaper than a sorted list.
pub(crate) const MAX_MOVE_TABLE_LETTERS: usize = 14;

/// The number of other moves that a move is compared with, to see whether one dominates it.
/// Keeping a dominated move costs only time.
pub(crate) const MAX_DOMINANCE_COMPARISONS: usize = 256;

/// The limits that tests can lower.
pub(crate) struct Tuning {
    /// The steps between two calls of the stop function. They take a few milliseconds at most.
    pub(crate) steps_per_poll: usize,
    /// The number of game states at which the transposition table is cleared. That many take about
    /// 200 MiB.
    pub(crate) max_table_states: usize,
    /// The number of letters that must be used in the relaxed game that prunes a larger one. With
    /// this many, its tables still fit in the cache.
    pub(crate) relaxed_letters: usize,
    /// The number of game states at which a layer of a count is split. That many take 70 MiB.
    pub(crate) max_layer_states: usize,
    /// The size, in edges, at which the graph of chains is cleared and built again. That is about
    /// 200 MiB.
    pub(crate) max_graph_size: usize,
    /// The most words that a listing's buffer of chains may hold. That many take 32 MiB.
    pub(crate) max_buffer_size: usize,
    /// The factor by which that buffer grows with each pass. It starts with no room at all, so that
    /// asking for only the best chain is quick.
    pub(crate) buffer_growth: usize,
}

impl Tuning {
    pub(crate) const DEFAULT: Self = Self {
        steps_per_poll: 1 << 14,
        max_table_states: 14_000_000,
        relaxed_letters: 14,
        max_layer_states: 1_700_000,
        max_graph_size: 12_000_000,
        max_buffer_size: 1 << 23,
        buffer_growth: 32,
    };
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::Tuning;
    use crate::{BigUint, Board, Lexicon, Outcome, Ranking, Solver, Stopped};

    /// With these limits every table overflows at once, and even a small board gets a relaxation.
    const TINY_LIMITS: Tuning = Tuning {
        max_table_states: 5,
        relaxed_letters: 3,
        max_layer_states: 2,
        max_graph_size: 0,
        max_buffer_size: 60,
        buffer_growth: 2,
        ..Tuning::DEFAULT
    };

    /// A solver's answers to each kind of question.
    #[derive(Debug, PartialEq)]
    struct Answers {
        listing: Result<(), Stopped>,
        chains: Vec<String>,
        fewest: Outcome<usize>,
        count: Result<BigUint, Stopped>,
    }

    fn answers(lexicon: &Lexicon, required: Option<&str>, tuning: &Tuning) -> Answers {
        let mut solver = Solver::with_tuning(lexicon, &|| false, tuning);
        if let Some(word) = required {
            solver = solver.containing(word);
        }
        let mut chains = Vec::new();
        let listing = solver.list(Ranking::Familiar, Some(5), |chain| {
            chains.push(chain.join(" "));
            ControlFlow::Continue(())
        });
        Answers { listing, chains, fewest: solver.fewest(), count: solver.count() }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            cases: 64,
            ..Default::default()
        })]

        /// The integration tests compare the default tuning's answers with brute force.
        #[test]
        fn no_answer_depends_on_the_tuning(words in prop::collection::vec("[A-H]{3,5}", 10..50)) {
            let board = Board::new("A-B-C-D-E-F-G-H".split('-')).unwrap();
            let arbitrary_rarity = |word: &str| word.bytes().map(u32::from).sum::<u32>() % 3;
            let mut lexicon = Lexicon::new(board);
            lexicon.add(&words.join(" "), arbitrary_rarity);

            for required in [None, Some(words[0].as_str())] {
                prop_assert_eq!(
                    answers(&lexicon, required, &TINY_LIMITS),
                    answers(&lexicon, required, &Tuning::DEFAULT)
                );
            }
        }
    }
}
