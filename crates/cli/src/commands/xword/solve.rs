//! `crossbox solve xword`.

use anyhow::Result;
use formats::xword::Layout;

use super::load::Puzzle;
use super::solutions::Solutions;
use crate::Status;
use crate::args::common::Format;
use crate::args::xword::Solve;
use crate::watch::Watch;

pub(crate) fn run(args: &Solve) -> Result<Status> {
    let puzzle = Puzzle::load(&args.source)?;
    let plain =
        if puzzle.document.layout() == Layout::Contest { Format::Entries } else { Format::Grid };
    let mut solutions =
        Solutions::open(&args.destination, &args.quantity, plain, &puzzle.document)?;
    let (fill_in, watch) = (puzzle.fill_in(), Watch::start(&args.effort));
    let ending = if args.quantity.count {
        let (count, ending) = fill_in.count(args.quantity.limit, &watch.budget());
        solutions.count(count, &watch)?;
        ending
    } else if args.quantity.all {
        fill_in.for_each(&watch.budget(), |grid| solutions.add(grid, &watch))
    } else {
        fill_in.solve(&watch.budget()).map(|grid| _ = solutions.add(&grid, &watch))
    };
    solutions.finish(ending, &watch)
}
