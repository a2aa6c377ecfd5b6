//! Placing blocks round theme entries.

use std::time::Instant;

use anyhow::{Result, ensure};
use core_xword::Budget;
use core_xword::design::{Design, DesignError, DesignRequest};
use core_xword::fill::Filler;
use formats::{Spelling, counted};

use super::fill::PREFERRING_TIME;
use crate::dictionary::Words;
use crate::lists::typed_entries;
use crate::{Conclusion, Notes};

/// Reads entries with commas between them.
pub fn theme(typed: &str, spelling: Spelling) -> Result<Vec<String>> {
    let mut words = Vec::new();
    for entry in typed_entries(typed) {
        let (word, stray) = (spelling.word(entry), Spelling::stray_symbol(entry));
        ensure!(
            stray.is_none(),
            "--theme: `{}` in {entry} cannot go in a cell",
            stray.unwrap_or_default()
        );
        ensure!(!word.is_empty(), "--theme: `{entry}` has no letters");
        ensure!(
            !words.contains(&word),
            "--theme: {word} is given twice, and no entry may appear twice"
        );
        words.push(word);
    }
    Ok(words)
}

/// The patterns that were found, best first, and how the search ended.
pub fn design(
    brief: &DesignRequest,
    words: &Words,
    seed: u64,
    budget: &Budget,
    notes: &mut Notes,
) -> Result<(Vec<Design>, Conclusion)> {
    let mut options = words.options(seed);
    options.no_related = true;
    let mut designs = match brief.design(&words.lexicon, &options, budget) {
        Ok(designs) => designs,
        Err(refusal @ (DesignError::Unsupported | DesignError::Letters(_))) => {
            return Err(refusal.into());
        }
        Err(refusal) => return Ok((Vec::new(), Conclusion::Impossible(refusal.to_string()))),
    };
    let found = designs.len();
    for Design { pattern, fill, .. } in &mut designs {
        let filler = Filler::with_lexicon(pattern, &words.lexicon, options.clone())?;
        if words.has_preferred {
            *fill = filler
                .improve(fill, &budget.until(Instant::now() + PREFERRING_TIME / found as u32));
        }
        let (slots, blocks) =
            (fill.slots(), fill.cells().iter().filter(|cell| !cell.is_white()).count());
        let threes = slots.iter().filter(|slot| slot.length == 3).count();
        let score =
            filler.scores(fill).map(|scores| format!("; a fill has mean score {:.2}", scores.mean));
        notes.note(format!(
            "{}, {threes} of three letters, and {}{}",
            counted(slots.len(), "entry"),
            counted(blocks, "block"),
            score.unwrap_or_default()
        ));
    }
    let conclusion = match found {
        0 => Conclusion::Stopped(Some(
            "a longer list, looser limits or another order may help".to_owned(),
        )),
        found if found < brief.count => {
            Conclusion::Stopped(Some(format!("{} found", counted(found, "pattern"))))
        }
        _ => Conclusion::Solved,
    };
    Ok((designs, conclusion))
}
