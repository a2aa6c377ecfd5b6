//! A backtracking search for Cross Words, which can be told to make any one mistake.

use std::collections::HashSet;

use jobs::contest::XwordCase;

use self::Mistake::*;
use crate::{assert_caught, assert_fair, input, seeds};

const BLACK: u8 = b'#';
const EMPTY: u8 = b'.';
/// The grid is kept with a black border, and room for a misread run.
const WIDTH: usize = 32;
/// Some milliseconds in C++, and well under a second in Python. A program gives up after so many.
const MAX_STEPS: usize = 300_000;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    Nothing,
    ColumnsFromZero,
    LastColumnLost,
    ZeroIsACell,
    LengthIsEnd,
    LengthIsOne,
    PairsAtMost(usize),
    GapAfterRun,
    OneDigitNumbers,
    StopsAtBlackRow,
    Transposed,
    ShortestSlot(usize),
    LongestSlot(usize),
    NumbersLoneCells,
    NumbersEachSlot,
    NumbersByColumn,
    NumbersEachDirection,
    OneSlotInALine,
    NoSlotAtEdge,
    DownBeforeAcross,
    PrintsAcrossFirst,
    SortsAsText,
    OnlyConnected,
    WordsAtMost(usize),
    WordsInASet,
    ByLengthAlone,
    OnlyForcedMoves,
    NeverGoesBack,
    ErasesCrossings,
    LeavesLetters,
    LosesWords,
    ReusesWords,
    SkipsFirstLetter,
    SkipsLastLetter,
    PrintsEveryAnswer,
    FillsAcrossFirst,
}

#[rustfmt::skip]
const MUTANTS: &[(&str, Mistake)] = &[
    ("first-column", ColumnsFromZero),
    ("last-column", LastColumnLost),
    ("no-runs", ZeroIsACell),
    ("long-run", LengthIsEnd),
    ("long-run", LengthIsOne),
    ("many-runs", PairsAtMost(1)),
    ("many-runs", PairsAtMost(7)),
    ("touching-runs", GapAfterRun),
    ("two-digit-column", OneDigitNumbers),
    ("two-digit-length", OneDigitNumbers),
    ("black-rows", StopsAtBlackRow),
    ("transposed", Transposed),
    ("two-letters", ShortestSlot(3)),
    ("uncrossed-cells", ShortestSlot(1)),
    ("lone-cell", NumbersLoneCells),
    ("starts-both", NumbersEachSlot),
    ("starts-both", DownBeforeAcross),
    ("down-first", NumbersEachDirection),
    ("down-first", PrintsAcrossFirst),
    ("row-by-row", NumbersByColumn),
    ("two-in-a-line", OneSlotInALine),
    ("edges", NoSlotAtEdge),
    ("ten-and-over", SortsAsText),
    ("only-across", OnlyConnected),
    ("islands", OnlyConnected),
    ("longest-words", LongestSlot(14)),
    ("same-lengths", ByLengthAlone),
    ("same-lengths", OnlyForcedMoves),
    ("first-fit", NeverGoesBack),
    ("undo-crossings", ErasesCrossings),
    ("undo-letters", LeavesLetters),
    ("undo-word", LosesWords),
    ("word-reuse", ReusesWords),
    ("listed-twice", WordsInASet),
    ("first-letter", SkipsFirstLetter),
    ("last-letter", SkipsLastLetter),
    ("two-answers", PrintsEveryAnswer),
    ("guess-1", OnlyForcedMoves),
    ("slow-order", FillsAcrossFirst),
    ("largest", WordsAtMost(49)),
];

#[derive(Clone)]
struct Slot {
    number: usize,
    direction: char,
    cells: Vec<usize>,
}

struct Program<'a> {
    mistake: Mistake,
    grid: Vec<u8>,
    words: Vec<&'a str>,
    is_used: Vec<bool>,
    slots: Vec<Slot>,
    placed: Vec<&'a str>,
    steps: usize,
    output: String,
}

