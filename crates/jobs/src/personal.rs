//! A constructor's personal list: an ordinary scored list, which the editor writes lines to.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use formats::Spelling;
use formats::wordlist::{List, Purpose};

use super::lists::PLAIN_SCORE;
use super::{Input, Notes};

/// The score of a banned word.
pub const BANNED: i32 = -1;

pub type Scores = BTreeMap<String, i32>;

/// The list may be empty.
pub fn read(list: &Input, spelling: Spelling, notes: &mut Notes) -> Result<Scores> {
    let mut scores = Scores::new();
    let words = list.parse(|bytes| List::new(bytes, Purpose::Crossword, spelling))?;
    let tally = words
        .for_each_whole(|word, score| _ = scores.insert(word.into(), score.unwrap_or(PLAIN_SCORE)));
    notes.about(list, &tally.notes());
    Ok(scores)
}

/// The list with this score for `word`, or without the word. Every other line stays as it is, and
/// so does whatever follows the word's old score.
pub fn amended(list: &Input, word: &str, score: Option<i32>, spelling: Spelling) -> Result<String> {
    let mut expected = read(list, spelling, &mut Notes::default())?;
    expected.remove(word);
    expected.extend(score.map(|score| (word.to_owned(), score)));

    let (mut text, mut is_listed) = (String::new(), false);
    for line in list.parse(formats::decode)?.lines() {
        let (entry, rest) = line.split_at(line.find([';', ',', '\t']).unwrap_or(line.len()));
        if spelling.word(entry) != word || line.trim_start().starts_with(['#', '/']) {
            text.extend([line, "\n"]);
        } else if let Some(score) = score {
            let (separator, rest) = rest.split_at_checked(1).unwrap_or((";", ""));
            let rest = rest.trim_start().trim_start_matches(|c: char| c == '-' || c.is_numeric());
            text += &format!("{entry}{separator}{score}{rest}\n");
            is_listed = true;
        }
    }
    text.extend(score.filter(|_| !is_listed).map(|score| format!("{word};{score}\n")));

    let reread = read(&Input::typed(&list.name, &text), spelling, &mut Notes::default())?;
    ensure!(
        reread == expected,
        "{} cannot take a score for {word}; keep it as lines of WORD;score, with whole scores",
        list.name
    );
    Ok(text)
}
