//! Small things that could mislead: odd file names, failures as JSON, and what a file cannot do.

use crate::{Scratch, ok, root, run};

const RING: &str = "...\n.#.\n...\n\nCAT\nCOW\nTEN\nWIN\n";

#[test]
fn the_extension_of_a_document_is_refused_and_an_unknown_one_is_not() {
    let scratch = Scratch::new();
    for name in ["sheet.docx", "sheet.XLSX", "sheet.pptx", "sheet.epub", "sheet.odt"] {
        let ran = scratch.run(&format!("generate xword --digits -o {name}"), "");
        assert!(ran.status == 2 && ran.stderr.contains("the formats are"), "{}", ran.stderr);
    }
    scratch.ok("generate xword --digits -o sheet.ans", "");
}

#[test]
fn a_dense_contest_input_keeps_to_the_contests_limits() {
    ok("solve xword --strict", &ok("generate xword --dense --format contest", ""));
    let small = run("generate xword --dense --size 3 --format contest -j 1", "");
    assert!(small.status == 2 || run("solve xword --strict", &small.stdout).status == 0);
}

#[test]
fn stress_asks_for_a_program_in_place_of_its_source() {
    let scratch = Scratch::with("solution.cpp", "int main() {}\n");
    for name in ["solution.cpp", "./solution.cpp"] {
        let ran = scratch.run(&format!("stress xword -- {name}"), "");
        assert!(ran.status == 2 && ran.stderr.contains("needs a program"), "{}", ran.stderr);
    }
}

#[test]
fn a_package_can_be_a_zip_file() {
    let scratch = Scratch::new();
    scratch.ok("generate xword --package words.zip --seed 5", "");
    let file = std::fs::File::open(scratch.path("words.zip")).unwrap();
    let mut archive = zip::ZipArchive::new(file).unwrap();
    assert!(archive.by_name("problem.yaml").is_ok());
    assert_eq!(scratch.run("generate xword --package words.zip", "").status, 2);
}

#[test]
fn printing_a_fill_in_with_two_solutions_brings_a_note() {
    let scratch = Scratch::new();
    assert!(scratch.run("convert -o ring.pdf", RING).stderr.contains("more than one solution"));
    assert_eq!(scratch.run("convert -o ring.pdf", &RING.replacen("...", ".A.", 1)).stderr, "");
}

#[test]
fn json_says_why_nothing_was_made() {
    for (args, input, status) in [
        ("generate boxed --chain hello", "", "impossible"),
        ("generate xword --words - --difficulty hard", "cat\ntiger\n", "impossible"),
        ("convert --solved", "...\n\nFOUR\n", "impossible"),
        ("generate xword --dense --size 21 --time-limit 0", "", "unknown"),
    ] {
        let ran = run(&format!("{args} --format json"), input);
        let json: serde_json::Value = serde_json::from_str(&ran.stdout).expect(args);
        assert!(json["status"] == status && json["reason"].is_string(), "{args}: {json}");
    }
}

#[test]
fn a_search_that_made_nothing_leaves_a_json_file_as_it_was() {
    let scratch = Scratch::with("box.json", "earlier work");
    assert_eq!(scratch.run("generate boxed --chain hello -o box.json", "").status, 1);
    assert_eq!(scratch.read("box.json"), "earlier work");
}

#[test]
fn an_xd_clue_keeps_its_own_tilde() {
    let xd = "Title: T\n\n\nCAT\n##O\n\n\nA1. About ~ 9 lives ~ CAT\n\nD2. ~Until ~ TO\n";
    let written = ok("convert --format xd", xd);
    assert!(
        written.contains("A1. About ~ 9 lives ~ CAT\n") && written.contains("D2. ~Until ~ TO\n"),
        "{written}"
    );
}

#[test]
fn a_puz_that_older_programs_cannot_open_brings_a_note() {
    let xd = "Title: Pets\n\n\nCAT\n\n\nA1. It’s a pet ~ CAT\n";
    let scratch = Scratch::new();
    assert!(scratch.run("convert -o pets.puz", xd).stderr.contains("`’` is not in Latin-1"));
    assert_eq!(scratch.run("convert -o pets.puz", &xd.replace('’', "'")).stderr, "");
}

#[test]
fn a_saved_page_in_another_form_gets_advice_to_save_it_as_html() {
    for page in ["bplist00\u{1}\0\0WebMainResource", "From: <Saved by Blink>\nMIME-Version: 1.0\n"]
    {
        assert!(run("solve boxed", page).stderr.contains("save the page as HTML"));
    }
}

#[test]
fn the_notice_covers_the_data_and_the_linked_crates() {
    let notice = ok("notice", "");
    for credit in ["SCOWL", "Google Books Ngram", "CC BY 3.0", "UNICODE LICENSE", "DejaVu"] {
        assert!(notice.contains(credit), "{credit}");
    }
    let lock_file = std::fs::read_to_string(root().join("Cargo.lock")).unwrap();
    for name in ["clap", "krilla", "nom"] {
        let (_, after) = lock_file.split_once(&format!("name = \"{name}\"\nversion = \"")).unwrap();
        let version = after.split('"').next().unwrap();
        assert!(notice.contains(&format!("\n{name} {version}: ")), "{name}");
    }
}

/// With no option at all, the two contest commands take a shorter way than usual.
#[test]
fn a_contest_run_gives_what_a_run_with_an_option_gives() {
    for problem in ["boxed", "xword"] {
        let folder = crate::root().join("fixtures").join(problem);
        let mut names = crate::file_names(&folder);
        names.retain(|name| name.ends_with(".in"));
        assert!(names.len() > 5);

        for name in names {
            let [plain, with_option] = ["", "--threads 2"].map(|option| {
                let mut command = crate::crossbox(&format!("solve {problem} {option}"));
                command.stdin(std::fs::File::open(folder.join(&name)).unwrap()).output().unwrap()
            });
            assert_eq!(plain, with_option, "{name}");
        }
    }
}