fn run(mistake: Mistake, input: &str) -> String {
    let lines: Vec<&str> = input.lines().collect();
    let size: usize = lines[0].parse().unwrap();
    let grid = read_grid(mistake, &lines[1..=size]);
    let mut words = lines[size + 2..].to_vec();
    let mut seen = HashSet::new();
    match mistake {
        WordsAtMost(most) => words.truncate(most),
        WordsInASet => words.retain(|word| seen.insert(*word)),
        _ => {}
    }
    let mut program = Program {
        mistake,
        slots: find_slots(mistake, &grid, size),
        grid,
        is_used: vec![false; words.len()],
        words,
        placed: Vec::new(),
        steps: 0,
        output: String::new(),
    };
    program.place();
    program.output
}

fn read_grid(mistake: Mistake, rows: &[&str]) -> Vec<u8> {
    let size = rows.len();
    let mut grid = vec![BLACK; WIDTH * WIDTH];
    for (row, line) in (1..).zip(rows) {
        let digits = |text: &'_ str| if mistake == OneDigitNumbers { 1 } else { text.len() };
        let numbers: Vec<usize> =
            line.split(',').map(|text| text[..digits(text)].parse().unwrap()).collect();
        let mut black = Vec::new();
        for (index, &[column, length]) in numbers.as_chunks().0.iter().enumerate() {
            black.extend(match mistake {
                ColumnsFromZero => column + 1..column + 1 + length,
                LastColumnLost => column..size.min(column + length),
                ZeroIsACell if column == 0 => 1..2,
                LengthIsEnd => column..length + 1,
                LengthIsOne => column..column + 1,
                PairsAtMost(most) if index >= most => 0..0,
                GapAfterRun if black.last().is_some_and(|last| last + 1 == column) => {
                    column + 1..column + length
                }
                _ => column..column + length,
            });
        }
        if mistake == StopsAtBlackRow && black.len() == size {
            break;
        }
        for column in (1..=size).filter(|column| !black.contains(column)) {
            if mistake == Transposed {
                grid[column * WIDTH + row] = EMPTY;
            } else {
                grid[row * WIDTH + column] = EMPTY;
            }
        }
    }
    grid
}

fn find_slots(mistake: Mistake, grid: &[u8], size: usize) -> Vec<Slot> {
    let mut cells: Vec<usize> = (0..grid.len()).filter(|&cell| grid[cell] == EMPTY).collect();
    if mistake == NumbersByColumn {
        cells.sort_by_key(|cell| cell % WIDTH);
    }
    let mut slots: Vec<Slot> = Vec::new();
    let mut number = 1;
    for start in cells {
        let known = slots.len();
        let mut starts = 0;
        for (direction, step) in [('A', 1), ('D', WIDTH)] {
            if grid[start - step] == EMPTY {
                continue;
            }
            starts += 1;
            let cells: Vec<usize> =
                (start..).step_by(step).take_while(|&cell| grid[cell] == EMPTY).collect();
            let line = |cell| if step == 1 { cell / WIDTH } else { cell % WIDTH };
            let along = |cell| if step == 1 { cell % WIDTH } else { cell / WIDTH };
            let alike = || slots.iter().filter(|slot| slot.direction == direction);
            let is_slot = match mistake {
                ShortestSlot(least) => cells.len() >= least,
                LongestSlot(most) if cells.len() > most => false,
                OneSlotInALine if alike().any(|slot| line(slot.cells[0]) == line(start)) => false,
                NoSlotAtEdge if along(start) + cells.len() > size => false,
                _ => cells.len() > 1,
            };
            let number = match mistake {
                NumbersEachSlot => slots.len() + 1,
                NumbersEachDirection => alike().count() + 1,
                _ => number,
            };
            if is_slot {
                slots.push(Slot { number, direction, cells });
            }
        }
        if slots.len() > known || (mistake == NumbersLoneCells && starts == 2) {
            number += 1;
        }
    }
    match mistake {
        FillsAcrossFirst => slots.sort_by_key(|slot| slot.direction),
        OnlyConnected => keep_connected(&mut slots),
        _ => {}
    }
    slots
}

