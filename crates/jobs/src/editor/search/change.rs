//! The searches that change a grid: fill, replace and design.

use std::ops::ControlFlow;
use std::time::Duration;

use core_xword::design::DesignRequest;
use core_xword::fill::Filler;
use core_xword::{Budget, Cell, Grid, Outcome, Position, Slot};
use web_time::Instant;

use super::request::{DesignTask, FillScope, FillTask, OldFill, ReplaceTask};
use super::update::{TaskError, TaskOutcome, TaskReport};
use crate::dictionary::Words;
use crate::editor::choices::Alternative;
use crate::editor::draft::Draft;
use crate::editor::notice::TaskKind;
use crate::xword::fill::{FillProblem, FillRequest, FillRules};
use crate::xword::{design, entry, fill};
use crate::{Cause, NoteList, Unsolved, Wanted};

/// This is long enough to improve a fill's worst entries, and short enough not to feel like a wait.
const IMPROVEMENT_TIME: Duration = Duration::from_millis(300);

/// The number of seeds that are tried for a fill that differs from the last one.
const FILL_ATTEMPTS: u64 = 8;

/// How long a fill may try to keep apart entries that share a word, before it allows them.
const TIME_WITHOUT_SHARED_WORDS: Duration = Duration::from_secs(3);

/// The number of ways that are offered to replace an entry.
const ALTERNATIVES: usize = 8;

/// A shorter run of typed letters may just be where stacked entries meet, and no entry itself.
const MIN_TYPED_ENTRY_LENGTH: usize = 4;

/// Fills the task's cells, in another way than they are filled already.
pub(super) fn fill(
    task: &FillTask,
    seed: u64,
    words: &Words,
    budget: &Budget,
) -> Result<TaskOutcome, TaskError> {
    let mut start = task.draft.clone();
    if task.old_fill == OldFill::Discard {
        start.erase_filled(&task.cells);
    }
    let mut grid = start.grid_to_search();
    if task.scope == FillScope::RegionAlone {
        defer_open_cells_outside(&mut grid, &task.cells);
    }

    for attempt in 0..FILL_ATTEMPTS {
        let rules = FillRules {
            seed: seed * FILL_ATTEMPTS + attempt,
            max_shared_substring: None,
            no_related: true,
            no_shared_words: true,
        };
        let improve = improvement_time(attempt, words);
        let request = FillRequest { wanted: Wanted::One, shard: None, improve };

        let mut draft = start.clone();
        let notes = NoteList::default();
        let mut fill_by = |rules: FillRules, budget: &Budget| {
            fill::fill(FillProblem { grid: &grid, words, rules }, request, budget, &notes, |fill| {
                draft.copy_from_search(fill, &task.cells);
                ControlFlow::Break(())
            })
        };
        let mut summary =
            fill_by(rules, &budget.until(Instant::now() + TIME_WITHOUT_SHARED_WORDS))?;
        if summary.unsolved.is_some() {
            summary = fill_by(FillRules { no_shared_words: false, ..rules }, budget)?;
        }

        if summary.unsolved.is_some() {
            return Err(task_error(TaskKind::Fill, summary.unsolved));
        }
        if draft.grid != task.draft.grid {
            let report = match task.scope {
                FillScope::WholeGrid => TaskReport::Filled(notes.into_texts()),
                FillScope::Region | FillScope::RegionAlone => TaskReport::FilledRegion,
            };
            return Ok(changed(draft, report));
        }
    }
    Err(TaskError::NoOtherFill)
}

fn improvement_time(attempt: u64, words: &Words) -> Option<Duration> {
    if words.has_preferred() {
        // The fill job then takes the time that it needs to place the preferred words.
        None
    } else if attempt == 0 {
        Some(IMPROVEMENT_TIME)
    } else {
        // Improving may be what led the first attempt back to the old fill.
        Some(Duration::ZERO)
    }
}

/// Defers every open cell that is not in `region`, which must be sorted.
fn defer_open_cells_outside(grid: &mut Grid, region: &[Position]) {
    for cell in grid.positions() {
        if grid[cell] == Cell::Open && region.binary_search(&cell).is_err() {
            grid[cell] = Cell::Deferred;
        }
    }
}

