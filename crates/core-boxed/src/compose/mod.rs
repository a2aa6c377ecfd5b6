//! Makes a board that is solved by a chain that opens with chosen words.
//!
//! A depth-first search adds words to the chain until it has twelve different letters. After each
//! word, [`LetterGraph`] checks that the letters can still be put on four sides. More words only add
//! constraints, so if a chain has no board, then no longer chain that starts with it has one.

mod letter_graph;

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use itertools::Itertools;
use rand::prelude::*;
use rand_pcg::Pcg64;

use self::letter_graph::LetterGraph;
use crate::board::{Board, STANDARD_LETTERS};

/// The number of words that are tried before giving up. That many take some seconds.
const MAX_WORDS_TRIED: usize = 20_000_000;

/// The words that could come next are shuffled in groups of this size. So the seed chooses among
/// them, but early words of the list still come first.
const SHUFFLE_GROUP_SIZE: usize = 12;

/// The reason that no board was composed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ComposeError {
    /// It is proved that there is no such board. Either the opening words break a rule on every
    /// board, or no words of the list finish the chain. The text says which.
    #[error("{0}")]
    Impossible(String),
    /// The search gave up. Such a board may still exist.
    #[error("found no words that finish the chain")]
    NotFound,
}

/// Calls `visit` with boards of four sides of three letters, each with a chain that solves it,
/// until `visit` breaks.
///
/// Each chain starts with the words of `opening` and goes on with words from `others`, up to
/// `most_words` words in all. The messages call `others` the common words.
///
/// Longer chains come first. Among chains of one length, those with earlier words of `others` tend
/// to come first, and the seed varies that order a little.
///
/// # Errors
///
/// Fails if there was no board to visit. The error says whether that is proved, or whether the
/// search gave up.
pub fn compose(
    opening: &[&str],
    others: &[&str],
    most_words: usize,
    seed: u64,
    mut visit: impl FnMut(&Board, &[&str]) -> ControlFlow<()>,
) -> Result<(), ComposeError> {
    let graph = graph_of_opening(opening).map_err(ComposeError::Impossible)?;
    let max_added_words = most_words.saturating_sub(opening.len());

    let mut composer = Composer {
        word_list: others,
        rng: Pcg64::seed_from_u64(seed),
        chain: opening.to_vec(),
        words_tried: 0,
        has_found_board: false,
        visit: &mut visit,
    };
    let added_word_counts = if graph.is_full() { 0..=0 } else { 1..=max_added_words };
    for added_words in added_word_counts.rev() {
        if composer.extend_chain(&graph, added_words).is_break() {
            break;
        }
    }

    if composer.has_found_board {
        Ok(())
    } else if composer.words_tried > MAX_WORDS_TRIED {
        Err(ComposeError::NotFound)
    } else {
        let reason = explain_too_few_letters(opening, graph.letter_count(), max_added_words);
        Err(ComposeError::Impossible(reason))
    }
}

/// Returns the graph of the opening words, or the reason that no board can take them.
fn graph_of_opening(words: &[&str]) -> Result<LetterGraph, String> {
    let mut graph = LetterGraph::default();
    let mut previous_end = None;
    for word in words {
        check_opening_word(word, previous_end)?;
        previous_end = word.chars().last();

        graph = graph.with_word(word).ok_or_else(|| {
            let letter_count = words.concat().chars().collect::<BTreeSet<_>>().len();
            format!(
                "the chain has {letter_count} different letters, and a box has {STANDARD_LETTERS}"
            )
        })?;
    }

    if !graph.is_colourable() {
        let reason =
            "no four sides of three keep apart all the letters that are neighbours in the chain";
        return Err(reason.to_owned());
    }
    Ok(graph)
}

