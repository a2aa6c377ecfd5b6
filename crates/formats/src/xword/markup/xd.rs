//! Reading and writing xd's markup.
//!
//! A style is a pair of braces with the same *mark* just inside each, as in `{/italic/}`. A link is
//! `{@text|url@}`, a colour is `{#text|light|dark#}`, and an image is `{![url|alt|width|height]!}`.
//! A backslash is a line break.
//!
//! Version 4 names the values, as in `{@text | href: url@}` and `{!alt | src: url!}`, and adds clips,
//! which are read as links. It also has `{\\}` for a line break and `{\text\}` for literal text. In
//! a clue that uses either of those, a lone backslash is itself. Only the older forms are written.
//!
//! The older notation has no escapes. Markup that is not closed, or not closed correctly, is just text.

use super::token::{Image, MAX_DEPTH, MAX_TOKENS, TextStyle, Token, is_safe_url, push_text};

/// The marks of the styles that take no values.
const SIMPLE_MARKS: [(char, TextStyle); 7] = [
    ('/', TextStyle::Italic),
    ('*', TextStyle::Bold),
    ('_', TextStyle::Underline),
    ('-', TextStyle::Strike),
    ('^', TextStyle::Superscript),
    ('~', TextStyle::Subscript),
    ('=', TextStyle::SmallCaps),
];
const LINK_MARK: char = '@';
const COLOUR_MARK: char = '#';
const CLIP_MARK: char = '%';
const LITERAL_START: &str = "{\\";
const LITERAL_END: &str = "\\}";
const IMAGE_START: &str = "{!";
const IMAGE_END: &str = "!}";

pub(super) fn parse(source: &str) -> Vec<Token> {
    let has_literal =
        source.split_once(LITERAL_START).is_some_and(|(_, rest)| rest.contains(LITERAL_END));
    let source = if has_literal { source.to_owned() } else { source.replace('\\', "\n") };
    let mut parser = Parser {
        source: &source,
        offset: 0,
        last_image_end: source.rfind(IMAGE_END),
        last_literal_end: source.rfind(LITERAL_END),
        tokens: Vec::new(),
        open_marks: Vec::new(),
        pending_text: String::new(),
    };

    while parser.tokens.len() < MAX_TOKENS
        && let Some(next) = parser.rest().chars().next()
    {
        let found_markup = parser.try_literal()
            || parser.try_image()
            || parser.try_opening()
            || parser.try_closing();
        if !found_markup {
            parser.pending_text.push(next);
            parser.offset += next.len_utf8();
        }
    }
    parser.finish()
}

/// The parser reads once from left to right. An opening such as `{/` is stored as a token of text,
/// and is replaced by an `Open` token only when its closing is found.
struct Parser<'a> {
    source: &'a str,
    /// How many bytes of the source have been read.
    offset: usize,
    /// The offset of the last `!}`. It saves searching to the end for every `{!` that comes later.
    last_image_end: Option<usize>,
    /// The same for the last `\}`.
    last_literal_end: Option<usize>,
    tokens: Vec<Token>,
    /// The openings that have not been closed, from the outermost to the innermost.
    open_marks: Vec<OpenMark>,
    /// The text that has been read since the last token.
    pending_text: String,
}

