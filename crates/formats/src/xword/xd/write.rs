//! Writing xd in its positional form, which is all that the format's own library reads.

use std::collections::{BTreeSet, HashSet};

use core_xword::{Cell, Direction, Position, letters};

use crate::error::Error;
use crate::text::{printable, takes_a_cell};
use crate::xword::document::Document;

const SYMBOL_KEYS: &str = "1234567890@$%&*+!?^<>";

/// Adds to `lost` what only this writer can tell that it drops.
pub(in crate::xword) fn write(
    document: &Document,
    lost: &mut Vec<String>,
) -> Result<String, Error> {
    let grid = &document.grid;
    let (special, special_name) = match document.circles.is_empty() {
        true => (&document.shaded, "shaded"),
        false => (&document.circles, "circle"),
    };
    let mut lose = |happens: bool, what: &str| lost.extend(happens.then(|| what.to_owned()));
    lose(
        !document.circles.is_empty() && !document.shaded.is_empty(),
        "the shading, beside circles",
    );
    lose(special.iter().any(|&at| grid[at].text().is_none()), "circles or shading on empty cells");
    lose(
        document.clues.values().any(|clue| clue.prose.text.contains('\\')),
        "backslashes in clues (they become line breaks)",
    );

    let (rows, rebuses) = draw(document, special)?;
    let named = [("author", &document.author), ("copyright", &document.copyright)]
        .map(|(name, text)| (name, text.as_str()));
    let facts = document.facts.iter().map(|(name, text)| (name.as_str(), text.as_str()));
    let layout = [
        ("rebus", rebuses.as_str()),
        ("special", if special.is_empty() { "" } else { special_name }),
    ];
    let mut text = format!("Title: {}", printable(&document.title)).trim_end().to_owned() + "\n";
    for (name, value) in
        named.into_iter().chain(facts).chain(layout).filter(|(_, value)| !value.is_empty())
    {
        let (initial, rest) = name.split_at(name.ceil_char_boundary(1));
        text += &format!("{}{rest}: {}\n", initial.to_uppercase(), printable(value.trim()));
    }
    text += &format!("\n\n{rows}\n");
    let slots = grid.slots();
    for (direction, group) in [(Direction::Across, 'A'), (Direction::Down, 'D')] {
        let mut own = slots.iter().filter(|slot| slot.direction == direction).peekable();
        text.extend(own.peek().map(|_| '\n'));
        for slot in own {
            let clue = document.clues.get(&(slot.start, direction)).map(|clue| clue.prose.to_xd());
            let answer = grid.pattern(slot).replace('*', ".");
            text += &printable(&format!(
                "{group}{}. {} ~ {answer}",
                slot.number,
                clue.unwrap_or_default().trim()
            ));
            text += "\n";
        }
    }
    if !document.notes.trim().is_empty() {
        text += "\n\n";
        text.extend(document.notes.trim().lines().map(|line| printable(line) + "\n"));
    }
    Ok(text)
}

/// The grid's rows, and the value of the `Rebus` header.
fn draw(document: &Document, special: &BTreeSet<Position>) -> Result<(String, String), Error> {
    let grid = &document.grid;
    // A cell that one character can show needs no key.
    let direct = |at: Position| {
        let text = grid[at]
            .text()
            .filter(|text| letters(text).count() == 1 && text.chars().all(takes_a_cell))?;
        let lower = text.to_lowercase();
        let has_case = lower != text && lower.to_uppercase() == text;
        if special.contains(&at) { has_case.then_some(lower) } else { Some(text.to_owned()) }
    };
    let taken: HashSet<String> = grid.positions().filter_map(direct).collect();
    let is_free = |key: &char| !taken.contains(&key.to_string());
    let mut plain_keys = SYMBOL_KEYS
        .chars()
        .chain('\u{2460}'..='\u{2473}')
        .chain('\u{2600}'..='\u{26FF}')
        .filter(is_free);
    let mut special_keys = ('a'..='z').chain('α'..='ρ').filter(is_free);

    let (mut rows, mut rebuses) = (String::new(), Vec::<(char, &str, bool)>::new());
    for at in grid.positions() {
        match (&grid[at], direct(at)) {
            (_, Some(drawn)) => rows += &drawn,
            (Cell::Filled(text), None) => {
                let is_special = special.contains(&at);
                let known = rebuses
                    .iter()
                    .find(|rebus| (rebus.1, rebus.2) == (text, is_special))
                    .map(|rebus| rebus.0);
                let key = known
                    .or_else(|| if is_special { special_keys.next() } else { plain_keys.next() });
                let Some(key) = key.filter(|_| {
                    !text.contains(|c: char| c == ',' || c.is_whitespace() || c.is_control())
                }) else {
                    return Err(
                        Error::new(format!("xd cannot hold the rebus at {at}")).help("write ipuz")
                    );
                };
                rebuses.extend(known.is_none().then_some((key, text.as_str(), is_special)));
                rows.push(key);
            }
            (Cell::Block, _) => rows.push('#'),
            (Cell::Outside, _) => rows.push('_'),
            _ => rows.push('.'),
        }
        rows.extend((at.column + 1 == grid.width()).then_some('\n'));
    }
    Ok((
        rows,
        Vec::from_iter(rebuses.iter().map(|(key, text, _)| format!("{key}={text}"))).join(" "),
    ))
}
