//! What `check` has found, and how it is written.

use std::io::Write;
use std::ops::Range;

use anyhow::Result;
use formats::json::{Object, Value};
use formats::{Error, printable};

use crate::args::common::Format;
use crate::output::Output;
use crate::{Status, report};

pub(super) struct Verdict {
    status: Status,
    /// One word, such as `right` or `ambiguous`.
    name: &'static str,
    message: String,
    /// Further lines for a reader, and the same facts for a script.
    details: Vec<String>,
    fields: Vec<(&'static str, Value)>,
    /// The message with the line of the answer that it is about.
    located: Option<String>,
}

impl Verdict {
    pub(super) fn new(status: Status, name: &'static str, message: impl Into<String>) -> Self {
        Self {
            status,
            name,
            message: message.into(),
            details: Vec::new(),
            fields: Vec::new(),
            located: None,
        }
    }

    /// For a search that was stopped, which has been reported already.
    pub(super) fn unknown(status: Status) -> Self {
        Self::new(status, "unknown", "the search was stopped before a verdict")
    }

    pub(super) fn detail(mut self, line: String) -> Self {
        self.details.push(line);
        self
    }

    pub(super) fn field(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.fields.push((name, value.into()));
        self
    }

    /// Points at `span` of `text`, which came from `origin`.
    pub(super) fn at(mut self, origin: &str, text: &str, span: Range<usize>) -> Self {
        let line = 1 + text[..span.start].matches('\n').count();
        self.located = Some(Error::new(&self.message).at(text, span, "").render(self.name, origin));
        self.field("line", line)
    }

    /// `draw` makes the picture for the `picture` and `svg` formats, in colour if asked.
    pub(super) fn write(
        self,
        mut out: Output,
        format: Format,
        draw: impl FnOnce(bool) -> String,
    ) -> Result<Status> {
        if format == Format::Json {
            let mut json = Object::default();
            let head = [("verdict", self.name.into()), ("message", self.message.into())];
            head.into_iter()
                .chain(self.fields)
                .try_for_each(|(name, value)| json.field(&mut out, name, value))?;
            json.finish(&mut out)?;
            return out.finish(self.status);
        }
        if format != Format::Text {
            out.write_all(draw(out.is_coloured()).as_bytes())?;
        }
        if format == Format::Svg {
            report::say(self.name, &self.message);
            self.details.iter().for_each(report::note);
            return out.finish(self.status);
        }
        match self.located {
            Some(located) if out.is_coloured() => writeln!(out, "{located}")?,
            Some(located) => writeln!(out, "{}", anstream::adapter::strip_str(&located))?,
            None => writeln!(out, "{}: {}", self.name, printable(&self.message))?,
        }
        self.details.iter().try_for_each(|line| writeln!(out, "{}", printable(line)))?;
        out.finish(self.status)
    }
}
