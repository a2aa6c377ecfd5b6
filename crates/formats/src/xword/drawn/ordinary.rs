//! Finds a grid in which every cell is drawn.
//!
//! The first line that can be trusted to be a row is the *anchor*, and it gives the width. The grid
//! then grows from it. A *paragraph* is a run of lines with no blank line among them.
//!
//! 1. The grid takes the anchor's paragraph, and each neighbouring paragraph that is clearly rows.
//! 2. A title is taken off the top, and a list of words off the bottom.
//! 3. Every line that is left must be a row of the right width, and no line outside the grid may be
//!    clearly a row.

use std::iter;
use std::ops::Range;

use core_xword::Grid;

use super::lines::DrawnLines;
use super::notation::DrawnRow;
use super::reading::Reading;
use crate::error::Error;

/// The characters with which people rule a line across a text.
const RULE_CHARACTERS: &str = "-_*=";

pub(super) fn reading<'a>(lines: &DrawnLines<'a>) -> Result<Reading<'a>, Error> {
    let anchor = find_anchor(lines).ok_or_else(|| no_row_error(lines))?;
    let finder = GridFinder { lines, anchor, width: lines.width(anchor).unwrap_or(0) };

    let paragraphs = finder.grid_paragraphs();
    finder.refuse_second_grid(&paragraphs)?;

    let paragraphs_end = paragraphs[paragraphs.len() - 1].end;
    let start = finder.start_of_rows(paragraphs[0].start)?;
    let end = finder.end_of_rows(paragraphs_end);

    let mut reading = Reading::new(lines, start..end, finder.rows(start..end)?);
    finder.refuse_stray_row(start..end, reading.drawing)?;
    reading.note = note_on_rows(lines, start..end, &paragraphs);
    reading.error_unless_confirmed = finder.error_if_rows(end..paragraphs_end);
    Ok(reading)
}

/// The first line that has the strongest evidence of being a row.
fn find_anchor(lines: &DrawnLines) -> Option<usize> {
    let mut marked = lines.indices().filter(|&index| lines.has_grid_marks(index));
    let mut possible = lines.indices().filter(|&index| lines.row(index).is_some());
    let is_like_next = |index: usize| {
        lines.has_grid_marks(index + 1) && lines.width(index + 1) == lines.width(index)
    };

    marked
        .clone()
        .find(|&index| lines.is_certainly_row(index) || is_like_next(index))
        .or_else(|| marked.next())
        .or_else(|| possible.clone().find(|&index| !lines.is_prose(index)))
        .or_else(|| possible.next())
}

/// The error for a text in which no line could be a row. It points at the one that comes closest.
fn no_row_error(lines: &DrawnLines) -> Error {
    let mut non_blank = lines.indices().filter(|&index| !lines.is_blank(index));
    let with_mark = non_blank.clone().find(|&index| lines.line(index).contains(['.', '#', '_']));

    match with_mark.or_else(|| non_blank.next()) {
        Some(index) => lines.bad_row_error(index, 0),
        None => Error::new("the input holds no grid"),
    }
}

/// Tells the user of anything about the rows that they may have meant otherwise.
fn note_on_rows(
    lines: &DrawnLines,
    rows: Range<usize>,
    paragraphs: &[Range<usize>],
) -> Option<String> {
    let starts_with_row_number = |index: usize| {
        let row_number = format!("{} ", index - rows.start + 1);
        let rest = lines.line(index).trim_start().strip_prefix(&row_number);
        rest.is_some_and(|rest| !rest.contains(|c: char| c.is_ascii_digit()))
    };
    if rows.len() > 1 && rows.clone().all(starts_with_row_number) {
        let note = "the first column is read as given digits; remove it if it numbers the rows";
        return Some(note.to_owned());
    }

    // A grid with a blank line after every row is only double-spaced, which needs no note.
    if paragraphs.len() > 1 && paragraphs.iter().any(|paragraph| paragraph.len() > 1) {
        let line_number = paragraphs[0].end + 1;
        return Some(format!("line {line_number} is blank, and the grid goes on below it"));
    }
    None
}

