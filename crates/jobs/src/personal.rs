//! A constructor's personal list. It is an ordinary scored list, whose lines the editor changes.

use std::collections::BTreeMap;

use formats::Spelling;
use formats::wordlist::Purpose;

use crate::lists::{self, DEFAULT_SCORE};
use crate::{Error, Input, NoteList, Notes, Result};

/// The score of a banned word.
pub const BANNED: i32 = -1;

/// The score of each word in the list.
pub type Scores = BTreeMap<String, i32>;

/// Reads the list, which may be empty.
///
/// # Errors
///
/// Fails if the input is not a word list.
pub fn read(input: &Input, spelling: Spelling, notes: &dyn Notes) -> Result<Scores> {
    let mut scores = Scores::new();
    let tally = lists::open(input, Purpose::Crossword, spelling)?.for_each_whole(|word, score| {
        scores.insert(word.to_owned(), score.unwrap_or(DEFAULT_SCORE));
    });
    notes.about(input, &tally.notes());
    Ok(scores)
}

/// The text of the list with a new score for `word`, or without the word if `score` is `None`.
///
/// Every other line stays as it is, and so does any comment after the word's old score.
///
/// # Errors
///
/// Fails if the list is laid out in such a way that the change would alter another word's score.
pub fn amended(list: &Input, word: &str, score: Option<i32>, spelling: Spelling) -> Result<String> {
    let ignored = NoteList::default();
    let mut expected = read(list, spelling, &ignored)?;
    match score {
        Some(score) => expected.insert(word.to_owned(), score),
        None => expected.remove(word),
    };

    let mut text = String::new();
    let mut is_listed = false;
    for line in list.parse(formats::decode)?.lines() {
        let (entry, rest) = line.split_at(line.find([';', ',', '\t']).unwrap_or(line.len()));
        let is_comment = line.trim_start().starts_with(['#', '/']);
        if is_comment || spelling.word(entry) != word {
            text += &format!("{line}\n");
        } else if let Some(score) = score {
            text += &format!("{entry}{}\n", with_new_score(rest, score));
            is_listed = true;
        }
    }
    if let Some(score) = score
        && !is_listed
    {
        text += &format!("{word};{score}\n");
    }

    // The reader accepts more layouts than the loop above understands, so check the result.
    if read(&Input::from_text(&list.name, &text), spelling, &ignored)? != expected {
        return Err(Error::refused(format!(
            "{} cannot take a score for {word}; keep it as lines of WORD;score, with whole scores",
            list.name
        )));
    }
    Ok(text)
}

/// Changes the score in what follows a word on its line, such as `;50;too obscure`.
fn with_new_score(rest_of_line: &str, score: i32) -> String {
    let (separator, rest) = rest_of_line.split_at_checked(1).unwrap_or((";", ""));
    let comment = rest.trim_start().trim_start_matches(|c: char| c == '-' || c.is_numeric());
    format!("{separator}{score}{comment}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_cat_scored(list: &str, score: Option<i32>) -> Result<String> {
        amended(&Input::from_text("mine", list), "CAT", score, Spelling::default())
    }

    #[test]
    fn changing_a_score_keeps_all_else_that_the_list_holds() {
        let cases = [
            ("# cat\r\ndog;5\r\ncat;7;a pet", Some(-1), "# cat\ndog;5\ncat;-1;a pet\n"),
            ("word,score\ndog,5\n", Some(3), "word,score\ndog,5\nCAT;3\n"),
            ("dog\ncat\n", Some(3), "dog\ncat;3\n"),
            ("dog;5\nCAT;-1\n", None, "dog;5\n"),
        ];
        for (before, score, after) in cases {
            assert_eq!(with_cat_scored(before, score).unwrap(), after, "{before}");
        }
    }

    #[test]
    fn a_list_whose_scores_are_on_another_scale_is_not_changed() {
        assert!(with_cat_scored("dog;0.5\nemu;0.25\n", Some(-1)).is_err());
    }
}
