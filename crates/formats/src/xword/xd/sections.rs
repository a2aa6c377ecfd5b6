//! Dividing an xd file into its sections.
//!
//! A file starts in the *positional* form, where two blank lines lead to the next section. After
//! the first heading, only headings do.
//!
//! Positional notes are free text. A line there that looks like a heading or a comment is neither,
//! unless it plainly opens a design or a grid of givens.

use nom::Offset;

use super::metadata::key_and_value;

/// This many blank lines end a section in the positional form.
const BLANK_LINES_BETWEEN_SECTIONS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Metadata,
    Grid,
    Clues,
    Notes,
    Design,
    Start,
    Unknown,
}

/// The trimmed lines of each section. They are all slices of the file.
#[derive(Default)]
pub(super) struct Sections<'a> {
    pub(super) metadata: Vec<&'a str>,
    pub(super) grid: Vec<&'a str>,
    pub(super) clues: Vec<&'a str>,
    /// These lines keep their indentation, and the blank lines between them.
    pub(super) notes: Vec<&'a str>,
    pub(super) design: Vec<&'a str>,
    pub(super) start: Vec<&'a str>,

    /// The headings of the sections that are not read.
    pub(super) unknown_headings: Vec<&'a str>,
    pub(super) has_comments: bool,
    /// The first line of a comment that has not ended.
    pub(super) open_comment: Option<&'a str>,
}

impl<'a> Sections<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let mut splitter = Splitter {
            text,
            has_grid_heading: text.lines().any(is_grid_heading),
            sections: Self::default(),
            current: Section::Metadata,
            is_positional: true,
            blank_lines: 0,
        };
        for line in text.lines() {
            splitter.read_line(line);
        }
        splitter.sections
    }
}

struct Splitter<'a> {
    text: &'a str,
    has_grid_heading: bool,
    sections: Sections<'a>,
    current: Section,
    is_positional: bool,
    /// How many blank lines have just been read.
    blank_lines: usize,
}

impl<'a> Splitter<'a> {
    fn read_line(&mut self, whole_line: &'a str) {
        let line = whole_line.trim();
        if self.sections.open_comment.is_some() {
            if line.ends_with("-->") {
                self.sections.open_comment = None;
            }
            return;
        }
        if line.is_empty() {
            self.blank_lines += 1;
            if self.current == Section::Notes {
                self.sections.notes.push(line);
            }
            return;
        }

        let section =
            if self.is_positional { self.section_by_position(line) } else { self.current };
        let is_free_text = self.is_positional && section == Section::Notes;
        if line.starts_with("<!--") && !is_free_text {
            self.begin_comment(line);
            return;
        }

        self.blank_lines = 0;
        if let Some(named) = parse_heading(line)
            && self.is_real_heading(line, named, is_free_text)
        {
            if named == Section::Unknown {
                self.sections.unknown_headings.push(line);
            }
            self.current = named;
            self.is_positional = false;
            return;
        }

        self.current = section;
        match section {
            Section::Metadata => self.sections.metadata.push(line),
            Section::Grid => self.sections.grid.push(line),
            Section::Clues => self.sections.clues.push(line),
            Section::Notes => self.sections.notes.push(whole_line),
            Section::Design => self.sections.design.push(line),
            Section::Start => self.sections.start.push(line),
            Section::Unknown => {}
        }
    }

    fn begin_comment(&mut self, line: &'a str) {
        self.sections.has_comments = true;
        if !line.ends_with("-->") {
            self.sections.open_comment = Some(line);
        }
        // One blank line on each side of a comment does not add up to a break between sections.
        if self.blank_lines < BLANK_LINES_BETWEEN_SECTIONS {
            self.blank_lines = 0;
        }
    }

    /// The section that the next line belongs to in the positional form.
    fn section_by_position(&self, line: &str) -> Section {
        // A file may leave out its metadata and start with its grid.
        if self.current == Section::Metadata && self.sections.metadata.is_empty() {
            let is_row = key_and_value(line).is_none() && !line.contains(' ');
            return if is_row { Section::Grid } else { Section::Metadata };
        }
        if self.blank_lines < BLANK_LINES_BETWEEN_SECTIONS {
            return self.current;
        }
        match self.current {
            Section::Metadata => Section::Grid,
            Section::Grid => Section::Clues,
            _ => Section::Notes,
        }
    }

    /// Whether a line that looks like the heading of the section `named` really opens it.
    fn is_real_heading(&self, line: &str, named: Section, is_free_text: bool) -> bool {
        if !is_free_text {
            return named != Section::Unknown || !self.is_positional || self.has_grid_heading;
        }

        let after_heading = &self.text[self.text.offset(line) + line.len()..];
        let next_line = after_heading.trim_start().lines().next().unwrap_or_default().trim_end();
        match named {
            Section::Design => next_line.starts_with("<style") || next_line.contains('{'),
            Section::Start => next_line.contains(['.', '#']) && !next_line.contains(' '),
            _ => false,
        }
    }
}

fn parse_heading(line: &str) -> Option<Section> {
    let name = line.trim().strip_prefix("## ")?.trim();
    Some(match name.to_ascii_lowercase().as_str() {
        "metadata" => Section::Metadata,
        "grid" => Section::Grid,
        "clues" => Section::Clues,
        "notes" => Section::Notes,
        "design" => Section::Design,
        "start" => Section::Start,
        _ => Section::Unknown,
    })
}

pub(super) fn is_grid_heading(line: &str) -> bool {
    parse_heading(line) == Some(Section::Grid)
}

/// Whether a line of the notes could be read back as a heading or a comment. That depends on
/// whether the file `has_headings`.
pub(super) fn could_be_misread_in_notes(line: &str, has_headings: bool) -> bool {
    match parse_heading(line) {
        Some(section) => has_headings || matches!(section, Section::Design | Section::Start),
        None => has_headings && line.trim_start().starts_with("<!--"),
    }
}
