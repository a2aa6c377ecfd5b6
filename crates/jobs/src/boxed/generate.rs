//! Making a box, a book of boxes, or a contest input.

use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow;

use anyhow::{Context, Result, anyhow, bail, ensure};
use core_boxed::{
    Board, ComposeError, Ranking, Solver, compose, generate_board, generate_contest, shortest_chain,
};
use formats::boxed::{Card, write_contest};
use formats::{Spelling, counted};

use super::Stop;
use super::game::typed_words;
use crate::contest::boxed::MAX_WORDS;
use crate::{Conclusion, Input, Medium, Notes, builtin};

const DEFAULT_SIZE: usize = 200;
/// Boxes that need more words than this are too rare to find.
const MAX_EVERYDAY_WORDS: usize = 6;
/// So many boxes for a chain are looked at, for one that has no shorter chain.
const MAX_COMPOSED: usize = 60;
/// So many boxes in a row may be repeats before a book is given up.
const MAX_REPEATS: usize = 50;

/// A contest input of `size` words: its text, and its box with a shortest chain.
pub fn contest(
    size: Option<usize>,
    fewest: usize,
    seed: u64,
    notes: &mut Notes,
) -> Result<(String, Card)> {
    let size = size.unwrap_or(DEFAULT_SIZE);
    let made = generate_contest(size, fewest, seed);
    let (board, words) = made.map_err(|error| anyhow!("{error}; change --size or --fewest"))?;
    if size > MAX_WORDS {
        notes.note(format!("the contest itself allows at most {MAX_WORDS} words"));
    }
    Ok((
        write_contest(&board, &words)?,
        Card::new(&board, &shortest_chain(&board, &words.join("\n"))?),
    ))
}

pub struct Settings {
    /// The words that the chain opens with, if any.
    pub opening: Option<Input>,
    pub fewest: usize,
    pub seed: u64,
    pub count: usize,
}

/// Different boxes, each with the chain that it was made for.
pub fn boxes(
    settings: &Settings,
    stop: Stop,
    notes: &mut Notes,
) -> Result<Result<Vec<Card>, Conclusion>> {
    let &Settings { fewest, seed, count, .. } = settings;
    ensure!(
        fewest <= MAX_EVERYDAY_WORDS,
        "--fewest goes up to {MAX_EVERYDAY_WORDS} for English words; --format contest allows more"
    );
    let opening = settings
        .opening
        .as_ref()
        .map(|typed| typed_words(typed, Spelling::default()))
        .transpose()?;
    ensure!(opening.as_ref().is_none_or(|words| !words.is_empty()), "--chain names no word");
    let (mut cards, mut seen, mut chains, mut repeats) =
        (Vec::new(), HashSet::new(), HashSet::new(), 0);
    for seed in (0..).map(|number: u64| seed ^ number << 40) {
        let card = match opening.as_deref().map(|opening| chosen(opening, fewest, seed)) {
            None => everyday(fewest, seed)?,
            Some(Ok(card)) => card,
            Some(Err(ComposeError::Impossible(reason))) => {
                let advice = opening.as_deref().and_then(|opening| advice(opening, fewest, seed));
                return Ok(Err(Conclusion::Impossible(reason + &advice.unwrap_or_default())));
            }
            Some(Err(error)) => bail!("{error}; try another --fewest"),
        };
        let sides = card.board.sides().into_iter().map(|side| BTreeSet::from_iter(side.chars()));
        let has_partner = opening.as_ref().is_some_and(|opening| card.chain.len() > opening.len());
        let is_new = seen.insert(BTreeSet::from_iter(sides))
            && (!has_partner || chains.insert(card.chain.clone()));
        repeats = if is_new { 0 } else { repeats + 1 };
        cards.extend(is_new.then_some(card));
        if cards.len() == count {
            break;
        } else if stop() {
            return Ok(Err(Conclusion::Stopped(None)));
        }
        ensure!(
            repeats < MAX_REPEATS,
            "only {} of these boxes could be found; ask for fewer",
            cards.len()
        );
    }
    if let Some(opening) = opening {
        mention(&cards, opening.len(), notes);
    }
    Ok(Ok(cards))
}

