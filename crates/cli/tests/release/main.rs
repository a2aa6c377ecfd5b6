//! Holds this version to what was released; `fixtures/release/README.md` describes the records.

mod api;

use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

/// Fields whose wording, or whose choice among right answers, may improve.
const FREE_FIELDS: [&str; 8] =
    ["reason", "message", "slots", "solutions", "differing_cells", "givens", "grid", "hints"];

/// Runs each command of a transcript again, and compares the outputs, the released one first.
fn replay(transcript: &str, runs: usize, compare: impl Fn(&str, &str) -> Result<(), String>) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/release");
    let text = format!("\n{}", std::fs::read_to_string(folder.join(transcript)).unwrap());
    let records: Vec<&str> = text.split("\n$ ").skip(1).collect();
    assert_eq!(records.len(), runs, "{transcript} has lost or gained a run");
    for record in records {
        let (args, rest) = record.split_once("\nexit ").unwrap();
        let (status, released) = rest.split_once('\n').unwrap_or((rest, ""));
        let ran = Command::new(env!("CARGO_BIN_EXE_crossbox"))
            .args(args.split(' '))
            .current_dir(&folder)
            .stdin(Stdio::null())
            .output()
            .unwrap();
        let errors = String::from_utf8_lossy(&ran.stderr);
        assert_eq!(ran.status.code(), status.parse().ok(), "{args}: {errors}");
        if let Err(fault) = compare(released, &String::from_utf8_lossy(&ran.stdout)) {
            panic!("{args}: {fault}");
        }
    }
}

/// Checks that `now` has all that `released` has. Objects may have gained fields.
fn keeps(released: &Value, now: &Value, is_free: bool) -> Result<(), String> {
    match (released, now) {
        (Value::Object(released), Value::Object(now)) => {
            released.iter().try_for_each(|(name, old)| {
                let new = now.get(name).ok_or(format!("`{name}` is gone"))?;
                keeps(old, new, is_free || name == "message")
                    .map_err(|fault| format!("{name}: {fault}"))
            })
        }
        (Value::Array(released), Value::Array(now)) if is_free || released.len() == now.len() => {
            released.iter().zip(now).try_for_each(|(old, new)| keeps(old, new, is_free))
        }
        _ if is_free && std::mem::discriminant(released) == std::mem::discriminant(now) => Ok(()),
        _ if released == now => Ok(()),
        _ => Err(format!("{released} has become {now}")),
    }
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn stored_files_open_whole() {
    replay("stored.txt", 58, |released, now| keeps(&json(released), &json(now), false));
}

#[test]
fn seeds_give_the_same_puzzles() {
    replay("generate.txt", 15, |released, now| match released.trim_end() == now.trim_end() {
        true => Ok(()),
        false => Err(format!("it gave\n{released}\nand now gives\n{now}")),
    });
}

#[test]
fn json_keeps_its_fields() {
    replay("fields.txt", 28, |released, now| {
        let now = json(now);
        json(released).as_object().unwrap().iter().try_for_each(|(name, old)| {
            let new = now.get(name).ok_or(format!("`{name}` is gone"))?;
            keeps(old, new, FREE_FIELDS.contains(&name.as_str()))
        })
    });
}

#[test]
fn options_and_exit_statuses_stay() {
    replay("statuses.txt", 38, |_, _| Ok(()));
}
