//! The screen on which any puzzle is opened, to be played, solved, checked, printed or converted.

use std::ops::ControlFlow;
use std::path::Path;

use formats::page::Setup;
use formats::xword::{Document, Layout, Sheet, write_entries, write_grid};
use jobs::boxed::check::{judge_box, judge_chain};
use jobs::boxed::game::{self, Game};
use jobs::boxed::solve::ChainRequest;
use jobs::verdict::Verdict;
use jobs::xword::check::{judge_answer, judge_puzzle};
use jobs::xword::convert::{self, convert};
use jobs::xword::drafting::RuleChoices;
use jobs::xword::load::Source;
use jobs::xword::review::review;
use jobs::xword::{render, solve};
use jobs::{Error, Format, Input, RenderOptions, Result, boxed, dictionary};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::boxed::{collect, game_settings};
use crate::options::{PageOptions, Reading, Wanted};
use crate::outcome::{self, Context, NamedBytes};

/// A file that holds a puzzle of any kind.
#[derive(Deserialize, Tsify)]
pub(crate) struct PuzzleFile {
    file: NamedBytes,
    reading: Reading,
}

/// A puzzle that has been recognised, but not yet read.
enum Opened {
    Box(game::Settings),
    Crossword(Source),
}

impl PuzzleFile {
    fn open(self) -> Result<Opened> {
        let options = self.reading.resolve()?;
        let input = Input::from(self.file);
        Ok(if formats::boxed::recognise(&input.bytes) {
            Opened::Box(game_settings(
                game::Source::File { input, strict: false },
                false,
                options.spelling(),
            ))
        } else {
            Opened::Crossword(Source { options, ..Source::new(input) })
        })
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Description {
    title: String,
    /// Its kind and its size, such as `A fill-in of 13 × 13`.
    summary: String,
    is_box: bool,
    /// The formats that it can be written in.
    formats: Vec<String>,
}

/// Reads a puzzle, and says what it is.
#[wasm_bindgen(js_name = describePuzzle, unchecked_return_type = "Outcome<Description>")]
pub fn describe_puzzle(
    #[wasm_bindgen(unchecked_param_type = "PuzzleFile")] request: JsValue,
) -> JsValue {
    let names = |formats: Vec<Format>| formats.iter().map(Format::to_string).collect();
    outcome::run(request, |request: PuzzleFile, context| match request.open()? {
        Opened::Box(settings) => Ok(Description {
            title: Game::load(&settings, context.notes)?.board().to_string(),
            summary: "A Letter Boxed puzzle with its own list of words".to_owned(),
            is_box: true,
            formats: names(vec![Format::Pdf, Format::Svg, Format::Html]),
        }),
        Opened::Crossword(source) => {
            let document = source.document(context.notes)?;
            let kind = if document.words().is_some() { "fill-in" } else { "crossword" };
            let grid = document.grid();
            let mut formats = Format::for_conversion();
            formats.retain(|&format| format != Format::Picture);
            Ok(Description {
                title: document.title().to_owned(),
                summary: format!(
                    "A {kind} of {} × {}, with {}",
                    grid.width(),
                    grid.height(),
                    formats::counted(grid.slots().len(), "entry")
                ),
                is_box: false,
                formats: names(formats),
            })
        }
    })
}

/// A solution or a verdict.
#[derive(Serialize, Tsify)]
pub(crate) struct Finding {
    headline: String,
    /// The solution as the command line writes it, or the details of a verdict.
    text: String,
    /// A picture, as SVG.
    picture: String,
}

/// Solves a puzzle.
#[wasm_bindgen(js_name = solvePuzzle, unchecked_return_type = "Outcome<Finding>")]
pub fn solve_puzzle(
    #[wasm_bindgen(unchecked_param_type = "PuzzleFile")] request: JsValue,
) -> JsValue {
    outcome::run(request, |request: PuzzleFile, context| match request.open()? {
        Opened::Box(settings) => {
            let game = Game::load(&settings, context.notes)?;
            let (chain, picture) =
                collect(&game, &ChainRequest::default(), context)?.into_chain_and_picture();
            let headline = format!("Solved in {}", formats::counted(chain.len(), "word"));
            Ok(Finding { headline, text: chain.join("\n") + "\n", picture })
        }
        Opened::Crossword(source) => solve_crossword(&source, context),
    })
}

fn solve_crossword(source: &Source, context: Context) -> Result<Finding> {
    let puzzle = source.puzzle(context.notes)?;
    let mut solution = None;
    let summary = solve::solve(&puzzle, None, jobs::Wanted::One, &context.budget, |grid| {
        solution = Some(grid.clone());
        ControlFlow::Break(())
    });
    let grid = solution.ok_or_else(|| summary.unsolved.unwrap_or_else(jobs::Unsolved::stopped))?;

    let is_contest = puzzle.document.layout() == Layout::Contest;
    let text = if is_contest { write_entries(&grid) } else { write_grid(&grid) };
    let solved = render::solved(puzzle.for_solution(), grid, context.notes);
    Ok(Finding { headline: "Solved".to_owned(), text, picture: Sheet::key(&solved).to_svg() })
}

#[derive(Deserialize, Tsify)]
pub(crate) struct CheckRequest {
    puzzle: PuzzleFile,
    /// An answer to judge. If it is empty, the puzzle itself is judged.
    answer: String,
}

/// Judges an answer, or the puzzle itself.
#[wasm_bindgen(js_name = checkPuzzle, unchecked_return_type = "Outcome<Finding>")]
pub fn check_puzzle(
    #[wasm_bindgen(unchecked_param_type = "CheckRequest")] request: JsValue,
) -> JsValue {
    outcome::run(request, |request: CheckRequest, context| {
        let answer = (!request.answer.trim().is_empty())
            .then(|| Input::from_text("your answer", &request.answer));
        match request.puzzle.open()? {
            Opened::Box(settings) => check_box(&settings, answer.as_ref(), context),
            Opened::Crossword(source) => check_crossword(&source, answer.as_ref(), context),
        }
    })
}

fn check_box(
    settings: &game::Settings,
    answer: Option<&Input>,
    context: Context,
) -> Result<Finding> {
    let game = Game::load(settings, context.notes)?;
    let (verdict, chain) = match answer {
        Some(answer) => {
            let judged = judge_chain(&game, answer, settings, &context.budget)?;
            (judged.verdict, judged.chain)
        }
        None => (judge_box(&game, &context.budget)?, Vec::new()),
    };
    Ok(finding_of(&verdict, formats::boxed::draw_svg(game.board(), &chain)))
}

fn check_crossword(source: &Source, answer: Option<&Input>, context: Context) -> Result<Finding> {
    let Context { budget, notes } = context;
    let document = source.document(notes)?;
    if answer.is_none() && document.words().is_none() {
        return review_grid(source, &document, context);
    }

    let puzzle = source.puzzle(&jobs::NoteList::default())?;
    let judgement = match answer {
        Some(answer) => judge_answer(&puzzle, answer, &source.options, notes)?,
        None => judge_puzzle(&puzzle, &budget),
    };
    let picture = svg(context, |options| judgement.draw(&puzzle, options))?;
    Ok(finding_of(&judgement.verdict, picture))
}

/// A crossword that is no fill-in gets an editor's report.
fn review_grid(source: &Source, document: &Document, context: Context) -> Result<Finding> {
    let spelling = source.options.spelling();
    let rules = RuleChoices::default().for_draft(document);
    let settings = dictionary::Settings {
        keeps_low_scores: true,
        spelling,
        style: rules.style,
        ..Default::default()
    };
    let words = dictionary::Words::load(settings, context.notes)?;

    let report = review(document, &rules, &words.lexicon, spelling);
    let picture = svg(context, |options| report.draw(document, options))?;
    let mut lines = report.facts();
    for problem in &report.problems {
        let heading = if problem.kind.breaks_a_rule() { "Broken rule" } else { "Warning" };
        lines.push(format!("{heading}: {}", problem.message));
    }
    Ok(Finding {
        headline: format!("{}: {}", report.verdict, report.message),
        text: lines.join("\n"),
        picture,
    })
}

fn finding_of(verdict: &Verdict, picture: String) -> Finding {
    Finding {
        headline: format!("{}: {}", verdict.kind, verdict.message),
        text: verdict.details.join("\n"),
        picture,
    }
}

fn svg(context: Context, draw: impl FnOnce(RenderOptions) -> Result<Vec<u8>>) -> Result<String> {
    let options = RenderOptions {
        format: Format::Svg,
        colour: false,
        setup: &Setup::default(),
        notes: context.notes,
    };
    String::from_utf8(draw(options)?).map_err(Error::refused)
}

#[derive(Deserialize, Tsify)]
pub(crate) struct ConvertRequest {
    puzzle: PuzzleFile,
    page: PageOptions,
    wanted: Wanted,
}

/// Writes a puzzle in another format, which may be a page to print or to play.
#[wasm_bindgen(js_name = convertPuzzle, unchecked_return_type = "Outcome<NamedBytes>")]
pub fn convert_puzzle(
    #[wasm_bindgen(unchecked_param_type = "ConvertRequest")] request: JsValue,
) -> JsValue {
    outcome::run(request, |request: ConvertRequest, context| {
        let ConvertRequest { puzzle, page, wanted } = request;
        let stem = Path::new(&puzzle.file.name)
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let credits = page.credits();
        let setup = page.setup(&puzzle.reading.resolve()?)?;
        let options = wanted.render_options(&setup, context)?;

        let bytes = match puzzle.open()? {
            Opened::Box(settings) => convert_box(&settings, wanted.is_key, options, context)?,
            Opened::Crossword(source) => {
                convert_crossword(&Source { credits, ..source }, wanted.is_key, options, context)?
            }
        };
        wanted.file(&stem, "puzzle", bytes)
    })
}

fn convert_box(
    settings: &game::Settings,
    is_key: bool,
    options: RenderOptions,
    context: Context,
) -> Result<Vec<u8>> {
    let game = Game::load(settings, context.notes)?;
    if options.format == Format::Html {
        return boxed::play::page_of_game(&game, options.setup, &context.budget);
    }
    let (chain, _) = collect(&game, &ChainRequest::default(), context)?.into_chain_and_picture();
    let card = formats::boxed::Card::new(game.board(), &chain);
    if is_key {
        boxed::render::key_page(options, &card)
    } else {
        boxed::render::puzzle_page(options, &card)
    }
}

fn convert_crossword(
    source: &Source,
    is_key: bool,
    options: RenderOptions,
    context: Context,
) -> Result<Vec<u8>> {
    let Context { budget, notes } = context;
    let setup = options.setup;
    let settings = convert::Settings {
        key_format: is_key.then_some(options.format),
        uses_answers: setup.gives_answers_away() && options.format.is_drawn(),
        ..convert::Settings::to(options.format)
    };
    let publication =
        convert(source.document(notes)?, &source.input.name, &settings, &budget, notes)?;
    if is_key { publication.key(options, &budget) } else { publication.puzzle(options, &budget) }
}
