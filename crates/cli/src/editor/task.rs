//! The searches that change the grid: fill, replace and design.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use core_xword::design::DesignRequest;
use core_xword::fill::Filler;
use core_xword::{Budget, Cell, Grid, Outcome, Position, Slot};

use super::Editor;
use super::draft::{Draft, undeferred};
use super::finding::{Achieved, Finding};
use super::knowledge::Verdict;
use super::prompt::Question;
use super::worker::Search;
use jobs::dictionary::Words;
use jobs::xword::{design, entry, fill};
use jobs::{Conclusion, Notes, Wanted};

/// Long enough to mend a fill's worst entries, and short enough not to be waited for.
const POLISHING_TIME: Duration = Duration::from_millis(300);
/// The seeds that are tried for a fill that differs from the last.
const TRIES_FOR_ANOTHER: u64 = 8;
/// A shorter run of typed letters may be where stacked entries meet, and no entry itself.
const LEAST_TYPED_ENTRY: usize = 4;
const DESIGNING: &str = "designing";

pub(super) struct Task {
    /// Such as `filling`.
    pub(super) doing: &'static str,
    /// Whether no key has been pressed since. A question would otherwise catch one meant for the grid.
    pub(super) is_awaited: bool,
    _search: Search,
}

fn question(seed: u64, improve: Option<Duration>) -> fill::Question {
    let (wanted, shard, max_shared_substring) = (Wanted::One, None, None);
    fill::Question { wanted, shard, seed, improve, max_shared_substring, no_related: true }
}

fn failure(what: &str, conclusion: Conclusion) -> anyhow::Error {
    match conclusion {
        Conclusion::Impossible(reason) => anyhow::anyhow!("there is no {what}: {reason}"),
        _ => anyhow::anyhow!("no {what} was found in a minute, which proves nothing"),
    }
}

fn said(notes: Notes) -> String {
    Vec::from_iter(notes.0.into_iter().map(|(_, note)| note)).join("; ")
}

impl Editor {
    fn start(
        &mut self,
        doing: &'static str,
        work: impl FnOnce(Draft, &Words, &Budget) -> Result<Achieved> + Send + 'static,
    ) {
        let (draft, words) = (self.draft.clone(), Arc::clone(&self.scoring.words));
        let _search =
            Search::start(&self.post, move |budget, _| Finding::Done(work(draft, &words, budget)));
        self.task = Some(Task { doing, is_awaited: true, _search });
        self.seed += 1;
    }

    pub(super) fn finish_task(&mut self, result: Result<Achieved>) {
        let Some(Task { doing, is_awaited, .. }) = self.task.take() else { return };
        match result {
            // Clues and circles may have changed meanwhile.
            Ok(Achieved::Changed(found, message)) => {
                self.change(|draft| (draft.grid, draft.placed) = (found.grid, found.placed));
                self.message = message;
                if doing == DESIGNING {
                    self.theme.clear();
                }
            }
            Ok(Achieved::BlockedByTyped(slot)) if is_awaited => self.ask(Question::Loosen(slot)),
            Ok(Achieved::BlockedByTyped(slot)) => {
                self.message = format!("typed letters are in the way of replacing {slot}")
            }
            Err(error) => self.mention(Err(error)),
        }
    }

    /// Fills the region, or else the grid. If `afresh`, its filled letters make way for others.
    pub(super) fn fill(&mut self, afresh: bool) -> Result<()> {
        let cells = self.cursor.region(&self.draft.grid).unwrap_or_else(|| self.all_cells());
        let is_empty = |at: Position| matches!(self.draft.grid[at], Cell::Open | Cell::Deferred);
        let has_filled = cells.iter().any(|&at| self.draft.is_filled(at));
        match cells.iter().any(|&at| is_empty(at)) {
            true => {}
            false if has_filled => ensure!(afresh, "nothing is empty; Ctrl-G gives another fill"),
            false => bail!("every letter here is typed; Ctrl-L lets a fill change some"),
        }
        // A region is filled so that the rest still can be, unless the rest cannot anyway.
        let defers_rest = matches!(self.knowledge.verdict, Verdict::Impossible(..));
        let (seed, is_region) = (self.seed * TRIES_FOR_ANOTHER, self.cursor.mark.is_some());
        self.start("filling", move |before, words, budget| {
            let mut draft = before.clone();
            draft.unfill(if afresh { &cells } else { &[] });
            let mut grid = undeferred(&draft.grid);
            for at in grid.positions().filter(|at| defers_rest && cells.binary_search(at).is_err())
            {
                if grid[at] == Cell::Open {
                    grid[at] = Cell::Deferred;
                }
            }
            for attempt in 0..TRIES_FOR_ANOTHER {
                // Polishing may lead back to the same fill.
                let polish = if attempt == 0 { POLISHING_TIME } else { Duration::ZERO };
                let question =
                    question(seed + attempt, Some(polish).filter(|_| !words.has_preferred));
                let (mut found, mut notes) = (draft.clone(), Notes::default());
                let summary = fill::fill(&grid, words, &question, budget, &mut notes, |fill| {
                    found.adopt(fill, &cells);
                    std::ops::ControlFlow::Break(())
                })?;
                if summary.conclusion != Conclusion::Solved {
                    return Err(failure("fill", summary.conclusion));
                } else if found.grid != before.grid {
                    let region = "filled the region; Ctrl-G gives another fill, and Esc unmarks it";
                    let message =
                        if is_region { region.into() } else { format!("filled: {}", said(notes)) };
                    return Ok(Achieved::Changed(found.into(), message));
                }
            }
            bail!("no other fill was found")
        });
        Ok(())
    }

