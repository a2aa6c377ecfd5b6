//! `crossbox solve boxed`.

use std::ops::ControlFlow;

use anyhow::{Result, anyhow, bail};
use core_boxed::{Lexicon, Outcome, Ranking, Solver, Stopped, check_opening, shortest_chain};
use formats::counted;

use super::chains::Chains;
use super::game::Game;
use super::words_of;
use crate::args::boxed::{Rank, Solve};
use crate::args::common::Format;
use crate::output::Output;
use crate::watch::Watch;
use crate::{Status, builtin, report};

pub(crate) fn run(mut args: Solve) -> Result<Status> {
    let hint = hint_letters(&mut args)?;
    let format = args.destination.chosen(Solve::FORMATS)?.unwrap_or(Format::Words);
    args.quantity.admit(format)?;
    if hint.is_some() && format == Format::Svg {
        bail!("a hint cannot be drawn as svg; use --format picture, or leave out --hint");
    }
    let input = Game::input(args.input.as_deref(), &args.source)?;
    let game = Game::new(input.as_ref(), &args.source)?;
    let played = words_of("--played", &args.played, args.source.spelling.accents())?;
    check_opening(game.board(), &played, |_| true).map_err(|fault| anyhow!("--played: {fault}"))?;

    let wants_any =
        !args.quantity.all && !args.quantity.count && args.rank.is_none() && played.is_empty();
    let contest = game.contest_words(&args.source).filter(|_| wants_any);
    let words = contest.map_or_else(
        || game.lexicon(&args.source).map(Words::Ranked),
        |words| Ok(Words::Contest(words)),
    )?;
    let chains = Chains::new(
        Output::open(args.destination.output.as_deref())?,
        format,
        game.board(),
        &played,
    )?;
    let mut job = Job { args: &args, game: &game, played: &played, hint, chains };
    let status = match words {
        Words::Ranked(lexicon) => job.search(&lexicon)?,
        Words::Contest(words) => match shortest_chain(game.board(), words) {
            Ok(chain) => {
                job.chains.field("fewest_words", chain.len())?;
                job.answer(&chain)?
            }
            Err(obstacle) => job.impossible(obstacle.to_string())?,
        },
    };
    job.chains.finish(status)
}

/// `--hint FILE` would otherwise take the input for its number.
fn hint_letters(args: &mut Solve) -> Result<Option<usize>> {
    let Some(value) = &args.hint else { return Ok(None) };
    match value.parse() {
        Ok(letters) => Ok(Some(letters)),
        Err(_) if args.input.is_none() && args.source.sides.is_none() => {
            args.input = Some(value.into());
            Ok(Some(1))
        }
        Err(_) => bail!("--hint takes a number of letters, not `{value}`"),
    }
}

enum Words<'a> {
    /// Any shortest chain will do, so the words need not even be gathered.
    Contest(&'a str),
    Ranked(Lexicon),
}

struct Job<'a> {
    args: &'a Solve,
    game: &'a Game<'a>,
    played: &'a [String],
    hint: Option<usize>,
    chains: Chains<'a>,
}

