//! The subcommands that construct a crossword.

use std::io::Write;
use std::time::Instant;

use anyhow::{Result, ensure};
use core_xword::Grid;
use core_xword::design::DesignRequest;
use core_xword::fill::Suggestion;
use formats::printable;
use formats::xword::Sheet;
use jobs::xword::load::{self, Source};
use jobs::xword::{design, entry, fill, render, review};
use jobs::{Format, Summary, Wanted, dictionary};
use serde::Serialize;

use super::grids::Grids;
use super::json::object;
use super::results::{self, Results};
use super::verdict;
use crate::args::common::VERDICT_FORMATS;
use crate::args::construct::{CheckGrid, DEFAULT_SIZE, Design, Fill};
use crate::args::xword::SOLUTION_FORMATS;
use crate::output::Output;
use crate::report;
use crate::status::Status;
use crate::watch::Watch;

pub(super) fn fill(args: &Fill) -> Result<Status> {
    let format = args.destination.format(SOLUTION_FORMATS, Format::Grid)?;
    let question = fill::Question {
        wanted: args.quantity.wanted(format)?,
        shard: args.shard,
        seed: args.seed,
        improve: args.improve,
        max_shared_substring: args.max_shared_substring.map(usize::from),
        no_related: args.no_related,
    };
    args.credits.mention_if_lost(format);
    let source =
        Source { credits: args.credits.resolve(), ..args.reading.read(args.grid.as_deref())? };
    let started = Instant::now();
    let mut lists = args.dictionary.read(args.reading.spelling)?;
    (lists.preferred, lists.keeps_low_scores) = (args.preference.read()?, !args.replace.is_empty());
    let watch = results::watch(&args.effort, &args.destination);
    let draft = watch.run(|notes| load::draft(&source, notes))?;
    if let Some(slot) = &args.suggest {
        return suggest(args, (draft.grid(), slot), (lists, &question), format, &watch);
    }
    let named =
        |names: &[String]| entry::named_entries(draft.grid(), &names.join(","), lists.spelling);
    let (unwanted, kept) = (named(&args.replace)?, named(&args.keep)?);

    let mut grids = Grids::new(args.destination.open(format)?, &watch, &draft, question.wanted)?;
    let words = watch.run(|notes| dictionary::gather(lists, notes))?;
    let (loaded, budget) = (started.elapsed(), watch.budget());
    let summary = if args.replace.is_empty() {
        watch.run(|notes| words.mention_excluded(draft.grid(), notes));
        let found = |grid: &Grid| grids.write(grid);
        watch.run(|notes| fill::fill(draft.grid(), &words, &question, &budget, notes, found))?
    } else {
        let replace = |notes: &mut _| {
            entry::replace(draft.grid(), (&unwanted, &kept), (&words, &question), &budget, notes)
        };
        let (fill, summary) = watch.run(replace)?;
        fill.inspect(|fill| _ = grids.write(fill));
        summary
    };
    if args.timings {
        let [loaded, searched] =
            [loaded, started.elapsed() - loaded].map(|time| time.as_secs_f64());
        report::note(format!("loaded in {loaded:.4} s, searched for {searched:.4} s"));
    }
    grids.finish(&summary)
}

#[derive(Serialize)]
struct Scored<'a> {
    word: &'a str,
    score: i32,
}

#[derive(Serialize)]
struct Suggested<'a> {
    slot: String,
    suggestions: Vec<Scored<'a>>,
    undecided: Vec<Scored<'a>>,
}

fn scored(words: &[Suggestion]) -> Vec<Scored<'_>> {
    words.iter().map(|word| Scored { word: &word.word, score: word.score }).collect()
}

fn suggest(
    args: &Fill,
    (grid, slot): (&Grid, &str),
    (lists, question): (dictionary::Settings, &fill::Question),
    format: Format,
    watch: &Watch,
) -> Result<Status> {
    ensure!(
        matches!(format, Format::Grid | Format::Json),
        "--suggest lists words, which cannot be {}; use --format json or none",
        format.name()
    );
    let (slot, limit) =
        (entry::named_slot(grid, slot)?, args.quantity.limit.map(|limit| limit as usize));
    let out = args.destination.open(if format == Format::Json { format } else { Format::Words })?;
    let words = watch.run(|notes| dictionary::gather(lists, notes))?;
    let found = watch.run(|notes| {
        entry::suggest((grid, &slot), limit, (&words, question), &watch.budget(), notes)
    })?;

    watch.claim_ending();
    let mut results = Results::new(out, watch);
    if format == Format::Json {
        let (suggestions, undecided) = (scored(&found.proved), scored(&found.undecided));
        let _ = results.fields(Suggested { slot: slot.to_string(), suggestions, undecided });
    } else {
        let _ = found.proved.iter().try_for_each(|Suggestion { word, score, .. }| {
            results.add(|out, _| Ok(writeln!(out, "{};{score}", printable(word))?))
        });
    }
    results.finish(&found.summary)
}

