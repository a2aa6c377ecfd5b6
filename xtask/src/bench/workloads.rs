//! The inputs that the benchmark makes for itself.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use core_boxed::Board;
use formats::boxed::write_contest;
use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::project::root;

const CONTEST_WORDS: usize = 72_000;

/// The built-in words of these SCOWL sizes.
fn builtin(sizes: &[u32]) -> Result<Vec<String>> {
    let mut words = Vec::new();
    for size in sizes {
        let text = fs::read_to_string(root().join(format!("crates/jobs/data/words-{size}.txt")))?;
        words.extend(text.lines().map(str::to_owned));
    }
    Ok(words)
}

pub(super) fn common_words(scratch: &Path) -> Result<PathBuf> {
    let path = scratch.join("common.dict");
    let words = builtin(&[10, 20, 35, 40, 50])?;
    fs::write(&path, String::from_iter(words.iter().flat_map(|word| [word, ";50\n"])))?;
    Ok(path)
}

/// English words, and random playable ones that each draw on only a few of the letters.
pub(super) fn contest_inputs(scratch: &Path) -> Result<PathBuf> {
    let folder = scratch.join("contest");
    fs::create_dir_all(&folder)?;
    let (board, mut rng) = (Board::new(["RIN", "DSB", "UTK", "MCA"])?, Pcg64::seed_from_u64(1));
    let mut english = builtin(&[10, 20, 35, 40, 50, 55, 60])?;
    english.retain(|word| (3..=22).contains(&word.len()));
    english.shuffle(&mut rng);
    english.truncate(CONTEST_WORDS);
    fs::write(folder.join("english.txt"), write_contest(&board, &english)?)?;
    for letters in [12, 6, 4, 3] {
        let mut seen = HashSet::new();
        let words = std::iter::repeat_with(|| random_word(&board, letters, &mut rng)).flatten();
        let words: Vec<String> =
            words.filter(|word| seen.insert(word.clone())).take(CONTEST_WORDS).collect();
        fs::write(
            folder.join(format!("letters-{letters:02}.txt")),
            write_contest(&board, &words)?,
        )?;
    }
    Ok(folder)
}

fn random_word(board: &Board, letters: usize, rng: &mut Pcg64) -> Option<String> {
    let mut places: Vec<usize> = (0..board.letters().len()).collect();
    places.shuffle(rng);
    let (mut word, mut side) = (String::new(), None);
    for _ in 0..rng.random_range(3..=22) {
        let place =
            places[..letters].iter().filter(|&&place| Some(place / 3) != side).choose(rng)?;
        word.push(board.letters()[*place]);
        side = Some(place / 3);
    }
    Some(word)
}
