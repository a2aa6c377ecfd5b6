//! Orders the chains that have the same number of words, by giving each word a cost.

use index_vec::IndexVec;

use crate::board::{Board, LetterIndex, LetterSet};
use crate::game::Move;
use crate::lexicon::Word;

/// The cost of a word or a chain. A chain costs the sum of its words' costs, and cheaper is better.
///
/// The high 64 bits hold the quantity that ranks first, and the low 64 bits hold the one that
/// breaks ties. So one addition updates both, and one comparison compares both in the right order.
pub(crate) type Cost = u128;

/// A cost above that of every real chain. It leaves room to add to it without overflow.
pub(crate) const INFINITE_COST: Cost = Cost::MAX / 4;

/// Says which of two chains with the same number of words is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ranking {
    /// The chain with the lower rarity is better. If those are equal, the one with fewer letters is.
    #[default]
    Familiar,
    /// The chain with fewer letters is better. If those are equal, the one with the lower rarity is.
    Letters,
    /// Neither is better. This is the fastest order, and suits a caller that only counts chains.
    Unranked,
}

impl Ranking {
    fn cost(self, rarity: Cost, letter_count: usize) -> Cost {
        let letter_count = letter_count as Cost;
        match self {
            Self::Familiar => (rarity << 64) | letter_count,
            Self::Letters => (letter_count << 64) | rarity,
            Self::Unranked => 0,
        }
    }
}

index_vec::define_index_type! {
    /// The index of a word in [`RankedWords`]. A cheaper word has a lower index.
    pub(crate) struct WordId = u32;
    DISABLE_MAX_INDEX_CHECK = true;
}

/// The words of a lexicon, cheapest first. Words of equal cost are in alphabetical order.
pub(crate) struct RankedWords<'words> {
    pub(crate) texts: IndexVec<WordId, &'words str>,
    pub(crate) costs: IndexVec<WordId, Cost>,
    pub(crate) moves: IndexVec<WordId, Move>,
    /// The words that start with each letter, followed by one more list that holds all the words.
    by_first_letter: Vec<Vec<WordId>>,
    ranking: Ranking,
    min_rarity: u32,
    /// The board's marker, which adds nothing to the length of a word.
    marker: LetterSet,
}

impl<'words> RankedWords<'words> {
    pub(crate) fn new(board: &Board, words: &[Word<'words>], ranking: Ranking) -> Self {
        let letters = board.letters();
        let cost_of = |word: Word| ranking.cost(word.rarity.into(), word.text.chars().count());
        let mut words: Vec<(Cost, Word)> =
            words.iter().map(|&word| (cost_of(word), word)).collect();

        // The first letter breaks most ties in cost, which saves reading the text.
        words.sort_unstable_by_key(|(cost, word)| {
            (*cost, letters[usize::from(word.played.first)], word.text)
        });

        let mut ranked = Self {
            texts: IndexVec::with_capacity(words.len()),
            costs: IndexVec::with_capacity(words.len()),
            moves: IndexVec::with_capacity(words.len()),
            by_first_letter: vec![Vec::new(); letters.len()],
            ranking,
            min_rarity: words.iter().map(|(_, word)| word.rarity).min().unwrap_or(0),
            marker: board.marker(),
        };
        for (cost, word) in words {
            let id = ranked.texts.push(word.text);
            ranked.costs.push(cost);
            ranked.moves.push(word.played);
            ranked.by_first_letter[usize::from(word.played.first)].push(id);
        }
        ranked.by_first_letter.push(ranked.texts.indices().collect());
        ranked
    }

    pub(crate) fn word_count(&self) -> usize {
        self.texts.len()
    }

    /// Returns the words that start with a letter, cheapest first.
    ///
    /// The index after the board's last letter stands for any letter, and gives every word.
    #[inline]
    pub(crate) fn starting_with(&self, letter: LetterIndex) -> &[WordId] {
        &self.by_first_letter[usize::from(letter)]
    }

    /// Returns a lower bound on the cost of `words` words that use all of the `unused` letters.
    pub(crate) fn lower_bound(&self, words: usize, unused: LetterSet) -> Cost {
        let new_letters = (unused & !self.marker).count_ones() as usize;
        // Each word also spends one letter on its link to the word before it.
        let min_letters = (words * Board::MIN_WORD).max(new_letters + words);
        let min_rarity = words as Cost * Cost::from(self.min_rarity);
        self.ranking.cost(min_rarity, min_letters)
    }
}
