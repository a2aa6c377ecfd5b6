//! A box, and the words that are allowed on it.

use std::borrow::Cow;
use std::cell::LazyCell;

use core_boxed::{Board, Lexicon, check_opening};
use formats::Spelling;
use formats::boxed::{self, Puzzle, read_chain_as};
use formats::wordlist::Purpose;

use crate::builtin::{self, MAX_COMMON_RARITY};
use crate::lists::{self, DEFAULT_SCORE, Exclusions};
use crate::{Error, Input, Notes, Result};

/// More words than this would not fit in 1 GiB of memory once they are indexed and ranked.
const MAX_WORDS: usize = 2_000_000;

/// What a game is made from.
pub struct Settings {
    /// Where the box and its words come from.
    pub source: Source,
    /// The words that must not be used.
    pub exclusions: Exclusions,
    /// Whether to allow only words that are common in English.
    pub only_common: bool,
    /// How to turn text into letters.
    pub spelling: Spelling,
}

/// Where a box and its words come from.
pub enum Source {
    /// The user has typed the sides.
    Sides {
        /// The sides, such as `rin-dsb-utk-mca`.
        sides: Input,
        /// The user's lists, which replace the built-in one.
        lists: Vec<Input>,
        /// Whether to use the built-in list as well as the user's.
        with_builtin: bool,
    },
    /// A contest input or the online game's data, each of which brings its own words.
    File {
        /// The file.
        input: Input,
        /// Whether to hold it to the contest's exact layout and limits.
        strict: bool,
    },
}

/// A box, and the words that are allowed on it.
pub enum Game<'a> {
    /// A contest input. Its words stay as text, because finding any one shortest chain there is
    /// quicker than building a lexicon. They are never ranked by familiarity.
    Contest(Puzzle<'a>),
    /// Any other game.
    Ranked {
        /// The playable words, each with its rarity.
        lexicon: Lexicon,
        /// Whose words they are.
        origin: WordOrigin<'a>,
    },
}

/// Whose words a game uses.
pub enum WordOrigin<'a> {
    /// The built-in list, perhaps with some of the user's words added.
    BuiltIn,
    /// The online game's own list, from this data.
    Official(Puzzle<'a>),
    /// The user's lists. Their rarities do not tell which words are common.
    User,
}

impl<'a> Game<'a> {
    /// Reads the box and its words, and removes the words that are not wanted.
    ///
    /// # Errors
    ///
    /// Fails if an input cannot be read, or if there are too many words.
    pub fn load(settings: &'a Settings, notes: &dyn Notes) -> Result<Self> {
        let spelling = settings.spelling;
        let mut excluded = settings.exclusions.read_lists(spelling, notes)?;
        let typed_exclusions = Input::from_text("the excluded words", &settings.exclusions.typed);
        let typed_exclusions = typed_words(&typed_exclusions, spelling)?;
        excluded.extend(typed_exclusions.iter().cloned());

        let game = Self::read(&settings.source, spelling, notes)?;
        if excluded.is_empty() && !settings.only_common {
            return Ok(game);
        }

        let board = game.board().clone();
        let mut lexicon = game.lexicon()?.into_owned();
        for word in typed_exclusions.iter().filter(|word| lexicon.rarity(word).is_none()) {
            notes.note(format!("{word} is excluded, but it is not among this box's words"));
        }
        let builtin_rarity = builtin_rarities(&board);
        lexicon.revise(|word, rarity| {
            let is_too_rare = settings.only_common && builtin_rarity(word) > MAX_COMMON_RARITY;
            if is_too_rare || excluded.contains(word) { None } else { Some(rarity) }
        });
        let origin = match game {
            Self::Ranked { origin, .. } => origin,
            Self::Contest(_) => WordOrigin::User,
        };
        Ok(Self::Ranked { lexicon, origin })
    }