/// Finds the extent of the grid around its anchor. All ranges and indices are of lines.
struct GridFinder<'l, 'a> {
    lines: &'l DrawnLines<'a>,
    anchor: usize,
    /// How many cells the anchor has, and so every row must have.
    width: usize,
}

impl<'a> GridFinder<'_, 'a> {
    fn has_grid_width(&self, index: usize) -> bool {
        self.lines.width(index) == Some(self.width)
    }

    /// Whether a line with grid marks belongs with the rows, even if it has a cell too many or too
    /// few. A line of the wrong width that has letters is more likely a word with punctuation.
    fn is_meant_as_row(&self, index: usize) -> bool {
        self.has_grid_width(index) || !self.lines.line(index).contains(char::is_alphanumeric)
    }

    /// The paragraphs that hold the grid, from the top down. The anchor is in one of them.
    fn grid_paragraphs(&self) -> Vec<Range<usize>> {
        let anchor_paragraph = self.paragraph_around(self.anchor);
        let upwards =
            iter::successors(Some(anchor_paragraph.clone()), |rows| self.rows_above(rows));
        let downwards =
            iter::successors(self.rows_below(&anchor_paragraph), |rows| self.rows_below(rows));

        let mut paragraphs: Vec<Range<usize>> = upwards.collect();
        paragraphs.reverse();
        paragraphs.extend(downwards.take(Grid::MAX_SIDE));
        paragraphs
    }

    fn paragraph_around(&self, index: usize) -> Range<usize> {
        let mut paragraph = index..index;
        while paragraph.start > 0 && !self.lines.is_blank(paragraph.start - 1) {
            paragraph.start -= 1;
        }
        while !self.lines.is_blank(paragraph.end) {
            paragraph.end += 1;
        }
        paragraph
    }

    /// The paragraph above `rows`, without any title at its top, if it is more rows.
    fn rows_above(&self, rows: &Range<usize>) -> Option<Range<usize>> {
        let last_line = (0..rows.start).rfind(|&index| !self.lines.is_blank(index))?;
        if last_line + 1 == rows.start {
            // That line is a title which has already been taken off `rows`, so the grid ends here.
            return None;
        }

        let paragraph = self.paragraph_around(last_line);
        let first_row = paragraph
            .clone()
            .find(|&index| self.has_grid_width(index) || !self.lines.is_prose(index))?;
        Some(first_row..paragraph.end).filter(|paragraph| self.are_clearly_rows(paragraph))
    }

    /// The paragraph below `rows`, if it is more rows.
    fn rows_below(&self, rows: &Range<usize>) -> Option<Range<usize>> {
        let first_line = (rows.end..self.lines.len()).find(|&index| !self.lines.is_blank(index))?;
        Some(self.paragraph_around(first_line)).filter(|paragraph| self.are_clearly_rows(paragraph))
    }

    /// Whether a paragraph is rows, and not words that happen to be as long as the grid is wide.
    fn are_clearly_rows(&self, paragraph: &Range<usize>) -> bool {
        paragraph.clone().all(|index| self.has_grid_width(index))
            && (self.lines.has_grid_marks(paragraph.start)
                || paragraph.clone().any(|index| self.lines.is_certainly_row(index)))
    }

    /// Fails if the first two paragraphs could each be a whole grid, as a puzzle and its answer are.
    fn refuse_second_grid(&self, paragraphs: &[Range<usize>]) -> Result<(), Error> {
        let [first, second, ..] = paragraphs else {
            return Ok(());
        };

        // A whole grid is taken to be at least two thirds as tall as it is wide.
        let could_be_whole_grid = second.len() > 1 && 3 * second.len() >= 2 * self.width;
        if could_be_whole_grid && first.len() >= second.len() {
            return Err(self
                .lines
                .error_at(second.start, "this could be more of the grid, or a second grid")
                .help("remove the blank line above it, or give each grid a file of its own"));
        }
        Ok(())
    }

    /// The first line, from `top` on, that is below any title.
    fn start_of_rows(&self, top: usize) -> Result<usize, Error> {
        let lines = self.lines;
        let reads_as_title = |index: usize| !lines.has_grid_marks(index) && lines.is_prose(index);

        let last_title_line =
            (top..self.anchor).rfind(|&index| !self.has_grid_width(index) && reads_as_title(index));
        let start = last_title_line.map_or(top, |index| index + 1);

        // `Mini` above a grid that is four cells wide could be either.
        let is_ambiguous = start < self.anchor
            && self.has_grid_width(start)
            && reads_as_title(start)
            && !lines.line(start).contains(' ');
        if is_ambiguous {
            return Err(lines
                .error_at(start, "this could be a title or the first row")
                .help("write a row in capitals, or put a blank line under a title"));
        }
        Ok(start)
    }

    /// Where the rows end. That is before `paragraphs_end` if words follow with no blank line.
    fn end_of_rows(&self, paragraphs_end: usize) -> usize {
        let lines = self.lines;
        let last_marked_row = (self.anchor..paragraphs_end)
            .rfind(|&index| lines.has_grid_marks(index) && self.is_meant_as_row(index));
        let Some(last_marked_row) = last_marked_row else {
            return paragraphs_end;
        };

        // The lines that are left have only letters, so they are filled rows or they are words.
        let rest = last_marked_row + 1..paragraphs_end;
        if !rest.is_empty() && (self.is_hacker_rank_grid() || self.are_words(&rest)) {
            rest.start
        } else {
            paragraphs_end
        }
    }

    /// Whether the grid is drawn as HackerRank draws it. Its words come straight under its rows.
    fn is_hacker_rank_grid(&self) -> bool {
        let anchor = self.lines.line(self.anchor);
        anchor.contains(['+', '-']) && !anchor.contains(|c: char| c.is_alphanumeric() && c != 'X')
    }

    /// Whether the lines straight under the rows are a list of words that ends the text.
    fn are_words(&self, span: &Range<usize>) -> bool {
        let ends_text = (span.end..self.lines.len()).all(|index| self.lines.is_blank(index));
        let has_several_words = span.len() > 1 || self.lines.line(span.start).contains([',', ';']);
        ends_text && has_several_words && !self.has_grid_width(span.start)
    }

    /// The lines that were taken for words may be filled rows with a mistake in one of them. This
    /// is the error that would then be due.
    fn error_if_rows(&self, mut words: Range<usize>) -> Option<Error> {
        self.lines.row(words.start)?;
        let uneven = words.find(|&index| !self.has_grid_width(index))?;
        Some(self.lines.bad_row_error(uneven, self.width))
    }

    /// Reads each line of `span` that is not blank as a row of the grid's width.
    fn rows(&self, span: Range<usize>) -> Result<Vec<DrawnRow<'a>>, Error> {
        let mut rows = Vec::new();
        for index in span.filter(|&index| !self.lines.is_blank(index)) {
            match self.lines.row(index) {
                Some(row) if row.len() == self.width => rows.push(row),
                _ => return Err(self.lines.bad_row_error(index, self.width)),
            }
            if rows.len() > Grid::MAX_SIDE {
                return Err(Error::new(format!("a grid has at most {} rows", Grid::MAX_SIDE)));
            }
        }
        Ok(rows)
    }

    /// Fails if a line outside `rows` is clearly a row. It would otherwise be passed over as a title
    /// or an ornament, and the grid would be misread. `drawing` is the text of `rows`.
    fn refuse_stray_row(&self, rows: Range<usize>, drawing: &str) -> Result<(), Error> {
        let lines = self.lines;

        // A rule such as `-----` could be a row only in a grid that is drawn with that character.
        let is_rule_character =
            |c: char| c == ' ' || (RULE_CHARACTERS.contains(c) && !drawing.contains(c));

        for index in (0..rows.start).chain(rows.end..lines.len()) {
            let line = lines.line(index).trim();
            let is_stray_row = !line.chars().all(char::is_alphanumeric)
                && lines.is_certainly_row(index)
                && self.is_meant_as_row(index)
                && !line.chars().all(is_rule_character);
            if is_stray_row {
                return Err(lines
                    .error_at(index, "this looks like a row, but stands apart from the grid")
                    .help(
                        "keep the rows together, each with every cell, and the words below them",
                    ));
            }
        }
        Ok(())
    }
}
