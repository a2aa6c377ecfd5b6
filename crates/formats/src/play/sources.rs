//! The player's script and style sheet for each kind of puzzle.

/// Includes files of the `player` folder.
macro_rules! player_files {
    ($($path:literal),+ $(,)?) => {
        &[$(include_str!(concat!("../../player/", $path))),+]
    };
}

// Each module comes after those that it imports.
const SHARED_MODULES: &[&str] = player_files![
    "shared/dom.js",
    "shared/page-data.js",
    "shared/rich-text.js",
    "shared/progress-store.js",
    "shared/tools.js",
    "shared/timer.js",
    "shared/shell.js",
    "shared/spelling.js",
];
const CROSSWORD_MODULES: &[&str] = player_files![
    "crossword/puzzle.js",
    "crossword/cursor.js",
    "crossword/writing.js",
    "crossword/fill-in.js",
    "crossword/marking.js",
    "crossword/game.js",
    "crossword/grid-view.js",
    "crossword/clue-view.js",
    "crossword/word-view.js",
    "crossword/secret-view.js",
    "crossword/typing.js",
    "crossword/rebus-field.js",
    "crossword/screen-keyboard.js",
    "crossword/main.js",
];
const BOX_MODULES: &[&str] = player_files![
    "boxed/rules.js",
    "boxed/hints.js",
    "boxed/game.js",
    "boxed/box-view.js",
    "boxed/main.js",
];

const CROSSWORD_STYLES: &[&str] = player_files!["shared/page.css", "crossword/crossword.css"];
const BOX_STYLES: &[&str] = player_files!["shared/page.css", "boxed/boxed.css"];

/// The code that plays one kind of puzzle.
#[derive(Clone, Copy)]
pub(crate) enum Player {
    Crossword,
    Box,
}

impl Player {
    /// Joins the modules into one, by dropping their imports and exports. So that this works, an
    /// import stands on one line, and no two modules use the same name at their top level.
    pub(super) fn script(self) -> String {
        let own_modules = match self {
            Self::Crossword => CROSSWORD_MODULES,
            Self::Box => BOX_MODULES,
        };
        let lines = SHARED_MODULES.iter().chain(own_modules).flat_map(|module| module.lines());
        let code = lines.filter(|line| !line.starts_with("import "));
        join_lines(code.map(|line| line.strip_prefix("export ").unwrap_or(line)))
    }

    pub(super) fn style_sheet(self) -> String {
        let sheets = match self {
            Self::Crossword => CROSSWORD_STYLES,
            Self::Box => BOX_STYLES,
        };
        join_lines(sheets.iter().flat_map(|sheet| sheet.lines()))
    }
}

/// A browser reads every line end as a line feed before it checks a hash, so no other may remain.
fn join_lines<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.flat_map(|line| [line.trim_start(), "\n"]).collect()
}
