//! Telling the layouts apart by their content.
//!
//! Each layout has a sign that no other shows, and they are asked in turn. A sign only picks the
//! reader: that reader must then explain every line, or say where it cannot.

use std::borrow::Cow;

use crate::archive::Archive;
use crate::decode::{Decoded, tidy};
use crate::error::{Error, Remedy};
use crate::grammar::{refuse_empty, without_pipes};
use crate::json::read_value;
use crate::{boxed, foreign, xword};

/// What a file is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Puz,
    Ipuz,
    Xd,
    Jpz,
    AcrossLiteText,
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
    foreign::refuse_by_signature(bytes)?;
    if Archive::recognise(bytes) {
        return unzip(bytes);
    }
    let Decoded { text, notes } = decode(bytes)?;
    // The contests come first, as they are in a hurry and their sign is at the two ends.
    let (kind, text) = if boxed::contest::recognise(&text) {
        (Kind::BoxedContest, tidy(text))
    } else if let Some(kind) = kind_with_prose(&text)? {
        (kind, text)
    } else {
        let text = tidy(text);
        (typed_kind(&text), text)
    };
    Ok(Input { kind, text, notes })
}

fn decode(bytes: &[u8]) -> Result<Decoded<'_>, Error> {
    match xword::jpz::declared_text(bytes) {
        Some(text) => Ok(Decoded { text, notes: Vec::new() }),
        None => Decoded::new(bytes),
    }
}

/// The first member of a zip archive that is a .jpz puzzle.
fn unzip(bytes: &[u8]) -> Result<Input<'static>, Error> {
    let mut archive = Archive::open(bytes)?;
    let names = archive.names();
    foreign::refuse_office(&names, &archive.read("mimetype").unwrap_or_default())?;
    for name in &names {
        let member = archive.read(name)?;
        // Decoding can triple the bytes beyond ASCII, and in a puzzle they are all text.
        let text_bytes = member.iter().filter(|byte| !byte.is_ascii()).count();
        xword::limits::limit_text(text_bytes, "the text in a zip archive")?;
        let Ok(Decoded { text, mut notes }) = decode(&member) else { continue };
        if xword::jpz::recognise(&text) {
            if names.len() > 1 {
                notes.push(format!("of the {} files in it, only `{name}` is read", names.len()));
            }
            return Ok(Input { kind: Kind::Jpz, text: text.into_owned().into(), notes });
        }
    }
    Err(foreign::other_zip())
}

fn kind_with_prose(text: &str) -> Result<Option<Kind>, Error> {
    if xword::jpz::recognise(text) {
        return Ok(Some(Kind::Jpz));
    }
    if xword::across_lite::recognise(text) {
        return Ok(Some(Kind::AcrossLiteText));
    }
    if xword::ipuz::recognise(text) {
        return Ok(Some(Kind::Ipuz));
    }
    // The signs below may stand anywhere, so an xd file's clue could quote them.
    let may_be_markup = text.trim_start().starts_with(['{', '[', '<']);
    if !may_be_markup && xword::xd::recognise(text) {
        return Ok(Some(Kind::Xd));
    }
    // Exolve comes inside a web page, as the game's data may.
    foreign::refuse_by_text(text)?;
    if boxed::game::recognise(text) {
        return Ok(Some(Kind::GameData));
    }
    refuse_other_markup(text)?;
    Ok((may_be_markup && xword::xd::recognise(text)).then_some(Kind::Xd))
}

/// Refuses JSON and XML that no reader has claimed.
fn refuse_other_markup(text: &str) -> Result<(), Error> {
    let start = text.trim_start();
    if let Some(object) = xword::ipuz::object(text) {
        return Err(foreign::json(&read_value(text, object)?.0));
    }
    if start.starts_with('[')
        && start.trim_end().ends_with(']')
        && let Ok((list, _)) = read_value(text, start)
    {
        return Err(foreign::json(&list));
    }
    // A title may stand between `<` and `>` too.
    let is_xml = |root: &String| start.starts_with("<?xml") || start.contains(&format!("</{root}"));
    xword::jpz::root_name(text).filter(is_xml).map_or(Ok(()), |root| Err(foreign::xml(&root)))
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
