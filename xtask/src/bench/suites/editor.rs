//! The editor's suite: how soon a key is drawn, and how soon the verdict on the grid follows.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::process::Child;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use core_xword::{Cell, Direction, Grid, Slot};
use pty_process::blocking::{Command, Pty};

use crate::bench::command::Placeholders;
use crate::bench::context::Bench;
use crate::bench::table::{milliseconds, name, percentile, print_heading, print_row};
use crate::verify;

const SCREEN_COLUMNS: u16 = 120;
const SCREEN_ROWS: u16 = 40;
/// A larger grid does not fit on that screen.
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
        "The editor, at {SCREEN_COLUMNS}×{SCREEN_ROWS}. \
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

    let mut editor = RunningEditor::start(edit, bench.limit(10))?;
    editor.wait_for(|screen| screen.contains("1 across"))?;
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
        editor.send("\t")?;
    }
    Ok(std::mem::take(&mut editor.times))
}

/// The editor in a pseudo-terminal, and what its screen shows.
struct RunningEditor {
    child: Child,
    pty: Arc<Pty>,
    output: mpsc::Receiver<Vec<u8>>,
    terminal: vt100::Parser,
    /// Whether the last output ended a frame. Half a frame could show a new grid with an old verdict.
    is_frame_whole: bool,
    /// The longest that any wait may take.
    limit: Duration,
    times: KeyTimes,
}

impl RunningEditor {
    fn start(command: Command, limit: Duration) -> Result<Self> {
        let (pty, other_end) = pty_process::blocking::open()?;
        pty.resize(pty_process::Size::new(SCREEN_ROWS, SCREEN_COLUMNS))?;
        let child = command.spawn(other_end)?;
        let pty = Arc::new(pty);

        let (sender, output) = mpsc::channel();
        let reader = Arc::clone(&pty);
        std::thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = (&*reader).read(&mut buffer) {
                if sender.send(buffer[..length].to_vec()).is_err() {
                    break;
                }
            }
        });
        let terminal = vt100::Parser::new(SCREEN_ROWS, SCREEN_COLUMNS, 0);
        let times = KeyTimes::default();
        Ok(Self { child, pty, output, terminal, is_frame_whole: false, limit, times })
    }

    fn send(&mut self, keys: &str) -> Result<()> {
        Ok((&*self.pty).write_all(keys.as_bytes())?)
    }

    /// Presses a key, after which `slot` should read as it does in `expected`.
    fn time_key(&mut self, key: &str, expected: &Grid, slot: &Slot) -> Result<()> {
        let heading = format!("{slot} ({}) {}", slot.length, expected.pattern(slot));
        let started = Instant::now();
        self.send(key)?;
        self.wait_for(|screen| screen.contains(&heading))?;
        self.times.drawn.push(started.elapsed().as_secs_f64());
        // A verdict that never comes is recorded as taking the whole limit.
        let _ = self.wait_for(|screen| !screen.contains(SEARCHING));
        self.times.verdict.push(started.elapsed().as_secs_f64());
        Ok(())
    }

    /// Reads until the text of a whole frame passes `test`.
    fn wait_for(&mut self, test: impl Fn(&str) -> bool) -> Result<()> {
        // A frame ends by hiding the cursor, or by showing it and moving it.
        const FRAME_ENDS: [&[u8]; 2] = [b"\x1B[?25l", b"H"];
        let deadline = Instant::now() + self.limit;
        loop {
            let screen = self.terminal.screen().contents();
            if self.is_frame_whole && test(&screen) {
                return Ok(());
            }
            let time_left = deadline.saturating_duration_since(Instant::now());
            let bytes = self.output.recv_timeout(time_left).context(screen)?;
            self.terminal.process(&bytes);
            self.is_frame_whole = FRAME_ENDS.iter().any(|end| bytes.ends_with(end));
        }
    }
}

impl Drop for RunningEditor {
    fn drop(&mut self) {
        // These fail only if the editor has already ended.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
