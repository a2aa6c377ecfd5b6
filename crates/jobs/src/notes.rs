//! What a job has to say beside its result.

use std::sync::Mutex;

use crate::{Input, Message};

/// How much attention a note deserves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// It may be of interest.
    Note,
    /// The result is probably not what the user wanted.
    Warning,
}

/// One remark from a job.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Note {
    /// How much attention it deserves.
    pub level: Level,
    /// What it says.
    pub message: Message,
}

/// Receives a job's notes as they arise, so that they reach the user even if the job then fails.
pub trait Notes: Sync {
    /// Shows the note, or keeps it for later.
    fn add(&self, note: Note);
}

impl dyn Notes + '_ {
    /// Adds an ordinary note.
    pub fn note(&self, message: impl Into<Message>) {
        self.add(Note { level: Level::Note, message: message.into() });
    }

    /// Adds a warning.
    pub fn warn(&self, message: impl Into<Message>) {
        self.add(Note { level: Level::Warning, message: message.into() });
    }

    /// Passes on what a reader has remarked about an input.
    pub(crate) fn about(&self, input: &Input, remarks: &[String]) {
        for remark in remarks {
            self.note(format!("{}: {remark}", input.name));
        }
    }
}

/// Keeps notes for later.
#[derive(Debug, Default)]
pub struct NoteList(Mutex<Vec<Note>>);

impl NoteList {
    /// The notes, in the order in which they were added.
    pub fn into_vec(self) -> Vec<Note> {
        self.0.into_inner().expect("adding a note does not panic")
    }

    /// The notes without their remedies, which are for a whole command and not for a step of editing.
    pub(crate) fn into_texts(self) -> Vec<String> {
        self.into_vec().into_iter().map(|note| note.message.text).collect()
    }
}

impl Notes for NoteList {
    fn add(&self, note: Note) {
        self.0.lock().expect("adding a note does not panic").push(note);
    }
}
