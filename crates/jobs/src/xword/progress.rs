//! Reading what a solver has written so far, and finding any mistakes in it.

use core_xword::bank::{Effort, FillIn};
use core_xword::{Budget, Grid, Outcome, Position, Slot};
use formats::xword::{Answer, Document, ReadOptions};
use formats::{counted, listed};

use super::{Puzzle, Size, own_answers, reasons, typos};
use crate::summary::SolutionCounter;
use crate::{Error, Input, Notes, Result, Unsolved};

/// If a puzzle has several solutions, mistakes are counted against the nearest of this many.
const MAX_COMPARED: u64 = 1_000;

/// What a solver has written in the grid so far.
pub struct Attempt {
    /// The puzzle's grid, with the solver's letters in it.
    pub(super) grid: Grid,
    /// The first of the solver's entries that could not even be written in, if there was one.
    clash: Option<Mistakes>,
}

/// What is wrong with an attempt.
#[derive(Clone)]
pub(super) struct Mistakes {
    pub(super) cells: Vec<Position>,
    /// A description, which gives away no right letter.
    pub(super) message: String,
}

/// Whether an attempt can still be finished.
pub(super) enum Assessment {
    /// This solution has all of its letters.
    Right(Grid),
    /// No solution has them all.
    Wrong(Mistakes),
}

impl Attempt {
    /// An attempt in which nothing has been written yet.
    pub fn empty(puzzle: &Puzzle) -> Self {
        // A fill-in shows its rebus cells, and a crossword with clues does not.
        let grid = match &puzzle.own_answers {
            Some(answers) => answers.unsolved().grid().clone(),
            None => puzzle.grid().clone(),
        };
        Self { grid, clash: None }
    }

    /// Reads a partly filled grid, or a list of some entries.
    ///
    /// # Errors
    ///
    /// Fails if the input cannot be read, or if it belongs to a grid of another shape.
    pub fn read(
        puzzle: &Puzzle,
        input: &Input,
        options: &ReadOptions,
        notes: &dyn Notes,
    ) -> Result<Self> {
        Self::of(puzzle, &read_answer(puzzle, input, options, notes)?, &input.name)
    }

    /// Writes an answer into the puzzle's grid. `name` is what messages call it.
    pub(super) fn of(puzzle: &Puzzle, answer: &Answer, name: &str) -> Result<Self> {
        let mut attempt = Self::empty(puzzle);
        match answer {
            Answer::Grid(written) => attempt.copy_letters(written, name)?,
            Answer::Entries(lines, _) => {
                let slots = puzzle.grid().slots();
                for entry in lines.iter().map(|line| &line.value) {
                    let is_named = |slot: &&Slot| {
                        slot.number == entry.number && slot.direction == entry.direction
                    };
                    let Some(slot) = slots.iter().find(is_named) else {
                        return Err(Error::refused(format!(
                            "{name}: the grid has no {} {}",
                            entry.number, entry.direction
                        )));
                    };
                    if let Some(answers) = &puzzle.own_answers {
                        own_answers::place_rebuses(answers, slot, &entry.word, &mut attempt.grid);
                    }
                    if let Err(mistakes) = attempt.enter(slot, &entry.word) {
                        attempt.clash.get_or_insert(mistakes);
                    }
                }
            }
        }
        Ok(attempt)
    }

    /// Copies the letters of `written`, which messages call `name`.
    fn copy_letters(&mut self, written: &Grid, name: &str) -> Result<()> {
        if Size::of(written) != Size::of(&self.grid) {
            let size =
                |grid: &Grid| format!("{} of {}", counted(grid.height(), "row"), grid.width());
            return Err(Error::refused(format!(
                "{name} has {}, and the puzzle {}",
                size(written),
                size(&self.grid)
            )));
        }
        for position in written.positions() {
            if written.is_white(position) != self.grid.is_white(position) {
                return Err(Error::refused(format!(
                    "{name} and the puzzle have different blocks at {position}"
                )));
            }
            if written[position].text().is_some() {
                self.grid[position] = written[position].clone();
            }
        }
        Ok(())
    }

    /// Writes a word in, unless it has the wrong length or disagrees with a letter that is there.
    fn enter(&mut self, slot: &Slot, word: &str) -> Result<(), Mistakes> {
        // `Grid::enter` fills only empty cells, so a word that disagrees reads back differently.
        let mut entered = self.grid.clone();
        entered.enter(slot, word);
        if entered.pattern(slot) == word {
            self.grid = entered;
            return Ok(());
        }

        let mut word_alone = self.grid.emptied();
        word_alone.enter(slot, word);
        let has_right_length = word_alone.pattern(slot) == word;
        match slot.cells().find(|&cell| word_alone[cell] != entered[cell]) {
            Some(cell) if has_right_length => Err(Mistakes {
                cells: vec![cell],
                message: format!("{word} at {slot} clashes with the letter at {cell}"),
            }),
            _ => Err(Mistakes {
                cells: slot.cells().collect(),
                message: format!("{word} does not fit {slot} ({})", self.grid.pattern(slot)),
            }),
        }
    }

