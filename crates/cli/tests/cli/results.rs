//! What a result leaves out is said, and what it holds stays text.

use serde_json::{Value, json};

use crate::{ok, run};

#[test]
fn an_excluded_word_that_stands_in_the_grid_is_mentioned() {
    let ran = run("fill --exclude cat,dog", "CAT\n##.\n");
    assert_eq!(ran.status, 0);
    assert!(ran.stderr.contains("CAT stands in the grid at 1 across"), "{}", ran.stderr);
    assert!(ran.stderr.contains("--replace CAT") && !ran.stderr.contains("DOG"));
}

#[test]
fn a_changed_entry_loses_its_clue_with_one_note() {
    let draft = "Title: T\n\n\nC..\n\n\nA1. Feline ~ CAT\n";
    for options in ["--format xd", "--format json --all --limit 5", "--all --limit 5"] {
        let ran = run(&format!("fill --exclude cat {options}"), draft);
        assert!(ran.status == 0 && !ran.stdout.contains("Feline"), "{}", ran.stdout);
        assert_eq!(ran.stderr.matches("loses its clue").count(), 1, "{}", ran.stderr);
    }
}

#[test]
fn the_notes_know_the_words_that_a_minimum_score_drops() {
    let ran = run("fill --min-score 95 --exclude aardvark,qqq", "...\n");
    assert!(ran.stderr.contains("QQQ is excluded, but it is in no list"), "{}", ran.stderr);
    assert!(!ran.stderr.contains("AARDVARK"), "{}", ran.stderr);
    assert!(ran.stderr.contains("the top score is 90"), "{}", ran.stderr);
}

#[test]
fn plain_rows_come_with_one_note_that_the_bars_are_not_shown() {
    let barred = "fixtures/convert/bars-solved.in";
    for (args, notes) in [
        ("solve xword --all --format grid", 1),
        ("solve xword --all --format json", 1),
        ("fill", 1),
        ("check xword --format json", 1),
        ("convert --format json", 1),
        ("convert --format ipuz --key -", 1),
        ("solve xword --count", 0),
        ("solve xword --format picture", 0),
    ] {
        let ran = run(&format!("{args} {barred}"), "");
        assert_eq!(
            ran.stderr.matches("bars are not shown").count(),
            notes,
            "{args}: {}",
            ran.stderr
        );
    }
}

#[test]
fn json_escapes_what_could_steer_a_terminal() {
    let clue = "é\u{7F}\u{9B}31m\u{202E}\u{2066}\u{200F}\u{61C}x";
    let ipuz = json!({
        "kind": ["http://ipuz.org/crossword#1"], "version": "http://ipuz.org/v2", "title": clue,
        "dimensions": {"width": 2, "height": 1}, "puzzle": [[1, 0]], "solution": [["A", "T"]],
        "clues": {"Across": [[1, clue]]},
    });
    for (command, path) in [("convert", "/grid"), ("solve xword", "/solutions/0")] {
        let text = ok(&format!("{command} --format json"), &ipuz.to_string());
        assert!(text.contains(r"é\u007f\u009b31m\u202e\u2066\u200f\u061cx"), "{text}");
        assert!(text.replace('é', "").is_ascii());
        let read: Value = serde_json::from_str(&text).unwrap();
        assert_eq!(read.pointer(path).unwrap()["entries"][0]["clue"], clue);
    }
    assert!(ok("convert --format ipuz", &ipuz.to_string()).replace('é', "").is_ascii());
}

