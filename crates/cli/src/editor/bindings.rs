//! The table of the keys that work in the grid. The help page is made from the same table.

use std::sync::LazyLock;

use core_xword::Direction::{Across, Down};
use jobs::editor::Motion::{Backward, Forward};
use jobs::editor::{
    ClueAction, FileAction, GridAction, HistoryStep, TaskAction, UserAction, WordAction,
};
use ratatui_crossterm::crossterm::event::KeyCode;

use super::key::Key;
use super::view_state::Overlay;

/// The number of words, rows or lines that Page Up and Page Down move by.
pub(super) const PAGE_STEP: isize = 10;

/// What a key in the table is bound to.
#[derive(Clone, Debug)]
pub(super) enum KeyMeaning {
    /// An action of the editor.
    Action(UserAction),
    /// Opening an overlay.
    Open(Overlay),
    /// Stopping the running task if there is one, and otherwise unmarking the region.
    Cancel,
}

/// A group of bindings under one heading of the help page.
pub(super) struct Section {
    pub(super) heading: &'static str,
    pub(super) bindings: Vec<Binding>,
}

/// One line of the help page, and the keys that it describes.
pub(super) struct Binding {
    pub(super) key_names: &'static str,
    pub(super) description: &'static str,
    keys: Vec<(Key, KeyMeaning)>,
}

impl Binding {
    fn new(key_names: &'static str, description: &'static str) -> Self {
        Self { key_names, description, keys: Vec::new() }
    }

    fn bind(mut self, key: impl Into<Key>, meaning: KeyMeaning) -> Self {
        self.keys.push((key.into(), meaning));
        self
    }

    fn action(self, key: impl Into<Key>, action: impl Into<UserAction>) -> Self {
        self.bind(key, KeyMeaning::Action(action.into()))
    }
}

pub(super) static SECTIONS: LazyLock<[Section; 4]> =
    LazyLock::new(|| [grid_section(), words_section(), filling_section(), puzzle_section()]);

/// Returns what a key is bound to, if it is in the table.
pub(super) fn look_up(key: Key) -> Option<KeyMeaning> {
    SECTIONS
        .iter()
        .flat_map(|section| &section.bindings)
        .flat_map(|binding| &binding.keys)
        .find(|(bound, _)| *bound == key)
        .map(|(_, meaning)| meaning.clone())
}

fn grid_section() -> Section {
    let bindings = vec![
        Binding::new("a letter", "type it and move on"),
        Binding::new("arrows", "move one cell")
            .action(KeyCode::Right, GridAction::Move(Across, Forward))
            .action(KeyCode::Left, GridAction::Move(Across, Backward))
            .action(Key::Alt(KeyCode::Right), GridAction::Move(Across, Forward))
            .action(Key::Alt(KeyCode::Left), GridAction::Move(Across, Backward))
            .action(KeyCode::Down, GridAction::Move(Down, Forward))
            .action(KeyCode::Up, GridAction::Move(Down, Backward)),
        Binding::new("Space", "turn").action(' ', GridAction::Turn),
        Binding::new("Tab S-Tab", "next slot, previous slot")
            .action(KeyCode::Tab, GridAction::MoveToAdjacentSlot(Forward))
            .action(KeyCode::BackTab, GridAction::MoveToAdjacentSlot(Backward)),
        Binding::new("Home End", "ends of the slot")
            .action(KeyCode::Home, GridAction::MoveToSlotEnd(Backward))
            .action(KeyCode::End, GridAction::MoveToSlotEnd(Forward)),
        Binding::new("Bksp Del", "erase a letter or region")
            .action(KeyCode::Backspace, GridAction::EraseBackward)
            .action(KeyCode::Delete, GridAction::Erase),
        Binding::new("Ctrl-W", "erase the entry").action(Key::Ctrl('w'), GridAction::EraseEntry),
        Binding::new("# .", "block, with its twin")
            .action('#', GridAction::ToggleBlock)
            .action('.', GridAction::ToggleBlock),
        Binding::new("| _", "bar to the right, below")
            .action('|', GridAction::ToggleBar(Across))
            .action('_', GridAction::ToggleBar(Down)),
        Binding::new("@ %", "circle, shade")
            .action('@', GridAction::ToggleCircles)
            .action('%', GridAction::ToggleShading),
        Binding::new("+ Insert", "rebus")
            .action('+', GridAction::EnterRebus)
            .action(KeyCode::Insert, GridAction::EnterRebus),
        Binding::new("*", "mark a region from here").action('*', GridAction::ToggleRegion),
    ];
    Section { heading: "The grid", bindings }
}

