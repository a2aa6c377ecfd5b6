//! The promises of release `efbde15`. Each line of its transcripts is a list of arguments.

// A later release may deprecate an item, but it may not remove one.
#[allow(deprecated)]
mod api;

use std::process::Command;

use crate::release::compare::{Comparison, any_output, same_fields, same_text, same_values};
use crate::release::{binary, records_of, transcript};

/// Fields whose wording, or whose choice among right answers, may improve.
const FREE_FIELDS: [&str; 7] =
    ["reason", "slots", "solutions", "differing_cells", "givens", "grid", "hints"];

fn replay(name: &str, runs: usize, compare: impl Fn(&str, &str) -> Comparison) {
    let folder = records_of("efbde15");
    let command_for = |arguments: &str| {
        let mut command = Command::new(binary());
        command.args(arguments.split(' ')).current_dir(&folder);
        command
    };
    transcript::replay(&folder.join(name), runs, command_for, compare);
}

#[test]
fn stored_files_open_whole() {
    replay("stored.txt", 58, same_values);
}

#[test]
fn seeds_give_the_same_puzzles() {
    replay("generate.txt", 15, same_text);
}

#[test]
fn json_keeps_its_fields() {
    replay("fields.txt", 28, |released, current| same_fields(released, current, &FREE_FIELDS));
}

#[test]
fn options_and_exit_statuses_stay() {
    replay("statuses.txt", 38, any_output);
}
