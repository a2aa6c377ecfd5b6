//! Every line, column and field of an input is used, or named in a note, or the cause of an error.
//!
//! A clean input is decorated as people decorate it, with texts that occur nowhere else. It must
//! then give the same puzzle, and each of those texts must be in a note.

use formats::Spelling;
use formats::wordlist::{List, Purpose};
use formats::xword::{self, ReadOptions, WordList};
use proptest::prelude::*;
use proptest::sample::select;

use crate::{puzzle, read, seeded};

/// How a spreadsheet was saved.
#[derive(Clone, Debug)]
struct Style {
    separator: &'static str,
    quotes_all: bool,
    padding: usize,
    blank_after: Option<usize>,
    title: Option<&'static str>,
}

fn styles() -> impl Strategy<Value = Style> {
    let title =
        prop::option::of(select(&["Spring term quiz", "Week 3 list", "Theme: the zoo"][..]));
    (select(&[",", ";", "\t"][..]), any::<bool>(), 0..3usize, prop::option::of(0..4usize), title)
        .prop_map(|(separator, quotes_all, padding, blank_after, title)| Style {
            separator,
            quotes_all,
            padding,
            blank_after,
            title,
        })
}

impl Style {
    fn row(&self, fields: &[String]) -> String {
        let quoted =
            fields.iter().map(|field| match self.quotes_all || field.contains([',', ';', '"']) {
                true => format!("\"{}\"", field.replace('"', "\"\"")),
                false => field.clone(),
            });
        Vec::from_iter(quoted).join(self.separator) + &self.separator.repeat(self.padding) + "\n"
    }

    fn save(&self, rows: &[Vec<String>]) -> String {
        let mut text = self.title.map_or(String::new(), |title| self.row(&[title.to_owned()]));
        for (index, row) in rows.iter().enumerate() {
            text += &self.row(row);
            text.extend((self.blank_after == Some(index)).then(|| self.row(&[])));
        }
        text
    }
}

fn assert_named(notes: &[String], texts: impl IntoIterator<Item = impl AsRef<str>>, input: &str) {
    for text in texts {
        let text = text.as_ref();
        assert!(
            notes.iter().any(|note| note.contains(text)),
            "{text} is not in {notes:?}:\n{input}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_table_of_words(
        entries in prop::collection::vec(("z[a-y]{3,7}", 10..99, "[A-Z][a-z]{2,5}(,|;| \"so\")? [a-z]{3,6} [a-z]{2}"), 2..7),
        style in styles(),
        has_header in any::<bool>(),
        columns in prop::sample::subsequence(vec!["Clue", "Score", "Source"], 1..=3),
        turn in 0..4usize,
    ) {
        let mut columns = [vec!["Word"], columns].concat();
        // Without a header, only a score or a clue shows that the other columns are not words.
        let has_header = has_header || columns == ["Word", "Source"];
        let turn = if has_header { turn % columns.len() } else { 0 };
        columns.rotate_left(turn);
        let row = |(word, score, clue): &(String, i32, String)| Vec::from_iter(columns.iter().map(|&column| match column {
            "Word" => word.clone(),
            "Clue" => clue.clone(),
            "Score" => score.to_string(),
            _ => format!("q{word}"),
        }));
        let header = has_header.then(|| columns.iter().map(|name| name.to_string()).collect());
        let text = style.save(&Vec::from_iter(header.into_iter().chain(entries.iter().map(row))));
        let has = |column| columns.contains(&column);
        let unused = || style.title.map(str::to_owned).into_iter().chain(has("Source").then(|| format!("q{}", entries[0].0)));

        let mut found = Vec::new();
        let list = List::new(text.as_bytes(), Purpose::Crossword, Spelling::default()).unwrap();
        let notes = list.for_each_whole(|word, score| found.push((word.to_lowercase(), score))).notes();
        let expected = entries.iter().map(|(word, score, _)| (word.clone(), has("Score").then_some(*score)));
        prop_assert_eq!(found, Vec::from_iter(expected), "{}", text);
        assert_named(&notes, unused().chain(has("Clue").then(|| entries[0].2.clone())), &text);

        let list = WordList::read(text.as_bytes(), None, Spelling::default()).unwrap();
        prop_assert!(list.words().iter().map(str::to_lowercase).eq(entries.iter().map(|entry| entry.0.clone())), "{}", text);
        let clues = entries.iter().map(|entry| entry.2.as_str()).filter(|_| has("Clue"));
        prop_assert!(list.clues().map(|(.., clue)| clue).eq(clues), "{}", text);
        assert_named(list.notes(), unused().chain(has("Score").then(|| "numbers".to_owned())), &text);
    }

    #[test]
    fn a_drawn_fill_in(
        rows in (3..7usize).prop_flat_map(|width| prop::collection::vec(prop::collection::vec("[#.]|\\.|[A-W]", width), 2..6)),
        style in styles(),
        gap in prop::option::of(select(&["", " ", "|", " | "][..])),
        heading in prop::option::of(select(&["Word bank:", "# from the book", "Across", "== 3 LETTERS =="][..])),
        has_words in any::<bool>(),
    ) {
        let clean = String::from_iter(rows.iter().map(|row| row.concat() + "\n"));
        prop_assume!(clean.contains('.') && !read(&clean).grid().slots().is_empty());
        let grid = read(&clean).grid().clone();
        let words = grid.slots().into_iter().filter(|_| has_words).map(|slot| grid.pattern(&slot).replace('.', "Z") + "\n");
        let (words, heading) = (String::from_iter(words), heading.filter(|_| has_words));
        let drawn = match gap {
            None => style.save(&rows),
            Some(gap) => Style { quotes_all: false, padding: 0, separator: gap, ..style.clone() }.save(&rows),
        };
        let text = format!("{drawn}\n{}\n{words}", heading.unwrap_or_default());
        match xword::read(text.as_bytes(), &ReadOptions::default()) {
            Ok(document) if puzzle(&document) == puzzle(&read(format!("{clean}\n{words}"))) => {
                assert_named(document.remarks(), style.title.into_iter().chain(heading), &text);
            }
            // Rows of letters alone that a blank line cuts off are words or a title, by the rules.
            Ok(document) => {
                prop_assert!(style.blank_after.is_some(), "{}", text);
                let (_, grid, words) = puzzle(&document);
                let told = [grid, words.join(" "), document.remarks().join(" ")].concat();
                let letters = |text: &str| text.replace(|c: char| !c.is_ascii_uppercase(), "");
                assert_named(&[letters(&told)], rows.iter().map(|row| letters(&row.concat())), &text);
            }
            Err(error) => prop_assert!(style.blank_after.is_some() && error.to_string().starts_with("line "), "{}\n{}", error, text),
        }
    }
}
