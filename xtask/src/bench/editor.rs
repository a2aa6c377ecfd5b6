//! The editor's suite: how soon a keystroke is drawn, and how soon the verdict follows.

use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};
use core_xword::{Cell, Direction, Grid, Slot};
use pty_process::blocking::Command;

use super::pty::Session;
use super::table::{milliseconds, name};
use super::{Bench, field};
use crate::project::root;
use crate::verify;

const SCREEN: (u16, u16) = (120, 40);
const ENTRIES_TYPED: usize = 12;
/// So often, an unlikely letter is typed first, and undone.
const SLIP_EVERY: usize = 4;
const UNDO: &str = "\x1A";

/// In seconds, for each key: until it is drawn, and until there is a verdict.
#[derive(Default)]
struct Times([Vec<f64>; 2]);

impl Times {
    fn print(&mut self, name: &str) {
        let columns = self.0.each_mut().map(|times| {
            times.sort_by(f64::total_cmp);
            let at = |share: f64| {
                times.get((times.len().saturating_sub(1) as f64 * share) as usize).copied()
            };
            [0.5, 0.95, 1.0].map(|share| milliseconds(at(share))).join(" / ")
        });
        println!("| {name} | {} | {} |", self.0[0].len(), columns.join(" | "));
    }
}

/// Types the first across entries of a fill into each grid, letter by letter.
pub(super) fn keystrokes(bench: &Bench) -> Result<()> {
    println!(
        "\nThe editor, at {}×{}; each time is a median / 95th percentile / longest\n\n\
         | grid | keys | drawn, ms | verdict, ms |\n|---|---|---|---|",
        SCREEN.0, SCREEN.1
    );
    let mut all = Times::default();
    for input in bench.inputs(|| Ok(root().join("fixtures/bench/grids")))? {
        let grid = verify::crossword(&input)?.grid().clone();
        if grid.width().max(grid.height()) <= 15 {
            let mut times = type_in(bench, &input, grid)?;
            times.print(&name(&input));
            all.0.iter_mut().zip(times.0).for_each(|(all, own)| all.extend(own));
        }
    }
    all.print("all");
    Ok(())
}

fn type_in(bench: &Bench, input: &Path, mut grid: Grid) -> Result<Times> {
    let dictionary = bench.options.dict.as_deref().map(Path::canonicalize).transpose()?;
    let mut fields = vec![field("input", input)];
    fields.extend(dictionary.as_deref().map(|path| field("dict", path)));
    // Another seed than the editor's, so that its own fill seldom proves the next letter.
    let words = if dictionary.is_some() { " --dict {dict}" } else { "" };
    let fill = bench.ours(&format!("fill {{input}} --no-related --seed 7{words}"), &fields)?;
    let filled = fill.once(bench.limit(60))?.stdout;
    let fill = formats::xword::read(filled.as_bytes(), &Default::default())?.grid().clone();

    let folder = tempfile::tempdir()?;
    let copy = folder.path().join("grid.txt");
    fs::copy(input, &copy)?;
    let mut command = Command::new(&bench.binary).arg("edit").arg(&copy).env_remove("NO_COLOR");
    command = command.args(dictionary.iter().flat_map(|path| [Path::new("--dict"), path]));
    let (mut session, mut times) = (Session::start(command, SCREEN)?, Times::default());
    let limit = bench.limit(10);
    session.wait(limit, |screen| screen.contents().contains("1 across"))?;

    let mut press = |session: &mut Session, key: &str, grid: &Grid, slot: &Slot| -> Result<()> {
        let heading = format!("{slot} ({}) {}", slot.length, grid.pattern(slot));
        let started = Instant::now();
        session.send(key)?;
        session.wait(limit, |screen| screen.contents().contains(&heading))?;
        times.0[0].push(started.elapsed().as_secs_f64());
        // A verdict that never comes counts as the limit.
        let _ = session.wait(limit, |screen| !screen.contents().contains(" thinking "));
        times.0[1].push(started.elapsed().as_secs_f64());
        Ok(())
    };
    let acrosses = grid.slots().into_iter().filter(|slot| slot.direction == Direction::Across);
    for slot in acrosses.take(ENTRIES_TYPED) {
        for at in slot.cells() {
            if (at.row + at.column) % SLIP_EVERY == 0 {
                let mut slipped = grid.clone();
                slipped[at] = Cell::Filled("V".to_owned());
                press(&mut session, "v", &slipped, &slot)?;
                press(&mut session, UNDO, &grid, &slot)?;
            }
            grid[at] = fill[at].clone();
            press(&mut session, fill[at].text().context("the fill is whole")?, &grid, &slot)?;
        }
        session.send("\t")?;
    }
    Ok(times)
}
