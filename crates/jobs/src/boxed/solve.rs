//! Finding chains: the best one, a hint at it, every one, or how many there are.

use std::ops::ControlFlow;

use core_boxed::{
    Lexicon, Outcome, Ranking, Solver, Stopped, check_chain, check_opening, shortest_chain,
};
use core_xword::Budget;
use formats::boxed::Puzzle;
use formats::counted;

use super::game::Game;
use crate::builtin::{self, MAX_COMMON_RARITY};
use crate::summary::SolutionCounter;
use crate::{Error, Message, Notes, Remedy, Result, Summary, Unsolved, Wanted};

/// What to look for in a game. The default is the best chain, from the start.
#[derive(Default)]
pub struct ChainRequest {
    /// The words played so far. Every chain goes on from them.
    pub played: Vec<String>,
    /// A word that every chain must have.
    pub required_word: Option<String>,
    /// One chain, all of them, or their number.
    pub wanted: Wanted,
    /// How to order chains of one length. By default familiar words come first, except in a
    /// contest input, where any shortest chain will do.
    pub ranking: Option<Ranking>,
    /// List or count longer chains too, up to this many words, including those played.
    pub max_words: Option<usize>,
    /// Show only a hint, in place of the chain.
    pub hint: Option<HintRequest>,
    /// Give the solution that the game's editor published, in place of the best chain.
    pub wants_editors: bool,
}

/// Reads the word that every chain must have.
///
/// # Errors
///
/// Fails unless the text is one word.
pub fn read_required_word(typed: &str, spelling: formats::Spelling) -> Result<String> {
    let word = spelling.word(typed);
    if word.is_empty() || typed.trim().contains([',', ';', ' ']) {
        return Err(Error::refused(format!("`{typed}` is not one word")));
    }
    Ok(word)
}

/// How much of a chain a hint gives away.
#[derive(Clone, Copy)]
pub struct HintRequest {
    /// How many letters to show at the start of each word.
    pub letters: usize,
    /// Hint at only this word, counting from 1 in the whole chain. It is never shown whole.
    pub word: Option<usize>,
}

/// What a search passes to its visitor, as soon as it knows.
pub enum Found<'a> {
    /// The number of words in a shortest chain, including those played. This always comes first.
    Fewest(usize),
    /// The words that finish the chain, after those played.
    Chain(&'a [&'a str]),
    /// The same words, with `_` for each hidden letter.
    Hints(Vec<String>),
}

/// Searches until all that is wanted has been found, or until `visit` breaks.
///
/// # Errors
///
/// Fails if the game has too many words, if a hint names a word that the chain does not have, or if
/// the editor's solution is wanted and the game has none.
pub fn solve(
    game: &Game,
    request: &ChainRequest,
    budget: &Budget,
    notes: &dyn Notes,
    visit: impl FnMut(Found) -> ControlFlow<()>,
) -> Result<Summary> {
    let should_stop = || budget.is_spent();
    let mut search = ChainSearch { game, request, should_stop: &should_stop, notes, visit };
    search.mention_unlisted_words();

    match game {
        _ if request.wants_editors => search.give_editors_chain(),
        Game::Contest(puzzle) if request.wants_any_shortest() => search.find_any_shortest(puzzle),
        _ => search.find_ranked(),
    }
}

/// One call of [`solve`].
struct ChainSearch<'a, Visit> {
    game: &'a Game<'a>,
    request: &'a ChainRequest,
    should_stop: &'a dyn Fn() -> bool,
    notes: &'a dyn Notes,
    visit: Visit,
}

impl<'a, Visit: FnMut(Found) -> ControlFlow<()>> ChainSearch<'a, Visit> {
    fn give_editors_chain(&mut self) -> Result<Summary> {
        let played = &self.request.played;
        let chain = editors_chain(self.game, played)?;
        self.request.check_hint(played.len() + chain.len())?;

        let lexicon = self.game.lexicon()?;
        let remaining = match self.solver_after_played(&lexicon)?.fewest() {
            Outcome::Solved(words) => words.min(chain.len()),
            Outcome::Impossible(_) => chain.len(),
            Outcome::Stopped => return Ok(Unsolved::stopped().into()),
        };
        self.report_fewest(played.len() + remaining);
        let _ = (self.visit)(self.request.answer(&chain));
        Ok(Summary::default())
    }

    /// Solves the contest problem itself, straight from the input's text.
    fn find_any_shortest(&mut self, puzzle: &Puzzle) -> Result<Summary> {
        let chain = match shortest_chain(puzzle.board(), puzzle.words()) {
            Ok(chain) => chain,
            Err(obstacle) => return Ok(self.impossible(obstacle)),
        };
        self.request.check_hint(chain.len())?;
        self.report_fewest(chain.len());
        let _ = (self.visit)(self.request.answer(&chain));
        Ok(Summary::default())
    }

