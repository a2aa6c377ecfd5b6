//! What a job has to say beside its result.

/// Each is a heading, such as `note`, and a message that may hold users' text.
#[derive(Debug, Default)]
pub struct Notes(pub Vec<(&'static str, String)>);

impl Notes {
    pub fn note(&mut self, message: impl Into<String>) {
        self.0.push(("note", message.into()));
    }

    pub fn warn(&mut self, message: impl Into<String>) {
        self.0.push(("warning", message.into()));
    }
}