/// Finds ways to replace an entry that change few others. They change typed letters only if they
/// must, and never another entry of the theme.
pub(super) fn replace(
    task: ReplaceTask,
    seed: u64,
    words: &Words,
    budget: &Budget,
) -> Result<TaskOutcome, TaskError> {
    let ReplaceTask { draft, slot, rejected } = task;
    let typed_cells: Vec<Position> =
        draft.grid.positions().filter(|&cell| draft.is_typed(cell)).collect();
    let other_theme_slots = draft.theme_slots().into_iter().filter(|&other| other != slot);
    let theme_cells: Vec<Position> = other_theme_slots.flat_map(|other| other.cells()).collect();

    let mut strict = design::design_options(words, seed);
    strict.rejected = rejected;
    let mut allowing_shared_words = strict.clone();
    allowing_shared_words.words_within = None;

    let mut tries = vec![(&strict, &typed_cells), (&allowing_shared_words, &typed_cells)];
    if typed_cells.iter().any(|cell| !theme_cells.contains(cell)) {
        tries.extend([(&strict, &theme_cells), (&allowing_shared_words, &theme_cells)]);
    }
    for (options, kept) in tries {
        let filler = Filler::with_lexicon(&draft.grid, &words.lexicon, options.clone())
            .map_err(crate::Error::from)?;
        match filler.replacements(&[slot], kept, ALTERNATIVES, budget) {
            Outcome::Solved(fills) => {
                let alternatives = fills.iter().map(|fill| alternative(&draft, slot, fill, words));
                return Ok(TaskOutcome::Alternatives(alternatives.collect()));
            }
            Outcome::Stopped(_) => return Err(TaskError::TimedOut(TaskKind::Replace)),
            Outcome::Impossible(_) => {}
        }
    }

    let entry = draft.grid.pattern(&slot);
    Err(if theme_cells.is_empty() {
        TaskError::NoReplacement(entry)
    } else {
        TaskError::ThemeInTheWay(entry)
    })
}

fn alternative(old: &Draft, slot: Slot, fill: &Grid, words: &Words) -> Alternative {
    let changed_cells: Vec<Position> =
        fill.positions().filter(|&cell| old.grid[cell] != fill[cell]).collect();
    let changed_slots = fill
        .slots()
        .into_iter()
        .filter(|other| other.cells().any(|cell| changed_cells.contains(&cell)));
    let scores = changed_slots.filter_map(|other| words.lexicon.listed_score(&fill.entry(&other)?));

    let mut draft = old.clone();
    draft.copy_from_search(fill, &changed_cells);
    Alternative {
        draft,
        slot,
        changes: entry::describe_changes(&old.grid, fill),
        lowest_score: scores.min(),
        changes_typed_letters: changed_cells.iter().any(|&cell| old.is_typed(cell)),
    }
}

/// Lays blocks round the typed letters and the theme, in place of those of any earlier design.
pub(super) fn design(
    task: DesignTask,
    seed: u64,
    words: &Words,
    budget: &Budget,
) -> Result<TaskOutcome, TaskError> {
    let DesignTask { mut draft, theme, candidates, remarks, include, max_threes } = task;
    draft.erase_search_results();

    let mut request = DesignRequest::new(with_typed_entries_closed(&draft.grid));
    request.theme = theme;
    request.include = include;
    request.max_threes = max_threes;
    request.rules = draft.rules;

    let notes = NoteList::default();
    let designs = design::design(&request, candidates.as_ref(), words, seed, budget, &notes)?;
    let Some(best) = designs.found.first() else {
        return Err(task_error(TaskKind::Design, designs.unsolved));
    };

    let all_cells: Vec<Position> = draft.grid.positions().collect();
    draft.copy_from_search(&best.pattern, &all_cells);

    // The theme's letters are the constructor's own, so no later search may change them.
    let white_cells: Vec<Position> =
        all_cells.into_iter().filter(|&cell| draft.grid.is_white(cell)).collect();
    draft.lock(&white_cells);
    let long_slots =
        draft.grid.slots().into_iter().filter(|slot| slot.length >= MIN_TYPED_ENTRY_LENGTH);
    let typed_entries: Vec<String> =
        long_slots.filter_map(|slot| draft.grid.entry(&slot)).collect();
    draft.theme.extend(typed_entries);
    draft.theme.extend(design::theme_answers(&[designs.theme, request.include].concat()));
    if let Some(candidates) = &candidates {
        for phrase in draft.theme.iter().filter_map(|entry| candidates.phrases.get(entry)) {
            draft.phrases.insert(phrase.to_owned());
        }
    }
    Ok(changed(draft, TaskReport::Designed([remarks, notes.into_texts()].concat())))
}

/// Returns the grid with a block at each end of each long run of letters.
fn with_typed_entries_closed(grid: &Grid) -> Grid {
    // With a block in every cell that has no letter, the slots are the runs of letters.
    let mut letters_only = grid.clone();
    for cell in grid.positions() {
        if grid[cell].text().is_none() {
            letters_only[cell] = Cell::Block;
        }
    }

    let mut closed = grid.clone();
    for run in letters_only.slots() {
        if run.length < MIN_TYPED_ENTRY_LENGTH {
            continue;
        }
        let before = run.start.behind(run.direction);
        let after = run.start.ahead(run.direction, run.length);
        for end in before.into_iter().chain([after]) {
            if grid.is_white(end) && grid[end].text().is_none() {
                closed[end] = Cell::Block;
            }
        }
    }
    closed
}

fn changed(draft: Draft, report: TaskReport) -> TaskOutcome {
    TaskOutcome::Changed { draft: Box::new(draft), report }
}

/// The error for a task that has found nothing.
fn task_error(kind: TaskKind, unsolved: Option<Unsolved>) -> TaskError {
    match unsolved.map(|unsolved| unsolved.cause) {
        Some(Cause::Impossible(reason)) => TaskError::Impossible(kind, reason.text),
        _ => TaskError::TimedOut(kind),
    }
}
