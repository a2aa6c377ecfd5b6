//! A box and the words allowed on it.

use std::borrow::Cow;
use std::cell::LazyCell;

use anyhow::{Result, anyhow, ensure};
use core_boxed::{Board, Lexicon, check_opening};
use formats::Spelling;
use formats::boxed::{self, Puzzle, read_chain_as};
use formats::wordlist::Purpose;

use crate::lists::{Exclusions, PLAIN_SCORE, read_list};
use crate::{Diagnostic, Input, Notes, builtin};

/// More words than this would not fit in 1 GiB once they are gathered and ranked.
const MAX_WORDS: usize = 2_000_000;

pub struct Settings {
    pub origin: Origin,
    pub exclusions: Exclusions,
    pub only_common: bool,
    pub spelling: Spelling,
}

pub enum Origin {
    /// Typed sides, and any lists to use in place of the built-in one, or over it.
    Sides { sides: String, lists: Vec<Input>, with_builtin: bool },
    /// A contest input or the game's data, which brings its own words.
    File { input: Input, strict: bool },
}

pub enum Game<'a> {
    /// All of a contest's words, which are never ranked by familiarity. They stay text, as finding
    /// just any shortest chain is quicker than gathering them.
    Contest(Puzzle<'a>),
    Gathered {
        lexicon: Lexicon,
        source: Source<'a>,
    },
}

/// Whose words they are. Unless they are the user's own, their rarities say which are common.
pub enum Source<'a> {
    BuiltIn,
    Official(Puzzle<'a>),
    Own,
}

impl<'a> Game<'a> {
    pub fn load(settings: &'a Settings, notes: &mut Notes) -> Result<Self> {
        let Settings { origin, exclusions, only_common, spelling } = settings;
        let mut excluded = exclusions.listed(*spelling, notes)?;
        let typed = typed_words(&Input::typed("--exclude", &exclusions.typed), *spelling)?;
        excluded.extend(typed.iter().cloned());
        let game = match origin {
            Origin::Sides { sides, lists, with_builtin } => {
                Self::of_sides(sides, (lists, *with_builtin), *spelling, notes)?
            }
            Origin::File { input, strict: true } => Self::of(input.parse(boxed::read_strictly)?),
            Origin::File { input, .. } => {
                let puzzle = input.parse(|bytes| boxed::read_as(bytes, *spelling))?;
                notes.about(input, puzzle.remarks());
                Self::of(puzzle)
            }
        };
        if excluded.is_empty() && !only_common {
            return Ok(game);
        }
        let board = game.board().clone();
        let (familiarity, mut lexicon) = (familiarity(&board), game.lexicon()?.into_owned());
        for word in typed.iter().filter(|word| lexicon.rarity(word).is_none()) {
            notes.note(format!("--exclude: {word} is not among this box's words"));
        }
        lexicon.revise(|word, rarity| {
            let is_too_rare = *only_common && familiarity(word) > builtin::COMMON;
            (!is_too_rare && !excluded.contains(word)).then_some(rarity)
        });
        let source = if let Self::Gathered { source, .. } = game { source } else { Source::Own };
        Ok(Self::Gathered { lexicon, source })
    }

    fn of(puzzle: Puzzle<'a>) -> Self {
        if puzzle.is_contest() {
            return Self::Contest(puzzle);
        }
        let mut lexicon = Lexicon::new(puzzle.board().clone());
        lexicon.add(puzzle.words(), familiarity(puzzle.board()));
        Self::Gathered { lexicon, source: Source::Official(puzzle) }
    }

