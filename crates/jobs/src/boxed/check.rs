//! Judging a chain, or a box.

use anyhow::Result;
use core_boxed::{Outcome, Solver, check_chain};
use formats::boxed::read_chain_as;
use formats::counted;

use super::Stop;
use super::game::{Game, Settings};
use crate::Input;
use crate::verdict::{Kind, Verdict};

const NOT_THE_GAME: &str =
    "this is by the built-in list, which is not the game's list; the game's saved page has that";

/// Returns the chain too, as it was read.
pub fn judge_chain(
    game: &Game,
    answer: &Input,
    settings: &Settings,
    stop: Stop,
) -> Result<(Verdict, Vec<String>)> {
    let (text, lexicon) = (answer.parse(formats::decode)?, game.lexicon()?);
    let words = answer.parse(|_| read_chain_as(&text, settings.spelling))?;
    let chain = Vec::from_iter(words.iter().map(|word| word.value.clone()));
    if let Err(fault) = check_chain(game.board(), &chain, |word| lexicon.rarity(word).is_some()) {
        let mut verdict = Verdict::new(Kind::Wrong, &fault);
        if let Some(index) = fault.word() {
            let against_rules = check_chain(game.board(), &chain[..=index], |_| true).err();
            let is_unlisted = against_rules.and_then(|own| own.word()).is_none();
            if is_unlisted && settings.only_common {
                verdict.details.push("--common leaves only common words in the list".to_owned());
            } else if is_unlisted && game.is_built_in() {
                verdict.details.push(NOT_THE_GAME.to_owned());
            }
            verdict.word = Some(index + 1);
            verdict.point_at(&answer.name, &text, words[index].span.clone());
        }
        return Ok((verdict, chain));
    }
    let Outcome::Solved(fewest) = Solver::new(&lexicon, stop).fewest() else {
        return Ok((Verdict::unknown(Some("the chain is legal".to_owned())), chain));
    };
    let length = counted(chain.len(), "word");
    let (kind, message) = if chain.len() == fewest {
        (Kind::Right, format!("the chain has {length}, and none is shorter"))
    } else {
        (
            Kind::Longer,
            format!("the chain is legal, but it has {length} and the shortest has {fewest}"),
        )
    };
    let mut verdict = Verdict { fewest_words: Some(fewest), ..Verdict::new(kind, message) };
    if kind == Kind::Longer && game.is_built_in() {
        verdict.details.push(NOT_THE_GAME.to_owned());
    } else if game.official().is_some_and(|official| official.official_solution() == chain) {
        verdict.is_editors = Some(true);
        verdict.details.push("this is the editor's own pair".to_owned());
    }
    Ok((verdict, chain))
}

/// Finds the fewest words, and how many chains have that many.
pub fn judge_box(game: &Game, stop: Stop) -> Result<Verdict> {
    let lexicon = game.lexicon()?;
    let mut solver = Solver::new(&lexicon, stop);
    let fewest = match solver.fewest() {
        Outcome::Solved(fewest) => fewest,
        Outcome::Impossible(obstacle) => return Ok(Verdict::new(Kind::Impossible, obstacle)),
        Outcome::Stopped => return Ok(Verdict::unknown(None)),
    };
    let shortest = format!("the shortest chain has {}", counted(fewest, "word"));
    let Ok(count) = solver.count() else { return Ok(Verdict::unknown(Some(shortest))) };
    let ways = if count == 1u8.into() { "way" } else { "ways" };
    let verdict = Verdict::new(Kind::Solvable, format!("{shortest}, in {count} {ways}"));
    Ok(Verdict { fewest_words: Some(fewest), count: Some(count.to_string()), ..verdict })
}
