//! Fills a small grid from a list of scored words, and prints every fill.
//!
//! Run it with `cargo run -p core-xword --example fill_grid`.

use std::error::Error;
use std::ops::ControlFlow;

use core_xword::fill::{Dictionary, Filler, Options};
use core_xword::{Budget, Cell, Direction, Grid, Outcome, Position};

const WORDS: [&str; 9] = ["CAT", "ARE", "BED", "CAB", "AGE", "TED", "TEN", "AGO", "TOD"];

fn main() -> Result<(), Box<dyn Error>> {
    // The draft is an open square with one letter given.
    let mut draft = Grid::new(3, 3)?;
    draft[Position::new(0, 0)] = Cell::Filled("C".to_owned());
    draft[Position::new(1, 1)] = Cell::Block;

    let mut dictionary = Dictionary::default();
    for word in WORDS {
        dictionary.insert(word, 50)?;
    }

    let filler = Filler::new(&draft, dictionary, Options::default())?;
    let ending = filler.for_each(None, &Budget::new(), |fill| {
        for slot in fill.slots().iter().filter(|slot| slot.direction == Direction::Across) {
            println!("{slot}: {}", fill.pattern(slot));
        }
        println!();
        ControlFlow::Continue(())
    });

    match ending {
        Outcome::Solved(()) => Ok(()),
        Outcome::Impossible(obstacle) => Err(format!("there is no fill: {obstacle:?}").into()),
        Outcome::Stopped(_) => Err("the search was stopped".into()),
    }
}
