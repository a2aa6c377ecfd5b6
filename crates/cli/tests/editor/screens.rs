//! What each page looks like.

use insta::assert_snapshot;
use ratatui_core::style::{Color, Modifier};

use crate::{CLUED, RING, WORDS, open, start};

fn blocks(side: usize) -> String {
    let cell = |row: usize, column: usize| if (row + 2 * column) % 7 == 3 { '#' } else { '.' };
    (0..side).flat_map(|row| (0..side).map(move |column| cell(row, column)).chain(['\n'])).collect()
}

#[test]
fn words_are_proved_or_struck_out_and_forced_letters_show() {
    assert_snapshot!(open("g.txt", RING).keys("c<Left>").screen_of(80, 18));
}

#[test]
fn the_slots_at_fault_are_marked_without_colour_too() {
    let mut run = start(open("g.txt", RING).folder, "g.txt", Some(WORDS), false);
    assert_snapshot!(run.keys("zig").screen_of(80, 14));
    let buffer = run.buffer(80, 24);
    assert!(buffer.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
}

#[test]
fn bars_circles_and_rebuses_show_in_large_and_small_cells() {
    let mut run = open("g.txt", ".....\n".repeat(5).as_str());
    run.keys("a@b|<Down>_+heart<Enter><Left><Left>漢");
    assert_snapshot!(run.screen_of(80, 14) + &run.screen_of(80, 9));
}

#[test]
fn a_large_grid_scrolls_with_the_cursor() {
    let mut run = start(open("g.txt", &blocks(21)).folder, "g.txt", Some(WORDS), false);
    assert_snapshot!(run.keys(&"<Right><Down>".repeat(25)).keys("q").screen());
}

#[test]
fn the_help_fits_the_smallest_terminal() {
    assert_snapshot!(open("g.txt", RING).keys("?").screen());
}

#[test]
fn clues_are_shown_as_missing_or_flagged() {
    let mut run = open("g.xd", CLUED);
    run.keys("<Right>o^e<Down>^u^t<Down>A. Setter");
    assert_snapshot!(run.screen_of(80, 12) + &run.keys("<Esc>:").screen_of(80, 12));
}

#[test]
fn typed_filled_and_forced_letters_differ_on_any_theme() {
    let mut run = open("g.txt", RING);
    let mut look = |keys: &str, letter: &str| {
        let buffer = run.keys(keys).buffer(80, 24);
        let mut grid = (1..8).flat_map(|y| (0..14).map(move |x| (x, y))).map(|at| &buffer[at]);
        let cell = grid.find(|cell| cell.symbol() == letter).unwrap();
        assert!(cell.fg != Color::Reset && cell.bg != Color::Reset);
        cell.modifier - Modifier::UNDERLINED
    };
    let looks = [look("cat", "C"), look("<Down> <End>w", "o"), look("^f", "O")];
    assert_eq!(looks, [Modifier::BOLD, Modifier::DIM, Modifier::ITALIC]);
}

#[test]
fn text_cannot_steer_the_terminal_and_no_size_is_too_small() {
    let hostile = CLUED.replace("Pet", "\u{1B}[2J\u{202E}").replace("Tiny", "\u{9B}1m");
    for keys in ["", "^e", "?", ":", "x^q", "^o"] {
        let mut run = open("g.xd", &hostile);
        assert!(!run.keys(keys).screen().contains(['\u{1B}', '\u{9B}', '\u{202E}']));
        for (width, height) in [(1, 1), (2, 40), (200, 2), (9, 5), (30, 4)] {
            assert_eq!(run.screen_of(width, height).lines().count(), usize::from(height));
        }
    }
}