    fn of_sides(
        sides: &str,
        (lists, with_builtin): (&[Input], bool),
        spelling: Spelling,
        notes: &mut Notes,
    ) -> Result<Self> {
        let board = boxed::read_sides_as(sides, spelling)
            .map_err(|error| Diagnostic { origin: "--sides".into(), error })?;
        let lengths = Vec::from_iter(board.sides().iter().map(|side| side.chars().count()));
        if lengths.iter().any(|&length| length != lengths[0]) {
            notes.note(format!("the sides differ in length: {board}"));
        }
        if lists.is_empty() {
            return Ok(Self::Gathered {
                lexicon: builtin::lexicon(&board),
                source: Source::BuiltIn,
            });
        }
        let (mut lexicon, mut has_scores, mut words) = (Lexicon::new(board.clone()), false, 0);
        for list in lists {
            read_list(list, Purpose::LetterBoxed, spelling, notes, |list| {
                list.for_each(|word, score| {
                    has_scores |= score.is_some();
                    if words <= MAX_WORDS && word.chars().all(|c| board.letters().contains(&c)) {
                        words += 1;
                        lexicon.insert(word, rarity_of_score(score.unwrap_or(PLAIN_SCORE.into())));
                    }
                })
            })?;
            ensure!(
                words <= MAX_WORDS,
                "the lists have more than the limit of {MAX_WORDS} words in the box's letters"
            );
        }
        if with_builtin {
            if has_scores {
                notes.note("over the built-in list, your words count as common and their scores are not used");
            }
            let mut all = builtin::lexicon(&board);
            lexicon.revise(|word, _| {
                all.insert(word, all.rarity(word).unwrap_or(u32::MAX).min(builtin::COMMON));
                None
            });
            return Ok(Self::Gathered { lexicon: all, source: Source::BuiltIn });
        }
        if !has_scores {
            let familiarity = familiarity(&board);
            lexicon.revise(|word, _| Some(familiarity(word)));
        }
        Ok(Self::Gathered { lexicon, source: Source::Own })
    }

    pub fn board(&self) -> &Board {
        match self {
            Self::Contest(puzzle) => puzzle.board(),
            Self::Gathered { lexicon, .. } => lexicon.board(),
        }
    }

    pub(super) fn knows_common_words(&self) -> bool {
        matches!(self, Self::Gathered { source: Source::BuiltIn | Source::Official(_), .. })
    }

    pub(super) fn is_built_in(&self) -> bool {
        matches!(self, Self::Gathered { source: Source::BuiltIn, .. })
    }

    /// The game's own data, if that is where the words are from.
    pub(super) fn official(&self) -> Option<&Puzzle<'a>> {
        match self {
            Self::Gathered { source: Source::Official(puzzle), .. } => Some(puzzle),
            _ => None,
        }
    }

    pub(super) fn lexicon(&self) -> Result<Cow<'_, Lexicon>> {
        Ok(match self {
            Self::Gathered { lexicon, .. } => Cow::Borrowed(lexicon),
            Self::Contest(puzzle) => {
                let text = puzzle.words();
                let fits =
                    text.len() <= MAX_WORDS || text.split_whitespace().nth(MAX_WORDS).is_none();
                ensure!(fits, "the limit is {MAX_WORDS} words, except to solve with no options");
                let mut lexicon = Lexicon::new(puzzle.board().clone());
                lexicon.add(text, |_| 0);
                Cow::Owned(lexicon)
            }
        })
    }

    /// Reads the words played so far, which must follow the rules but need not be listed.
    pub fn opening(&self, played: &Input, spelling: Spelling) -> Result<Vec<String>> {
        let words = typed_words(played, spelling)?;
        let checked = check_opening(self.board(), &words, |_| true);
        checked.map(|()| words).map_err(|fault| anyhow!("{}: {fault}", played.name))
    }
}

pub(super) fn typed_words(input: &Input, spelling: Spelling) -> Result<Vec<String>> {
    let words = input.parse(|bytes| read_chain_as(&formats::decode(bytes)?, spelling))?;
    Ok(words.into_iter().map(|word| word.value).collect())
}

/// Gives a word's rarity in the built-in list, which is not read until the first is asked for.
fn familiarity(board: &Board) -> impl Fn(&str) -> u32 {
    let familiar = LazyCell::new(|| builtin::lexicon(board));
    move |word| familiar.rarity(word).unwrap_or(builtin::UNLISTED)
}

/// Falls with the logarithm of the score, so that scores, counts and tiny frequencies all work.
fn rarity_of_score(score: f64) -> u32 {
    ((100.0 - (score * 1e12).asinh()) * 1e7) as u32
}
