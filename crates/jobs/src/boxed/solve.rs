//! Finding chains: the best, a hint at it, every one, or how many.

use std::ops::ControlFlow;

use anyhow::{Context, Result, bail, ensure};
use core_boxed::{Lexicon, Outcome, Ranking, Solver, Stopped, check_chain, shortest_chain};
use formats::counted;

use super::Stop;
use super::game::Game;
use crate::summary::count_to;
use crate::{Conclusion, Notes, Summary, Wanted, builtin};

pub struct Question {
    /// These go before every chain.
    pub played: Vec<String>,
    pub wanted: Wanted,
    /// With none, familiar words come first, and a contest takes any shortest chain.
    pub ranking: Option<Ranking>,
    /// List or count longer chains too, up to this many words.
    pub max_words: Option<usize>,
    pub hint: Option<Hint>,
    /// Whether the chain is to be the editor's own.
    pub is_editors: bool,
}

#[derive(Clone, Copy)]
pub struct Hint {
    /// How many letters of a word to give away.
    pub letters: usize,
    /// The only word to hint at, counting from 1 in the whole chain. It is never shown whole.
    pub word: Option<usize>,
}

/// What a search hands over as soon as it knows. The words played are left out of the last two.
pub enum Found<'a> {
    /// The number of words in a shortest chain. This comes first.
    Fewest(usize),
    Chain(&'a [&'a str]),
    /// A word's hidden letters are `_`.
    Hints(Vec<String>),
}

/// Searches until `found` breaks, or all that is wanted has been found.
pub fn solve(
    game: &Game,
    question: &Question,
    stop: Stop,
    notes: &mut Notes,
    mut found: impl FnMut(Found) -> ControlFlow<()>,
) -> Result<Summary> {
    let Question { played, wanted, ranking, max_words, .. } = question;
    if let Some(official) = game.official() {
        for word in played.iter().filter(|word| !official.words().lines().any(|own| own == *word)) {
            notes.note(format!("{word} is not in the game's list, so the game would refuse it"));
        }
    }
    if question.is_editors {
        let chain = editors_chain(game, played)?;
        question.admit_hint(played.len() + chain.len())?;
        let fewest = match Solver::new(&*game.lexicon()?, stop).after(played)?.fewest() {
            Outcome::Solved(words) => words.min(chain.len()),
            Outcome::Impossible(_) => chain.len(),
            Outcome::Stopped => return Ok(Conclusion::Stopped(None).into()),
        };
        let _ = (found(Found::Fewest(played.len() + fewest)), found(question.answer(&chain)));
        return Ok(Summary::default());
    }
    if let (Game::Contest(puzzle), Wanted::One, None, []) = (game, wanted, ranking, &played[..]) {
        let chain = match shortest_chain(puzzle.board(), puzzle.words()) {
            Ok(chain) => chain,
            Err(obstacle) => return Ok(question.impossible(obstacle)),
        };
        question.admit_hint(chain.len())?;
        let _ = (found(Found::Fewest(chain.len())), found(question.answer(&chain)));
        return Ok(Summary::default());
    }

    let lexicon = game.lexicon()?;
    let mut solver = Solver::new(&lexicon, stop).after(played)?;
    let fewest = match solver.fewest() {
        Outcome::Solved(words) => played.len() + words,
        Outcome::Impossible(obstacle) => return Ok(question.impossible(obstacle)),
        Outcome::Stopped => return Ok(Conclusion::Stopped(None).into()),
    };
    question.admit_hint(fewest)?;
    if !played.is_empty()
        && let Outcome::Solved(afresh) = Solver::new(&lexicon, stop).fewest()
        && afresh < fewest
    {
        let solver = if game.is_built_in() {
            "the built-in list solves the box"
        } else {
            "the box can be solved"
        };
        notes.note(format!(
            "after the words played it takes {fewest} in all, and {solver} in {afresh}"
        ));
    }
    let _ = found(Found::Fewest(fewest));
    if let Some(most) = max_words.filter(|&most| most < fewest) {
        let reason = format!("the shortest chain has {fewest} words, and --max-words is {most}");
        return Ok(question.impossible(reason));
    }
    let more_words = max_words.map(|most| most - played.len());
    let (mut listed, mut count) = (0, None);
    let finished = match *wanted {
        Wanted::One => solver.best(question.ranking()).map(|chain| {
            let chain = chain.expect("the fewest words make a chain");
            if found(question.answer(&chain)).is_continue() && game.knows_common_words() {
                question.mention_rare(&lexicon, &chain, stop, notes);
            }
        }),
        Wanted::All(limit) => solver.list(question.ranking(), more_words, |chain| {
            found(Found::Chain(chain))?;
            count_to(limit, &mut listed)
        }),
        Wanted::Count(limit) if more_words.is_none() => solver.count().map(|all| {
            count = Some(limit.map_or(all.clone(), |limit| all.min(limit.into())).to_string());
        }),
        // Longer chains are counted one by one, so a stopped search has a count so far.
        Wanted::Count(limit) => {
            let ended =
                solver.list(Ranking::Unranked, more_words, |_| count_to(limit, &mut listed));
            count = Some(listed.to_string());
            ended
        }
    };
    let conclusion = finished.map_or(Conclusion::Stopped(None), |()| Conclusion::Solved);
    Ok(Summary { count, ..conclusion.into() })
}