struct OpenMark {
    mark: char,
    token_index: usize,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        &self.source[self.offset..]
    }

    /// Reads literal text or a line break if one comes next, and returns whether it did.
    fn try_literal(&mut self) -> bool {
        let Some(after_start) = self.rest().strip_prefix(LITERAL_START) else { return false };
        if self.last_literal_end.is_none_or(|end| end < self.offset + LITERAL_START.len()) {
            return false;
        }
        let Some((inside, _)) = after_start.split_once(LITERAL_END) else { return false };
        self.pending_text += if inside.is_empty() { "\n" } else { inside };
        self.offset += LITERAL_START.len() + inside.len() + LITERAL_END.len();
        true
    }

    /// Reads an image if one comes next, and returns whether it did.
    fn try_image(&mut self) -> bool {
        let Some(after_start) = self.rest().strip_prefix(IMAGE_START) else { return false };
        if self.last_image_end.is_none_or(|end| end < self.offset + IMAGE_START.len()) {
            return false;
        }
        let Some((inside, _)) = after_start.split_once(IMAGE_END) else { return false };

        let whole = &self.rest()[..IMAGE_START.len() + inside.len() + IMAGE_END.len()];
        self.flush_text();
        self.tokens.push(match parse_image(inside) {
            Some(image) => Token::Image(image),
            None => Token::Text(whole.to_owned()),
        });
        self.offset += whole.len();
        true
    }

    /// Reads an opening such as `{/` if one comes next, and returns whether it did.
    fn try_opening(&mut self) -> bool {
        let Some(('{', mark)) = self.next_two_characters() else { return false };
        if !is_mark(mark) || self.open_marks.len() >= MAX_DEPTH {
            return false;
        }

        self.flush_text();
        let opening = self.take_brace_and_mark();
        self.open_marks.push(OpenMark { mark, token_index: self.tokens.len() });
        self.tokens.push(Token::Text(opening.to_owned()));
        true
    }

    /// Reads a closing such as `/}` if one comes next and its mark is open. Returns whether it did.
    fn try_closing(&mut self) -> bool {
        let Some((mark, '}')) = self.next_two_characters() else { return false };
        let Some(depth) = self.open_marks.iter().rposition(|open| open.mark == mark) else {
            return false;
        };

        // Any openings inside this one have missed their chance to be closed, and stay as text.
        let opening_index = self.open_marks[depth].token_index;
        self.open_marks.truncate(depth);

        let closing = self.take_brace_and_mark();
        match parse_style(mark, &self.pending_text) {
            Some((style, visible_text)) => {
                self.pending_text.truncate(visible_text.len());
                self.flush_text();
                if let Some(style) = style {
                    self.tokens[opening_index] = Token::Open(style.clone());
                    self.tokens.push(Token::Close(style));
                } else {
                    self.tokens[opening_index] = Token::Text(String::new());
                }
            }
            None => self.pending_text += closing,
        }
        true
    }

    fn next_two_characters(&self) -> Option<(char, char)> {
        let mut characters = self.rest().chars();
        Some((characters.next()?, characters.next()?))
    }

    /// Moves past a brace and a mark, in either order. Each is one byte long.
    fn take_brace_and_mark(&mut self) -> &'a str {
        let taken = &self.rest()[..2];
        self.offset += taken.len();
        taken
    }

    fn flush_text(&mut self) {
        self.tokens.push(Token::Text(std::mem::take(&mut self.pending_text)));
    }

    /// Adds what has not been read as text, and joins the runs of text that lie side by side.
    fn finish(mut self) -> Vec<Token> {
        self.pending_text += self.rest();
        self.flush_text();

        let mut joined = Vec::new();
        for token in self.tokens {
            match token {
                Token::Text(text) => push_text(&mut joined, &text),
                other => joined.push(other),
            }
        }
        joined
    }
}

fn is_mark(c: char) -> bool {
    [LINK_MARK, COLOUR_MARK, CLIP_MARK].contains(&c)
        || SIMPLE_MARKS.iter().any(|(mark, _)| *mark == c)
}

fn is_colour(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "#,.%()".contains(c))
}

/// Works out the style that `mark` closes after `text`. A link and a colour take their values from
/// the end of the text, so the part of it that is left to be shown is returned too. A link whose
/// address is elsewhere, or is unsafe, has no style.
fn parse_style(mark: char, text: &str) -> Option<(Option<TextStyle>, &str)> {
    if matches!(mark, LINK_MARK | CLIP_MARK)
        && let Some((visible, url)) = split_named_address(text)
    {
        let link = url.map(|url| TextStyle::Link { url: url.to_owned() });
        return Some((link, visible));
    }
    let (style, visible) = parse_older_style(mark, text)?;
    Some((Some(style), visible))
}

