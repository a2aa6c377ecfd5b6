//! A program written against the released library crates, which uses each of their public items.
//!
//! It matches without a wildcard, and builds by literal, wherever the release allowed that.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

fn value<T: Clone + Debug + PartialEq + Send + Sync>() {}
fn plain<T: Copy + Debug + Eq + Send + Sync>() {}
fn key<T: Copy + Debug + Ord + Hash + Display>() {}
fn error<T: std::error::Error + Clone + Eq + Send + Sync + 'static>() {}
fn shared<T: Clone + Debug + Send + Sync>() {}

#[test]
fn core_boxed() {
    use core_boxed::*;

    value::<Board>();
    value::<Outcome<usize>>();
    shared::<Lexicon>();
    plain::<Ranking>();
    error::<BoardError>();
    error::<Fault>();
    error::<GenerateError>();
    error::<Obstacle>();
    error::<Stopped>();
    plain::<Stopped>();

    let board = Board::new(["RIN", "DSB", "UTK", "MCA"]).unwrap();
    assert_eq!((Board::MAX_LETTERS, Board::MIN_WORD), (24, 3));
    assert_eq!((board.letters()[0], board.sides().remove(1)), ('R', "DSB".to_owned()));
    assert_eq!(board.to_string(), "RIN-DSB-UTK-MCA");
    assert_eq!(Board::new(["AB"]), Err(BoardError::TooFewSides));
    assert_eq!(Board::new(["A", "A"]), Err(BoardError::Repeated('A')));
    assert_eq!(Board::new(["A", "1"]), Err(BoardError::NotALetter('1')));
    assert_eq!(Board::new(["A"; 25]), Err(BoardError::TooManyLetters(25)));

    let chain = ["DRUMSTICKS", "SUBURBAN"];
    assert_eq!(shortest_chain(&board, "SUBURBAN DRUMSTICKS"), Ok(chain.to_vec()));
    assert_eq!(
        shortest_chain(&board, "DRUMSTICKS"),
        Err(Obstacle::MissingLetters(vec!['N', 'B', 'A']))
    );
    assert_ne!(Obstacle::DeadEnd('A'), Obstacle::NoChain);
    assert_eq!(check_chain(&board, &chain, |_| true), Ok(()));
    assert_eq!(check_opening(&board, &["TIC"], |_| false).unwrap_err().word(), Some(0));

    let mut lexicon = Lexicon::new(board.clone());
    lexicon.add("DRUMSTICKS TIC", |word| word.len() as u32);
    lexicon.insert("SUBURBAN", 1);
    lexicon.revise(|word, rarity| (word != "TIC").then_some(rarity + 1));
    assert_eq!((lexicon.board(), lexicon.rarity("SUBURBAN")), (&board, Some(2)));
    let mut solver = Solver::new(&lexicon, &|| false).after(&chain[..1]).unwrap();
    match solver.fewest() {
        Outcome::Solved(words) => assert_eq!(words, 1),
        Outcome::Impossible(_) | Outcome::Stopped => panic!("one word finishes"),
    }
    assert_eq!(solver.best(Ranking::default()), Ok(Some(vec!["SUBURBAN"])));
    assert_eq!(solver.count(), Ok::<_, Stopped>(BigUint::from(1u8)));
    for ranking in [Ranking::Familiar, Ranking::Letters, Ranking::Unranked] {
        assert_eq!(solver.list(ranking, Some(2), |_: &[&str]| Break(())), Ok(()));
    }

    let (_, words): (Board, Vec<String>) = generate_contest(5, 2, 0).unwrap();
    assert_eq!(words.len(), 5);
    assert_eq!(generate_contest(5, 0, 0), Err(GenerateError::Optimum));
    assert_eq!(generate_contest(1, 2, 0), Err(GenerateError::Size { size: 1, words: 2 }));
    assert_eq!(generate_board("CAT", "", 2, 0), Err(GenerateError::NotFound(2)));
}

