//! Messages for the user, and the remedies that go with them.

use std::fmt;

/// Something to tell the user. It displays as its text alone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    /// A sentence, which may quote the user's own text.
    pub text: String,
    /// What the user can do about it.
    pub remedy: Option<Remedy>,
}

/// A change that the user can make to their request.
///
/// How to make it depends on the front end, so each front end words a remedy in its own terms.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Remedy {
    /// Read accented letters as plain ones, which makes the alphabet smaller.
    FoldAccents,
    /// Try another seed.
    ChangeSeed,

    /// Ask for a box with another length of chain.
    ChangeChainLength,
    /// Ask for a chain of this many words, for which a box has been found.
    UseChainLength(usize),
    /// Ask for a contest input with another number of words, or another length of chain.
    ChangeContestSize,
    /// Make a contest input, whose invented words allow longer chains.
    MakeContestInput,
    /// Put the word into a list of one's own, so that the solver knows it.
    AddToWordList,
    /// Allow only common words. The shortest chain then has this many.
    UseCommonWords(usize),
    /// Start from the beginning, and not from the words played.
    ClearPlayedWords,

    /// Give the words of a fill-in as a list of their own, or fill the grid from a dictionary.
    GiveWords,
    /// The same, for a drawn grid, which can also have its words underneath.
    GiveWordsOrAppendThem,
    /// Give no separate list of words.
    LeaveOutWords,
    /// Say what the columns of a list hold. This is the next likeliest reading, if there is one.
    NameColumns(Option<String>),
    /// Say that this character marks the blocks.
    NameBlock(char),
    /// Solve the puzzle as a fill-in, which places its words.
    SolveFillIn,
    /// Check whether the fill-in has other solutions.
    CheckUniqueness,
    /// Check the fill-in, to learn what is wrong with it.
    CheckFillIn,
    /// Have a partly filled grid judged as progress, and not as a whole answer.
    CheckProgress,
    /// Convert the crossword to a fill-in before printing it.
    ConvertToFillIn,
    /// Write a fill-in, which can hold given letters.
    WriteFillIn,
    /// Fill the rest of the grid from a dictionary.
    FillGrid,
    /// Replace this entry of the grid.
    ReplaceEntry(String),
    /// Allow a grid with sides of this length, in which the word has been found a place.
    UseGridSize(usize),
    /// Let a word that crosses nothing stand apart from the others.
    AllowSeparateWords,
}

impl Message {
    /// A message with a remedy.
    pub fn with_remedy(text: impl Into<String>, remedy: Remedy) -> Self {
        Self { text: text.into(), remedy: Some(remedy) }
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self { text, remedy: None }
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self::from(text.to_owned())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
