//! The ways to make a Boxed Letters input simpler.

use core_boxed::Board;

use super::Boxed;
use crate::contest::shrink::Shrinker;

pub(super) fn simplify(shrinker: &mut Shrinker<Boxed>) {
    if shrinker.best.is_spaced {
        shrinker.offer(Boxed { is_spaced: false, ..shrinker.best.clone() });
    }
    drop_words(shrinker);
    drop_letters(shrinker);
}

/// Delta debugging: takes out halves of the list, then quarters, and so on down to single words.
fn drop_words(shrinker: &mut Shrinker<Boxed>) {
    let mut width = shrinker.best.words.len();
    while width > 1 {
        width = width.div_ceil(2);
        let mut start = 0;
        while start < shrinker.best.words.len() && !shrinker.is_spent() {
            let mut fewer = shrinker.best.clone();
            fewer.words.drain(start..fewer.words.len().min(start + width));
            if !shrinker.offer(fewer) {
                start += width;
            }
        }
    }
}

/// Takes out letters two at a time as well as singly, since one alone often leaves two neighbours
/// from one side.
fn drop_letters(shrinker: &mut Shrinker<Boxed>) {
    for index in 0..shrinker.best.words.len() {
        for width in [2, 1] {
            let mut start = 0;
            while start + width <= shrinker.best.words[index].len() && !shrinker.is_spent() {
                let mut shorter = shrinker.best.clone();
                shorter.words[index].replace_range(start..start + width, "");
                let word = &shorter.words[index];
                let is_valid = word.len() >= Board::MIN_WORD && !shrinker.best.is_listed(word);
                if !(is_valid && shrinker.offer(shorter)) {
                    start += 1;
                }
            }
        }
    }
}