#[test]
fn core_xword_grids() {
    use core_xword::*;

    key::<Position>();
    key::<Direction>();
    key::<Slot>();
    error::<SizeError>();
    value::<Grid>();
    value::<Cell>();
    value::<Ending>();
    value::<Progress>();

    let mut grid = Grid::new(3, 2).unwrap();
    let corner = Position { row: 0, column: 0 };
    grid[corner] = Cell::Filled("A".into());
    grid[corner.ahead(Direction::Down, 1)] = Cell::Block;
    grid[Position::new(1, 1)] = Cell::Outside;
    grid[Position::new(0, 1)] = Cell::Deferred;
    grid.add_bar(Position::new(0, 2), Direction::Down);
    assert!(grid.has_bar(Position::new(0, 2), Direction::BOTH[1]) && grid.is_white(corner));
    assert!(corner.behind(Direction::Across).is_none() && Grid::new(0, Grid::MAX_SIDE).is_err());
    assert_eq!((grid.width(), grid.height(), grid.positions().count()), (3, 2, grid.cells().len()));
    assert!(grid[corner].is_white() && grid[corner].text() == Some("A"));
    assert_eq!(
        std::collections::HashSet::from([grid.emptied()[corner].clone()]),
        [Cell::Open].into()
    );

    let [slot @ Slot { number: 1, start, length: 3, direction, .. }] = grid.slots()[..] else {
        panic!("there is one slot")
    };
    assert!(match direction {
        Direction::Across => slot.cells().next() == Some(start),
        Direction::Down => false,
    });
    assert_eq!((grid.pattern(&slot).as_str(), grid.entry(&slot)), ("A*.", None));
    assert_eq!(Vec::from_iter(letters("क्षमा")), ["क्", "ष", "मा"]);
}

fn ring() -> core_xword::Grid {
    let mut grid = core_xword::Grid::new(3, 3).unwrap();
    grid[core_xword::Position::new(1, 1)] = core_xword::Cell::Block;
    grid
}

#[test]
fn core_xword_fill_ins() {
    use core_xword::bank::*;
    use core_xword::check::*;
    use core_xword::*;

    value::<WordBank>();
    value::<Verdict>();
    value::<Generated>();
    value::<Entry>();
    error::<GenerateError>();
    error::<Fault>();
    value::<Obstacle>();
    value::<Mismatch>();

    let (flag, observer) = (AtomicBool::new(false), |Progress { covered, found, .. }| {
        assert!(covered <= 1.0 && found <= 2)
    });
    let budget = Budget::default().threads(1).interrupted_by(&flag).observed_by(&observer);
    assert!(budget.until(Instant::now()).is_spent() && !Budget::new().is_spent());

    let (grid, mut words) = (ring(), WordBank::from_iter(["CAT", "COW", "TEN"]));
    match FillIn::new(&grid, &words).solve(&budget).map(drop) {
        Outcome::Impossible(Obstacle::Lengths(lengths)) => {
            let Mismatch { length: 3, slots: 4, words: 3, examples, .. } = &lengths[0] else {
                panic!("a word is missing")
            };
            assert_eq!(examples[0], "CAT");
        }
        Outcome::Impossible(
            Obstacle::NothingFits(_) | Obstacle::Conflict(_) | Obstacle::Exhausted,
        ) => panic!(),
        Outcome::Impossible(_) | Outcome::Solved(()) | Outcome::Stopped(_) => panic!(),
    }
    words.push("WIN");
    assert!(words.len() == 4 && WordBank::default().is_empty());
    let puzzle = FillIn::new(&grid, &words);
    let Outcome::Solved(verdict) = puzzle.judge(&budget) else { panic!("it is solvable") };
    let solution = match verdict {
        Verdict::Ambiguous(first, _) => first,
        Verdict::Unique(_) => panic!("it can be transposed"),
    };
    assert_eq!(
        puzzle.settling_givens(&solution, &budget).map(|cells: Vec<Position>| cells.len()),
        Some(1)
    );
    assert_eq!(puzzle.for_each(&budget, |_: &Grid| Continue(())), Outcome::Solved(()));
    assert_eq!(puzzle.count(Some(9), &budget).0, BigUint::from(2u8));
    assert_eq!(check_grid(&grid, words.iter(), &solution), Ok(()));
    let entry = Entry { number: 1, direction: Direction::Across, word: "DOG".into() };
    assert_eq!(check_entries(&grid, words.iter(), &[entry]).unwrap_err().slot(), Some(0));

    let Generated { puzzle, words, key, unplaced, doubtful_givens, .. } =
        lay_out(&words, Some((9, 9)), 0, &budget).unwrap();
    assert_eq!(check_grid(&puzzle, words.iter(), &key), Ok(()));
    assert_eq!((unplaced, doubtful_givens), (Vec::<String>::new(), 0));
    assert_eq!(number_puzzle((2, 2), 0, &budget), Err(GenerateError::Size(3, 50)));
    assert_eq!(lay_out(&WordBank::default(), None, 0, &budget), Err(GenerateError::NothingFits));
    assert_ne!(GenerateError::TooManyWords(500), GenerateError::Stopped);
}

