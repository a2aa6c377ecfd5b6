//! What the page can tell the editor, and the actions that each command stands for.
//!
//! The page has fields of its own, so it sends a finished text where the terminal would open a
//! prompt and type into it.

use core_xword::rules::{Style, Symmetry};
use core_xword::{Direction, Position};
use jobs::editor::{
    ClueAction, DesignOrder, Editor, GridAction, HistoryStep, Motion, PromptAction, Reply,
    TaskAction, TextEdit, UserAction, WordAction,
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Command {
    Press {
        button: Button,
    },
    Type {
        text: String,
    },
    Paste {
        text: String,
    },
    /// The cell is counted in reading order.
    MoveTo {
        cell: usize,
    },
    MarkTo {
        cell: usize,
    },
    Rebus {
        text: String,
    },
    Resize {
        text: String,
    },
    Rescore {
        text: String,
    },
    Search {
        text: String,
    },
    /// Moves the selection among the slot's words, or in the list that is on offer.
    Select {
        steps: isize,
    },
    /// Moves the grid's cursor to the entry of a row of the clue list.
    GoToRow {
        row: usize,
    },
    WriteRow {
        row: usize,
        text: String,
    },
    KeepRow {
        row: usize,
    },
    SetRules {
        style: StyleName,
        symmetry: SymmetryName,
    },
    Design {
        theme: String,
        chosen: Option<usize>,
        include: String,
        threes: Option<usize>,
    },
}

/// A command that needs nothing more.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Button {
    Left,
    Right,
    Up,
    Down,
    Turn,
    NextSlot,
    PreviousSlot,
    SlotStart,
    SlotEnd,
    Erase,
    EraseBackward,
    EraseEntry,
    EraseFilled,
    Block,
    BarAfter,
    BarBelow,
    Circle,
    Shade,
    Region,
    Lock,
    Theme,
    Ban,
    Fill,
    Refill,
    Replace,
    Undo,
    Redo,
    /// Places the selected word, or accepts what is on offer.
    Accept,
    Stop,
    /// Declines what is on offer, stops the task, or unmarks the region.
    Cancel,
}

#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum StyleName {
    American,
    British,
}

#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum SymmetryName {
    Rotational,
    Mirror,
    None,
}

impl Command {
    pub(super) fn into_actions(self, editor: &Editor) -> Vec<UserAction> {
        let mut actions: Vec<UserAction> = Vec::new();

        // Whatever is on offer does not stand in the way of the page's other controls.
        let answers_prompt = matches!(
            self,
            Self::Select { .. }
                | Self::Press {
                    button: Button::Accept | Button::Cancel | Button::Up | Button::Down
                }
        );
        if editor.prompt().is_some() && !answers_prompt {
            actions.push(PromptAction::Dismiss.into());
        }
        // The clue list stays open while one row is written, so that all of it is one step to undo.
        let open_row = editor.clue_cursor().map(|cursor| cursor.row);
        let is_same_row = matches!(self, Self::WriteRow { row, .. } if Some(row) == open_row);
        if open_row.is_some() && !is_same_row {
            actions.push(ClueAction::Close.into());
        }

        let width = editor.draft().grid.width();
        let position = |cell: usize| Position::new(cell / width, cell % width);
        let go_to_row = |row: usize| {
            [ClueAction::Open, ClueAction::MoveToTitle, ClueAction::Move(row as isize)]
                .map(UserAction::from)
        };
        match self {
            Self::Press { button } => actions.push(button.action(editor)),
            Self::Type { text } => {
                actions.extend(text.chars().map(|character| GridAction::Type(character).into()))
            }
            Self::Paste { text } => actions.push(GridAction::Paste(text).into()),
            Self::MoveTo { cell } => actions.push(GridAction::MoveTo(position(cell)).into()),
            Self::MarkTo { cell } => actions.push(GridAction::MarkTo(position(cell)).into()),
            Self::Rebus { text } => actions.extend(answered(GridAction::EnterRebus, text)),
            Self::Resize { text } => actions.extend(answered(GridAction::Resize, text)),
            Self::Rescore { text } => actions.extend(answered(WordAction::Rescore, text)),
            Self::Search { text } => actions.extend(answered(UserAction::SearchWords, text)),
            Self::Select { steps } if editor.prompt().is_some() => {
                actions.push(PromptAction::Select(steps).into())
            }
            Self::Select { steps } => actions.push(WordAction::Select(steps).into()),
            Self::GoToRow { row } => {
                actions.extend(go_to_row(row).into_iter().chain([ClueAction::Close.into()]))
            }
            Self::KeepRow { row } => {
                actions.extend(go_to_row(row).into_iter().chain([ClueAction::Keep.into()]))
            }
            Self::WriteRow { row, text } => {
                if !is_same_row {
                    actions.extend(go_to_row(row));
                }
                actions.push(ClueAction::Edit(TextEdit::Replace(text)).into());
            }
            Self::SetRules { style, symmetry } => {
                actions.push(GridAction::SetRules(style.into(), symmetry.into()).into())
            }
            Self::Design { theme, chosen, include, threes } => {
                let order =
                    DesignOrder { theme, chosen_count: chosen, include, max_threes: threes };
                actions.push(TaskAction::DesignFor(Box::new(order)).into());
            }
        }
        actions
    }
}

