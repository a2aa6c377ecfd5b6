//! The title, author and copyright line that the user gives to a puzzle, a book or a package.

use formats::xword::Document;

/// A title, author and copyright line. Each one that is given replaces the crossword's own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Credits {
    /// The crossword's title.
    pub title: Option<String>,
    /// Who made it.
    pub author: Option<String>,
    /// Its copyright line.
    pub copyright: Option<String>,
}

impl Credits {
    /// Whether none of the three is given.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The credits of a book or a box, in which a missing one is empty.
    pub fn for_pages(&self) -> formats::page::Credits {
        let mut credits = formats::page::Credits::default();
        credits.title = self.title.clone().unwrap_or_default();
        credits.author = self.author.clone().unwrap_or_default();
        credits.copyright = self.copyright.clone().unwrap_or_default();
        credits
    }

    /// Writes the credits into a document.
    pub fn apply(&self, document: &mut Document) {
        if let Some(title) = &self.title {
            document.set_title(title);
        }
        if let Some(author) = &self.author {
            document.set_author(author);
        }
        if let Some(copyright) = &self.copyright {
            document.set_copyright(copyright);
        }
    }
}
