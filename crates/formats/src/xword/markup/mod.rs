//! Text with styling, such as a clue with a word in italics.
//!
//! Each format has its own notation for styles. Every notation is parsed to a flat list of
//! [`Token`]s and written from one, so no notation needs to know about another.

mod html;
mod html_tag;
mod jpz;
mod plain;
mod token;
mod xd;

pub(super) use self::html_tag::is_html_tag;
use self::token::{TextStyle, Token};

/// Text, with its styling if it has any.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Prose {
    /// The text as it reads where styles cannot be shown.
    pub(super) text: String,
    /// The text with its styles, if it has any. HTML is used because it can express them all, and
    /// because an ipuz file then gets back exactly what it had.
    html: Option<String>,
}

impl Prose {
    pub(super) fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), html: None }
    }

    pub(super) fn from_html(source: &str) -> Self {
        Self::from_tokens(&html::parse(source), || source.to_owned())
    }

    /// Reads the HTML inside a .jpz element, and drops the `span`s and entities that only XML
    /// needed.
    pub(super) fn from_jpz(source: &str) -> Self {
        let tokens = html::parse(source);
        if tokens.contains(&Token::Open(TextStyle::Other)) {
            // Such a style cannot be rebuilt from its token.
            Self::from_tokens(&tokens, || source.to_owned())
        } else {
            Self::from_tokens(&tokens, || html::write(&tokens))
        }
    }

    pub(super) fn from_xd(source: &str) -> Self {
        let tokens = xd::parse(source);
        Self::from_tokens(&tokens, || html::write(&tokens))
    }

    /// `make_html` is called only if the tokens have any styling.
    fn from_tokens(tokens: &[Token], make_html: impl FnOnce() -> String) -> Self {
        let html = if tokens.iter().all(Token::is_text) { None } else { Some(make_html()) };
        Self { text: plain::write(tokens), html }
    }

    pub(super) fn is_styled(&self) -> bool {
        self.html.is_some()
    }

    /// Whether `other` has the same styles and images in the same order, whatever its words are.
    pub(super) fn has_same_styles(&self, other: &Self) -> bool {
        let styles = |prose: &Self| prose.tokens().into_iter().filter(|token| !token.is_text());
        styles(self).eq(styles(other))
    }

    pub(super) fn to_html(&self) -> String {
        match &self.html {
            Some(html) => html.clone(),
            None => html::write(&self.tokens()),
        }
    }

    /// Writes the text in xd's notation. It may read back differently, since xd has no escapes.
    pub(super) fn to_xd(&self) -> String {
        xd::write(&self.tokens())
    }

    /// Writes the content of a .jpz element. `escape` makes plain text safe to put into XML.
    pub(super) fn to_jpz(&self, escape: impl Fn(&str) -> String) -> String {
        jpz::write(&self.tokens(), escape)
    }

    fn tokens(&self) -> Vec<Token> {
        match &self.html {
            Some(html) => html::parse(html),
            None => vec![Token::Text(self.text.clone())],
        }
    }
}
