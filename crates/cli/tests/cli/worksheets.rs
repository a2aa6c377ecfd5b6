//! What a teacher can add to a worksheet, and class sets.

use std::io::Cursor;

use image::{ImageFormat, RgbImage};

use crate::printing::page_count;
use crate::{Scratch, ok, run};

const ANIMALS: &str = "word,clue\notter,River swimmer\nsea lion,It barks\nheron,Wader\ntrout,Spotted fish\n\
                       newt,Pond dweller\nstoat,Ermine\nswan,White bird\ntoad,Warty hopper\n";

fn sheet(options: &str) -> String {
    ok(&format!("generate xword --words - --format svg {options}"), ANIMALS)
}

/// The text of each `text` element of an SVG.
fn texts(svg: &str) -> Vec<&str> {
    let elements = svg.lines().filter_map(|line| line.strip_suffix("</text>"));
    elements.map(|line| line.split_once('>').unwrap().1).collect()
}

fn picture(width: u32, height: u32, format: ImageFormat) -> Vec<u8> {
    let pixels = RgbImage::from_fn(width, height, |x, y| [x as u8, y as u8, (x * y) as u8].into());
    let mut file = Vec::new();
    pixels.write_to(&mut Cursor::new(&mut file), format).unwrap();
    file
}

/// A folder whose list, `class/list.csv`, has pictures beside it.
fn with_pictures(list: &str) -> Scratch {
    let scratch = Scratch::new();
    std::fs::create_dir(scratch.path("class")).unwrap();
    std::fs::write(scratch.path("class/list.csv"), list).unwrap();
    std::fs::write(scratch.path("class/cat.png"), picture(60, 40, ImageFormat::Png)).unwrap();
    std::fs::write(scratch.path("class/toad.JPG"), picture(900, 1200, ImageFormat::Jpeg)).unwrap();
    scratch
}

#[test]
fn a_worksheet_can_have_a_name_line_instructions_and_a_word_bank() {
    let svg = sheet("--name-line --instructions 'Use <pencil>.' --word-bank");
    let texts = texts(&svg);
    for text in ["Name", "Date", "Use &lt;pencil&gt;.", "WORD BANK", "SEA LION", "HERON"] {
        assert!(texts.contains(&text), "{text} is not in {texts:?}");
    }
    assert!(!sheet("").contains("HERON"));
}

#[test]
fn first_letters_are_given_and_no_others() {
    let svg = sheet("--first-letters");
    let mut letters = texts(&svg);
    letters.retain(|text| text.len() == 1 && text.chars().all(|c| c.is_ascii_uppercase()));
    letters.sort_unstable();
    letters.dedup();
    assert_eq!(letters, ["H", "N", "O", "S", "T"]);
}

#[test]
fn headings_follow_the_language() {
    for (language, across) in [("fr", "HORIZONTALEMENT"), ("de", "WAAGERECHT"), ("tr", "ACROSS")] {
        assert!(texts(&sheet(&format!("--language {language}"))).contains(&across), "{language}");
    }
    assert!(ok("generate xword --digits --language es --format svg", "").contains("cifras"));
    assert!(ok("generate boxed --language it --name-line --format svg", "").contains("Nome"));
}

#[test]
fn a_secret_word_is_spelled_by_its_cells_and_survives_saving() {
    let scratch = Scratch::with("list.csv", ANIMALS);
    scratch.ok("generate xword --words list.csv --secret 'to rest' -o saved.xd", "");
    let key = scratch.ok("convert saved.xd --solved --format svg", "");

    let texts = texts(&key);
    let (_, boxes) =
        texts.split_at(texts.iter().position(|&text| text == "Secret word").unwrap() + 1);
    assert_eq!(boxes.concat(), "1T2O3R4E5S6T");
    assert!(scratch.run("convert saved.xd -o saved.puz", "").stderr.contains("the secret word"));
}

#[test]
fn a_secret_word_that_cannot_be_spelled_names_the_letters() {
    let ran = run("generate xword --words - --secret ziii", ANIMALS);
    assert_eq!(ran.status, 2);
    assert!(ran.stderr.contains("only 1 of its 3 Is and no Z"), "{}", ran.stderr);
}

#[test]
fn words_that_cross_nothing_can_stand_apart() {
    let words = "cat\nten\nzoo\nox\nmug\n";
    assert!(run("generate xword --words -", words).stderr.contains("--allow-separate"));

    let ran = run("generate xword --words - --allow-separate", words);
    assert_eq!(ran.stderr, "");
    assert!(ran.stdout.ends_with("\nOX\nCAT\nMUG\nTEN\nZOO\n"), "{}", ran.stdout);
    assert!(ok("check xword", &ran.stdout).starts_with("unique"));
}

#[test]
fn a_bound_book_warns_of_a_picture_with_too_few_pixels() {
    let is_enlarged = |picture| {
        let scratch = with_pictures(&format!("word,picture\ncat,{picture}\ntoad,{picture}\n"));
        scratch.run("book class/list.csv --bind -o book.pdf", "").stderr.contains("was enlarged")
    };
    assert!(is_enlarged("cat.png") && !is_enlarged("toad.JPG"));
}

#[test]
fn first_letters_are_found_by_solving_a_fill_in() {
    let svg = ok("convert --format svg --first-letters", "...\n##.\n##.\n\nCAT\nTEN\n");
    assert!(texts(&svg).contains(&"C") && !texts(&svg).contains(&"E"), "{:?}", texts(&svg));
}

