//! Working on single entries of a grid: naming them, suggesting words, and replacing them.

use core_xword::fill::{Filler, Scores, Standing, Suggestion};
use core_xword::{Budget, Direction, Grid, Outcome, Position, Slot};
use formats::xword::Document;
use formats::{Spelling, counted, listed};

use super::drafting::knows_typed_letters;
use super::fill::{FillProblem, sum_up_scores};
use super::reasons::{cells_of, explain};
use crate::lists::typed_entries;
use crate::{Error, Message, Notes, Remedy, Result, Unsolved};

/// The number and direction in a name such as `17A`, `17-across` or `A17`.
fn parse_slot_name(name: &str) -> Option<(usize, Direction)> {
    let number = name.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok()?;
    let letters = name.trim_matches(|c: char| !c.is_alphabetic()).to_ascii_lowercase();
    match letters.as_str() {
        "a" | "across" => Some((number, Direction::Across)),
        "d" | "down" => Some((number, Direction::Down)),
        _ => None,
    }
}

/// The slot that has a name such as `17A`.
///
/// # Errors
///
/// Fails if that is not the name of a slot in this grid.
pub fn named_slot(grid: &Grid, name: &str) -> Result<Slot> {
    let Some((number, direction)) = parse_slot_name(name) else {
        return Err(Error::refused(format!("`{name}` is no slot; name one as 17A or 4D")));
    };
    let mut slots = grid.slots().into_iter();
    let slot = slots.find(|slot| slot.number == number && slot.direction == direction);
    slot.ok_or_else(|| Error::refused(format!("the grid has no {number} {direction}")))
}

/// The slots that a typed list names. Each item is the name of a slot, or a word in the grid.
///
/// # Errors
///
/// Fails if an item is neither.
pub fn named_entries(grid: &Grid, typed: &str, spelling: Spelling) -> Result<Vec<Slot>> {
    let mut slots = Vec::new();
    for name in typed_entries(typed) {
        let word = spelling.word(name);
        let mut slots_with_word = grid.slots();
        slots_with_word.retain(|slot| grid.entry(slot).as_ref() == Some(&word));

        match named_slot(grid, name) {
            Ok(slot) => slots.push(slot),
            Err(_) if !slots_with_word.is_empty() => slots.extend(slots_with_word),
            Err(error) if parse_slot_name(name).is_some() => return Err(error),
            Err(_) => {
                return Err(Error::refused(format!(
                    "{name} is not an entry of the grid; name a word in it, or a slot as 17A"
                )));
            }
        }
    }
    Ok(slots)
}

/// The words that can go in a slot, best first.
pub struct Suggestions {
    /// Words that are proved to extend to a fill of the whole grid.
    pub proved: Vec<Suggestion>,
    /// Words that might have been among the best, had there been time to decide them.
    pub undecided: Vec<Suggestion>,
    /// Why there are no words, or why the list is incomplete.
    pub unsolved: Option<Unsolved>,
}

/// Finds the best words for a slot, up to `limit` of them.
///
/// # Errors
///
/// Fails as [`FillProblem::filler`] does.
pub fn suggest(
    problem: FillProblem,
    slot: &Slot,
    limit: Option<usize>,
    budget: &Budget,
    notes: &dyn Notes,
) -> Result<Suggestions> {
    if let Some(word) = problem.grid.entry(slot) {
        let text = format!("{slot} is already {word}, and its letters stay");
        notes.note(Message::with_remedy(text, Remedy::ReplaceEntry(word)));
    }
    let (found, ending) = problem.filler()?.suggest(slot, limit, budget);
    let (proved, undecided): (Vec<_>, Vec<_>) =
        found.into_iter().partition(|word| word.standing == Standing::Proved);
    if !undecided.is_empty() {
        notes.note(format!("{} still undecided", counted(undecided.len(), "word")));
    }
    Ok(Suggestions { proved, undecided, unsolved: explain(problem.grid, ending).err() })
}

/// Which entries to take out of a grid.
pub struct ReplaceRequest {
    /// Those of the unwanted entries that are part of the theme.
    unwanted_theme: Vec<Slot>,
    /// The slots that must get other words.
    pub unwanted: Vec<Slot>,
    /// The slots that must not change. Entries that are in no list never change either.
    pub kept: Vec<Slot>,
    /// The cells that the constructor typed. They change only if there is no other way.
    pub typed: Vec<Position>,
    /// How many different ways are wanted.
    pub limit: usize,
}

/// The grids in which the unwanted entries have been replaced.
pub struct Replacements {
    /// The new grids, best first. There is at least one.
    pub grids: Vec<Grid>,
    /// The scores of the best one's entries.
    pub scores: Option<Scores>,
}

