//! Making the page on which a box is played.

use core_boxed::{Outcome, Ranking, Solver};
use core_xword::Budget;
use formats::boxed::Card;
use formats::page::Setup;
use formats::play::BoxToPlay;

use super::game::Game;
use super::generate::{fewest_words, playable_words};
use crate::{Result, Unsolved};

/// Writes a page that accepts the game's own words, and hints at its most familiar chain.
///
/// # Errors
///
/// Fails with [`crate::Error::Unsolved`] if the box has no chain, or if the budget runs out.
pub fn page_of_game(game: &Game, setup: &Setup, budget: &Budget) -> Result<Vec<u8>> {
    let lexicon = game.lexicon()?;
    let should_stop = || budget.is_spent();
    let mut solver = Solver::new(&lexicon, &should_stop);
    if let Outcome::Impossible(obstacle) = solver.fewest() {
        return Err(Unsolved::impossible(obstacle.to_string()).into());
    }
    let Ok(Some(chain)) = solver.best(Ranking::Familiar) else {
        return Err(Unsolved::stopped().into());
    };

    let card = Card::new(game.board(), &chain);
    Ok(BoxToPlay { card: &card, lexicon: &lexicon, fewest_words: chain.len() }
        .to_html(setup)
        .into())
}

/// Writes a page for a new box. It hints at the chain that the box was made for, unless that is not
/// a shortest one.
pub fn page_of_card(card: &Card, setup: &Setup) -> Vec<u8> {
    let lexicon = playable_words(card);
    BoxToPlay { card, lexicon: &lexicon, fewest_words: fewest_words(card) }.to_html(setup).into()
}
