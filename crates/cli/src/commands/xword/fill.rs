//! `crossbox fill`.

use std::collections::BTreeMap;
use std::time::Instant;

use anyhow::{Result, anyhow};
use core_xword::fill::{Dictionary, Filler, Options, TooManyLetters};
use core_xword::{Cell, Ending, Grid, Outcome};
use formats::wordlist::Purpose;
use formats::xword::Layout;

use super::load;
use super::solutions::Solutions;
use crate::args::common::Format;
use crate::args::xword::Fill;
use crate::input::{PLAIN_SCORE, read_lists};
use crate::watch::Watch;
use crate::{Status, builtin, report};

pub(crate) fn run(args: &Fill) -> Result<Status> {
    let (draft, name) = load::document(args.grid.as_deref(), &args.reading, false)?;
    if draft.words().is_some() {
        report::note(format!("{name}: its words are not used; `crossbox solve xword` places them"));
    }
    if draft.layout() == Layout::Grid && args.reading.block.is_none() && has_only_xs(draft.grid()) {
        report::note(format!(
            "{name}: X is read as a letter; if it marks the blocks, give --block X"
        ));
    }
    let draft = draft.solved(draft.grid().clone());

    let loading = Instant::now();
    let filler =
        Filler::new(draft.grid(), dictionary(args)?, options(args)).map_err(too_many_letters)?;
    let load_seconds = loading.elapsed().as_secs_f64();
    let mut solutions = Solutions::open(&args.destination, &args.quantity, Format::Grid, &draft)?;
    let (searching, watch) = (Instant::now(), Watch::start(&args.effort));
    let ending = if args.quantity.count {
        let (count, ending) = filler.count(args.shard, args.quantity.limit, &watch.budget());
        solutions.count(count, &watch)?;
        ending
    } else if args.quantity.all {
        filler.for_each(args.shard, &watch.budget(), |grid| solutions.add(grid, &watch))
    } else {
        first(args, &filler, &mut solutions, &watch)?
    };
    if args.timings {
        watch.clear();
        report::note(format!(
            "loaded in {load_seconds:.4} s, searched for {:.4} s",
            searching.elapsed().as_secs_f64()
        ));
    }
    if args.shard.is_some() && matches!(ending, Outcome::Impossible(_)) {
        report::note("the verdict is for this shard only; the others may hold fills");
    }
    solutions.finish(ending, &watch)
}

fn has_only_xs(grid: &Grid) -> bool {
    let xs = grid.cells().iter().filter(|cell| cell.text() == Some("X")).count();
    xs > 1
        && !grid.cells().contains(&Cell::Block)
        && xs * 2 > grid.cells().iter().filter_map(Cell::text).count()
}

fn first(args: &Fill, filler: &Filler, solutions: &mut Solutions, watch: &Watch) -> Result<Ending> {
    let mut fill = match filler.first(&watch.budget()) {
        Outcome::Solved(fill) => fill,
        unsolved => return Ok(unsolved.map(drop)),
    };
    if let Some(time) = args.improve {
        fill = filler.improve(&fill, &watch.budget().until(Instant::now() + time));
    }
    watch.clear();
    let _ = solutions.add(&fill, watch);
    if let Some(scores) = filler.scores(&fill) {
        solutions.field("mean_score", (scores.mean * 100.0).round() / 100.0)?;
        solutions.field("lowest_score", scores.lowest)?;
        report::note(format!("mean score {:.2}, lowest {}", scores.mean, scores.lowest));
    }
    Ok(Outcome::Solved(()))
}

fn options(args: &Fill) -> Options {
    let mut options = Options::default();
    options.min_score = args.min_score;
    options.max_shared_substring = args.max_shared_substring.map(usize::from);
    options.seed = args.seed;
    if args.dict.is_empty() {
        options.preferred_scores = builtin::PREFERRED_SCORES.into();
    }
    options
}

fn dictionary(args: &Fill) -> Result<Dictionary> {
    let accents = args.reading.spelling.accents();
    let spell = |entry: &str| {
        accents.spell(entry).replace(|c: char| c.is_ascii() && !c.is_alphanumeric() || c == '’', "")
    };
    let excluded = args.exclude.iter().flat_map(|list| list.split([',', ';'])).map(spell);
    // With whether each has been met.
    let mut excluded: BTreeMap<String, bool> =
        excluded.filter(|word| !word.is_empty()).map(|word| (word, false)).collect();

    let (mut dictionary, mut fits, mut top_score) = (Dictionary::default(), Ok(()), i32::MIN);
    let mut insert = |word: &str, score: i32| match excluded.get_mut(word) {
        Some(is_met) => *is_met = true,
        None => {
            (fits, top_score) = (fits.and(dictionary.insert(word, score)), top_score.max(score))
        }
    };
    if args.dict.is_empty() {
        builtin::TIERS
            .iter()
            .for_each(|tier| tier.words.lines().for_each(|word| insert(word, tier.score)));
    }
    read_lists(&args.dict, Purpose::Crossword, accents, |word, score| {
        insert(word, score.map_or(PLAIN_SCORE, |score| score as i32));
    })?;
    fits.map_err(too_many_letters)?;

    for (word, _) in excluded.iter().filter(|(_, is_met)| !**is_met) {
        report::note(format!("--exclude: {word} is in no list; separate entries with commas"));
    }
    if top_score > i32::MIN && args.min_score > Some(top_score) {
        report::note(format!("--min-score leaves no word, as the top score is {top_score}"));
    }
    Ok(dictionary)
}

fn too_many_letters(error: TooManyLetters) -> anyhow::Error {
    anyhow!("{error}; use --fold-accents, or a list in fewer scripts")
}
