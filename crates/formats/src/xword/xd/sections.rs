//! Dividing an xd file into its sections.
//!
//! A file starts in the positional form, where two blank lines lead to the next section, and the
//! first heading ends that. Positional notes are free text, so a line there that looks like a
//! heading or a comment is neither, unless it plainly opens a design or a grid of givens.

use nom::Offset;

use super::metadata::key_and_value;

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

/// The lines of each section, trimmed. All are slices of the file.
#[derive(Default)]
pub(super) struct Sections<'a> {
    pub(super) metadata: Vec<&'a str>,
    pub(super) grid: Vec<&'a str>,
    pub(super) clues: Vec<&'a str>,
    /// These keep their indentation, and the blank lines between them.
    pub(super) notes: Vec<&'a str>,
    pub(super) design: Vec<&'a str>,
    pub(super) start: Vec<&'a str>,
    /// The headings of sections that are not read.
    pub(super) unknown: Vec<&'a str>,
    pub(super) has_comments: bool,
    /// The first line of a comment that never ends.
    pub(super) open_comment: Option<&'a str>,
}

fn heading(line: &str) -> Option<Section> {
    let name = line.trim().strip_prefix("## ")?.trim();
    let known = [
        ("metadata", Section::Metadata),
        ("grid", Section::Grid),
        ("clues", Section::Clues),
        ("notes", Section::Notes),
        ("design", Section::Design),
        ("start", Section::Start),
    ];
    let found = known.into_iter().find(|(known, _)| name.eq_ignore_ascii_case(known));
    Some(found.map_or(Section::Unknown, |(_, section)| section))
}

pub(super) fn is_grid_heading(line: &str) -> bool {
    heading(line) == Some(Section::Grid)
}

/// Whether a line could be taken for more than text among notes with, or without, a heading.
pub(super) fn is_unsafe_in_notes(line: &str, has_headings: bool) -> bool {
    match heading(line) {
        Some(section) => has_headings || matches!(section, Section::Design | Section::Start),
        None => has_headings && line.trim_start().starts_with("<!--"),
    }
}

/// Whether `section` is one of those that may follow positional notes, and `after` looks like it.
fn follows_notes(section: Section, after: &str) -> bool {
    let next = after.trim_start().lines().next().unwrap_or_default().trim_end();
    match section {
        Section::Design => next.starts_with("<style"),
        Section::Start => next.contains(['.', '#']) && !next.contains(' '),
        _ => false,
    }
}

impl<'a> Sections<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let has_grid_heading = text.lines().any(is_grid_heading);
        let mut sections = Self::default();
        let (mut section, mut by_heading) = (Section::Metadata, false);
        let mut blanks = 0;
        for whole_line in text.lines() {
            let line = whole_line.trim();
            if sections.open_comment.is_some() {
                sections.open_comment.take_if(|_| line.ends_with("-->"));
                continue;
            }
            if line.is_empty() {
                blanks += 1;
                sections.notes.extend((section == Section::Notes).then_some(line));
                continue;
            }
            let here =
                if by_heading { section } else { sections.by_position(section, blanks, line) };
            let is_free_text = !by_heading && here == Section::Notes;
            if line.starts_with("<!--") && !is_free_text {
                sections.has_comments = true;
                sections.open_comment = (!line.ends_with("-->")).then_some(line);
                // The blank lines on either side of a comment do not add up.
                blanks = if blanks >= 2 { blanks } else { 0 };
                continue;
            }
            blanks = 0;
            let opens = |&named: &Section| match is_free_text {
                true => follows_notes(named, &text[text.offset(line) + line.len()..]),
                false => by_heading || has_grid_heading || named != Section::Unknown,
            };
            if let Some(named) = heading(line).filter(opens) {
                sections.unknown.extend((named == Section::Unknown).then_some(line));
                (section, by_heading) = (named, true);
                continue;
            }
            section = here;
            match section {
                Section::Metadata => sections.metadata.push(line),
                Section::Grid => sections.grid.push(line),
                Section::Clues => sections.clues.push(line),
                Section::Notes => sections.notes.push(whole_line),
                Section::Design => sections.design.push(line),
                Section::Start => sections.start.push(line),
                Section::Unknown => {}
            }
        }
        sections
    }

    /// The section of `line` in the positional form, when it comes `blanks` lines after `last`.
    fn by_position(&self, last: Section, blanks: usize, line: &str) -> Section {
        match last {
            Section::Metadata if self.metadata.is_empty() => {
                let is_row = key_and_value(line).is_none() && !line.contains(' ');
                if is_row { Section::Grid } else { Section::Metadata }
            }
            _ if blanks < 2 => last,
            Section::Metadata => Section::Grid,
            Section::Grid => Section::Clues,
            _ => Section::Notes,
        }
    }
}
