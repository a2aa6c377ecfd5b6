//! The questions that the editor asks on its last lines.

use anyhow::{Context, Result, ensure};
use core_xword::{Cell, Slot};
use ratatui_crossterm::crossterm::event::KeyCode;

use super::Editor;
use super::keys::Key;
use super::line::Line;
use super::saving::Save;
use super::unsaved::Unsaved;

/// Far more than any rebus has, and far less than a file's cell may.
const MAX_REBUS: usize = 20;

pub(super) enum Question {
    // These take a line of text.
    Rebus,
    Score(String),
    Theme,
    Name { then_quits: bool },
    // These take one key.
    Restore(Box<Unsaved>),
    Quit,
    Loosen(Slot),
    Lose(Save, String),
    Overwrite(Save),
    ChangedOnDisk(Save),
}

impl Question {
    pub(super) fn takes_text(&self) -> bool {
        matches!(self, Self::Rebus | Self::Score(_) | Self::Theme | Self::Name { .. })
    }

    /// The question, and the answers that it takes.
    pub(super) fn wording(&self) -> (String, &'static str) {
        const TEXT: &str = "Enter accepts, Esc cancels";
        let (question, answers) = match self {
            Self::Rebus => ("Letters for this cell:", TEXT),
            Self::Score(word) => return (format!("Score for {word}:"), TEXT),
            Self::Theme => (
                "Theme:",
                "Entries still to place, with commas, or none. Enter designs, Esc cancels",
            ),
            Self::Name { .. } => {
                ("Save as:", "End it with .puz, .ipuz, .xd, .jpz or .txt. Esc cancels")
            }
            Self::Restore(_) => (
                "There is unsaved work on this file. Restore it?",
                "y restores it, n discards it, Ctrl-Q quits and leaves it",
            ),
            Self::Quit => (
                "There are unsaved changes. Quit without saving?",
                "y quits, s saves first, n goes back",
            ),
            Self::Loosen(_) => (
                "Typed letters are in the way. Let listed entries change all the same?",
                "y lets them, n leaves the grid as it is",
            ),
            Self::Lose(save, lost) => {
                let question = format!("Saving as {} would lose {lost}. Save?", save.format.name());
                return (question, "y saves, a saves as another file, n cancels");
            }
            Self::Overwrite(save) => {
                return (format!("{} exists. Overwrite it?", save.name), "y overwrites, n cancels");
            }
            Self::ChangedOnDisk(_) => (
                "The file has changed on disk. Overwrite it?",
                "y overwrites, r reloads it, a saves as another file, n cancels",
            ),
        };
        (question.to_owned(), answers)
    }
}

pub(super) struct Prompt {
    pub(super) question: Question,
    pub(super) line: Line,
}

impl Editor {
    pub(super) fn ask(&mut self, question: Question) {
        let offered = if let Question::Theme = question { self.theme.as_str() } else { "" };
        self.prompt = Some(Prompt { question, line: offered.into() });
    }

    pub(super) fn answer(&mut self, mut prompt: Prompt, key: Key) -> Result<()> {
        let is_offer = matches!(prompt.question, Question::Restore(_));
        match key {
            Key::Ctrl('q' | 'c') if is_offer => self.has_quit = true,
            Key::Plain(KeyCode::Esc) | Key::Ctrl('c') if !is_offer => {}
            Key::Ctrl('q') => self.quit(),
            Key::Ctrl('s') if matches!(prompt.question, Question::Quit) => {
                self.begin_saving(true)?
            }
            Key::Plain(KeyCode::Enter) if prompt.question.takes_text() => {
                let is_theme = matches!(prompt.question, Question::Theme);
                let taken = self.take_text(prompt.question, prompt.line.text.trim());
                if is_theme {
                    self.theme = prompt.line.text;
                }
                taken?;
            }
            key if prompt.question.takes_text() => {
                prompt.line.press(key);
                self.prompt = Some(prompt);
            }
            Key::Plain(KeyCode::Char(reply)) => {
                self.take_reply(prompt.question, reply.to_ascii_lowercase())?;
            }
            _ => self.prompt = Some(prompt),
        }
        Ok(())
    }

    fn take_text(&mut self, question: Question, text: &str) -> Result<()> {
        match question {
            Question::Score(word) => {
                self.rescore(&word, text.parse().ok().context("a score is a whole number")?)
            }
            Question::Theme => self.design(text),
            Question::Name { then_quits } => self.save_as(text, then_quits),
            _ => {
                let (at, symmetry, letters) =
                    (self.cursor.at, self.rules.symmetry, self.spelling.word(text));
                let is_fit = (1..=MAX_REBUS).contains(&letters.chars().count());
                ensure!(is_fit, "a cell holds 1 to {MAX_REBUS} letters or digits");
                self.change(|draft| draft.set(at, Cell::Filled(letters), symmetry));
                self.cursor.step_in_slot(&self.draft.grid, true);
                Ok(())
            }
        }
    }

    fn take_reply(&mut self, question: Question, reply: char) -> Result<()> {
        match (question, reply) {
            (Question::Restore(unsaved), 'y') => self.restore(*unsaved),
            (Question::Restore(unsaved), 'n') => self.discard(*unsaved)?,
            (_, 'n') => {}
            (Question::Quit, 'y') => self.abandon()?,
            (Question::Quit, 's') => self.begin_saving(true)?,
            (Question::Loosen(slot), 'y') => self.replace(slot, true)?,
            (Question::Lose(save, lost), 'y') => self.save_losing(save, lost)?,
            (Question::Overwrite(save) | Question::ChangedOnDisk(save), 'y') => self.store(save)?,
            (Question::ChangedOnDisk(_), 'r') => self.reload()?,
            (Question::Lose(save, _) | Question::ChangedOnDisk(save), 'a') => {
                self.ask_for_name(save.then_quits)
            }
            (question, _) => self.ask(question),
        }
        Ok(())
    }
}