/// A box that `fewest` common words solve, and no fewer of any kind.
fn everyday(fewest: usize, seed: u64) -> Result<Card> {
    let [common, rare] = builtin::common_and_rare();
    let made = generate_board(&common, &rare, fewest, seed);
    let board = made.map_err(|error| anyhow!("{error}; try another --seed"))?;
    let lexicon = builtin::only_common(builtin::lexicon(&board));
    let best = Solver::new(&lexicon, &|| false).best(Ranking::Familiar)?;
    Ok(Card::new(&board, &best.context("the new box has no chain")?))
}

/// A box for a chain that opens with these words, and if possible one that has no shorter chain.
fn chosen(opening: &[String], most_words: usize, seed: u64) -> Result<Card, ComposeError> {
    let opening = Vec::from_iter(opening.iter().map(String::as_str));
    let (mut best, mut tried) = (None::<(usize, Card)>, 0);
    compose(
        &opening,
        &Vec::from_iter(builtin::common_words()),
        most_words,
        seed,
        |board, chain| {
            let shortest =
                shorter_chain(board, chain.len()).map_or(chain.len(), |shorter| shorter.len());
            best = best
                .take()
                .filter(|(own, _)| *own >= shortest)
                .or_else(|| Some((shortest, Card::new(board, chain))));
            tried += 1;
            if shortest == chain.len() || tried == MAX_COMPOSED {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        },
    )?;
    let (_, mut card) = best.expect("a box was visited");
    card.has_unlisted_word = !unlisted_words(&card).is_empty();
    Ok(card)
}

/// What would give these words a box. It has been tried.
fn advice(opening: &[String], fewest: usize, seed: u64) -> Option<String> {
    let mut more = fewest.max(opening.len()) + 1..=MAX_EVERYDAY_WORDS.min(opening.len() + 2);
    let enough = more.find(|&words| chosen(opening, words, seed).is_ok());
    let has_accent = || opening.iter().any(|word| !word.is_ascii());
    (enough.map(|words| format!("; with --fewest {words} there is a box")))
        .or_else(|| has_accent().then(|| "; no built-in word has an accent".to_owned()))
}

fn shorter_chain(board: &Board, than: usize) -> Option<Vec<String>> {
    let lexicon = builtin::lexicon(board);
    let best = Solver::new(&lexicon, &|| false).best(Ranking::Familiar).ok()??;
    (best.len() < than).then(|| best.into_iter().map(str::to_owned).collect())
}

/// The length of a shortest chain. Only one that `is_chosen` can be longer than that.
pub fn fewest_words(card: &Card, is_chosen: bool) -> usize {
    let shorter = is_chosen.then(|| shorter_chain(&card.board, card.chain.len())).flatten();
    shorter.as_ref().unwrap_or(&card.chain).len()
}

fn unlisted_words(card: &Card) -> Vec<&String> {
    let lexicon = builtin::lexicon(&card.board);
    card.chain.iter().filter(|word| lexicon.rarity(word).is_none()).collect()
}

/// Tells the maker of a chosen chain what its player will meet.
fn mention(cards: &[Card], chosen: usize, notes: &mut Notes) {
    for word in unlisted_words(&cards[0]) {
        notes.note(format!(
            "{word} is not in the built-in list, so `solve` and `check` need it in a --dict list"
        ));
    }
    let shorter = Vec::from_iter(
        cards.iter().filter_map(|card| shorter_chain(&card.board, card.chain.len())),
    );
    if let [card] = cards {
        if card.chain.len() > chosen {
            notes.note(format!("the chain is {}", card.chain.join(" ")));
        }
        shorter
            .iter()
            .for_each(|chain| notes.note(format!("a shorter chain exists: {}", chain.join(" "))));
    } else if cards[0].chain.len() == chosen {
        notes.note("every puzzle has the same answer, as the chain is whole");
    } else if !shorter.is_empty() {
        notes.note(format!("a shorter chain exists in {}", counted(shorter.len(), "puzzle")));
    }
}

/// A page to give, or a book of them.
pub fn print(medium: Medium, cards: &[Card], is_book: bool) -> Result<Vec<u8>> {
    medium.paint(&if is_book {
        Card::book(cards, medium.print)
    } else {
        cards[0].puzzle(medium.print)
    })
}

pub fn print_answers(medium: Medium, cards: &[Card]) -> Result<Vec<u8>> {
    medium.paint(&Card::book_of_answers(cards, medium.print))
}
