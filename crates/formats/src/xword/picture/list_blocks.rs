//! Setting clues, words and notes as blocks of lines that are ready to flow into columns.
//!
//! The constants here are in ems, so the spacing grows and shrinks with the type.

use super::lists::{List, ListItem, ListKind};
use crate::page::Fonts;
use crate::page::columns::{Block, InlineImage, Line, Span};
use crate::page::style::TextStyle;

const HEADING_SIZE: f64 = 1.1;
const HEADING_HEIGHT: f64 = 1.25;

const GAP_ABOVE_CLUE_LIST: f64 = 1.0;
const GAP_BELOW_CLUE_HEADING: f64 = 0.3;
const GAP_BETWEEN_CLUES: f64 = 0.22;
const GAP_AFTER_CLUE_NUMBER: f64 = 0.5;

/// A picture fits in a box of this width and height.
const IMAGE_WIDTH: f64 = 7.5;
const IMAGE_HEIGHT: f64 = 5.2;
const GAP_ABOVE_IMAGE: f64 = 0.4;

const GAP_ABOVE_WORD_LIST: f64 = 0.9;
const GAP_BETWEEN_WORDS: f64 = 0.7;

/// How many of a fill-in's words may share a line.
#[derive(Clone, Copy)]
pub(super) enum WordsPerLine {
    One,
    AsManyAsFit,
}

/// Sets text in one size of type, for columns of one width.
#[derive(Clone, Copy)]
pub(super) struct Typesetter<'a> {
    pub(super) type_size: f64,
    pub(super) column_width: f64,
    pub(super) fonts: &'a Fonts,
}