/// The actions that open a text prompt and answer it.
fn answered(open: impl Into<UserAction>, text: String) -> [UserAction; 3] {
    [open.into(), PromptAction::Edit(TextEdit::Replace(text)).into(), PromptAction::Submit.into()]
}

impl Button {
    fn action(self, editor: &Editor) -> UserAction {
        use Motion::{Backward, Forward};

        let has_prompt = editor.prompt().is_some();
        let asks_to_confirm = matches!(editor.prompt(), Some(jobs::editor::Prompt::Confirm(_)));
        let [leftwards, rightwards] =
            if editor.is_right_to_left() { [Forward, Backward] } else { [Backward, Forward] };
        match self {
            Self::Up if has_prompt => PromptAction::Select(-1).into(),
            Self::Down if has_prompt => PromptAction::Select(1).into(),
            Self::Left => GridAction::Move(Direction::Across, leftwards).into(),
            Self::Right => GridAction::Move(Direction::Across, rightwards).into(),
            Self::Up => GridAction::Move(Direction::Down, Backward).into(),
            Self::Down => GridAction::Move(Direction::Down, Forward).into(),
            Self::Turn => GridAction::Turn.into(),
            Self::NextSlot => GridAction::MoveToAdjacentSlot(Forward).into(),
            Self::PreviousSlot => GridAction::MoveToAdjacentSlot(Backward).into(),
            Self::SlotStart => GridAction::MoveToSlotEnd(Backward).into(),
            Self::SlotEnd => GridAction::MoveToSlotEnd(Forward).into(),

            Self::Erase => GridAction::Erase.into(),
            Self::EraseBackward => GridAction::EraseBackward.into(),
            Self::EraseEntry => GridAction::EraseEntry.into(),
            Self::EraseFilled => GridAction::EraseFilled.into(),
            Self::Block => GridAction::ToggleBlock.into(),
            Self::BarAfter => GridAction::ToggleBar(Direction::Across).into(),
            Self::BarBelow => GridAction::ToggleBar(Direction::Down).into(),
            Self::Circle => GridAction::ToggleCircles.into(),
            Self::Shade => GridAction::ToggleShading.into(),
            Self::Region => GridAction::ToggleRegion.into(),
            Self::Lock => GridAction::ToggleLock.into(),
            Self::Theme => GridAction::ToggleTheme.into(),

            Self::Ban => WordAction::Ban.into(),
            Self::Fill => TaskAction::Fill.into(),
            Self::Refill => TaskAction::Refill.into(),
            Self::Replace => TaskAction::Replace.into(),
            Self::Stop => TaskAction::Stop.into(),
            Self::Undo => HistoryStep::Undo.into(),
            Self::Redo => HistoryStep::Redo.into(),

            Self::Accept if asks_to_confirm => PromptAction::Reply(Reply::Yes).into(),
            Self::Accept if has_prompt => PromptAction::Submit.into(),
            Self::Accept => WordAction::Place.into(),
            Self::Cancel if has_prompt => PromptAction::Dismiss.into(),
            Self::Cancel if editor.running_task().is_some() => TaskAction::Stop.into(),
            Self::Cancel => GridAction::UnmarkRegion.into(),
        }
    }
}

impl From<StyleName> for Style {
    fn from(name: StyleName) -> Self {
        match name {
            StyleName::American => Self::American,
            StyleName::British => Self::British,
        }
    }
}

impl From<SymmetryName> for Symmetry {
    fn from(name: SymmetryName) -> Self {
        match name {
            SymmetryName::Rotational => Self::Rotational,
            SymmetryName::Mirror => Self::Mirror,
            SymmetryName::None => Self::None,
        }
    }
}
