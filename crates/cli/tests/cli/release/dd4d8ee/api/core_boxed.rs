//! The whole of `core-boxed`: boards, checking, solving and making boxes.

use std::ops::ControlFlow;

use core_boxed::{
    BigUint, Board, BoardError, ComposeError, Fault, GenerateError, Lexicon, Obstacle, Outcome,
    Ranking, Solver, Stopped, check_chain, check_opening, compose, generate_board,
    generate_contest, shortest_chain,
};

const CHAIN: [&str; 2] = ["DRUMSTICKS", "SUBURBAN"];

fn sample_board() -> Board {
    Board::new(["RIN", "DSB", "UTK", "MCA"]).unwrap()
}

#[test]
fn boards() {
    let board = sample_board();
    let letters: &[char] = board.letters();
    let sides: Vec<String> = board.sides();
    assert_eq!(letters[..3], ['R', 'I', 'N']);
    assert_eq!(board.to_string(), "RIN-DSB-UTK-MCA");
    assert_eq!(Board::new(sides), Ok(board));

    assert_eq!(Board::MAX_LETTERS, 24_usize);
    assert_eq!(Board::MIN_WORD, 3_usize);
    assert_eq!(Board::new(["AB"]), Err(BoardError::TooFewSides));
    assert_eq!(Board::new(["A", "A"]), Err(BoardError::Repeated('A')));
    assert_eq!(Board::new(["A", "1"]), Err(BoardError::NotALetter('1')));
    assert_eq!(Board::new(["A"; 25]), Err(BoardError::TooManyLetters(25_usize)));
}

#[test]
fn checking_chains() {
    let board = sample_board();
    assert_eq!(check_chain(&board, &CHAIN, |word: &str| CHAIN.contains(&word)), Ok(()));
    assert_eq!(check_opening(&board, &["TIC".to_owned()], |_| true), Ok(()));

    let fault: Fault = check_opening(&board, &["TIC"], |_| false).unwrap_err();
    assert_eq!(fault.word(), Some(0_usize));
}

#[test]
fn shortest_chains() {
    let board = sample_board();
    assert_eq!(shortest_chain(&board, "SUBURBAN DRUMSTICKS"), Ok(CHAIN.to_vec()));

    let missing = Obstacle::MissingLetters(vec!['N', 'B', 'A']);
    assert_eq!(shortest_chain(&board, "DRUMSTICKS"), Err(missing));
    assert_ne!(Obstacle::DeadEnd('A'), Obstacle::NoChain);
}

#[test]
fn lexicons() {
    let mut lexicon = Lexicon::new(sample_board());
    lexicon.add("DRUMSTICKS TIC", |word: &str| word.len() as u32);
    lexicon.insert("SUBURBAN", 1);
    lexicon.revise(|word: &str, rarity: u32| (word != "TIC").then_some(rarity + 1));

    assert_eq!(lexicon.board(), &sample_board());
    assert_eq!(lexicon.rarity("SUBURBAN"), Some(2_u32));
    assert_eq!(lexicon.rarity("TIC"), None);
}

#[test]
fn solvers() {
    let mut lexicon = Lexicon::new(sample_board());
    lexicon.add("DRUMSTICKS SUBURBAN", |_| 1);
    let never_stop: &dyn Fn() -> bool = &|| false;
    let solver: Result<Solver<'_>, Fault> = Solver::new(&lexicon, never_stop).after(&CHAIN[..1]);
    let mut solver = solver.unwrap();

    match solver.fewest() {
        Outcome::Solved(words) => assert_eq!(words, 1_usize),
        Outcome::Impossible(obstacle) => panic!("{obstacle}"),
        Outcome::Stopped => panic!("{}", Stopped),
    }
    assert_eq!(solver.best(Ranking::default()), Ok::<_, Stopped>(Some(vec!["SUBURBAN"])));
    assert_eq!(solver.count(), Ok::<_, Stopped>(BigUint::from(1_u8)));

    for ranking in [Ranking::Familiar, Ranking::Letters, Ranking::Unranked] {
        let mut chains = Vec::new();
        let ending: Result<(), Stopped> =
            solver.list(ranking, Some(2_usize), |chain: &[&str]| {
                chains.push(chain.to_vec());
                ControlFlow::Continue(())
            });
        assert_eq!(ending, Ok(()));
        assert_eq!(chains, [["SUBURBAN"]]);
    }
}

#[test]
fn generating() {
    let (board, words): (Board, Vec<String>) = generate_contest(5, 2, 0_u64).unwrap();
    assert_eq!(words.len(), 5);
    assert_eq!(shortest_chain(&board, &words.join(" ")).unwrap().len(), 2);
    assert_eq!(generate_contest(5, 0, 0), Err(GenerateError::Optimum));
    assert_eq!(generate_contest(1, 2, 0), Err(GenerateError::Size { size: 1, words: 2 }));

    let board: Result<Board, GenerateError> = generate_board("CAT", "", 2, 0_u64);
    assert_eq!(board, Err(GenerateError::NotFound(2_usize)));
}

#[test]
fn composing_a_box_for_chosen_words() {
    let mut boxes = 0;
    let ending = compose(&CHAIN, &[], 2_usize, 0_u64, |board: &Board, chain: &[&str]| {
        assert_eq!(check_chain(board, chain, |_| true), Ok(()));
        boxes += 1;
        ControlFlow::Break(())
    });
    assert_eq!(ending, Ok(()));
    assert_eq!(boxes, 1);

    let error = compose(&["HELLO"], &[], 2, 0, |_, _| ControlFlow::Break(())).unwrap_err();
    assert_ne!(error, ComposeError::NotFound);
    let ComposeError::Impossible(reason) = error else { panic!("a double letter fits no box") };
    assert_ne!(reason, String::new());
}
