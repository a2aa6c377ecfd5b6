//! What a key or a paste means, which depends on what is on the screen.

use core_xword::Direction;
use jobs::editor::{
    ClueAction, Confirmation, Editor, FileAction, GridAction, Motion, Prompt, PromptAction, Reply,
    TaskAction, TextEdit, UserAction, WordAction,
};
use ratatui_crossterm::crossterm::event::KeyCode;

use super::bindings::{self, KeyMeaning, PAGE_STEP};
use super::key::Key;
use super::view_state::{Overlay, ViewState};

/// What the user wants from a key.
pub(super) enum Intent {
    Act(UserAction),
    OpenOverlay(Overlay),
    /// Scroll the overlay down by this many lines. A negative number scrolls it up.
    ScrollOverlay(isize),
    CloseOverlay,
}

pub(super) fn intent_of_key(key: Key, editor: &Editor, view_state: &ViewState) -> Intent {
    if let Some(prompt) = editor.prompt() {
        return Intent::Act(in_prompt(key, prompt));
    }

    // In a clue, every character is text.
    let is_character = matches!(key, Key::Plain(KeyCode::Char(_)));
    match bindings::look_up(key) {
        Some(KeyMeaning::Action(action)) if works_on_every_page(&action) && !is_character => {
            Intent::Act(action)
        }
        meaning if view_state.overlay.is_some() => in_overlay(meaning),
        _ if editor.clue_cursor().is_some() => Intent::Act(in_clue_list(key)),
        meaning => in_grid(key, meaning, editor),
    }
}

/// Returns the action that takes in pasted text, if any does. No part of a paste is ever a command.
pub(super) fn action_of_paste(
    text: String,
    editor: &Editor,
    view_state: &ViewState,
) -> Option<UserAction> {
    if editor.prompt().is_some() {
        Some(PromptAction::Edit(TextEdit::Insert(text)).into())
    } else if view_state.overlay.is_some() {
        None
    } else if editor.clue_cursor().is_some() {
        Some(ClueAction::Edit(TextEdit::Insert(text)).into())
    } else {
        Some(GridAction::Paste(text).into())
    }
}

fn works_on_every_page(action: &UserAction) -> bool {
    matches!(action, UserAction::History(_) | UserAction::File(_))
}

fn in_grid(key: Key, meaning: Option<KeyMeaning>, editor: &Editor) -> Intent {
    let action = match meaning {
        Some(KeyMeaning::Open(overlay)) => return Intent::OpenOverlay(overlay),
        Some(KeyMeaning::Action(action)) if editor.is_right_to_left() => mirrored(action),
        Some(KeyMeaning::Action(action)) => action,
        Some(KeyMeaning::Cancel) if editor.running_task().is_some() => TaskAction::Stop.into(),
        Some(KeyMeaning::Cancel) => GridAction::UnmarkRegion.into(),
        None => match key {
            Key::Plain(KeyCode::Char(character)) => GridAction::Type(character).into(),
            _ => UserAction::Other,
        },
    };
    Intent::Act(action)
}

/// In a right-to-left grid, the right arrow still moves to the right.
fn mirrored(action: UserAction) -> UserAction {
    match action {
        UserAction::Grid(GridAction::Move(Direction::Across, Motion::Forward)) => {
            GridAction::Move(Direction::Across, Motion::Backward).into()
        }
        UserAction::Grid(GridAction::Move(Direction::Across, Motion::Backward)) => {
            GridAction::Move(Direction::Across, Motion::Forward).into()
        }
        other => other,
    }
}

/// The keys that move up and down in the grid or in its words scroll an overlay. The rest close it.
fn in_overlay(meaning: Option<KeyMeaning>) -> Intent {
    let Some(KeyMeaning::Action(action)) = meaning else {
        return Intent::CloseOverlay;
    };
    match action {
        UserAction::Grid(GridAction::Move(Direction::Down, motion)) => match motion {
            Motion::Forward => Intent::ScrollOverlay(1),
            Motion::Backward => Intent::ScrollOverlay(-1),
        },
        UserAction::Word(WordAction::Select(steps)) => Intent::ScrollOverlay(steps),
        _ => Intent::CloseOverlay,
    }
}