    /// Typed letters stay, unless `loosens`.
    pub(super) fn replace(&mut self, slot: Slot, loosens: bool) -> Result<()> {
        let entry =
            self.draft.grid.entry(&slot).with_context(|| format!("{slot} is not whole yet"))?;
        let earlier = self.rejected.take().filter(|(own, _)| *own == slot);
        let mut rejected = earlier.map(|(_, words)| words).unwrap_or_default();
        rejected.push(entry);
        self.rejected = Some((slot, rejected.clone()));
        let seed = self.seed;
        self.start("replacing", move |mut draft, words, budget| {
            let cells = Vec::from_iter(draft.grid.positions());
            let typed =
                Vec::from_iter(cells.iter().copied().filter(|&at| !loosens && draft.is_typed(at)));
            let mut options = words.options(seed);
            (options.no_related, options.rejected) = (true, rejected);
            let filler = Filler::with_lexicon(&draft.grid, &words.lexicon, options)?;
            match filler.replace(&[slot], &typed, budget) {
                Outcome::Solved(fill) => {
                    let message = entry::changes(&draft.grid, &fill);
                    draft.adopt(&fill, &cells);
                    Ok(Achieved::Changed(draft.into(), message))
                }
                Outcome::Impossible(_) if !typed.is_empty() => Ok(Achieved::BlockedByTyped(slot)),
                Outcome::Impossible(_) => {
                    bail!("there is no fill without {}", draft.grid.pattern(&slot))
                }
                Outcome::Stopped(_) => Err(failure("replacement", Conclusion::Stopped(None))),
            }
        });
        Ok(())
    }

    /// Lays blocks round what is typed, and round a `theme` that is yet to be placed. The blocks of
    /// an earlier design make way.
    pub(super) fn design(&mut self, theme: &str) -> Result<()> {
        let (theme, rules, seed) = (design::theme(theme, self.spelling)?, self.rules, self.seed);
        self.start(DESIGNING, move |mut draft, words, budget| {
            std::mem::take(&mut draft.placed)
                .into_iter()
                .for_each(|at| draft.grid[at] = Cell::Open);
            let mut brief = DesignRequest::new(with_entries_closed(&draft.grid));
            (brief.theme, brief.rules) = (theme, rules);
            let mut notes = Notes::default();
            let (designs, conclusion) = design::design(&brief, words, seed, budget, &mut notes)?;
            let Some(design) = designs.first() else { return Err(failure("pattern", conclusion)) };
            draft.adopt(&design.pattern, &Vec::from_iter(draft.grid.positions()));
            draft.placed.retain(|&at| !draft.grid.is_white(at));
            Ok(Achieved::Changed(draft.into(), format!("designed: {}", said(notes))))
        });
        Ok(())
    }
}

/// Puts a block at each end of each long run of letters.
fn with_entries_closed(grid: &Grid) -> Grid {
    let (mut runs, mut closed) = (grid.clone(), grid.clone());
    grid.positions().filter(|&at| grid[at].text().is_none()).for_each(|at| runs[at] = Cell::Block);
    for Slot { start, direction, length, .. } in runs.slots() {
        let ends = start.behind(direction).into_iter().chain([start.ahead(direction, length)]);
        for end in ends.filter(|&at| length >= LEAST_TYPED_ENTRY && grid.is_white(at)) {
            closed[end] = if grid[end].text().is_none() { Cell::Block } else { grid[end].clone() };
        }
    }
    closed
}
