//! The pages of a book that hold no puzzle: the title page, the copyright page, the page on how to
//! solve, and pages for notes.

use super::Setup;
use super::book::Credits;
use super::canvas::Page;
use super::columns::{self, Block, Line};
use super::geometry::Point;
use super::style::{Colour, Stroke, TextStyle};

const TITLE_SIZE: f64 = 34.0;
const AUTHOR_SIZE: f64 = 16.0;
const HEADING_SIZE: f64 = 20.0;
const TEXT_SIZE: f64 = 12.0;
const COPYRIGHT_SIZE: f64 = 9.0;

/// The title starts this share of the way down its page, and may take as much again.
const TITLE_SHARE: f64 = 0.28;
/// The length of the line under the title, as a share of the page's body.
const RULE_SHARE: f64 = 0.3;
const RULE_GAP: f64 = 18.0;
/// The lines of running text are this much further apart than those of a list.
const TEXT_SPACING: f64 = 1.2;
const NOTES_LINE_SPACING: f64 = 28.0;

/// Lays out the pages that open a bound book. `how_to_solve` has a paragraph for each kind of puzzle.
pub(super) fn opening_pages(
    blank_page: &Page,
    credits: &Credits,
    how_to_solve: &[String],
    setup: &Setup,
) -> Vec<Page> {
    let mut pages = vec![title_page(blank_page, credits, setup)];
    pages.extend(copyright_pages(blank_page, &credits.copyright, setup));
    for page in &mut pages {
        page.is_front_matter = true;
    }

    let heading =
        Line::new(0.0, TextStyle::bold(HEADING_SIZE), setup.phrases().get("how_to_solve"));
    let mut blocks = vec![Block { gap_above: 0.0, lines: vec![heading] }];
    let style = TextStyle::regular(setup.type_size(TEXT_SIZE));
    let answers = (!setup.omits_answers).then(|| setup.phrases().get("answers_at_back"));
    for text in how_to_solve.iter().map(String::as_str).chain(answers) {
        blocks.push(paragraph(blank_page, style, text));
    }
    pages.extend(flow(blank_page, blocks));
    pages
}

fn title_page(blank_page: &Page, credits: &Credits, setup: &Setup) -> Page {
    let mut page = blank_page.clone();
    let body = page.body;
    let room = body.height * TITLE_SHARE;

    let title =
        if credits.title.is_empty() { setup.phrases().get("puzzles") } else { &credits.title };
    let style = page.shrink_paragraph(TextStyle::bold(TITLE_SIZE), title, room).centred();
    let rest = page.draw_paragraph(body.after_gap(room), style, title).after_gap(RULE_GAP);

    let half_rule = body.width * RULE_SHARE / 2.0;
    let [left, right] = [-half_rule, half_rule].map(|x| Point::new(body.centre_x() + x, rest.y));
    page.draw_line(left, right, Stroke::new(Colour::BLACK, 1.0));

    let style = page.shrink_paragraph(TextStyle::regular(AUTHOR_SIZE), &credits.author, room);
    page.draw_paragraph(rest.after_gap(RULE_GAP), style.centred(), &credits.author);
    page
}

/// The copyright stands at the foot of the back of the title page, which is otherwise blank.
fn copyright_pages(blank_page: &Page, copyright: &str, setup: &Setup) -> Vec<Page> {
    let style = TextStyle::regular(setup.type_size(COPYRIGHT_SIZE));
    let body = blank_page.body;
    let height = blank_page.paragraph_height(style, copyright, body.width);
    if height > body.height {
        return flow(blank_page, vec![paragraph(blank_page, style, copyright)]);
    }
    let mut page = blank_page.clone();
    page.draw_paragraph(body.below(body.bottom() - height), style, copyright);
    vec![page]
}

fn paragraph(page: &Page, style: TextStyle, text: &str) -> Block {
    let mut lines = Vec::new();
    for text in style.wrap(text, page.body.width, &page.fonts) {
        lines.push(Line {
            height: style.line_height() * TEXT_SPACING,
            ..Line::new(0.0, style, text)
        });
    }
    Block { gap_above: style.size, lines }
}

fn flow(blank_page: &Page, blocks: Vec<Block>) -> Vec<Page> {
    let blocks = columns::split_tall_blocks(blocks, blank_page.body.height);
    columns::fill_pages(blank_page, &[blank_page.body], &blocks)
}

/// A ruled page. It goes before a puzzle of two pages, so that those face each other.
pub(super) fn notes_page(blank_page: &Page, setup: &Setup) -> Page {
    let mut page = blank_page.clone();
    let heading = setup.phrases().get("notes");
    let mut rest = page.draw_paragraph(page.body, TextStyle::bold(HEADING_SIZE), heading);

    let stroke = Stroke::new(Colour::GREY, setup.line_width(0.5));
    while rest.height >= NOTES_LINE_SPACING {
        rest = rest.after_gap(NOTES_LINE_SPACING);
        page.draw_line(Point::new(rest.x, rest.y), Point::new(rest.right(), rest.y), stroke);
    }
    page
}
