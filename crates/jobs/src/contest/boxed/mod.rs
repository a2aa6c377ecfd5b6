//! Boxed Letters: its inputs, and what makes an output right.

mod build;
mod kit;
mod simplify;
mod traps;

use core_boxed::{Board, check_chain, check_opening, shortest_chain};
use formats::boxed::{read_strictly, write_contest};
use formats::counted;

use super::judge::Fault;
use super::package::Kit;
use super::shrink::Shrinker;
use super::tokens::{Tokens, is_word};
use super::{Case, Random, Trap};

pub(crate) const MAX_WORDS: usize = 72_000;
const LONGEST_WORD: usize = 22;
const BOX_ROWS: usize = 5;
/// A shortest chain never returns to a letter without having gained one, so it has at most twelve
/// words for each of the twelve letters. No more of an output than that need be read.
const LONGEST_CHAIN: usize = 12 * 12;

#[derive(Clone)]
pub struct Boxed {
    board: Board,
    words: Vec<String>,
    /// Whether the box is written `R I N` and not `RIN`.
    is_spaced: bool,
}

impl Boxed {
    fn new(board: Board, words: Vec<String>) -> Self {
        Self { board, words, is_spaced: false }
    }

    fn shortest(&self) -> Result<Vec<String>, String> {
        let words = self.words.join("\n");
        let chain = shortest_chain(&self.board, &words).map_err(|why| why.to_string())?;
        Ok(chain.into_iter().map(str::to_owned).collect())
    }

    fn is_listed(&self, word: &str) -> bool {
        self.words.iter().any(|listed| listed == word)
    }
}

impl Case for Boxed {
    const TRAPS: &'static [Trap<Self>] = traps::TRAPS;
    const KIT: Kit = kit::KIT;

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
        let mut lines = Vec::from_iter(text.lines().map(str::to_owned));
        for row in lines.iter_mut().rev().take(BOX_ROWS) {
            *row = Vec::from_iter(row.chars().map(String::from)).join(" ");
        }
        lines.join("\n") + "\n"
    }

    fn answer(&self) -> Result<String, String> {
        Ok(self.shortest()?.join("\n") + "\n")
    }

    fn check(&self, output: &mut Tokens) -> Result<String, Fault> {
        let chain = read_chain(output)?;
        let fewest = self.shortest().map_err(Fault::Wrong)?.len();
        let is_listed = |word: &str| self.is_listed(word);
        let is_right = |chain| check_chain(&self.board, chain, is_listed).is_ok();

        if let Err(fault) = check_opening(&self.board, &chain, is_listed) {
            return Err(match chain.get(fewest) {
                Some(extra) if is_right(&chain[..fewest]) => {
                    Fault::Malformed(format!("a right chain is followed by `{extra}`"))
                }
                _ => Fault::Wrong(fault.to_string()),
            });
        }
        let enough = counted(fewest, "word");
        if chain.len() > LONGEST_CHAIN {
            return Err(Fault::Wrong(format!("the chain goes on and on, but {enough} will do")));
        }
        check_chain(&self.board, &chain, is_listed).map_err(|why| Fault::Wrong(why.to_string()))?;
        match chain.len() {
            words if words == fewest => Ok(format!("the chain has {enough}, and none is shorter")),
            words => {
                Err(Fault::Wrong(format!("the chain has {words} words, but {enough} will do")))
            }
        }
    }

    fn random(rng: &mut Random) -> Self {
        build::random(rng)
    }

    fn simplify(shrinker: &mut Shrinker<Self>) {
        simplify::simplify(shrinker);
    }
}

fn read_chain(output: &mut Tokens) -> Result<Vec<String>, Fault> {
    let mut chain = Vec::new();
    while chain.len() <= LONGEST_CHAIN
        && let Some(token) = output.next()?
    {
        if !is_word(&token) {
            return Err(Fault::Malformed(format!("expected a word, but found `{token}`")));
        }
        chain.push(token);
    }
    if chain.is_empty() {
        return Err(Fault::Malformed("the output is empty".to_owned()));
    }
    Ok(chain)
}