    /// Decides whether the attempt can still be finished.
    ///
    /// It fails if the puzzle itself has no solution, or if the budget runs out.
    pub(super) fn assess(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Assessment, Unsolved> {
        if let Some(clash) = &self.clash {
            return Ok(Assessment::Wrong(clash.clone()));
        }
        if let Some(answers) = &puzzle.own_answers {
            return Ok(self.compare_with(answers));
        }
        let keeps_givens = differing_letters(puzzle.grid(), &self.grid).is_empty();
        if keeps_givens {
            let outcome = FillIn::new(&self.grid, puzzle.words()).solve(budget);
            if !matches!(outcome, Outcome::Impossible(_)) {
                return reasons::explain(&self.grid, outcome).map(Assessment::Right);
            }
        }
        self.fewest_mistakes(puzzle, budget).map(Assessment::Wrong)
    }

    fn compare_with(&self, answers: &Document) -> Assessment {
        let cells = own_answers::wrong_cells(answers, &self.grid);
        if cells.is_empty() {
            return Assessment::Right(own_answers::completed(answers, &self.grid));
        }
        let letters = counted(cells.len(), "letter");
        let message = format!("{letters} must change: {}", self.describe_letters(&cells));
        Assessment::Wrong(Mistakes { cells, message })
    }

    fn describe_letters(&self, cells: &[Position]) -> String {
        listed(cells.iter().map(|&cell| describe_letter(&self.grid, cell)), "; ")
    }

    /// Compares a wrong attempt with the puzzle's solutions, to find the one that it is nearest to.
    fn fewest_mistakes(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Mistakes, Unsolved> {
        let mut fewest: Option<Vec<Position>> = None;
        let mut compared = SolutionCounter::up_to(Some(MAX_COMPARED));
        // One thread meets the solutions in the same order every time.
        let ending = puzzle.fill_in().for_each(&budget.threads(1), |solution| {
            let wrong = differing_letters(&self.grid, solution);
            if fewest.as_ref().is_none_or(|fewest| wrong.len() < fewest.len()) {
                fewest = Some(wrong);
            }
            compared.add_one()
        });
        let Some(cells) = fewest else {
            let explained = typos::explain(puzzle, ending, Effort::Thorough, budget);
            return Err(explained.expect_err("the search found no solution"));
        };

        let letters = counted(cells.len(), "letter");
        let named = self.describe_letters(&cells);
        let has_compared_all = ending == Outcome::Solved(()) && !compared.has_reached_limit();
        let message = if has_compared_all {
            format!("{letters} must change: {named}")
        } else {
            format!("the nearest solution that was found differs in {letters}: {named}")
        };
        Ok(Mistakes { cells, message })
    }

    /// A solution that has all the letters of the attempt.
    pub(super) fn solution(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Grid, Unsolved> {
        match self.assess(puzzle, budget)? {
            Assessment::Right(solution) => Ok(solution),
            Assessment::Wrong(mistakes) => {
                Err(Unsolved::impossible(format!("the grid so far is wrong; {}", mistakes.message)))
            }
        }
    }

    /// The puzzle with the letters of the attempt as givens. It fails if they are wrong.
    pub(super) fn resume(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Puzzle, Unsolved> {
        self.solution(puzzle, budget)?;
        let written: Vec<Position> =
            self.grid.positions().filter(|&cell| self.grid[cell].text().is_some()).collect();
        let document = puzzle.document.clone().with_givens(&self.grid, &written);
        Ok(Puzzle { document, own_answers: None })
    }
}

/// Reads a filled grid or a list of entries, and passes on the reader's remarks.
pub(super) fn read_answer(
    puzzle: &Puzzle,
    input: &Input,
    options: &ReadOptions,
    notes: &dyn Notes,
) -> Result<Answer> {
    let options = options.for_answer_to(&puzzle.document);
    let (answer, remarks) = input.parse(|bytes| Answer::read(bytes, &options))?;
    notes.about(input, &remarks);
    Ok(answer)
}

/// The cells in which both grids have a letter, but not the same one.
fn differing_letters(first: &Grid, second: &Grid) -> Vec<Position> {
    let differs = |&cell: &Position| {
        first[cell].text().is_some() && second[cell].text().is_some() && first[cell] != second[cell]
    };
    first.positions().filter(differs).collect()
}

/// Names a letter and its cell, as in `A at row 1, column 2`.
pub(super) fn describe_letter(grid: &Grid, cell: Position) -> String {
    format!("{} at {cell}", grid[cell].text().unwrap_or_default())
}
