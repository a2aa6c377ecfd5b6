//! The quickest way to solve a contest input that is in a file.

use std::io::{Read, Seek};

use core_boxed::ChainFinder;
use formats::boxed::ContestFile;

/// Finds the chain that [`solve`](super::solve::solve) would, without loading the file.
///
/// Returns `None` if the input is in any way unusual, or has no chain. `solve` must then be asked.
/// The file must be smaller than 4 GiB.
pub fn shortest_chain(file: impl Read + Seek) -> Option<Vec<String>> {
    let mut file = ContestFile::open(file)?;
    let board = file.board().clone();

    let mut finder = ChainFinder::new(&board);
    file.for_each_block(|words, offset| finder.add(words, offset))?;
    finder.finish(|offset| file.word_at(offset)).ok()?
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use formats::Accents;
    use formats::boxed::{read, write_contest};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn chain_of_whole_input(input: &str) -> Option<Vec<String>> {
        let puzzle = read(input.as_bytes(), Accents::Keep).ok()?;
        let chain = core_boxed::shortest_chain(puzzle.board(), puzzle.words()).ok()?;
        Some(chain.into_iter().map(str::to_owned).collect())
    }

    fn generated(size: usize, fewest: usize, seed: u64) -> String {
        let (board, words) = core_boxed::generate_contest(size, fewest, seed).unwrap();
        write_contest(&board, &words).unwrap()
    }

    #[test]
    fn a_file_of_many_blocks_gives_the_usual_chain() {
        for fewest in 1..=5 {
            let input = generated(9000, fewest, fewest as u64);
            let chain = shortest_chain(Cursor::new(&input));
            assert_eq!(chain.as_ref().map(Vec::len), Some(fewest));
            assert_eq!(chain, chain_of_whole_input(&input));
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_damaged_file_gives_the_usual_chain_or_none(
            seed in 0..20u64,
            at in any::<prop::sample::Index>(),
            removed in 0..3usize,
            inserted in "[ \n\r\t0-9A-Ca-cé]{0,2}|A{70}| {70}",
        ) {
            let mut input = generated(6, 3, seed);
            let start = at.index(input.len() - removed + 1);
            input.replace_range(start..start + removed, &inserted);

            if let Some(chain) = shortest_chain(Cursor::new(&input)) {
                prop_assert_eq!(Some(chain), chain_of_whole_input(&input));
            }
        }
    }
}
