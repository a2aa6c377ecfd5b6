//! Styled text, and its notations: ipuz's HTML, the part of it that .jpz allows, and xd's braces.

mod braces;
mod html;
mod piece;
mod plain;

pub(super) use html::is_tag;
use piece::{Piece, Style};

/// Text, with its styling if it has any.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Prose {
    /// As it reads where there are no styles.
    pub(super) text: String,
    html: Option<String>,
}

impl Prose {
    pub(super) fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), html: None }
    }

    pub(super) fn from_html(html: &str) -> Self {
        Self::from_pieces(&html::parse(html), || html.to_owned())
    }

    /// As [`Self::from_html`], without the `span`s and entities that only XML needed.
    pub(super) fn from_jpz(html: &str) -> Self {
        let pieces = html::parse(html);
        let has_other_styles = pieces.contains(&Piece::Open(Style::Other));
        Self::from_pieces(&pieces, || {
            if has_other_styles { html.to_owned() } else { html::write(&pieces) }
        })
    }

    pub(super) fn from_xd(text: &str) -> Self {
        let pieces = braces::parse(text);
        Self::from_pieces(&pieces, || html::write(&pieces))
    }

    fn from_pieces(pieces: &[Piece], html: impl FnOnce() -> String) -> Self {
        let is_styled = pieces.iter().any(|piece| !matches!(piece, Piece::Text(_)));
        Self { text: plain::write(pieces), html: is_styled.then(html) }
    }

    fn pieces(&self) -> Vec<Piece> {
        self.html.as_deref().map_or_else(|| vec![Piece::Text(self.text.clone())], html::parse)
    }

    pub(super) fn is_styled(&self) -> bool {
        self.html.is_some()
    }

    /// Whether `other` has the same styles and images, in the same order.
    pub(super) fn is_styled_like(&self, other: &Self) -> bool {
        let marks = |prose: &Self| {
            prose.pieces().into_iter().filter(|piece| !matches!(piece, Piece::Text(_)))
        };
        marks(self).eq(marks(other))
    }

    pub(super) fn to_html(&self) -> String {
        self.html.clone().unwrap_or_else(|| html::write(&self.pieces()))
    }

    /// This may not read back the same, since xd cannot escape its marks.
    pub(super) fn to_xd(&self) -> String {
        braces::write(&self.pieces())
    }

    /// The content of a .jpz element: only its four styles, and beside them plain text in `span`s.
    pub(super) fn to_jpz(&self, escape: impl Fn(&str) -> String) -> String {
        use Style::{Bold, Italic, Subscript, Superscript};
        let is_held = |style: &Style| matches!(style, Italic | Bold | Superscript | Subscript);
        let pieces = plain::reduce(&self.pieces(), is_held);
        let (mut xml, mut depth) = (String::new(), 0);
        for piece in &pieces {
            match piece {
                Piece::Text(text) if depth == 0 && (pieces.len() > 1 || text.trim() != text) => {
                    xml += &format!("<span>{}</span>", escape(text));
                }
                Piece::Text(text) => xml += &escape(text),
                Piece::Open(style) => {
                    xml += &format!("<{}>", html::tag_name(style));
                    depth += 1;
                }
                Piece::Close(style) => {
                    xml += &format!("</{}>", html::tag_name(style));
                    depth -= 1;
                }
                Piece::Image(_) => {}
            }
        }
        xml
    }
}
