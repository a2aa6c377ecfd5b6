//! What the mouse does, which depends on what is under it.

use jobs::editor::{ClueAction, Editor, GridAction, PromptAction, UserAction, WordAction};
use ratatui_crossterm::crossterm::event::{MouseButton, MouseEventKind};

use super::view::Target;

/// Returns the actions for a click, a drag or a turn of the wheel.
pub(super) fn actions(
    kind: MouseEventKind,
    target: Option<Target>,
    editor: &Editor,
) -> Vec<UserAction> {
    use MouseEventKind::{Down, Drag, ScrollDown, ScrollUp};

    let select = |steps: isize| -> UserAction {
        if editor.prompt().is_some() {
            PromptAction::Select(steps).into()
        } else if editor.clue_cursor().is_some() {
            ClueAction::Move(steps).into()
        } else {
            WordAction::Select(steps).into()
        }
    };
    match (kind, target) {
        (ScrollDown, _) => vec![select(1)],
        (ScrollUp, _) => vec![select(-1)],

        // A second click on an item accepts it.
        (Down(MouseButton::Left), Some(Target::Item { steps: 0 })) if editor.prompt().is_some() => {
            vec![PromptAction::Submit.into()]
        }
        (Down(MouseButton::Left), Some(Target::Item { steps: 0 }))
            if editor.clue_cursor().is_none() =>
        {
            vec![WordAction::Place.into()]
        }
        (Down(MouseButton::Left), Some(Target::Item { steps })) => vec![select(steps)],

        // Beside the clues, a click on a cell goes to the clue of its entry.
        (Down(MouseButton::Left), Some(Target::Cell(cell))) if editor.clue_cursor().is_some() => {
            vec![ClueAction::Close.into(), GridAction::MoveTo(cell).into(), ClueAction::Open.into()]
        }
        _ if editor.clue_cursor().is_some() => Vec::new(),
        (Down(MouseButton::Left), Some(Target::Cell(cell))) => {
            vec![GridAction::MoveTo(cell).into()]
        }
        (Drag(MouseButton::Left), Some(Target::Cell(cell))) => {
            vec![GridAction::MarkTo(cell).into()]
        }
        (Down(MouseButton::Right), Some(Target::Cell(cell))) => {
            let is_elsewhere = cell != editor.cursor().position;
            let move_there = is_elsewhere.then_some(GridAction::MoveTo(cell));
            move_there.into_iter().chain([GridAction::ToggleBlock]).map(UserAction::from).collect()
        }
        _ => Vec::new(),
    }
}
