//! The text above a grid: the title, the author and the notes to the solver.

use super::Sheet;
use crate::page::Setup;
use crate::page::canvas::Page;
use crate::page::geometry::{Frame, Point};
use crate::page::name_line::draw_name_line;
use crate::page::style::TextStyle;
use crate::xword::Document;

const TITLE_SIZE: f64 = 20.0;
/// The size of the author's name and of the caption.
const BYLINE_SIZE: f64 = 11.0;
const INSTRUCTIONS_SIZE: f64 = 12.0;
const NOTES_SIZE: f64 = 10.0;
const GAP_BEFORE_CAPTION: f64 = 12.0;
const GAP_BELOW_HEADING: f64 = 8.0;
/// The share of the page's height that the heading may take.
const MAX_HEIGHT_SHARE: f64 = 0.3;
/// The share of the title's line that the caption may take.
const MAX_CAPTION_SHARE: f64 = 0.5;

/// The texts that name a puzzle on its page. Any of them may be empty.
pub(super) struct Heading {
    pub(super) title: String,
    /// A few words at the far end of the title's line, such as the puzzle's grade.
    pub(super) caption: String,
    pub(super) author: String,
    /// This goes at the foot of the page.
    pub(super) copyright: String,
}

impl Heading {
    pub(super) fn of(document: &Document) -> Self {
        Self {
            title: document.title().trim().to_owned(),
            caption: String::new(),
            author: document.author().to_owned(),
            copyright: document.copyright().to_owned(),
        }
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
    /// Draws the heading at the top of `frame`.
    pub(super) fn draw_heading(
        &self,
        page: &mut Page,
        frame: Frame,
        heading: &Heading,
        setup: &Setup,
    ) -> BelowHeading {
        let mut body = if self.is_key { frame } else { draw_name_line(page, frame, setup) };
        let top = body.y;
        let byline_style = TextStyle::regular(setup.type_size(BYLINE_SIZE));
        let notes_style = TextStyle::regular(setup.type_size(NOTES_SIZE));
        let instructions = if self.is_key { "" } else { &setup.instructions };

        let mut title_width = body.width;
        let mut caption_bottom = top;
        if !heading.caption.is_empty() {
            let room = body.width * MAX_CAPTION_SHARE;
            let style = byline_style.shrunk_to_fit(&heading.caption, room, &setup.fonts);
            let end_of_line = Point::new(body.right(), top + TITLE_SIZE);
            page.draw_text(end_of_line, style.right_aligned(), &heading.caption);
            title_width -= style.width_of(&heading.caption, &setup.fonts) + GAP_BEFORE_CAPTION;
            caption_bottom += TextStyle::bold(TITLE_SIZE).paragraph_line_height();
        }

        let mut overflow = String::new();
        let mut add = |body: Frame, text: &str, style: TextStyle| {
            let bottom = body.y + page.paragraph_height(style, text, body.width);
            if bottom - page.body.y < MAX_HEIGHT_SHARE * page.body.height {
                return page.draw_paragraph(body, style, text).y;
            }
            if !text.trim().is_empty() {
                overflow.extend([text, "\n"]);
            }
            body.y
        };
        let title_frame = Frame { width: title_width, ..body };
        body = body.below(
            add(title_frame, &heading.title, TextStyle::bold(TITLE_SIZE)).max(caption_bottom),
        );
        for (text, style) in [
            (heading.author.as_str(), byline_style),
            (instructions, TextStyle::regular(setup.type_size(INSTRUCTIONS_SIZE))),
            (self.introduction(), notes_style),
            (self.notes(setup), notes_style),
        ] {
            body = body.below(add(body, text, style));
        }

        let has_text = body.y > top;
        if has_text {
            body = body.after_gap(GAP_BELOW_HEADING);
        }
        BelowHeading { body, overflow }
    }

    /// Returns the text that some files show before the solver starts. It may be empty.
    fn introduction(&self) -> &str {
        self.document.facts.get("intro").map(String::as_str).unwrap_or_default()
    }

    /// Returns the document's notes. A fill-in that has none gets its rule, unless the user has
    /// given instructions or a bound book has a page for that.
    fn notes(&self, setup: &Setup) -> &str {
        let notes = self.document.notes();
        let is_fill_in_to_solve = self.document.words().is_some() && !self.is_key;
        let is_explained =
            !notes.trim().is_empty() || !setup.instructions.is_empty() || setup.is_bound;
        if is_fill_in_to_solve && !is_explained {
            setup.phrases().get("fill_in_rule")
        } else {
            notes
        }
    }
}