/// Replaces the unwanted entries, and changes few others. Among the ways that change about as few,
/// those with better words come first.
///
/// # Errors
///
/// Refuses a slot that is empty, or that is both unwanted and kept. Fails with [`Error::Unsolved`]
/// if there is no replacement, or if the budget runs out.
pub fn replace(
    problem: FillProblem,
    request: &ReplaceRequest,
    budget: &Budget,
    notes: &dyn Notes,
) -> Result<Replacements> {
    request.check(problem.grid)?;
    let filler = problem.filler()?;
    let grids = match request.search(&filler, budget, notes) {
        Outcome::Impossible(_) => return Err(request.explain_failure(problem).into()),
        outcome => explain(problem.grid, outcome)?,
    };

    for grid in &grids {
        notes.note(sum_up_changes(&describe_changes(problem.grid, grid)));
    }
    if grids.len() < request.limit {
        notes.note(format!(
            "only {} turned up nearby, which does not prove that there are no more",
            counted(grids.len(), "way")
        ));
    }
    for slot in &request.unwanted_theme {
        let entry = problem.grid.pattern(slot);
        notes.warn(format!("{entry} was a theme entry, and its replacement is not marked as one"));
    }
    let scores = sum_up_scores(&filler, &grids[0], problem.words, notes);
    Ok(Replacements { grids, scores })
}

impl ReplaceRequest {
    /// A request that also obeys the draft's decisions: its theme stays, unless it is what is
    /// unwanted, and so do its typed letters if they can.
    pub fn new(draft: &Document, unwanted: Vec<Slot>, mut kept: Vec<Slot>) -> Self {
        let grid = draft.grid();
        let decisions = draft.decisions();
        kept.extend(decisions.theme_slots(grid).iter().filter(|slot| !unwanted.contains(slot)));

        let mut typed = Vec::new();
        if knows_typed_letters(draft) {
            let letters = grid.positions().filter(|&cell| grid[cell].text().is_some());
            typed.extend(letters.filter(|cell| !decisions.placed_by_search.contains(cell)));
        }
        let mut unwanted_theme = decisions.theme_slots(grid);
        unwanted_theme.retain(|slot| unwanted.contains(slot));
        Self { unwanted, kept, typed, unwanted_theme, limit: 1 }
    }
    /// Searches while keeping all the typed letters, then those outside the unwanted entries, and
    /// then none, for as long as that is impossible.
    fn search(&self, filler: &Filler, budget: &Budget, notes: &dyn Notes) -> Outcome<Vec<Grid>> {
        let keeping = |typed: &[Position]| {
            let cells = [&cells_of(&self.kept), typed].concat();
            filler.replacements(&self.unwanted, &cells, self.limit, budget)
        };
        let is_impossible =
            |outcome: &Outcome<Vec<Grid>>| matches!(outcome, Outcome::Impossible(_));
        let unwanted_cells = cells_of(&self.unwanted);
        let mut typed_elsewhere = self.typed.clone();
        typed_elsewhere.retain(|cell| !unwanted_cells.contains(cell));

        let mut outcome = keeping(&self.typed);
        if is_impossible(&outcome) && typed_elsewhere.len() < self.typed.len() {
            outcome = keeping(&typed_elsewhere);
        }
        if is_impossible(&outcome) && !typed_elsewhere.is_empty() {
            outcome = keeping(&[]);
            if matches!(outcome, Outcome::Solved(_)) {
                notes.warn("there was no way to keep every letter that you typed");
            }
        }
        outcome
    }

    fn check(&self, grid: &Grid) -> Result<()> {
        if self.unwanted.is_empty() {
            return Err(Error::refused("no entry is named to be replaced"));
        }
        for slot in &self.unwanted {
            if self.kept.contains(slot) {
                return Err(Error::refused(format!("{slot} cannot be both replaced and kept")));
            }
            if grid.entry(slot).is_none() {
                return Err(Error::refused(format!(
                    "{slot} is not filled, so there is nothing to replace"
                )));
            }
        }
        Ok(())
    }

    /// Says that there is no replacement, and names the entries that were not allowed to change.
    fn explain_failure(&self, problem: FillProblem) -> Unsolved {
        let grid = problem.grid;
        let is_unlisted = |slot: &Slot| {
            grid.entry(slot).is_some_and(|word| problem.words.lexicon.listed_score(&word).is_none())
        };
        let mut fixed = grid.slots();
        fixed.retain(|slot| {
            !self.unwanted.contains(slot) && (self.kept.contains(slot) || is_unlisted(slot))
        });

        let entries = |slots: &[Slot]| listed(slots.iter().map(|slot| grid.pattern(slot)), ", ");
        let mut reason = format!("the grid has no fill without {}", entries(&self.unwanted));
        if !fixed.is_empty() {
            let count = counted(fixed.len(), "entry");
            reason += &format!(" that keeps the {count} that must stay ({})", entries(&fixed));
        }
        Unsolved { slots: Some(self.unwanted.clone()), ..Unsolved::impossible(reason) }
    }
}

/// Names each entry that differs between two fills of one pattern, as `1 across CAT to BAT`.
pub fn describe_changes(before: &Grid, after: &Grid) -> Vec<String> {
    let mut changes = Vec::new();
    for slot in before.slots() {
        let old = before.pattern(&slot);
        let new = after.pattern(&slot);
        if old != new {
            changes.push(format!("{slot} {old} to {new}"));
        }
    }
    changes
}

/// Joins the texts of [`describe_changes`] into a sentence.
pub fn sum_up_changes(changes: &[String]) -> String {
    format!("changed {}: {}", counted(changes.len(), "entry"), changes.join(", "))
}
