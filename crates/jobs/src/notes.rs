//! What a job has to say beside its result.

use super::input::Input;

/// Each is a heading, such as `note`, and a message that may hold users' text.
#[derive(Debug, Default)]
pub struct Notes(pub Vec<(&'static str, String)>);

impl Notes {
    pub fn note(&mut self, message: impl Into<String>) {
        self.0.push(("note", message.into()));
    }

    /// Passes on what a reader has remarked of an input.
    pub(super) fn about(&mut self, input: &Input, remarks: &[String]) {
        remarks.iter().for_each(|remark| self.note(format!("{}: {remark}", input.name)));
    }

    pub(crate) fn warn(&mut self, message: impl Into<String>) {
        self.0.push(("warning", message.into()));
    }
}
