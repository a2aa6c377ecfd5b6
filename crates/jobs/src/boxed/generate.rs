//! Making a box, a book of boxes, or a contest input.
//!
//! What a seed gives is promised to stay the same, so the order of the steps here must not change.

use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow;

use core_boxed::{
    ComposeError, Lexicon, Ranking, Solver, compose, generate_board, generate_contest,
    shortest_chain,
};
use core_xword::Budget;
use formats::boxed::{Card, write_contest};
use formats::{Spelling, counted};

use super::game::typed_words;
use crate::contest::BoxedCase;
use crate::series::{Decision, Series};
use crate::{Error, Input, Message, Notes, Remedy, Result, Unsolved, builtin};

/// The number of words in a contest input, unless another is asked for.
const DEFAULT_CONTEST_WORDS: usize = 200;
/// Boxes that need more English words than this are too rare to find.
const MAX_CHAIN_LENGTH: usize = 6;
/// How many boxes for a chosen chain are examined, in search of one that has no shorter chain.
const MAX_BOXES_EXAMINED: usize = 60;
/// How many boxes in a row may be repeats before a book is given up.
const MAX_REPEATS: usize = 50;
/// A box's number in a book goes into its seed at this bit, far above the seeds that people type.
const BOX_NUMBER_SHIFT: u32 = 40;

/// What a contest input should be like.
pub struct ContestSettings {
    /// The number of words in its list.
    pub words: Option<usize>,
    /// The number of words in its shortest chain.
    pub fewest: usize,
    /// Each seed gives its own input.
    pub seed: u64,
}

/// A new contest input.
pub struct ContestInput {
    /// The input, in the contest's layout.
    pub text: String,
    /// Its box, with a shortest chain.
    pub card: Card,
}

/// Makes a contest input of invented words.
///
/// # Errors
///
/// Fails if a list of that size cannot have a shortest chain of that length.
pub fn contest(settings: &ContestSettings, notes: &dyn Notes) -> Result<ContestInput> {
    let size = settings.words.unwrap_or(DEFAULT_CONTEST_WORDS);
    let (board, words) = generate_contest(size, settings.fewest, settings.seed)
        .map_err(|error| Error::refused_with(error, Remedy::ChangeContestSize))?;
    if size > BoxedCase::MAX_WORDS {
        notes.note(format!("the contest itself allows at most {} words", BoxedCase::MAX_WORDS));
    }

    let list = words.join("\n");
    let chain = shortest_chain(&board, &list).map_err(Error::refused)?;
    Ok(ContestInput { text: write_contest(&board, &words)?, card: Card::new(&board, &chain) })
}

/// What boxes of English words should be like.
pub struct BoxSettings {
    /// Words that the maker has chosen to open the chain with, as for a gift.
    pub opening: Option<Input>,
    /// The number of words in the chain.
    pub fewest: usize,
    /// Each seed gives its own boxes.
    pub seed: u64,
    /// How many different boxes to make.
    pub count: usize,
    /// The title, author and copyright line of each box.
    pub credits: formats::page::Credits,
}

/// Makes different boxes, each with the chain that it was made for.
///
/// # Errors
///
/// Fails with [`Error::Unsolved`] if the chosen words fit no box, or if the budget runs out.
/// Refuses a chain that is too long, and more boxes than can be found.
pub fn boxes(settings: &BoxSettings, budget: &Budget, notes: &dyn Notes) -> Result<Vec<Card>> {
    if settings.fewest > MAX_CHAIN_LENGTH {
        let limit = format!("a chain of English words can have at most {MAX_CHAIN_LENGTH} words");
        return Err(Error::refused_with(limit, Remedy::MakeContestInput));
    }
    let opening = settings.opening.as_ref().map(read_opening).transpose()?;

    let lists = WordLists { common: builtin::common_text(), rare: builtin::rare_text() };
    let make = |number: u64, budget: &Budget| {
        if number > 0 && budget.is_spent() {
            return Err(Unsolved::stopped().into());
        }
        let seed = settings.seed ^ (number << BOX_NUMBER_SHIFT);
        Ok(Some(match &opening {
            None => random_box(&lists, settings.fewest, seed)?,
            Some(opening) => box_for_opening(opening, settings.fewest, seed)
                .map_err(|error| explain_failure(error, opening, settings.fewest, seed))?,
        }))
    };

    let mut cards = Vec::new();
    let mut seen = SeenBoxes::default();
    let mut repeats = 0;
    let found = Series::new(settings.count).take(settings.count, budget, make, |card| {
        if let Some(mut card) = card
            && seen.insert(&card, opening.as_deref())
        {
            card.credits = settings.credits.clone();
            cards.push(card);
            repeats = 0;
            return Decision::Keep;
        }
        repeats += 1;
        if repeats == MAX_REPEATS { Decision::GiveUp } else { Decision::Skip }
    })?;
    if found < settings.count {
        return Err(Error::refused(format!(
            "only {found} of these boxes could be found; ask for fewer"
        )));
    }

    if let Some(opening) = &opening {
        describe_to_maker(&cards, opening, notes);
    }
    Ok(cards)
}

fn read_opening(input: &Input) -> Result<Vec<String>> {
    let words = typed_words(input, Spelling::default())?;
    if words.is_empty() {
        return Err(Error::refused(format!("{} names no word", input.name)));
    }
    Ok(words)
}

/// Remembers the boxes of a book, so that none comes twice.
#[derive(Default)]
struct SeenBoxes {
    /// Each box as a set of sides, since the order of sides and of letters makes no new puzzle.
    boards: HashSet<BTreeSet<BTreeSet<char>>>,
    chains: HashSet<Vec<String>>,
}

