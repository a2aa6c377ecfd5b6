//! A box and the words allowed on it, from wherever the options say.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, bail};
use core_boxed::{Board, Lexicon};
use formats::Accents;
use formats::boxed::{self, Puzzle};
use formats::wordlist::Purpose;

use super::words_of;
use crate::args::boxed::Source;
use crate::builtin;
use crate::input::{Input, PLAIN_SCORE, read_lists};
use crate::report::{self, Diagnostic};

pub(super) enum Game<'a> {
    Sides(Board),
    File(Puzzle<'a>),
}

impl<'a> Game<'a> {
    /// The input, unless `--sides` stands for it.
    pub(super) fn input(path: Option<&Path>, source: &Source) -> Result<Option<Input>> {
        if source.sides.is_none() && !source.dict.is_empty() {
            bail!(
                "--dict goes with --sides; an input brings its own words, and no others are used"
            );
        }
        let typed = path.filter(|path| !path.exists()).and_then(Path::to_str);
        if let Some(sides) = typed
            .filter(|typed| !typed.contains('/') && boxed::read_sides(typed, Accents::Keep).is_ok())
        {
            bail!("there is no file {sides}; if these are the box's sides, give --sides '{sides}'");
        }
        let read = || Input::read(path, "a contest input or the game's data, or else --sides");
        source.sides.is_none().then(read).transpose()
    }

    pub(super) fn new(input: Option<&'a Input>, source: &Source) -> Result<Self> {
        let accents = source.spelling.accents();
        match input {
            Some(input) if source.strict => input.parse(boxed::read_strictly).map(Self::File),
            Some(input) => input.parse(|bytes| boxed::read(bytes, accents)).map(Self::File),
            None => {
                let board = boxed::read_sides(source.sides.as_deref().unwrap_or_default(), accents);
                let board =
                    board.map_err(|error| Diagnostic { origin: "--sides".into(), error })?;
                let lengths = Vec::from_iter(board.sides().iter().map(|side| side.chars().count()));
                if lengths.iter().any(|&length| length != lengths[0]) {
                    report::note(format!("the sides differ in length: {board}"));
                }
                Ok(Self::Sides(board))
            }
        }
    }

    pub(super) fn board(&self) -> &Board {
        match self {
            Self::Sides(board) => board,
            Self::File(puzzle) => puzzle.board(),
        }
    }

    /// A contest's words, if all of them may be used. These are never ranked by familiarity.
    pub(super) fn contest_words(&self, source: &Source) -> Option<&str> {
        match self {
            Self::File(puzzle)
                if puzzle.is_contest() && source.exclude.is_empty() && !source.common =>
            {
                Some(puzzle.words())
            }
            _ => None,
        }
    }

    /// Whether the lexicon's rarities are the built-in list's, and so say which words are common.
    pub(super) fn is_everyday(&self, source: &Source) -> bool {
        source.dict.is_empty() && !matches!(self, Self::File(puzzle) if puzzle.is_contest())
    }

    pub(super) fn lexicon(&self, source: &Source) -> Result<Lexicon> {
        let board = self.board();
        let familiar = std::cell::LazyCell::new(|| builtin::lexicon(board));
        let familiarity = |word: &str| familiar.rarity(word).unwrap_or(builtin::UNLISTED);
        let mut lexicon = Lexicon::new(board.clone());
        match self {
            Self::File(puzzle) if puzzle.is_contest() => lexicon.add(puzzle.words(), |_| 0),
            Self::File(puzzle) => lexicon.add(puzzle.words(), familiarity),
            Self::Sides(_) if source.dict.is_empty() => lexicon = builtin::lexicon(board),
            Self::Sides(_) => {
                let mut has_scores = false;
                read_lists(
                    &source.dict,
                    Purpose::LetterBoxed,
                    source.spelling.accents(),
                    |word, score| {
                        has_scores |= score.is_some();
                        lexicon.insert(word, rarity_of_score(score.unwrap_or(PLAIN_SCORE.into())));
                    },
                )?;
                if !has_scores {
                    lexicon.revise(|word, _| Some(familiarity(word)));
                }
            }
        }
        let excluded: HashSet<String> =
            words_of("--exclude", &source.exclude, source.spelling.accents())?
                .into_iter()
                .collect();
        if !excluded.is_empty() || source.common {
            let is_allowed = |word: &str| {
                !excluded.contains(word) && (!source.common || familiarity(word) <= builtin::COMMON)
            };
            lexicon.revise(|word, rarity| is_allowed(word).then_some(rarity));
        }
        Ok(lexicon)
    }
}

/// Falls with the logarithm of the score, so that scores, counts and tiny frequencies all work.
fn rarity_of_score(score: f64) -> u32 {
    ((100.0 - (score * 1e12).asinh()) * 1e7) as u32
}
