//! A crossword as editors ask for it: the numbered, filled grid, and then each clue beside its answer.

use core_xword::Direction;

use super::{Sheet, lists};
use crate::page::columns::{self, Block, Line};
use crate::page::marks::Type;
use crate::page::{Pages, Print, book};

/// The most of a line that the answers may take.
const ANSWER_SHARE: f64 = 0.4;

impl Sheet<'_> {
    /// Lays a finished crossword out for submission, with its clues double-spaced.
    pub fn manuscript(&self, print: Print) -> Pages {
        let (document, blank) = (self.document, print.blank_page());
        let (grid, mut first) = (&document.grid, blank.clone());
        let (body, notes) = self.heading(&mut first, (&document.title, ""), print);
        let numbered = Self { is_fill_in: false, is_key: false, ..self.clone() };
        let cell = self.cell_within(body.width, body.height * 0.9, 34.0);
        let bottom = numbered.draw_grid(&mut first, body, cell, Print { is_large: false, ..print });
        first.paragraph(
            body.below(bottom + 8.0),
            Type::plain(print.size(10.0)),
            &document.copyright,
        );

        let (size, body, slots) = (print.size(12.0), blank.body(), grid.slots());
        let (style, labels) = (Type::plain(size), self.labels());
        let widest = slots.iter().map(|slot| style.width(&grid.pattern(slot))).fold(0.0, f64::max);
        let answer_room = widest.min(body.width * ANSWER_SHARE);
        let (answer_x, indent) = (body.width - answer_room, size * 2.6);
        let mut blocks =
            vec![Block { gap: 0.0, lines: lists::clue(("", &notes), size, 0.0, body.width) }];
        blocks.retain(|_| !notes.is_empty());
        for (direction, name) in [(Direction::Across, "ACROSS"), (Direction::Down, "DOWN")] {
            let mut heading =
                Some(Line { height: 0.0, pieces: vec![(0.0, Type::bold(size), name.into())] });
            for slot in slots.iter().filter(|slot| slot.direction == direction) {
                let (clue, answer) = (self.clue(slot).unwrap_or_default(), grid.pattern(slot));
                let mut lines = lists::clue(
                    (labels.get(&slot.start).map_or("?", String::as_str), &clue),
                    size,
                    indent,
                    answer_x - 2.0 * size,
                );
                lines[0].pieces.push((answer_x, style.within(answer_room, &answer), answer));
                let gap = if heading.is_some() { size } else { 0.0 };
                lines.splice(..0, heading.take());
                lines.iter_mut().for_each(|line| line.height = 2.0 * size);
                blocks.push(Block { gap, lines });
            }
        }
        let blocks = Vec::from_iter(blocks.into_iter().flat_map(|block| block.cut_to(body.height)));
        let mut pages = [vec![first], columns::overflow(&blocks, &blank, &[body])].concat();
        if self.is_mirrored {
            pages.iter_mut().for_each(|page| page.mirror(0, blank.width / 2.0));
        }
        book::bind(&document.title, pages, print)
    }
}
