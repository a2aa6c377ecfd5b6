use formats::wordlist::{self, Purpose};
use formats::xword::{Answer, read_answer};
use formats::{Accents, boxed};

use crate::{fixture, puzzle, read, refusal};

/// The text as other systems and hands would save it.
fn variants(text: &str) -> Vec<Vec<u8>> {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let texts = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "\r\r\n"),
        text.replace('\n', " \u{A0}\t\n"),
        text.replace('\n', "\n  ").replace("\n  \n", "\n\n"),
        text.to_lowercase(),
        text.trim_end().to_owned(),
        format!("\u{FEFF}{text}"),
        format!("\n\n{text}\n \n\u{1A}"),
        format!("Puzzle 12, for Sunday\n{text}"),
        format!("```text\n{text}```\n"),
        format!("sep=,\n{text}"),
        format!("2026 edition\n\n{text}"),
        format!("Sample\n------\n\n{text}"),
    ];
    let mut variants: Vec<Vec<u8>> = texts.into_iter().map(String::into_bytes).collect();
    for text in [text.to_owned(), format!("\u{FEFF}{text}")] {
        variants.extend([utf16(&text, u16::to_le_bytes), utf16(&text, u16::to_be_bytes)]);
    }
    variants.push(text.bytes().map(|byte| if byte == b' ' { 0xA0 } else { byte }).collect());
    variants
}

#[test]
fn every_saving_of_a_boxed_input_reads_alike() {
    let summary = |bytes: &[u8]| {
        let puzzle = boxed::read(bytes, Accents::Keep).unwrap();
        (puzzle.board().clone(), puzzle.words().split_whitespace().collect::<Vec<_>>().join(" "))
    };
    let clean = fixture("boxed/sample.in");
    for variant in variants(&clean).into_iter().chain([clean.replace('\n', "\n\n").into_bytes()]) {
        assert_eq!(summary(&variant), summary(clean.as_bytes()));
    }
}

#[test]
fn every_saving_of_a_crossword_reads_alike() {
    for name in ["sample-1", "ring-with-given", "layout-hackerrank", "layout-underscores"] {
        let clean = fixture(&format!("xword/{name}.in"));
        let clean = if name == "layout-underscores" { clean.replace('■', "#") } else { clean };
        for variant in variants(&clean) {
            let found = formats::xword::read(&variant, &Default::default());
            assert_eq!(
                found.as_ref().map(puzzle),
                Ok(puzzle(&read(&clean))),
                "{}",
                String::from_utf8_lossy(&variant)
            );
        }
    }
}

#[test]
fn spreadsheets_and_loose_typing_give_the_same_fill_in() {
    let clean = read(".A.\n.#.\n...\n\nCAT\nCOW\nTEN\nWIN\n");
    for text in [
        "\".\";\"A\";\".\"\n\".\";\"#\";\".\"\n\".\";\".\";\".\"\n;;\n\"CAT\";\"COW\";\"TEN\"\n\"WIN\";;\n",
        ".,A,.,\n.,#,.,\n.,.,.,\n,,,\nCAT,COW,TEN,WIN\n",
        ",A,,\n,#,,\n,,,\n\nCAT,COW,TEN,WIN\n".replace(",\n", "\n").as_str(),
        ".A.\n\n.#.\n\n...\n\n\nCAT\n\nCOW\n\nTEN\n\nWIN\n",
        "Grid:\n.A.\n.#.\n...\n\nWords:\n1. CAT\n2. COW\n3. TEN\n4. WIN\n",
        "CAT\nCOW\nTEN\nWIN\n\n.A.\n.#.\n...\n",
        ".A.\n.#.\n...\n\n3,\nCAT,COW\nTEN,WIN\n",
        ".A.\n.#.\n...\n\nLength 3\nCAT (3)\nCOW (3)\n--- 3 ---\nTEN\nWIN\n",
        ".A.\n.#.\n...\n\nAcross\nCAT\nCOW\nDown\nTEN\nWIN\n",
        ".A.\n.#.\n...\nCAT, COW, TEN, WIN\n",
        "3 3\n.A.\n.#.\n...\n\n== 3 LETTERS (4) ==\nc-a-t\nC O W\nt'en\nwin\n",
    ] {
        let found = formats::xword::read(text.as_bytes(), &Default::default());
        assert_eq!(found.as_ref().map(puzzle), Ok(puzzle(&clean)), "{text}");
    }
}

#[test]
fn a_second_reading_is_named_and_not_guessed() {
    assert!(refusal("Mini\n....\n.#..\n").contains("could be a title"));
    assert!(refusal("CA.\n.-.\n").contains("either could be a block"));
    assert!(refusal(",A,\n,#\n,,\n\nCAT\n").contains("differ in length"));
    assert!(refusal("X-XX\nX---\nAT;TOE\n").contains("`X` may be a block"));
    assert!(refusal("1.2\n.#.\n3..\n\nCAT\nCOW\nTEN\nWIN\n").contains("in no word"));
    assert!(refusal("CHAR\n.....\n.....\n").contains("differ in length"));
    assert!(refusal(b"...\n\nA\xC3\x91O\nO\xC3").contains("truncated"));
}

