//! Remembers what was drawn where, so that the mouse can point at it.

use core_xword::Position;
use ratatui_core::layout::Rect;

/// Something that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::editor) enum Target {
    Cell(Position),
    /// An item of the list that is on show. Moving the selection by `steps` would select it.
    Item {
        steps: isize,
    },
}

/// The targets of one frame.
#[derive(Default)]
pub(in crate::editor) struct Targets(Vec<(Rect, Target)>);

impl Targets {
    pub(super) fn add(&mut self, area: Rect, target: Target) {
        self.0.push((area, target));
    }

    pub(in crate::editor) fn at(&self, column: u16, row: u16) -> Option<Target> {
        self.0
            .iter()
            .find(|(area, _)| area.contains((column, row).into()))
            .map(|&(_, target)| target)
    }
}