#[test]
fn core_xword_fills() {
    use core_xword::fill::*;
    use core_xword::{Budget, Outcome};

    shared::<Dictionary>();
    shared::<Options>();
    plain::<Shard>();
    value::<Scores>();
    error::<TooManyLetters>();
    plain::<TooManyLetters>();

    let mut dictionary = Dictionary::default();
    for (word, score) in [("CAT", 60), ("COW", 50), ("TEN", 40), ("WIN", 30)] {
        dictionary.insert(word, score).unwrap();
    }
    let mut options = Options::default();
    (options.min_score, options.max_shared_substring) = (Some(1), Some(2usize));
    (options.preferred_scores, options.seed) = (vec![50], 1u64);
    let (grid, budget) = (ring(), Budget::new());
    let filler: Filler<'_> = Filler::new(&grid, dictionary, options).unwrap();
    let Outcome::Solved(fill) = filler.first(&budget) else { panic!("the words fit") };
    let fill = filler.improve(&fill, &budget.until(Instant::now() + Duration::from_millis(1)));
    assert_eq!(core_xword::check::check_fill(&grid, &fill, |word| word.len() == 3), Ok(()));
    assert!(matches!(filler.scores(&fill), Some(Scores { mean: 45.0, lowest: 30, .. })));
    assert_eq!(filler.count(Shard::new(1, 1), None, &budget), (2u64, Outcome::Solved(())));
    assert_eq!(filler.for_each(None, &budget, |_| Break(())), Outcome::Solved(()));
}

#[test]
fn formats_of_text() {
    use formats::wordlist::{self, Purpose, Tally};
    use formats::*;

    plain::<Accents>();
    plain::<Purpose>();
    value::<Tally>();
    error::<Error>();

    let text: std::borrow::Cow<str> = decode(b"caf\xE9;7\r\n&\r\n").unwrap();
    let mut found = Vec::new();
    for purpose in [Purpose::LetterBoxed, Purpose::Crossword] {
        let accents = match purpose {
            Purpose::LetterBoxed => Accents::default(),
            Purpose::Crossword => Accents::Fold,
        };
        let tally = wordlist::read(&text, purpose, accents, |word: &str, score: Option<f64>| {
            found.push(format!("{word} {score:?}"));
        });
        assert_eq!((tally.kept(), tally.skipped()), (1, 1), "{tally}");
    }
    assert_eq!(found, ["CAFÉ Some(7.0)", "CAFE Some(7.0)"]);
    assert_eq!(Tally::default().kept(), 0);
    match Accents::default() {
        keep @ Accents::Keep => assert_eq!(keep.spell("größe"), "GRÖßE"),
        Accents::Fold => panic!("accents are kept by default"),
    }
    assert_eq!((counted(2, "entry"), printable("a\nb")), ("2 entries".into(), "a b".into()));
    let error = Error::new("odd").at("a\nb", 2..3, "here").help("mend it");
    assert!(error.render("error", "file").contains("mend it"));

    let (mut object, mut out) = (json::Object::default(), Vec::new());
    object.field(&mut out, "a", 1).unwrap();
    object.list(&mut out, "b").unwrap();
    object.strings(&mut out, &["c"]).unwrap();
    object.item(&mut out, &json::Value::Null).unwrap();
    object.finish(&mut out).unwrap();
    assert_eq!(out, b"{\n  \"a\": 1,\n  \"b\": [\n    [\"c\"],\n    null\n  ]\n}\n");
}