#[test]
fn sides_may_have_their_letters_spaced_out() {
    for sides in [
        "rin dsb,utk-mca",
        "rindsbutkmca",
        "R I N, D S B, U T K, M C A",
        "r,i,n d,s,b u,t,k m,c,a",
        " rin – dsb – utk – mca ",
    ] {
        assert_eq!(boxed::read_sides(sides, Accents::Keep).unwrap().to_string(), "RIN-DSB-UTK-MCA");
    }
    assert_eq!(boxed::read_sides("a b c", Accents::Keep).unwrap().to_string(), "A-B-C");
}

#[test]
fn words_to_lay_out_lose_their_title_headings_and_scores() {
    for text in
        ["Fruit list\n\npear\nplum\n", "Length 4\npear\nplum\n", "pear;50\nplum;40\n", "pear plum"]
    {
        let words = formats::xword::read_words(text, None, Accents::Keep).unwrap();
        assert!(words.iter().eq(["PEAR", "PLUM"]), "{text}");
    }
}

#[test]
fn an_answer_may_come_from_a_spreadsheet() {
    for text in [
        "1;A;CAT;\n2;D;TO;\n",
        "1\tacross\tcat\n2\tdown\tto",
        "\"1\",\"A\",\"CAT\"\n\"2\",\"D\",\"TO\"\n",
    ] {
        let Ok(Answer::Entries(lines, _)) = read_answer(text.as_bytes(), &Default::default())
        else {
            panic!("{text}")
        };
        assert!(
            lines
                .iter()
                .map(|line| (line.value.number, line.value.word.as_str()))
                .eq([(1, "CAT"), (2, "TO")])
        );
    }
}

fn list(text: &str, purpose: Purpose) -> (String, usize) {
    let mut found = Vec::new();
    let tally = wordlist::read(text, purpose, Accents::Keep, |word, score| {
        found.push(score.map_or(word.to_owned(), |score| format!("{word}={score}")));
    });
    (found.join(" "), tally.skipped())
}

#[test]
fn word_lists_are_read_as_they_circulate() {
    for (text, expected, skipped) in [
        ("cat\ncat's\nParis\ndog\nox\nx-ray\n", "CAT DOG", 4),
        ("Cat\nDog\n", "CAT DOG", 0),
        ("cat;50\ndog;7;a note\nemu;\n", "CAT=50 DOG=7 EMU", 0),
        ("word\tcount\ncat\t1200\ndog\t2.5e-3\n", "CAT=1200 DOG=0.0025", 0),
        ("   12 cat\n    3 dog\n", "CAT=12 DOG=3", 0),
        ("1,cat,900\n2,dog,800\n", "CAT=900 DOG=800", 0),
        ("cat dog emu", "CAT DOG EMU", 0),
        ("cat, dog\nemu\n", "CAT DOG EMU", 0),
        ("2\ncat/SM\ndog/S\n", "CAT DOG", 0),
    ] {
        assert_eq!(list(text, Purpose::LetterBoxed), (expected.to_owned(), skipped), "{text}");
    }
    let text = "# mine\nIce cream;60\n007;55;spy\nit's;40\ncat's\nR2-D2\nAT&T;50\nno way 45\nAA;-5 # poor\n";
    assert_eq!(
        list(text, Purpose::Crossword),
        ("ICECREAM=60 007=55 ITS=40 R2D2 NOWAY=45 AA=-5".to_owned(), 2)
    );
}

#[test]
fn a_sample_pasted_with_its_output_says_so() {
    for heading in ["", "\nSample Output 1\n"] {
        let pasted = format!("{}{heading}DRUMSTICKS\nSUBURBAN\n", fixture("boxed/sample.in"));
        let error = boxed::read(pasted.as_bytes(), Accents::Keep).unwrap_err();
        assert!(error.to_string().contains("answer seems to follow"), "{error}");
        let pasted = format!("{}{heading}1,A,ACNE\n2,D,CALVE\n", fixture("xword/sample-1.in"));
        assert!(refusal(pasted).contains("answer seems to follow"));
    }
}

#[test]
fn a_contest_input_names_its_title() {
    let titled = format!("Sample Input 1\n{}", fixture("boxed/sample.in"));
    let puzzle = boxed::read(titled.as_bytes(), Accents::Keep).unwrap();
    assert!(puzzle.remarks()[0].contains("Sample Input 1"));
    assert!(
        read(format!("Test A\n{}", fixture("xword/sample-1.in"))).remarks()[0].contains("Test A")
    );
}