/// Splits `text | src: url; type: audio` into its text and its address. The address is `None` if it
/// is unsafe, or if `ref` names a line of the file's `## Media`, which is not read.
fn split_named_address(inside: &str) -> Option<(&str, Option<&str>)> {
    let (text, values) = inside.rsplit_once('|')?;
    let mut named_values = values.split("; ").filter_map(|pair| pair.split_once(':'));
    let (name, value) =
        named_values.find(|(name, _)| ["href", "src", "ref"].contains(&name.trim()))?;
    let url = Some(value.trim()).filter(|url| name.trim() != "ref" && is_safe_url(url));
    Some((text.trim_end(), url))
}

fn parse_older_style(mark: char, text: &str) -> Option<(TextStyle, &str)> {
    match mark {
        LINK_MARK => {
            let (visible, url) = text.rsplit_once('|').filter(|(_, url)| is_safe_url(url))?;
            Some((TextStyle::Link { url: url.to_owned() }, visible))
        }
        COLOUR_MARK => {
            let (rest, dark) = text.rsplit_once('|').filter(|(_, dark)| is_colour(dark))?;
            let (visible, light) = rest.rsplit_once('|').filter(|(_, light)| is_colour(light))?;
            Some((TextStyle::Colour { light: light.to_owned(), dark: dark.to_owned() }, visible))
        }
        _ => {
            let (_, style) = SIMPLE_MARKS.iter().find(|(simple_mark, _)| *simple_mark == mark)?;
            Some((style.clone(), text))
        }
    }
}

/// Parses what stands between `{!` and `!}`. A second `!` puts the image on a line of its own.
fn parse_image(inside: &str) -> Option<Image> {
    let is_block = inside.starts_with('!');
    let body = inside.strip_prefix('!').unwrap_or(inside);
    if let Some((alt, url)) = split_named_address(body) {
        let url = url.unwrap_or_default().to_owned();
        return Some(Image { url, alt: alt.trim().to_owned(), is_block, ..Image::default() });
    }
    let in_brackets = body.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));

    let mut fields = in_brackets.unwrap_or(body).splitn(4, '|');
    let mut next_field = || fields.next().unwrap_or_default().to_owned();
    let image = Image {
        url: next_field(),
        alt: next_field(),
        width: next_field(),
        height: next_field(),
        is_block,
    };

    // Without the brackets, `{!wow!}` is more likely to be text than the name of a file.
    let looks_like_image = in_brackets.is_some() || image.url.contains(['.', '/']);
    if looks_like_image && is_safe_url(&image.url) { Some(image) } else { None }
}

pub(super) fn write(tokens: &[Token]) -> String {
    let mut text = String::new();
    for token in tokens {
        match token {
            Token::Text(part) => text += part,
            Token::Open(style) => {
                if let Some(mark) = mark_of(style) {
                    text.extend(['{', mark]);
                }
            }
            Token::Close(style) => {
                if let Some(mark) = mark_of(style) {
                    text += &write_values(style);
                    text.extend([mark, '}']);
                }
            }
            Token::Image(image) if !is_safe_url(&image.url) => text += &image.alt,
            Token::Image(image) => text += &write_image(image),
        }
    }
    text.replace("\r\n", "\n").replace(['\n', '\r'], "\\")
}

/// The mark of a style, unless xd cannot express the style.
fn mark_of(style: &TextStyle) -> Option<char> {
    match style {
        TextStyle::Link { url } if is_safe_url(url) => Some(LINK_MARK),
        TextStyle::Colour { light, dark } if is_colour(light) && is_colour(dark) => {
            Some(COLOUR_MARK)
        }
        _ => SIMPLE_MARKS.iter().find(|(_, simple)| simple == style).map(|(mark, _)| *mark),
    }
}

/// The values that go between a style's text and its closing.
fn write_values(style: &TextStyle) -> String {
    match style {
        TextStyle::Link { url } => format!("|{url}"),
        TextStyle::Colour { light, dark } => format!("|{light}|{dark}"),
        _ => String::new(),
    }
}

fn write_image(image: &Image) -> String {
    let Image { url, alt, width, height, is_block } = image;
    let block_sign = if *is_block { "!" } else { "" };
    let fields = format!("{url}|{alt}|{width}|{height}");
    format!("{IMAGE_START}{block_sign}[{}]{IMAGE_END}", fields.trim_end_matches('|'))
}