fn keep_connected(slots: &mut Vec<Slot>) {
    let mut reached: HashSet<usize> = slots[0].cells.iter().copied().collect();
    for slot in slots.iter().cycle().take(slots.len().pow(2)) {
        if slot.cells.iter().any(|cell| reached.contains(cell)) {
            reached.extend(&slot.cells);
        }
    }
    slots.retain(|slot| reached.contains(&slot.cells[0]));
}

impl Program<'_> {
    /// Fills the slots from the first empty one on. Returns whether the search is over.
    fn place(&mut self) -> bool {
        let depth = self.placed.len();
        if depth == self.slots.len() {
            self.print();
            return self.mistake != PrintsEveryAnswer;
        }
        if self.mistake == OnlyForcedMoves {
            let is_forced = |&at: &usize| self.candidates(&self.slots[at].cells).len() == 1;
            let Some(forced) = (depth..self.slots.len()).find(is_forced) else { return true };
            self.slots.swap(depth, forced);
        }
        let cells = self.slots[depth].cells.clone();
        let before: Vec<u8> = cells.iter().map(|&cell| self.grid[cell]).collect();
        for index in 0..self.words.len() {
            self.steps += 1;
            if !self.fits(index, &cells) {
                continue;
            }
            for (&cell, letter) in cells.iter().zip(self.words[index].bytes()) {
                self.grid[cell] = letter;
            }
            self.is_used[index] = self.mistake != ReusesWords;
            self.placed.push(self.words[index]);
            if self.steps > MAX_STEPS || self.place() || self.mistake == NeverGoesBack {
                return true;
            }
            self.placed.pop();
            self.is_used[index] = self.mistake == LosesWords;
            for (&cell, &old) in cells.iter().zip(&before) {
                match self.mistake {
                    LeavesLetters => {}
                    ErasesCrossings => self.grid[cell] = EMPTY,
                    _ => self.grid[cell] = old,
                }
            }
        }
        false
    }

    fn candidates(&self, cells: &[usize]) -> Vec<usize> {
        (0..self.words.len()).filter(|&index| self.fits(index, cells)).collect()
    }

    fn fits(&self, index: usize, cells: &[usize]) -> bool {
        let word = self.words[index].as_bytes();
        let compared = match self.mistake {
            ByLengthAlone => 0..0,
            SkipsFirstLetter => 1..word.len(),
            SkipsLastLetter => 0..word.len() - 1,
            _ => 0..word.len(),
        };
        let agrees = |at: usize| [EMPTY, word[at]].contains(&self.grid[cells[at]]);
        !self.is_used[index] && word.len() == cells.len() && compared.into_iter().all(agrees)
    }

    fn print(&mut self) {
        let mut entries: Vec<_> = self.slots.iter().zip(&self.placed).collect();
        entries.sort_by_key(|(slot, _)| match self.mistake {
            DownBeforeAcross => (slot.number, usize::from(slot.direction == 'A')),
            PrintsAcrossFirst => (usize::from(slot.direction == 'D'), slot.number),
            _ => (slot.number, usize::from(slot.direction == 'D')),
        });
        let mut lines: Vec<String> = entries
            .into_iter()
            .map(|(slot, word)| format!("{},{},{word}\n", slot.number, slot.direction))
            .collect();
        if self.mistake == SortsAsText {
            lines.sort();
        }
        self.output += &lines.concat();
    }
}

#[test]
fn plain_backtracking_soon_passes_every_trap() {
    assert_fair::<XwordCase>(|input| run(Nothing, input));
}

#[test]
fn every_mistake_is_caught_whatever_the_seed() {
    for &(trap, mistake) in MUTANTS {
        println!("{mistake:?}");
        assert_caught::<XwordCase>(trap, seeds(), |input| run(mistake, input));
    }
}

#[test]
fn the_limits_are_reached() {
    for (trap, size, words) in [("smallest", 5, 5), ("nearly-black", 15, 5), ("largest", 15, 50)] {
        let input = input::<XwordCase>(trap, 0);
        assert!(input.starts_with(&format!("{size}\n")), "{trap}");
        assert_eq!(input.lines().count(), size + words + 2, "{trap}");
    }
}
