//! Rewrites a list of words and clues that is no table, so that it can be read as one.

use super::decoration::{split_heading, without_bullet};
use crate::table::fields::{SEPARATORS, separators_in};
use crate::table::{Column, Columns, columns_named};

/// What people type between a word and its clue, apart from the separators of a table.
const DASHES_AND_SIGNS: [&str; 5] = [" - ", " – ", " — ", " = ", ": "];

/// A list that has been rewritten.
pub(super) struct Retabulated {
    pub(super) text: String,
    /// What the user should be told, if anything had to be guessed.
    pub(super) note: Option<&'static str>,
}

/// Returns `None` if the list needs no rewriting. `columns` is what the user has said of it.
pub(super) fn retabulate(list: &str, columns: Option<&Columns>) -> Option<Retabulated> {
    if columns.is_some_and(|columns| columns.0.len() == 1) {
        return None;
    }
    cards_on_one_line(list)
        .or_else(|| split_at_dashes(list))
        .or_else(|| split_at_dashes_below_title(list))
        .or_else(|| cards_in_paragraphs(list))
        .or_else(|| split_at_spaces(list, columns))
}

/// Quizlet can export every card on one line, as `nile,river of Cairo;seine,river of Paris`.
fn cards_on_one_line(list: &str) -> Option<Retabulated> {
    let line = list.trim().trim_end_matches(';');
    if line.contains('\n') || !line.contains(';') {
        return None;
    }
    let has_two_sides = |card: &str| card.contains([',', '\t']) || first_dash(card).is_some();
    if !line.split(';').all(has_two_sides) {
        return None;
    }
    let cards = line.replace(';', "\n");
    Some(Retabulated {
        text: split_at_dashes(&cards).map_or(cards, |split| split.text),
        note: Some("its one line is read as cards with semicolons between them"),
    })
}

/// Splits lines such as `otter - swims, and plays`, if there are several and all are like that.
fn split_at_dashes(list: &str) -> Option<Retabulated> {
    content_lines(list).nth(1)?;
    // A word processor puts a tab after each bullet.
    let text = split_each_line(list, |line| first_dash(without_bullet(line).trim_start()))?;
    Some(Retabulated { text, note: None })
}

/// The same for a list whose first line is a title. A lone word there may as well be an entry.
fn split_at_dashes_below_title(list: &str) -> Option<Retabulated> {
    let (title, rest) = list.trim_start().split_once('\n')?;
    let is_title = title.trim().contains([' ', ':']) || rest.starts_with('\n');
    if !is_title || separators_in(title).next().is_some() {
        return None;
    }
    // As a comment, the title is reported as unused.
    let text = format!("# {title}\n{}", split_at_dashes(rest)?.text);
    Some(Retabulated { text, note: None })
}

/// Joins each word to the definition on the line below it, if blank lines set all such pairs apart.
fn cards_in_paragraphs(list: &str) -> Option<Retabulated> {
    let word_count = |line: &str| line.split_whitespace().count();
    let lines: Vec<&str> = list.lines().map(str::trim).collect();

    let mut cards = Vec::new();
    for paragraph in lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()) {
        let &[word, clue] = paragraph else { return None };
        let is_word = is_content(word)
            && separators_in(word).next().is_none()
            && split_heading(word).0.is_empty();
        if !is_word || clue.contains('\t') || word_count(clue) <= word_count(word) {
            return None;
        }
        cards.push(format!("{word}\t{clue}\n"));
    }
    let note = Some("each pair of lines is read as a word and its clue");
    (cards.len() > 1).then(|| Retabulated { text: cards.concat(), note })
}

/// The texts on either side of a line's first dash, unless a separator or a heading comes first.
fn first_dash(line: &str) -> Option<(&str, &str)> {
    let splits = DASHES_AND_SIGNS.iter().filter_map(|dash| line.split_once(dash));
    let (before, after) = splits.min_by_key(|(before, _)| before.len())?;
    let is_heading = !split_heading(line).0.is_empty();
    let is_word = before.contains(char::is_alphabetic) && separators_in(before).next().is_none();
    (is_word && !is_heading && !line.contains('\t')).then_some((before, after))
}

/// Splits lines such as `otter River swimmer`, if a header such as `word clue` or the user says
/// that they have two columns.
fn split_at_spaces(list: &str, columns: Option<&Columns>) -> Option<Retabulated> {
    let header = content_lines(list).next()?;
    let named = columns_named(header.split_whitespace());
    let is_word_first = match columns.or(named.as_ref())?.0[..] {
        [Column::Word, Column::Clue] => true,
        [Column::Clue, Column::Word] => false,
        _ => return None,
    };
    // A clue may well have a comma, but only a table has one in most of its lines.
    let table_rows = content_lines(list).filter(|line| separators_in(line).next().is_some());
    let is_table = 2 * table_rows.count() > content_lines(list).count();
    let has_header_of_table = separators_in(header).next().is_some()
        && columns_named(header.split(SEPARATORS).map(str::trim)).is_some();
    if has_header_of_table || (named.is_none() && (is_table || list.contains('\t'))) {
        return None;
    }

    let text = split_each_line(list, |line| {
        // A wide gap lets the word be a phrase.
        let gap = ["\t", "  "].into_iter().find(|gap| line.contains(gap)).unwrap_or(" ");
        let sides = if is_word_first { line.split_once(gap) } else { line.rsplit_once(gap) };
        Some(sides.unwrap_or(if is_word_first { (line, "") } else { ("", line) }))
    })?;
    let note = if is_word_first {
        "each line's first word is read as the answer; two spaces or a tab can end a phrase"
    } else {
        "each line's last word is read as the answer; two spaces or a tab can start a phrase"
    };
    Some(Retabulated { text, note: Some(note) })
}

/// Puts a tab between the two parts of each line. Returns `None` if some line cannot be split.
fn split_each_line(list: &str, split: impl Fn(&str) -> Option<(&str, &str)>) -> Option<String> {
    let mut text = String::new();
    for line in list.lines().map(str::trim) {
        if is_content(line) {
            let (first, second) = split(line)?;
            text.extend([first, "\t", second]);
        } else {
            text += line;
        }
        text.push('\n');
    }
    Some(text)
}

fn content_lines(list: &str) -> impl Iterator<Item = &str> {
    list.lines().map(str::trim).filter(|line| is_content(line))
}

fn is_content(line: &str) -> bool {
    !line.is_empty() && !line.starts_with('#') && !line.starts_with("//")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_as_a_teacher_types_it_becomes_a_table() {
        let table = "atom\tsmallest unit\ncell\tunit of life\n";
        for (list, title) in [
            ("Unit 4\n\natom - smallest unit\ncell - unit of life\n", "# Unit 4\n\n"),
            ("Science:\n1. atom – smallest unit\n2. cell: unit of life\n", "# Science:\n"),
            ("•\tatom - smallest unit\n•\tcell - unit of life\n", ""),
            ("atom\nsmallest unit\n\ncell\nunit of life\n", ""),
        ] {
            assert_eq!(retabulate(list, None).unwrap().text, format!("{title}{table}"), "{list}");
        }
    }

    #[test]
    fn words_in_groups_stay_words() {
        for list in
            ["cat\ndog\n\nhen\nowl\n", "3 letters:\ncat dog hen\n\n4 letters:\nlion wolf bear\n"]
        {
            assert!(retabulate(list, None).is_none(), "{list}");
        }
    }
}
