//! Replays the release's transcripts. Each of their lines is a command for the shell.

use super::scratch::Scratch;
use crate::release::compare::{Comparison, any_output, same_fields, same_text, same_values};
use crate::release::{records_of, transcript};

/// Fields whose wording, or whose choice among right answers, may improve.
const FREE_FIELDS: [&str; 8] =
    ["reason", "slots", "solutions", "differing_cells", "givens", "grid", "hint", "undecided"];

/// Fields of `stress` that depend on the order of its tests, or on how far it shrinks a failure.
const FREE_STRESS_FIELDS: [&str; 5] = ["passed", "trap", "input", "output", "answer"];

fn replay(name: &str, runs: usize, compare: impl Fn(&str, &str) -> Comparison) {
    let scratch = Scratch::new();
    let path = records_of("dd4d8ee").join(name);
    transcript::replay(&path, runs, |command_line| scratch.shell(command_line), compare);
}

#[test]
fn stored_files_open_whole() {
    replay("stored.txt", 53, same_values);
}

#[test]
fn results_keep_their_layout() {
    replay("results.txt", 50, same_text);
}

#[test]
fn json_keeps_its_fields() {
    replay("fields.txt", 46, |released, current| same_fields(released, current, &FREE_FIELDS));
}

#[test]
fn options_and_exit_statuses_stay() {
    replay("statuses.txt", 138, any_output);
}

#[test]
fn seeds_give_the_same_puzzles() {
    replay("generate.txt", 23, same_text);
}

#[test]
#[ignore = "needs pdftotext, from Poppler"]
fn seeds_give_the_same_books() {
    replay("books.txt", 6, same_text);
}

#[test]
fn seeds_give_the_same_problem_packages() {
    replay("packages.txt", 12, same_text);
}

#[test]
fn judge_keeps_to_its_protocols() {
    replay("judge.txt", 39, same_text);
}

#[test]
fn stress_gives_the_same_verdicts() {
    replay("stress.txt", 7, |released, current| {
        if released.starts_with('{') {
            same_fields(released, current, &FREE_STRESS_FIELDS)
        } else {
            same_text(released, current)
        }
    });
}
