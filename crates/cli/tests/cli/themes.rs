//! From a list of ideas to a filled grid.

use serde_json::Value;

use crate::{Scratch, ok, run};

fn report(scratch: &Scratch, file: &str) -> Value {
    serde_json::from_str(&scratch.ok(&format!("check grid {file} --format json"), "")).unwrap()
}

fn entries(report: &Value) -> Vec<&str> {
    report["entries"]
        .as_array()
        .unwrap()
        .iter()
        .map(|entry| entry["word"].as_str().unwrap())
        .collect()
}

#[test]
fn the_best_candidates_whose_lengths_pair_up_are_chosen() {
    let list = "sea otter;90\nantelope;80\nelephant;10\nlion;95\ntortoiseshell cat;99\nsea lion;70\nlemming;20\n";
    let scratch = Scratch::with("ideas.dict", list);
    scratch.ok("design --size 11 --theme-from ideas.dict --themers 3 -o grid.xd --key key.xd", "");

    let pattern = report(&scratch, "grid.xd");
    let theme: Vec<&str> =
        entries(&pattern).into_iter().filter(|word| !word.contains('.')).collect();
    assert_eq!(theme, ["ANTELOPE", "SEALION", "SEAOTTER"]);
    assert_eq!(
        report(&scratch, "key.xd")["problems"].as_array().unwrap().len(),
        1,
        "it lacks only clues"
    );

    let ran = scratch.run("design --theme-from ideas.dict --themers 6", "");
    assert!(ran.status == 1 && ran.stderr.contains("no set of 6"), "{}", ran.stderr);
}

/// Related entries are avoided, but that is no rule, so it cannot prove that there is no set.
#[test]
fn a_theme_of_related_entries_is_better_than_none() {
    let scratch = Scratch::with("ideas.dict", "WRITE\nWROTE\n");
    let ran = scratch.run("design --theme-from ideas.dict --themers 2 --size 9", "");
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    assert!(ran.stdout.contains("WRITE") && ran.stdout.contains("WROTE"), "{}", ran.stdout);
}

#[test]
fn among_equal_candidates_those_that_share_no_word_are_chosen() {
    let theme_from = |list: &str| {
        let scratch = Scratch::with("ideas.dict", list);
        scratch.run("design --size 11 --theme-from ideas.dict --themers 2", "").stderr
    };
    let varied = theme_from("sea otter\nsea snail\nsea horse\nsea eagle\nantelope\n");
    assert!(varied.contains("ANTELOPE"), "{varied}");
    let about_one_word = theme_from("sea otter\nsea snail\n");
    assert!(about_one_word.contains("the theme is SEA"), "{about_one_word}");
}

#[test]
fn two_forms_of_one_word_are_not_both_chosen() {
    let scratch = Scratch::with("ideas.dict", "carries;90\ncarried;80\ngiraffe;50\n");
    let said = scratch.run("design --size 11 --theme-from ideas.dict --themers 2", "").stderr;
    assert!(said.contains("CARRIES") && said.contains("GIRAFFE"), "{said}");
}

#[test]
fn a_british_clue_is_given_its_lengths_when_it_is_converted() {
    let draft = "Title: T\nCrossbox-Style: british\n\n\nICECREAM\n\n\nA1. Cold treat ~ ICECREAM\n";
    assert!(ok("convert --format xd", draft).contains("Cold treat (3,5) ~"));
}

#[test]
fn seeds_are_placed_and_threes_are_capped() {
    let scratch = Scratch::new();
    scratch.ok("design --size 11 --include quiz,jazzband --max-threes 8 -o grid.xd", "");
    let report = report(&scratch, "grid.xd");
    assert!(entries(&report).contains(&"QUIZ") && entries(&report).contains(&"JAZZBAND"));
    assert!(report["threes"].as_u64().unwrap() <= 8);
}

#[test]
fn among_equal_scores_the_familiar_word_wins_and_a_higher_score_always_does() {
    let scratch = Scratch::with("tied.dict", "ESTO;55\nESTE;55\nEAST;55\nESAI;55\n");
    for seed in 0..5 {
        assert_eq!(
            scratch.ok(&format!("fill --dict tied.dict --seed {seed} --improve 0.05"), "E...\n"),
            "EAST\n"
        );
    }
    assert!(scratch.ok("fill --dict tied.dict --suggest 1A", "E...\n").starts_with("EAST;"));
    assert_eq!(scratch.ok("fill --dict tied.dict --replace 1A", "ESTO\n"), "EAST\n");

    let scratch = Scratch::with("scored.dict", "ESTO;56\nEAST;55\n");
    assert_eq!(scratch.ok("fill --dict scored.dict --improve 0.05", "E...\n"), "ESTO\n");
}

#[test]
fn a_replacement_offers_several_ways_best_first() {
    let scratch = Scratch::with("words.dict", "CAT;50\nCOT;40\nCUT;60\nCOW;50\nCAB;30\n");
    let ways =
        scratch.ok("fill --dict words.dict --replace CAT --keep COW --limit 3", "CAT\nO##\nW##\n");
    let top_rows: Vec<&str> = ways.split("\n\n").map(|grid| &grid[..3]).collect();
    assert_eq!(top_rows, ["CUT", "COT", "CAB"]);
    assert_eq!(scratch.run("fill --replace CAT --limit 2 -o a.puz", "CAT\n").status, 2);
}

#[test]
fn a_fill_can_have_a_key() {
    let scratch = Scratch::new();
    let fill = scratch.ok("fill --key key.txt", "C..\n");
    assert_eq!(scratch.read("key.txt"), fill);
}

#[test]
fn british_style_writes_lengths_and_prefers_british_spellings() {
    for file in ["draft.xd", "draft.ipuz"] {
        let scratch = Scratch::new();
        scratch.ok(&format!("design --style british --size 9 --theme 'qua-int elf' -o {file}"), "");
        scratch.ok(&format!("fill {file} -o {file}"), "");
        let draft = scratch.ok(&format!("convert {file} --format xd"), "");
        assert!(draft.contains(". (3-3,3) ~ QUAINTELF"), "{draft}");

        let clued = draft.replace(".  ~", ". Clue ~");
        let page = ok("convert --format ipuz", &clued);
        assert!(page.contains("\"enumeration\""), "{page}");
        assert!(
            !run("check grid", &ok("convert --format xd", &clued))
                .stdout
                .contains("bad_enumeration")
        );
    }

    let draft = |style: &str| {
        format!("Title: T\nCrossbox-Style: {style}\n\n\nREALI.E\n\n\nA1.  ~ REALI.E\n")
    };
    assert!(ok("fill --suggest 1A", &draft("british")).starts_with("REALISE"));
    assert!(ok("fill --suggest 1A", &draft("american")).starts_with("REALIZE"));
}
