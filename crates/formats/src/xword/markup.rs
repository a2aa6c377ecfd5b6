//! Styled text: ipuz's HTML and xd's braces.

/// An HTML tag and the character that xd uses for the same style.
const STYLES: [(&str, char); 7] =
    [("i", '/'), ("b", '*'), ("u", '_'), ("s", '-'), ("em", '/'), ("strong", '*'), ("strike", '-')];
const OTHER_TAGS: [&str; 9] = ["br", "p", "sub", "sup", "span", "div", "font", "a", "small"];
const LONGEST_TAG: usize = 200;

/// Text, with its styling if it has any.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Prose {
    pub(super) text: String,
    pub(super) html: Option<String>,
}

impl Prose {
    pub(super) fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), html: None }
    }

    pub(super) fn from_html(html: &str) -> Self {
        let mut styled = false;
        let text = strip_tags(html, |_, _| {
            styled = true;
            String::new()
        });
        Self { text, html: styled.then(|| html.to_owned()) }
    }

    pub(super) fn to_html(&self) -> String {
        self.html
            .clone()
            .unwrap_or_else(|| html_escape::encode_text(&self.text).replace('\n', "<br>"))
    }

    pub(super) fn from_xd(text: &str) -> Self {
        let mut html = Self::plain(text.replace('\\', "\n")).to_html();
        for (tag, mark) in &STYLES[..4] {
            let (open, close) = (format!("{{{mark}"), format!("{mark}}}"));
            if html.contains(&open) && html.matches(&open).count() == html.matches(&close).count() {
                html =
                    html.replace(&open, &format!("<{tag}>")).replace(&close, &format!("</{tag}>"));
            }
        }
        Self::from_html(&html)
    }

    pub(super) fn to_xd(&self) -> String {
        let braces = |name: &str, closes: bool| match STYLES.iter().find(|(tag, _)| *tag == name) {
            Some((_, mark)) if closes => format!("{mark}}}"),
            Some((_, mark)) => format!("{{{mark}"),
            None => String::new(),
        };
        let text = self.html.as_ref().map_or(self.text.clone(), |html| strip_tags(html, braces));
        text.replace("\r\n", "\n").replace(['\n', '\r'], "\\")
    }
}

/// Decodes HTML, putting `replace(name, closes)` for each tag but `<br>`. A `<` that opens no
/// known tag stays, since many files do not escape it.
fn strip_tags(html: &str, mut replace: impl FnMut(&str, bool) -> String) -> String {
    let mut pieces = html.split('<');
    let mut text =
        html_escape::decode_html_entities(pieces.next().unwrap_or_default()).into_owned();
    for piece in pieces {
        let tag = piece.split_once('>').filter(|(tag, _)| tag.len() <= LONGEST_TAG);
        let (tag, after) = tag.unwrap_or(("", piece));
        let name = tag
            .trim_start_matches('/')
            .split([' ', '/'])
            .next()
            .unwrap_or_default()
            .to_ascii_lowercase();
        if !OTHER_TAGS.contains(&name.as_str()) && STYLES.iter().all(|(known, _)| *known != name) {
            text += "<";
            text += &html_escape::decode_html_entities(piece);
            continue;
        }
        text += &if name == "br" { "\n".to_owned() } else { replace(&name, tag.starts_with('/')) };
        text += &html_escape::decode_html_entities(after);
    }
    text
}