fn words_section() -> Section {
    let bindings = vec![
        Binding::new("] [", "next word, previous word")
            .action(']', WordAction::Select(1))
            .action('[', WordAction::Select(-1)),
        Binding::new("Ctrl-N -P", "the same")
            .action(Key::Ctrl('n'), WordAction::Select(1))
            .action(Key::Ctrl('p'), WordAction::Select(-1)),
        Binding::new("PgDn PgUp", "ten words on, back")
            .action(KeyCode::PageDown, WordAction::Select(PAGE_STEP))
            .action(KeyCode::PageUp, WordAction::Select(-PAGE_STEP)),
        Binding::new("Enter", "place the word").action(KeyCode::Enter, WordAction::Place),
        Binding::new("! =", "ban it, rescore it")
            .action('!', WordAction::Ban)
            .action('=', WordAction::Rescore),
        Binding::new("/", "search the word lists").action('/', UserAction::SearchWords),
    ];
    Section { heading: "Words", bindings }
}

fn filling_section() -> Section {
    let bindings = vec![
        Binding::new("Ctrl-F -G", "fill, find another fill")
            .action(Key::Ctrl('f'), TaskAction::Fill)
            .action(Key::Ctrl('g'), TaskAction::Refill),
        Binding::new("Ctrl-U", "take out filled letters")
            .action(Key::Ctrl('u'), GridAction::EraseFilled),
        Binding::new("Ctrl-R", "replace this entry").action(Key::Ctrl('r'), TaskAction::Replace),
        Binding::new("Ctrl-L", "entry: typed or filled")
            .action(Key::Ctrl('l'), GridAction::ToggleLock),
        Binding::new("Ctrl-T", "entry: theme or not")
            .action(Key::Ctrl('t'), GridAction::ToggleTheme),
        Binding::new("Ctrl-D", "design blocks").action(Key::Ctrl('d'), TaskAction::Design),
        Binding::new("Esc", "stop, unmark, go back").bind(KeyCode::Esc, KeyMeaning::Cancel),
    ];
    Section { heading: "Filling", bindings }
}

fn puzzle_section() -> Section {
    let bindings = vec![
        Binding::new("Ctrl-E", "write clues and title").action(Key::Ctrl('e'), ClueAction::Open),
        Binding::new(":", "the full report").bind(':', KeyMeaning::Open(Overlay::Report)),
        Binding::new("F5 >", "test solve in a browser")
            .action('>', FileAction::Play)
            .action(KeyCode::F(5), FileAction::Play),
        Binding::new("Ctrl-X", "resize the grid").action(Key::Ctrl('x'), GridAction::Resize),
        Binding::new("Ctrl-Z -Y", "undo, redo")
            .action(Key::Ctrl('z'), HistoryStep::Undo)
            .action(Key::Ctrl('y'), HistoryStep::Redo),
        Binding::new("Ctrl-S -O", "save, save as")
            .action(Key::Ctrl('s'), FileAction::Save)
            .action(Key::Ctrl('o'), FileAction::SaveAs),
        Binding::new("Ctrl-Q -C", "quit")
            .action(Key::Ctrl('q'), FileAction::Quit)
            .action(Key::Ctrl('c'), FileAction::Quit),
        Binding::new("? F1", "this page")
            .bind('?', KeyMeaning::Open(Overlay::Help))
            .bind(KeyCode::F(1), KeyMeaning::Open(Overlay::Help)),
    ];
    Section { heading: "The puzzle", bindings }
}
