//! Families of letter sets, one bit for each possible set.

use crate::board::LetterSet;

/// For each of the six letters that index bits within a chunk, the sets that hold it.
const HOLDS_LETTER: [u64; 6] = [
    0xAAAA_AAAA_AAAA_AAAA,
    0xCCCC_CCCC_CCCC_CCCC,
    0xF0F0_F0F0_F0F0_F0F0,
    0xFF00_FF00_FF00_FF00,
    0xFFFF_0000_FFFF_0000,
    0xFFFF_FFFF_0000_0000,
];

#[derive(Clone)]
pub(crate) struct Family {
    chunks: Vec<u64>,
}

impl Family {
    pub(crate) fn empty(letters: usize) -> Self {
        Self { chunks: vec![0; 1 << letters.saturating_sub(6)] }
    }

    /// Returns whether it was a member already.
    #[inline]
    pub(crate) fn insert(&mut self, set: LetterSet) -> bool {
        let chunk = &mut self.chunks[set as usize / 64];
        std::mem::replace(chunk, *chunk | 1 << (set % 64)) >> (set % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn contains(&self, set: LetterSet) -> bool {
        self.chunks[set as usize / 64] >> (set % 64) & 1 == 1
    }

    /// Adds every subset of every member.
    pub(crate) fn close_downward(&mut self) {
        for chunk in &mut self.chunks {
            for (letter, holds) in HOLDS_LETTER.into_iter().enumerate() {
                *chunk |= (*chunk & holds) >> (1 << letter);
            }
        }
        for half in (0..self.chunks.len().ilog2()).map(|letter| 1 << letter) {
            for pair in self.chunks.chunks_exact_mut(2 * half) {
                let (without, with) = pair.split_at_mut(half);
                without.iter_mut().zip(with).for_each(|(without, with)| *without |= *with);
            }
        }
    }

    /// Calls `found` with each member that is a subset of no other.
    pub(crate) fn for_each_maximal(&mut self, mut found: impl FnMut(LetterSet)) {
        self.close_downward();
        for (index, &chunk) in self.chunks.iter().enumerate().filter(|(_, chunk)| **chunk != 0) {
            let mut maximal = chunk;
            for (letter, holds) in HOLDS_LETTER.into_iter().enumerate() {
                maximal &= !((chunk & holds) >> (1 << letter));
            }
            for bit in (0..self.chunks.len().ilog2()).map(|letter| 1 << letter) {
                maximal &= if index & bit == 0 { !self.chunks[index | bit] } else { !0 };
            }
            while maximal != 0 {
                found(index as LetterSet * 64 + maximal.trailing_zeros());
                maximal &= maximal - 1;
            }
        }
    }
}
