//! How each cell of the grid looks.

use std::collections::{HashMap, HashSet};

use core_xword::{Cell, Direction, Position, Slot};
use jobs::editor::{Editor, FEW_LETTERS, Fillability};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub(crate) struct CellView {
    /// Its letters, or else the few that it can still take.
    text: String,
    /// The clue number in its corner, or 0.
    number: usize,
    /// The names of its states, with spaces between them. They are classes of the style sheet.
    states: String,
}

pub(super) fn views(editor: &Editor, cursor_slot: Option<Slot>) -> Vec<CellView> {
    let draft = editor.shown_draft();
    let grid = &draft.grid;
    let cursor = editor.cursor();
    let cells_of =
        |slots: &[Slot]| slots.iter().flat_map(Slot::cells).collect::<HashSet<Position>>();

    let numbers: HashMap<Position, usize> =
        grid.slots().iter().map(|slot| (slot.start, slot.number)).collect();
    let in_slot = cells_of(cursor_slot.as_slice());
    let in_theme = cells_of(&draft.theme_slots());
    let at_fault = match editor.analysis().fillability() {
        Fillability::Impossible { slots, .. } => cells_of(slots),
        _ => HashSet::new(),
    };

    let view_of = |cell: Position| {
        let letters = grid[cell].text();
        let few = editor
            .analysis()
            .possible_letters(cell)
            .filter(|few| letters.is_none() && few.len() <= FEW_LETTERS);
        let states = [
            ("block", grid[cell] == Cell::Block),
            ("outside", grid[cell] == Cell::Outside),
            ("filled", letters.is_some() && !draft.is_typed(cell)),
            ("possible", few.is_some()),
            ("theme", in_theme.contains(&cell)),
            ("circled", draft.circles.contains(&cell)),
            ("shaded", draft.shaded.contains(&cell)),
            ("bar-after", grid.has_bar(cell, Direction::Across)),
            ("bar-below", grid.has_bar(cell, Direction::Down)),
            ("at-fault", at_fault.contains(&cell)),
            ("in-slot", in_slot.contains(&cell) && cursor.anchor.is_none()),
            ("marked", cursor.is_marked(cell)),
            ("changed", grid[cell] != editor.draft().grid[cell]),
            ("cursor", cell == cursor.position),
        ];
        let names: Vec<&str> =
            states.into_iter().filter_map(|(name, holds)| holds.then_some(name)).collect();
        CellView {
            text: letters.map(str::to_owned).or(few.map(<[String]>::concat)).unwrap_or_default(),
            number: numbers.get(&cell).copied().unwrap_or(0),
            states: names.join(" "),
        }
    };
    grid.positions().map(view_of).collect()
}
