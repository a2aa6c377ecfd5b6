//! The usual reading, in which every cell is drawn.
//!
//! One row that is plainly no word anchors the grid and gives its width. The grid is the run of
//! lines around it, less a title at its top and words at its bottom, and with any further runs that
//! are plainly rows too.

use std::ops::Range;

use core_xword::Grid;

use super::page::{Drawing, Page};
use crate::error::Error;

pub(super) fn read<'a>(page: &Page<'a>) -> Result<Drawing<'a>, Error> {
    let anchor = anchor(page)?;
    let frame = Frame { page, width: page.width(anchor).unwrap_or(0) };
    let runs = frame.runs(anchor);
    frame.refuse_two_grids(&runs)?;
    let first = frame.first_row(runs[0].start, anchor)?;
    let run_end = runs[runs.len() - 1].end;
    let end = frame.end_of_rows(anchor, run_end);

    let mut rows = Vec::new();
    for at in (first..end).filter(|&at| !page.is_blank(at)) {
        let row = page.row(at).filter(|row| row.len() == frame.width);
        rows.push(row.ok_or_else(|| page.bad_row(at, frame.width))?);
        if rows.len() > Grid::MAX_SIDE {
            return Err(Error::new(format!("a grid has at most {} rows", Grid::MAX_SIDE)));
        }
    }
    let mut drawing = page.drawing(rows, first..end);
    frame.refuse_stray_row(drawing.drawn, (0..first).chain(end..page.lines.len()))?;
    if runs.len() > 1 && runs.iter().any(|run| run.len() > 1) {
        drawing.note =
            Some(format!("line {} is blank, and the grid goes on below it", runs[0].end + 1));
    }
    let is_numbered = |(number, at): (usize, usize)| {
        let rest = page.lines[at].trim_start().strip_prefix(&format!("{number} "));
        rest.is_some_and(|rest| !rest.contains(|c: char| c.is_ascii_digit()))
    };
    if end - first > 1 && (1..).zip(first..end).all(is_numbered) {
        drawing.note = Some(
            "the first column is read as given digits; remove it if it numbers the rows".to_owned(),
        );
    }
    // Words straight under the grid may be rows with a slip in one of them.
    if end < run_end && page.width(end).is_some() {
        let uneven = (end..run_end).find(|&at| !frame.fits(at));
        drawing.unless_words_agree = uneven.map(|at| page.bad_row(at, frame.width));
    }
    Ok(drawing)
}

/// The first line that can be trusted to be a row.
fn anchor(page: &Page) -> Result<usize, Error> {
    let lines = || (0..page.lines.len()).filter(|&at| !page.is_blank(at));
    let has_twin = |at: usize| page.is_marked(at + 1) && page.width(at + 1) == page.width(at);
    let marked = || lines().filter(|&at| page.is_marked(at));
    let lettered = || lines().filter(|&at| page.row(at).is_some());
    let found = (marked().find(|&at| page.is_plainly_a_row(at) || has_twin(at)))
        .or_else(|| marked().next())
        .or_else(|| lettered().find(|&at| !page.is_prose(at)))
        .or_else(|| lettered().next());
    found.ok_or_else(|| {
        let likeliest =
            lines().find(|&at| page.lines[at].contains(['.', '#', '_'])).or(lines().next());
        likeliest.map_or_else(|| Error::new("the input holds no grid"), |at| page.bad_row(at, 0))
    })
}

/// A page, once the width of its grid is known.
struct Frame<'p, 'a> {
    page: &'p Page<'a>,
    width: usize,
}

impl Frame<'_, '_> {
    fn fits(&self, at: usize) -> bool {
        self.page.width(at) == Some(self.width)
    }

    /// The lines around `at` that no blank one parts from it.
    fn run(&self, at: usize) -> Range<usize> {
        let is_blank = |at: &usize| self.page.is_blank(*at);
        (0..at).rfind(is_blank).map_or(0, |blank| blank + 1)..(at..).find(is_blank).unwrap_or(at)
    }

