//! The text above a grid: the title, the author and the notes to the solver.

use super::Sheet;
use crate::page::Print;
use crate::page::canvas::Page;
use crate::page::geometry::{Frame, Point};
use crate::page::style::TextStyle;

const TITLE_SIZE: f64 = 20.0;
/// The size of the author's name and of the caption.
const BYLINE_SIZE: f64 = 11.0;
const NOTES_SIZE: f64 = 10.0;
const GAP_BELOW_HEADING: f64 = 8.0;
/// The share of the page's height that the heading may take.
const MAX_HEIGHT_SHARE: f64 = 0.3;

const FILL_IN_INSTRUCTIONS: &str = "Fit each one into the grid, across or down.";

/// The parts of a heading that a layout chooses. The rest comes from the document.
#[derive(Clone, Copy)]
pub(super) struct Heading<'a> {
    pub(super) title: &'a str,
    /// A few words at the far end of the title's line, such as the puzzle's grade.
    pub(super) caption: &'a str,
}

impl<'a> Heading<'a> {
    /// Returns a heading with no caption.
    pub(super) fn titled(title: &'a str) -> Self {
        Self { title, caption: "" }
    }
}

/// What a heading leaves for the rest of the layout.
pub(super) struct BelowHeading {
    /// The part of the page's body that is still free.
    pub(super) body: Frame,
    /// The paragraphs that were too long to go above the grid. They belong before the lists.
    pub(super) overflow: String,
}

impl Sheet<'_> {
    pub(super) fn draw_heading(
        &self,
        page: &mut Page,
        heading: Heading,
        print: Print,
    ) -> BelowHeading {
        let whole_body = page.body();
        let byline_style = TextStyle::regular(print.type_size(BYLINE_SIZE));
        let notes_style = TextStyle::regular(print.type_size(NOTES_SIZE));

        let end_of_title_line = Point::new(whole_body.right(), whole_body.y + TITLE_SIZE);
        page.draw_text(end_of_title_line, byline_style.right_aligned(), heading.caption);

        let paragraphs = [
            (heading.title, TextStyle::bold(TITLE_SIZE)),
            (self.document.author(), byline_style),
            (self.introduction(), notes_style),
            (self.notes(), notes_style),
        ];
        let mut body = whole_body;
        let mut overflow = String::new();
        for (text, style) in paragraphs {
            let height = style.wrap(text, body.width).len() as f64 * style.line_height();
            if body.y + height - whole_body.y < MAX_HEIGHT_SHARE * whole_body.height {
                body = page.draw_paragraph(body, style, text);
            } else {
                overflow.push_str(text);
                overflow.push('\n');
            }
        }

        let has_text = body.y > whole_body.y;
        if has_text {
            body = body.after_gap(GAP_BELOW_HEADING);
        }
        BelowHeading { body, overflow }
    }

    /// Returns the text that some files show before the solver starts. It may be empty.
    fn introduction(&self) -> &str {
        self.document.facts.get("intro").map(String::as_str).unwrap_or_default()
    }

    /// Returns the document's notes. A fill-in that has none gets instructions instead.
    fn notes(&self) -> &str {
        let notes = self.document.notes();
        let is_fill_in_to_solve = self.document.words().is_some() && !self.is_key;
        if is_fill_in_to_solve && notes.trim().is_empty() { FILL_IN_INSTRUCTIONS } else { notes }
    }
}
