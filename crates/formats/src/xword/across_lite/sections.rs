//! Dividing an Across Lite text file into its sections.
//!
//! A section is a tag on a line of its own, such as `<GRID>`, and the lines below it.

use std::collections::HashMap;

use nom::Offset;

use crate::error::Error;

const OPENING_TAGS: [&str; 3] = ["<ACROSS PUZZLE>", "<ACROSS PUZZLE V1>", "<ACROSS PUZZLE V2>"];
const SECTION_TAGS: [&str; 8] =
    ["TITLE", "AUTHOR", "COPYRIGHT", "SIZE", "GRID", "REBUS", "ACROSS", "DOWN"];
/// The notes run from this tag to the end of the file, whatever they contain.
const NOTES_TAG: &str = "<NOTEPAD>";

/// The sections of one file. Every string is a slice of its text, so errors can point at it.
pub(super) struct Sections<'a> {
    /// The whole file.
    pub(super) text: &'a str,
    /// The lines above the first section, apart from the opening tag.
    pub(super) preamble: Vec<&'a str>,
    by_tag: HashMap<&'static str, Section<'a>>,
    pub(super) notes: &'a str,
}

#[derive(Default)]
pub(super) struct Section<'a> {
    pub(super) tag_line: &'a str,
    /// The lines below the tag. They are trimmed, and may be blank.
    pub(super) lines: Vec<&'a str>,
}

impl<'a> Sections<'a> {
    pub(super) fn parse(text: &'a str) -> Result<Self, Error> {
        let mut sections = Self { text, preamble: Vec::new(), by_tag: HashMap::new(), notes: "" };
        let mut current_tag = None;
        for line in text.lines().map(str::trim) {
            if line.eq_ignore_ascii_case(NOTES_TAG) {
                let (_, below) = text[text.offset(line)..].split_once('\n').unwrap_or_default();
                sections.notes = below.trim_end().trim_start_matches('\n');
                break;
            }

            if let Some(tag) = section_tag(line) {
                if sections.by_tag.contains_key(tag) {
                    return Err(Error::new("this tag comes twice").on(text, line, ""));
                }
                sections.by_tag.insert(tag, Section { tag_line: line, lines: Vec::new() });
                current_tag = Some(tag);
            } else if let Some(tag) = current_tag {
                sections.by_tag.entry(tag).or_default().lines.push(line);
            } else if !line.is_empty() && !is_opening_tag(line) {
                sections.preamble.push(line);
            }
        }
        Ok(sections)
    }

    pub(super) fn get(&self, tag: &str) -> Option<&Section<'a>> {
        self.by_tag.get(tag)
    }

    /// The lines of a section that have something on them. A missing section has none.
    pub(super) fn non_blank_lines(&self, tag: &str) -> Vec<&'a str> {
        let Some(section) = self.get(tag) else { return Vec::new() };
        section.lines.iter().copied().filter(|line| !line.is_empty()).collect()
    }

    /// The lines that look like tags but start no section, because they are unknown or stand among
    /// the notes.
    pub(super) fn false_tags(&self) -> Vec<&'a str> {
        let section_lines = SECTION_TAGS.into_iter().flat_map(|tag| self.non_blank_lines(tag));
        let note_lines = self.notes.lines().map(str::trim);
        section_lines.chain(note_lines).filter(|line| looks_like_tag(line)).collect()
    }
}

pub(super) fn is_opening_tag(line: &str) -> bool {
    OPENING_TAGS.iter().any(|tag| line.trim().eq_ignore_ascii_case(tag))
}

/// The tag of the section that a line starts, if it starts one.
fn section_tag(line: &str) -> Option<&'static str> {
    let name = inside_angle_brackets(line)?;
    SECTION_TAGS.into_iter().find(|tag| tag.eq_ignore_ascii_case(name))
}

fn looks_like_tag(line: &str) -> bool {
    const SHORTEST_NAME: usize = 3;
    let Some(name) = inside_angle_brackets(line) else { return false };
    name.len() >= SHORTEST_NAME && name.chars().all(|c| c.is_ascii_uppercase())
}

fn inside_angle_brackets(line: &str) -> Option<&str> {
    line.strip_prefix('<')?.strip_suffix('>')
}
