//! Writing xd's clue section.

use core_xword::{Direction, Position, Slot};

use super::metadata::SPLIT_CHARACTER_FACT;
use crate::text::printable;
use crate::xword::answer::{can_spell, read_cells};
use crate::xword::clue::Clue;
use crate::xword::document::Document;

/// The across clues, a blank line, and the down clues.
pub(super) fn write(document: &Document) -> String {
    let mut groups = vec![
        write_group(document, Direction::Across, 'A'),
        write_group(document, Direction::Down, 'D'),
    ];
    groups.retain(|group| !group.is_empty());
    groups.join("\n")
}

fn write_group(document: &Document, direction: Direction, prefix: char) -> String {
    let mut lines = Vec::new();
    for slot in document.grid.slots().iter().filter(|slot| slot.direction == direction) {
        let name = format!("{prefix}{}", slot.number);
        let clue = document.full_clue(slot);
        let text = clue.map(|clue| clue.prose.to_xd()).unwrap_or_default();
        lines.push(format!("{name}. {} ~ {}", text.trim(), answer_text(document, slot)));

        for (key, value) in clue.iter().flat_map(|clue| &clue.metadata) {
            lines.push(format!("{name} ^{key}: {value}"));
        }
    }
    lines.iter().map(|line| printable(line) + "\n").collect()
}

/// What goes after the `~`, which is normally the letters in the grid.
///
/// The answer that came with the clue is used instead to mark word breaks, as in `ICE|CREAM`, or
/// when the slot is not filled. It is never used if it contradicts a filled slot.
fn answer_text(document: &Document, slot: &Slot) -> String {
    let grid = &document.grid;
    let cells: Vec<Position> = slot.cells().collect();
    let in_grid = read_cells(grid, &cells);
    let is_filled = grid.entry(slot).is_some();

    // A linked clue's answer runs through several slots, so only this slot's letters will do.
    let Some(clue) = document.full_clue(slot).filter(|clue| !clue.is_linked()) else {
        return in_grid;
    };
    let Some(stated) = clue.detail(Clue::ANSWER) else { return in_grid };
    if is_filled && !can_spell(grid, &cells, stated) {
        return in_grid;
    }

    if let Some(split_character) = document.facts.get(SPLIT_CHARACTER_FACT) {
        let words: Vec<&str> = stated.split([' ', '-']).filter(|word| !word.is_empty()).collect();
        words.join(split_character)
    } else if is_filled {
        in_grid
    } else {
        // With no way to mark word breaks, only the answer's letters are written.
        clue.stated_answer().unwrap_or(in_grid)
    }
}
