//! Reads the sides of a box as a player types them.

use core_boxed::Board;

use crate::decode::normalise;
use crate::error::Error;
use crate::spelling::{Accents, DASHES, Spelling};

/// The game's own box has four sides of three letters.
const USUAL_SIDE_LETTERS: usize = 3;
const USUAL_BOX_LETTERS: usize = 4 * USUAL_SIDE_LETTERS;

/// Reads sides such as `rin-dsb-utk-mca`, separated by dashes, commas or spaces.
///
/// Twelve letters with nothing between them are four sides of three. The letters of a side may be
/// spaced out too, as in `R I N, D S B, U T K, M C A`.
///
/// # Errors
///
/// Fails if the sides do not make a valid box, as when a letter is repeated.
pub fn read_sides(sides: &str, accents: Accents) -> Result<Board, Error> {
    read_sides_as(sides, accents.into())
}

/// Does the same as [`read_sides`], but can spell by a language's rules.
///
/// # Errors
///
/// Fails as [`read_sides`] does.
pub fn read_sides_as(sides: &str, spelling: Spelling) -> Result<Board, Error> {
    let spelled = spelling.spell(&normalise(sides.into()));

    Board::new(split_sides(&spelled)).map_err(|error| {
        Error::new(error.to_string())
            .help("give the sides clockwise from the top, as in RIN-DSB-UTK-MCA")
    })
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, '-' | ',' | ';' | '/') || DASHES.contains(&c)
}

fn split_sides(text: &str) -> Vec<String> {
    // A group is a run of letters, and a gap is the run of separators between two groups.
    let groups: Vec<&str> = text.split(is_separator).filter(|group| !group.is_empty()).collect();
    let gaps: Vec<&str> = text
        .trim_matches(is_separator)
        .split(|c| !is_separator(c))
        .filter(|gap| !gap.is_empty())
        .collect();

    let characters: Vec<char> = text.trim().chars().collect();
    if gaps.is_empty() && characters.len() == USUAL_BOX_LETTERS {
        return characters.chunks(USUAL_SIDE_LETTERS).map(String::from_iter).collect();
    }

    let are_single_letters = groups.iter().all(|group| group.chars().count() == 1);
    let do_gaps_differ = gaps.iter().any(|gap| *gap != gaps[0]);
    if are_single_letters && do_gaps_differ {
        return join_spaced_letters(&groups, &gaps);
    }

    text.split(is_separator).map(str::to_owned).collect()
}

/// Makes sides from letters that are spaced out, as in `R I N, D S B`.
///
/// `gaps[i]` stands between `letters[i]` and `letters[i + 1]`. The first gap shows what stands
/// between the letters of one side, so any other gap starts a new side.
fn join_spaced_letters(letters: &[&str], gaps: &[&str]) -> Vec<String> {
    let gap_within_side = gaps[0];

    let mut sides = Vec::new();
    let mut side = letters[0].to_owned();
    for (&gap, &letter) in gaps.iter().zip(&letters[1..]) {
        if gap != gap_within_side {
            sides.push(side);
            side = String::new();
        }
        side.push_str(letter);
    }
    sides.push(side);
    sides
}
