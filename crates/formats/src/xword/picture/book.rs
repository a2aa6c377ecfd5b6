//! A book of crosswords, with their answers at the back, or a set of worksheets for a class.

use std::collections::BTreeMap;

use super::Sheet;
use super::grid::GridPlacement;
use super::heading::Heading;
use super::loose::is_loose;
use super::puzzle_page::lay_out_alike;
use crate::page::book::{self, AnswersPerPage};
use crate::page::canvas::Page;
use crate::page::geometry::Frame;
use crate::page::{Credits, Pages, Print, Setup};
use crate::xword::document::Document;

const MAX_ANSWER_CELL_SIZE: f64 = 24.0;
/// A cell of this size holds a letter of 7 points.
const MIN_ANSWER_CELL_SIZE: f64 = 9.5;
/// A cell of this size holds a letter of 16 points.
const MIN_LARGE_ANSWER_CELL_SIZE: f64 = 17.4;

/// The ways to divide a page of answers, with the fullest first.
const ANSWER_LAYOUTS: [AnswersPerPage; 4] = [
    AnswersPerPage { columns: 2, rows: 3 },
    AnswersPerPage { columns: 2, rows: 2 },
    AnswersPerPage { columns: 1, rows: 2 },
    AnswersPerPage { columns: 2, rows: 1 },
];

/// Crosswords that are printed together.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CrosswordBook {
    /// The title, author and copyright of the whole book.
    pub credits: Credits,
    /// Whether the puzzles are versions of one worksheet, to be handed out one to each pupil.
    pub is_class_set: bool,
    puzzles: Vec<BookPuzzle>,
}

#[derive(Clone, Debug)]
struct BookPuzzle {
    puzzle: Document,
    solved: Document,
    caption: String,
}

/// Puzzles of one group are laid out alike.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    OfSize {
        width: usize,
        height: usize,
    },
    /// Loose grids all differ in size. One that needs two pages must not push the others onto two.
    Loose {
        fits_one_page: bool,
    },
    /// A pupil sees only one sheet of a class set, so each has the layout that suits it best.
    Alone {
        index: usize,
    },
}

impl CrosswordBook {
    /// Adds a puzzle and its solution. The `caption`, such as a grade, may be empty.
    pub fn add(&mut self, puzzle: Document, solved: Document, caption: &str) {
        self.puzzles.push(BookPuzzle { puzzle, solved, caption: caption.to_owned() });
    }

    /// Lays out the whole book. Each puzzle starts a new page.
    pub fn pages(&self, setup: &Setup) -> Pages {
        book::lay_out(self, setup)
    }

    /// Lays out only the pages of answers.
    pub fn answers(&self, setup: &Setup) -> Pages {
        book::lay_out_answers(self, setup)
    }

    /// What the book calls the puzzle at `index`, apart from any title.
    fn number_of(&self, index: usize, setup: &Setup) -> String {
        let key = if self.is_class_set { "version_number" } else { "puzzle_number" };
        setup.phrases().filled(key, index + 1)
    }

    /// The title of the puzzle at `index`, unless that only repeats the book's.
    fn own_title(&self, index: usize) -> Option<&str> {
        let title = self.puzzles[index].puzzle.title().trim();
        (!title.is_empty() && title != self.credits.title.trim()).then_some(title)
    }

    fn heading(&self, index: usize, setup: &Setup) -> Heading {
        let BookPuzzle { puzzle, caption, .. } = &self.puzzles[index];
        let mut heading = Heading { caption: caption.clone(), ..Heading::of(puzzle) };

        let number = self.number_of(index, setup);
        let shows_title = self.own_title(index).is_some() || self.is_class_set;
        if !shows_title || heading.title.is_empty() {
            heading.title = number;
        } else if caption.is_empty() {
            heading.caption = number;
        } else {
            heading.caption = format!("{number} · {caption}");
        }

        // The front matter has the book's own credits.
        if setup.is_bound && heading.author == self.credits.author {
            heading.author.clear();
        }
        if setup.is_bound && heading.copyright == self.credits.copyright {
            heading.copyright.clear();
        }
        heading
    }

    /// The fullest page on which every answer is legible.
    fn answers_per_page(&self, blank_page: &Page, setup: &Setup) -> AnswersPerPage {
        let cell_size = |layout: &AnswersPerPage| {
            let frame = layout.frames(blank_page, setup)[0];
            let grids = self.puzzles.iter().map(|puzzle| puzzle.solved.grid());
            let placements =
                grids.map(|grid| GridPlacement::fit(grid, frame, MAX_ANSWER_CELL_SIZE));
            placements.map(|placement| placement.cell_size).fold(f64::INFINITY, f64::min)
        };
        let least =
            if setup.print.is_large { MIN_LARGE_ANSWER_CELL_SIZE } else { MIN_ANSWER_CELL_SIZE };
        let fullest = ANSWER_LAYOUTS.into_iter().find(|layout| cell_size(layout) >= least);
        fullest.unwrap_or(AnswersPerPage { columns: 1, rows: 1 })
    }
}

