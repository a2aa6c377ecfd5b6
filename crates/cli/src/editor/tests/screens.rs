//! What each page looks like.

use insta::assert_snapshot;
use ratatui_core::style::{Color, Modifier};

use super::harness::{Options, TestEditor, USUAL, open, open_with};
use super::{CLUED, RING};

const WITHOUT_COLOUR: Options = Options { use_colour: false, ..USUAL };

/// A drawn grid with a regular scattering of blocks.
fn scattered_blocks(side: usize) -> String {
    let mut drawn = String::new();
    for row in 0..side {
        for column in 0..side {
            drawn.push(if (row + 2 * column) % 7 == 3 { '#' } else { '.' });
        }
        drawn.push('\n');
    }
    drawn
}

#[test]
fn words_are_proved_or_struck_out_and_forced_letters_show() {
    assert_snapshot!(open("g.txt", RING).press("c<Left>").screen_of_size(80, 18));
}

#[test]
fn the_slots_at_fault_are_marked_without_colour_too() {
    let mut editor = open_with("g.txt", RING, WITHOUT_COLOUR);
    assert_snapshot!(editor.press("zig").screen_of_size(80, 14));
    for cell in editor.buffer(80, 24).content {
        assert_eq!((cell.fg, cell.bg), (Color::Reset, Color::Reset));
    }
}

#[test]
fn bars_circles_and_rebuses_show_in_large_and_small_cells() {
    let mut editor = open("g.txt", &".....\n".repeat(5));
    editor.press("a@b|<Down>_+heart<Enter><Left><Left>漢");
    assert_snapshot!(editor.screen_of_size(80, 14) + &editor.screen_of_size(80, 9));
}

#[test]
fn a_large_grid_scrolls_with_the_cursor() {
    let mut editor = open_with("g.txt", &scattered_blocks(21), WITHOUT_COLOUR);
    assert_snapshot!(editor.press(&"<Right><Down>".repeat(25)).press("q").screen());
}

#[test]
fn the_help_fits_the_smallest_terminal() {
    assert_snapshot!(open("g.txt", RING).press("?").screen());
}

#[test]
fn clues_are_shown_as_missing_or_flagged() {
    let mut editor = open("g.xd", CLUED);
    let clue_page = editor.press("<Right>o^e<Down>^u^t<Down>A. Setter").screen_of_size(80, 12);
    let report = editor.press("<Esc>:").screen_of_size(80, 12);
    assert_snapshot!(clue_page + &report);
}

/// How a letter in the grid is emphasised. Its cell must set both of its own colours.
fn emphasis_of(editor: &mut TestEditor, letter: &str) -> Modifier {
    let buffer = editor.buffer(80, 24);
    let mut grid_area = (1..8).flat_map(|y| (0..14).map(move |x| (x, y)));
    let cell = &buffer[grid_area.find(|&at| buffer[at].symbol() == letter).unwrap()];
    assert!(cell.fg != Color::Reset && cell.bg != Color::Reset);
    cell.modifier - Modifier::UNDERLINED
}

#[test]
fn typed_forced_and_filled_letters_differ_whatever_the_terminals_colours() {
    let mut editor = open("g.txt", RING);
    assert_eq!(emphasis_of(editor.press("cat"), "C"), Modifier::BOLD);
    assert_eq!(emphasis_of(editor.press("<Down> <End>w"), "o"), Modifier::DIM);
    assert_eq!(emphasis_of(editor.press("^f"), "O"), Modifier::ITALIC);
}

#[test]
fn text_cannot_steer_the_terminal_and_no_size_is_too_small() {
    let hostile = CLUED.replace("Pet", "\u{1B}[2J\u{202E}").replace("Tiny", "\u{9B}1m");
    for keys in ["", "^e", "?", ":", "x^q", "^o"] {
        let mut editor = open("g.xd", &hostile);
        assert!(!editor.press(keys).screen().contains(['\u{1B}', '\u{9B}', '\u{202E}']));
        for (width, height) in [(1, 1), (2, 40), (200, 2), (9, 5), (30, 4)] {
            assert_eq!(editor.screen_of_size(width, height).lines().count(), usize::from(height));
        }
    }
}
