//! Books, as a publisher makes them. The `formats` crate tests where things are on their pages.

use crate::printing::page_count;
use crate::{Scratch, ok, root, run};

const FLOWERS: &str = "rose\ntulip\ndaisy\nlily\niris\npeony\naster\npansy\npoppy\nlilac\nlotus\nviolet\n\
                       orchid\ndahlia\ncrocus\nazalea\nzinnia\njasmine\nbegonia\npetunia\nfreesia\nlupin\n\
                       phlox\nsalvia\ncosmos\nprimrose\nmarigold\nlavender\ndaffodil\ngeranium\n";

fn pages_of(scratch: &Scratch, name: &str) -> usize {
    page_count(&std::fs::read(scratch.path(name)).unwrap())
}

#[test]
fn a_bound_book_has_front_matter_and_is_told_if_it_is_too_thin() {
    let scratch = Scratch::new();
    let make = |puzzles| {
        scratch.run(
            &format!(
                "generate xword --digits --size 7 --puzzles {puzzles} --paper 6x9 --bind -o b.pdf"
            ),
            "",
        )
    };

    assert!(make(6).stderr.contains("the book has 10 pages, and a printer needs at least 24"));
    assert_eq!(make(18).stderr, "");
    assert_eq!(pages_of(&scratch, "b.pdf"), 3 + 18 + 3);
}

#[test]
fn a_puzzle_that_cannot_keep_the_printers_rules_is_reported() {
    let grid = format!("{}\n", "MOAT#".repeat(12)).repeat(2) + "\n";
    let ran = Scratch::new().run("convert --paper 4x6 --bind -o b.pdf", &grid);
    assert!(ran.stderr.contains("does not fit this paper in type of 7 points"), "{}", ran.stderr);
}

#[test]
fn a_size_of_paper_is_checked() {
    for paper in ["2x3", "6x", "nanxnan", "600x900", "b5"] {
        let ran = run(&format!("generate boxed --format svg --paper {paper}"), "");
        assert!(
            ran.status == 2 && ran.stderr.contains("4 to 40 inches"),
            "{paper}: {}",
            ran.stderr
        );
    }
}

#[test]
fn a_book_binds_any_mix_of_files() {
    let scratch = Scratch::new();
    std::fs::create_dir(scratch.path("all")).unwrap();
    for (name, text) in [
        ("1-pets.txt", "# My list\ncat\nrat\nbat\n"),
        ("2-rivers.csv", "word,clue\nnile,Cairo's river\nseine,Paris's river\nzoo,Park\n"),
        ("3.txt", "...\n##.\n\nTO\nCAT\n"),
        ("4.txt", "CAT\n##O\n"),
        (".DS_Store", "\0"),
    ] {
        std::fs::write(scratch.path("all").join(name), text).unwrap();
    }
    std::fs::copy(root().join("fixtures/convert/xd-to-ipuz.in"), scratch.path("clued.xd")).unwrap();

    let ran = scratch.run("book all clued.xd -o book.pdf --key key.pdf -j 1", "");
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    assert!(ran.stderr.contains("2-rivers.csv: ZOO is left out"), "{}", ran.stderr);
    assert_eq!((pages_of(&scratch, "book.pdf"), pages_of(&scratch, "key.pdf")), (5 + 1, 1));

    scratch.ok("book all clued.xd -o again.pdf -j 3", "");
    assert!(
        std::fs::read(scratch.path("book.pdf")).unwrap()
            == std::fs::read(scratch.path("again.pdf")).unwrap()
    );
}

#[test]
fn a_file_that_cannot_go_in_a_book_is_named() {
    for (text, status) in
        [("...\n.#\n...\n\nCAT\n", 2), ("...\n##.\n", 2), ("...\n##.\n\nUP\nCAT\n", 1)]
    {
        let scratch = Scratch::with("bad.txt", text);
        let ran = scratch.run("book bad.txt -o book.pdf", "");
        assert!(ran.status == status && ran.stderr.contains("bad.txt"), "{text}: {}", ran.stderr);
        assert!(!scratch.path("book.pdf").exists());
    }
}

#[test]
fn several_grades_need_a_book() {
    assert_eq!(run("generate xword --digits --difficulty easy,hard", "").status, 2);
    let scratch = Scratch::new();
    scratch
        .ok("generate xword --digits --difficulty easy,hard --puzzles 3 --no-answers -o b.pdf", "");
    assert_eq!(pages_of(&scratch, "b.pdf"), 3);
}

#[test]
fn a_book_of_boxes_is_the_same_on_any_threads() {
    let scratch = Scratch::new();
    let make = |threads| {
        scratch.ok(&format!("generate boxed --puzzles 6 -j {threads} -o b.pdf"), "");
        std::fs::read(scratch.path("b.pdf")).unwrap()
    };
    assert!(make(1) == make(3));
}

#[test]
fn a_book_of_boxes_is_refused_before_it_repeats_a_chain() {
    // Only a few words can follow BIRTHDAY and bring its letters to twelve.
    let ran = Scratch::new().run("generate boxed --chain birthday --puzzles 60 -o b.pdf", "");
    assert!(ran.status == 2 && ran.stderr.contains("ask for fewer"), "{}", ran.stderr);
}

#[test]
fn a_themed_fill_in_has_many_of_its_words_and_one_solution() {
    let puzzle =
        Scratch::with("flowers.txt", FLOWERS).ok("generate xword --dense --prefer flowers.txt", "");
    let flowers =
        puzzle.lines().filter(|line| FLOWERS.lines().any(|word| word.eq_ignore_ascii_case(line)));
    assert!(flowers.count() >= 7, "{puzzle}");
    assert!(ok("check xword", &puzzle).starts_with("unique"));
}

#[test]
fn the_lists_of_a_book_can_be_given_a_grade() {
    let scratch = Scratch::with("pets.txt", "cat\ntiger\n");
    scratch.ok("book pets.txt --difficulty easy -o book.pdf", "");

    let hard = scratch.run("book pets.txt --difficulty hard -o book.pdf", "");
    assert!(hard.status == 1 && hard.stderr.contains("none is hard"), "{}", hard.stderr);

    let grid = Scratch::with("grid.txt", "CAT\n##O\n");
    let said = grid.run("book grid.txt --difficulty hard -o book.pdf", "").stderr;
    assert!(said.contains("none of these files is one"), "{said}");
}

#[test]
fn too_many_files_are_refused_before_any_is_read() {
    let scratch = Scratch::with("damaged.txt", "\0");
    let ran = scratch.run(&format!("book {}-o book.pdf", "damaged.txt ".repeat(1001)), "");
    assert!(ran.status == 2 && ran.stderr.contains("at most 1000 puzzles"), "{}", ran.stderr);
}

#[test]
fn a_book_takes_the_author_that_all_its_puzzles_share() {
    let puzzle = |author| format!("Title: T\nAuthor: {author}\n\n\nCAT\n\n\nA1. Pet ~ CAT\n");
    let book = |second_author, options| {
        let scratch = Scratch::with("one.xd", &puzzle("Setter"));
        std::fs::write(scratch.path("two.xd"), puzzle(second_author)).unwrap();
        scratch.ok(&format!("book one.xd two.xd --title Pets --bind {options} -o book.pdf"), "");
        std::fs::read(scratch.path("book.pdf")).unwrap()
    };
    assert!(book("Setter", "") == book("Setter", "--author Setter"));
    assert!(book("Guest", "") != book("Guest", "--author Setter"));
}
