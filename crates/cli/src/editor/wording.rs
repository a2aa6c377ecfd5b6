//! The editor's notices and prompts, in words that name the terminal's keys and options.

use formats::counted;
use formats::xword::Staleness;

use jobs::editor::{
    Alternative, Confirmation, EditorError, HistoryStep, Losses, Notice, OpenFile, RecoveryStatus,
    TaskError, TaskKind, TaskReport, TextPurpose,
};
use jobs::word_search::Match;

/// A prompt in words.
pub(super) struct PromptText {
    pub(super) question: String,
    /// Says how to answer.
    pub(super) instructions: &'static str,
}

impl PromptText {
    fn new(question: impl Into<String>, instructions: &'static str) -> Self {
        Self { question: question.into(), instructions }
    }
}

pub(super) fn text_prompt(purpose: &TextPurpose) -> PromptText {
    const ENTER_OR_ESC: &str = "Enter accepts, Esc cancels";
    match purpose {
        TextPurpose::Rebus => PromptText::new("Letters for this cell:", ENTER_OR_ESC),
        TextPurpose::Size => PromptText::new(
            "New size:",
            "Give N or WIDTHxHEIGHT. The top left corner stays. Esc cancels",
        ),
        TextPurpose::Search => PromptText::new(
            "Search:",
            "C?T*  /REGEX  =ANAGRAM  ~HIDDEN  FROM:TO  8-11  Enter searches, Esc cancels",
        ),
        TextPurpose::Score(word) => PromptText::new(format!("Score for {word}:"), ENTER_OR_ESC),
        TextPurpose::Theme => PromptText::new(
            "Theme:",
            "List any entries still to place, with commas. Enter designs, Esc cancels",
        ),
        TextPurpose::FileName(_) => {
            PromptText::new("Save as:", "End it with .puz, .ipuz, .xd, .jpz or .txt. Esc cancels")
        }
    }
}

pub(super) fn alternative(way: &Alternative) -> PromptText {
    PromptText::new(
        format!("This changes {}", way.changes.join(", ")),
        "arrows preview another way, Enter accepts, Esc leaves the grid as it is",
    )
}

pub(super) fn found_word(found: &Match) -> PromptText {
    PromptText::new(&found.word, "arrows choose, Enter types the word at the cursor, Esc goes back")
}

pub(super) fn confirmation(confirmation: &Confirmation) -> PromptText {
    match confirmation {
        Confirmation::RestoreWork { others, .. } => PromptText::new(
            match others {
                0 => "There is unsaved work on this file. Restore it?".to_owned(),
                _ => format!(
                    "There is unsaved work on this file. Restore it? \
                     Starting the editor again offers {}.",
                    counted(*others, "more unsaved draft")
                ),
            },
            "y restores it, n discards it, Ctrl-Q quits and leaves it",
        ),
        Confirmation::QuitWithoutSaving => PromptText::new(
            "There are unsaved changes. Quit without saving?",
            "y quits, s saves first, n goes back",
        ),
        Confirmation::ChangeTypedLetters { changes, .. } => PromptText::new(
            format!("Typed letters are in the way. Change {}?", changes.join(", ")),
            "y changes them, n leaves the grid as it is",
        ),
        Confirmation::SaveWithLosses(plan, losses) => PromptText::new(
            format!("Saving as {} would lose {}. Save?", plan.format.name(), list_losses(losses)),
            "y saves, a saves as another file, n cancels",
        ),
        Confirmation::OverwriteOtherFile(plan, conflict) => {
            let name = &plan.name;
            let unsaved = format!("Another draft has unsaved work on {name}, which will be kept.");
            match (conflict.has_unsaved_work, conflict.would_overwrite) {
                (true, true) => PromptText::new(
                    format!("{unsaved} {name} exists. Overwrite it?"),
                    "y overwrites, n cancels",
                ),
                (true, false) => PromptText::new(
                    format!("{unsaved} Save under that name?"),
                    "y saves, n cancels",
                ),
                (false, _) => PromptText::new(
                    format!("{name} exists. Overwrite it?"),
                    "y overwrites, n cancels",
                ),
            }
        }
        Confirmation::OverwriteOutsideChanges(_) => PromptText::new(
            "The file has changed on disk. Overwrite it?",
            "y overwrites, r reloads it, a saves as another file, n cancels",
        ),
    }
}

