//! Which key does what. The help page is made from the same table.

use core_xword::Direction::{self, Across, Down};
use ratatui_crossterm::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Command {
    Type(char),
    /// The flags say "forwards".
    Step(Direction, bool),
    Skip(bool),
    Edge(bool),
    Turn,
    Backspace,
    Delete,
    EraseEntry,
    Block,
    Bar(Direction),
    Circle,
    Rebus,
    Mark,
    Choose(isize),
    Place,
    Ban,
    Rescore,
    Fill,
    Refill,
    Unfill,
    Replace,
    Design,
    Lock,
    Clues,
    Report,
    Help,
    Undo,
    Redo,
    Save,
    SaveAs,
    Cancel,
    Quit,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Key {
    Plain(KeyCode),
    Ctrl(char),
}

impl Key {
    /// A terminal sends Alt and a key just as it sends Esc and then that key, typed quickly. Alt does
    /// nothing here, so it is the latter.
    pub(super) fn of(KeyEvent { code, modifiers, .. }: KeyEvent) -> impl Iterator<Item = Self> {
        let [has_ctrl, has_alt] =
            [KeyModifiers::CONTROL, KeyModifiers::ALT].map(|modifier| modifiers.contains(modifier));
        let is_alt_gr = cfg!(windows) && has_ctrl && has_alt;
        let key = match code {
            _ if is_alt_gr || !has_ctrl => Self::Plain(code),
            // Some terminals send these for Backspace and Enter.
            KeyCode::Char('h') => Self::Plain(KeyCode::Backspace),
            KeyCode::Char('j') => Self::Plain(KeyCode::Enter),
            KeyCode::Char(letter) => Self::Ctrl(letter.to_ascii_lowercase()),
            _ => Self::Plain(code),
        };
        let follows_esc = has_alt && !is_alt_gr;
        follows_esc.then_some(Self::Plain(KeyCode::Esc)).into_iter().chain([key])
    }
}

/// Keys as the help names them, what they do, and their commands.
pub(super) type Binding = (&'static str, &'static str, &'static [(Key, Command)]);

const fn key(code: KeyCode, command: Command) -> (Key, Command) {
    (Key::Plain(code), command)
}

const fn sign(sign: char, command: Command) -> (Key, Command) {
    key(KeyCode::Char(sign), command)
}

const fn ctrl(letter: char, command: Command) -> (Key, Command) {
    (Key::Ctrl(letter), command)
}

#[rustfmt::skip]
pub(super) const BINDINGS: [(&str, &[Binding]); 4] = {
    use Command::*;
    use KeyCode as K;
    [
        ("The grid", &[
            ("a letter", "type it and move on", &[]),
            ("arrows", "move one cell", &[
                key(K::Right, Step(Across, true)), key(K::Left, Step(Across, false)),
                key(K::Down, Step(Down, true)), key(K::Up, Step(Down, false)),
            ]),
            ("Space", "turn", &[sign(' ', Turn)]),
            ("Tab S-Tab", "next slot, previous slot", &[key(K::Tab, Skip(true)), key(K::BackTab, Skip(false))]),
            ("Home End", "ends of the slot", &[key(K::Home, Edge(false)), key(K::End, Edge(true))]),
            ("Bksp Del", "erase a letter or region", &[key(K::Backspace, Backspace), key(K::Delete, Delete)]),
            ("Ctrl-W", "erase the entry", &[ctrl('w', EraseEntry)]),
            ("# .", "block, with its twin", &[sign('#', Block), sign('.', Block)]),
            ("| _", "bar to the right, below", &[sign('|', Bar(Across)), sign('_', Bar(Down))]),
            ("@", "circle", &[sign('@', Circle)]),
            ("+ Insert", "rebus", &[sign('+', Rebus), key(K::Insert, Rebus)]),
            ("*", "mark a region from here", &[sign('*', Mark)]),
        ]),
        ("Words", &[
            ("] [", "next word, previous word", &[sign(']', Choose(1)), sign('[', Choose(-1))]),
            ("Ctrl-N -P", "the same", &[ctrl('n', Choose(1)), ctrl('p', Choose(-1))]),
            ("PgDn PgUp", "ten words on, back", &[key(K::PageDown, Choose(10)), key(K::PageUp, Choose(-10))]),
            ("Enter", "place the word", &[key(K::Enter, Place)]),
            ("!", "ban it", &[sign('!', Ban)]),
            ("=", "rescore it", &[sign('=', Rescore)]),
        ]),
        ("Filling", &[
            ("Ctrl-F", "fill the rest, or region", &[ctrl('f', Fill)]),
            ("Ctrl-G", "another fill", &[ctrl('g', Refill)]),
            ("Ctrl-U", "take out filled letters", &[ctrl('u', Unfill)]),
            ("Ctrl-R", "replace this entry", &[ctrl('r', Replace)]),
            ("Ctrl-L", "entry: typed or filled", &[ctrl('l', Lock)]),
            ("Ctrl-D", "design blocks", &[ctrl('d', Design)]),
            ("Esc", "stop, unmark, go back", &[key(K::Esc, Cancel)]),
        ]),
        ("The puzzle", &[
            ("Ctrl-E", "write clues and title", &[ctrl('e', Clues)]),
            (":", "the full report", &[sign(':', Report)]),
            ("Ctrl-Z -Y", "undo, redo", &[ctrl('z', Undo), ctrl('y', Redo)]),
            ("Ctrl-S", "save", &[ctrl('s', Save)]),
            ("Ctrl-O", "save as another file", &[ctrl('o', SaveAs)]),
            ("Ctrl-Q -C", "quit", &[ctrl('q', Quit), ctrl('c', Quit)]),
            ("? F1", "this page", &[sign('?', Help), key(K::F(1), Help)]),
        ]),
    ]
};

impl Command {
    pub(super) fn of(key: Key) -> Option<Self> {
        let mut all = BINDINGS.iter().flat_map(|group| group.1).flat_map(|binding| binding.2);
        match (all.find(|(own, _)| *own == key), key) {
            (Some(&(_, command)), _) => Some(command),
            (None, Key::Plain(KeyCode::Char(letter))) => Some(Self::Type(letter)),
            (None, _) => None,
        }
    }

    /// Whether it works on every page.
    pub(super) fn is_global(self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::Save | Self::SaveAs | Self::Quit)
    }
}
