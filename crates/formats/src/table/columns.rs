//! What each column of a table of words holds: by its header if it has one, and else by its values.

use super::fields::Fields;
use super::number::{decimal_mark, is_number};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Word,
    Score,
    Clue,
    /// Numbers that are no scores.
    Other,
}

const NAMES: [(Role, &str); 4] = [
    (
        Role::Word,
        "word,words,answer,answers,entry,entries,term,solution,vocabulary,wort,mot,palabra,parola,woord,слово",
    ),
    (Role::Score, "score,count,word count,frequency,freq,weight,points,rating,occurrences,value"),
    (
        Role::Clue,
        "clue,clues,clue text,hint,hints,definition,definitions,meaning,question,description,\
         hinweis,frage,indice,définition,pista,definición,definizione,вопрос",
    ),
    (Role::Other, "rank,id,no,no.,nr,#,number,index,length,len,letters,year"),
];

/// What people and programs write for a score that they do not have.
fn is_placeholder(value: &str) -> bool {
    let known = ["tbd", "tba", "todo", "n/a", "#n/a", "na", "nan", "null", "?", "-"];
    known.iter().any(|known| known.eq_ignore_ascii_case(value))
}

fn named_role(name: &str) -> Option<Role> {
    let name = name.trim_end_matches(':').to_lowercase();
    let is_among = |names: &str| names.split(',').any(|known| known == name);
    NAMES.iter().find(|(_, names)| is_among(names)).map(|&(role, _)| role)
}

/// The places of the columns that are used.
#[derive(Clone, Copy, Default)]
pub(super) struct Columns {
    pub(super) word: usize,
    pub(super) score: Option<usize>,
    pub(super) clue: Option<usize>,
    /// Whether nothing tells the columns apart, so that every field is a word.
    pub(super) are_all_words: bool,
    /// How many fields most rows have.
    pub(super) width: usize,
    /// The decimal mark that the scores show, if any does.
    pub(super) decimal_mark: Option<char>,
}

/// The values of one column, without the empty ones.
struct Column<'r>(Vec<&'r str>);

impl<'r> Column<'r> {
    fn new(rows: &'r [Fields], index: usize) -> Self {
        let values = rows.iter().filter_map(|row| row.get(index)).map(AsRef::as_ref);
        Self(values.filter(|value| !str::is_empty(value)).collect())
    }

    fn is_mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        !self.0.is_empty() && 2 * self.0.iter().filter(|value| test(value)).count() >= self.0.len()
    }

    fn is_numeric(&self) -> bool {
        self.0.iter().any(|value| is_number(value))
            && self.is_mostly(|value| is_number(value) || is_placeholder(value))
    }

    /// Whether it runs 1, 2, 3, as row numbers and ranks do.
    fn counts_rows(&self) -> bool {
        let runs_from = |first: usize| {
            (first..).zip(&self.0).all(|(number, value)| value.parse() == Ok(number))
        };
        self.0.len() > 1 && (runs_from(0) || runs_from(1))
    }

    fn is_prose(&self) -> bool {
        self.is_mostly(|value| value.contains(' ') && value.contains(char::is_alphabetic))
    }

    fn mean_words(&self) -> f64 {
        let words: usize = self.0.iter().map(|value| value.split(' ').count()).sum();
        words as f64 / self.0.len().max(1) as f64
    }

    fn phrases(&self) -> usize {
        self.0.iter().filter(|value| value.contains(' ')).count()
    }

    fn all_start(&self, test: fn(char) -> bool) -> bool {
        self.0.iter().all(|value| value.starts_with(test))
    }

    /// Whether it reads as prose while `words` does not. Short clues show it by their capitals.
    fn could_clue(&self, words: &Self) -> bool {
        let has_more_phrases =
            2 * words.phrases() <= words.0.len() && self.phrases() > words.phrases();
        let is_wordier =
            !words.is_prose() || has_more_phrases || self.mean_words() >= words.mean_words() + 1.5;
        let are_sentences =
            self.all_start(char::is_uppercase) && words.all_start(char::is_lowercase);
        self.is_prose() && is_wordier || are_sentences && self.phrases() > 0
    }
}

pub(super) fn has_known_name(row: &Fields) -> bool {
    row.iter().any(|name| named_role(name).is_some())
}

pub(super) fn all_known_names(row: &Fields) -> bool {
    row.iter().all(|name| name.is_empty() || named_role(name).is_some())
}

/// Whether `first` names the columns of `rest`.
pub(super) fn is_header(first: &Fields, rest: &[Fields]) -> bool {
    if rest.is_empty() || first.iter().any(|name| is_number(name) || is_placeholder(name)) {
        return false;
    }
    let names = || first.iter().enumerate().filter(|(_, name)| !name.is_empty());
    let roles: Vec<Role> = names().filter_map(|(_, name)| named_role(name)).collect();
    // One number under an unknown name is as likely a stray score in a list of words.
    let heads_numbers = names()
        .map(|(index, _)| Column::new(rest, index))
        .any(|column| column.is_numeric() && (column.0.len() > 1 || !roles.is_empty()));
    // `answer,A reply` is an entry, and `Word,Part of speech` is not.
    let is_lone_name = |name: &str| match named_role(name) {
        Some(Role::Word) => {
            name.starts_with(char::is_uppercase) && !rest[0][0].starts_with(char::is_uppercase)
        }
        Some(Role::Clue) => names().count() == 2 || Column::new(rest, 1).is_prose(),
        _ => false,
    };
    heads_numbers
        || roles.len() > 1 && roles.len() * 2 >= names().count()
        || names().any(|(_, name)| is_lone_name(name))
}

impl Columns {
    /// `rows` are a sample of those with more than one field.
    pub(super) fn infer(header: Option<&Fields>, rows: &[Fields]) -> Self {
        let mut widths: Vec<usize> = rows.iter().map(used_width).collect();
        widths.sort_unstable();
        let usual = widths.get(widths.len().saturating_sub(1) / 2).copied().unwrap_or(1);
        let width = header.map_or(usual, |header| used_width(header).max(usual)).min(64);
        let columns: Vec<Column> = (0..width).map(|index| Column::new(rows, index)).collect();
        let role = |index: usize| header?.get(index).and_then(|name| named_role(name));
        let named = |wanted| (0..width).find(|&index| role(index) == Some(wanted));
        let unnamed =
            || (0..width).filter(|&index| role(index).is_none() && !columns[index].0.is_empty());
        let texts = || unnamed().filter(|&index| !columns[index].is_numeric());

        let word =
            named(Role::Word).or_else(|| texts().next()).or_else(|| unnamed().next()).unwrap_or(0);
        // A count follows its word or, as from `uniq -c`, comes before it.
        let numbers = || unnamed().filter(|&index| index != word && columns[index].is_numeric());
        let score = named(Role::Score)
            .or_else(|| numbers().find(|&index| index > word))
            .or_else(|| numbers().rfind(|&index| !columns[index].counts_rows()));
        let is_list = header.is_none()
            && score.is_none()
            && texts().count() > 2 + usize::from(rows.len() > 1);
        let clue = named(Role::Clue).or_else(|| {
            texts().find(|&index| {
                index > word && !is_list && columns[index].could_clue(&columns[word])
            })
        });
        let are_all_words = header.is_none() && numbers().next().is_none() && clue.is_none();
        let decimal_mark =
            score.and_then(|score| columns[score].0.iter().find_map(|value| decimal_mark(value)));
        Self { word, score, clue, are_all_words, width, decimal_mark }
    }
}

/// Without the empty fields with which a spreadsheet pads a row.
fn used_width(row: &Fields) -> usize {
    row.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1)
}
