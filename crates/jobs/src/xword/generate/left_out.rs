//! Saying why a word has no place in a layout. Advice is given only once it has been tried.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::time::{Duration, Instant};

use core_xword::bank::{Generated, WordBank, lay_out};
use core_xword::{Budget, Grid};

use crate::Notes;

/// The time for finding a size that holds the words.
const ADVICE_TIME: Duration = Duration::from_secs(3);

type Size = (usize, usize);

pub(super) fn mention(
    words: &WordBank,
    puzzles: &[Generated],
    (size, seed): (Option<Size>, Option<u64>),
    budget: &Budget,
    notes: &mut Notes,
) {
    let (longest, mut said) =
        (size.map_or(Grid::MAX_SIDE, |(width, height)| width.max(height)), HashSet::new());
    let letters = |word| words.split().letters(word);
    for (number, made) in (1..).zip(puzzles) {
        let is_crowded_out = |word| {
            (2..=longest).contains(&letters(word).count())
                && made
                    .words
                    .iter()
                    .flat_map(letters)
                    .any(|letter| letters(word).any(|own| own == letter))
        };
        let crowded = Vec::from_iter(made.unplaced.iter().filter(|word| is_crowded_out(word)));
        let advice = LazyCell::new(|| larger_size(words, &crowded, size.zip(seed)?, budget));
        for word in made.unplaced.iter().filter(|&word| said.insert(word)) {
            let reason = match letters(word).count() {
                1 => "a slot has at least two letters".to_owned(),
                length if length > longest => {
                    format!("it is longer than the grid, and needs {length} cells")
                }
                _ if !crowded.contains(&word) => {
                    "it crosses nothing, as it shares no letter with the words in the grid"
                        .to_owned()
                }
                _ => {
                    let verdict = match (made.is_hopeless, size) {
                        (true, Some(_)) => "no layout of this size holds all the words",
                        (true, None) => "no layout holds all the words",
                        (false, _) => "no layout was found that holds all the words",
                    };
                    match (*advice, size) {
                        (Some(side), _) => format!("{verdict}; with --size {side} it has a place"),
                        (None, None) => format!(
                            "{verdict}; another word that shares its letters may give it one to cross"
                        ),
                        (None, Some(_)) => verdict.to_owned(),
                    }
                }
            };
            let whence = if puzzles.len() > 1 {
                format!(", first from puzzle {number}")
            } else {
                String::new()
            };
            notes.warn(format!("{word} is left out{whence}: {reason}"));
        }
    }
}

/// A side with which this seed places all of `wanted`, and leaves out no word that has a place now.
fn larger_size(
    words: &WordBank,
    wanted: &[&String],
    ((width, height), seed): (Size, u64),
    budget: &Budget,
) -> Option<usize> {
    let budget = budget.until(Instant::now() + ADVICE_TIME);
    let free = lay_out(words, None, seed, &budget).ok()?;
    if wanted.iter().any(|word| free.unplaced.contains(word)) {
        return None;
    }
    // The smaller the side, the longer a search takes, so the time goes to the smaller ones last.
    let least = width.max(height) + usize::from(width == height);
    let most =
        (free.key.width().max(free.key.height()) + 1).clamp(least, Grid::MAX_SIDE.max(least));
    let holds_all = |&side: &usize| {
        lay_out(words, Some((side, side)), seed, &budget)
            .is_ok_and(|made| made.unplaced.len() <= free.unplaced.len())
    };
    (least..=most).rev().take_while(holds_all).last()
}
