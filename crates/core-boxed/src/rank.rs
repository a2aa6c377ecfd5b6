//! The order of chains that have the same number of words.

use index_vec::IndexVec;

use crate::board::{Board, Move};
use crate::ids::WordId;
use crate::lexicon::{Lexicon, Word};

/// Two sums in one number, the one that ranks first in the high half. Costs add along a chain.
pub(crate) type Cost = u128;
/// Above every real cost, with room to add to it.
pub(crate) const UNREACHABLE: Cost = Cost::MAX / 4;

/// Which chain is better, of two with the same number of words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ranking {
    /// The lower rarity, then the fewer letters.
    #[default]
    Familiar,
    /// The fewer letters, then the lower rarity.
    Letters,
    /// Neither: the fastest order, for counting.
    Unranked,
}

impl Ranking {
    fn combine(self, rarity: Cost, letters: usize) -> Cost {
        match self {
            Self::Familiar => rarity << 64 | letters as Cost,
            Self::Letters => (letters as Cost) << 64 | rarity,
            Self::Unranked => 0,
        }
    }
}

/// A lexicon's words, cheapest first.
pub(crate) struct Ranked<'w> {
    ranking: Ranking,
    pub(crate) texts: IndexVec<WordId, &'w str>,
    pub(crate) costs: IndexVec<WordId, Cost>,
    pub(crate) moves: IndexVec<WordId, Move>,
    /// By first letter, and then once more for any first letter.
    pub(crate) starting: Vec<Vec<WordId>>,
    least_rarity: u32,
}

impl<'w> Ranked<'w> {
    pub(crate) fn new(lexicon: &'w Lexicon, ranking: Ranking) -> Self {
        let letters = lexicon.board().letters();
        let cost = |word: &Word| ranking.combine(word.rarity.into(), word.text.chars().count());
        let mut words: Vec<_> = lexicon.words().map(|word| (cost(&word), word)).collect();
        // Most ties in cost are settled by the first letter, without reading the text.
        words.sort_unstable_by_key(|(cost, word)| {
            (*cost, letters[usize::from(word.played.first)], word.text)
        });
        let least_rarity = words.iter().map(|(_, word)| word.rarity).min().unwrap_or(0);
        let (texts, costs, moves): (_, _, IndexVec<WordId, Move>) =
            words.into_iter().map(|(cost, word)| (word.text, cost, word.played)).collect();
        let mut starting = vec![Vec::new(); letters.len()];
        moves.indices().for_each(|word| starting[usize::from(moves[word].first)].push(word));
        starting.push(moves.indices().collect());
        Self { ranking, texts, costs, moves, starting, least_rarity }
    }

    /// A cost that no `words` words covering `needed` new letters can be under.
    pub(crate) fn least(&self, words: usize, needed: usize) -> Cost {
        let letters = (words * Board::MIN_WORD).max(needed + words);
        self.ranking.combine(words as Cost * Cost::from(self.least_rarity), letters)
    }
}
