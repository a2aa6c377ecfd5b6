//! What the editor needs from the place where its files are kept.

use anyhow::Result;
use formats::xword::Document;
use jobs::editor::{SaveTarget, ScoreChange};

/// The puzzle's file, its recovery file, and the personal list. The tests keep them in memory.
pub(super) trait Storage {
    /// Returns whether the puzzle's file has changed since the editor last read or wrote it.
    fn is_modified(&self) -> bool;

    /// Returns whether there is a file of this name.
    fn exists(&self, name: &str) -> bool;

    /// Returns whether the file of this name has unsaved work that is not this editor's.
    fn has_other_work_on(&self, name: &str) -> bool;

    /// Returns whether another editor has the puzzle open.
    fn is_open_elsewhere(&self) -> bool;

    /// Counts the other recovery files that earlier editors have left for the puzzle.
    fn count_waiting_recoveries(&self) -> usize;

    /// Writes the puzzle to `target`. Later saves and the recovery file then go by that name.
    fn save(&mut self, target: &SaveTarget, bytes: &[u8]) -> Result<()>;

    /// Writes a page to a lasting place, opens it in a browser if there is one, and returns its name.
    fn show_page(&mut self, page: &[u8]) -> Result<String>;

    /// Reads the puzzle's file again.
    fn reload(&mut self) -> Result<Document>;

    /// Returns the contents of the recovery file, if there is one.
    fn read_recovery(&self) -> Option<Vec<u8>>;

    /// Returns whether this editor has a recovery file.
    fn has_recovery(&self) -> bool;

    /// Replaces the recovery file, or makes it.
    fn write_recovery(&mut self, bytes: &[u8]) -> Result<()>;

    /// Removes the recovery file. It is no error if there is none.
    fn remove_recovery(&mut self) -> Result<()>;

    /// Renames the recovery file so that it will not be overwritten, and returns its new name.
    fn set_recovery_aside(&mut self) -> Result<String>;

    /// Changes one word of the personal list.
    fn write_score(&mut self, change: &ScoreChange) -> Result<()>;
}
