//! The crate's one error type, which can quote the input and point at the fault in it.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use nom::Offset;

use crate::text::{clipped, printable};

/// The most characters that are quoted of a fault, and of the line on each side of it.
const MAX_QUOTED_CHARS: usize = 36;

/// The most characters in a message or a label. Either may repeat text from the input.
const MAX_MESSAGE_CHARS: usize = 400;

/// An input that cannot be read, or a puzzle that cannot be written in some format.
///
/// `Display` gives the line number and the message on one line. [`Error::render`] also quotes the
/// line, underlines the fault, and adds any help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    message: String,
    excerpt: Option<Box<Excerpt>>,
    help: Option<String>,
    remedy: Option<Box<Remedy>>,
}

/// A change to how an input is read or written that would avoid an error.
///
/// This crate does not know what options a front end offers, so each front end words a remedy in
/// its own terms. See [`Error::worded`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// Give the box's sides in place of a file.
    GiveSides,
    /// Read the input as Letter Boxed.
    TreatAsBox,
    /// Read the input as a crossword.
    TreatAsCrossword,
    /// Read the input as an answer to a puzzle.
    TreatAsAnswer,
    /// Do not require the contest's exact layout and limits.
    ReadLeniently,
    /// Say which character draws a block. The likely one is included, if the reader found it.
    NameBlock(Option<String>),
    /// Do not name a block character, because the input is not a drawn grid.
    NameNoBlock,
    /// Write the puzzle as a fill-in.
    WriteFillIn,
    /// Give a font that has the character, or write SVG, which needs none.
    AddFont,
}

/// A value, together with where it was in the text that it was read from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Located<T> {
    /// The value.
    pub value: T,
    /// The bytes of the text that it was read from.
    pub span: Range<usize>,
}

impl<T> Located<T> {
    /// Records that `value` was read from `part`, which must be a slice of `source`.
    pub(crate) fn new(value: T, source: &str, part: &str) -> Self {
        Self { value, span: span_of(source, part) }
    }
}

impl Error {
    /// Makes an error that points at no particular place.
    pub fn new(message: impl AsRef<str>) -> Self {
        Self {
            message: clipped(message.as_ref(), MAX_MESSAGE_CHARS),
            excerpt: None,
            help: None,
            remedy: None,
        }
    }

    /// Points the error at the bytes `span` of `source`. `label` is shown under them.
    pub fn at(self, source: &str, span: Range<usize>, label: impl AsRef<str>) -> Self {
        let excerpt = Excerpt::new(source, span, label.as_ref());
        Self { excerpt: Some(Box::new(excerpt)), ..self }
    }

    /// Points the error at `part`, a slice of `source`. `label` is shown under it.
    ///
    /// If `part` is a copy and not a slice, its place is unknown, so the message quotes it instead.
    pub(crate) fn on(self, source: &str, part: &str, label: impl AsRef<str>) -> Self {
        let addresses = source.as_bytes().as_ptr_range();
        let is_slice_of_source = (addresses.start..=addresses.end).contains(&part.as_ptr());
        if is_slice_of_source {
            self.at(source, span_of(source, part), label)
        } else {
            let message = format!("{}: `{}`", self.message, clipped(part, MAX_QUOTED_CHARS));
            Self { message, ..self }
        }
    }

    /// Sets the advice on what to do next.
    pub fn help(self, help: impl AsRef<str>) -> Self {
        Self { help: Some(printable(help.as_ref())), ..self }
    }

    /// Sets the change of options that would avoid this error.
    pub(crate) fn remedy(self, remedy: Remedy) -> Self {
        Self { remedy: Some(Box::new(remedy)), ..self }
    }

    /// What went wrong, without the line number or the help.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The change of options that would avoid this error, if there is one.
    pub fn suggested_remedy(&self) -> Option<&Remedy> {
        self.remedy.as_deref()
    }

    /// Turns the error's [`Remedy`], if it has one, into help. `words` says how to phrase it.
    pub fn worded(mut self, words: impl FnOnce(&Remedy) -> String) -> Self {
        let Some(remedy) = self.remedy.take() else {
            return self;
        };

        let advice = words(&remedy);
        match self.help.take() {
            Some(earlier_help) => self.help(format!("{earlier_help}; {advice}")),
            None => self.help(advice),
        }
    }

    /// Lays the whole error out for a terminal, with colour codes.
    ///
    /// `heading` is the word that it opens with, such as `error`. `origin` is the name of the file.
    pub fn render(&self, heading: &str, origin: &str) -> String {
        let origin = printable(origin);
        let level = Level::ERROR.with_name(heading);

        let mut group = match &self.excerpt {
            Some(excerpt) => {
                let label = Some(excerpt.label.as_str()).filter(|label| !label.is_empty());
                let underline = AnnotationKind::Primary.span(excerpt.fault.clone()).label(label);
                let snippet = Snippet::source(&excerpt.line)
                    .line_start(excerpt.line_number)
                    .path(&origin)
                    .annotation(underline);
                level.primary_title(&self.message).element(snippet)
            }
            None if origin.is_empty() => Group::with_title(level.primary_title(&self.message)),
            None => Group::with_title(level.primary_title(format!("{origin}: {}", self.message))),
        };
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(help));
        }

        Renderer::styled().render(&[group])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.excerpt {
            Some(excerpt) => write!(f, "line {}: {}", excerpt.line_number, self.message),
            None => f.write_str(&self.message),
        }
    }
}

impl std::error::Error for Error {}

impl From<core_xword::SizeError> for Error {
    fn from(error: core_xword::SizeError) -> Self {
        Self::new(error.to_string())
    }
}

/// A copy of the line that holds a fault, so that the error can outlive the input.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Excerpt {
    /// The number of the line, counted from 1.
    line_number: usize,
    /// The line, made printable, and shortened if it is long.
    line: String,
    /// The bytes of `line` to underline.
    fault: Range<usize>,
    /// The words to show under the fault. There may be none.
    label: String,
}

impl Excerpt {
    /// Quotes the line on which `span` starts. Any span is accepted, even one past the end.
    fn new(source: &str, span: Range<usize>, label: &str) -> Self {
        // A fault at the very end belongs to the last line that has something on it.
        let start = source.floor_char_boundary(span.start.min(source.trim_end().len()));
        let line_start = source[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = source[start..].find('\n').map_or(source.len(), |newline| start + newline);
        let end = source.floor_char_boundary(span.end.clamp(start, line_end));

        let before = clipped_at_start(&source[line_start..start]);
        let fault = clipped(&source[start..end], MAX_QUOTED_CHARS);
        let after = clipped(&source[end..line_end], MAX_QUOTED_CHARS);
        let lines_above = memchr::memchr_iter(b'\n', &source.as_bytes()[..start]).count();

        Self {
            line_number: lines_above + 1,
            line: format!("{before}{fault}{after}"),
            fault: before.len()..before.len() + fault.len(),
            label: clipped(label, MAX_MESSAGE_CHARS),
        }
    }
}

/// Makes the text printable, and keeps only its end if it is too long to quote.
fn clipped_at_start(text: &str) -> String {
    match text.char_indices().rev().nth(MAX_QUOTED_CHARS) {
        Some((cut, _)) => format!("...{}", printable(&text[cut..])),
        None => printable(text),
    }
}

/// The bytes of `source` that `part` covers. `part` must be a slice of `source`.
fn span_of(source: &str, part: &str) -> Range<usize> {
    let start = source.offset(part);
    start..start + part.len()
}
