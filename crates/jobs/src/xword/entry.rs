//! Working on one entry of a grid: the words that it could be, and taking it out.

use anyhow::{Result, anyhow, bail, ensure};
use core_xword::fill::{Standing, Suggestion};
use core_xword::{Budget, Direction, Grid, Outcome, Slot};
use formats::{Spelling, counted, listed};

use super::fill::{Question, mention_scores};
use super::reasons::{cells, explain};
use crate::dictionary::Words;
use crate::lists::typed_entries;
use crate::{Conclusion, Notes, Summary};

/// The number and direction in `17A`, `17-across` or `A17`.
fn slot_name(name: &str) -> Option<(usize, Direction)> {
    let number = name.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok()?;
    let way = name.trim_matches(|c: char| !c.is_alphabetic()).to_ascii_lowercase();
    let is_named = |direction: &Direction| {
        [&direction.to_string()[..1], &direction.to_string()].contains(&way.as_str())
    };
    Some((number, Direction::BOTH.into_iter().find(is_named)?))
}

pub fn named_slot(grid: &Grid, name: &str) -> Result<Slot> {
    let (number, direction) =
        slot_name(name).ok_or_else(|| anyhow!("`{name}` is no slot; name one as 17A or 4D"))?;
    let slot =
        grid.slots().into_iter().find(|slot| (slot.number, slot.direction) == (number, direction));
    slot.ok_or_else(|| anyhow!("the grid has no {number} {direction}"))
}

/// The slots that a list of slots and words names.
pub fn named_entries(grid: &Grid, typed: &str, spelling: Spelling) -> Result<Vec<Slot>> {
    let mut slots = Vec::new();
    for name in typed_entries(typed) {
        let word = Some(spelling.word(name));
        let holding =
            Vec::from_iter(grid.slots().into_iter().filter(|slot| grid.entry(slot) == word));
        match named_slot(grid, name) {
            Ok(slot) => slots.push(slot),
            Err(_) if !holding.is_empty() => slots.extend(holding),
            Err(error) if slot_name(name).is_some() => return Err(error),
            Err(_) => {
                bail!("{name} is not an entry of the grid; name a word in it, or a slot as 17A")
            }
        }
    }
    Ok(slots)
}

pub struct Suggestions {
    pub proved: Vec<Suggestion>,
    /// Those that could be among the best, had there been time.
    pub undecided: Vec<Suggestion>,
    pub summary: Summary,
}

pub fn suggest(
    (grid, slot): (&Grid, &Slot),
    limit: Option<usize>,
    (words, question): (&Words, &Question),
    budget: &Budget,
    notes: &mut Notes,
) -> Result<Suggestions> {
    if let Some(word) = grid.entry(slot) {
        notes.note(format!(
            "{slot} is already {word}, and its letters stay; --replace takes it out"
        ));
    }
    let (found, ending) = question.filler(grid, words)?.suggest(slot, limit, budget);
    let (proved, undecided): (Vec<_>, Vec<_>) =
        found.into_iter().partition(|word| word.standing == Standing::Proved);
    if !undecided.is_empty() {
        notes.note(format!("{} still undecided", counted(undecided.len(), "word")));
    }
    Ok(Suggestions { proved, undecided, summary: explain(grid, ending).err().unwrap_or_default() })
}

/// The grid with other words in the `unwanted` slots, or why there is none.
pub fn replace(
    grid: &Grid,
    (unwanted, kept): (&[Slot], &[Slot]),
    (words, question): (&Words, &Question),
    budget: &Budget,
    notes: &mut Notes,
) -> Result<(Option<Grid>, Summary)> {
    ensure!(!unwanted.is_empty(), "--replace names no entry");
    for slot in unwanted {
        ensure!(!kept.contains(slot), "{slot} is named by both --replace and --keep");
        ensure!(grid.entry(slot).is_some(), "{slot} is not filled, so there is nothing to replace");
    }
    let filler = question.filler(grid, words)?;
    let fill = match filler.replace(unwanted, &cells(kept), budget) {
        Outcome::Impossible(_) => return Ok((None, no_replacement(grid, (unwanted, kept), words))),
        outcome => match explain(grid, outcome) {
            Ok(fill) => fill,
            Err(summary) => return Ok((None, summary)),
        },
    };
    notes.note(changes(grid, &fill));
    let scores = filler.scores(&fill);
    mention_scores(scores, notes);
    Ok((Some(fill), Summary { scores, ..Summary::default() }))
}

/// Says which entries differ.
pub fn changes(before: &Grid, after: &Grid) -> String {
    let change = |slot: &Slot| {
        let (old, new) = (before.pattern(slot), after.pattern(slot));
        (old != new).then(|| format!("{slot} {old} to {new}"))
    };
    let changes = Vec::from_iter(before.slots().iter().filter_map(change));
    format!("changed {}: {}", counted(changes.len(), "entry"), changes.join(", "))
}

fn no_replacement(grid: &Grid, (unwanted, kept): (&[Slot], &[Slot]), words: &Words) -> Summary {
    let is_fixed = |slot: &Slot| {
        let is_unlisted =
            grid.entry(slot).is_some_and(|word| words.lexicon.listed_score(&word).is_none());
        !unwanted.contains(slot) && (is_unlisted || kept.contains(slot))
    };
    let names = |slots: &[Slot]| listed(slots.iter().map(|slot| grid.pattern(slot)), ", ");
    let fixed = Vec::from_iter(grid.slots().into_iter().filter(is_fixed));
    let mut reason = format!("the grid has no fill without {}", names(unwanted));
    if !fixed.is_empty() {
        reason += &format!(
            " that keeps the {} kept or in no list ({})",
            counted(fixed.len(), "entry"),
            names(&fixed)
        );
    }
    Summary { slots: Some(unwanted.to_vec()), ..Conclusion::Impossible(reason).into() }
}
