//! The ways to make a Cross Words input simpler.
//!
//! Each cuts down a solved grid and reads the words off it afresh, so an answer always remains.

use core_xword::{Cell, Grid, Position};

use super::{SIZES, WORDS, Xword};
use crate::contest::shrink::Shrinker;

pub(super) fn simplify(shrinker: &mut Shrinker<Xword>) {
    if shrinker.best.splits_runs {
        shrinker.offer(Xword { splits_runs: false, ..shrinker.best.clone() });
    }
    let Ok(key) = shrinker.best.key() else { return };
    let mut cutter = Cutter { shrinker, key };
    cutter.drop_lines();
    for slot in cutter.key.slots().iter().rev() {
        cutter.blacken(slot.cells());
    }
    for at in cutter.key.positions() {
        cutter.blacken([at]);
    }
}

struct Cutter<'a, 'b> {
    shrinker: &'a mut Shrinker<'b, Xword>,
    /// The solution of the shrinker's best input.
    key: Grid,
}

impl Cutter<'_, '_> {
    /// Takes out a row and a column together, from the far corner inwards.
    fn drop_lines(&mut self) {
        for row in (0..self.key.height()).rev() {
            for column in (0..self.key.width()).rev() {
                let size = self.key.width() - 1;
                if !SIZES.contains(&size) || self.shrinker.is_spent() {
                    return;
                }
                let mut smaller = Grid::new(size, size).expect("the size is the contest's");
                let skip = |index, dropped| index + usize::from(index >= dropped);
                for at in smaller.positions() {
                    let from = Position::new(skip(at.row, row), skip(at.column, column));
                    smaller[at] = self.key[from].clone();
                }
                if self.offer(smaller) {
                    break;
                }
            }
        }
    }

    fn blacken(&mut self, cells: impl IntoIterator<Item = Position>) {
        let mut darker = self.key.clone();
        cells.into_iter().for_each(|at| darker[at] = Cell::Block);
        if darker != self.key {
            self.offer(darker);
        }
    }

    fn offer(&mut self, key: Grid) -> bool {
        let best = &self.shrinker.best;
        let mut case = Xword { splits_runs: best.splits_runs, ..Xword::of_key(&key) };
        // A failure often hangs on the order of the list, so a word keeps its old one's place.
        case.words.sort_by_cached_key(|word| {
            let same = best.words.iter().position(|old| old == word);
            same.or_else(|| best.words.iter().position(|old| old.contains(word)))
        });
        let is_kept = WORDS.contains(&case.words.len()) && self.shrinker.offer(case);
        if is_kept {
            self.key = key;
        }
        is_kept
    }
}
