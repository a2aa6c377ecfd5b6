//! What the editor has to tell the user.
//!
//! Each front end words these itself, so that it can name its own keys, buttons and options.

use core_xword::{Direction, Position, Slot};
use serde::{Deserialize, Serialize};

use super::file::Losses;
use super::history::HistoryStep;
use super::search::{TaskError, TaskReport};

/// The outcome of an action. It stands until the user's next action.
#[derive(Debug)]
pub enum Notice {
    /// The action could not be carried out.
    Error(EditorError),

    /// A letter has been typed over a block.
    LetterReplacedBlock,
    /// The twin of a new block has taken the place of the typed letter in this cell.
    TwinReplacedLetter(Position),
    /// These typed letters did not fit in the slot.
    NoRoomFor(String),
    /// The grid has another size, and this many letters have been cut off.
    Resized(usize),
    /// This many filled letters have been erased.
    ErasedFilled(usize),
    /// The letters count as typed from here on.
    Locked,
    /// The letters count as filled from here on.
    Unlocked,
    /// This entry has become part of the theme.
    MarkedTheme(String),
    /// This entry is no longer part of the theme.
    UnmarkedTheme(String),
    /// A change has been undone or redone.
    SteppedHistory(HistoryStep),

    /// A word has a new score. A score below zero is a ban.
    Rescored {
        /// The word.
        word: String,
        /// Its new score.
        score: i32,
        /// Whether there is a personal list, which keeps the score for later runs.
        is_kept: bool,
        /// Whether the word is the entry of the cursor's slot.
        is_in_grid: bool,
    },

    /// A task has changed the grid.
    TaskDone(TaskReport),
    /// An entry has been replaced. Each text names one entry that changed.
    Replaced(Vec<String>),

    /// The running task has been stopped.
    TaskStopped,

    /// The puzzle has been saved.
    Saved {
        /// The name of the file.
        name: String,
        /// What the file does not hold.
        losses: Losses,
        /// The number of its clues that can no longer be trusted.
        stale_clues: usize,
        /// What else the user should know about the file.
        notes: Vec<String>,
    },
    /// The puzzle has been opened in the player. Its page is kept under this name.
    Playing(String),
    /// The file has been read again. Undoing brings back the user's version.
    Reloaded,
    /// The unsaved work of an earlier run has been discarded. Redoing brings it back.
    RecoveryDiscarded,
}

/// Why an action could not be carried out.
#[derive(Debug)]
pub enum EditorError {
    /// This character is no letter or digit.
    NotALetter(char),
    /// A combining mark was typed with no letter before it.
    MarkWithoutLetter,
    /// A bar was asked for beside a block or an edge.
    BarNeedsWhiteCells,
    /// There are no letters to lock or unlock.
    NoLetters,
    /// The letters to unlock are all in theme entries, which always count as typed.
    ThemeStaysTyped,
    /// A rebus is empty, or has more than this many characters.
    RebusLength(usize),
    /// No slot runs through the cursor in this direction.
    NoSlot(Direction),
    /// There is no change to undo, or none to redo.
    NoHistory(HistoryStep),

    /// No word fits the cursor's slot.
    NoCandidates,
    /// The words of the cursor's slot have not been listed yet.
    CandidatesNotListed,
    /// A word search has found nothing.
    NoMatch,
    /// This word does not fit between the cursor and the end of its slot.
    WordTooLong(String),
    /// What was typed as a score is no whole number.
    ScoreNotANumber,

    /// There is no empty cell to fill, though there are filled letters to refill.
    NothingEmpty,
    /// Every cell that was to be filled holds a typed letter.
    EverythingTyped,

    /// The entry of this slot cannot be replaced or marked, because it is not complete.
    EntryIncomplete(Slot),
    /// The ways to replace the entry of this slot were not offered, as the user had moved on.
    MovedOnFromReplacing(Slot),
    /// A task has ended with no result.
    Task(TaskError),

    /// The puzzle was to be saved under an empty name.
    NoFileName,
    /// The chosen format cannot hold the puzzle at all.
    FormatCannotHold(formats::Error),
    /// The front end could not read or write a file, for this reason.
    Storage(String),

    /// The recovery file of an earlier run cannot be read.
    RecoveryDamaged {
        /// What is wrong with it.
        reason: String,
        /// The name that it has been moved to, if it could be moved.
        kept_as: Option<String>,
    },

    /// One of the other jobs, which the editor calls, has failed.
    Job(crate::Error),
}

impl From<crate::Error> for EditorError {
    fn from(error: crate::Error) -> Self {
        Self::Job(error)
    }
}

/// The kinds of task. A task is a search that changes the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TaskKind {
    /// Filling empty cells.
    Fill,
    /// Replacing an entry.
    Replace,
    /// Designing a pattern of blocks.
    Design,
}

impl TaskKind {
    /// Returns the noun for what such a task looks for.
    pub fn result_name(self) -> &'static str {
        match self {
            Self::Fill => "fill",
            Self::Replace => "replacement",
            Self::Design => "pattern",
        }
    }
}
