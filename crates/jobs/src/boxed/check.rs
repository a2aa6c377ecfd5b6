//! Judging a chain, or a box.

use core_boxed::{Outcome, Solver, check_chain};
use core_xword::Budget;
use formats::boxed::read_chain_as;
use formats::counted;

use super::game::{Game, Settings};
use crate::verdict::{Verdict, VerdictKind};
use crate::{Input, Result};

const ONLY_COMMON: &str = "only common words are allowed in this check";
const NOT_THE_GAMES_LIST: &str =
    "this is by the built-in list, which is not the game's list; the game's saved page has that";

/// A chain as it was read, and the verdict on it.
pub struct JudgedChain {
    /// The words of the chain.
    pub chain: Vec<String>,
    /// Whether they are legal and as few as can be.
    pub verdict: Verdict,
}

/// Judges the chain in `answer`. `settings` are those that the game was loaded with.
///
/// # Errors
///
/// Fails if the answer cannot be read, or if the game has too many words.
pub fn judge_chain(
    game: &Game,
    answer: &Input,
    settings: &Settings,
    budget: &Budget,
) -> Result<JudgedChain> {
    let text = answer.parse(formats::decode)?;
    let lexicon = game.lexicon()?;
    let words = read_chain_as(&text, settings.spelling).map_err(|error| answer.error(error))?;
    let chain: Vec<String> = words.iter().map(|word| word.value.clone()).collect();

    if let Err(fault) = check_chain(game.board(), &chain, |word| lexicon.rarity(word).is_some()) {
        let mut verdict = Verdict::new(VerdictKind::Wrong, &fault);
        if let Some(index) = fault.word() {
            verdict.word = Some(index + 1);
            verdict.point_at(answer, &text, words[index].span.clone());

            // If the word keeps to the rules, then its only fault is that it is not listed.
            if each_word_keeps_the_rules(game, &chain[..=index]) {
                if settings.only_common {
                    verdict.details.push(ONLY_COMMON.to_owned());
                } else if game.is_built_in() {
                    verdict.details.push(NOT_THE_GAMES_LIST.to_owned());
                }
            }
        }
        return Ok(JudgedChain { chain, verdict });
    }

    let verdict = match Solver::new(&lexicon, &|| budget.is_spent()).fewest() {
        Outcome::Solved(fewest) => judge_length(game, &chain, fewest),
        _ => Verdict::unknown(Some("the chain is legal".to_owned())),
    };
    Ok(JudgedChain { chain, verdict })
}

/// Whether the words could be played in this order, if every word were listed.
fn each_word_keeps_the_rules(game: &Game, words: &[String]) -> bool {
    match check_chain(game.board(), words, |_| true) {
        Ok(()) => true,
        Err(fault) => fault.word().is_none(),
    }
}

/// Judges a legal chain, given the fewest words that any chain has.
fn judge_length(game: &Game, chain: &[String], fewest: usize) -> Verdict {
    let length = counted(chain.len(), "word");
    let mut verdict = if chain.len() == fewest {
        Verdict::new(VerdictKind::Right, format!("the chain has {length}, and none is shorter"))
    } else {
        let message =
            format!("the chain is legal, but it has {length} and the shortest has {fewest}");
        Verdict::new(VerdictKind::Longer, message)
    };
    verdict.fewest_words = Some(fewest);

    if verdict.kind == VerdictKind::Longer && game.is_built_in() {
        verdict.details.push(NOT_THE_GAMES_LIST.to_owned());
    } else if game.official().is_some_and(|official| official.official_solution() == chain) {
        verdict.is_editors = Some(true);
        verdict.details.push("this is the editor's own pair".to_owned());
    }
    verdict
}

/// Finds the fewest words that solve the box, and how many chains have that many.
///
/// # Errors
///
/// Fails if the game has too many words.
pub fn judge_box(game: &Game, budget: &Budget) -> Result<Verdict> {
    let lexicon = game.lexicon()?;
    let should_stop = || budget.is_spent();
    let mut solver = Solver::new(&lexicon, &should_stop);

    let fewest = match solver.fewest() {
        Outcome::Solved(fewest) => fewest,
        Outcome::Impossible(obstacle) => {
            return Ok(Verdict::new(VerdictKind::Impossible, obstacle));
        }
        Outcome::Stopped => return Ok(Verdict::unknown(None)),
    };
    let shortest = format!("the shortest chain has {}", counted(fewest, "word"));
    let Ok(count) = solver.count() else {
        return Ok(Verdict::unknown(Some(shortest)));
    };

    let ways = if count == 1u8.into() { "way" } else { "ways" };
    let mut verdict = Verdict::new(VerdictKind::Solvable, format!("{shortest}, in {count} {ways}"));
    verdict.fewest_words = Some(fewest);
    verdict.count = Some(count.to_string());
    Ok(verdict)
}
