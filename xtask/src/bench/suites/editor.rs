//! The editor's suite: how soon a key is drawn, and how soon the verdict on the grid follows.

use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};
use core_xword::{Cell, Direction, Grid, Slot};
use pty_process::blocking::Command;

use crate::bench::command::Placeholders;
use crate::bench::context::Bench;
use crate::bench::table::{milliseconds, name, percentile, print_heading, print_row};
use crate::terminal::{COLUMNS, ROWS, Terminal};
use crate::verify;

/// A larger grid does not fit on the screen.
const LARGEST_GRID: usize = 15;
const ENTRIES_TYPED: usize = 12;
/// In one cell out of this many, an unlikely letter is typed first, and undone.
const MISTAKE_EVERY: usize = 4;
const UNDO: &str = "\x1A";
/// The status line shows this until the editor knows whether the grid can be filled.
const SEARCHING: &str = " thinking ";

/// The seconds from each key until it is drawn, and until there is a verdict.
#[derive(Default)]
struct KeyTimes {
    drawn: Vec<f64>,
    verdict: Vec<f64>,
}

impl KeyTimes {
    fn print(&self, name: &str) {
        let spread = |times: &[f64]| {
            [0.5, 0.95, 1.0].map(|share| milliseconds(percentile(times, share))).join(" / ")
        };
        let keys = self.drawn.len().to_string();
        print_row(&[name.to_owned(), keys, spread(&self.drawn), spread(&self.verdict)]);
    }
}

/// Types the first across entries of a fill into each grid, letter by letter.
pub(in crate::bench) fn keystrokes(bench: &Bench) -> Result<()> {
    let title = format!(
        "The editor, at {COLUMNS}×{ROWS}. \
         Each time is a median / 95th percentile / longest"
    );
    print_heading(&title, &["grid", "keys", "drawn, ms", "verdict, ms"]);
    let mut all = KeyTimes::default();
    for input in bench.grids("grids")? {
        let grid = verify::read_grid(&input)?;
        if grid.width().max(grid.height()) <= LARGEST_GRID {
            let times = type_a_fill(bench, &input, grid)?;
            times.print(&name(&input));
            all.drawn.extend(times.drawn);
            all.verdict.extend(times.verdict);
        }
    }
    all.print("all");
    Ok(())
}

fn type_a_fill(bench: &Bench, input: &Path, mut grid: Grid) -> Result<KeyTimes> {
    let folder = tempfile::tempdir()?;
    let copy = folder.path().join("grid.txt");
    fs::copy(input, &copy)?;
    let mut edit = Command::new(&bench.binary).arg("edit").arg(&copy).env_remove("NO_COLOR");
    // The seed is not the editor's, so that the editor's own fill seldom proves the next letter.
    let mut fill_arguments = "fill {input} --no-related --seed 7".to_owned();
    let mut placeholders = Placeholders::input(input);
    if let Some(dictionary) = bench.given_dictionary()? {
        edit = edit.arg("--dict").arg(&dictionary);
        fill_arguments += " --dict {dict}";
        placeholders = placeholders.with_path("dict", &dictionary);
    }
    let filled = bench.crossbox(&fill_arguments, &placeholders).run(bench.limit(60))?;
    let fill = verify::printed_grid(&filled.stdout)?;

    let mut terminal = Terminal::start(edit, bench.limit(10))?;
    terminal.wait_until(|screen| screen.is_frame_whole() && screen.shows("1 across"))?;
    let mut editor = RunningEditor { terminal, times: KeyTimes::default() };
    let across_slots = grid.slots().into_iter().filter(|slot| slot.direction == Direction::Across);
    for slot in across_slots.take(ENTRIES_TYPED) {
        for position in slot.cells() {
            if (position.row + position.column) % MISTAKE_EVERY == 0 {
                let mut mistaken = grid.clone();
                mistaken[position] = Cell::Filled("V".to_owned());
                editor.time_key("v", &mistaken, &slot)?;
                editor.time_key(UNDO, &grid, &slot)?;
            }
            grid[position] = fill[position].clone();
            editor.time_key(fill[position].text().context("the fill is whole")?, &grid, &slot)?;
        }
        editor.terminal.send("\t")?;
    }
    Ok(editor.times)
}

struct RunningEditor {
    terminal: Terminal,
    times: KeyTimes,
}

impl RunningEditor {
    /// Presses a key, after which `slot` should read as it does in `expected`.
    fn time_key(&mut self, key: &str, expected: &Grid, slot: &Slot) -> Result<()> {
        let heading = format!("{slot} ({}) {}", slot.length, expected.pattern(slot));
        let started = Instant::now();
        self.terminal.send(key)?;
        // Half a frame could show a new grid with an old verdict.
        self.terminal.wait_until(|screen| screen.is_frame_whole() && screen.shows(&heading))?;
        self.times.drawn.push(started.elapsed().as_secs_f64());
        // A verdict that never comes is recorded as taking the whole limit.
        let _ =
            self.terminal.wait_until(|screen| screen.is_frame_whole() && !screen.shows(SEARCHING));
        self.times.verdict.push(started.elapsed().as_secs_f64());
        Ok(())
    }
}