#[test]
fn a_right_to_left_crossword_is_mirrored() {
    let picture = ok("solve xword --format picture", "....\n#.##\n#.##\n\nשלום\nלחם\n");
    let expected = [
        "┌───┬───┬──2┬──1┐",
        "│ ם │ ו │ ל │ ש │",
        "├───┼───┼───┼───┤",
        "│███│███│ ח │███│",
        "├───┼───┼───┼───┤",
        "│███│███│ ם │███│",
        "└───┴───┴───┴───┘",
    ];
    assert_eq!(picture.replace('\u{200E}', "").lines().collect::<Vec<_>>(), expected);
    assert_eq!(picture.matches('\u{200E}').count(), 6);

    let barred = "אב|גדה\n";
    assert!(
        ok("convert --format picture", barred)
            .replace('\u{200E}', "")
            .contains("│ ה │ ד │ ג ┃ ב │ א │")
    );
    // Five cells of 56 start at 157.64, so the bar after the second from the right is at 325.64.
    assert!(
        ok("convert --format svg", barred).contains(r#"<polyline points="325.64,40 325.64,96""#)
    );

    let svg = ok("solve xword --format svg", "...\n\nلحم\n");
    let x = |text: &str| -> f64 {
        let line = svg.lines().find(|line| line.ends_with(&format!(">{text}</text>"))).unwrap();
        line.split('"').nth(1).unwrap().parse().unwrap()
    };
    assert!(x("1") > x("ل") && x("ل") > x("ح") && x("ح") > x("م"));
}

#[test]
fn a_picture_with_no_letters_is_mirrored_by_its_words_or_hidden_answers() {
    for (command, input, is_mirrored) in [
        ("convert", "...\n\nלחם\n", true),
        ("check xword", "...\n\nשלום\n", true),
        ("convert", "Title: T\n\n\nלחם\n\n\nA1. Bread ~ לחם\n", true),
        ("convert", "Title: T\n\n\nCAT\n\n\nA1. חתול ~ CAT\n", false),
        ("convert", "...\n\n١٢٣\n", false),
    ] {
        let picture = run(&format!("{command} --format picture"), input).stdout;
        assert!(picture.contains(if is_mirrored { "1┐" } else { "┌1" }), "{picture}");
    }
}

/// One entry of three letters, with this label and these fields for its clue.
fn ipuz(label: u8, mut clue: Value) -> String {
    clue["number"] = label.into();
    let file = json!({
        "kind": ["http://ipuz.org/crossword#1"],
        "intro": "Jumbled",
        "dimensions": { "width": 3, "height": 1 },
        "puzzle": [[label, 0, 0]],
        "solution": [["C", "A", "T"]],
        "clues": { "Across": [clue] },
    });
    file.to_string()
}

#[test]
fn a_picture_keeps_the_files_labels_lengths_and_introduction() {
    let file = ipuz(10, json!({ "clue": "If a<b and c>d", "enumeration": "1, 2" }));
    let picture = ok("convert --format picture", &file);
    assert!(picture.contains("┌10") && picture.contains("10 If a<b and c>d (1,2)"), "{picture}");
    assert!(ok("convert --format svg", &file).contains(">Jumbled<"));
}

#[test]
fn a_link_that_would_run_something_is_only_text_in_another_format() {
    let link = "<a href=\"javascript:alert(1)\">Pet</a>";
    let jpz = ok("convert --format jpz", &ipuz(1, json!({ "clue": "Pet" })));
    let jpz = jpz.replace(">Pet<", &format!(">{link}<")).replace(">Across<", ">Across, jumbled<");
    let ran = run("convert --format ipuz", &jpz);
    assert!(ran.stdout.contains("\"Pet\"") && !ran.stdout.contains("javascript"));
    assert!(ran.stderr.contains("the heading `Across, jumbled`"), "{}", ran.stderr);
}

#[test]
fn a_clue_keeps_its_quotation_marks_and_its_hash() {
    let list = "word,clue\ncat,\"\"\"Meow\"\"\"\ncot,Symbol # on a phone\n";
    let xd = ok("generate xword --words - --format xd", list);
    assert!(xd.contains("\"Meow\" ~ CAT") && xd.contains("Symbol # on a phone ~ COT"), "{xd}");
    let fill_in = ok("generate xword --words -", "CAT (3), TO (2)\n");
    assert!(fill_in.ends_with("TO\nCAT\n"), "{fill_in}");
}

#[test]
fn a_date_loses_its_time_of_day_and_nothing_else() {
    for (written, kept) in [
        ("2024-12-25 09:00:00 PM UTC", "2024-12-25"),
        ("2024-12-25 09:00 reprinted", "2024-12-25 09:00 reprinted"),
    ] {
        let xd = ok("convert --format xd", &format!("Date: {written}\n\n\nCAT\n\n\nA1. P ~ CAT\n"));
        assert!(xd.contains(&format!("Date: {kept}\n")), "{xd}");
    }
}

#[test]
fn json_has_the_credits_that_were_given() {
    let json: Value = ok("convert --format json --author Me", "CAT\n##O\n").parse().unwrap();
    assert_eq!((&json["author"], json.get("copyright")), (&json!("Me"), None));
}

#[test]
fn an_option_that_would_do_nothing_is_refused() {
    for args in ["fill --keep 1A --count", "fill --suggest 1A --timings", "design --block X"] {
        assert_eq!(run(args, "...\n").status, 2, "{args}");
    }
}

#[test]
fn a_wrong_start_leaves_no_solution_to_count() {
    let ran = run("solve xword fixtures/xword/ring.in --progress - --count", "1,A,TEN\n");
    assert_eq!((ran.status, ran.stdout.as_str()), (1, "0\n"));
}

#[test]
fn an_answer_typed_beside_the_grid_is_not_dropped_in_silence() {
    let said = run("fill", "Title: Pets\n\n\n...\n##.\n##.\n\n\nA1. ~ CAT\nD2. ~ ...\n").stderr;
    assert!(said.contains("1 across is ..., not CAT"), "{said}");
}
