//! `crossbox check boxed`.

use std::path::Path;

use anyhow::{Result, bail};
use core_boxed::{Lexicon, Outcome, Solver, check_chain};
use formats::boxed::read_chain;
use formats::{Located, counted};

use super::draw;
use super::game::Game;
use crate::Status;
use crate::args::boxed::Check;
use crate::args::common::Format;
use crate::commands::verdict::Verdict;
use crate::input::Input;
use crate::output::Output;
use crate::report::Diagnostic;
use crate::watch::Watch;

struct Answer {
    origin: String,
    text: String,
    words: Vec<Located<String>>,
}

pub(crate) fn run(args: &Check) -> Result<Status> {
    let format = args.destination.chosen(Check::FORMATS)?.unwrap_or(Format::Text);
    // With --sides there is no input, so the first file named is the answer.
    let (input, answer) = match args.source.sides {
        Some(_) if args.answer.is_some() => {
            bail!("with --sides, name one file that holds the chain, or give --chain WORD,WORD")
        }
        Some(_) => (None, args.input.as_deref()),
        None => (args.input.as_deref(), args.answer.as_deref()),
    };
    let input = Game::input(input, &args.source)?;
    let game = Game::new(input.as_ref(), &args.source)?;
    let answer = read_answer(args, answer)?;
    let lexicon = game.lexicon(&args.source)?;
    let out = Output::open(args.destination.output.as_deref())?;

    let watch = Watch::start(&args.effort);
    let chain: Vec<&str> =
        answer.iter().flat_map(|answer| &answer.words).map(|word| word.value.as_str()).collect();
    let verdict = match &answer {
        Some(answer) => judge_chain(&lexicon, answer, &chain, &watch),
        None => judge_box(&lexicon, &watch),
    };
    watch.clear();
    verdict.write(out, format, |colour| draw(format, game.board(), &chain, colour))
}

fn read_answer(args: &Check, path: Option<&Path>) -> Result<Option<Answer>> {
    let (origin, text) = match (&args.chain, path) {
        (None, None) => return Ok(None),
        (Some(_), Some(_)) => bail!("give the chain either with --chain or in a file, not both"),
        (Some(chain), None) => {
            ("--chain".to_owned(), formats::decode(chain.as_bytes())?.into_owned())
        }
        (None, Some(path)) if path != Path::new("-") && !path.exists() => {
            bail!("there is no file {}; to type the words themselves, use --chain", path.display())
        }
        (None, Some(path)) => {
            let input = Input::read(Some(path), "a chain of words")?;
            (input.name.clone(), input.parse(formats::decode)?.into_owned())
        }
    };
    match read_chain(&text, args.source.spelling.accents()) {
        Ok(words) => Ok(Some(Answer { origin, text, words })),
        Err(error) => Err(Diagnostic { origin, error }.into()),
    }
}

fn judge_chain(lexicon: &Lexicon, answer: &Answer, chain: &[&str], watch: &Watch) -> Verdict {
    if let Err(fault) = check_chain(lexicon.board(), chain, |word| lexicon.rarity(word).is_some()) {
        let verdict = Verdict::new(Status::No, "wrong", fault.to_string());
        let Some(index) = fault.word() else { return verdict };
        return verdict.field("word", index + 1).at(
            &answer.origin,
            &answer.text,
            answer.words[index].span.clone(),
        );
    }
    let Outcome::Solved(fewest) = Solver::new(lexicon, &|| watch.should_stop()).fewest() else {
        return Verdict::unknown(watch.stopped("; the chain is legal"));
    };
    let length = counted(chain.len(), "word");
    let verdict = match chain.len() == fewest {
        true => Verdict::new(
            Status::Yes,
            "right",
            format!("the chain has {length}, and none is shorter"),
        ),
        false => Verdict::new(
            Status::No,
            "longer",
            format!("the chain is legal, but it has {length} and the shortest has {fewest}"),
        ),
    };
    verdict.field("fewest_words", fewest)
}

fn judge_box(lexicon: &Lexicon, watch: &Watch) -> Verdict {
    let stop = || watch.should_stop();
    let mut solver = Solver::new(lexicon, &stop);
    match (solver.fewest(), solver.count()) {
        (Outcome::Solved(fewest), Ok(count)) => {
            let ways = if count == 1u8.into() { "way" } else { "ways" };
            let message =
                format!("the shortest chain has {}, in {count} {ways}", counted(fewest, "word"));
            Verdict::new(Status::Yes, "solvable", message)
                .field("fewest_words", fewest)
                .field("count", count.to_string())
        }
        (Outcome::Solved(fewest), Err(_)) => Verdict::unknown(
            watch.stopped(&format!("; the shortest chain has {}", counted(fewest, "word"))),
        ),
        (Outcome::Impossible(obstacle), _) => {
            Verdict::new(Status::No, "impossible", obstacle.to_string())
        }
        (Outcome::Stopped, _) => Verdict::unknown(watch.stopped("")),
    }
}
