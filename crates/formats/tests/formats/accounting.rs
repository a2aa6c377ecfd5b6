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
        let quote = |field: &String| {
            if self.quotes_all || field.contains([',', ';', '"']) {
                format!("\"{}\"", field.replace('"', "\"\""))
            } else {
                field.clone()
            }
        };
        let quoted: Vec<String> = fields.iter().map(quote).collect();
        quoted.join(self.separator) + &self.separator.repeat(self.padding) + "\n"
    }

    fn save(&self, rows: &[Vec<String>]) -> String {
        let mut text = String::new();
        if let Some(title) = self.title {
            text += &self.row(&[title.to_owned()]);
        }
        for (index, row) in rows.iter().enumerate() {
            text += &self.row(row);
            if self.blank_after == Some(index) {
                text += &self.row(&[]);
            }
        }
        text
    }
}

fn assert_named(notes: &[String], text: &str, input: &str) {
    assert!(notes.iter().any(|note| note.contains(text)), "{text} is not in {notes:?}:\n{input}");
}

#[derive(Clone, Debug)]
struct Entry {
    word: String,
    score: i32,
    clue: String,
}

impl Entry {
    fn field(&self, column: &str) -> String {
        match column {
            "Word" => self.word.clone(),
            "Clue" => self.clue.clone(),
            "Score" => self.score.to_string(),
            _ => format!("q{}", self.word),
        }
    }
}

/// A table of words, with some other columns beside them.
#[derive(Clone, Debug)]
struct Table {
    entries: Vec<Entry>,
    columns: Vec<&'static str>,
    has_header: bool,
    style: Style,
}

fn tables() -> impl Strategy<Value = Table> {
    let entry = ("z[a-y]{3,7}", 10..99, "[A-Z][a-z]{2,5}(,|;| \"so\")? [a-z]{3,6} [a-z]{2}")
        .prop_map(|(word, score, clue)| Entry { word, score, clue });
    let entries = prop::collection::vec(entry, 2..7);
    let other_columns = prop::sample::subsequence(vec!["Clue", "Score", "Source"], 1..=3);
    (entries, styles(), any::<bool>(), other_columns, 0..4usize).prop_map(
        |(entries, style, has_header, other_columns, rotation)| {
            let mut columns = [vec!["Word"], other_columns].concat();
            // Without a header, only a score or a clue shows that the other columns are not words.
            let has_header = has_header || columns == ["Word", "Source"];
            if has_header {
                let rotation = rotation % columns.len();
                columns.rotate_left(rotation);
            }
            Table { entries, columns, has_header, style }
        },
    )
}

impl Table {
    fn has(&self, column: &str) -> bool {
        self.columns.contains(&column)
    }

    fn text(&self) -> String {
        let mut rows: Vec<Vec<String>> = Vec::new();
        if self.has_header {
            rows.push(self.columns.iter().map(|&name| name.to_owned()).collect());
        }
        for entry in &self.entries {
            rows.push(self.columns.iter().map(|column| entry.field(column)).collect());
        }
        self.style.save(&rows)
    }

    /// No reader has a use for the title or the column of sources.
    fn assert_extras_are_named(&self, notes: &[String]) {
        if let Some(title) = self.style.title {
            assert_named(notes, title, &self.text());
        }
        if self.has("Source") {
            assert_named(notes, &self.entries[0].field("Source"), &self.text());
        }
    }
}

fn assert_read_as_a_dictionary(table: &Table) {
    let text = table.text();
    let list = List::new(text.as_bytes(), Purpose::Crossword, Spelling::default()).unwrap();
    let mut found = Vec::new();
    let notes = list.for_each_whole(|word, score| found.push((word.to_lowercase(), score))).notes();

    let has_scores = table.has("Score");
    let expected: Vec<_> = table
        .entries
        .iter()
        .map(|entry| (entry.word.clone(), has_scores.then_some(entry.score)))
        .collect();
    assert_eq!(found, expected, "{text}");
    table.assert_extras_are_named(&notes);
    if table.has("Clue") {
        assert_named(&notes, &table.entries[0].clue, &text);
    }
}

fn assert_read_as_words_to_place(table: &Table) {
    let text = table.text();
    let list = WordList::read(text.as_bytes(), None, Spelling::default()).unwrap();

    let words = table.entries.iter().map(|entry| entry.word.to_uppercase());
    assert!(list.words().iter().eq(words), "{text}");
    let found_clues: Vec<&str> = list.clues().map(|(.., clue)| clue).collect();
    if table.has("Clue") {
        assert!(table.entries.iter().map(|entry| &entry.clue).eq(found_clues), "{text}");
    } else {
        assert!(found_clues.is_empty(), "{text}");
    }
    table.assert_extras_are_named(list.notes());
    if table.has("Score") {
        assert_named(list.notes(), "numbers", &text);
    }
}

/// The cells of a grid, row by row.
fn grids() -> impl Strategy<Value = Vec<Vec<String>>> {
    (3..7usize).prop_flat_map(|width| {
        prop::collection::vec(prop::collection::vec("[#.]|\\.|[A-W]", width), 2..6)
    })
}

fn capitals_of(text: &str) -> String {
    text.chars().filter(char::is_ascii_uppercase).collect()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_table_of_words(table in tables()) {
        assert_read_as_a_dictionary(&table);
        assert_read_as_words_to_place(&table);
    }

    #[test]
    fn a_drawn_fill_in(
        rows in grids(),
        mut style in styles(),
        gap in prop::option::of(select(&["", " ", "|", " | "][..])),
        heading in prop::option::of(select(
            &["Word bank:", "# from the book", "Across", "== 3 LETTERS =="][..]
        )),
        has_words in any::<bool>(),
    ) {
        let clean: String = rows.iter().map(|row| row.concat() + "\n").collect();
        prop_assume!(clean.contains('.') && !read(&clean).grid().slots().is_empty());
        let grid = read(&clean).grid().clone();
        let mut words = String::new();
        if has_words {
            for slot in grid.slots() {
                words += &(grid.pattern(&slot).replace('.', "Z") + "\n");
            }
        }
        let heading = heading.filter(|_| has_words);
        if let Some(gap) = gap {
            // The grid was typed, and not saved from a spreadsheet.
            style = Style { quotes_all: false, padding: 0, separator: gap, ..style };
        }
        let text = format!("{}\n{}\n{words}", style.save(&rows), heading.unwrap_or_default());
        let expected = puzzle(&read(format!("{clean}\n{words}")));

        match xword::read(text.as_bytes(), &ReadOptions::default()) {
            Ok(document) if puzzle(&document) == expected => {
                for extra in style.title.into_iter().chain(heading) {
                    assert_named(document.remarks(), extra, &text);
                }
            }
            // A blank line may cut off rows that hold only letters, which are then words or a title.
            Ok(document) => {
                prop_assert!(style.blank_after.is_some(), "{}", text);
                let (_, grid, words) = puzzle(&document);
                let everything = [grid, words.concat(), document.remarks().concat()].concat();
                for row in &rows {
                    assert_named(&[capitals_of(&everything)], &capitals_of(&row.concat()), &text);
                }
            }
            Err(error) => {
                prop_assert!(style.blank_after.is_some(), "{}\n{}", error, text);
                prop_assert!(error.to_string().starts_with("line "), "{}\n{}", error, text);
            }
        }
    }
}
