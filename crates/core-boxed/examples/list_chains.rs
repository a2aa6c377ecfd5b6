//! Lists the shortest chains that solve one board, with the most familiar first.
//!
//! Run it with `cargo run -p core-boxed --example list_chains`.

use std::error::Error;
use std::ops::ControlFlow;

use core_boxed::{Board, Lexicon, Outcome, Ranking, Solver};

const COMMON_WORDS: &str = "BANKS DATUM DRUMSTICK DRUMSTICKS SALSA SUBURBAN";
const RARE_WORDS: &str = "KUBAN SUBURBANS";

fn main() -> Result<(), Box<dyn Error>> {
    let board = Board::new(["RIN", "DSB", "UTK", "MCA"])?;

    // The lexicon keeps only the words that are playable. A lower rarity ranks first.
    let mut lexicon = Lexicon::new(board);
    lexicon.add(COMMON_WORDS, |_| 1);
    lexicon.add(RARE_WORDS, |_| 10);

    // A real program might look at a deadline or a flag here.
    let never_stop = || false;
    let mut solver = Solver::new(&lexicon, &never_stop);

    match solver.fewest() {
        Outcome::Solved(words) => println!("{} takes {words} words.", lexicon.board()),
        Outcome::Impossible(obstacle) => return Err(obstacle.into()),
        Outcome::Stopped => return Err("the search was stopped".into()),
    }

    println!("There are {} such chains:", solver.count()?);
    solver.list(Ranking::Familiar, None, |chain| {
        println!("  {}", chain.join(" "));
        ControlFlow::Continue(())
    })?;
    Ok(())
}
