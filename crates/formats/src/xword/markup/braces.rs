//! xd's markup, such as `{/italic/}` and `{@text|url@}`, in which a backslash ends a line.
//!
//! It has no escapes. A mark that is not closed, or not closed rightly, is text.

use super::piece::{Image, MAX_DEPTH, MAX_MARKS, Piece, Style, is_address, push_text};

const PLAIN_MARKS: [(char, Style); 7] = [
    ('/', Style::Italic),
    ('*', Style::Bold),
    ('_', Style::Underline),
    ('-', Style::Strike),
    ('^', Style::Superscript),
    ('~', Style::Subscript),
    ('=', Style::SmallCaps),
];
const LINK: char = '@';
const COLOUR: char = '#';

fn is_mark(c: char) -> bool {
    c == LINK || c == COLOUR || PLAIN_MARKS.iter().any(|(mark, _)| *mark == c)
}

pub(super) fn parse(source: &str) -> Vec<Piece> {
    let source = source.replace('\\', "\n");
    // An opening mark is a piece of text of its own, until its closing mark makes it a style.
    let mut pieces: Vec<Piece> = Vec::new();
    let mut open: Vec<(char, usize)> = Vec::new();
    // The text since the last mark.
    let mut text = String::new();
    let mut rest = source.as_str();
    let last_image_end = source.rfind("!}").map_or(usize::MAX, |at| source.len() - at);
    while let Some(first) = rest.chars().next().filter(|_| pieces.len() < MAX_MARKS) {
        let after = &rest[first.len_utf8()..];
        let second = after.chars().next().unwrap_or_default();
        if (first, second) == ('{', '!')
            && rest.len() >= last_image_end.saturating_add(2)
            && let Some((inside, after)) = rest[2..].split_once("!}")
        {
            pieces.push(Piece::Text(std::mem::take(&mut text)));
            let as_text = || Piece::Text(format!("{{!{inside}!}}"));
            pieces.push(image(inside).map_or_else(as_text, Piece::Image));
            rest = after;
        } else if first == '{' && is_mark(second) && open.len() < MAX_DEPTH {
            pieces.push(Piece::Text(std::mem::take(&mut text)));
            open.push((second, pieces.len()));
            pieces.push(Piece::Text(rest[..2].to_owned()));
            rest = &rest[2..];
        } else if second == '}'
            && let Some(depth) = open.iter().rposition(|&(mark, _)| mark == first)
        {
            let opening = open[depth].1;
            open.truncate(depth);
            match close(first, &mut text) {
                Some(style) => {
                    pieces[opening] = Piece::Open(style.clone());
                    pieces.extend([Piece::Text(std::mem::take(&mut text)), Piece::Close(style)]);
                }
                None => text += &rest[..2],
            }
            rest = &rest[2..];
        } else {
            text.push(first);
            rest = after;
        }
    }
    pieces.push(Piece::Text(text + rest));
    join_texts(pieces)
}

/// The style that `mark` closes. A link's address and a colour's values are cut off `text`.
fn close(mark: char, text: &mut String) -> Option<Style> {
    let (shown, style) = match mark {
        LINK => {
            let (shown, url) = text.rsplit_once('|').filter(|(_, url)| is_address(url))?;
            (shown, Style::Link(url.to_owned()))
        }
        COLOUR => {
            let (rest, dark) = text.rsplit_once('|').filter(|(_, dark)| is_colour(dark))?;
            let (shown, light) = rest.rsplit_once('|').filter(|(_, light)| is_colour(light))?;
            (shown, Style::Colour(light.to_owned(), dark.to_owned()))
        }
        _ => (text.as_str(), PLAIN_MARKS.iter().find(|(known, _)| *known == mark)?.1.clone()),
    };
    text.truncate(shown.len());
    Some(style)
}

fn is_colour(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "#,.%()".contains(c))
}

fn image(inside: &str) -> Option<Image> {
    let (is_block, fields) = inside.strip_prefix('!').map_or((false, inside), |rest| (true, rest));
    let bracketed = fields.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let mut fields = bracketed.unwrap_or(fields).splitn(4, '|').map(str::to_owned);
    let [url, alt, width, height] = [(); 4].map(|()| fields.next().unwrap_or_default());
    let is_image = is_address(&url) && (bracketed.is_some() || url.contains(['.', '/']));
    is_image.then_some(Image { url, alt, width, height, is_block })
}

fn join_texts(pieces: Vec<Piece>) -> Vec<Piece> {
    let mut joined = Vec::new();
    for piece in pieces {
        match piece {
            Piece::Text(text) => push_text(&mut joined, &text),
            other => joined.push(other),
        }
    }
    joined
}

pub(super) fn write(pieces: &[Piece]) -> String {
    let mut text = String::new();
    for piece in pieces {
        match piece {
            Piece::Text(part) => text += part,
            Piece::Open(style) => text.extend(mark(style).map(|mark| format!("{{{mark}"))),
            Piece::Close(style) => {
                let values = match style {
                    Style::Link(url) => format!("|{url}"),
                    Style::Colour(light, dark) => format!("|{light}|{dark}"),
                    _ => String::new(),
                };
                text.extend(mark(style).map(|mark| format!("{values}{mark}}}")));
            }
            Piece::Image(Image { url, alt, width, height, is_block }) => {
                let fields = format!("{url}|{alt}|{width}|{height}");
                let opening = if *is_block { "{!!" } else { "{!" };
                text += &format!("{opening}[{}]!}}", fields.trim_end_matches('|'));
            }
        }
    }
    text.replace("\r\n", "\n").replace(['\n', '\r'], "\\")
}

fn mark(style: &Style) -> Option<char> {
    match style {
        Style::Link(url) => is_address(url).then_some(LINK),
        Style::Colour(light, dark) => (is_colour(light) && is_colour(dark)).then_some(COLOUR),
        _ => PLAIN_MARKS.iter().find(|(_, known)| known == style).map(|(mark, _)| *mark),
    }
}