impl Job<'_> {
    fn search(&mut self, lexicon: &Lexicon) -> Result<Status> {
        let watch = Watch::start(&self.args.effort);
        let stop = || watch.should_stop();
        let mut solver = Solver::new(lexicon, &stop).after(self.played)?;
        let fewest = solver.fewest();
        watch.clear();
        let fewest = match fewest {
            Outcome::Solved(words) => self.played.len() + words,
            Outcome::Impossible(obstacle) => return self.impossible(obstacle.to_string()),
            Outcome::Stopped => return Ok(watch.stopped("")),
        };
        self.chains.field("fewest_words", fewest)?;
        let max_words = self.args.max_words.map(usize::from);
        if let Some(most) = max_words.filter(|&most| most < fewest) {
            return self.impossible(format!(
                "the shortest chain has {fewest} words, and --max-words is {most}"
            ));
        }
        let more_words = max_words.map(|most| most - self.played.len());
        let finished = match (self.args.quantity.all, self.args.quantity.count) {
            (true, _) => self.list(&mut solver, more_words, &watch)?,
            (_, true) => self.count(&mut solver, more_words, &watch)?,
            _ => self.best(&mut solver, lexicon, &watch)?,
        };
        Ok(finished.map_or_else(|Stopped| watch.stopped(""), |()| Status::Yes))
    }

    fn ranking(&self) -> Ranking {
        if let Some(Rank::Letters) = self.args.rank { Ranking::Letters } else { Ranking::Familiar }
    }

    fn list(
        &mut self,
        solver: &mut Solver,
        words: Option<usize>,
        watch: &Watch,
    ) -> Result<Result<(), Stopped>> {
        self.chains.begin_list()?;
        let (mut written, to_screen) = (Ok(()), self.chains.is_on_screen());
        let finished = solver.list(self.ranking(), words, |chain| {
            written = if to_screen {
                watch.aside(|| self.chains.another(chain))
            } else {
                self.chains.another(chain)
            };
            let is_done = written.is_err() || Some(self.chains.listed) == self.args.quantity.limit;
            if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        written?;
        Ok(finished)
    }

    fn count(
        &mut self,
        solver: &mut Solver,
        words: Option<usize>,
        watch: &Watch,
    ) -> Result<Result<(), Stopped>> {
        let limit = self.args.quantity.limit;
        if words.is_none() {
            let Ok(count) = solver.count() else { return Ok(Err(Stopped)) };
            watch.clear();
            self.chains.count(limit.map_or(count.clone(), |limit| count.min(limit.into())))?;
            return Ok(Ok(()));
        }
        let mut count = 0;
        let finished = solver.list(Ranking::Unranked, words, |_| {
            count += 1;
            if Some(count) == limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        watch.clear();
        self.chains.count(count)?;
        Ok(finished)
    }

    fn best(
        &mut self,
        solver: &mut Solver,
        lexicon: &Lexicon,
        watch: &Watch,
    ) -> Result<Result<(), Stopped>> {
        let Ok(Some(chain)) = solver.best(self.ranking()) else { return Ok(Err(Stopped)) };
        watch.clear();
        self.answer(&chain)?;
        let rare = chain.iter().filter(|word| lexicon.rarity(word) > Some(builtin::COMMON));
        let rare: Vec<&str> = rare.copied().collect();
        if !rare.is_empty() && self.game.is_everyday(&self.args.source) {
            self.chains.show_now()?;
            self.mention_common(lexicon, &rare, watch)?;
        }
        Ok(Ok(()))
    }

    /// Says that the answer has rare words, and what common words can do. A hint names none.
    fn mention_common(&self, lexicon: &Lexicon, rare: &[&str], watch: &Watch) -> Result<()> {
        let common = builtin::only_common(lexicon.clone());
        let stop = || watch.should_stop();
        let best = Solver::new(&common, &stop).after(self.played)?.best(self.ranking());
        watch.clear();
        let problem = match rare {
            _ if self.hint.is_some() => "this chain has a rare word".to_owned(),
            [word] => format!("{word} is a rare word"),
            _ => format!("{} are rare words", rare.join(" and ")),
        };
        report::note(match best {
            Ok(Some(chain)) if self.hint.is_some() => {
                let length = counted(self.played.len() + chain.len(), "word");
                format!("{problem}; with --common, the hint is for {length}, all of them common")
            }
            Ok(Some(chain)) => {
                let whole = Vec::from_iter(self.played.iter().map(String::as_str).chain(chain));
                format!("{problem}; the best chain of common words is {}", whole.join(" "))
            }
            Ok(None) => format!("{problem}, and common words alone make no chain"),
            Err(Stopped) => problem,
        });
        Ok(())
    }

    fn answer(&mut self, chain: &[&str]) -> Result<Status> {
        match self.hint {
            Some(letters) => self.chains.hint(chain, letters)?,
            None => self.chains.one(chain)?,
        }
        Ok(Status::Yes)
    }

    fn impossible(&mut self, reason: String) -> Result<Status> {
        report::say("no solution", &reason);
        if self.args.quantity.all {
            self.chains.begin_list()?;
        } else if self.args.quantity.count {
            self.chains.count(0)?;
        }
        self.chains.field("reason", reason)?;
        Ok(Status::No)
    }
}
