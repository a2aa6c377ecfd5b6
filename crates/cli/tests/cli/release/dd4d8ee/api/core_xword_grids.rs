//! The root of `core-xword` and its `rules`: grids, slots, budgets and house rules.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use core_xword::rules::{Kind, Problem, Rules, Style, Symmetry, are_related};
use core_xword::{
    Budget, Cell, Direction, Grid, Position, Progress, SizeError, Slot, Split, letters,
};

use super::{empty_ring, filled_ring, grid_of};

const CORNER: Position = Position { row: 0_usize, column: 0_usize };

#[test]
fn positions_and_directions() {
    assert_eq!(CORNER.ahead(Direction::Down, 2), Position::new(2, 0));
    assert_eq!(CORNER.behind(Direction::Across), None);

    let [across, down]: [Direction; 2] = Direction::BOTH;
    assert_eq!(across.turned(), down);
    for direction in Direction::BOTH {
        let initial = match direction {
            Direction::Across => 'A',
            Direction::Down => 'D',
        };
        assert_eq!(direction.initial(), initial);
    }
}

#[test]
fn cells() {
    let mut grid = Grid::new(3, 2).unwrap();
    grid[CORNER] = Cell::Filled("A".to_owned());
    grid[Position::new(0, 1)] = Cell::Deferred;
    grid[Position::new(1, 0)] = Cell::Block;
    grid[Position::new(1, 1)] = Cell::Outside;

    assert_eq!(grid.width(), 3_usize);
    assert_eq!(grid.height(), 2_usize);
    assert_eq!(grid.cells().len(), 6);
    assert!(grid.is_white(CORNER) && grid[CORNER].is_white());
    assert_eq!(grid[CORNER].text(), Some("A"));
    assert_eq!(grid.emptied()[CORNER], Cell::Open);

    // The iterator does not borrow the grid, so the loop may change it.
    for position in grid.positions() {
        grid[position] = Cell::Open;
    }
    assert_eq!(Ok(grid), Grid::new(3, 2));

    let too_wide: Result<Grid, SizeError> = Grid::new(Grid::MAX_SIDE + 1, 1);
    assert!(too_wide.is_err());
    assert_eq!(Grid::MAX_SIDE, 255);
}

#[test]
fn bars() {
    let mut grid = empty_ring();
    grid.add_bar(CORNER, Direction::Across);
    assert!(grid.has_bars() && grid.has_bar(CORNER, Direction::Across));

    grid.remove_bar(CORNER, Direction::Across);
    assert!(!grid.has_bars());
}

#[test]
fn slots() {
    let mut grid = grid_of(&["C.."]);
    let slots: Vec<Slot> = grid.slots();
    let slot = slots[0];
    assert!(matches!(
        slot,
        Slot { number: 1_usize, direction: Direction::Across, start: CORNER, length: 3_usize, .. }
    ));
    assert_eq!(slot.to_string(), "1 across");

    // The iterator outlives the slot that it came from.
    let mut cells = grid.slots()[0].cells();
    assert_eq!(cells.next(), Some(CORNER));

    assert_eq!(grid.pattern(&slot), "C..".to_owned());
    assert_eq!(grid.entry(&slot), None);
    grid.enter(&slot, "CAT");
    assert_eq!(grid.entry(&slot), Some("CAT".to_owned()));
}

#[test]
fn splitting_words_into_letters() {
    assert_eq!(letters("क्षमा").collect::<Vec<&str>>(), ["क्", "ष", "मा"]);
    assert_eq!(Split::Clusters.letters("क्षमा").collect::<Vec<&str>>(), ["क्ष", "मा"]);
    assert_eq!(Split::default(), Split::Marks);

    let mut grid = empty_ring();
    grid.set_split(Split::Clusters);
    assert_eq!(grid.split(), Split::Clusters);
}

#[test]
fn budgets() {
    let observer = |Progress { covered, found, .. }| {
        assert!(covered <= 1.0_f64);
        assert!(found <= 3_u64);
    };
    let budget: Budget<'_> = Budget::new().threads(2_usize).observed_by(&observer);
    assert!(!budget.is_spent());
    assert!(budget.until(Instant::now()).is_spent());
    assert!(Budget::default().interrupted_by(&AtomicBool::new(true)).is_spent());

    let squares: Vec<usize> = budget.share_out(1..4, |number, _: &Budget<'_>| number * number);
    assert_eq!(squares, [1, 4, 9]);
}

#[test]
fn symmetry() {
    let grid = grid_of(&["#..", "...", "..."]);
    assert_eq!(Symmetry::default(), Symmetry::Rotational);
    assert_eq!(Symmetry::Rotational.twin(&grid, CORNER), Position::new(2, 2));
    assert_eq!(Symmetry::Mirror.twin(&grid, CORNER), Position::new(0, 2));

    let twin_bar = Symmetry::Mirror.twin_bar(&grid, Position::new(1, 0), Direction::Across);
    assert_eq!(twin_bar, Some(Position::new(1, 1)));
    assert!(Symmetry::Rotational.breaches(&grid).contains(&CORNER));
    assert_eq!(Symmetry::None.breaches(&grid), Vec::<Position>::new());
}

#[test]
fn house_rules() {
    let mut rules = Rules::default();
    assert_eq!(rules.style, Style::American);
    assert_eq!(rules.word_limit(15, 15), Some(78_usize));

    rules.style = Style::British;
    rules.symmetry = Symmetry::None;
    rules.max_words = Some(3_usize);
    let problems: Vec<Problem> = rules.review(&filled_ring());
    let [Problem { kind, message, slots, cells, .. }] = &problems[..] else {
        panic!("only the number of entries is at fault: {problems:?}");
    };
    let _: (&String, &Vec<Slot>, &Vec<Position>) = (message, slots, cells);
    assert_eq!(*kind, Kind::TooManyWords);

    let other_kinds = [
        Kind::Asymmetric,
        Kind::Disconnected,
        Kind::Unchecked,
        Kind::Short,
        Kind::Duplicate,
        Kind::Related,
    ];
    assert!(!other_kinds.contains(kind));
    assert!(are_related("SET", "SETS") && !are_related("SET", "SETTLE"));
}
