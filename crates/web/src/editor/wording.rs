//! The editor's notices, in words that name the page's buttons.

use formats::counted;
use jobs::editor::{EditorError, HistoryStep, Notice, TaskError, TaskReport};

pub(super) fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Error(error) => editor_error(error),

        Notice::LetterReplacedBlock => {
            "The letter took the place of a block. “Undo” brings that back.".into()
        }
        Notice::TwinReplacedLetter(cell) => {
            format!("The block’s partner took the place of a typed letter at {cell}.")
        }
        Notice::NoRoomFor(letters) => format!("The slot has no room for {letters}."),
        Notice::Resized(0) => "The grid was resized.".into(),
        Notice::Resized(count) => format!(
            "Resizing cut off {}. “Undo” brings the old grid back.",
            counted(*count, "letter")
        ),
        Notice::ErasedFilled(count) => format!("Took out {}.", counted(*count, "filled letter")),
        Notice::Locked => "These letters now count as typed, so no fill changes them.".into(),
        Notice::Unlocked => "These letters now count as filled, so a fill may change them.".into(),
        Notice::MarkedTheme(entry) => {
            format!("{entry} is now a theme entry, so no search changes it.")
        }
        Notice::UnmarkedTheme(entry) => format!("{entry} is no longer a theme entry."),
        Notice::SteppedHistory(HistoryStep::Undo) => "The change was undone.".into(),
        Notice::SteppedHistory(HistoryStep::Redo) => "The change was redone.".into(),

        Notice::Rescored { word, score: 0.., .. } => format!("{word} has its new score."),
        Notice::Rescored { word, is_in_grid: true, .. } => {
            format!("{word} is banned. “Replace” takes it out of this grid.")
        }
        Notice::Rescored { word, .. } => format!("{word} is banned."),

        Notice::TaskDone(TaskReport::Filled(notes)) => format!("Filled: {}.", notes.join("; ")),
        Notice::TaskDone(TaskReport::FilledRegion) => "Filled the region.".into(),
        Notice::TaskDone(TaskReport::Designed(notes)) => format!("Designed: {}.", notes.join("; ")),
        Notice::Replaced(changes) => format!("Changed {}.", changes.join(", ")),
        Notice::TaskStopped => "The search was stopped.".into(),

        // The page sees to the files itself.
        Notice::Saved { .. }
        | Notice::Playing(_)
        | Notice::Reloaded
        | Notice::RecoveryDiscarded => String::new(),
    }
}

fn editor_error(error: &EditorError) -> String {
    match error {
        EditorError::NotALetter(character) => format!("A cell cannot hold {character}."),
        EditorError::MarkWithoutLetter => "An accent needs a letter before it.".into(),
        EditorError::BarNeedsWhiteCells => "A bar goes between two white cells.".into(),
        EditorError::NoLetters => "There are no letters here.".into(),
        EditorError::ThemeStaysTyped => {
            "A theme entry is always locked. “Theme” unmarks it.".into()
        }
        EditorError::RebusLength(most) => format!("A cell holds 1 to {most} letters or digits."),
        EditorError::NoSlot(direction) => format!("No entry runs {direction} here."),
        EditorError::NoHistory(HistoryStep::Undo) => "There is nothing to undo.".into(),
        EditorError::NoHistory(HistoryStep::Redo) => "There is nothing to redo.".into(),

        EditorError::NoCandidates => "No word fits here.".into(),
        EditorError::CandidatesNotListed => "The words are still being listed.".into(),
        EditorError::NoMatch => "No word matches.".into(),
        EditorError::WordTooLong(word) => {
            format!("The slot has no room for {word} from the cursor on.")
        }
        EditorError::ScoreNotANumber => "A score is a whole number.".into(),

        EditorError::NothingEmpty => "Nothing is empty. “Another fill” gives other words.".into(),
        EditorError::EverythingTyped => {
            "Every letter here is typed. “Lock” lets a fill change some.".into()
        }
        EditorError::EntryIncomplete(slot) => format!("The entry at {slot} is not whole yet."),
        EditorError::MovedOnFromReplacing(slot) => format!(
            "The entry at {slot} can be replaced. Press “Replace” there again, and wait, to see how."
        ),
        EditorError::Task(error) => task_error(error),
        EditorError::Job(error) => format!("That cannot be done: {error}."),

        // The page sees to the files itself.
        EditorError::NoFileName
        | EditorError::FormatCannotHold(_)
        | EditorError::Storage(_)
        | EditorError::RecoveryDamaged { .. } => String::new(),
    }
}

fn task_error(error: &TaskError) -> String {
    match error {
        TaskError::NoOtherFill => "No other fill was found.".into(),
        TaskError::NoReplacement(entry) => format!("There is no fill without {entry}."),
        TaskError::ThemeInTheWay(entry) => {
            format!("There is no fill without {entry} that keeps the theme.")
        }
        TaskError::Impossible(task, reason) => {
            format!("There is no {}: {reason}.", task.result_name())
        }
        TaskError::TimedOut(task) => format!(
            "No {} was found in a minute, which does not prove that there is none.",
            task.result_name()
        ),
        TaskError::Refused(reason) => format!("That cannot be done: {reason}."),
    }
}
