//! `generate boxed` makes a box, a book of boxes, or a contest input.

use anyhow::Result;
use formats::boxed::Card;
use jobs::boxed::generate::{self, BoxSettings, ContestSettings};
use jobs::boxed::render;
use jobs::{Credits, Format, Input, RenderOptions};
use serde_json::json;

use super::Command;
use crate::output::Destination;
use crate::results::{json, unknown_search_json, write_failure};
use crate::run::{Limits, Run};
use crate::status::Status;

pub(crate) struct GenerateBoxed {
    /// The words that the chain must open with.
    pub(crate) opening: Option<Input>,
    pub(crate) fewest: usize,
    pub(crate) seed: u64,
    pub(crate) credits: Credits,
    /// How many words a contest input has.
    pub(crate) contest_words: Option<usize>,
    /// How many puzzles a book has, if a book is wanted.
    pub(crate) book_length: Option<usize>,
    pub(crate) destination: Destination,
    pub(crate) limits: Limits,
}

impl Command for GenerateBoxed {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn output_if_abandoned(&self) -> Vec<u8> {
        unknown_search_json(&self.destination)
    }

    fn execute(&self, run: &Run) -> Result<Status> {
        let format = self.destination.format_or(Format::Words);
        let outputs = run.open_with_key(&self.destination, format, Format::Words)?;
        let Self { fewest, seed, .. } = *self;

        if !self.credits.is_empty() && !format.has_pages() && format != Format::Html {
            run.note(&format!("{format} does not show --title, --author or --copyright"));
        }

        if format == Format::CONTEST {
            let made = generate::contest(
                &ContestSettings { words: self.contest_words, fewest, seed },
                run,
            )?;
            let text = made.text.into_bytes();
            return run.publish(
                outputs,
                |_| Ok(text),
                |options| self.render_key(options, &made.card),
            );
        }

        let count = self.book_length.unwrap_or(1);
        let credits = self.credits.for_pages();
        let settings = BoxSettings { opening: self.opening.clone(), fewest, seed, count, credits };
        let cards = match generate::boxes(&settings, &run.budget(), run) {
            Ok(cards) => cards,
            Err(error) => return write_failure(run, outputs.puzzle, error),
        };
        if self.book_length.is_some() {
            run.publish(
                outputs,
                |options| render::book(options, &cards),
                |options| render::book_of_answers(options, &cards),
            )
        } else {
            run.publish(
                outputs,
                |options| self.render_puzzle(options, &cards[0]),
                |options| self.render_key(options, &cards[0]),
            )
        }
    }
}

impl GenerateBoxed {
    fn render_puzzle(&self, options: RenderOptions, card: &Card) -> jobs::Result<Vec<u8>> {
        let no_chain: &[&str] = &[];
        match options.format {
            Format::Json => Ok(self.to_json(card, None)),
            _ if self.is_whole_page(options.format) => render::puzzle_page(options, card),
            Format::Html => Ok(jobs::boxed::play::page_of_card(card, options.setup)),
            Format::Picture | Format::Svg => render::draw(options, &card.board, no_chain),
            _ => Ok(format!("{}\n", card.board).into()),
        }
    }

    fn render_key(&self, options: RenderOptions, card: &Card) -> jobs::Result<Vec<u8>> {
        match options.format {
            Format::Json => Ok(self.to_json(card, Some(&card.chain))),
            Format::Html => Ok(jobs::boxed::play::page_of_card(card, options.setup)),
            format if self.is_whole_page(format) => render::key_page(options, card),
            format if format.is_drawn() => render::draw(options, &card.board, &card.chain),
            _ => Ok(format!("{}\n", card.chain.join("\n")).into()),
        }
    }

    /// An SVG is only a picture of the box, unless it has a title to show or is given a page's options.
    fn is_whole_page(&self, format: Format) -> bool {
        let wants_page = !self.credits.is_empty() || !self.destination.page_options.is_empty();
        format == Format::Pdf || (format == Format::Svg && wants_page)
    }

    fn to_json(&self, card: &Card, chain: Option<&[String]>) -> Vec<u8> {
        // A chain that the user opened may not be a shortest one. Any other always is.
        let fewest_words =
            if self.opening.is_some() { generate::fewest_words(card) } else { card.chain.len() };
        json::to_bytes(json!({
            "sides": card.board.sides(),
            "fewest_words": fewest_words,
            "chain": chain,
            "status": "solved",
        }))
    }
}
