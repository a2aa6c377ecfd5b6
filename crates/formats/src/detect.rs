//! Working out what an input is from its content alone.
//!
//! Each format has a signature, and the signatures are tested in turn. Those of the crossword
//! formats are in the [table of formats](xword::format_table). This module adds Letter Boxed, zip
//! archives, and the [foreign] formats that are refused by name.
//!
//! A signature only picks the reader. That reader must then account for the whole input, or say
//! where it cannot.

use std::borrow::Cow;

use crate::archive::Archive;
use crate::decode::{Decoded, normalise};
use crate::error::{Error, Remedy};
use crate::grammar::{refuse_empty, without_pipes};
use crate::json::read_value;
use crate::xword::Layout;
use crate::xword::format_table::{Stage, recognise_bytes, recognise_text};
use crate::{boxed, foreign, xword};

/// What an input was recognised as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum InputKind {
    /// A crossword, or the list of entries that answers one.
    Crossword(Layout),
    /// Letter Boxed's own JSON, or a web page that may hold it.
    GameData,
    /// The input of the Letter Boxed contest.
    BoxedContest,
    /// Text with no signature. It is a grid of letters alone, or a faulty input.
    Plain,
}

/// An input that has been recognised and decoded.
pub(crate) struct Input<'a> {
    pub(crate) kind: InputKind,
    /// The decoded text, which is empty for a binary format. Its spaces and accents are normalised,
    /// except in the formats that carry prose, such as clues.
    pub(crate) text: Cow<'a, str>,
    /// What the user should be told about how it was decoded.
    pub(crate) notes: Vec<String>,
}

impl Input<'_> {
    /// Passes the input on, unless it holds nothing but white space.
    pub(crate) fn refuse_empty(self) -> Result<Self, Error> {
        if self.kind == InputKind::Plain {
            refuse_empty(&self.text)?;
        }
        Ok(self)
    }
}

/// Recognises and decodes an input. Fails if it is in a foreign format, or cannot be decoded.
pub(crate) fn detect(bytes: &[u8]) -> Result<Input<'_>, Error> {
    if let Some(layout) = recognise_bytes(bytes) {
        let kind = InputKind::Crossword(layout);
        return Ok(Input { kind, text: Cow::Borrowed(""), notes: Vec::new() });
    }
    foreign::refuse_by_signature(bytes)?;
    if Archive::recognise(bytes) {
        return find_puzzle_in_archive(bytes);
    }

    let Decoded { text, notes } = decode(bytes)?;

    // A Letter Boxed contest input is large and must be read quickly. Its signature is at the two
    // ends of the text, so testing for it first saves several passes over the whole.
    if boxed::contest::recognise(&text) {
        return Ok(Input { kind: InputKind::BoxedContest, text: normalise(text), notes });
    }
    if let Some(kind) = recognise_exported_text(&text)? {
        return Ok(Input { kind, text, notes });
    }

    let text = normalise(text);
    Ok(Input { kind: recognise_typed_text(&text), text, notes })
}

/// Decodes bytes in the encoding that their XML declaration names, or else as any other text.
fn decode(bytes: &[u8]) -> Result<Decoded<'_>, Error> {
    match xword::jpz::decode_as_declared(bytes) {
        Some(text) => Ok(Decoded { text, notes: Vec::new() }),
        None => Decoded::new(bytes),
    }
}

/// Finds the first member of a zip archive that is a .jpz puzzle.
fn find_puzzle_in_archive(bytes: &[u8]) -> Result<Input<'static>, Error> {
    let mut archive = Archive::open(bytes)?;
    let names = archive.names();
    let mimetype = archive.read("mimetype").unwrap_or_default();
    foreign::refuse_office_document(&names, &mimetype)?;

    for name in &names {
        let member = archive.read(name)?;

        // Decoding can triple the size of each byte beyond ASCII. In a puzzle all such bytes are
        // text, so the limit on text can be applied to them before any memory is spent.
        let non_ascii_bytes = member.iter().filter(|byte| !byte.is_ascii()).count();
        xword::limits::check_text_size(non_ascii_bytes, "the text in a zip archive")?;

        let Ok(Decoded { text, mut notes }) = decode(&member) else { continue };
        if !xword::jpz::recognise(&text) {
            continue;
        }
        if names.len() > 1 {
            notes.push(format!("of the {} files in it, only `{name}` is read", names.len()));
        }
        let kind = InputKind::Crossword(Layout::Jpz);
        return Ok(Input { kind, text: Cow::Owned(text.into_owned()), notes });
    }
    Err(foreign::zip_error())
}

