//! Reading xd's `## Design` section.
//!
//! The section has rules that are each named by one character, and then a map that has a character
//! for each cell:
//!
//! ```text
//! <style>
//! O { background: circle }
//! </style>
//!
//! O..
//! ##O
//! ```
//!
//! Version 4 has no `<style>` around the rules.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use core_xword::{Position, letters};
use nom::Offset;

use super::read_grid::{characters_by_cell, unfilled_cell};
use crate::error::Error;
use crate::xword::cell_style::{Side, parse_colour};
use crate::xword::document::{Document, quoted_list};

/// The most characters that may share one rule.
const MAX_NAMES_IN_RULE: usize = 64;

pub(super) fn read(text: &str, lines: &[&str], document: &mut Document) -> Result<(), Error> {
    let Some(first_line) = lines.first() else { return Ok(()) };
    let has_style_element = first_line.starts_with("<style");
    let end_mark = if has_style_element { "</style>" } else { "}" };
    let Some(closing_index) = lines.iter().rposition(|line| line.contains(end_mark)) else {
        let message = "`## Design` needs rules such as `O { background: circle }`, and then a map";
        return Err(Error::new(message).on(text, first_line, ""));
    };
    let all_rules = lines[..=closing_index].join("\n");
    let rules_text = if has_style_element {
        let (before_closing_tag, _) = all_rules.split_once(end_mark).unwrap_or_default();
        before_closing_tag.split_once('>').unwrap_or((before_closing_tag, "")).1
    } else {
        all_rules.trim_end_matches(|c| c != '}')
    };

    let rules = Rules::parse(rules_text).map_err(|malformed| {
        let line_index = all_rules[..all_rules.offset(malformed)].matches('\n').count();
        let message = "expected a rule such as `O { background: circle }`";
        Error::new(message).on(text, lines[line_index], "")
    })?;
    if !rules.unknown_declarations.is_empty() {
        document.note_unread(format!("the design's {}", quoted_list(&rules.unknown_declarations)));
    }

    // The map may start on the line that ends the rules.
    let (_, after_rules) = lines[closing_index].rsplit_once(end_mark).unwrap_or_default();
    let mut map = vec![after_rules.trim()];
    map.extend(&lines[closing_index + 1..]);
    map.retain(|row| !row.is_empty());
    apply_map(text, &map, &rules, document)
}

fn apply_map(
    text: &str,
    map: &[&str],
    rules: &Rules,
    document: &mut Document,
) -> Result<(), Error> {
    if map.is_empty() && !rules.appearances.is_empty() {
        document.warn("its design has rules but no map, so they are left out");
    }

    let mut undefined = BTreeSet::new();
    for (at, drawn) in characters_by_cell(text, map, &document.grid, "design")? {
        if let Some(appearance) = rules.appearances.get(drawn) {
            appearance.apply(at, document);
        } else if unfilled_cell(drawn).is_none() {
            undefined.insert(drawn);
        }
    }

    let undefined: Vec<&str> = undefined.into_iter().collect();
    let summary = "its design has no rule for these characters, so their cells are plain";
    document.warn_of_cases(summary, &undefined);
    Ok(())
}

#[derive(Default)]
struct Rules<'a> {
    /// What each character of the map gives its cells.
    appearances: HashMap<&'a str, Appearance>,
    unknown_declarations: BTreeSet<&'a str>,
}

impl<'a> Rules<'a> {
    /// Parses the rules. The error is the part of the text that is malformed.
    fn parse(text: &'a str) -> Result<Self, &'a str> {
        let mut rules = Self::default();
        for rule in text.split_inclusive('}').map(str::trim).filter(|rule| !rule.is_empty()) {
            rules.add(rule)?;
        }
        Ok(rules)
    }

    /// Adds a rule such as `A, B { bar-top: true; background: shade }`.
    fn add(&mut self, rule: &'a str) -> Result<(), &'a str> {
        let without_closing_brace = rule.strip_suffix('}').ok_or(rule)?;
        let (names, body) = without_closing_brace.split_once('{').ok_or(rule)?;
        let is_between_names = |letter: &str| letter == "," || letter.trim().is_empty();
        let names: BTreeSet<&str> = letters(names).filter(|name| !is_between_names(name)).collect();
        if !(1..=MAX_NAMES_IN_RULE).contains(&names.len()) {
            return Err(rule);
        }

        for name in names {
            let appearance = self.appearances.entry(name).or_default();
            let declarations = body.split([';', '\n']).map(str::trim);
            for declaration in declarations.filter(|declaration| !declaration.is_empty()) {
                let lower_case = declaration.to_lowercase();
                let (property, value) = lower_case.split_once(':').ok_or(declaration)?;
                if !appearance.set(property.trim(), value.trim()) {
                    self.unknown_declarations.insert(declaration);
                }
            }
        }
        Ok(())
    }
}

/// What the rules for one character give its cells.
#[derive(Default)]
struct Appearance {
    is_circled: bool,
    is_shaded: bool,
    colour: Option<String>,
    /// Whether there is a bar, for each side that a rule mentions.
    bars: BTreeMap<Side, bool>,
}

impl Appearance {
    /// Sets one property. Returns whether the declaration was fully understood.
    fn set(&mut self, property: &str, value: &str) -> bool {
        match (property, value) {
            (_, "true" | "false") if let Some(side) = bar_side(property) => {
                self.bars.insert(side, value == "true");
            }
            ("background", "circle") => self.is_circled = true,
            ("background", "shade" | "shaded") => self.is_shaded = true,
            ("background" | "background-light", _) if let Some(colour) = parse_colour(value) => {
                self.colour = Some(colour);
            }
            // The colour itself is lost, but plain shading still shows that the cell is marked.
            ("background-light" | "background-dark", _) => {
                if self.colour.is_none() {
                    self.is_shaded = true;
                }
                return false;
            }
            _ => return false,
        }
        true
    }

    fn apply(&self, at: Position, document: &mut Document) {
        if self.is_circled {
            document.circles.insert(at);
        }
        if self.is_shaded {
            document.shaded.insert(at);
        }
        if let Some(colour) = &self.colour {
            document.set_background(at, colour);
        }
        for (&side, &has_bar) in &self.bars {
            if has_bar {
                document.add_bar(at, side);
            }
        }
    }
}

fn bar_side(property: &str) -> Option<Side> {
    match property {
        "bar-top" => Some(Side::Top),
        "bar-right" => Some(Side::Right),
        "bar-bottom" => Some(Side::Bottom),
        "bar-left" => Some(Side::Left),
        _ => None,
    }
}
