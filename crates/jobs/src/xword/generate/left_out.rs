//! Saying why a word has no place in a layout. A remedy is offered only once it has been tried.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::time::Duration;

use core_xword::bank::{Generated, WordBank, lay_out};
use core_xword::{Budget, Grid};
use web_time::Instant;

use super::Settings;
use crate::xword::Size;
use crate::{Message, Notes, Remedy};

/// How long to look for a size that holds all the words.
const ADVICE_TIME: Duration = Duration::from_secs(3);

/// Why a word was left out.
#[derive(PartialEq)]
enum Reason {
    OneLetter,
    /// It has this many letters, which is more than either side of the grid.
    TooLong(usize),
    NoSharedLetter,
    /// Nothing rules it out by itself, but it did not fit together with the others.
    CrowdedOut,
}

/// Warns once of each word that is missing from any of the puzzles.
pub(super) fn warn(
    settings: &Settings,
    words: &WordBank,
    puzzles: &[Generated],
    budget: &Budget,
    notes: &dyn Notes,
) {
    // Another size can be tried only if it would lead to the seed's very first layout.
    let can_try_sizes = puzzles.len() == 1
        && !budget.is_spent()
        && settings.grades.is_empty()
        && settings.secret.is_none()
        && !settings.allows_separate_words
        && settings.allows_givens();

    let mut warned = HashSet::new();
    for (index, made) in puzzles.iter().enumerate() {
        let reason_for = |word: &str| reason(word, made, settings.size);
        let better_side = LazyCell::new(|| {
            let size = settings.size.filter(|_| can_try_sizes)?;
            let mut crowded_out = made.unplaced.clone();
            crowded_out.retain(|word| reason_for(word) == Reason::CrowdedOut);
            smallest_side_that_fits(words, &crowded_out, size, settings.seed, budget)
        });

        for word in made.unplaced.iter().filter(|&word| warned.insert(word)) {
            let mut message = match reason_for(word) {
                Reason::OneLetter => "a slot has at least two letters".into(),
                Reason::TooLong(length) => {
                    format!("it is longer than the grid, and needs {length} cells").into()
                }
                _ if settings.allows_separate_words => "the grid has no room for it".into(),
                Reason::NoSharedLetter => Message {
                    text: "it crosses nothing, as it shares no letter with the words in the grid"
                        .into(),
                    // With no limit on the size, there is always room.
                    remedy: settings.size.is_none().then_some(Remedy::AllowSeparateWords),
                },
                Reason::CrowdedOut => explain_crowding(made, settings.size, *better_side),
            };
            message.text = if puzzles.len() == 1 {
                format!("{word} is left out: {}", message.text)
            } else {
                format!("{word} is left out, first from puzzle {}: {}", index + 1, message.text)
            };
            notes.warn(message);
        }
    }
}

fn reason(word: &str, made: &Generated, size: Option<Size>) -> Reason {
    let split = made.key.split();
    let letters: Vec<&str> = split.letters(word).collect();
    let mut placed_letters = made.words.iter().flat_map(|placed| split.letters(placed));

    if letters.len() == 1 {
        Reason::OneLetter
    } else if letters.len() > size.map_or(Grid::MAX_SIDE, Size::longer_side) {
        Reason::TooLong(letters.len())
    } else if placed_letters.any(|letter| letters.contains(&letter)) {
        Reason::CrowdedOut
    } else {
        Reason::NoSharedLetter
    }
}

fn explain_crowding(made: &Generated, size: Option<Size>, better_side: Option<usize>) -> Message {
    if made.was_cut_short {
        return "it had found no place when the search was stopped".into();
    }
    let finding = if !made.is_hopeless {
        "no layout was found that holds all the words"
    } else if size.is_some() {
        "no layout of this size holds all the words"
    } else {
        "no layout holds all the words"
    };
    match better_side {
        Some(side) => Message::with_remedy(finding, Remedy::UseGridSize(side)),
        None if size.is_some() => finding.into(),
        None => format!("{finding}; another word that shares its letters may give it one to cross")
            .into(),
    }
}

/// The side of a square, larger than `size`, in which this seed places as many words as it does
/// with no limit at all. Those must include every word in `wanted`.
fn smallest_side_that_fits(
    words: &WordBank,
    wanted: &[String],
    size: Size,
    seed: u64,
    budget: &Budget,
) -> Option<usize> {
    let budget = budget.until(Instant::now() + ADVICE_TIME);
    let unlimited = lay_out(words, None, seed, &budget).ok()?;
    if wanted.iter().any(|word| unlimited.unplaced.contains(word)) {
        return None;
    }

    let is_square = size.width == size.height;
    let smallest = size.longer_side() + usize::from(is_square);
    let ample = Size::of(&unlimited.key).longer_side() + 1;
    let largest = ample.min(Grid::MAX_SIDE).max(smallest);
    let fits = |&side: &usize| {
        let made = lay_out(words, Some((side, side)), seed, &budget);
        made.is_ok_and(|made| made.unplaced.len() <= unlimited.unplaced.len())
    };
    // A smaller square takes longer to search, so go downwards for as long as the words fit.
    (smallest..=largest).rev().take_while(fits).last()
}