/// Recognises the text formats that programs write, and refuses the foreign ones among them.
fn recognise_exported_text(text: &str) -> Result<Option<InputKind>, Error> {
    let crossword_at = |stage| recognise_text(text, stage).map(InputKind::Crossword);
    if let Some(kind) = crossword_at(Stage::Opening) {
        return Ok(Some(kind));
    }

    // All the remaining signatures may stand anywhere in a text, so one format can quote another's.
    // A clue in an xd file could mention Exolve, and a web page could show some lines of xd. How
    // the text opens decides which of the two is tested first.
    let opens_like_markup = after_comments(text).starts_with(['{', '[', '<']);
    if !opens_like_markup && let Some(kind) = crossword_at(Stage::AnyLine) {
        return Ok(Some(kind));
    }

    // An Exolve puzzle comes inside a web page, so it must be refused before the page is taken for
    // one that holds the game's data.
    foreign::refuse_by_text(text)?;
    if boxed::game::recognise(text) {
        return Ok(Some(InputKind::GameData));
    }
    refuse_unknown_json(text)?;
    refuse_unknown_xml(text)?;

    Ok(if opens_like_markup { crossword_at(Stage::AnyLine) } else { None })
}

/// The text after any `<!-- -->` comments at its start. Both xd and web pages may open with those.
fn after_comments(text: &str) -> &str {
    let mut rest = text.trim_start();
    while let Some((_, after)) = rest.strip_prefix("<!--").and_then(|rest| rest.split_once("-->")) {
        rest = after.trim_start();
    }
    rest
}

/// Refuses JSON that no reader has claimed.
fn refuse_unknown_json(text: &str) -> Result<(), Error> {
    if let Some(object_text) = xword::ipuz::find_object(text) {
        let (object, _) = read_value(text, object_text)?;
        return Err(foreign::json_error(&object));
    }

    // A title may stand between square brackets too, so only a valid list counts as JSON.
    let trimmed = text.trim_start();
    if trimmed.starts_with('[')
        && trimmed.trim_end().ends_with(']')
        && let Ok((list, _)) = read_value(text, trimmed)
    {
        return Err(foreign::json_error(&list));
    }
    Ok(())
}

/// Refuses XML that no reader has claimed.
fn refuse_unknown_xml(text: &str) -> Result<(), Error> {
    let Some(root) = xword::jpz::root_name(text) else { return Ok(()) };

    // A title may stand between `<` and `>` too, so XML needs a declaration or a closing tag.
    if text.trim_start().starts_with("<?xml") || text.contains(&format!("</{root}")) {
        return Err(foreign::xml_error(&root));
    }
    Ok(())
}

/// Recognises the layouts that people type or paste. The text must have been normalised.
fn recognise_typed_text(text: &str) -> InputKind {
    if boxed::contest::recognise(&without_pipes(text.into())) {
        return InputKind::BoxedContest;
    }
    recognise_text(text, Stage::Typed).map_or(InputKind::Plain, InputKind::Crossword)
}

/// The error for a Letter Boxed puzzle that was given where a crossword is needed.
pub(crate) fn not_a_crossword() -> Error {
    Error::new("this is a Letter Boxed puzzle, not a crossword").remedy(Remedy::TreatAsBox)
}

/// The error for a crossword that was given where a Letter Boxed puzzle is needed.
pub(crate) fn not_a_box() -> Error {
    Error::new("this is a crossword, not a Letter Boxed puzzle").remedy(Remedy::TreatAsCrossword)
}
