//! A draft remembers what its constructor decided, from one command to the next.

use crate::{Scratch, run};

const STALE: &str = "Title: Ring\nCrossbox-stale-1a: CAT: Mouser\n\n\nBAT\nO#E\nWIN\n\n\n\
    A1. Mouser ~ BAT\nA3. Come first ~ WIN\n\nD1. Knot ~ BOW\nD2. Two fives ~ TEN\n";

#[test]
fn a_designed_draft_keeps_its_theme_and_rules_without_the_options() {
    for name in ["draft.xd", "draft.ipuz"] {
        let scratch = Scratch::new();
        let design = "design --theme QUOKKAS --style british --symmetry mirror --size 9";
        scratch.ok(&format!("{design} -o {name}"), "");
        scratch.ok(&format!("fill {name} -o {name}"), "");

        let report = scratch.ok(&format!("check grid {name}"), "");
        assert!(!report.contains("unlisted"), "{report}");
        assert_eq!(scratch.run(&format!("check grid {name} --style american"), "").status, 1);

        let lost = scratch.run(&format!("convert {name} -o out.puz"), "").stderr;
        for loss in ["are the theme", "letters were typed", "style and symmetry"] {
            assert!(lost.contains(loss), "{lost}");
        }
    }
}

#[test]
fn a_replacement_keeps_the_theme_and_tries_to_keep_typed_letters() {
    let replace = |metadata: &str, entry: &str| {
        let scratch = Scratch::with("words", "CAT\nCOW\nTEN\nWIN\nBAT\nBOW\n");
        let draft = format!("Title: Ring\n{metadata}\n\n\nCAT\nO#E\nWIN\n\n\nA1. Pet ~ CAT\n");
        scratch.run(&format!("fill --dict words --replace {entry}"), &draft)
    };
    assert_eq!(replace("Author: me", "COW").stdout, "BAT\nO#E\nWIN\n");
    assert_eq!(replace("Crossbox-theme: CAT", "COW").status, 1);
    assert_eq!(replace("Crossbox-theme: CAT", "CAT").status, 0);

    // Replacing WIN must change COW or TEN, and changes the one that was not typed.
    let scratch = Scratch::with("words", "CAT\nCOW\nTEN\nWIN\nCOP\nPIN\nTED\nWID\n");
    for (filled, expected) in
        [(".../O../WI.", "CAT\nO#E\nPIN\n"), (".../..E/.IN", "CAT\nO#E\nWID\n")]
    {
        let draft = format!("Crossbox-filled: {filled}\n\n\nCAT\nO#E\nWIN\n\n\nA1. Pet ~ CAT\n");
        assert_eq!(scratch.ok("fill --dict words --replace WIN", &draft), expected);
    }
}

#[test]
fn a_stale_clue_stays_flagged_until_it_is_rewritten() {
    let flag = "the clue for BAT at 1 across was written for CAT";
    let as_ipuz = run("convert --format ipuz", STALE).stdout;
    for draft in [STALE, &as_ipuz] {
        assert!(run("check grid", draft).stdout.contains(&format!("(stale_clue): {flag}")));
        let scratch = Scratch::new();
        for args in ["-o page.pdf", "--format manuscript -o page.pdf", "-o out.puz"] {
            assert!(scratch.run(&format!("convert {args}"), draft).stderr.contains(flag), "{args}");
        }
    }
    let rewritten = STALE.replace("A1. Mouser", "A1. Cave flier");
    assert!(!run("check grid", &rewritten).stdout.contains("stale"));
}

#[test]
fn a_theme_can_have_rebus_cells() {
    let scratch = Scratch::new();
    let theme = "--theme 'PURPLE(HEART),(HEART)ATTACK' --style british --size 7";
    scratch.ok(&format!("design {theme} -o draft.xd"), "");
    assert!(scratch.read("draft.xd").contains("Crossbox-theme: HEARTATTACK, PURPLEHEART"));
    assert!(scratch.ok("convert draft.xd", "").contains("(HEART)"));
}
