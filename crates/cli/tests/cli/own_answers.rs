//! A crossword with clues and a solution has one right answer, which is its own.

use crate::{Scratch, ok};

/// Its words also fit the grid as `CAT/O#E/WIN`.
const FARM: &str = "Title: Farm\n\n\nCOW\nA#I\nTEN\n\n\n\
    A1. Milk giver ~ COW\nA3. Two fives ~ TEN\n\nD1. Mouser ~ CAT\nD2. Come first ~ WIN\n";

fn farm_in_every_format() -> (Scratch, [&'static str; 4]) {
    let scratch = Scratch::with("farm.xd", FARM);
    for name in ["farm.puz", "farm.ipuz", "farm.jpz"] {
        scratch.ok(&format!("convert farm.xd -o {name}"), "");
    }
    (scratch, ["farm.xd", "farm.puz", "farm.ipuz", "farm.jpz"])
}

#[test]
fn solving_gives_the_files_own_grid() {
    let (scratch, names) = farm_in_every_format();
    for name in names {
        assert_eq!(scratch.ok(&format!("solve xword {name}"), ""), "COW\nA#I\nTEN\n");
        let key = scratch.ok(&format!("solve xword {name} --format svg"), "");
        assert_eq!(key, scratch.ok(&format!("convert {name} --solved --format svg"), ""));
    }
}

#[test]
fn another_way_to_fit_the_words_is_wrong() {
    let (scratch, names) = farm_in_every_format();
    for name in names {
        for (args, answer) in [
            ("check xword NAME --progress -", "1,A,CAT\n"),
            ("check xword NAME -", "CAT\nO#E\nWIN\n"),
            ("check xword NAME -", "1,A,CAT\n1,D,COW\n2,D,TEN\n3,A,WIN\n"),
            ("check xword NAME -", "COW\nA#I\nT.N\n"),
            ("solve xword NAME --progress -", "1,A,CAT\n"),
        ] {
            let ran = scratch.run(&args.replace("NAME", name), answer);
            assert_eq!(ran.status, 1, "{args} {answer}");
            assert!(!ran.stderr.contains("COW"), "the answer is given away: {}", ran.stderr);
        }
        scratch.ok(&format!("check xword {name} --progress -"), "1,A,COW\n");
        scratch.ok(&format!("check xword {name} -"), "COW\nA#I\nTEN\n");
    }
}

#[test]
fn hints_give_its_own_entries_with_their_clues() {
    let scratch = Scratch::with("farm.xd", FARM);
    let first = scratch.run("solve xword farm.xd --hint", "");
    assert_eq!(first.stdout, "1,A,COW\n");
    assert!(first.stderr.contains("Milk giver"), "{}", first.stderr);

    let next = scratch.ok("solve xword farm.xd --hint --progress - --format json", "1,A,COW\n");
    assert!(next.contains(r#""word":"CAT""#) && next.contains(r#""clue":"Mouser""#), "{next}");
}

#[test]
fn questions_about_its_words_still_treat_it_as_a_fill_in() {
    assert_eq!(ok("solve xword --count", FARM), "2\n");
    assert!(ok("solve xword --all", FARM).contains("CAT\nO#E\nWIN"));
    assert!(crate::run("check xword", FARM).stdout.starts_with("ambiguous"));
}

#[test]
fn any_of_a_cells_answers_is_right_and_a_rebus_must_be_filled_in() {
    let either = "Rebus: 1=O 1=A 2=NE\n\n\nC12\n\n\nA1. Sugar ___ ~ CONE\n";
    let scratch = Scratch::with("either.xd", either);
    for (answer, status) in [("1,A,CONE", 0), ("1,A,CANE", 0), ("1,A,CUNE", 1), ("CO.", 1)] {
        assert_eq!(scratch.run("check xword either.xd -", answer).status, status, "{answer}");
    }
}
