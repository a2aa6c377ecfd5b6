//! The Boxed Letters problem: its inputs, and what makes an output right.

mod build;
mod english;
mod simplify;
mod sources;
mod traps;

use core_boxed::{Board, check_chain, check_opening, shortest_chain};
use formats::boxed::{read_strictly, write_contest};
use formats::counted;
use rand_pcg::Pcg64;

use super::judge::Fault;
use super::package::PackageSources;
use super::shrink::Shrinker;
use super::tokens::{Tokens, is_word};
use super::{TestCase, Trap};

const MAX_WORD_LENGTH: usize = 22;
const BOX_LETTERS: usize = 12;
/// The box is drawn on this many lines, at the end of the input.
const BOX_ROWS: usize = 5;
/// A shortest chain never ends two words on the same letter without gaining a letter in between. So
/// it has at most this many words, and no more of an output than that need be read.
const MAX_CHAIN_LENGTH: usize = BOX_LETTERS * BOX_LETTERS;

/// An input of the Boxed Letters problem.
#[derive(Clone)]
pub struct BoxedCase {
    board: Board,
    words: Vec<String>,
    /// Whether the box is written as `R I N`, and not as `RIN`.
    is_spaced: bool,
}

impl BoxedCase {
    /// The most words that an input may have.
    pub(crate) const MAX_WORDS: usize = 72_000;

    fn new(board: Board, words: Vec<String>) -> Self {
        Self { board, words, is_spaced: false }
    }

    /// One shortest chain, or the reason why there is none.
    fn shortest_chain(&self) -> Result<Vec<String>, String> {
        let words = self.words.join("\n");
        let chain = shortest_chain(&self.board, &words).map_err(|reason| reason.to_string())?;
        Ok(chain.into_iter().map(str::to_owned).collect())
    }

    fn is_listed(&self, word: &str) -> bool {
        self.words.iter().any(|listed| listed == word)
    }
}

impl TestCase for BoxedCase {
    const TRAPS: &'static [Trap<Self>] = traps::TRAPS;
    const SOURCES: PackageSources = sources::SOURCES;

    fn read(bytes: &[u8]) -> Result<Self, formats::Error> {
        let puzzle = read_strictly(bytes)?;
        let words = puzzle.words().split_ascii_whitespace().map(str::to_owned).collect();
        Ok(Self { board: puzzle.board().clone(), words, is_spaced: bytes.contains(&b' ') })
    }

    fn text(&self) -> String {
        let text = write_contest(&self.board, &self.words).expect("the box is four by three");
        if !self.is_spaced {
            return text;
        }

        let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
        for row in lines.iter_mut().rev().take(BOX_ROWS) {
            let letters: Vec<String> = row.chars().map(String::from).collect();
            *row = letters.join(" ");
        }
        lines.join("\n") + "\n"
    }

    fn answer(&self) -> Result<String, String> {
        Ok(self.shortest_chain()?.join("\n") + "\n")
    }

    fn check(&self, output: &mut Tokens) -> Result<String, Fault> {
        let chain = read_chain(output)?;
        let fewest = self.shortest_chain().map_err(Fault::Wrong)?.len();
        let is_listed = |word: &str| self.is_listed(word);

        if let Err(fault) = check_opening(&self.board, &chain, is_listed) {
            if let Some(extra) = chain.get(fewest)
                && check_chain(&self.board, &chain[..fewest], is_listed).is_ok()
            {
                return Err(Fault::Malformed(format!("a right chain is followed by `{extra}`")));
            }
            let word_at_fault = fault.word().map(|index| &chain[index]);
            return Err(Fault::Wrong(match word_at_fault {
                Some(word) if word.contains(char::is_lowercase) => {
                    format!("{word} is not in capitals")
                }
                _ => fault.to_string(),
            }));
        }

        let enough = counted(fewest, "word");
        if chain.len() > MAX_CHAIN_LENGTH {
            return Err(Fault::Wrong(format!("the chain goes on and on, but {enough} will do")));
        }
        check_chain(&self.board, &chain, is_listed)
            .map_err(|fault| Fault::Wrong(fault.to_string()))?;
        if chain.len() > fewest {
            return Err(Fault::Wrong(format!(
                "the chain has {} words, but {enough} will do",
                chain.len()
            )));
        }
        Ok(format!("the chain has {enough}, and none is shorter"))
    }

    fn random(rng: &mut Pcg64) -> Self {
        build::random(rng)
    }

    fn simplify(shrinker: &mut Shrinker<Self>) {
        simplify::simplify(shrinker);
    }
}

/// Reads the words of an output, but no more than are needed to know that there are too many.
fn read_chain(output: &mut Tokens) -> Result<Vec<String>, Fault> {
    let mut chain = Vec::new();
    while chain.len() <= MAX_CHAIN_LENGTH
        && let Some(token) = output.next_token()?
    {
        if !is_word(&token) {
            return Err(Fault::Malformed(format!("expected a word, but found `{token}`")));
        }
        chain.push(token);
    }
    if chain.is_empty() { Err(Fault::empty_output()) } else { Ok(chain) }
}
