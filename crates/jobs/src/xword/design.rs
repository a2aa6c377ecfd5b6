//! Placing blocks around theme entries, in patterns that are proved to fill.

use core_xword::design::{Design, DesignError, DesignRequest};
use core_xword::fill::{Filler, Options, Scores};
use core_xword::{Budget, Grid};
use formats::{Spelling, counted};
use web_time::Instant;

use super::fill::TIME_FOR_PREFERRED;
use super::theme_choice::{self, Candidates};
use crate::dictionary::Words;
use crate::lists::typed_entries;
use crate::phrases::Phrases;
use crate::{Error, Notes, Result, Unsolved, builtin};

/// Reads theme entries that have commas between them. The letters of a rebus cell stand between
/// parentheses, and those are kept.
///
/// # Errors
///
/// Fails if an entry has no letters, has a symbol that no cell can hold, or is given twice.
pub fn read_theme(typed: &str, spelling: Spelling) -> Result<Vec<String>> {
    let mut words = Vec::new();
    for entry in typed_entries(typed) {
        let word = spell_with_rebuses(entry, spelling).map_err(|symbol| {
            Error::refused(format!("`{symbol}` in the theme entry {entry} cannot go in a cell"))
        })?;
        if word.is_empty() {
            return Err(Error::refused(format!("the theme entry `{entry}` has no letters")));
        }
        if words.contains(&word) {
            return Err(Error::refused(format!(
                "the theme has {word} twice, and no entry may appear twice"
            )));
        }
        words.push(word);
    }
    Ok(words)
}

/// Spells a theme entry. The error is a symbol that cannot go in a cell.
fn spell_with_rebuses(entry: &str, spelling: Spelling) -> Result<String, &str> {
    let spell = |text| Spelling::stray_symbol(text).map_or_else(|| Ok(spelling.word(text)), Err);
    let mut word = String::new();
    let mut rest = entry;
    while let Some((before, opened)) = rest.split_once('(')
        && let Some((rebus, after)) = opened.split_once(')')
        && !spelling.word(rebus).is_empty()
    {
        word += &format!("{}({})", spell(before)?, spell(rebus)?);
        rest = after;
    }
    Ok(word + &spell(rest)?)
}

/// The answers that theme entries become in a grid, where a rebus needs no parentheses.
pub fn theme_answers(theme: &[String]) -> Vec<String> {
    theme.iter().map(|entry| entry.replace(['(', ')'], "")).collect()
}

/// The entries of a typed theme that are several words.
pub fn theme_phrases(typed: &str, spelling: Spelling) -> Phrases {
    let mut phrases = Phrases::default();
    for phrase in typed_entries(typed)
        .map(|entry| spelling.phrase(entry))
        .filter(|phrase| phrase.contains(builtin::BREAKS))
    {
        phrases.insert(phrase);
    }
    phrases
}

/// The options for filling a design, which keep apart the entries that an editor would query.
pub(crate) fn design_options(words: &Words, seed: u64) -> Options {
    let mut options = words.options(seed);
    options.no_related = true;
    options.words_within = Some(builtin::words_within);
    options
}

/// The patterns that a search found.
pub struct Designs {
    /// The theme entries that they have.
    pub theme: Vec<String>,
    /// Each pattern with a fill of it, best first.
    pub found: Vec<Design>,
    /// Why there are fewer than were asked for.
    pub unsolved: Option<Unsolved>,
}

/// Designs patterns, and notes the counts of entries and blocks in each. If there are `candidates`,
/// the theme is chosen from them.
///
/// # Errors
///
/// Refuses a kind of grid that cannot be designed, and words with too many different letters.
pub fn design(
    request: &DesignRequest,
    candidates: Option<&Candidates>,
    words: &Words,
    seed: u64,
    budget: &Budget,
    notes: &dyn Notes,
) -> Result<Designs> {
    let options = design_options(words, seed);
    let (theme, mut found) = match find_designs(request, candidates, words, seed, budget) {
        Ok(found) => found,
        Err(Error::Unsolved(unsolved)) => {
            return Ok(Designs { theme: Vec::new(), found: Vec::new(), unsolved: Some(unsolved) });
        }
        Err(error) => return Err(error),
    };
    if candidates.is_some() {
        notes.note(format!("the theme is {}", theme.join(", ")));
    }

    let count = found.len();
    for design in &mut found {
        let filler = Filler::with_lexicon(&design.pattern, &words.lexicon, options.clone())?;
        if words.has_preferred() {
            let deadline = Instant::now() + TIME_FOR_PREFERRED / count as u32;
            design.fill = filler.improve(&design.fill, &budget.until(deadline));
        }
        notes.note(describe(&design.fill, filler.scores(&design.fill)));
    }

    let unsolved = if count == 0 {
        Some(Unsolved::stopped_knowing("a longer list, looser limits or another order may help"))
    } else if count < request.count {
        Some(Unsolved::stopped_knowing(format!("{} found", counted(count, "pattern"))))
    } else {
        None
    };
    Ok(Designs { theme, found, unsolved })
}

/// Returns the theme, and the designs for it.
fn find_designs(
    request: &DesignRequest,
    candidates: Option<&Candidates>,
    words: &Words,
    seed: u64,
    budget: &Budget,
) -> Result<(Vec<String>, Vec<Design>)> {
    let mut request = request.clone();
    let mut first = None;
    if let Some(candidates) = candidates {
        let choice = theme_choice::choose(candidates, &request, words, seed, budget)?;
        if request.count <= 1 {
            return Ok((choice.theme, vec![choice.design]));
        }
        request.theme = choice.theme;
        first = Some(choice.design);
    }

    match request.design(&words.lexicon, &design_options(words, seed), budget) {
        Ok(found) if found.is_empty() => Ok((request.theme, first.into_iter().collect())),
        Ok(found) => Ok((request.theme, found)),
        Err(error @ (DesignError::Unsupported | DesignError::Letters(_))) => {
            Err(Error::refused(error))
        }
        Err(error) => Err(Unsolved::impossible(error.to_string()).into()),
    }
}

fn describe(fill: &Grid, scores: Option<Scores>) -> String {
    let slots = fill.slots();
    let entries = counted(slots.len(), "entry");
    let threes = slots.iter().filter(|slot| slot.length == 3).count();
    let blocks = counted(fill.cells().iter().filter(|cell| !cell.is_white()).count(), "block");

    let mut text = format!("{entries}, {threes} of three letters, and {blocks}");
    if let Some(scores) = scores {
        text += &format!("; a fill has mean score {:.2}", scores.mean);
    }
    text
}