impl book::Book for CrosswordBook {
    fn credits(&self) -> &Credits {
        &self.credits
    }

    fn how_to_solve(&self, setup: &Setup) -> Vec<String> {
        let phrases = setup.phrases();
        let crossword_rules = phrases.get("solve_crossword");
        let fill_in_rules = phrases.get("solve_fill_in");
        let fill_ins = self.puzzles.iter().filter(|own| own.puzzle.words().is_some()).count();
        if fill_ins == 0 {
            vec![crossword_rules.to_owned()]
        } else if fill_ins == self.puzzles.len() {
            vec![fill_in_rules.to_owned()]
        } else {
            vec![
                format!("{}. {crossword_rules}", phrases.get("crossword")),
                format!("{}. {fill_in_rules}", phrases.get("fill_in")),
            ]
        }
    }

    fn puzzle_pages(&self, blank_page: &Page, setup: &Setup) -> Vec<Vec<Page>> {
        let mut groups: BTreeMap<Group, Vec<usize>> = BTreeMap::new();
        let mut sheets = Vec::new();
        for (index, BookPuzzle { puzzle, solved, .. }) in self.puzzles.iter().enumerate() {
            let sheet = Sheet::puzzle(puzzle).with_answers(solved);
            let heading = self.heading(index, setup);
            let grid = puzzle.grid();
            let group = if self.has_loose_sheets(setup) {
                Group::Alone { index }
            } else if is_loose(grid) {
                let pages_alone = lay_out_alike(&[(&sheet, &heading)], blank_page, setup).concat();
                Group::Loose { fits_one_page: pages_alone.len() == 1 }
            } else {
                Group::OfSize { width: grid.width(), height: grid.height() }
            };
            groups.entry(group).or_default().push(index);
            sheets.push((sheet, heading));
        }

        let mut pages = vec![Vec::new(); self.puzzles.len()];
        for indices in groups.values() {
            let group: Vec<_> =
                indices.iter().map(|&index| (&sheets[index].0, &sheets[index].1)).collect();
            for (&index, own_pages) in indices.iter().zip(lay_out_alike(&group, blank_page, setup))
            {
                pages[index] = own_pages;
            }
        }
        pages
    }

    fn answer_pages(&self, blank_page: &Page, setup: &Setup) -> Vec<Page> {
        let name_of = |index| match self.own_title(index) {
            Some(title) => format!("{}: {title}", self.number_of(index, setup)),
            None => self.number_of(index, setup),
        };
        let names: Vec<String> = (0..self.puzzles.len()).map(name_of).collect();

        let per_page = self.answers_per_page(blank_page, setup);
        per_page.lay_out(&names, blank_page, setup, |index, page, frame| {
            let BookPuzzle { puzzle, solved, .. } = &self.puzzles[index];
            Sheet::key_to(puzzle, solved).draw_answer(page, frame, setup);
        })
    }

    fn has_loose_sheets(&self, setup: &Setup) -> bool {
        self.is_class_set && !setup.is_bound
    }
}

impl Sheet<'_> {
    /// Lays out a [`CrosswordBook`] with no choices but those of `print`.
    ///
    /// Each pair in `puzzles` is a puzzle and then its solution. The `title` is at the foot of
    /// every page. The `caption`, which may be empty, is at the top of every puzzle.
    pub fn book(
        puzzles: &[(Document, Document)],
        title: &str,
        caption: &str,
        print: Print,
    ) -> Pages {
        book_of(puzzles, title, caption).pages(&print.into())
    }

    /// Lays out only the answer pages of a [book](Self::book).
    pub fn book_of_answers(puzzles: &[(Document, Document)], title: &str, print: Print) -> Pages {
        book_of(puzzles, title, "").answers(&print.into())
    }

    fn draw_answer(&self, page: &mut Page, frame: Frame, setup: &Setup) {
        let placement = GridPlacement::fit(self.document.grid(), frame, MAX_ANSWER_CELL_SIZE);
        if self.is_mirrored {
            page.draw_mirrored(frame, |page| self.draw_grid(page, placement, setup));
        } else {
            self.draw_grid(page, placement, setup);
        }
    }
}

fn book_of(puzzles: &[(Document, Document)], title: &str, caption: &str) -> CrosswordBook {
    let mut book = CrosswordBook::default();
    book.credits.title = title.to_owned();
    for (puzzle, solved) in puzzles {
        book.add(puzzle.clone(), solved.clone(), caption);
    }
    book
}