    fn read(source: &'a Source, spelling: Spelling, notes: &dyn Notes) -> Result<Self> {
        match source {
            Source::File { input, strict: true } => {
                Ok(Self::from_puzzle(input.parse(boxed::read_strictly)?))
            }
            Source::File { input, strict: false } => {
                let puzzle = input.parse(|bytes| boxed::read_as(bytes, spelling))?;
                notes.about(input, puzzle.remarks());
                Ok(Self::from_puzzle(puzzle))
            }
            Source::Sides { sides, lists, with_builtin } => {
                let board = read_sides(sides, spelling, notes)?;
                if lists.is_empty() {
                    let lexicon = builtin::lexicon(&board);
                    return Ok(Self::Ranked { lexicon, origin: WordOrigin::BuiltIn });
                }
                let words = UserWords::read(board, lists, spelling, notes)?;
                Ok(if *with_builtin { words.with_builtin(notes) } else { words.alone() })
            }
        }
    }

    fn from_puzzle(puzzle: Puzzle<'a>) -> Self {
        if puzzle.is_contest() {
            return Self::Contest(puzzle);
        }
        let mut lexicon = Lexicon::new(puzzle.board().clone());
        lexicon.add(puzzle.words(), builtin_rarities(puzzle.board()));
        Self::Ranked { lexicon, origin: WordOrigin::Official(puzzle) }
    }

    /// The box.
    pub fn board(&self) -> &Board {
        match self {
            Self::Contest(puzzle) => puzzle.board(),
            Self::Ranked { lexicon, .. } => lexicon.board(),
        }
    }

    /// Reads the words played so far. They must follow the rules, but they need not be listed.
    ///
    /// # Errors
    ///
    /// Fails if a word breaks a rule.
    pub fn read_played(&self, played: &Input, spelling: Spelling) -> Result<Vec<String>> {
        let words = typed_words(played, spelling)?;
        match check_opening(self.board(), &words, |_| true) {
            Ok(()) => Ok(words),
            Err(fault) => Err(Error::refused(format!("{}: {fault}", played.name))),
        }
    }

    /// Whether the rarities are the built-in list's, and so tell which words are common.
    pub(super) fn knows_common_words(&self) -> bool {
        self.is_built_in() || self.official().is_some()
    }

    pub(super) fn is_built_in(&self) -> bool {
        matches!(self, Self::Ranked { origin: WordOrigin::BuiltIn, .. })
    }

    /// Whether `word` is among the words that a search may use.
    pub(super) fn lists(&self, word: &str) -> bool {
        self.lexicon().is_ok_and(|lexicon| lexicon.rarity(word).is_some())
    }

    /// The online game's data, if that is where the words come from.
    pub fn official(&self) -> Option<&Puzzle<'a>> {
        match self {
            Self::Ranked { origin: WordOrigin::Official(puzzle), .. } => Some(puzzle),
            _ => None,
        }
    }

    /// The playable words. For a contest input they are indexed anew at each call.
    pub(super) fn lexicon(&self) -> Result<Cow<'_, Lexicon>> {
        let puzzle = match self {
            Self::Ranked { lexicon, .. } => return Ok(Cow::Borrowed(lexicon)),
            Self::Contest(puzzle) => puzzle,
        };
        // A text cannot have more words than bytes, so a short one need not be counted.
        let text = puzzle.words();
        if text.len() > MAX_WORDS && text.split_whitespace().nth(MAX_WORDS).is_some() {
            return Err(Error::refused(format!(
                "the limit is {MAX_WORDS} words, except to solve with no options"
            )));
        }
        let mut lexicon = Lexicon::new(puzzle.board().clone());
        lexicon.add(text, |_| 0);
        Ok(Cow::Owned(lexicon))
    }
}

/// The playable words of the user's lists.
struct UserWords {
    lexicon: Lexicon,
    /// Whether any list gave a score to any word.
    has_scores: bool,
}

