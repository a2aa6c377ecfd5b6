//! What keys do to the grid, the words and the clues.

use crate::{CLUED, PERSONAL, RING, WORDS, open, open_with, read, start};

#[test]
fn replacing_again_does_not_bring_the_first_word_back() {
    let mut run = open_with("g.txt", "...\n", Some("CAT;60\nCOW;50\nTEN;40\n"));
    assert_eq!(
        [run.keys("^f").rows(), run.keys("^r").rows(), run.keys("^r").rows()],
        ["CAT", "COW", "TEN"]
    );
}

#[test]
fn the_fixed_keys_do_what_is_promised() {
    for (keys, rows) in [
        ("ab", "#AB./..../...#"),
        ("abcd", "#ABD/..../...#"),
        ("<Up><Left><Left><Right><Right><Right><Right><Right>a", "#..A/..../...#"),
        (" ab", "#A../.B../...#"),
        ("<Tab>a<Tab><Tab>b", "#B../A.../...#"),
        ("<BackTab>a", "#.../A.../...#"),
        ("<Down>#", "#.../.##./...#"),
        ("<Left>.a", "A.../..../...."),
        ("<Left>a", "A.../..../...."),
        ("ab^z^z^z^y", "#A../..../...#"),
        ("ab<Bksp><Bksp>c", "#C../..../...#"),
        ("|<Down>_", "#.|.=./..=../..|.#"),
        ("+he art<Enter>e\u{301}", "#(HEART)É./..../...#"),
        ("abc<Down>de*<Up><Left><Del>", "#A../..../...#"),
    ] {
        assert_eq!(open("g.txt", "#...\n....\n...#\n").hurry(keys).rows(), rows, "{keys}");
    }
}

#[test]
fn pasted_text_is_never_a_command() {
    let mut run = open("g.txt", RING);
    run.editor.paste("c.a# t!s");
    assert_eq!(run.shows("no room for S").rows(), "CAT/.#./...");
}

#[test]
fn the_verdict_follows_each_edit() {
    let mut run = open("g.txt", RING);
    run.keys("").shows(" fillable").hurry("z").shows(" thinking").settle().shows(" impossible");
    run.keys("^z").shows(" fillable");
    // An entry in no list stays only while it is whole.
    run.keys("cxt").shows(" fillable").keys("<Bksp>").shows(" impossible");
}

#[test]
fn enter_places_the_chosen_word_and_passes_over_struck_ones() {
    assert_eq!(open("g.txt", RING).keys("<Enter>").rows(), "CAT/.#./...");
    assert_eq!(open("g.txt", RING).hurry("<Tab><Tab>c<Enter>").rows(), "C../A#./T..");
    let mut run = open("g.txt", RING);
    assert_eq!(run.keys("]]]").hurry("<Enter>").shows(" fillable").rows(), "COB/.#./...");
}

#[test]
fn bans_and_scores_are_kept_in_the_personal_list_and_can_be_undone() {
    let mut run = open("g.txt", RING);
    run.keys("!").shows("CAT is banned").keys("=99<Enter>");
    assert_eq!(run.file(PERSONAL), "CAT;-1\nCAB;99\n");
    let mut later = start(run.folder.clone(), "g.txt", Some(WORDS), true);
    assert!(!later.keys("").shows(" 99").screen().contains("CAT"));
    assert_eq!(run.keys("^z").file(PERSONAL), "CAT;-1\n");
    assert_eq!(run.keys("^z").shows("CAT").file(PERSONAL), "");
}

#[test]
fn a_personal_list_keeps_all_else_that_it_holds() {
    let amended = |text: &str, score| {
        let list = jobs::Input::typed("mine", text);
        jobs::personal::amended(&list, "CAT", score, Default::default()).ok()
    };
    for (before, score, after) in [
        ("# cat\r\ndog;5\r\ncat;7;a pet", Some(-1), Some("# cat\ndog;5\ncat;-1;a pet\n")),
        ("word,score\ndog,5\n", Some(3), Some("word,score\ndog,5\nCAT;3\n")),
        ("dog\ncat\n", Some(3), Some("dog\ncat;3\n")),
        ("dog;5\nCAT;-1\n", None, Some("dog;5\n")),
        ("dog;0.5\nemu;0.25\n", Some(-1), None),
    ] {
        assert_eq!(amended(before, score).as_deref(), after, "{before}");
    }
}

