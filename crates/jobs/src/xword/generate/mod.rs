//! Making fill-ins that have exactly one solution, and crosswords from words with clues.

mod left_out;
mod series;

use std::collections::HashSet;

use anyhow::{Result, bail};
use core_xword::bank::{Generated, Grade};
use core_xword::{Budget, Cell, Grid};
use formats::Spelling;
use formats::xword::{self, Document, Layout};

pub use self::series::Material;
use self::series::Series;
use super::load::Credits;
use super::render::{self, Book, Edition};
use super::review::giveaway;
use crate::contest::xword::SIZES;
use crate::{Conclusion, Format, Notes};

pub struct Settings {
    pub material: Material,
    /// Width and height: the most for a list of words, and otherwise exact.
    pub size: Option<(usize, usize)>,
    pub grade: Option<Grade>,
    pub seed: u64,
    pub credits: Credits,
    /// What the puzzle has to suit.
    pub format: Format,
}

pub fn generate(
    settings: &Settings,
    budget: &Budget,
    notes: &mut Notes,
) -> Result<Result<Edition, Conclusion>> {
    let (puzzle, solved) = match settings.puzzles(1, budget, notes)? {
        Ok(mut puzzles) => puzzles.remove(0),
        Err(conclusion) => return Ok(Err(conclusion)),
    };
    let puzzle = if settings.format.holds_answers_only() { solved.clone() } else { puzzle };
    Ok(Ok(Edition { puzzle: Some(puzzle), solved }))
}

pub fn book(
    settings: &Settings,
    length: usize,
    budget: &Budget,
    notes: &mut Notes,
) -> Result<Result<Book, Conclusion>> {
    let title = settings.credits.title.clone().unwrap_or_default();
    let caption = settings.grade.map(|grade| grade.to_string()).unwrap_or_default();
    Ok(settings.puzzles(length, budget, notes)?.map(|puzzles| Book { puzzles, title, caption }))
}

impl Settings {
    /// Each with its solution.
    fn puzzles(
        &self,
        count: usize,
        budget: &Budget,
        notes: &mut Notes,
    ) -> Result<Result<Vec<(Document, Document)>, Conclusion>> {
        let Self { material, size, grade, seed, format, .. } = self;
        let series = Series {
            material,
            size: *size,
            grade: *grade,
            seed: *seed,
            takes_givens: *format != Format::Contest,
        };
        let made = match series.first(count, budget)? {
            Ok(made) => made,
            Err(conclusion) => return Ok(Err(conclusion)),
        };
        if let Material::List(list) = material {
            // Advice can be tried only where the puzzle is the seed's first layout.
            let seed = Some(*seed).filter(|_| count == 1 && grade.is_none() && series.takes_givens);
            left_out::mention(list.words(), &made, (*size, seed), budget, notes);
        }
        let mut said = Notes::default();
        let puzzles =
            made.into_iter().map(|made| self.dress(made, &mut said)).collect::<Result<_>>();
        let mut seen = HashSet::new();
        notes.0.extend(said.0.into_iter().filter(|note| seen.insert(note.clone())));
        puzzles.map(Ok)
    }

    /// The puzzle and its solution, with their credits and clues.
    fn dress(&self, mut made: Generated, notes: &mut Notes) -> Result<(Document, Document)> {
        let is_contest = self.format == Format::Contest;
        if is_contest {
            [made.puzzle, made.key] = [squared(&made.puzzle)?, squared(&made.key)?];
        }
        let list = self.material.clued_list();
        let has_clues = list.is_some()
            && self.grade.is_none()
            && !matches!(self.format, Format::Fillin | Format::Contest | Format::Json);
        if let (doubtful @ 1.., false) = (made.doubtful_givens, has_clues) {
            notes.note(format!(
                "the solution is unique, but {doubtful} of the givens may not be needed"
            ));
        }
        // Clues settle a crossword, so it needs no givens.
        let mut puzzle = match has_clues {
            true => Document::of_grid(made.key.clone()),
            false => Document::fill_in(made.puzzle, made.words),
        };
        self.credits.apply(&mut puzzle);
        if is_contest
            && xword::read_strictly(&xword::write(&puzzle, Layout::Contest)?.bytes).is_err()
        {
            notes.note("this is outside the contest's own limits: 5 to 15 rows, and 5 to 50 words of A to Z");
        }
        let mut solved = puzzle.solved(made.key);
        list.inspect(|list| solved.take_clues(list));
        if matches!(self.format, Format::Xd | Format::Puz) {
            solved.spell_out_lengths();
        }
        if has_clues {
            render::mention_unclued(&solved, true, notes);
            mention_slips(&solved, notes);
            if solved.grid().slots().iter().all(|slot| solved.clue(slot).is_none()) {
                bail!("none of the words that have clues found a place");
            }
            puzzle = solved.unsolved();
        } else if list.is_some() && !self.format.holds_answers_only() {
            notes.note(match self.grade {
                Some(_) => "--difficulty makes a fill-in, so the clues are not shown",
                None => {
                    "a fill-in has no clues; pdf, xd, ipuz, puz, jpz and the pictures keep them"
                }
            });
        }
        Ok((puzzle, solved))
    }
}

/// Names the words that stand twice in a clued crossword, or in their own clues.
fn mention_slips(solved: &Document, notes: &mut Notes) {
    let mut seen = HashSet::new();
    for slot in solved.grid().slots() {
        let word = solved.grid().pattern(&slot);
        let clue = solved.written_clue(&slot).unwrap_or_default();
        if let Some(said) = giveaway(clue, &word, Spelling::default()) {
            notes.note(format!("the clue for {word} says {said}"));
        }
        if let Some(word) = seen.replace(word) {
            notes.note(format!("{word} is listed more than once, and so is placed more than once"));
        }
    }
}

/// Pads a grid with blocks to the square that the contest wants.
fn squared(grid: &Grid) -> Result<Grid> {
    let side = grid.width().max(grid.height()).max(*SIZES.start());
    let mut square = Grid::new(side, side)?;
    square.set_split(grid.split());
    square
        .positions()
        .for_each(|at| square[at] = if grid.is_white(at) { grid[at].clone() } else { Cell::Block });
    Ok(square)
}