pub(super) fn design(args: &Design) -> Result<Status> {
    let format = args.destination.format(SOLUTION_FORMATS, Format::Grid)?;
    let key = args.key.open(&args.destination, SOLUTION_FORMATS, Format::Grid)?;
    for format in key.iter().map(|key| key.format()).chain([format]).filter(|_| args.limit > 1) {
        ensure!(
            format.holds_many(),
            "{} holds one grid; leave out --limit, or choose another format",
            format.name()
        );
    }
    args.credits.mention_if_lost(format);
    let source = args.grid.as_deref().map(|path| args.reading.read(Some(path))).transpose()?;
    let lists = dictionary::Settings {
        preferred: args.preference.read()?,
        ..args.dictionary.read(args.reading.spelling)?
    };
    let theme = design::theme(&args.theme.join(","), lists.spelling)?;
    let watch = results::watch(&args.effort, &args.destination);
    let mut draft = match &source {
        Some(source) => watch.run(|notes| load::draft(source, notes))?,
        None => load::blank(args.size.unwrap_or(DEFAULT_SIZE), lists.spelling)?,
    };
    args.credits.resolve().apply(&mut draft);
    let mut brief = DesignRequest::new(draft.grid().clone());
    (brief.theme, brief.rules) = (theme, args.rules.resolve());
    (brief.max_blocks, brief.count) = (args.max_blocks, args.limit.into());

    let mut patterns = Grids::new(
        args.destination.open_beside(format, key.as_ref())?,
        &watch,
        &draft,
        Wanted::One,
    )?;
    let key = key.map(|key| Grids::new(key, &watch, &draft, Wanted::One)).transpose()?;
    let words = watch.run(|notes| dictionary::gather(lists, notes))?;
    let (designs, conclusion) =
        watch.run(|notes| design::design(&brief, &words, args.seed, &watch.budget(), notes))?;
    let mut outputs = Vec::new();
    if let Some(mut key) = key.filter(|_| !designs.is_empty()) {
        let _ = designs.iter().try_for_each(|design| key.write(&design.fill));
        outputs.push(key.close(&Summary::default())?.0);
    }
    let _ = designs.iter().try_for_each(|design| patterns.write(&design.pattern));
    let (out, status) = patterns.close(&conclusion.into())?;
    Output::finish_all(outputs.into_iter().chain([out]), status)
}

pub(super) fn check(args: &CheckGrid) -> Result<Status> {
    let format = args.destination.format(VERDICT_FORMATS, Format::Text)?;
    let source = args.reading.read(args.grid.as_deref())?;
    let lists = dictionary::Settings {
        keeps_low_scores: true,
        ..args.dictionary.read(args.reading.spelling)?
    };
    let watch = verdict::watch(&args.effort, &args.destination);
    let (document, mut out) =
        (watch.run(|notes| load::draft(&source, notes))?, args.destination.open(format)?);
    let words = watch.run(|notes| dictionary::gather(lists, notes))?;
    let report =
        review::review(&document, &args.rules.resolve(), &words.lexicon, source.options.spelling());

    watch.claim_ending();
    if format.is_drawn() {
        let marked = report.problems.iter().flat_map(|problem| problem.cells.iter().copied());
        let sheet = Sheet::key(&document).marking(marked);
        out.write_all(&render::draw(out.medium(), &sheet)?)?;
    }
    match format {
        Format::Json => out.write_all(&object(&report))?,
        _ if format.has_pages() => {
            report::say(report.verdict, &report.message);
            report.problems.iter().for_each(|problem| report::note(&problem.message));
        }
        _ => {
            writeln!(out, "{}: {}", report.verdict, report.message)?;
            report.lines().iter().try_for_each(|line| writeln!(out, "{}", printable(line)))?;
        }
    }
    out.finish(if report.breaks_a_rule() { Status::No } else { Status::Yes })
}
