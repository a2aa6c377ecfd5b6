//! xd's `## Design`, read and written: a block of rules, each named by one character, and then a
//! map with a character for each cell.

use std::collections::{BTreeSet, HashMap};

use core_xword::{Direction, Position};
use nom::Offset;

use super::grid::{cells, rows, unfilled};
use crate::error::Error;
use crate::xword::assemble::Side;
use crate::xword::document::Document;
use crate::xword::findings::{quoted, report};
use crate::xword::style::{SHADE, colour, parse_colour};

/// The most characters that share one rule.
const MAX_NAMES: usize = 64;

/// What a rule gives its cells.
#[derive(Clone, Default)]
struct Look {
    is_circled: bool,
    is_shaded: bool,
    colour: Option<String>,
    /// By side, in the order of `SIDES`.
    bars: [bool; 4],
}

const SIDES: [(&str, Side); 4] = [
    ("bar-top", Side::Top),
    ("bar-right", Side::Right),
    ("bar-bottom", Side::Bottom),
    ("bar-left", Side::Left),
];

impl Look {
    /// Obeys a declaration, if it is one that is known.
    fn declare(&mut self, property: &str, value: &str) -> bool {
        let side = SIDES.iter().position(|(name, _)| *name == property);
        match (property, value, side) {
            (_, "true" | "false", Some(side)) => self.bars[side] = value == "true",
            ("background", "circle", _) => self.is_circled = true,
            ("background", "shade" | "shaded", _) => self.is_shaded = true,
            ("background" | "background-light", ..) if parse_colour(value).is_some() => {
                self.colour = parse_colour(value);
            }
            ("background-light" | "background-dark", ..) => {
                self.is_shaded |= self.colour.is_none();
                return false;
            }
            _ => return false,
        }
        true
    }

    fn apply(&self, at: Position, document: &mut Document) {
        document.circles.extend(self.is_circled.then_some(at));
        document.shaded.extend(self.is_shaded.then_some(at));
        if let Some(colour) = &self.colour {
            document.paint(at, colour);
        }
        for (&(_, side), _) in SIDES.iter().zip(self.bars).filter(|(_, has_bar)| *has_bar) {
            document.add_bar(at, side);
        }
    }
}

pub(super) fn read(text: &str, lines: &[&str], document: &mut Document) -> Result<(), Error> {
    let Some(first) = lines.first() else { return Ok(()) };
    let end = lines.iter().position(|line| line.contains("</style>"));
    let Some(end) = end.filter(|_| first.starts_with("<style")) else {
        let message = "`## Design` needs rules between `<style>` and `</style>`, and then a map";
        return Err(Error::new(message).on(text, first, ""));
    };
    let block = lines[..=end].join("\n");
    let (rules, after) = block.split_once("</style>").unwrap_or_default();
    let rules = rules.split_once('>').unwrap_or_default().1;
    let looks = parse_rules(rules, document).map_err(|fault| {
        let line = lines[block[..block.offset(fault)].matches('\n').count()];
        Error::new("expected a rule such as `O { background: circle }`").on(text, line, "")
    })?;

    // The map may start on the line that ends the rules.
    let first_row = lines[end][lines[end].len() - after.len()..].trim();
    let map = [first_row].into_iter().chain(lines[end + 1..].iter().copied());
    let map: Vec<&str> = map.filter(|row| !row.is_empty()).collect();
    let mut undefined = BTreeSet::new();
    for (at, drawn) in cells(text, &map, &document.grid, "design")? {
        match looks.get(drawn) {
            Some(look) => look.apply(at, document),
            None => undefined.extend(unfilled(drawn).is_none().then_some(drawn)),
        }
    }
    if map.is_empty() && !looks.is_empty() {
        document.warnings.push("its design has rules but no map, so they are left out".to_owned());
    }
    let opening = "its design has no rule for these characters, so their cells are plain";
    document.warnings.extend(report(opening, &Vec::from_iter(undefined)));
    Ok(())
}

/// Each character's look, or the part of `rules` that is no rule.
fn parse_rules<'a>(
    rules: &'a str,
    document: &mut Document,
) -> Result<HashMap<&'a str, Look>, &'a str> {
    let mut looks: HashMap<&str, Look> = HashMap::new();
    let mut unknown = BTreeSet::new();
    for rule in rules.split_inclusive('}').map(str::trim).filter(|rule| !rule.is_empty()) {
        let (names, body) =
            rule.strip_suffix('}').and_then(|rule| rule.split_once('{')).ok_or(rule)?;
        let names: BTreeSet<&str> = names.split(',').map(str::trim).collect();
        if names.len() > MAX_NAMES
            || names.iter().any(|name| core_xword::letters(name).count() != 1)
        {
            return Err(rule);
        }
        for declaration in body.split([';', '\n']).map(str::trim).filter(|part| !part.is_empty()) {
            let (property, value) = declaration.split_once(':').ok_or(declaration)?;
            let [property, value] = [property, value].map(|part| part.trim().to_lowercase());
            for name in &names {
                if !looks.entry(name).or_default().declare(&property, &value) {
                    unknown.insert(declaration);
                }
            }
        }
        for name in names {
            looks.entry(name).or_default();
        }
    }
    if !unknown.is_empty() {
        document.note_unread(format!("the design's {}", quoted(unknown)));
    }
    Ok(looks)
}

/// The section's text, unless no cell has a look.
pub(super) fn write(document: &Document) -> Option<String> {
    let usual_names = "OABCDEFGHIJKLMNPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789".chars();
    // Between them, these two ranges have a name for each cell of the largest grid.
    let mut names = usual_names.chain('\u{3400}'..='\u{9FFF}').chain('\u{20000}'..='\u{2A6DF}');
    let mut named: HashMap<String, String> = HashMap::new();
    let (mut rules, mut map) = (String::new(), Vec::new());
    for at in document.grid.positions() {
        let declarations = declarations(document, at).join("; ");
        if declarations.is_empty() {
            map.push(if document.grid.is_white(at) { "." } else { "#" }.to_owned());
            continue;
        }
        let name = named.entry(declarations).or_insert_with_key(|declarations| {
            let name = String::from_iter(names.next());
            rules += &format!("{name} {{ {declarations} }}\n");
            name
        });
        map.push(name.clone());
    }
    let map = rows(&document.grid, map.iter().map(String::as_str));
    (!rules.is_empty()).then(|| format!("<style>\n{rules}</style>\n\n{map}"))
}

fn declarations(document: &Document, at: Position) -> Vec<String> {
    let (is_circled, is_shaded) = (document.circles.contains(&at), document.shaded.contains(&at));
    let mut parts = Vec::new();
    if is_circled || is_shaded {
        parts.push(format!("background: {}", if is_circled { "circle" } else { "shade" }));
    }
    // Some readers shade only by a colour, and beside a circle nothing else can say it.
    let colour = document.styles.get(&at).and_then(|style| colour(style, "color"));
    let colour =
        colour.or_else(|| (is_shaded && document.grid.is_white(at)).then(|| SHADE.to_owned()));
    parts.extend(colour.map(|colour| format!("background-light: #{colour}")));
    for (way, side) in [(Direction::Down, "top"), (Direction::Across, "left")] {
        if at.behind(way).is_some_and(|before| document.grid.has_bar(before, way)) {
            parts.push(format!("bar-{side}: true"));
        }
    }
    parts
}