impl UserWords {
    fn read(board: Board, inputs: &[Input], spelling: Spelling, notes: &dyn Notes) -> Result<Self> {
        let mut lexicon = Lexicon::new(board.clone());
        let mut has_scores = false;
        let mut count = 0;
        for input in inputs {
            let list = lists::open(input, Purpose::LetterBoxed, spelling)?;
            let tally = list.for_each(|word, score| {
                has_scores |= score.is_some();
                if count <= MAX_WORDS && word.chars().all(|c| board.letters().contains(&c)) {
                    count += 1;
                    lexicon.insert(word, rarity_of_score(score.unwrap_or(DEFAULT_SCORE.into())));
                }
            });
            lists::require_words(input, &tally, notes)?;
            if count > MAX_WORDS {
                return Err(Error::refused(format!(
                    "the lists have more than the limit of {MAX_WORDS} words in the box's letters"
                )));
            }
        }
        Ok(Self { lexicon, has_scores })
    }

    /// A game of only these words. If they have no scores, the built-in list ranks them.
    fn alone(mut self) -> Game<'static> {
        if !self.has_scores {
            let board = self.lexicon.board().clone();
            let builtin_rarity = builtin_rarities(&board);
            self.lexicon.revise(|word, _| Some(builtin_rarity(word)));
        }
        Game::Ranked { lexicon: self.lexicon, origin: WordOrigin::User }
    }

    /// A game of the built-in list, to which these words are added as common words.
    fn with_builtin(mut self, notes: &dyn Notes) -> Game<'static> {
        if self.has_scores {
            notes.note(
                "over the built-in list, your words count as common and their scores are not used",
            );
        }
        let mut lexicon = builtin::lexicon(self.lexicon.board());
        self.lexicon.revise(|word, _| {
            let rarity = lexicon.rarity(word).unwrap_or(MAX_COMMON_RARITY);
            lexicon.insert(word, rarity.min(MAX_COMMON_RARITY));
            None
        });
        Game::Ranked { lexicon, origin: WordOrigin::BuiltIn }
    }
}

fn read_sides(sides: &Input, spelling: Spelling, notes: &dyn Notes) -> Result<Board> {
    let board =
        sides.parse(|bytes| boxed::read_sides_as(&String::from_utf8_lossy(bytes), spelling))?;
    let lengths: Vec<usize> = board.sides().iter().map(|side| side.chars().count()).collect();
    if lengths.iter().any(|&length| length != lengths[0]) {
        notes.note(format!("the sides differ in length: {board}"));
    } else if lengths[0] == 1 {
        notes.note(format!("each letter is read as a side of its own: {board}"));
    } else if lengths == [3; 3] {
        notes.note(format!("this box has three sides, and the game's has four: {board}"));
    }
    Ok(board)
}

/// Reads words that have commas or spaces between them.
pub(super) fn typed_words(input: &Input, spelling: Spelling) -> Result<Vec<String>> {
    let words = input.parse(|bytes| read_chain_as(&formats::decode(bytes)?, spelling))?;
    Ok(words.into_iter().map(|word| word.value).collect())
}

/// A function that gives a word's rarity in the built-in list. It reads the list when first called.
fn builtin_rarities(board: &Board) -> impl Fn(&str) -> u32 {
    let lexicon = LazyCell::new(|| builtin::lexicon(board));
    move |word| lexicon.rarity(word).unwrap_or(builtin::UNLISTED_RARITY)
}

/// Turns a score, where higher is better, into a rarity, where lower is better.
///
/// A list's numbers may be scores, counts in the billions or frequencies far below 1, so the rarity
/// follows their logarithm. `asinh` is a logarithm that also accepts zero and negative numbers.
fn rarity_of_score(score: f64) -> u32 {
    /// Lifts tiny frequencies into the range where `asinh` behaves as a logarithm.
    const SCALE: f64 = 1e12;
    /// This is above the logarithm of any real score, so the difference is positive.
    const CEILING: f64 = 100.0;
    /// Keeps close scores apart when the rarity is rounded to a whole number.
    const PRECISION: f64 = 1e7;
    ((CEILING - (score * SCALE).asinh()) * PRECISION) as u32
}
