//! The inputs that the benchmark makes for itself, in its scratch folder.

use std::collections::HashSet;
use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};
use core_boxed::Board;
use core_xword::Position;
use formats::boxed::write_contest;
use rand::prelude::*;
use rand_pcg::Pcg64;

use super::table::name;
use crate::project::{output, read_text, root};
use crate::verify;

/// The number of words in the largest contest input, and the lengths that they may have.
const CONTEST_WORDS: usize = 72_000;
const CONTEST_WORD_LENGTHS: RangeInclusive<usize> = 3..=22;
const LETTERS_PER_SIDE: usize = 3;
/// The share of a list's words that a fresh sample of it keeps.
const SAMPLED_SHARE: f64 = 0.98;

/// The built-in words of these tiers.
fn built_in_words(tiers: &[u32]) -> Result<Vec<String>> {
    let mut words = Vec::new();
    for tier in tiers {
        let text = read_text(&root().join(format!("crates/jobs/data/words-{tier}.txt")))?;
        words.extend(text.lines().map(str::to_owned));
    }
    Ok(words)
}

/// Writes a list of the common built-in words, all with one score, and returns its path.
pub(super) fn common_words(scratch: &Path) -> Result<PathBuf> {
    let words = built_in_words(&[10, 20, 35, 40, 50])?;
    let text: String = words.iter().map(|word| format!("{word};50\n")).collect();
    let path = scratch.join("common.dict");
    fs::write(&path, text)?;
    Ok(path)
}

/// Writes a list without a few of its words, chosen by `seed`, and returns its path. A search
/// soon takes another course with it.
pub(super) fn sampled_list(list: &Path, seed: u64, scratch: &Path) -> Result<PathBuf> {
    let mut rng = Pcg64::seed_from_u64(seed);
    let text = read_text(list)?;
    let kept: String =
        text.split_inclusive('\n').filter(|_| rng.random_bool(SAMPLED_SHARE)).collect();
    let path = scratch.join("sampled.dict");
    fs::write(&path, kept)?;
    Ok(path)
}

/// Writes the mirror image of an empty grid, and returns its path. That is a new problem with the
/// same slot lengths, because words still run from left to right. A grid with letters is left as
/// it is.
pub(super) fn mirrored_grid(input: &Path, scratch: &Path) -> Result<PathBuf> {
    let grid = verify::read_grid(input)?;
    if grid.cells().iter().any(|cell| cell.text().is_some()) {
        return Ok(input.to_owned());
    }
    let mut mirrored = grid.clone();
    for row in 0..grid.height() {
        for column in 0..grid.width() {
            let opposite = Position { row, column: grid.width() - 1 - column };
            mirrored[Position { row, column }] = grid[opposite].clone();
        }
    }
    let path = scratch.join(format!("{}-mirrored.txt", name(input)));
    fs::write(&path, formats::xword::write_grid(&mirrored))?;
    Ok(path)
}

/// Writes a new fill-in of the same kind as `input`, and returns its path. The input's name gives
/// its shape, size and number of letters, as in `lattice-15-k6-s3-broken`.
pub(super) fn fill_in_like(input: &Path, seed: u64, scratch: &Path) -> Result<PathBuf> {
    let old_name = name(input);
    let parts: Vec<&str> = old_name.split('-').collect();
    let [shape, size, alphabet, old_seed, ref rest @ ..] = parts[..] else {
        bail!("the name {old_name} does not say how to make another fill-in like it");
    };
    let old_seed: u64 = old_seed.trim_start_matches('s').parse().context("a seed is a number")?;
    // The old seed keeps apart two inputs that are alike in everything else.
    let new_seed = (seed + 1) * 1000 + old_seed;

    let mut generator = Command::new("python3");
    generator.arg(root().join("xtask/baselines/fillgen.py"));
    generator.args(["--shape", shape, "--rows", size, "--cols", size]);
    generator.args(["--alphabet", alphabet.trim_start_matches('k')]);
    generator.args(["--seed", &new_seed.to_string()]);
    let mut new_name = format!("{shape}-{size}-{alphabet}-s{new_seed}");
    if rest == ["broken"] {
        generator.arg("--break");
        new_name += "-broken";
    }
    let path = scratch.join(new_name).with_extension("txt");
    fs::write(&path, output(&mut generator)?)?;
    Ok(path)
}

/// Makes boxes that can be solved, each with four vowels and eight usual consonants.
pub(super) fn random_boxes(seed: u64, count: usize) -> Result<Vec<Board>> {
    let mut rng = Pcg64::seed_from_u64(seed);
    let mut boards = Vec::new();
    for _ in 0..count {
        let mut letters = "AEIOU".chars().sample(&mut rng, 4);
        letters.extend("BCDFGHKLMNPRSTVWY".chars().sample(&mut rng, 8));
        letters.shuffle(&mut rng);
        let sides: Vec<String> =
            letters.chunks(LETTERS_PER_SIDE).map(|side| side.iter().collect()).collect();
        boards.push(Board::new(sides)?);
    }
    Ok(boards)
}

/// Writes contest inputs of the largest size, and returns their folder. One has English words. In
/// each of the others, the words are random and each draws on only so many of the letters.
pub(super) fn contest_inputs(seed: u64, scratch: &Path) -> Result<PathBuf> {
    let folder = scratch.join("contest");
    fs::create_dir_all(&folder)?;
    let board = Board::new(["RIN", "DSB", "UTK", "MCA"])?;
    let mut rng = Pcg64::seed_from_u64(seed);

    let mut english = built_in_words(&[10, 20, 35, 40, 50, 55, 60])?;
    english.retain(|word| CONTEST_WORD_LENGTHS.contains(&word.len()));
    english.shuffle(&mut rng);
    english.truncate(CONTEST_WORDS);
    fs::write(folder.join("english.txt"), write_contest(&board, &english)?)?;

    for letter_count in [12, 6, 4, 3] {
        let mut seen = HashSet::new();
        let mut words = Vec::new();
        while words.len() < CONTEST_WORDS {
            if let Some(word) = random_word(&board, letter_count, &mut rng)
                && seen.insert(word.clone())
            {
                words.push(word);
            }
        }
        let path = folder.join(format!("letters-{letter_count:02}.txt"));
        fs::write(path, write_contest(&board, &words)?)?;
    }
    Ok(folder)
}

/// Makes a playable word from so many letters of the box, chosen at random. Returns `None` if they
/// all lie on one side.
fn random_word(board: &Board, letter_count: usize, rng: &mut Pcg64) -> Option<String> {
    let mut indexes: Vec<usize> = (0..board.letters().len()).collect();
    indexes.shuffle(rng);
    indexes.truncate(letter_count);

    let mut word = String::new();
    let mut last_side = None;
    for _ in 0..rng.random_range(CONTEST_WORD_LENGTHS) {
        let allowed = indexes.iter().filter(|&&index| Some(index / LETTERS_PER_SIDE) != last_side);
        let &index = allowed.choose(rng)?;
        word.push(board.letters()[index]);
        last_side = Some(index / LETTERS_PER_SIDE);
    }
    Some(word)
}
