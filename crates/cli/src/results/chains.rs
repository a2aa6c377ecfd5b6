//! How Letter Boxed chains and hints look in each format.

use std::io::Write;
use std::ops::ControlFlow;

use anyhow::Result;
use core_boxed::Board;
use formats::boxed::write_chain;
use jobs::boxed::render;
use jobs::boxed::solve::{ChainRequest, Found};
use jobs::{Cause, Format, Summary, Unsolved, Wanted};
use serde_json::json;

use super::SearchWriter;
use crate::status::Status;

pub(crate) struct ChainWriter<'a> {
    writer: SearchWriter<'a>,
    board: &'a Board,
    request: &'a ChainRequest,
    fewest_words: Option<usize>,
    /// The first fields of the JSON wait until there is a result. Until then the search may still
    /// be refused or abandoned.
    has_written_header: bool,
}

impl<'a> ChainWriter<'a> {
    pub(crate) fn new(
        writer: SearchWriter<'a>,
        board: &'a Board,
        request: &'a ChainRequest,
    ) -> Self {
        Self { writer, board, request, fewest_words: None, has_written_header: false }
    }

    /// Writes what the search has just found. Breaks if writing fails.
    #[inline]
    pub(crate) fn write(&mut self, found: Found) -> ControlFlow<()> {
        match found {
            Found::Fewest(words) => {
                self.fewest_words = Some(words);
                self.use_json_list();
                ControlFlow::Continue(())
            }
            Found::Chain(rest) => self.write_chain(rest),
            Found::Hints(hints) => self.write_hints(&hints),
        }
    }

    pub(crate) fn finish(mut self, summary: &Summary) -> Result<Status> {
        if let Some(Unsolved { cause: Cause::Impossible(_), .. }) = summary.unsolved {
            self.use_json_list();
        }
        let _ = self.write_header();
        self.writer.finish(summary)
    }

    fn is_list(&self) -> bool {
        matches!(self.request.wanted, Wanted::All(_))
    }

    fn use_json_list(&mut self) {
        if self.is_list() {
            self.writer.use_json_list("chains");
        }
    }

    #[inline]
    fn write_header(&mut self) -> ControlFlow<()> {
        if self.has_written_header {
            return ControlFlow::Continue(());
        }
        self.has_written_header = true;
        let header = json!({ "sides": self.board.sides(), "fewest_words": self.fewest_words });
        self.writer.write_json_fields(header)
    }

    /// Writes the words that were played, followed by `rest`.
    #[inline]
    fn write_chain(&mut self, rest: &[&str]) -> ControlFlow<()> {
        self.write_header()?;
        let is_list = self.is_list();
        let chain = self.request.played.iter().map(String::as_str).chain(rest.iter().copied());

        self.writer.write_solution(|out, json| {
            if out.format() == Format::Words {
                let separator = if is_list { b' ' } else { b'\n' };
                return Ok(write_chain(out, chain, separator)?);
            }

            let chain: Vec<&str> = chain.collect();
            match out.format() {
                Format::Json if is_list => json.strings(out, &chain)?,
                Format::Json => json.field(out, "chain", chain)?,
                _ => out.write_all(&render::draw(out.options(), self.board, &chain)?)?,
            }
            Ok(())
        })
    }

    fn write_hints(&mut self, hints: &[String]) -> ControlFlow<()> {
        self.write_header()?;
        let played = &self.request.played;
        let hinted_word = self.request.hint.and_then(|hint| hint.word);
        if self.writer.output().format() == Format::Json {
            let fields = json!({ "played": played, "word": hinted_word, "hints": hints });
            return self.writer.write_json_fields(fields);
        }

        self.writer.write_solution(|out, _| {
            if out.format() == Format::Picture {
                out.write_all(&render::draw(out.options(), self.board, played)?)?;
            } else if hinted_word.is_none() {
                for word in played {
                    writeln!(out, "{word}")?;
                }
            }
            for hint in hints {
                writeln!(out, "{hint} ({})", hint.chars().count())?;
            }
            Ok(())
        })
    }
}
