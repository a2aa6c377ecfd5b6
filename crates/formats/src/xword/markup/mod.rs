//! Text with styling, such as a clue with a word in italics.
//!
//! Each format has its own notation for styles. Every notation is parsed to a flat list of
//! [`Token`]s and written from one, so no notation needs to know about another.

mod html;
mod html_tag;
mod italics;
mod jpz;
mod plain;
mod player;
mod token;
mod xd;

pub(super) use self::html_tag::is_html_tag;
use self::token::{TextStyle, Token};
use crate::page::Image;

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

    /// Reads HTML that must not be passed on as it is. Only the styles that have a [`TextStyle`]
    /// of their own are kept, and anything that is no known tag stays text.
    pub(super) fn from_foreign_html(source: &str) -> Self {
        let mut tokens = html::parse(source);
        tokens.retain(|token| {
            !matches!(token, Token::Open(TextStyle::Other) | Token::Close(TextStyle::Other))
        });
        for token in &mut tokens {
            if let Token::Image(image) = token
                && !token::is_safe_url(&image.url)
            {
                image.url.clear();
            }
        }
        Self::from_tokens(&tokens, || html::write(&tokens))
    }

    /// Whether [`Self::from_foreign_html`] would drop a style of this HTML.
    pub(super) fn has_unknown_style(source: &str) -> bool {
        html::parse(source).contains(&Token::Open(TextStyle::Other))
    }

    /// Adds unstyled text at the end.
    pub(super) fn push_str(&mut self, text: &str) {
        self.text += text;
        if let Some(html) = &mut self.html {
            *html += &html::write(&[Token::Text(text.to_owned())]);
        }
    }

    /// Adds a picture at the end.
    pub(super) fn push_image(&mut self, image: &Image) {
        let mut tokens = self.tokens();
        if !self.text.is_empty() {
            token::push_text(&mut tokens, " ");
        }
        tokens.push(Token::Image(token::Image { url: image.to_data_url(), ..Default::default() }));
        *self = Self::from_tokens(&tokens, || html::write(&tokens));
    }

    /// The address of each picture.
    pub(super) fn image_urls(&self) -> Vec<String> {
        self.images().map(|image| image.url).collect()
    }

    fn images(&self) -> impl Iterator<Item = token::Image> {
        self.tokens().into_iter().filter_map(|token| match token {
            Token::Image(image) => Some(image),
            _ => None,
        })
    }

    /// Puts each picture of `old` back, where this text still has the words that stand in for it.
    pub(super) fn with_images_of(self, old: &Self) -> Self {
        let mut images = old.images().peekable();
        if images.peek().is_none() {
            return self;
        }

        let mut tokens = Vec::new();
        for token in self.tokens() {
            let Token::Text(text) = &token else {
                tokens.push(token);
                continue;
            };
            let mut rest = text.as_str();
            while let Some((before, after)) =
                images.peek().and_then(|image| rest.split_once(plain::describe(image)))
            {
                token::push_text(&mut tokens, before);
                tokens.extend(images.next().map(Token::Image));
                rest = after;
            }
            token::push_text(&mut tokens, rest);
        }
        Self::from_tokens(&tokens, || html::write(&tokens))
    }

    /// The plain text, and the pictures that can be printed. Any other picture stays in the text as
    /// its description.
    pub(super) fn separate_images(&self) -> (String, Vec<Image>) {
        let mut images = Vec::new();
        let mut rest = Vec::new();
        for token in self.tokens() {
            if let Token::Image(own) = &token
                && let Some(image) = Image::from_data_url(&own.url)
            {
                images.push(image);
            } else {
                rest.push(token);
            }
        }
        if images.is_empty() {
            return (self.text.clone(), images);
        }
        (plain::write(&rest).trim().to_owned(), images)
    }

    /// This text with its styles, but with the numbers that `text` has. Returns `None` if the two
    /// differ in anything else.
    pub(super) fn with_numbers_of(&self, text: &str) -> Option<Self> {
        if self.text == text {
            return Some(self.clone());
        }
        let is_digit = |c: char| c.is_ascii_digit();
        let mut numbers = text.split(|c| !is_digit(c)).filter(|number| !number.is_empty());

        let mut tokens = self.tokens();
        for token in &mut tokens {
            let Token::Text(part) = token else { continue };
            let mut renumbered = String::new();
            let mut rest = part.as_str();
            while let Some(start) = rest.find(is_digit) {
                renumbered.extend([&rest[..start], numbers.next()?]);
                rest = rest[start..].trim_start_matches(is_digit);
            }
            *part = renumbered + rest;
        }
        let prose = Self::from_tokens(&tokens, || html::write(&tokens));
        (prose.text == text).then_some(prose)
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

    /// The text as the player in an HTML page takes it. A picture with no description of its own
    /// gets `picture_name`.
    pub(super) fn to_player_json(&self, picture_name: &str) -> serde_json::Value {
        player::write(&self.tokens(), picture_name)
    }

    /// Whether the text has a picture that would have to be fetched.
    pub(super) fn has_linked_picture(&self) -> bool {
        self.tokens()
            .iter()
            .any(|token| matches!(token, Token::Image(image) if !image.is_embedded()))
    }

    fn tokens(&self) -> Vec<Token> {
        match &self.html {
            Some(html) => html::parse(html),
            None => vec![Token::Text(self.text.clone())],
        }
    }
}
