//! Reading the `<SIZE>`, `<GRID>` and `<REBUS>` sections of an Across Lite text file.

use std::collections::HashMap;

use core_xword::{Cell, Grid, letters};

use super::missing_section;
use super::sections::Sections;
use crate::error::Error;
use crate::text::counted;
use crate::xword::document::Document;
use crate::xword::layout::Layout;

const BLOCK: &str = ".";
/// A block of a diagramless puzzle, which the solver is not meant to see.
const HIDDEN_BLOCK: &str = ":";
const EMPTY_CELL: &str = "-";

/// Makes a document that has the file's grid and its circles.
pub(super) fn read(sections: &Sections) -> Result<Document, Error> {
    let rows = checked_rows(sections)?;
    let grid = Grid::new(letters(rows[0]).count(), rows.len())?;
    let mut document = Document::new(grid, Layout::Puz);

    let rebuses = RebusSection::parse(sections)?;
    document.remark_on_cases("a Webdings symbol is read as its plain letter", &rebuses.symbols);

    let cells: Vec<&str> = rows.iter().flat_map(|row| letters(row)).collect();
    // A puzzle that is published without its solution has an X in every white cell.
    let has_answers = cells.iter().any(|cell| !is_block(cell) && !cell.eq_ignore_ascii_case("X"));
    for (at, &cell) in document.grid.positions().zip(&cells) {
        if is_block(cell) {
            document.grid[at] = Cell::Block;
        } else if let Some(answer) = rebuses.answers.get(cell) {
            document.set_answers(at, &[answer])?;
        } else if has_answers && cell != EMPTY_CELL {
            document.set_answers(at, &[cell])?;
        }

        if rebuses.lower_case_is_circled && cell.starts_with(char::is_lowercase) {
            document.circles.insert(at);
        }
    }

    if cells.contains(&HIDDEN_BLOCK) {
        document.note_diagramless();
    }
    if cells.contains(&"#") && !cells.iter().any(|cell| is_block(cell)) {
        document.remark("`#` is read as an answer; in this format a block is `.`");
    }
    Ok(document)
}

fn is_block(cell: &str) -> bool {
    cell == BLOCK || cell == HIDDEN_BLOCK
}

/// The rows of the grid. Fails unless there is at least one and they have the stated size.
fn checked_rows<'a>(sections: &Sections<'a>) -> Result<Vec<&'a str>, Error> {
    let text = sections.text;
    let rows = sections.non_blank_lines("GRID");
    let Some(last_row) = rows.last() else { return Err(missing_section("GRID")) };

    let (width, height) = match sections.non_blank_lines("SIZE")[..] {
        [] => (letters(rows[0]).count(), rows.len()),
        [line] if let Some(size) = parse_size(line) => size,
        [.., line] => {
            let message = "expected one size, columns by rows, such as `15x15`";
            return Err(Error::new(message).on(text, line, ""));
        }
    };

    for row in &rows {
        if letters(row).count() != width || row.contains([' ', '\t']) {
            let label = format!("the grid is {width} cells wide");
            return Err(Error::new("this is not a whole row of the grid").on(text, row, label));
        }
    }
    if rows.len() != height {
        let message = format!("`<SIZE>` says that the grid has {}", counted(height, "row"));
        let label = format!("this is row {}", rows.len());
        return Err(Error::new(message).on(text, last_row, label));
    }
    Ok(rows)
}

/// Reads a size such as `15x21` as a width and a height.
fn parse_size(line: &str) -> Option<(usize, usize)> {
    let (width, height) = line.split_once(['x', 'X', '×'])?;
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}

/// What the `<REBUS>` section says about the characters of the grid.
#[derive(Default)]
struct RebusSection<'a> {
    /// The answer that each rebus character stands for.
    answers: HashMap<&'a str, &'a str>,
    /// The line `MARK;` sets this.
    lower_case_is_circled: bool,
    /// A description of each Webdings symbol that was replaced by its letter.
    symbols: Vec<String>,
}

impl<'a> RebusSection<'a> {
    fn parse(sections: &Sections<'a>) -> Result<Self, Error> {
        let mut rebuses = Self::default();
        for line in sections.non_blank_lines("REBUS") {
            if line.trim_end_matches(';').eq_ignore_ascii_case("MARK") {
                rebuses.lower_case_is_circled = true;
            } else {
                rebuses.add_rebus(line).map_err(|error| error.on(sections.text, line, ""))?;
            }
        }
        Ok(rebuses)
    }

    /// Reads a line such as `1:HEART:H`. It has the character in the grid, the answer, and the one
    /// letter that a player may type instead.
    fn add_rebus(&mut self, line: &'a str) -> Result<(), Error> {
        let mut fields = line.splitn(3, ':').map(str::trim);
        let key = fields.next().unwrap_or_default();
        let mut answer = fields.next().unwrap_or_default();
        let letter = fields.next().unwrap_or_default();

        // An answer such as `[75]` is the number of a symbol in the Webdings font.
        if answer.starts_with('[') && answer.ends_with(']') && !letter.is_empty() {
            self.symbols.push(format!("{answer} is {letter}"));
            answer = letter;
        }

        if letters(key).count() != 1 || answer.is_empty() {
            return Err(Error::new("expected `MARK;`, or a rebus such as `1:HEART:H`"));
        }
        let earlier_answer = self.answers.insert(key, answer);
        if earlier_answer.is_some_and(|earlier| earlier != answer) {
            return Err(Error::new("this character has a rebus already"));
        }
        Ok(())
    }
}
