//! The Letter Boxed suites.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, ensure};
use core_boxed::{Board, check_chain};
use formats::Accents;

use crate::bench::command::{Placeholders, TimedCommand};
use crate::bench::context::Bench;
use crate::bench::rounds::{ENOUGH_SECONDS, Medians, Rounds};
use crate::bench::table::{milliseconds, name};
use crate::bench::workloads;
use crate::project::read_bytes;
use crate::verify;

const USUAL_SEED: u64 = 1;
const USUAL_BOXES: [&str; 4] =
    ["RIN-DSB-UTK-MCA", "ERT-AIS-NOL-CDP", "YFA-OTK-LGW-RNI", "JGH-NVY-EID-ORP"];

/// Times contest inputs. `wc -l` is timed too, as the least that reading an input can cost.
pub(in crate::bench) fn contest(bench: &Bench) -> Result<()> {
    let seed = bench.options.fresh.unwrap_or(USUAL_SEED);
    let inputs = bench.inputs(&workloads::contest_inputs(seed, bench.scratch())?)?;
    let rounds = Rounds { limit: bench.limit(10), enough_seconds: 4.0 * ENOUGH_SECONDS };
    let mut table = bench.comparison("Contest inputs", &["wc -l, ms", "words"]);
    for input in inputs {
        let placeholders = Placeholders::input(&input);
        let solve = bench.crossbox("solve boxed", &placeholders);
        let wc = TimedCommand::new(&["wc".into(), "-l".into()], &placeholders, bench.scratch());
        let Medians { own: [solved, counted], peer } =
            rounds.time([&solve, &wc], bench.peer(&placeholders)?.as_ref())?;

        let length = verify::chain(&input, &solved.stdout)?;
        if let Some(peer) = &peer {
            let peer_length = verify::chain(&input, &peer.stdout)?;
            ensure!(peer_length == length, "the two chains differ in length");
        }
        let more = [milliseconds(Some(counted.seconds)), length.to_string()];
        table.add_row(&name(&input), &solved, peer.map(|peer| peer.seconds), &more)?;
    }
    table.print_summary();
    Ok(())
}

/// A box to solve from the built-in list.
struct Game {
    board: Board,
    /// The words that the newspaper's game accepted. It is empty for a box of our own.
    accepted: HashSet<String>,
}

impl Game {
    fn read(path: &Path) -> Result<Self> {
        let bytes = read_bytes(path)?;
        let puzzle = formats::boxed::read(&bytes, Accents::Keep)?;
        let accepted = puzzle.words().split_whitespace().map(str::to_owned).collect();
        Ok(Self { board: puzzle.board().clone(), accepted })
    }
}

fn games(bench: &Bench) -> Result<Vec<Game>> {
    if let Some(folder) = &bench.options.inputs {
        return bench.inputs(folder)?.iter().map(|path| Game::read(path)).collect();
    }
    let boards = match bench.options.fresh {
        Some(seed) => workloads::random_boxes(seed, USUAL_BOXES.len())?,
        None => {
            let boards = USUAL_BOXES.iter().map(|sides| Board::new(sides.split('-')));
            boards.collect::<Result<_, _>>()?
        }
    };
    Ok(boards.into_iter().map(|board| Game { board, accepted: HashSet::new() }).collect())
}

/// Times the first answer from a box's sides alone.
pub(in crate::bench) fn sides(bench: &Bench) -> Result<()> {
    let games = games(bench)?;
    let mut table = bench.comparison("From sides to the first answer", &["answer"]);
    let mut good_days = 0;
    for game in &games {
        let placeholders = Placeholders::default().with("sides", game.board.sides().join(","));
        let solve = bench.crossbox("solve boxed --sides {sides}", &placeholders);
        let Medians { own: [solved], peer } =
            Rounds::new(bench.limit(10)).time([&solve], bench.peer(&placeholders)?.as_ref())?;

        let chain: Vec<&str> = solved.stdout.lines().collect();
        check_chain(&game.board, &chain, |_| true)?;
        if chain.len() <= 2 && chain.iter().all(|&word| game.accepted.contains(word)) {
            good_days += 1;
        }
        let peer_seconds = peer.and_then(|peer| peer.seconds_to_find());
        table.add_row(&game.board.to_string(), &solved, peer_seconds, &[chain.join(" ")])?;
    }
    table.print_summary();
    if bench.options.inputs.is_some() {
        let days = games.len();
        println!("At most two words, all accepted by the game, on {good_days} of {days} days.");
    }
    Ok(())
}