#[test]
fn no_fill_changes_a_typed_letter() {
    let mut run = open("g.txt", RING);
    let first = run.keys("<Right>o^f").rows();
    let second = run.keys("^g").rows();
    assert!(
        first != second
            && [&first, &second].iter().all(|rows| &rows[1..2] == "O" && !rows.contains('.'))
    );
    assert_eq!(run.keys("^u").rows(), ".O./.#./...");
}

#[test]
fn a_region_is_filled_alone() {
    let rows = open("g.txt", RING).keys("*<End>^f").rows();
    assert!(WORDS.contains(&rows[..3]) && rows.ends_with("/.#./..."), "{rows}");
}

#[test]
fn an_edit_cancels_a_fill_and_spoils_the_entries_that_it_breaks() {
    let mut run = open("g.txt", RING);
    assert_eq!(run.hurry("^fc").settle().rows(), "C../.#./...");
    let filled = run.keys("^fq").rows();
    assert_eq!(filled.strip_prefix("CQ./").map(|rest| rest.contains('.')), Some(false), "{filled}");
}

#[test]
fn replacing_asks_before_it_changes_typed_letters() {
    let mut run = open("g.txt", "CAT\nA#O\nBOW\n");
    assert_eq!(
        run.keys("^r").shows("Typed letters are in the way").keys("n").rows(),
        "CAT/A#O/BOW"
    );
    assert_eq!(
        run.keys("^ry").shows("changed 1 entry: 1 across CAT to C").rows()[2..],
        *"T/A#O/BOW"
    );
}

#[test]
fn blocks_are_designed_round_what_is_typed() {
    let mut run = open_with("g.txt", &".........\n".repeat(9), None);
    let rows = run
        .hurry("<Down><Down>qwert^d<Enter>")
        .settle()
        .shows("designed")
        .shows(" fillable")
        .rows();
    assert!(rows.contains("/QWERT#"), "{rows}");
    run.shows("breaks no rule");
}

fn clues(xd: &str) -> Vec<&str> {
    xd.lines().filter(|line| line.contains(" ~ ") && !line.contains(".  ~")).collect()
}

#[test]
fn a_clue_follows_its_entry_when_blocks_renumber_the_grid() {
    let mut run = open("g.xd", "Title: T\n\n\n.....\nCAT#.\n.....\n");
    run.hurry("<Down>^ePet<Esc>^s");
    assert_eq!(clues(&run.file("g.xd")), ["A5. Pet ~ CAT"]);
    run.hurry("<Up>#^s");
    assert_eq!(clues(&run.file("g.xd")), ["A4. Pet ~ CAT"]);
}

#[test]
fn a_clue_is_flagged_while_its_answer_differs() {
    let mut run = open("g.xd", CLUED);
    run.keys("<Right>o").shows("1 clue for a changed answer").keys("^e").shows("! was CAT: Pet");
    run.keys("^k").shows("0 flagged").keys("^z").shows("1 flagged");
    run.keys("<Esc><Right>a^e").shows("0 missing, 0 flagged");
}

#[test]
fn what_the_editor_does_not_show_survives_it() {
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/convert/xd-to-ipuz.in");
    let document = read(&std::fs::read(fixture).unwrap());
    let ipuz = formats::xword::write(&document, formats::xword::Layout::Ipuz).unwrap().bytes;
    let ipuz = String::from_utf8(ipuz).unwrap().replacen('{', "{\"zones\": [1],", 1);
    let mut run = open("g.ipuz", &ipuz);
    assert_eq!(
        read(run.hurry("#^z^s").shows("saved").file("g.ipuz").as_bytes()),
        read(ipuz.as_bytes())
    );
}