impl Typesetter<'_> {
    /// Sets notes as one block.
    pub(super) fn notes(self, text: &str) -> Block {
        Block { gap_above: 0.0, lines: self.indented_lines(text, 0.0) }
    }

    /// The indent that all the lists share, which leaves room for the widest number.
    pub(super) fn clue_indent(self, lists: &[List]) -> f64 {
        let number_style = TextStyle::bold(self.type_size);
        let items = lists.iter().flat_map(|list| &list.items);
        let widths = items.map(|item| number_style.width_of(&item.label, self.fonts));
        widths.fold(0.0, f64::max) + self.ems(GAP_AFTER_CLUE_NUMBER)
    }

    /// Sets a list of clues as a block for each clue.
    pub(super) fn clue_list(self, list: &List, indent: f64) -> Vec<Block> {
        let gap_above = self.ems(GAP_BETWEEN_CLUES);
        let mut blocks: Vec<Block> = list
            .items
            .iter()
            .map(|clue| Block { gap_above, lines: self.clue(clue, indent) })
            .collect();

        // The heading joins the first clue's block, so that it never ends a column.
        let first = &mut blocks[0];
        first.gap_above = self.ems(GAP_ABOVE_CLUE_LIST);
        first.lines[0].height += self.ems(GAP_BELOW_CLUE_HEADING);
        first.lines.insert(0, self.heading(list.heading.to_uppercase()));
        blocks
    }

    /// Sets one clue, with its number hanging in the indent. There is always at least one line.
    pub(super) fn clue(self, clue: &ListItem, indent: f64) -> Vec<Line> {
        let number = Span {
            x: indent - self.ems(GAP_AFTER_CLUE_NUMBER),
            style: TextStyle::bold(self.type_size).right_aligned(),
            text: clue.label.clone(),
        };
        let mut lines = self.indented_lines(&clue.text, indent);
        if clue.italics.contains(&true) {
            let mut italics = clue.italics.iter().copied();
            for line in &mut lines {
                line.spans = self.split_at_italics(&line.spans[0], &mut italics);
            }
        }
        lines[0].spans.insert(0, number);

        for (index, image) in clue.images.iter().enumerate() {
            let max_width = self.ems(IMAGE_WIDTH).min(self.column_width - indent);
            let height = self.ems(IMAGE_HEIGHT).min(max_width / image.aspect_ratio());
            // With no text before it, a picture reaches up beside the number.
            let is_beside_number = index == 0 && clue.text.trim().is_empty();
            let gap = if is_beside_number {
                -self.type_size.min(height)
            } else {
                self.ems(GAP_ABOVE_IMAGE)
            };
            let image = Some(InlineImage { x: indent, height, image: image.clone() });
            lines.push(Line { image, ..Line::empty(height + gap) });
        }
        lines
    }

    /// Cuts a line where italics start and end. `italics` has an item for each visible character.
    fn split_at_italics(self, line: &Span, italics: &mut impl Iterator<Item = bool>) -> Vec<Span> {
        let mut spans: Vec<Span> = Vec::new();
        for (offset, character) in line.text.char_indices() {
            let current = spans.last().map(|span| span.style.is_italic);
            if !character.is_whitespace() {
                let mut style = line.style;
                style.is_italic = italics.next().unwrap_or(false);
                if current != Some(style.is_italic) {
                    let x = line.x + style.width_of(&line.text[..offset], self.fonts);
                    spans.push(Span { x, style, text: String::new() });
                }
            }
            if let Some(span) = spans.last_mut() {
                span.text.push(character);
            }
        }
        spans
    }

    /// Sets the words of one length as one block, under their heading.
    ///
    /// Where words share lines they form a table, which is read down and then across.
    pub(super) fn word_list(self, list: &List, per_line: WordsPerLine) -> Block {
        let style = TextStyle::regular(self.type_size);
        let words: Vec<String> = list
            .items
            .iter()
            .flat_map(|word| style.wrap(&word.text, self.column_width, self.fonts))
            .collect();

        let gap = self.ems(GAP_BETWEEN_WORDS);
        let widest_word =
            words.iter().map(|word| style.width_of(word, self.fonts)).fold(0.0, f64::max);
        let step = widest_word + gap;
        let words_across = match per_line {
            WordsPerLine::One => 1,
            WordsPerLine::AsManyAsFit => (((self.column_width + gap) / step) as usize).max(1),
        };
        let row_count = words.len().div_ceil(words_across);

        let mut rows = vec![Line::empty(style.line_height()); row_count];
        for (index, text) in words.into_iter().enumerate() {
            let x = (index / row_count) as f64 * step;
            rows[index % row_count].spans.push(Span { x, style, text });
        }

        let mut lines = vec![self.heading(list.heading.clone())];
        lines.extend(rows);
        Block { gap_above: self.ems(GAP_ABOVE_WORD_LIST), lines }
    }

    fn heading(self, text: String) -> Line {
        let style =
            heading_style(self.type_size).shrunk_to_fit(&text, self.column_width, self.fonts);
        let line = Line::new(0.0, style, text);
        Line { height: self.ems(HEADING_HEIGHT), ..line }
    }

    /// Wraps text between `indent` and the right edge of the column. Blank text takes one line.
    fn indented_lines(self, text: &str, indent: f64) -> Vec<Line> {
        let style = TextStyle::regular(self.type_size);
        let mut lines = style.wrap(text, self.column_width - indent, self.fonts);
        if lines.is_empty() {
            lines.push(String::new());
        }
        lines.into_iter().map(|line| Line::new(indent, style, line)).collect()
    }

    /// Converts a length from ems to points.
    fn ems(self, length: f64) -> f64 {
        self.type_size * length
    }
}

/// Returns the width of the narrowest column that holds every word and heading unbroken.
pub(super) fn min_word_column_width(lists: &[List], type_size: f64, fonts: &Fonts) -> f64 {
    let mut width: f64 = 0.0;
    for list in lists {
        if list.kind == ListKind::Clues {
            width =
                width.max(heading_style(type_size).width_of(&list.heading.to_uppercase(), fonts));
            continue;
        }
        width = width.max(heading_style(type_size).width_of(&list.heading, fonts));
        for word in &list.items {
            width = width.max(TextStyle::regular(type_size).width_of(&word.text, fonts));
        }
    }
    // Dividing a page into columns may lose a little of this to rounding.
    width + 1e-6
}

fn heading_style(type_size: f64) -> TextStyle {
    TextStyle::bold(type_size * HEADING_SIZE)
}