    fn find_ranked(&mut self) -> Result<Summary> {
        let request = self.request;
        let lexicon = self.game.lexicon()?;
        if let Some(word) = request.word_to_play() {
            if let Err(fault) = check_opening(self.game.board(), &[word], |_| true) {
                return Ok(self.impossible(format!("no chain has {word}: {fault}")));
            }
            if lexicon.rarity(word).is_none() {
                let reason = Message::with_remedy(
                    format!("no chain has {word}, as it is not in the list"),
                    Remedy::AddToWordList,
                );
                return Ok(Summary::without_solutions(
                    Unsolved::impossible(reason),
                    request.wanted,
                ));
            }
        }
        let mut solver = self.solver_after_played(&lexicon)?;

        let fewest = match solver.fewest() {
            Outcome::Solved(words) => request.played.len() + words,
            Outcome::Impossible(obstacle) => return Ok(self.impossible(obstacle)),
            Outcome::Stopped => return Ok(Unsolved::stopped().into()),
        };
        request.check_hint(fewest)?;
        self.mention_shorter_start(&lexicon, fewest);
        self.report_fewest(fewest);
        if let Some(most) = request.max_words
            && most < fewest
        {
            let reason =
                format!("no chain has {most} words or fewer, as the shortest has {fewest}");
            return Ok(self.impossible(reason));
        }

        let max_new_words = request.max_words.map(|most| most - request.played.len());
        let mut summary = Summary::default();
        let finished = match request.wanted {
            Wanted::One => self.give_best(&mut solver, &lexicon),
            Wanted::All(limit) => {
                let mut counter = SolutionCounter::up_to(limit);
                solver.list(request.ranking(), max_new_words, |chain| {
                    (self.visit)(Found::Chain(chain))?;
                    counter.add_one()
                })
            }
            Wanted::Count(limit) if max_new_words.is_none() => solver.count().map(|mut count| {
                if let Some(limit) = limit {
                    count = count.min(limit.into());
                }
                summary.count = Some(count.to_string());
            }),
            // Longer chains are counted one by one, so even a stopped search has a count to show.
            Wanted::Count(limit) => {
                let mut counter = SolutionCounter::up_to(limit);
                let finished = solver.list(Ranking::Unranked, max_new_words, |_| counter.add_one());
                summary.count = Some(counter.count().to_string());
                finished
            }
        };
        if finished.is_err() {
            summary.unsolved = Some(Unsolved::stopped());
        }
        Ok(summary)
    }

    fn give_best(&mut self, solver: &mut Solver, lexicon: &Lexicon) -> Result<(), Stopped> {
        let chain = solver.best(self.request.ranking())?.expect("a shortest chain has been found");
        let flow = (self.visit)(self.request.answer(&chain));
        if flow.is_continue()
            && self.game.knows_common_words()
            && self.request.required_word.is_none()
        {
            self.mention_rare_words(lexicon, &chain);
        }
        Ok(())
    }

