//! Reading Across Lite's text format, versions 1 and 2: tags on lines of their own, each with
//! its lines below it.

use std::collections::HashMap;

use core_xword::{Cell, Direction, Grid, letters};
use nom::Offset;

use super::document::Document;
use super::findings::report;
use super::layout::Layout;
use super::limits::limit_lines;
use super::markup::Prose;
use crate::error::Error;
use crate::text::counted;

const TAGS: [&str; 9] =
    ["TITLE", "AUTHOR", "COPYRIGHT", "SIZE", "GRID", "REBUS", "ACROSS", "DOWN", "NOTEPAD"];
const OPENINGS: [&str; 3] = ["<ACROSS PUZZLE>", "<ACROSS PUZZLE V1>", "<ACROSS PUZZLE V2>"];
/// The lines, not counting blank ones, in which the opening tag must come.
const OPENING_LINES: usize = 8;

fn is_opening(line: &str) -> bool {
    OPENINGS.iter().any(|opening| line.trim().eq_ignore_ascii_case(opening))
}

pub(crate) fn recognise(text: &str) -> bool {
    text.lines().filter(|line| !line.trim().is_empty()).take(OPENING_LINES).any(is_opening)
}

/// A tag's own line, and the trimmed lines below it.
#[derive(Default)]
struct Section<'a> {
    tag: &'a str,
    lines: Vec<&'a str>,
}

struct File<'a> {
    text: &'a str,
    sections: HashMap<&'static str, Section<'a>>,
    notes: &'a str,
    /// The lines above the first section, but for the opening tag.
    preamble: Vec<&'a str>,
}

pub(super) fn read(text: &str) -> Result<Document, Error> {
    limit_lines(text, "an Across Lite text file")?;
    let file = File::parse(text)?;
    let mut document = file.grid()?;
    [document.title, document.author, document.copyright] =
        ["TITLE", "AUTHOR", "COPYRIGHT"].map(|tag| file.filled_lines(tag).join(" "));
    document.notes = Vec::from_iter(file.notes.lines().map(str::trim_end)).join("\n");
    file.clues("ACROSS", Direction::Across, &mut document)?;
    file.clues("DOWN", Direction::Down, &mut document)?;
    document.remarks.extend(report("lines under no tag are not read", &file.preamble));
    document
        .remarks
        .extend(report("lines that look like tags are read as text", &file.stray_tags()));
    Ok(document)
}

impl<'a> File<'a> {
    fn parse(text: &'a str) -> Result<Self, Error> {
        let mut file = Self { text, sections: HashMap::new(), notes: "", preamble: Vec::new() };
        let mut current = None;
        for line in text.lines().map(str::trim) {
            let name = line.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
            let tag =
                name.and_then(|name| TAGS.into_iter().find(|tag| tag.eq_ignore_ascii_case(name)));
            match (tag, current) {
                (Some("NOTEPAD"), _) => {
                    let below = text[text.offset(line)..].split_once('\n').unwrap_or_default().1;
                    file.notes = below.trim_end().trim_start_matches('\n');
                    break;
                }
                (Some(tag), _) => {
                    if file.sections.insert(tag, Section { tag: line, lines: Vec::new() }).is_some()
                    {
                        return Err(Error::new("this tag comes twice").on(text, line, ""));
                    }
                    current = Some(tag);
                }
                (None, Some(tag)) => file.sections.entry(tag).or_default().lines.push(line),
                (None, None) if line.is_empty() || is_opening(line) => {}
                (None, None) => file.preamble.push(line),
            }
        }
        Ok(file)
    }

