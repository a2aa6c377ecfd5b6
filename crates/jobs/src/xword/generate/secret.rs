//! Choosing the cells that spell a worksheet's secret word.

use std::collections::{BTreeMap, BTreeSet};

use core_xword::bank::{Generated, WordBank};
use core_xword::{Position, Slot};
use formats::xword::Decisions;
use formats::{Spelling, listed};

use crate::{Error, Result};

/// Spells a secret word as the words of the grid are spelled.
///
/// # Errors
///
/// Fails if it has no letters or too many, or has a symbol that no cell can hold.
pub fn read_secret(typed: &str, spelling: Spelling) -> Result<String> {
    if let Some(symbol) = Spelling::stray_symbol(typed) {
        return Err(Error::refused(format!("`{symbol}` in the secret word cannot go in a cell")));
    }
    let word = spelling.word(typed);
    let most = Decisions::MAX_SECRET_LETTERS;
    if !(1..=most).contains(&spelling.split().letters(&word).count()) {
        return Err(Error::refused(format!("a secret word has 1 to {most} letters")));
    }
    Ok(word)
}

/// Fails unless the words have every letter of the secret word, as often as it needs them.
pub(super) fn check_letters(secret: &str, words: &WordBank) -> Result<()> {
    let split = words.split();
    let mut needed: BTreeMap<&str, usize> = BTreeMap::new();
    for letter in split.letters(secret) {
        *needed.entry(letter).or_default() += 1;
    }

    let mut shortages = Vec::new();
    for (letter, count) in needed {
        match words.iter().flat_map(|word| split.letters(word)).filter(|&own| own == letter).count()
        {
            0 => shortages.push(format!("no {letter}")),
            found if found < count => {
                shortages.push(format!("only {found} of its {count} {letter}s"))
            }
            _ => {}
        }
    }
    if shortages.is_empty() {
        return Ok(());
    }
    Err(Error::refused(format!(
        "the secret word {secret} cannot be spelled, as the words have {}",
        listed(shortages, " and ")
    )))
}

/// Chooses a different cell for each letter. Returns `None` if the layout has too few, which can
/// happen when words cross at a letter that is needed twice.
///
/// The cells are spread over as many words as possible, so that most of the puzzle must be solved.
/// They avoid given letters and first letters, which a pupil may be shown.
pub(super) fn choose_cells(secret: &str, made: &Generated) -> Option<Vec<Position>> {
    let grid = &made.key;
    let slots = grid.slots();
    let starts: BTreeSet<Position> = slots.iter().map(|slot| slot.start).collect();
    let has = |slot: &Slot, at: Position| slot.cells().any(|own| own == at);

    let mut chosen: Vec<Position> = Vec::new();
    for letter in grid.split().letters(secret) {
        let drawbacks = |&at: &Position| {
            let through = slots.iter().filter(|slot| has(slot, at));
            let shared: usize =
                through.map(|slot| chosen.iter().filter(|&&other| has(slot, other)).count()).sum();
            (made.puzzle[at].text().is_some(), starts.contains(&at), shared)
        };
        let free =
            grid.positions().filter(|at| grid[*at].text() == Some(letter) && !chosen.contains(at));
        let best = free.min_by_key(drawbacks)?;
        chosen.push(best);
    }
    Some(chosen)
}