#[test]
fn formats_of_boxes() {
    use formats::boxed::*;
    use formats::{Accents, Located};

    shared::<Puzzle>();
    value::<Located<String>>();

    let board = read_sides("rin-dsb-utk-mca", Accents::Keep).unwrap();
    let text: String = write_contest(&board, &["TIC"]).unwrap();
    for puzzle in [read(text.as_bytes(), Accents::Keep), read_strictly(text.as_bytes())] {
        let puzzle: Puzzle<'_> = puzzle.unwrap();
        assert!(puzzle.is_contest() && puzzle.board() == &board && puzzle.words().trim() == "TIC");
    }
    let mut out = Vec::new();
    write_chain(&mut out, ["tic", "cab"], b' ').unwrap();
    let chain = read_chain(str::from_utf8(&out).unwrap(), Accents::Keep).unwrap();
    let Located { value, span, .. } = &chain[1];
    assert_eq!((value.as_str(), span), ("CAB", &(4..7)));
    assert!(draw_text(&board, &["TIC"], false).contains("TIC"));
    assert!(draw_svg(&board, &["TIC"]).starts_with("<svg"));
}

#[test]
fn formats_of_crosswords() {
    use core_xword::Position;
    use formats::Accents;
    use formats::xword::*;

    value::<Document>();
    plain::<Layout>();
    shared::<Written>();
    shared::<Sheet>();
    shared::<ReadOptions>();
    shared::<Answer>();

    let mut options = ReadOptions::default();
    (options.blocks, options.accents) = (String::new(), Accents::Keep);
    let document = read(b"Title: T\n\n\nCAT\n\n\nA1. Pet ~ CAT\n", &options).unwrap();
    let (grid, corner) = (document.grid(), Position::new(0, 0));
    assert_eq!((document.title(), document.clue(&grid.slots()[0])), ("T", Some("Pet")));
    assert_eq!((document.layout(), document.remarks()), (Layout::Xd, &[] as &[String]));
    assert!(document.is_finished() && !document.unsolved().is_finished());
    assert_eq!((write_grid(grid), write_entries(grid)), ("CAT\n".into(), "1,A,CAT\n".into()));
    assert_eq!(grid_json(grid, &document)["entries"][0]["clue"], "Pet");
    for layout in [Layout::Grid, Layout::Entries, Layout::Puz, Layout::Ipuz, Layout::Xd] {
        let Written { bytes, lost, .. } = write(&document, layout).unwrap();
        assert_eq!(lost.is_empty(), bytes.len() > 8);
    }

    let words = read_words("cat", Some(grid), Accents::Keep).unwrap();
    let fill_in = document.to_fill_in(Some(words.clone())).unwrap().with_givens(grid, &[corner]);
    assert_eq!(write(&fill_in, Layout::FillIn).unwrap().bytes, b"C..\n\nCAT\n");
    assert!(write(&fill_in, Layout::Contest).is_err() && read_strictly(b"...\n").is_err());
    let fill_in = Document::fill_in(grid.emptied(), words.clone());
    assert_eq!((fill_in.words(), fill_in.refuse_doubtful_marks(false)), (Some(&words), Ok(())));
    assert!(Sheet::puzzle(&fill_in).marking([corner]).to_text(false).contains("CAT"));
    assert!(Sheet::key(&fill_in.solved(grid.clone())).to_svg().starts_with("<svg"));
    for answer in ["1,A,CAT", "CAT"] {
        match read_answer(answer.as_bytes(), &options).unwrap() {
            Answer::Entries(lines, text) => assert_eq!(&text[lines[0].span.clone()], answer),
            Answer::Grid(answer) => assert_eq!(&answer, grid),
        }
    }
}