    fn solver_after_played<'b>(&self, lexicon: &'b Lexicon) -> Result<Solver<'b>>
    where
        'a: 'b,
    {
        let solver = Solver::new(lexicon, self.should_stop)
            .after(&self.request.played)
            .map_err(Error::refused)?;
        Ok(match self.request.word_to_play() {
            Some(word) => solver.containing(word),
            None => solver,
        })
    }

    fn report_fewest(&mut self, words: usize) {
        // A visitor that has had enough will say so again at the first chain.
        let _ = (self.visit)(Found::Fewest(words));
    }

    fn impossible(&self, reason: impl ToString) -> Summary {
        Summary::without_solutions(Unsolved::impossible(reason.to_string()), self.request.wanted)
    }

    /// Notes each played word that the online game would not accept, or that may be mistyped.
    fn mention_unlisted_words(&self) {
        for word in &self.request.played {
            if let Some(official) = self.game.official() {
                if !official.words().lines().any(|listed| listed == word) {
                    self.notes.note(format!(
                        "{word} is not in the game's list, so the game would refuse it"
                    ));
                }
            } else if self.game.is_built_in() && !self.game.lists(word) {
                self.notes
                    .note(format!("{word} is not among the words in use, but it counts as played"));
            }
        }
    }

    /// Notes if starting again would take fewer words than going on from those played.
    fn mention_shorter_start(&self, lexicon: &Lexicon, fewest: usize) {
        if self.request.played.is_empty() || self.request.required_word.is_some() {
            return;
        }
        if let Outcome::Solved(from_start) = Solver::new(lexicon, self.should_stop).fewest()
            && from_start < fewest
        {
            let it_is_solved = if self.game.is_built_in() {
                "the built-in list solves the box"
            } else {
                "the box can be solved"
            };
            self.notes.note(format!(
                "after the words played it takes {fewest} in all, and {it_is_solved} in {from_start}"
            ));
        }
    }

    /// Notes if the chain has rare words, and what common words can do. For a hint, it names none.
    fn mention_rare_words(&self, lexicon: &Lexicon, chain: &[&str]) {
        let is_rare = |word: &&str| lexicon.rarity(word) > Some(MAX_COMMON_RARITY);
        let rare: Vec<&str> = chain.iter().copied().filter(is_rare).collect();
        let is_hint = self.request.hint.is_some();
        let problem = match rare.as_slice() {
            [] => return,
            _ if is_hint => "this chain has a rare word".to_owned(),
            [word] => format!("{word} is a rare word"),
            _ => format!("{} are rare words", rare.join(" and ")),
        };

        let played = &self.request.played;
        let common = builtin::only_common(lexicon.clone());
        let Ok(mut solver) = self.solver_after_played(&common) else { return };
        match solver.best(self.request.ranking()) {
            Ok(Some(rest)) if is_hint => {
                let remedy = Remedy::UseCommonWords(played.len() + rest.len());
                self.notes.note(Message::with_remedy(problem, remedy));
            }
            Ok(Some(rest)) => {
                let whole: Vec<&str> = played.iter().map(String::as_str).chain(rest).collect();
                let whole = whole.join(" ");
                self.notes.note(format!("{problem}; the best chain of common words is {whole}"));
            }
            Ok(None) => self.notes.note(format!("{problem}, and common words alone make no chain")),
            Err(Stopped) => self.notes.note(problem),
        }
    }
}

/// The words that follow those played, in the solution that the game's editor published.
fn editors_chain<'a>(game: &'a Game, played: &[String]) -> Result<Vec<&'a str>> {
    let Some(official) = game.official() else {
        return Err(Error::refused(
            "the editor's pair needs the game's data: its JSON, or its saved page",
        ));
    };
    let solution = official.official_solution();
    if solution.is_empty() {
        return Err(Error::refused(
            "the game's data has no `ourSolution`, which is the editor's pair",
        ));
    }
    if let Err(fault) = check_chain(game.board(), solution, |_| true) {
        return Err(Error::refused(format!(
            "the `ourSolution` in the game's data does not solve its box: {fault}"
        )));
    }
    match solution.strip_prefix(played) {
        Some(rest) => Ok(rest.iter().map(String::as_str).collect()),
        None => Err(Error::refused_with(
            "the editor's pair does not open with the words played",
            Remedy::ClearPlayedWords,
        )),
    }
}

impl ChainRequest {
    /// Whether any one chain of the fewest words will do, as in a contest.
    pub fn wants_any_shortest(&self) -> bool {
        self.wanted == Wanted::One
            && self.ranking.is_none()
            && self.played.is_empty()
            && self.required_word.is_none()
    }

    /// The required word, unless it has been played.
    fn word_to_play(&self) -> Option<&str> {
        self.required_word.as_ref().filter(|word| !self.played.contains(word)).map(String::as_str)
    }

    fn ranking(&self) -> Ranking {
        self.ranking.unwrap_or(Ranking::Familiar)
    }

    /// Refuses a hint at a word that is not still to come in a chain of `length` words.
    fn check_hint(&self, length: usize) -> Result<()> {
        let Some(HintRequest { word: Some(number), .. }) = self.hint else { return Ok(()) };
        if number <= self.played.len() {
            return Err(Error::refused(format!(
                "word {number} has been played, and needs no hint"
            )));
        }
        if number > length {
            let words = counted(length, "word");
            return Err(Error::refused(format!(
                "there is no word {number} to give a hint for, as the chain has {words}"
            )));
        }
        Ok(())
    }

    /// The rest of the chain itself, or the hints at it.
    fn answer<'a>(&self, rest: &'a [&'a str]) -> Found<'a> {
        let Some(hint) = self.hint else { return Found::Chain(rest) };
        match hint.word {
            None => Found::Hints(rest.iter().map(|word| masked(word, hint.letters)).collect()),
            Some(number) => {
                let word = rest[number - 1 - self.played.len()];
                let all_but_one = word.chars().count() - 1;
                Found::Hints(vec![masked(word, hint.letters.min(all_but_one))])
            }
        }
    }
}

/// The word with `_` for every letter after the first `shown`.
fn masked(word: &str, shown: usize) -> String {
    let letters = word.chars().enumerate();
    letters.map(|(index, letter)| if index < shown { letter } else { '_' }).collect()
}
