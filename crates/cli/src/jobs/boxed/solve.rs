//! Finding chains: the best, a hint at it, every one, or how many.

use std::ops::ControlFlow;

use anyhow::Result;
use core_boxed::{Lexicon, Outcome, Ranking, Solver, Stopped, shortest_chain};
use formats::counted;

use super::Stop;
use super::game::Game;
use crate::jobs::summary::count_to;
use crate::jobs::{Conclusion, Notes, Summary, Wanted, builtin};

pub struct Question {
    /// These go before every chain.
    pub played: Vec<String>,
    pub wanted: Wanted,
    /// With none, familiar words come first, and a contest takes any shortest chain.
    pub ranking: Option<Ranking>,
    /// List or count longer chains too, up to this many words.
    pub max_words: Option<usize>,
    /// Give away only this many letters of each word.
    pub hint: Option<usize>,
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
    if let (Game::Contest(puzzle), Wanted::One, None, []) = (game, wanted, ranking, &played[..]) {
        let chain = match shortest_chain(puzzle.board(), puzzle.words()) {
            Ok(chain) => chain,
            Err(obstacle) => return Ok(question.impossible(obstacle)),
        };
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
            if found(question.answer(&chain)).is_continue() && game.is_everyday() {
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

impl Question {
    fn ranking(&self) -> Ranking {
        self.ranking.unwrap_or(Ranking::Familiar)
    }

    fn impossible(&self, reason: impl ToString) -> Summary {
        let count = matches!(self.wanted, Wanted::Count(_)).then(|| "0".to_owned());
        Summary { count, ..Conclusion::Impossible(reason.to_string()).into() }
    }

    fn answer<'a>(&self, chain: &'a [&'a str]) -> Found<'a> {
        let Some(shown) = self.hint else { return Found::Chain(chain) };
        let mask = |word: &&str| {
            word.chars().enumerate().map(|(at, c)| if at < shown { c } else { '_' }).collect()
        };
        Found::Hints(chain.iter().map(mask).collect())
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
