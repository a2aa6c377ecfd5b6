//! How chains and hints look in each format.

use std::io::Write;
use std::ops::ControlFlow;

use anyhow::Result;
use core_boxed::Board;
use formats::boxed::write_chain;
use jobs::boxed::draw;
use jobs::boxed::solve::{Found, Question};
use jobs::{Conclusion, Format, Summary, Wanted};
use serde_json::json;

use super::results::Results;
use crate::output::Output;
use crate::status::Status;
use crate::watch::Watch;

pub(super) struct Chains<'a> {
    results: Results<'a>,
    board: &'a Board,
    played: &'a [String],
    hinted_word: Option<usize>,
    is_list: bool,
    is_begun: bool,
}

impl<'a> Chains<'a> {
    pub(super) fn new(
        out: Output,
        watch: &'a Watch,
        board: &'a Board,
        question: &'a Question,
    ) -> Self {
        let is_list = matches!(question.wanted, Wanted::All(_));
        Self {
            results: Results::new(out, watch),
            board,
            played: &question.played,
            hinted_word: question.hint.and_then(|hint| hint.word),
            is_list,
            is_begun: false,
        }
    }

    /// JSON's first fields wait for the search, which may yet be refused.
    fn begin(&mut self, fewest: Option<usize>) -> ControlFlow<()> {
        self.is_begun = true;
        self.results.fields(json!({ "sides": self.board.sides(), "fewest_words": fewest }))
    }

    #[inline]
    pub(super) fn write(&mut self, found: Found) -> ControlFlow<()> {
        let Self { board, played, is_list, hinted_word, .. } = *self;
        match found {
            Found::Fewest(words) => {
                self.results.list = is_list.then_some("chains");
                self.begin(Some(words))
            }
            Found::Chain(rest) => self.results.add(|out, json| {
                let chain = played.iter().map(String::as_str).chain(rest.iter().copied());
                Ok(match out.format() {
                    Format::Words => write_chain(out, chain, if is_list { b' ' } else { b'\n' }),
                    Format::Json if is_list => json.strings(out, &Vec::from_iter(chain)),
                    Format::Json => json.field(out, "chain", Vec::from_iter(chain)),
                    _ => out.write_all(&draw(out.medium(), board, &Vec::from_iter(chain))?),
                }?)
            }),
            Found::Hints(hints) if self.results.out.format() == Format::Json => self
                .results
                .fields(json!({ "played": played, "word": hinted_word, "hints": hints })),
            Found::Hints(hints) => self.results.add(|out, _| {
                match out.format() {
                    Format::Picture => out.write_all(&draw(out.medium(), board, played)?)?,
                    _ if hinted_word.is_some() => {}
                    _ => played.iter().try_for_each(|word| writeln!(out, "{word}"))?,
                }
                Ok(hints.iter().try_for_each(|h| writeln!(out, "{h} ({})", h.chars().count()))?)
            }),
        }
    }

    pub(super) fn finish(mut self, summary: &Summary) -> Result<Status> {
        if !self.is_begun {
            let _ = self.begin(None);
        }
        if self.is_list && matches!(summary.conclusion, Conclusion::Impossible(_)) {
            self.results.list = Some("chains");
        }
        self.results.finish(summary)
    }
}
