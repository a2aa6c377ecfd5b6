//! The constructor's suite: design a grid round each theme, then suggest and replace in it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use core_xword::rules::Rules;
use core_xword::{Grid, Slot};

use super::table::milliseconds;
use super::timing::Timed;
use super::{Bench, field};
use crate::project::root;
use crate::verify;

/// What one theme gave.
struct Row {
    /// In seconds: to design, to suggest and to replace.
    times: [Option<f64>; 3],
    blocks: usize,
    entries: usize,
    changed: Option<usize>,
}

/// Each line of `--inputs` is a theme, with any further arguments after a space.
pub(super) fn design(bench: &Bench) -> Result<()> {
    let themes =
        bench.options.inputs.clone().unwrap_or_else(|| root().join("fixtures/bench/themes.txt"));
    let themes =
        fs::read_to_string(&themes).with_context(|| format!("cannot read {}", themes.display()))?;
    println!(
        "\nDesign, on all cores\n\n| theme | design, ms | suggest, ms | replace, ms | entries | blocks | changed |\n|{}",
        "---|".repeat(7)
    );
    let mut rows = Vec::new();
    for (index, theme) in themes.lines().enumerate() {
        let name = theme.split(',').next().unwrap_or(theme);
        let Some(row) = construct(bench, theme, index)? else {
            println!("| {name} | - | - | - | - | - | - |");
            continue;
        };
        let changed = row.changed.map_or("-".to_owned(), |changed| changed.to_string());
        println!(
            "| {name} | {} | {} | {} | {changed} |",
            row.times.map(milliseconds).join(" | "),
            row.entries,
            row.blocks
        );
        rows.push(row);
    }
    let median = |value: &dyn Fn(&Row) -> Option<f64>| {
        let mut values = Vec::from_iter(rows.iter().map(|row| value(row).unwrap_or(f64::INFINITY)));
        values.sort_by(f64::total_cmp);
        values.get(values.len() / 2).copied()
    };
    let blocks = rows.iter().map(|row| row.blocks as f64).sum::<f64>() / rows.len() as f64;
    println!(
        "\nDesigned {} of {}, with a mean of {blocks:.1} blocks.",
        rows.len(),
        themes.lines().count()
    );
    let [design, suggest, replace] =
        [0, 1, 2].map(|step| milliseconds(median(&|row| row.times[step])));
    let changed = median(&|row| row.changed.map(|changed| changed as f64)).unwrap_or(f64::NAN);
    println!(
        "Medians: design {design} ms, suggest {suggest} ms, replace {replace} ms with {changed} entries changed."
    );
    Ok(())
}

fn construct(bench: &Bench, theme: &str, index: usize) -> Result<Option<Row>> {
    let [draft, key] = ["draft.txt", "key.txt"].map(|name| bench.scratch.path().join(name));
    let dictionary = bench.options.dict.as_deref().map(Path::canonicalize).transpose()?;
    let mut fields = vec![field("draft", &draft), field("key", &key)];
    fields.extend(dictionary.as_deref().map(|path| field("dict", path)));
    let limit = bench.limit(5);
    let run = |args: &str| -> Result<Timed> {
        let words = if dictionary.is_some() { " --dict {dict}" } else { "" };
        let run =
            bench.ours(&format!("{args}{words} --time-limit {}", limit.as_secs()), &fields)?;
        run.once(limit * 2)
    };
    let Some(designing) =
        run(&format!("design --theme {theme} -o {{draft}} --key {{key}}"))?.if_status(&[0])
    else {
        return Ok(None);
    };
    let (pattern, fill) =
        (verify::crossword(&draft)?.grid().clone(), verify::crossword(&key)?.grid().clone());
    let scores = dictionary.as_deref().map(verify::scores).transpose()?;
    let is_listed = |word: &str| scores.as_ref().is_none_or(|scores| scores.contains_key(word));
    core_xword::check::check_fill(&pattern, &fill, is_listed)?;
    ensure!(Rules::default().review(&fill).is_empty(), "the design for {theme} breaks a rule");

    // Another slot for each theme, so that all lengths and places are tried.
    let (themed, open): (Vec<Slot>, Vec<Slot>) =
        pattern.slots().into_iter().partition(|slot| pattern.entry(slot).is_some());
    let slot = open[index * 7 % open.len()];
    let suggesting = run(&format!("fill {{draft}} --suggest {} --limit 10", name(&slot)))?;
    let kept = Vec::from_iter(themed.iter().map(name)).join(",");
    let replacing = run(&format!("fill {{key}} --replace {} --keep={kept}", name(&slot)))?;
    let changed =
        replacing.if_status(&[0]).map(|_| changes(&pattern, &fill, &replacing.stdout, is_listed));
    Ok(Some(Row {
        times: [Some(designing), suggesting.if_status(&[0]), replacing.if_status(&[0, 1])],
        blocks: fill.cells().iter().filter(|cell| !cell.is_white()).count(),
        entries: fill.slots().len(),
        changed: changed.transpose()?,
    }))
}

fn name(slot: &Slot) -> String {
    format!("{}{}", slot.number, slot.direction)
}

/// Checks the grid that was printed, and counts the entries in which it differs from `before`.
fn changes(
    pattern: &Grid,
    before: &Grid,
    printed: &str,
    is_listed: impl Fn(&str) -> bool,
) -> Result<usize> {
    let after = formats::xword::read(printed.as_bytes(), &Default::default())?;
    core_xword::check::check_fill(pattern, after.grid(), is_listed)?;
    Ok(before.slots().iter().filter(|slot| before.entry(slot) != after.grid().entry(slot)).count())
}