/// Checks the rules that do not depend on the board. `previous_end` is the last letter of the word
/// before this one.
fn check_opening_word(word: &str, previous_end: Option<char>) -> Result<(), String> {
    if let Some(character) = word.chars().find(|character| !character.is_alphabetic()) {
        return Err(format!("{word} has {character}, which is not a letter"));
    }
    if word.chars().count() < Board::MIN_WORD {
        return Err(format!("{word} has fewer than {} letters", Board::MIN_WORD));
    }
    if let Some((letter, _)) = word.chars().tuple_windows().find(|(letter, next)| letter == next) {
        return Err(format!("{word} has a double {letter}, and a letter is never on two sides"));
    }
    if let Some(letter) = previous_end
        && !word.starts_with(letter)
    {
        return Err(format!("{word} must start with {letter}, where the word before it ends"));
    }
    Ok(())
}

/// Says that the opening has only `letter_count` letters, and that no added words supply the rest.
fn explain_too_few_letters(
    opening: &[&str],
    letter_count: usize,
    max_added_words: usize,
) -> String {
    let problem = format!("the chain has {letter_count} different letters");
    let added_words = match max_added_words {
        0 => return format!("{problem}, and a box needs {STANDARD_LETTERS}"),
        1 => "common word".to_owned(),
        _ => format!("run of up to {max_added_words} common words"),
    };

    let last_letter = opening.concat().chars().last().unwrap_or_default();
    let missing = STANDARD_LETTERS - letter_count;
    format!(
        "{problem}, and no {added_words} from {last_letter} on adds just the {missing} that a box needs"
    )
}

/// The working state of the search for words that complete a chain.
struct Composer<'a, 'words> {
    /// The words that may be added, with the preferred ones first.
    word_list: &'a [&'words str],
    rng: Pcg64,
    /// The opening words, followed by those that have been added so far.
    chain: Vec<&'words str>,
    words_tried: usize,
    has_found_board: bool,
    visit: &'a mut dyn FnMut(&Board, &[&str]) -> ControlFlow<()>,
}

/// A word that can come next in the chain, and the chain's graph once the word is added.
struct Extension<'words> {
    word: &'words str,
    graph: LetterGraph,
}

impl<'words> Composer<'_, 'words> {
    /// Visits a board for each way to complete the chain with exactly `words_left` more words.
    ///
    /// `graph` is the graph of the chain so far. This breaks when the visitor does, or when too many
    /// words have been tried.
    fn extend_chain(&mut self, graph: &LetterGraph, words_left: usize) -> ControlFlow<()> {
        if words_left == 0 {
            let board = graph.random_board(&mut self.rng).expect("the graph is colourable");
            self.has_found_board = true;
            return (self.visit)(&board, &self.chain);
        }

        self.words_tried += self.word_list.len();
        if self.words_tried > MAX_WORDS_TRIED {
            return ControlFlow::Break(());
        }

        let mut extensions = self.extensions(graph, words_left);
        for group in extensions.chunks_mut(SHUFFLE_GROUP_SIZE) {
            group.shuffle(&mut self.rng);
        }
        // A word that adds no letter only links two others, so such words are tried last.
        extensions.sort_by_key(|extension| extension.graph.letter_count() == graph.letter_count());

        for extension in extensions {
            self.chain.push(extension.word);
            self.extend_chain(&extension.graph, words_left - 1)?;
            self.chain.pop();
        }
        ControlFlow::Continue(())
    }

    /// Returns the words that can come next, in the order of the word list.
    ///
    /// The last word of the chain must bring its letters up to twelve, and no earlier word may.
    fn extensions(&self, graph: &LetterGraph, words_left: usize) -> Vec<Extension<'words>> {
        let is_last_word = words_left == 1;
        let previous_end = self.chain.last().and_then(|word| word.chars().last());

        let mut extensions = Vec::new();
        for &word in self.word_list {
            if previous_end.is_none_or(|letter| word.starts_with(letter))
                && let Some(graph) = graph.with_word(word)
                && word.chars().count() >= Board::MIN_WORD
                && graph.is_full() == is_last_word
                && graph.is_colourable()
            {
                extensions.push(Extension { word, graph });
            }
        }
        extensions
    }
}