/// The troubles with the puzzle's files. Each is shown for as long as it lasts.
pub(super) fn standing_warnings(file: &OpenFile) -> Vec<String> {
    let mut warnings = Vec::new();
    if let Some(reason) = &file.save_failure {
        warnings.push(format!("not saved: {reason}; Ctrl-O saves as another file"));
    }
    if let RecoveryStatus::Failed(reason) = &file.recovery {
        warnings.push(format!("unsaved work is not safe from a crash: {reason}"));
    }
    if file.is_open_elsewhere {
        warnings.push("another editor has this file open; each keeps its own unsaved work".into());
    }
    warnings
}

/// The short flag that stands beside a stale clue.
pub(super) fn stale_flag(staleness: &Staleness, before_answer: &str) -> String {
    match staleness {
        Staleness::WrittenFor(answer) => format!("! {before_answer} {answer}"),
        Staleness::LostReference => "! check its reference".to_owned(),
    }
}

/// Points to the notes about the inputs, if there are any.
pub(super) fn input_notes(notes: &[String]) -> Option<String> {
    match notes {
        [] => None,
        [note] => Some(note.clone()),
        _ => Some(format!("there are {} notes on the inputs; : shows them", notes.len())),
    }
}

/// Says what a running task is doing.
pub(super) fn activity(task: TaskKind) -> &'static str {
    match task {
        TaskKind::Fill => "filling",
        TaskKind::Replace => "replacing",
        TaskKind::Design => "designing",
    }
}

pub(super) fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Error(error) => editor_error(error),

        Notice::LetterReplacedBlock => {
            "the letter took the place of a block; Ctrl-Z brings that back".into()
        }
        Notice::TwinReplacedLetter(cell) => {
            format!("the block's twin took the place of a typed letter at {cell}")
        }
        Notice::NoRoomFor(letters) => format!("the slot has no room for {letters}"),
        Notice::Resized(0) => "the grid was resized".into(),
        Notice::Resized(count) => format!(
            "resizing cut off {}; Ctrl-Z brings the old grid back",
            counted(*count, "letter")
        ),
        Notice::Playing(name) => {
            format!("the puzzle is open in your browser, or open {name} yourself")
        }
        Notice::ErasedFilled(count) => format!("took out {}", counted(*count, "filled letter")),
        Notice::Locked => "these letters now count as typed: no fill changes them".into(),
        Notice::Unlocked => "these letters now count as filled: a fill may change them".into(),
        Notice::MarkedTheme(entry) => format!("{entry} is now a theme entry: no search changes it"),
        Notice::UnmarkedTheme(entry) => format!("{entry} is no longer a theme entry"),
        Notice::SteppedHistory(HistoryStep::Undo) => "the change was undone".into(),
        Notice::SteppedHistory(HistoryStep::Redo) => "the change was redone".into(),

        Notice::Rescored { word, score, is_kept, is_in_grid } => {
            let is_ban = *score < 0;
            let mut text = if is_ban {
                format!("{word} is banned")
            } else {
                format!("{word} now scores {score}")
            };
            if !is_kept {
                text += " until you quit; --personal FILE would keep that";
            } else if is_ban && *is_in_grid {
                text += "; Ctrl-R replaces it here";
            }
            text
        }

        Notice::TaskDone(TaskReport::Filled(notes)) => format!("filled: {}", notes.join("; ")),
        Notice::TaskDone(TaskReport::FilledRegion) => {
            "filled the region; Ctrl-G gives another fill, and Esc unmarks it".into()
        }
        Notice::Replaced(changes) => jobs::xword::entry::sum_up_changes(changes),
        Notice::TaskDone(TaskReport::Designed(notes)) => format!("designed: {}", notes.join("; ")),
        Notice::TaskStopped => "the search was stopped".into(),

        Notice::Saved { name, losses, stale_clues, notes } => {
            [&[saved(name, losses, *stale_clues)], &notes[..]].concat().join("; ")
        }
        Notice::Reloaded => "the file was reloaded; Ctrl-Z brings your version back".into(),
        Notice::RecoveryDiscarded => "the unsaved work was discarded; Ctrl-Y brings it back".into(),
    }
}

