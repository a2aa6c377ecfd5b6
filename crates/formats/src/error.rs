//! Errors that show their place.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::text::{clipped, printable};

/// Characters shown on either side of a fault in a long line, and of the fault itself.
const CONTEXT: usize = 36;
const MAX_MESSAGE: usize = 400;

/// Input that cannot be read, or a puzzle that cannot be written in some format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    message: String,
    excerpt: Option<Box<Excerpt>>,
    help: Option<String>,
    remedy: Option<Box<Remedy>>,
}

/// A change to how an input is read or written that would mend an error. The caller words it in
/// terms of its own options.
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
    /// Do not hold the input to the contest's layout and limits.
    ReadLeniently,
    /// Say which character is the block. It may be this one.
    NameBlock(Option<String>),
    /// Name no blocks, as the input is not a drawn grid.
    NameNoBlock,
    /// Write a fill-in.
    WriteFillIn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Excerpt {
    line_number: usize,
    line: String,
    span: Range<usize>,
    label: String,
}

/// A value, and the bytes of the text that it was read from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Located<T> {
    /// The value.
    pub value: T,
    /// Its place.
    pub span: Range<usize>,
}

impl<T> Located<T> {
    pub(crate) fn new(value: T, source: &str, part: &str) -> Self {
        Self { value, span: span_of(source, part) }
    }
}

/// `part` must be a slice of `source`.
fn span_of(source: &str, part: &str) -> Range<usize> {
    let start = nom::Offset::offset(source, part);
    start..start + part.len()
}

impl Error {
    /// An error with no place.
    pub fn new(message: impl AsRef<str>) -> Self {
        Self {
            message: clipped(message.as_ref(), MAX_MESSAGE),
            excerpt: None,
            help: None,
            remedy: None,
        }
    }

    /// What went wrong, without the line number or the help.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The change of options that would avoid this error, if there is one.
    pub fn suggested_remedy(&self) -> Option<&Remedy> {
        self.remedy.as_deref()
    }

    /// Points at the bytes `span` of `source`, with a few words under them.
    pub fn at(mut self, source: &str, span: Range<usize>, label: impl AsRef<str>) -> Self {
        // A fault at the very end belongs to the last line that has something on it.
        let start = source.floor_char_boundary(span.start.min(source.trim_end().len()));
        let line_start = source[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = source[start..].find('\n').map_or(source.len(), |newline| start + newline);
        let end = source.floor_char_boundary(span.end.clamp(start, line_end));
        let before = &source[line_start..start];
        let before = match before.char_indices().rev().nth(CONTEXT) {
            Some((cut, _)) => format!("...{}", printable(&before[cut..])),
            None => printable(before),
        };
        let fault = clipped(&source[start..end], CONTEXT);
        self.excerpt = Some(Box::new(Excerpt {
            line_number: 1 + memchr::memchr_iter(b'\n', &source.as_bytes()[..start]).count(),
            span: before.len()..before.len() + fault.len(),
            line: before + &fault + &clipped(&source[end..line_end], CONTEXT),
            label: clipped(label.as_ref(), MAX_MESSAGE),
        }));
        self
    }

    /// Points at `part`, if it is a slice of `source`.
    pub(crate) fn on(self, source: &str, part: &str, label: impl AsRef<str>) -> Self {
        let whole = source.as_bytes().as_ptr_range();
        if !(whole.start..=whole.end).contains(&part.as_ptr()) {
            return Self {
                message: format!("{}: `{}`", self.message, clipped(part, CONTEXT)),
                ..self
            };
        }
        self.at(source, span_of(source, part), label)
    }

    /// Adds what to do next.
    pub fn help(self, help: impl AsRef<str>) -> Self {
        Self { help: Some(printable(help.as_ref())), ..self }
    }

    pub(crate) fn remedy(self, remedy: Remedy) -> Self {
        Self { remedy: Some(Box::new(remedy)), ..self }
    }

    /// Adds the error's [`Remedy`], if it has one, to its help, in the caller's words.
    pub fn worded(mut self, words: impl FnOnce(&Remedy) -> String) -> Self {
        let Some(remedy) = self.remedy.take() else { return self };
        let help = Vec::from_iter(self.help.take().into_iter().chain([words(&remedy)]));
        self.help(help.join("; "))
    }

    /// The error in full, with colour codes, for the file called `origin`.
    /// `heading` is the word that it opens with, such as `error`.
    pub fn render(&self, heading: &str, origin: &str) -> String {
        let origin = printable(origin);
        let level = Level::ERROR.with_name(heading);
        let mut group = match &self.excerpt {
            None if origin.is_empty() => Group::with_title(level.primary_title(&self.message)),
            None => Group::with_title(level.primary_title(format!("{origin}: {}", self.message))),
            Some(excerpt) => {
                let label = Some(excerpt.label.as_str()).filter(|label| !label.is_empty());
                let mark = AnnotationKind::Primary.span(excerpt.span.clone()).label(label);
                let snippet = Snippet::source(&excerpt.line).line_start(excerpt.line_number);
                level.primary_title(&self.message).element(snippet.path(&origin).annotation(mark))
            }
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