fn in_clue_list(key: Key) -> UserAction {
    let action = match key {
        Key::Plain(KeyCode::Down | KeyCode::Enter) => ClueAction::Move(1),
        Key::Plain(KeyCode::Up | KeyCode::BackTab) => ClueAction::Move(-1),
        Key::Plain(KeyCode::PageDown) => ClueAction::Move(PAGE_STEP),
        Key::Plain(KeyCode::PageUp) => ClueAction::Move(-PAGE_STEP),
        Key::Plain(KeyCode::Tab) => ClueAction::MoveToUnfinished,
        Key::Ctrl('t') => ClueAction::MoveToTitle,
        Key::Ctrl('k') => ClueAction::Keep,
        Key::Ctrl('l') => ClueAction::Edit(TextEdit::ToggleItalics),
        Key::Plain(KeyCode::Esc) | Key::Ctrl('e') => ClueAction::Close,
        _ => match text_edit(key) {
            Some(edit) => ClueAction::Edit(edit),
            None => return UserAction::Other,
        },
    };
    action.into()
}

fn in_prompt(key: Key, prompt: &Prompt) -> UserAction {
    let action = match (prompt, key) {
        (_, Key::Ctrl('q'))
        | (Prompt::Confirm(Confirmation::RestoreWork { .. }), Key::Ctrl('c')) => {
            return FileAction::Quit.into();
        }
        (_, Key::Plain(KeyCode::Esc) | Key::Ctrl('c')) => Some(PromptAction::Dismiss),
        (Prompt::Text { .. }, Key::Plain(KeyCode::Enter)) => Some(PromptAction::Submit),
        (Prompt::Text { .. }, _) => text_edit(key).map(PromptAction::Edit),
        (Prompt::Confirm(_), _) => reply(key).map(PromptAction::Reply),
        (Prompt::Alternatives(_) | Prompt::Words(_), _) => in_list(key),
    };
    action.map_or(UserAction::Other, UserAction::Prompt)
}

fn in_list(key: Key) -> Option<PromptAction> {
    Some(match key {
        Key::Plain(KeyCode::Enter) => PromptAction::Submit,
        Key::Plain(KeyCode::Down | KeyCode::Right | KeyCode::Char(']')) | Key::Ctrl('n' | 'r') => {
            PromptAction::Select(1)
        }
        Key::Plain(KeyCode::Up | KeyCode::Left | KeyCode::Char('[')) | Key::Ctrl('p') => {
            PromptAction::Select(-1)
        }
        Key::Plain(KeyCode::PageDown) => PromptAction::Select(PAGE_STEP),
        Key::Plain(KeyCode::PageUp) => PromptAction::Select(-PAGE_STEP),
        _ => return None,
    })
}

fn reply(key: Key) -> Option<Reply> {
    match key {
        Key::Plain(KeyCode::Char('y' | 'Y')) => Some(Reply::Yes),
        Key::Plain(KeyCode::Char('n' | 'N')) => Some(Reply::No),
        Key::Plain(KeyCode::Char('s' | 'S')) | Key::Ctrl('s') => Some(Reply::Save),
        Key::Plain(KeyCode::Char('a' | 'A')) => Some(Reply::SaveAs),
        Key::Plain(KeyCode::Char('r' | 'R')) => Some(Reply::Reload),
        _ => None,
    }
}

fn text_edit(key: Key) -> Option<TextEdit> {
    match key {
        Key::Plain(KeyCode::Char(character)) => Some(TextEdit::Insert(character.to_string())),
        Key::Plain(KeyCode::Left) => Some(TextEdit::MoveBackward),
        Key::Plain(KeyCode::Right) => Some(TextEdit::MoveForward),
        Key::Plain(KeyCode::Home) | Key::Ctrl('a') => Some(TextEdit::MoveToStart),
        Key::Plain(KeyCode::End) => Some(TextEdit::MoveToEnd),
        Key::Plain(KeyCode::Backspace) => Some(TextEdit::DeleteBackward),
        Key::Plain(KeyCode::Delete) => Some(TextEdit::DeleteForward),
        // A Mac sends Option-Left and Option-Right as Alt-B and Alt-F.
        Key::Alt(KeyCode::Left | KeyCode::Char('b')) => Some(TextEdit::MoveWordBackward),
        Key::Alt(KeyCode::Right | KeyCode::Char('f')) => Some(TextEdit::MoveWordForward),
        Key::Ctrl('w') | Key::Alt(KeyCode::Backspace) => Some(TextEdit::DeleteWord),
        Key::Ctrl('u') => Some(TextEdit::DeleteToStart),
        _ => None,
    }
}
