//! Telling the layouts apart by their content.
//!
//! Each layout has a sign that no other shows, and they are asked in turn. A sign only picks the
//! reader: that reader must then explain every line, or say where it cannot.

use std::borrow::Cow;

use crate::decode::{Decoded, tidy};
use crate::error::{Error, Remedy};
use crate::grammar::{refuse_empty, without_pipes};
use crate::{boxed, xword};

/// What a file is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Puz,
    Ipuz,
    Xd,
    /// Letter Boxed's own JSON, or a web page that may hold it.
    GameData,
    BoxedContest,
    XwordContest,
    /// Lines such as `1,A,CAT`.
    Entries,
    /// Text with a row of blocks or open cells.
    Drawn,
    /// Text with no sign: a grid of letters alone, or a faulty input.
    Plain,
}

/// A file and its kind.
pub(crate) struct Input<'a> {
    pub(crate) kind: Kind,
    /// Empty for a binary format. Tidied, unless the format carries prose.
    pub(crate) text: Cow<'a, str>,
    pub(crate) notes: Vec<String>,
}

pub(crate) fn detect(bytes: &[u8]) -> Result<Input<'_>, Error> {
    if xword::puz::is_puz(bytes) {
        return Ok(Input { kind: Kind::Puz, text: "".into(), notes: Vec::new() });
    }
    let Decoded { text, notes } = Decoded::new(bytes)?;
    // The contests come first, as they are in a hurry and their sign is at the two ends.
    let (kind, text) = if boxed::contest::recognise(&text) {
        (Kind::BoxedContest, tidy(text))
    } else if let Some(kind) = kind_with_prose(&text) {
        (kind, text)
    } else {
        let text = tidy(text);
        (typed_kind(&text), text)
    };
    Ok(Input { kind, text, notes })
}

fn kind_with_prose(text: &str) -> Option<Kind> {
    if boxed::game::recognise(text) {
        Some(Kind::GameData)
    } else if xword::ipuz::recognise(text) {
        Some(Kind::Ipuz)
    } else {
        xword::xd::recognise(text).then_some(Kind::Xd)
    }
}

fn typed_kind(text: &str) -> Kind {
    let pasted = without_pipes(text.into());
    if boxed::contest::recognise(&pasted) {
        Kind::BoxedContest
    } else if xword::contest::has_block_pairs(&pasted) {
        Kind::XwordContest
    } else if xword::entries::recognise(&pasted) {
        Kind::Entries
    } else if xword::drawn::recognise(text) {
        Kind::Drawn
    } else {
        Kind::Plain
    }
}

impl Input<'_> {
    pub(crate) fn refuse_empty(self) -> Result<Self, Error> {
        if self.kind == Kind::Plain {
            refuse_empty(&self.text)?;
        }
        Ok(self)
    }
}

pub(crate) fn not_a_crossword() -> Error {
    Error::new("this is a Letter Boxed puzzle, not a crossword").remedy(Remedy::TreatAsBox)
}

pub(crate) fn not_a_box() -> Error {
    Error::new("this is a crossword, not a Letter Boxed puzzle").remedy(Remedy::TreatAsCrossword)
}
