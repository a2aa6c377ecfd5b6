//! `generate --package`. What its tests catch is shown in the tests of `jobs`. Its validators are
//! tested in `validators`, and `.ci/run` compiles and runs its submissions.

use std::fs;
use std::path::Path;

use crate::{file_names, run};

fn generate(args: &str, folder: &Path) -> i32 {
    let ran = run(&format!("generate {args} --package '{}'", folder.display()), "");
    assert_eq!(ran.stdout, "");
    ran.status
}

#[test]
fn a_package_is_whole() {
    for problem in ["boxed", "xword"] {
        let scratch = tempfile::tempdir().unwrap();
        let folder = scratch.path().join("problem");
        assert_eq!(generate(problem, &folder), 0);
        assert_eq!(
            file_names(&folder).join(" "),
            ".timelimit data input_validators output_validators problem.yaml problem_statement \
             submissions"
        );
        assert_eq!(
            file_names(&folder.join("submissions")).join(" "),
            "accepted time_limit_exceeded wrong_answer"
        );
        let secret = file_names(&folder.join("data/secret"));
        assert!((3 * 30..=3 * 60).contains(&secret.len()));
        for test in secret.chunks(3) {
            let stem = test[0].strip_suffix(".ans").unwrap();
            assert_eq!(test[1..], [format!("{stem}.desc"), format!("{stem}.in")]);
        }
        assert_eq!(file_names(&folder.join("input_validators")), ["validate.cpp"]);
        assert_eq!(file_names(&folder.join("output_validators")), ["check.cpp"]);
    }
}

#[test]
fn a_seed_gives_its_own_tests_every_time() {
    let tests = [1, 1, 2].map(|seed| {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(generate(&format!("xword --seed {seed}"), folder.path()), 0);
        let secret = folder.path().join("data/secret");
        file_names(&secret)
            .iter()
            .map(|name| fs::read(secret.join(name)).unwrap())
            .collect::<Vec<_>>()
    });
    assert!(tests[0] == tests[1] && tests[0] != tests[2]);
}

#[test]
fn a_refusal_leaves_everything_as_it_was() {
    let scratch = tempfile::tempdir().unwrap();
    let file = scratch.path().join("notes");
    let new = scratch.path().join("new");
    fs::write(&file, "mine").unwrap();
    for (args, folder) in [
        ("boxed", scratch.path()),
        ("boxed", &file),
        ("xword", &new.join("deeper")),
        ("boxed --fewest 3", &new),
        ("xword --digits", &new),
        ("xword -o puzzle.txt", &new),
    ] {
        assert_eq!(generate(args, folder), 2, "{args} {}", folder.display());
        assert_eq!(file_names(scratch.path()), ["notes"]);
    }
    assert_eq!(fs::read_to_string(file).unwrap(), "mine");
}