fn editor_error(error: &EditorError) -> String {
    match error {
        EditorError::NotALetter(character) => format!("{character} does nothing; ? lists the keys"),
        EditorError::MarkWithoutLetter => "a mark needs a letter before it".into(),
        EditorError::BarNeedsWhiteCells => "a bar goes between two white cells".into(),
        EditorError::NoLetters => "there are no letters here".into(),
        EditorError::ThemeStaysTyped => {
            "the theme always counts as typed; Ctrl-T unmarks it".into()
        }
        EditorError::RebusLength(most) => format!("a cell holds 1 to {most} letters or digits"),
        EditorError::NoSlot(direction) => format!("no entry runs {direction} here"),
        EditorError::NoHistory(HistoryStep::Undo) => "there is nothing to undo".into(),
        EditorError::NoHistory(HistoryStep::Redo) => "there is nothing to redo".into(),

        EditorError::NoCandidates => "no word fits here".into(),
        EditorError::CandidatesNotListed => "the words are still being listed".into(),
        EditorError::NoMatch => "no word matches".into(),
        EditorError::WordTooLong(word) => {
            format!("the slot has no room for {word} from the cursor on")
        }
        EditorError::ScoreNotANumber => "a score is a whole number".into(),

        EditorError::NothingEmpty => "nothing is empty; Ctrl-G gives another fill".into(),
        EditorError::EverythingTyped => {
            "every letter here is typed; Ctrl-L lets a fill change some".into()
        }

        EditorError::EntryIncomplete(slot) => format!("{slot} is not whole yet"),
        EditorError::MovedOnFromReplacing(slot) => {
            format!("{slot} can be replaced; press Ctrl-R there again, and wait, to see how")
        }
        EditorError::Task(error) => task_error(error),

        EditorError::NoFileName => "not saved: a file needs a name".into(),
        EditorError::FormatCannotHold(error) => {
            format!("not saved: {error}; Ctrl-O saves as .ipuz")
        }
        EditorError::Storage(reason) => reason.clone(),

        EditorError::RecoveryDamaged { reason, kept_as } => {
            let mut text = format!("earlier unsaved work is damaged: {reason}");
            if let Some(name) = kept_as {
                text += &format!("; it is kept as {name}");
            }
            text
        }

        EditorError::Job(error) => error.to_string(),
    }
}

/// Words an error, with its causes, as one line.
pub(super) fn failure(error: &anyhow::Error) -> String {
    format!("{error:#}")
}

fn task_error(error: &TaskError) -> String {
    match error {
        TaskError::NoOtherFill => "no other fill was found".into(),
        TaskError::NoReplacement(entry) => format!("there is no fill without {entry}"),
        TaskError::ThemeInTheWay(entry) => {
            format!(
                "there is no fill without {entry} that keeps the theme; Ctrl-T unmarks an entry"
            )
        }
        TaskError::Impossible(task, reason) => {
            format!("there is no {}: {reason}", task.result_name())
        }
        TaskError::TimedOut(task) => {
            format!("no {} was found in a minute, which proves nothing", task.result_name())
        }
        TaskError::Refused(reason) => reason.clone(),
    }
}

fn saved(name: &str, losses: &Losses, stale_clues: usize) -> String {
    let mut text = format!("saved {name}");
    if !losses.is_empty() {
        text += &format!("; not kept: {}", list_losses(losses));
    }
    if stale_clues > 0 {
        text += &format!("; it has {}", counted(stale_clues, "flagged clue"));
    }
    text
}

fn list_losses(losses: &Losses) -> String {
    let mut items = [&losses.features[..], &losses.minor_features].concat();
    if losses.stray_clues > 0 {
        items.push(format!("{} with no entry left", counted(losses.stray_clues, "clue")));
    }
    items.join(", ")
}
