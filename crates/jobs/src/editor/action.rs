//! Everything that can change the editor's state.

use core_xword::fill::Suggestion;
use core_xword::rules::{Style, Symmetry};
use core_xword::{Direction, Position};
use formats::xword::Document;

use super::cursor::Motion;
use super::history::HistoryStep;
use super::prompt::Reply;
use super::search::{SearchId, SearchUpdate};
use super::text_field::TextEdit;

/// Something that a front end tells the editor.
#[derive(Debug)]
pub enum Action {
    /// The user has done something.
    User(UserAction),
    /// A background search has found something out. It is ignored if the search was cancelled.
    Search(SearchId, SearchUpdate),
    /// An effect that the editor is waiting for has been carried out.
    Respond(Response),
    /// Starts the searches that analyse the grid as it stands. Send it when no input is waiting.
    Analyse,
    /// Brings the recovery file up to date. Send it before showing a change, and before exiting.
    Autosave,
    /// An earlier run has left a recovery file. Send it before anything else.
    RecoveryFound {
        /// What the file holds.
        bytes: Vec<u8>,
        /// How many more such files are waiting for later runs.
        others: usize,
    },
    /// The recovery file could not be written or removed, for this reason.
    RecoveryFailed(String),
    /// The front end has looked at the files, as it should every second or so.
    FilesChecked(FileStatus),
}

/// Something that the user does. Each one clears the notice of the one before.
///
/// While a prompt is open, the editor obeys only a [`PromptAction`] and [`FileAction::Quit`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UserAction {
    /// Moves in the grid or changes its cells.
    Grid(GridAction),
    /// Works with the words that fit the cursor's slot.
    Word(WordAction),
    /// Starts or stops a search that changes the grid.
    Task(TaskAction),
    /// Asks what to search the word lists for.
    SearchWords,
    /// Works in the clue list.
    Clue(ClueAction),
    /// Saves or quits.
    File(FileAction),
    /// Answers the open prompt.
    Prompt(PromptAction),
    /// Undoes or redoes a change.
    History(HistoryStep),
    /// Stands for any input that means nothing else to the editor.
    Other,
}

/// An action on the grid. Where it speaks of the region, it also unmarks that region.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GridAction {
    /// Types a character. It joins the one typed just before it if the two make one letter.
    Type(char),
    /// Types the letters of a text from the cursor on, as far as the slot goes.
    Paste(String),
    /// Moves the cursor by one cell.
    Move(Direction, Motion),
    /// Moves the cursor to a cell and unmarks the region. If the cursor is there already, it turns.
    MoveTo(Position),
    /// Moves the cursor to a cell, and marks the region from where it was.
    MarkTo(Position),
    /// Moves the cursor to the next or the previous slot.
    MoveToAdjacentSlot(Motion),
    /// Moves the cursor to one end of its slot.
    MoveToSlotEnd(Motion),
    /// Switches the cursor between across and down.
    Turn,
    /// Starts a region at the cursor, or unmarks the region that there is.
    ToggleRegion,
    /// Unmarks the region.
    UnmarkRegion,
    /// Erases the region, or else the cursor's cell.
    Erase,
    /// Does the same, but first steps back if the cursor's cell has no letter.
    EraseBackward,
    /// Erases the cursor's entry, except for the letters of complete crossing entries.
    EraseEntry,
    /// Erases the filled letters of the region, or else of the whole grid.
    EraseFilled,
    /// Adds or removes a block, with its symmetric twin.
    ToggleBlock,
    /// Adds or removes the bar that follows the cursor in this direction, with its twin.
    ToggleBar(Direction),
    /// Adds or removes circles in the region, or else in the cursor's cell.
    ToggleCircles,
    /// Adds or removes shading in the region, or else in the cursor's cell.
    ToggleShading,
    /// Switches the letters of the region, or else of the entry, between typed and filled.
    ToggleLock,
    /// Marks the cursor's entry as part of the theme, or unmarks it.
    ToggleTheme,
    /// Asks for several letters to put in the cursor's cell.
    EnterRebus,
    /// Changes the house rules.
    SetRules(Style, Symmetry),
    /// Asks for a new size for the grid.
    Resize,
}

/// An action on the current word, which is the cursor's entry if that is complete, and otherwise
/// the selected candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordAction {
    /// Moves the selection by this many candidates. A negative number moves it back.
    Select(isize),
    /// Puts the word in the slot.
    Place,
    /// Bans the word.
    Ban,
    /// Asks for a new score for the word.
    Rescore,
}

