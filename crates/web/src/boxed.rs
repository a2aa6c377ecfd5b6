//! The Letter Boxed screen: hints and solutions for a box, and a box as a gift.

use std::ops::ControlFlow;

use formats::Spelling;
use formats::boxed::draw_svg;
use jobs::boxed::game::{self, Game};
use jobs::boxed::generate::{self, BoxSettings};
use jobs::boxed::solve::{ChainRequest, Found, HintRequest, read_required_word, solve};
use jobs::boxed::{play, render};
use jobs::lists::Exclusions;
use jobs::{Format, Input, Result};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::options::{PageOptions, Reading, Wanted};
use crate::outcome::{self, Context, NamedBytes};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct BoxRequest {
    /// The sides, such as `RIN-DSB-UTK-MCA`. They are ignored if there is a file.
    sides: String,
    /// The game's saved page, or a contest input.
    file: Option<NamedBytes>,
    played: String,
    containing: String,
    only_common: bool,
    question: BoxQuestion,
}

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum BoxQuestion {
    /// How few words will do. No word is named.
    Fewest,
    Hint {
        letters: usize,
    },
    Best,
    /// The solution that the game's editor published.
    Editors,
    /// The best chains, which may have up to `extra` words more than the shortest.
    All {
        limit: u32,
        extra: usize,
    },
}

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct BoxAnswer {
    sides: Vec<String>,
    played: Vec<String>,
    fewest: usize,
    /// The words still to play, with `_` for each hidden letter.
    hints: Vec<String>,
    /// Whole chains, which start with the words played.
    chains: Vec<Vec<String>>,
    /// The box as SVG, with the lines of the first chain or else of the words played.
    picture: String,
    /// Whether the words are those of the online game.
    is_official: bool,
}

/// Answers a question about a box.
#[wasm_bindgen(js_name = solveBox, unchecked_return_type = "Outcome<BoxAnswer>")]
pub fn solve_box(#[wasm_bindgen(unchecked_param_type = "BoxRequest")] request: JsValue) -> JsValue {
    outcome::run(request, answer)
}

/// The settings for a game with its own words, or else with the built-in ones.
pub(crate) fn game_settings(
    source: game::Source,
    only_common: bool,
    spelling: Spelling,
) -> game::Settings {
    game::Settings { source, exclusions: Exclusions::default(), only_common, spelling }
}

fn answer(request: BoxRequest, context: Context) -> Result<BoxAnswer> {
    let spelling = Spelling::default();
    let source = match request.file {
        Some(file) => game::Source::File { input: file.into(), strict: false },
        None => game::Source::Sides {
            sides: Input::from_text("the box", &request.sides),
            lists: Vec::new(),
            with_builtin: false,
        },
    };
    let settings = game_settings(source, request.only_common, spelling);
    let game = Game::load(&settings, context.notes)?;

    let played =
        game.read_played(&Input::from_text("the words played", &request.played), spelling)?;
    let mut search = ChainRequest { played, ..ChainRequest::default() };
    if !request.containing.trim().is_empty() {
        search.required_word = Some(read_required_word(&request.containing, spelling)?);
    }
    match request.question {
        BoxQuestion::Fewest => search.hint = Some(HintRequest { letters: 0, word: None }),
        BoxQuestion::Hint { letters } => search.hint = Some(HintRequest { letters, word: None }),
        BoxQuestion::Best => {}
        BoxQuestion::Editors => search.wants_editors = true,
        BoxQuestion::All { limit, extra } => {
            // The search that follows gives the same notes again.
            let quiet = Context { notes: &jobs::NoteList::default(), ..context };
            search.max_words = Some(collect(&game, &search, quiet)?.fewest + extra);
            search.wanted = jobs::Wanted::All(Some(limit.into()));
        }
    }

    let mut answer = collect(&game, &search, context)?;
    if let BoxQuestion::Fewest = request.question {
        answer.hints.clear();
    }
    Ok(answer)
}

/// Runs a search, and gathers all that it finds.
pub(crate) fn collect(game: &Game, search: &ChainRequest, context: Context) -> Result<BoxAnswer> {
    let mut answer = BoxAnswer {
        sides: game.board().sides(),
        played: search.played.clone(),
        is_official: game.official().is_some(),
        ..BoxAnswer::default()
    };
    let summary = solve(game, search, &context.budget, context.notes, |found| {
        match found {
            Found::Fewest(words) => answer.fewest = words,
            Found::Hints(hints) => answer.hints = hints,
            Found::Chain(rest) => {
                let played = search.played.iter().cloned();
                answer
                    .chains
                    .push(played.chain(rest.iter().map(|&word| word.to_owned())).collect());
            }
        }
        ControlFlow::Continue(())
    })?;
    if let Some(unsolved) = summary.unsolved {
        return Err(unsolved.into());
    }
    answer.picture = draw_svg(game.board(), answer.chains.first().unwrap_or(&search.played));
    Ok(answer)
}

impl BoxAnswer {
    pub(crate) fn into_chain_and_picture(mut self) -> (Vec<String>, String) {
        (self.chains.swap_remove(0), self.picture)
    }
}

#[derive(Deserialize, Tsify)]
pub(crate) struct GiftRequest {
    /// The words that the answer opens with. With none, the box is a random one.
    chain: String,
    fewest: usize,
    seed: u32,
    /// More than one box makes a book.
    count: usize,
    reading: Reading,
    page: PageOptions,
    wanted: Wanted,
}

/// Makes a box, or a book of them.
#[wasm_bindgen(js_name = makeBox, unchecked_return_type = "Outcome<NamedBytes>")]
pub fn make_box(#[wasm_bindgen(unchecked_param_type = "GiftRequest")] request: JsValue) -> JsValue {
    outcome::run(request, gift)
}

fn gift(request: GiftRequest, context: Context) -> Result<NamedBytes> {
    let GiftRequest { chain, fewest, seed, count, reading, page, wanted } = request;
    let credits = page.credits().for_pages();
    let setup = page.setup(&reading.resolve()?)?;
    let options = wanted.render_options(&setup, context)?;

    let settings = BoxSettings {
        opening: (!chain.trim().is_empty()).then(|| Input::from_text("your words", &chain)),
        fewest,
        seed: seed.into(),
        count: if options.format == Format::Pdf { count.max(1) } else { 1 },
        credits,
    };
    let cards = generate::boxes(&settings, &context.budget, context.notes)?;
    let bytes = match (&cards[..], wanted.is_key) {
        ([card], _) if options.format == Format::Html => play::page_of_card(card, &setup),
        ([card], false) => render::puzzle_page(options, card)?,
        ([card], true) => render::key_page(options, card)?,
        (_, false) => render::book(options, &cards)?,
        (_, true) => render::book_of_answers(options, &cards)?,
    };
    wanted.file(&settings.credits.title, "box", bytes)
}