    /// Tags that are unknown, or that come after `<NOTEPAD>`, which runs to the end of the file.
    fn stray_tags(&self) -> Vec<&'a str> {
        let is_tag = |line: &&str| {
            let name = line.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
            name.is_some_and(|name| name.len() > 2 && name.chars().all(|c| c.is_ascii_uppercase()))
        };
        let lines = TAGS.into_iter().flat_map(|tag| self.filled_lines(tag));
        lines.chain(self.notes.lines().map(str::trim)).filter(is_tag).collect()
    }

    fn filled_lines(&self, tag: &str) -> Vec<&'a str> {
        let lines = self.sections.get(tag).into_iter().flat_map(|section| &section.lines);
        lines.copied().filter(|line| !line.is_empty()).collect()
    }

    /// The grid's rows, once they are known to have the stated size.
    fn rows(&self) -> Result<Vec<&'a str>, Error> {
        let rows = self.filled_lines("GRID");
        let (Some(first), Some(last)) = (rows.first(), rows.last()) else {
            return Err(Error::new("this Across Lite text file has no `<GRID>`, or is truncated"));
        };
        let (width, height) = match self.filled_lines("SIZE")[..] {
            [] => (letters(first).count(), rows.len()),
            [size] if let Some(size) = parse_size(size) => size,
            [.., line] => {
                let error = Error::new("expected one size, columns by rows, such as `15x15`");
                return Err(error.on(self.text, line, ""));
            }
        };
        if let Some(row) =
            rows.iter().find(|row| letters(row).count() != width || row.contains([' ', '\t']))
        {
            let label = format!("the grid is {width} cells wide");
            return Err(Error::new("this is not a whole row of the grid").on(self.text, row, label));
        }
        if rows.len() != height {
            let message = format!("`<SIZE>` says that the grid has {}", counted(height, "row"));
            return Err(Error::new(message).on(
                self.text,
                last,
                format!("this is row {}", rows.len()),
            ));
        }
        Ok(rows)
    }

    fn grid(&self) -> Result<Document, Error> {
        let rows = self.rows()?;
        let mut document =
            Document::new(Grid::new(letters(rows[0]).count(), rows.len())?, Layout::Puz);
        let (rebuses, marks_circles) = self.rebuses(&mut document)?;
        let cells = || rows.iter().flat_map(|row| letters(row));
        let has_answers = !cells().all(|drawn| [".", ":", "X", "x"].contains(&drawn));
        for (at, drawn) in document.grid.positions().zip(cells()) {
            match (drawn, rebuses.get(drawn)) {
                ("." | ":", _) => document.grid[at] = Cell::Block,
                (_, Some(answer)) => document.put(at, &[answer])?,
                _ if drawn == "-" || !has_answers => {}
                _ => document.put(at, &[drawn])?,
            }
            if marks_circles && drawn.starts_with(char::is_lowercase) {
                document.circles.insert(at);
            }
        }
        if cells().any(|drawn| drawn == ":") {
            document.show_diagram();
        }
        if !cells().any(|drawn| drawn == "." || drawn == ":") && cells().any(|drawn| drawn == "#") {
            let remark = "`#` is read as an answer; in this format a block is `.`";
            document.remarks.push(remark.to_owned());
        }
        Ok(document)
    }

    /// What each character stands for, and whether lower case means a circle.
    fn rebuses(&self, document: &mut Document) -> Result<(HashMap<&'a str, &'a str>, bool), Error> {
        let (mut rebuses, mut marks_circles, mut symbols) = (HashMap::new(), false, Vec::new());
        for line in self.filled_lines("REBUS") {
            if line.trim_end_matches(';').eq_ignore_ascii_case("MARK") {
                marks_circles = true;
                continue;
            }
            let mut fields = line.splitn(3, ':').map(str::trim);
            let [key, mut answer, letter] = [(); 3].map(|()| fields.next().unwrap_or_default());
            if answer.starts_with('[') && answer.ends_with(']') && !letter.is_empty() {
                symbols.push(format!("{answer} is {letter}"));
                answer = letter;
            }
            if letters(key).count() != 1 || answer.is_empty() {
                let error = Error::new("expected `MARK;`, or a rebus such as `1:HEART:H`");
                return Err(error.on(self.text, line, ""));
            }
            if rebuses.insert(key, answer).is_some_and(|earlier| earlier != answer) {
                return Err(
                    Error::new("this character has a rebus already").on(self.text, line, "")
                );
            }
        }
        document.remarks.extend(report("a Webdings symbol is read as its plain letter", &symbols));
        Ok((rebuses, marks_circles))
    }

    fn clues(&self, tag: &str, direction: Direction, document: &mut Document) -> Result<(), Error> {
        let mut slots = document.grid.slots();
        slots.retain(|slot| slot.direction == direction);
        let mut clues = self.filled_lines(tag);
        let has_no_clues = ["ACROSS", "DOWN"].iter().all(|tag| self.filled_lines(tag).is_empty());
        let Some(section) = self.sections.get(tag) else {
            return match has_no_clues || slots.is_empty() {
                true => Ok(()),
                false => Err(Error::new(format!(
                    "this Across Lite text file has no `<{tag}>`, or is truncated"
                ))),
            };
        };
        // Blank lines are only spacing, unless they make up the number as clues yet to be written.
        if clues.len() < slots.len() && section.lines.len() == slots.len() {
            clues.clone_from(&section.lines);
        }
        if clues.len() != slots.len() && !has_no_clues {
            let message = format!(
                "there are {} for {}",
                counted(clues.len(), &format!("{direction} clue")),
                counted(slots.len(), "entry")
            );
            let help = "the clues go one to a line, in order, without numbers";
            return Err(Error::new(message).on(self.text, section.tag, "").help(help));
        }
        for (slot, clue) in slots.iter().zip(clues).filter(|(_, clue)| !clue.is_empty()) {
            document.clues.insert((slot.start, direction), Prose::plain(clue).into());
        }
        Ok(())
    }
}

fn parse_size(size: &str) -> Option<(usize, usize)> {
    let (width, height) = size.split_once(['x', 'X', '×'])?;
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}
