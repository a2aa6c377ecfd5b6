//! What a user can say about the columns of a list, and what they are told when they have not.

use std::fmt;
use std::str::FromStr;

use crate::Error;

/// What one column of a list holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    Word,
    Clue,
    Score,
    Picture,
    Skip,
}

const NAMES: [(&str, Column); 5] = [
    ("word", Column::Word),
    ("clue", Column::Clue),
    ("score", Column::Score),
    ("picture", Column::Picture),
    ("skip", Column::Skip),
];

/// What each column of a list holds, in order. It is parsed from a text such as `clue,word`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns(pub(crate) Vec<Column>);

impl Columns {
    /// The places of the columns that hold `wanted`.
    pub(super) fn places_of(&self, wanted: Column) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(move |&place| self.0[place] == wanted)
    }
}

impl FromStr for Columns {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut columns = Self(Vec::new());
        for name in text.split(',').map(str::trim) {
            let Some(&(_, column)) = NAMES.iter().find(|(own, _)| own.eq_ignore_ascii_case(name))
            else {
                return Err(Error::new(format!(
                    "`{name}` names no column; the names are word, clue, score, picture and skip"
                )));
            };
            columns.0.push(column);
        }

        let count = |column| columns.places_of(column).count();
        let beside_word = [Column::Clue, Column::Score, Column::Picture].map(count);
        if count(Column::Word) == 0 {
            Err(Error::new("one of the columns must be `word`"))
        } else if count(Column::Word) > 1 && beside_word != [0; 3] {
            Err(Error::new("beside several columns of words, any other column must be `skip`"))
        } else if beside_word.iter().any(|&count| count > 1) {
            Err(Error::new("only `word` and `skip` can be given more than once"))
        } else {
            Ok(columns)
        }
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name_of = |column: &Column| NAMES.iter().find(|(_, own)| own == column);
        let names: Vec<&str> = self.0.iter().filter_map(name_of).map(|(name, _)| *name).collect();
        f.write_str(&names.join(","))
    }
}

/// A guess at the columns of a list, which could be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ColumnGuess {
    /// The note that says how the list was read.
    pub note: String,
    /// The next likeliest reading, if there is one.
    pub alternative: Option<Columns>,
}
