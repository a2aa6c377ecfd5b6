//! Help for someone who is solving.

use crate::{ok, run};

const RING: &str = "fixtures/xword/ring.in";
const GAME: &str = r#"{"sides":["RIN","DSB","UTK","MCA"],"ourSolution":["DRUMSTICKS","SUBURBAN"],
    "dictionary":["BAND","DRUMSTICK","DRUMSTICKS","SUBURBAN","SUBMIT","TRUCKS","STAND"]}"#;

#[test]
fn progress_is_right_if_any_solution_has_it() {
    for right in ["CA.\n.#.\n...\n", "CO.\n.#.\n...\n", "1,D,COW\n"] {
        assert!(
            ok(&format!("check xword {RING} --progress -"), right).starts_with("right: so far")
        );
    }
    let wrong = run(&format!("check xword {RING} --progress -"), "CAT\nA#.\n...\n");
    assert_eq!(
        (wrong.status, &*wrong.stdout),
        (1, "wrong: 1 letter must change: A at row 2, column 1\n")
    );
    assert_eq!(
        run(&format!("solve xword {RING} --progress - --hint"), "CAT\nA#.\n...\n").status,
        1
    );
    assert!(
        run(&format!("check xword {RING} --progress -"), "1,A,CAT\n1,D,WIN\n")
            .stdout
            .contains("clashes with the letter at row 1, column 1")
    );
    assert_eq!(run(&format!("check xword {RING} --progress -"), "CAT\n...\n...\n").status, 2);
    assert_eq!(
        ok(&format!("solve xword {RING} --progress -"), ".O.\n.#.\n...\n"),
        "COW\nA#I\nTEN\n"
    );
}

#[test]
fn hints_alone_solve_a_puzzle_of_any_grade() {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("puzzle.txt").display().to_string();
    for grade in ["easy", "medium", "hard"] {
        ok(&format!("generate xword --digits --size 7 --difficulty {grade} -o '{path}'"), "");
        let hint = format!("solve xword '{path}' --hint --progress -");
        let mut entries = String::new();
        while let entry = ok(&hint, &entries)
            && !entry.is_empty()
        {
            assert!(!entries.contains(&entry));
            entries += &entry;
        }
        assert!(ok(&format!("check xword '{path}' --progress -"), &entries).contains("every word"));
    }
    assert_eq!(run(&format!("solve xword {RING} --hint"), "").status, 1);
}

#[test]
fn a_mistyped_word_is_named_with_its_letter() {
    let puzzle = "....\n.##.\n....\n\nBARN\nTEST\nBAT\nNUR\n";
    assert!(run("solve xword", puzzle).stderr.contains("if NUR were NUT, with T for R\n"));
    assert!(run("check xword", &puzzle.replace("NUR", "NUTT")).stdout.contains("NUTT were NUT"));
}

#[test]
fn a_chosen_chain_solves_its_box() {
    let sides = ok("generate boxed --chain birthday,yolks", "");
    ok(&format!("check boxed --sides {} --chain birthday,yolks", sides.trim()), "");
    let named = run("generate boxed --chain margot", "");
    assert!(named.stderr.contains("the chain is MARGOT T"), "{}", named.stderr);
    assert!(run("generate boxed --chain grandma,always", "").stderr.contains("with --fewest 3"));
    for hopeless in ["hello", "cat,dog", "cat,ten", "copyrightable"] {
        assert_eq!(run(&format!("generate boxed --chain {hopeless}"), "").status, 1, "{hopeless}");
    }
}

#[test]
fn the_game_s_data_tells_of_the_editor_and_of_refused_words() {
    assert_eq!(ok("solve boxed --editors", GAME), "DRUMSTICKS\nSUBURBAN\n");
    assert_eq!(ok("solve boxed --editors --hint-word 2 --hint 20", GAME), "SUBURBA_ (8)\n");
    assert!(ok("check boxed --chain drumsticks,suburban", GAME).contains("the editor's own pair"));
    assert!(!ok("check boxed --chain band,drumstick", GAME).contains("editor"));
    assert!(run("solve boxed --played brand", GAME).stderr.contains("the game would refuse it"));
    assert!(run("solve boxed --played submit", GAME).stderr.contains("can be solved in 2"));
}