/// An action on the search that changes the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TaskAction {
    /// Fills the empty cells of the region, or else of the whole grid.
    Fill,
    /// Does the same, but first takes out the letters that an earlier fill put there.
    Refill,
    /// Looks for ways to replace the cursor's entry that change few others, and offers them.
    Replace,
    /// Asks for theme entries, and then designs a pattern of blocks.
    Design,
    /// Designs a pattern of blocks at once.
    DesignFor(Box<DesignOrder>),
    /// Stops the search.
    Stop,
}

/// What a pattern is to be designed for, as the user has typed it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DesignOrder {
    /// The theme entries, with commas between them.
    pub theme: String,
    /// If this is given, `theme` is a list of candidates, and this many are chosen from it.
    pub chosen_count: Option<usize>,
    /// The entries that may go anywhere, with commas between them.
    pub include: String,
    /// The most entries of three letters that the pattern may have.
    pub max_threes: Option<usize>,
}

/// An action on the clue list. All but `Open` are ignored unless the list is open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClueAction {
    /// Opens the list at the clue of the cursor's slot.
    Open,
    /// Closes the list, and moves the grid's cursor to the slot of the current row.
    Close,
    /// Moves down by this many rows. A negative number moves up.
    Move(isize),
    /// Moves to the title.
    MoveToTitle,
    /// Moves to the next piece of metadata, or else to the next clue that is missing or stale.
    MoveToUnfinished,
    /// Accepts a stale clue as the clue for its slot's present answer.
    Keep,
    /// Edits the text of the current row.
    Edit(TextEdit),
}

/// An action on the puzzle's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileAction {
    /// Saves the puzzle.
    Save,
    /// Asks for a name, and saves the puzzle under it.
    SaveAs,
    /// Opens the puzzle in the player, for a test solve.
    Play,
    /// Quits, after asking about any unsaved changes.
    Quit,
}

/// An action on the open prompt. One that does not suit the kind of prompt is ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PromptAction {
    /// Edits the text of a text prompt.
    Edit(TextEdit),
    /// Moves the selection in a list by this many items. A negative number moves it back.
    Select(isize),
    /// Accepts the text of a text prompt, or the selected item of a list.
    Submit,
    /// Answers a confirmation.
    Reply(Reply),
    /// Closes the prompt without an answer.
    Dismiss,
}

/// The result of an effect that the editor waits for.
#[derive(Debug)]
pub enum Response {
    /// The candidates of a slot, or `None` if there was no time to list them.
    Candidates(Option<Vec<Suggestion>>),
    /// The puzzle has been saved.
    Saved,
    /// The puzzle has not been saved, because that would have disturbed something.
    SaveConflict(Conflict),
    /// The puzzle's file has been read again, and holds this.
    Reloaded(Box<Document>),
    /// The player has been opened. Its page is kept under this name.
    Playing(String),
    /// The personal list has been changed.
    ScoresWritten,
    /// The damaged recovery file is kept under this name, or `None` if it could not be moved.
    RecoverySetAside(Option<String>),
    /// A file could not be read or written, for this reason.
    Failed(String),
}

/// What stands in the way of a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// Whether the file holds something that this editor has not read or written.
    pub would_overwrite: bool,
    /// Whether another draft has unsaved work under the new name. That work is never removed.
    pub has_unsaved_work: bool,
}

/// What the front end has seen of the editor's files.
#[derive(Clone, Copy, Debug)]
pub struct FileStatus {
    /// Whether the puzzle's file holds something else than when it was last read or written.
    pub is_modified: bool,
    /// Whether there is a recovery file.
    pub has_recovery_file: bool,
    /// Whether another editor has the same puzzle open.
    pub is_open_elsewhere: bool,
}

impl From<GridAction> for UserAction {
    fn from(action: GridAction) -> Self {
        Self::Grid(action)
    }
}

impl From<WordAction> for UserAction {
    fn from(action: WordAction) -> Self {
        Self::Word(action)
    }
}

impl From<TaskAction> for UserAction {
    fn from(action: TaskAction) -> Self {
        Self::Task(action)
    }
}

impl From<ClueAction> for UserAction {
    fn from(action: ClueAction) -> Self {
        Self::Clue(action)
    }
}

impl From<FileAction> for UserAction {
    fn from(action: FileAction) -> Self {
        Self::File(action)
    }
}

impl From<PromptAction> for UserAction {
    fn from(action: PromptAction) -> Self {
        Self::Prompt(action)
    }
}

impl From<HistoryStep> for UserAction {
    fn from(step: HistoryStep) -> Self {
        Self::History(step)
    }
}