    /// The anchor's run, and its neighbours that are rows of the same grid.
    fn runs(&self, anchor: usize) -> Vec<Range<usize>> {
        let page = self.page;
        let is_filled = |at: &usize| !page.is_blank(*at);
        let are_rows = |run: &Range<usize>| {
            run.clone().all(|at| self.fits(at))
                && (page.is_marked(run.start) || run.clone().any(|at| page.is_plainly_a_row(at)))
        };
        let below_title = |run: Range<usize>| {
            run.clone().find(|&at| self.fits(at) || !page.is_prose(at)).map(|first| first..run.end)
        };
        let before = |run: &Range<usize>| {
            let above = (0..run.start).rfind(is_filled).filter(|above| above + 1 < run.start)?;
            below_title(self.run(above)).filter(are_rows)
        };
        let after = |run: &Range<usize>| {
            Some(self.run((run.end..page.lines.len()).find(is_filled)?)).filter(are_rows)
        };
        let mut runs: Vec<_> = std::iter::successors(Some(self.run(anchor)), before).collect();
        runs.reverse();
        runs.extend(std::iter::successors(after(&self.run(anchor)), after).take(Grid::MAX_SIDE));
        runs
    }

    fn refuse_two_grids(&self, runs: &[Range<usize>]) -> Result<(), Error> {
        let is_whole_grid = |run: &Range<usize>| run.len() > 1 && 3 * run.len() >= 2 * self.width;
        match runs {
            [first, second, ..] if is_whole_grid(second) && first.len() >= second.len() => {
                Err(self
                    .page
                    .error(second.start, "this could be more of the grid, or a second grid", "")
                    .help("remove the blank line above it, or give each grid a file of its own"))
            }
            _ => Ok(()),
        }
    }

    /// The first line from `top` on that is below the title.
    fn first_row(&self, top: usize, anchor: usize) -> Result<usize, Error> {
        let page = self.page;
        let is_title = |at: usize| !page.is_marked(at) && page.is_prose(at);
        let first =
            (top..anchor).rfind(|&at| !self.fits(at) && is_title(at)).map_or(top, |at| at + 1);
        if first < anchor && self.fits(first) && is_title(first) && !page.lines[first].contains(' ')
        {
            return Err(page
                .error(first, "this could be a title or the first row", "")
                .help("write a row in capitals, or put a blank line under a title"));
        }
        Ok(first)
    }

    /// Where the rows end. Words may follow with no blank line, if they could not all be rows.
    fn end_of_rows(&self, anchor: usize, run_end: usize) -> usize {
        let page = self.page;
        let is_lettered = |at: usize| page.lines[at].contains(char::is_alphanumeric);
        let is_row = |&at: &usize| page.is_marked(at) && (self.fits(at) || !is_lettered(at));
        let Some(tail) =
            (anchor..run_end).rfind(is_row).map(|at| at + 1).filter(|&at| at < run_end)
        else {
            return run_end;
        };
        let is_hacker_rank = page.lines[anchor].contains(['+', '-'])
            && !page.lines[anchor].contains(|c: char| c.is_alphanumeric() && c != 'X');
        let is_last = (run_end..page.lines.len()).all(|at| page.is_blank(at));
        let is_list = run_end - tail > 1 || page.lines[tail].contains([',', ';']);
        if is_hacker_rank || is_last && is_list && !self.fits(tail) { tail } else { run_end }
    }

    /// A row outside the grid would be taken for a title or an ornament, and the grid misread.
    fn refuse_stray_row(
        &self,
        drawn: &str,
        mut lines: impl Iterator<Item = usize>,
    ) -> Result<(), Error> {
        let page = self.page;
        let is_stray = |&at: &usize| {
            let line = page.lines[at].trim();
            // A rule such as `-----` is a row only in a grid that draws its open cells so.
            let is_rule =
                line.chars().all(|c| "-_*= ".contains(c) && (c == ' ' || !drawn.contains(c)));
            let is_lettered = line.contains(char::is_alphanumeric);
            !line.chars().all(char::is_alphanumeric)
                && page.is_plainly_a_row(at)
                && (self.fits(at) || !is_lettered)
                && (!is_rule)
        };
        lines.find(is_stray).map_or(Ok(()), |at| {
            Err(page
                .error(at, "this looks like a row, but stands apart from the grid", "")
                .help("keep the rows together, each with every cell, and the words below them"))
        })
    }
}
