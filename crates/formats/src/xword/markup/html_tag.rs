//! The HTML tags that may appear in a crossword's text, and what each one means.

use html_escape::decode_html_entities;

use super::token::{Image, TextStyle, is_safe_url};

/// The tags that stand for one style. A style is written with the first tag that it has here.
const STYLE_TAGS: [(&str, TextStyle); 12] = [
    ("i", TextStyle::Italic),
    ("b", TextStyle::Bold),
    ("u", TextStyle::Underline),
    ("s", TextStyle::Strike),
    ("sup", TextStyle::Superscript),
    ("sub", TextStyle::Subscript),
    ("em", TextStyle::Italic),
    ("cite", TextStyle::Italic),
    ("strong", TextStyle::Bold),
    ("ins", TextStyle::Underline),
    ("strike", TextStyle::Strike),
    ("del", TextStyle::Strike),
];
/// The tags whose content stands on lines of its own.
const BLOCK_TAGS: [&str; 15] = [
    "p",
    "div",
    "ul",
    "ol",
    "li",
    "blockquote",
    "center",
    "pre",
    "hr",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
];
const OTHER_TAGS: [&str; 11] =
    ["br", "img", "a", "span", "font", "small", "big", "code", "tt", "mark", "abbr"];

pub(super) const SMALL_CAPS_CSS: &str = "font-variant:small-caps";
pub(super) const BLOCK_IMAGE_CSS: &str = "display:block";

/// Whether a name in lower case is that of a tag which may appear in a crossword's text.
pub(crate) fn is_html_tag(name: &str) -> bool {
    STYLE_TAGS.iter().any(|(tag, _)| *tag == name)
        || BLOCK_TAGS.contains(&name)
        || OTHER_TAGS.contains(&name)
}

/// The name of the tag that a style is written with.
pub(super) fn tag_name(style: &TextStyle) -> &'static str {
    match STYLE_TAGS.iter().find(|(_, tag_style)| tag_style == style) {
        Some((name, _)) => name,
        None if matches!(style, TextStyle::Link { .. }) => "a",
        None => "span",
    }
}

/// One tag, such as `<a href="x">`, `</a>` or `<br/>`.
pub(super) struct Tag<'a> {
    /// The name, in lower case.
    pub(super) name: String,
    /// Everything between the name and the `>`.
    attributes: &'a str,
    pub(super) is_closing: bool,
    pub(super) is_self_closing: bool,
}

impl<'a> Tag<'a> {
    /// Parses the text between `<` and `>`. Returns `None` if it is not a known tag.
    pub(super) fn parse(inside: &'a str) -> Option<Self> {
        let body = inside.trim_start_matches('/');
        let name_end = body.find(|c: char| c.is_whitespace() || c == '/').unwrap_or(body.len());
        let (name, attributes) = body.split_at(name_end);
        let name = name.to_ascii_lowercase();

        // Attributes have values. This is how `a<b and c>d` is seen to have no tag in it.
        let has_bare_words =
            !attributes.contains('=') && !attributes.trim_matches([' ', '/']).is_empty();
        if !is_html_tag(&name) || has_bare_words {
            return None;
        }
        Some(Self {
            name,
            attributes,
            is_closing: inside.starts_with('/'),
            is_self_closing: inside.ends_with('/'),
        })
    }

    pub(super) fn is_block(&self) -> bool {
        BLOCK_TAGS.contains(&self.name.as_str())
    }

    /// The image that an `img` tag shows.
    pub(super) fn image(&self) -> Image {
        Image {
            url: self.attribute("src"),
            alt: self.attribute("alt"),
            width: self.attribute("width"),
            height: self.attribute("height"),
            is_block: self.css() == BLOCK_IMAGE_CSS,
        }
    }

    /// The style that the tag opens. A bare `span` has none, and nor has a link that is unsafe.
    pub(super) fn style(&self) -> Option<TextStyle> {
        if let Some((_, style)) = STYLE_TAGS.iter().find(|(name, _)| *name == self.name) {
            return Some(style.clone());
        }
        match self.name.as_str() {
            "a" => {
                let url = self.attribute("href");
                if is_safe_url(&url) { Some(TextStyle::Link { url }) } else { None }
            }
            "span" if self.attributes.trim().is_empty() => None,
            "span" => Some(self.span_style()),
            _ => Some(TextStyle::Other),
        }
    }

    fn span_style(&self) -> TextStyle {
        let css = self.css();
        if css == SMALL_CAPS_CSS {
            return TextStyle::SmallCaps;
        }

        if let Some(light) = css.strip_prefix("color:")
            && !light.contains(';')
        {
            let mut dark = self.attribute("data-dark");
            if dark.is_empty() {
                dark = light.to_owned();
            }
            return TextStyle::Colour { light: light.to_owned(), dark };
        }
        TextStyle::Other
    }

    /// The tag's inline CSS, without any spaces or a final semicolon.
    fn css(&self) -> String {
        self.attribute("style").replace(' ', "").trim_end_matches(';').to_owned()
    }

    /// The value of an attribute, which is empty if the tag does not have it.
    fn attribute(&self, wanted: &str) -> String {
        let mut rest = self.attributes;
        while let Some((before_sign, after_sign)) = rest.split_once('=') {
            // Attributes that have no value may come first, so the name is the last word.
            let name = before_sign.split_whitespace().next_back().unwrap_or_default();
            let (value, after_value) = split_value(after_sign.trim_start());
            if name.eq_ignore_ascii_case(wanted) {
                return decode_html_entities(value).into_owned();
            }
            rest = after_value;
        }
        String::new()
    }
}

/// Splits text into the attribute value at its start, without any quotes, and what follows it.
fn split_value(text: &str) -> (&str, &str) {
    let parts = match text.chars().next() {
        Some(quote @ ('"' | '\'')) => text[1..].split_once(quote),
        _ => text.split_once(char::is_whitespace),
    };
    parts.unwrap_or((text, ""))
}
