//! Recording what a user should be told about a document.
//!
//! There are three kinds of message. A *remark* explains a choice that was made, and a *warning*
//! names a fault in the file. Both are shown when the file is read. What is *unread* is shown only
//! when the document is written, because that is when it is lost.

use std::fmt::Display;

use super::Document;
use crate::text::listed;

impl Document {
    pub(crate) fn remark(&mut self, message: impl Into<String>) {
        self.remarks.push(message.into());
    }

    /// Adds a remark, unless it has been made already.
    pub(crate) fn remark_once(&mut self, message: &str) {
        if !self.remarks.iter().any(|remark| remark == message) {
            self.remark(message);
        }
    }

    pub(crate) fn warn(&mut self, message: impl Into<String>) {
        self.warnings.push(message.into());
    }

    /// Adds one remark of the form `summary: a; b; c`, unless there are no cases.
    pub(crate) fn remark_on_cases(&mut self, summary: &str, cases: &[impl Display]) {
        if !cases.is_empty() {
            self.remark(format!("{summary}: {}", listed(cases, "; ")));
        }
    }

    /// Adds one warning of the form `summary: a; b; c`, unless there are no cases.
    pub(crate) fn warn_of_cases(&mut self, summary: &str, cases: &[impl Display]) {
        if !cases.is_empty() {
            self.warn(format!("{summary}: {}", listed(cases, "; ")));
        }
    }

    /// Records something that the file held and that no conversion will keep. `phrase` is a noun
    /// phrase, such as `the comments`.
    pub(crate) fn note_unread(&mut self, phrase: impl Into<String>) {
        self.unread.insert(phrase.into());
    }
}

/// Lists names for a message, as in `` `a`, `b` ``.
pub(crate) fn quoted_list(names: impl IntoIterator<Item = impl Display>) -> String {
    listed(names.into_iter().map(|name| format!("`{name}`")), ", ")
}
