//! A Letter Boxed puzzle as a page to play.

use core_boxed::{Board, Lexicon};
use serde_json::{Value, json};

use super::page::{PlayablePage, Player};
use crate::boxed::Card;
use crate::boxed::page::diagram::Diagram;
use crate::page::Setup;
use crate::page::geometry::Point;

/// Places are in percent of the picture's side. The outline takes this much of it, and the rest is
/// for the letters that stand on it.
const OUTLINE_SPAN: f64 = 82.0;

/// A box, with all that a page needs to know about it.
pub struct BoxToPlay<'a> {
    /// The box, and the chain that hints lead to if it is a shortest one.
    pub card: &'a Card,
    /// The words that the page accepts.
    pub lexicon: &'a Lexicon,
    /// The number of words in a shortest chain.
    pub fewest_words: usize,
}

impl BoxToPlay<'_> {
    /// Writes the page.
    pub fn to_html(&self, setup: &Setup) -> String {
        let phrases = setup.phrases();
        let board = &self.card.board;
        let credits = &self.card.credits;
        let title = crate::boxed::page::title_or_default(&credits.title, setup);
        let mut notes = Vec::new();
        if !setup.instructions.is_empty() {
            notes.push([setup.instructions.as_str()]);
        }
        if self.card.has_unlisted_word {
            notes.push([phrases.get("box_unlisted_word")]);
        }

        let diagram = Diagram::new(board, Point::new(0.0, 0.0), 1.0, setup);
        let place = fitter(&diagram.corners);
        let mut letters = Vec::new();
        for dot in &diagram.dots {
            let mut letter = place(dot.centre);
            letter["letter"] = json!(dot.letter);
            letter["side"] = json!(dot.side);
            letters.push(letter);
        }
        let corners: Value = diagram.corners.iter().map(|&corner| place(corner)).collect();

        let is_hinted = !setup.forbids_revealing && self.card.chain.len() == self.fewest_words;
        let hinted_chain = if is_hinted { self.card.chain.as_slice() } else { &[] };
        let page = PlayablePage {
            player: Player::Box,
            title,
            identity: format!("box {board}"),
            shown: json!({
                "title": [title],
                "author": credits.author,
                "copyright": credits.copyright,
                "notes": notes,
                "corners": corners,
                "letters": letters,
                "minWordLength": Board::MIN_WORD,
                "fewest": self.fewest_words,
            }),
            answers: json!({ "words": self.lexicon.ranked_words(), "chain": hinted_chain }),
        };
        page.into_html(setup)
    }
}

/// Returns a function that moves points so that `corners` fill the middle of the picture.
fn fitter(corners: &[Point]) -> impl Fn(Point) -> Value {
    let right = corners.iter().map(|corner| corner.x).fold(0.0, f64::max);
    let top = corners.iter().map(|corner| corner.y).fold(0.0, f64::min);
    let bottom = corners.iter().map(|corner| corner.y).fold(0.0, f64::max);
    let scale = OUTLINE_SPAN / (2.0 * right).max(bottom - top);
    let percent = move |offset: f64| ((50.0 + offset * scale) * 100.0).round() / 100.0;
    move |point| json!({ "x": percent(point.x), "y": percent(point.y - (top + bottom) / 2.0) })
}
