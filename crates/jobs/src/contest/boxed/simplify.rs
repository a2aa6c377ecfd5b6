//! The ways to make a Boxed Letters input simpler.

use core_boxed::Board;

use super::BoxedCase;
use crate::contest::shrink::Shrinker;

pub(super) fn simplify(shrinker: &mut Shrinker<BoxedCase>) {
    if shrinker.simplest.is_spaced {
        shrinker.offer(BoxedCase { is_spaced: false, ..shrinker.simplest.clone() });
    }
    remove_words(shrinker);

    // Removing one letter often leaves two neighbours from the same side, so pairs are tried too.
    for word_index in 0..shrinker.simplest.words.len() {
        remove_letters(shrinker, word_index, 2);
        remove_letters(shrinker, word_index, 1);
    }
}

/// Tries removing halves of the list, then quarters, and so on down to single words. This is delta
/// debugging.
fn remove_words(shrinker: &mut Shrinker<BoxedCase>) {
    let mut run_length = shrinker.simplest.words.len();
    while run_length > 1 {
        run_length = run_length.div_ceil(2);
        let mut start = 0;
        while start < shrinker.simplest.words.len() && !shrinker.is_out_of_time() {
            let mut candidate = shrinker.simplest.clone();
            let end = candidate.words.len().min(start + run_length);
            candidate.words.drain(start..end);
            if !shrinker.offer(candidate) {
                start += run_length;
            }
        }
    }
}

/// Tries removing each run of `run_length` letters from one word.
fn remove_letters(shrinker: &mut Shrinker<BoxedCase>, word_index: usize, run_length: usize) {
    let mut start = 0;
    while start + run_length <= shrinker.simplest.words[word_index].len()
        && !shrinker.is_out_of_time()
    {
        let mut candidate = shrinker.simplest.clone();
        let word = &mut candidate.words[word_index];
        word.replace_range(start..start + run_length, "");

        let is_valid = word.len() >= Board::MIN_WORD && !shrinker.simplest.is_listed(word);
        if !is_valid || !shrinker.offer(candidate) {
            start += 1;
        }
    }
}
