//! The text that a puzzle has besides its clues.

use formats::xword::Document;
use serde::{Deserialize, Serialize};

/// One piece of a puzzle's [`Metadata`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MetadataField {
    /// The puzzle's title.
    Title,
    /// The puzzle's author.
    Author,
    /// The copyright notice.
    Copyright,
    /// The notes for the solver.
    Notes,
}

impl MetadataField {
    /// Every field, in the order in which the editor lists them.
    pub(super) const ALL: [Self; 4] = [Self::Title, Self::Author, Self::Copyright, Self::Notes];

    /// Returns the label of the field's row.
    pub fn label(self) -> &'static str {
        match self {
            Self::Title => "Title",
            Self::Author => "Author",
            Self::Copyright => "Copyright",
            Self::Notes => "Notes",
        }
    }
}

/// The title, author, copyright and notes of a puzzle. Any of them may be empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Metadata {
    pub(super) title: String,
    pub(super) author: String,
    pub(super) copyright: String,
    pub(super) notes: String,
}

impl Metadata {
    pub(super) fn from_document(document: &Document) -> Self {
        Self {
            title: document.title().to_owned(),
            author: document.author().to_owned(),
            copyright: document.copyright().to_owned(),
            notes: document.notes().to_owned(),
        }
    }

    pub(super) fn copy_to(&self, document: &mut Document) {
        document.set_title(&self.title);
        document.set_author(&self.author);
        document.set_copyright(&self.copyright);
        document.set_notes(&self.notes);
    }

    /// Returns the text of a field.
    pub fn get(&self, field: MetadataField) -> &str {
        match field {
            MetadataField::Title => &self.title,
            MetadataField::Author => &self.author,
            MetadataField::Copyright => &self.copyright,
            MetadataField::Notes => &self.notes,
        }
    }

    pub(super) fn set(&mut self, field: MetadataField, text: &str) {
        let text = text.to_owned();
        match field {
            MetadataField::Title => self.title = text,
            MetadataField::Author => self.author = text,
            MetadataField::Copyright => self.copyright = text,
            MetadataField::Notes => self.notes = text,
        }
    }
}