impl SeenBoxes {
    /// Adds a box, and returns whether it is new.
    fn insert(&mut self, card: &Card, opening: Option<&[String]>) -> bool {
        let sides = card.board.sides().iter().map(|side| side.chars().collect()).collect();
        if !self.boards.insert(sides) {
            return false;
        }
        // Where words were added to a chosen opening, each puzzle should get different ones.
        match opening {
            Some(opening) if card.chain.len() > opening.len() => {
                self.chains.insert(card.chain.clone())
            }
            _ => true,
        }
    }
}

/// The built-in words, with one on each line.
struct WordLists {
    common: String,
    rare: String,
}

/// A box that `fewest` common words solve, and that no fewer words of any kind do.
fn random_box(lists: &WordLists, fewest: usize, seed: u64) -> Result<Card> {
    let board = generate_board(&lists.common, &lists.rare, fewest, seed)
        .map_err(|error| Error::refused_with(error, Remedy::ChangeSeed))?;
    let lexicon = builtin::only_common(builtin::lexicon(&board));
    let chain = best_chain(&lexicon).ok_or_else(|| Error::refused("the new box has no chain"))?;
    Ok(Card::new(&board, &chain))
}

/// A box for a chain that opens with these words. If possible, the box has no shorter chain.
fn box_for_opening(opening: &[String], max_words: usize, seed: u64) -> Result<Card, ComposeError> {
    let opening: Vec<&str> = opening.iter().map(String::as_str).collect();
    let common_words: Vec<&str> = builtin::common_words().collect();

    // The best box is the one whose shortest chain is longest.
    let mut best = None;
    let mut best_fewest = 0;
    let mut examined = 0;
    compose(&opening, &common_words, max_words, seed, |board, chain| {
        let card = Card::new(board, chain);
        let fewest = fewest_words(&card);
        if fewest > best_fewest {
            best = Some(card);
            best_fewest = fewest;
        }
        examined += 1;
        if fewest == chain.len() || examined == MAX_BOXES_EXAMINED {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })?;

    let mut card = best.expect("`compose` visits a box unless it fails");
    card.has_unlisted_word = !unlisted_words(&card).is_empty();
    Ok(card)
}

/// Says why an opening has no box. It suggests a longer chain only if one has been found to work.
fn explain_failure(error: ComposeError, opening: &[String], fewest: usize, seed: u64) -> Error {
    let ComposeError::Impossible(reason) = error else {
        return Error::refused_with(error, Remedy::ChangeChainLength);
    };
    let shortest = fewest.max(opening.len()) + 1;
    let longest = MAX_CHAIN_LENGTH.min(opening.len() + 2);
    let workable =
        (shortest..=longest).find(|&words| box_for_opening(opening, words, seed).is_ok());

    let message = match workable {
        Some(words) => Message::with_remedy(reason, Remedy::UseChainLength(words)),
        None if opening.iter().any(|word| !word.is_ascii()) => {
            format!("{reason}; no built-in word has an accent").into()
        }
        None => reason.into(),
    };
    Unsolved::impossible(message).into()
}

/// The most familiar of the shortest chains. This takes milliseconds, so it needs no budget.
fn best_chain(lexicon: &Lexicon) -> Option<Vec<String>> {
    let chain = Solver::new(lexicon, &|| false).best(Ranking::Familiar).ok()??;
    Some(chain.into_iter().map(str::to_owned).collect())
}

/// A chain of built-in words that is shorter than the card's own, if there is one.
fn shorter_chain(card: &Card) -> Option<Vec<String>> {
    best_chain(&builtin::lexicon(&card.board)).filter(|chain| chain.len() < card.chain.len())
}

/// The fewest words that solve the box, using either the built-in list or the card's own chain.
pub fn fewest_words(card: &Card) -> usize {
    match shorter_chain(card) {
        Some(chain) => chain.len(),
        None => card.chain.len(),
    }
}

/// The built-in words of a card's box, together with those of its own chain.
pub fn playable_words(card: &Card) -> Lexicon {
    let mut lexicon = builtin::lexicon(&card.board);
    for word in &card.chain {
        lexicon.insert(word, lexicon.rarity(word).unwrap_or(builtin::UNLISTED_RARITY));
    }
    lexicon
}

fn unlisted_words(card: &Card) -> Vec<&String> {
    let lexicon = builtin::lexicon(&card.board);
    card.chain.iter().filter(|word| lexicon.rarity(word).is_none()).collect()
}

/// Tells someone who chose an opening what their player will meet.
fn describe_to_maker(cards: &[Card], opening: &[String], notes: &dyn Notes) {
    let first = &cards[0];
    for word in unlisted_words(first) {
        let text = format!("{word} is not in the built-in list");
        notes.note(Message::with_remedy(text, Remedy::AddToWordList));
    }

    let has_added_words = first.chain.len() > opening.len();
    if cards.len() == 1 {
        if has_added_words {
            notes.note(format!("the chain is {}", first.chain.join(" ")));
        }
        if let Some(chain) = shorter_chain(first) {
            notes.note(format!("a shorter chain exists: {}", chain.join(" ")));
        }
    } else if !has_added_words {
        notes.note("every puzzle has the same answer, as the chain is whole");
    } else {
        let shortened = cards.iter().filter(|card| shorter_chain(card).is_some()).count();
        if shortened > 0 {
            notes.note(format!("a shorter chain exists in {}", counted(shortened, "puzzle")));
        }
    }
}