#[test]
fn a_picture_is_found_beside_its_list_however_the_columns_are_given() {
    for (list, options) in [
        ("word,clue,picture\ncat,,cat.png\ntoad,Warty,toad.JPG\nant,Tiny,\n", ""),
        ("Word;Image\r\ncat;cat.png\r\ntoad;.\\toad.JPG\r\n", ""),
        ("cat,cat.png\ntoad,toad.JPG\n", ""),
        ("cat,Pet,cat.png\nant,Tiny\ntan,Brown\nnut,Seed\ntoad,Warty,toad.JPG\n", ""),
        ("cat.png,cat\ntoad.JPG,toad\n", "--columns picture,word"),
    ] {
        let scratch = with_pictures(list);
        let make = |format| {
            scratch.ok(&format!("generate xword --words class/list.csv {options} {format}"), "")
        };
        let svg = make("--format svg");
        assert_eq!(svg.matches("<image ").count(), 2, "{list}");
        assert!(!svg.contains("[image]") && !svg.contains("cat.png"), "{list}");
        assert_eq!(make("--format html").matches(";base64,").count(), 2, "{list}");

        make("-o sheet.pdf");
        let pdf = std::fs::read(scratch.path("sheet.pdf")).unwrap();
        assert_eq!(String::from_utf8_lossy(&pdf).matches("/Subtype/Image").count(), 2, "{list}");
    }
}

#[test]
fn a_flashcard_for_the_word_picture_is_no_header() {
    let crossword = ok("generate xword --words -", "picture,imagen\ntree,árbol\ncup,taza\n");
    assert!(crossword.contains("imagen ~ PICTURE"), "{crossword}");
}

#[test]
fn a_picture_that_cannot_be_used_is_named_with_the_reason() {
    let jpeg = picture(300, 300, ImageFormat::Jpeg);
    let png = picture(300, 300, ImageFormat::Png);
    // The frame header of a JPEG has its height and width, five bytes after its marker.
    let mut huge = jpeg.clone();
    let header = huge.windows(2).position(|bytes| bytes == [0xFF, 0xC0]).unwrap();
    huge[header + 5..header + 9].copy_from_slice(&[0x30, 0, 0x30, 0]);

    for (file, reason) in [
        (None, "there is no file"),
        (Some(&b"GIF89a"[..]), "not a PNG or JPEG"),
        (Some(&jpeg[..jpeg.len() / 2]), "damaged"),
        (Some(&png[..png.len() / 2]), "damaged"),
        (Some(&huge[..]), "12288 by 12288 pixels"),
    ] {
        let scratch = with_pictures("cat,bad.png\ntoad,toad.JPG\n");
        if let Some(file) = file {
            std::fs::write(scratch.path("class/bad.png"), file).unwrap();
        }
        let ran = scratch.run("generate xword --words class/list.csv -o sheet.pdf", "");
        assert_eq!(ran.status, 2, "{reason}");
        assert!(ran.stderr.contains("bad.png, the picture for cat"), "{}", ran.stderr);
        assert!(ran.stderr.contains(reason), "{}", ran.stderr);
    }
}

#[test]
fn a_font_supplies_a_missing_character() {
    // The italic serif font has this letter, and the built-in one lacks it.
    let scratch = Scratch::with("broken.ttf", "no font");
    std::fs::write(scratch.path("serif.ttf"), dejavu::serif::italic()).unwrap();
    let make =
        |font: &str| scratch.run(&format!("generate xword --digits --title 𝑎 -o a.pdf {font}"), "");

    assert!(make("").stderr.contains("--font"));
    assert!(make("--font broken.ttf").stderr.contains("broken.ttf: this is not a TrueType"));
    assert_eq!(make("--font serif.ttf").status, 0);
}

#[test]
fn eight_words_give_thirty_different_sheets_and_a_key_of_their_own() {
    let scratch = Scratch::with("list.csv", ANIMALS);
    let ran = scratch.run(
        "generate xword --words list.csv --puzzles 30 --no-answers -o set.pdf --key key.pdf",
        "",
    );
    assert_eq!((ran.status, ran.stderr.as_str()), (0, ""));

    let pages = |name| page_count(&std::fs::read(scratch.path(name)).unwrap());
    assert_eq!((pages("set.pdf"), pages("key.pdf")), (30, 5));
}

#[test]
fn a_class_set_repeats_its_layouts_if_it_must_and_says_so() {
    let scratch = Scratch::new();
    let ran =
        scratch.run("generate xword --words - --puzzles 9 --no-answers -o set.pdf", "at\nto\n");
    assert!(ran.stderr.contains("only 2 different layouts"), "{}", ran.stderr);
    assert_eq!(page_count(&std::fs::read(scratch.path("set.pdf")).unwrap()), 9);
}

#[test]
fn a_gift_and_a_package_take_a_title() {
    for format in ["svg", "html"] {
        let page =
            ok(&format!("generate boxed --title 'For Sam' --author Kim --format {format}"), "");
        assert!(page.contains("For Sam") && page.contains("Kim"), "{format}");
    }

    let scratch = Scratch::new();
    scratch.ok("generate xword --package p --title 'A: 100%' --author Kim", "");
    let metadata = scratch.read("p/problem.yaml");
    assert!(metadata.starts_with("name: \"A: 100%\"\n") && metadata.contains("author: \"Kim\""));
    assert!(
        scratch.read("p/problem_statement/problem.en.tex").starts_with(r"\problemname{A: 100\%}")
    );
}