/// What follows the words played in the editor's own solution.
fn editors_chain<'a>(game: &'a Game, played: &[String]) -> Result<Vec<&'a str>> {
    let official =
        game.official().context("--editors needs the game's data: its JSON, or its saved page")?;
    ensure!(
        !official.official_solution().is_empty(),
        "the game's data has no `ourSolution`, which is the editor's pair"
    );
    if let Err(fault) = check_chain(game.board(), official.official_solution(), |_| true) {
        bail!("the `ourSolution` in the game's data does not solve its box: {fault}");
    }
    let rest = official.official_solution().strip_prefix(played);
    let rest =
        rest.context("the editor's pair does not open with the words played; leave out --played")?;
    Ok(rest.iter().map(String::as_str).collect())
}

impl Question {
    fn admit_hint(&self, words: usize) -> Result<()> {
        let Some(Hint { word: Some(place), .. }) = self.hint else { return Ok(()) };
        ensure!(place > self.played.len(), "--hint-word {place} names a word that has been played");
        ensure!(
            place <= words,
            "--hint-word {place} is past the end, as the chain has {}",
            counted(words, "word")
        );
        Ok(())
    }

    fn ranking(&self) -> Ranking {
        self.ranking.unwrap_or(Ranking::Familiar)
    }

    fn impossible(&self, reason: impl ToString) -> Summary {
        let count = matches!(self.wanted, Wanted::Count(_)).then(|| "0".to_owned());
        Summary { count, ..Conclusion::Impossible(reason.to_string()).into() }
    }

    fn answer<'a>(&self, chain: &'a [&'a str]) -> Found<'a> {
        let Some(Hint { letters, word: only }) = self.hint else { return Found::Chain(chain) };
        let mask = |word: &&str| {
            let shown = letters.min(word.chars().count() - usize::from(only.is_some()));
            word.chars().enumerate().map(|(at, c)| if at < shown { c } else { '_' }).collect()
        };
        let hinted = only.map_or(chain, |place| &chain[place - 1 - self.played.len()..][..1]);
        Found::Hints(hinted.iter().map(mask).collect())
    }

    /// Says if the chain has rare words, and what common words can do. A hint names none.
    fn mention_rare(&self, all: &Lexicon, chain: &[&str], stop: Stop, notes: &mut Notes) {
        let rare = chain.iter().copied().filter(|word| all.rarity(word) > Some(builtin::COMMON));
        let problem = match &Vec::from_iter(rare)[..] {
            [] => return,
            _ if self.hint.is_some() => "this chain has a rare word".to_owned(),
            [word] => format!("{word} is a rare word"),
            rare => format!("{} are rare words", rare.join(" and ")),
        };
        let common = builtin::only_common(all.clone());
        let Ok(mut solver) = Solver::new(&common, stop).after(&self.played) else { return };
        notes.note(match solver.best(self.ranking()) {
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
    }
}
