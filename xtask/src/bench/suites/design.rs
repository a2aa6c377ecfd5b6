//! The constructor's suite. It designs a grid for each theme, asks for suggestions for one slot,
//! and replaces that slot's entry in the finished grid.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use core_xword::check::check_fill;
use core_xword::rules::Rules;
use core_xword::{Grid, Slot};

use crate::bench::command::{FOUND, Placeholders, Timing};
use crate::bench::context::{Bench, own_workload};
use crate::bench::table::{
    NO_FIGURE, figure, mean, milliseconds, percentile, print_heading, print_row,
};
use crate::project::read_text;
use crate::verify::{self, Scores};

const COLUMNS: [&str; 7] =
    ["theme", "design, ms", "suggest, ms", "replace, ms", "entries", "blocks", "changed"];
/// Each theme tries the slot that is so many further on, so that all lengths and places are tried.
const SLOT_STEP: usize = 7;

/// What one theme gave. A time is `None` if that step came to no answer.
struct Row {
    design_seconds: f64,
    suggest_seconds: Option<f64>,
    replace_seconds: Option<f64>,
    entries: usize,
    blocks: usize,
    /// The number of entries that the replacement changed.
    changed: Option<f64>,
}

/// Each line of the input is a theme, with any further arguments after a space.
pub(in crate::bench) fn themes(bench: &Bench) -> Result<()> {
    let path = bench.options.inputs.clone().unwrap_or_else(|| own_workload("themes.txt"));
    let themes = read_text(&path)?;
    let constructor = Constructor::new(bench)?;

    print_heading("Design, on all cores", &COLUMNS);
    let mut rows = Vec::new();
    for (index, theme) in themes.lines().enumerate() {
        let mut cells = vec![theme.split(',').next().unwrap_or(theme).to_owned()];
        if let Some(row) = constructor.time_theme(theme, index)? {
            cells.extend([
                milliseconds(Some(row.design_seconds)),
                milliseconds(row.suggest_seconds),
                milliseconds(row.replace_seconds),
                row.entries.to_string(),
                row.blocks.to_string(),
                figure(row.changed, 0),
            ]);
            rows.push(row);
        }
        cells.resize(COLUMNS.len(), NO_FIGURE.to_owned());
        print_row(&cells);
    }

    let blocks: Vec<f64> = rows.iter().map(|row| row.blocks as f64).collect();
    let theme_count = themes.lines().count();
    println!(
        "\nDesigned {} of {theme_count}, with a mean of {:.1} blocks.",
        rows.len(),
        mean(&blocks)
    );
    println!(
        "Medians: design {} ms, suggest {} ms, replace {} ms with {} entries changed.",
        milliseconds(median(&rows, |row| Some(row.design_seconds))),
        milliseconds(median(&rows, |row| row.suggest_seconds)),
        milliseconds(median(&rows, |row| row.replace_seconds)),
        figure(median(&rows, |row| row.changed), 0),
    );
    Ok(())
}

/// The median of one column. A missing figure counts as larger than any other.
fn median(rows: &[Row], column: impl Fn(&Row) -> Option<f64>) -> Option<f64> {
    let values: Vec<f64> = rows.iter().map(|row| column(row).unwrap_or(f64::INFINITY)).collect();
    percentile(&values, 0.5)
}

/// Runs a constructor's commands, all with one word list and time limit.
struct Constructor<'a> {
    bench: &'a Bench<'a>,
    /// Where `design` writes the pattern with its theme, and the finished grid.
    draft: PathBuf,
    key: PathBuf,
    placeholders: Placeholders,
    /// The words of `--dict`, or `None` when the built-in list is used.
    scores: Option<Scores>,
}

impl<'a> Constructor<'a> {
    fn new(bench: &'a Bench<'a>) -> Result<Self> {
        let draft = bench.scratch().join("draft.txt");
        let key = bench.scratch().join("key.txt");
        let mut placeholders =
            Placeholders::default().with_path("draft", &draft).with_path("key", &key);
        let mut scores = None;
        if let Some(dictionary) = bench.given_dictionary()? {
            placeholders = placeholders.with_path("dict", &dictionary);
            scores = Some(verify::read_scores(&dictionary)?);
        }
        Ok(Self { bench, draft, key, placeholders, scores })
    }

    fn run(&self, arguments: &str) -> Result<Timing> {
        let limit = self.bench.limit(5);
        let mut arguments = format!("{arguments} --time-limit {}", limit.as_secs());
        if self.scores.is_some() {
            arguments += " --dict {dict}";
        }
        if let Some(seed) = self.bench.options.fresh {
            arguments += &format!(" --seed {seed}");
        }
        self.bench.crossbox(&arguments, &self.placeholders).run(2 * limit)
    }

    fn check(&self, pattern: &Grid, fill: &Grid) -> Result<()> {
        let is_listed =
            |word: &str| self.scores.as_ref().is_none_or(|scores| scores.contains_key(word));
        Ok(check_fill(pattern, fill, is_listed)?)
    }

    /// Returns `None` if no grid was designed.
    fn time_theme(&self, theme: &str, index: usize) -> Result<Option<Row>> {
        let designed = self.run(&format!("design --theme {theme} -o {{draft}} --key {{key}}"))?;
        let Some(design_seconds) = designed.seconds_to_find() else {
            return Ok(None);
        };
        let pattern = verify::read_grid(&self.draft)?;
        let fill = verify::read_grid(&self.key)?;
        self.check(&pattern, &fill)?;
        ensure!(Rules::default().review(&fill).is_empty(), "the design for {theme} breaks a rule");

        let (theme_slots, open_slots): (Vec<Slot>, Vec<Slot>) =
            pattern.slots().into_iter().partition(|slot| pattern.entry(slot).is_some());
        let slot = slot_name(&open_slots[index * SLOT_STEP % open_slots.len()]);
        let kept = theme_slots.iter().map(slot_name).collect::<Vec<_>>().join(",");
        let suggested = self.run(&format!("fill {{draft}} --suggest {slot} --limit 10"))?;
        let replaced = self.run(&format!("fill {{key}} --replace {slot} --keep={kept}"))?;

        let mut changed = None;
        if replaced.status == Some(FOUND) {
            let refill = verify::printed_grid(&replaced.stdout)?;
            self.check(&pattern, &refill)?;
            changed = Some(count_changed_entries(&fill, &refill) as f64);
        }
        Ok(Some(Row {
            design_seconds,
            suggest_seconds: suggested.seconds_to_find(),
            replace_seconds: replaced.seconds_to_verdict(),
            entries: fill.slots().len(),
            blocks: fill.cells().iter().filter(|cell| !cell.is_white()).count(),
            changed,
        }))
    }
}

fn slot_name(slot: &Slot) -> String {
    format!("{}{}", slot.number, slot.direction)
}

fn count_changed_entries(before: &Grid, after: &Grid) -> usize {
    before.slots().iter().filter(|slot| before.entry(slot) != after.entry(slot)).count()
}
