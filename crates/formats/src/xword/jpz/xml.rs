//! XML as a tree of bounded size.
//!
//! Real files have wrong namespaces, HTML's entities, bare `&`s and unclosed `<br>`s, so names
//! are local, and text stays as it was written until it is read as HTML. Entities that a file
//! defines are never expanded.

use std::borrow::Cow;

use encoding_rs::Encoding;
use html_escape::decode_html_entities;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::error::Error;
use crate::xword::limits::limit_text;
use crate::xword::markup::{Prose, is_tag};

/// Elements, attributes and runs of text together. The largest grid needs about half of this.
const MAX_NODES: usize = 2_000_000;
const MAX_DEPTH: usize = 64;

pub(super) struct Element<'a> {
    pub(super) name: String,
    /// Its opening tag, in the file.
    pub(super) tag: &'a str,
    attributes: Vec<(String, String)>,
    children: Vec<Node<'a>>,
}

enum Node<'a> {
    Element(Element<'a>),
    /// With its entities. The HTML in a CDATA section is text of this kind too.
    Text(&'a str),
}

impl<'a> Element<'a> {
    pub(super) fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes().find(|(own, _)| *own == name).map(|(_, value)| value)
    }

    /// Those that have a value, which is trimmed.
    pub(super) fn attributes(&self) -> impl Iterator<Item = (&str, &str)> {
        let pairs = self.attributes.iter().map(|(name, value)| (name.as_str(), value.trim()));
        pairs.filter(|(_, value)| !value.is_empty())
    }

    pub(super) fn is(&self, flag: &str) -> bool {
        self.attribute(flag).is_some_and(|value| value.eq_ignore_ascii_case("true") || value == "1")
    }

    pub(super) fn elements(&self) -> impl Iterator<Item = &Self> {
        self.children.iter().filter_map(|child| match child {
            Node::Element(element) => Some(element),
            Node::Text(_) => None,
        })
    }

    pub(super) fn all(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.elements().filter(move |element| element.name == name)
    }

    /// The first element with this name, at any depth, starting with this one.
    pub(super) fn find(&self, name: &str) -> Option<&Self> {
        if self.name == name {
            Some(self)
        } else {
            self.elements().find_map(|child| child.find(name))
        }
    }

    /// Its content, with its lines.
    pub(super) fn prose(&self) -> Prose {
        Prose::from_jpz(self.inner_html().trim())
    }

    /// Its content, where a line ends in the file only because the file is indented.
    pub(super) fn prose_on_one_line(&self) -> Prose {
        let html = self.inner_html();
        let lines: Vec<&str> = html.trim().lines().map(str::trim).collect();
        Prose::from_jpz(&lines.join(" "))
    }

    fn inner_html(&self) -> String {
        let mut html = String::new();
        // Where `span`s carry the plain text, they carry its spaces too.
        let is_indented = self.name != "span" && self.all("span").next().is_some();
        for child in &self.children {
            match child {
                Node::Text(text) if is_indented && is_line_break(text) => {}
                Node::Text(text) => html += text,
                Node::Element(element) => {
                    let name = element.name.to_ascii_lowercase();
                    let name = if is_tag(&name) { name.as_str() } else { "font" };
                    html += &format!("<{name}");
                    for (key, value) in element.attributes().filter(|(key, _)| *key != "xmlns") {
                        let value = html_escape::encode_double_quoted_attribute(value);
                        html += &format!(" {key}=\"{value}\"");
                    }
                    html += &format!(">{}", element.inner_html());
                    html.extend((!is_void(name)).then(|| format!("</{name}>")));
                }
            }
        }
        html
    }
}

fn is_line_break(text: &str) -> bool {
    text.contains('\n') && text.trim().is_empty()
}

fn is_void(name: &str) -> bool {
    ["br", "img", "hr"].iter().any(|void| name.eq_ignore_ascii_case(void))
}

fn reader(text: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    (config.allow_dangling_amp, config.allow_unmatched_ends) = (true, true);
    config.check_end_names = false;
    reader
}

/// The file in UTF-8, if its XML declaration names another encoding that is built on ASCII.
pub(crate) fn declared_text(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let opening = bytes[..bytes.len().min(200)].strip_prefix(b"<?xml")?;
    let declaration = opening.split(|&byte| byte == b'>').next()?;
    let after = &declaration[memchr::memmem::find(declaration, b"encoding")?..];
    let encoding = Encoding::for_label(after.split(|byte| b"\"'".contains(byte)).nth(1)?)?;
    (encoding.output_encoding() != encoding_rs::UTF_8).then(|| encoding.decode(bytes).0)
}

/// The name of the first element, if the text starts as XML does.
pub(crate) fn root_name(text: &str) -> Option<String> {
    let mut reader = reader(Some(text.trim_start()).filter(|text| text.starts_with('<'))?);
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) | Event::Empty(tag) => {
                return Some(tag.local_name().as_ref().to_owned());
            }
            Event::Text(text) if text.trim().is_empty() => {}
            Event::Decl(_) | Event::Comment(_) | Event::PI(_) | Event::DocType(_) => {}
            _ => return None,
        }
    }
}

/// A whole file.
pub(super) struct Tree<'a> {
    /// Holds the root, and anything that stands beside it.
    pub(super) top: Element<'a>,
    pub(super) defines_entities: bool,
}

impl<'a> Tree<'a> {
    pub(super) fn parse(text: &'a str) -> Result<Self, Error> {
        let top =
            Element { name: String::new(), tag: "", attributes: Vec::new(), children: Vec::new() };
        let mut builder = Builder { text, top, open: Vec::new(), nodes: 0, text_bytes: 0 };
        let (mut reader, mut defines_entities) = (reader(text), false);
        // The reader reports a run of text in parts, split at its entities.
        let mut text_start = 0;
        loop {
            let start = reader.buffer_position() as usize;
            let event = reader.read_event().map_err(|error| {
                let at = reader.error_position() as usize;
                damaged("is not valid XML").at(text, at..at, error.to_string())
            })?;
            if matches!(event, Event::Text(_) | Event::GeneralRef(_)) {
                continue;
            }
            let end = reader.buffer_position() as usize;
            let part = |range| text.get(range).unwrap_or(&text[..0]);
            builder.text(part(std::mem::replace(&mut text_start, end)..start))?;
            match event {
                Event::Start(tag) => builder.open(&tag, part(start..end), false)?,
                Event::Empty(tag) => builder.open(&tag, part(start..end), true)?,
                Event::End(tag) => builder.close(tag.local_name().as_ref(), part(start..end))?,
                Event::CData(_) => {
                    builder.text(part(start + "<![CDATA[".len()..end - "]]>".len()))?
                }
                Event::DocType(body) => defines_entities |= body.contains("<!ENTITY"),
                Event::Eof => break,
                _ => {}
            }
        }
        match builder.open.last() {
            Some(open) => Err(damaged("is truncated").on(text, open.tag, "this is never closed")),
            None => Ok(Self { top: builder.top, defines_entities }),
        }
    }

    /// Whether there is more than one element at the top, or any text.
    pub(super) fn has_stray_content(&self) -> bool {
        let is_content = |node: &&Node| !matches!(node, Node::Text(text) if text.trim().is_empty());
        self.top.children.iter().filter(is_content).count() > 1
    }
}

fn damaged(how: &str) -> Error {
    Error::new(format!("this .jpz file {how}")).help("download or export it again")
}

struct Builder<'a> {
    text: &'a str,
    top: Element<'a>,
    /// The elements that have begun and not ended, from the outermost.
    open: Vec<Element<'a>>,
    nodes: usize,
    text_bytes: usize,
}

impl<'a> Builder<'a> {
    /// Counts a node that holds `bytes` of the file.
    fn admit(&mut self, bytes: usize) -> Result<(), Error> {
        self.nodes += 1;
        self.text_bytes += bytes;
        if self.nodes > MAX_NODES || self.open.len() > MAX_DEPTH {
            return Err(Error::new(format!(
                "XML may have at most {MAX_NODES} elements, attributes and texts, nested {MAX_DEPTH} deep"
            )));
        }
        limit_text(self.text_bytes, "the text and values in XML")
    }

    fn add(&mut self, node: Node<'a>) {
        self.open.last_mut().unwrap_or(&mut self.top).children.push(node);
    }

    fn text(&mut self, text: &'a str) -> Result<(), Error> {
        let may_part_words = |parent: &Element| {
            let follows_a_style = matches!(parent.children.last(), Some(Node::Element(last))
                if is_tag(&last.name) && !is_void(&last.name));
            parent.name == "span" || follows_a_style
        };
        if !text.is_empty()
            && (!is_line_break(text) || self.open.last().is_some_and(may_part_words))
        {
            self.admit(text.len())?;
            self.add(Node::Text(text));
        }
        Ok(())
    }

    fn open(&mut self, start: &BytesStart, tag: &'a str, is_empty: bool) -> Result<(), Error> {
        // Names are short, unless the file is meant to exhaust memory.
        let excess = |name: &str| name.len().saturating_sub(32);
        let name = start.local_name();
        self.admit(excess(name.as_ref()))?;
        let mut attributes = Vec::new();
        for attribute in start.attributes().with_checks(false) {
            let attribute = attribute.map_err(|error| {
                damaged("is not valid XML").on(self.text, tag, error.to_string())
            })?;
            let key = attribute.key.local_name();
            self.admit(excess(key.as_ref()) + attribute.value.len())?;
            attributes.push((
                key.as_ref().to_owned(),
                decode_html_entities(&attribute.value).into_owned(),
            ));
        }
        attributes.shrink_to_fit();
        let name = name.as_ref().to_owned();
        let is_whole = is_empty || is_void(&name);
        self.open.push(Element { name, tag, attributes, children: Vec::new() });
        if is_whole {
            self.close_innermost();
        }
        Ok(())
    }

    /// HTML's elements may be left open, or closed without having been opened. No others may.
    fn close(&mut self, name: &str, tag: &str) -> Result<(), Error> {
        let is_html = |name: &str| is_tag(&name.to_ascii_lowercase());
        let depth = self.open.iter().rposition(|open| open.name == name || !is_html(&open.name));
        match depth.filter(|&depth| self.open[depth].name == name) {
            Some(depth) => (depth..self.open.len()).for_each(|_| self.close_innermost()),
            None if is_html(name) => {}
            None => {
                let label = "this does not close the element that is open";
                return Err(damaged("is not valid XML").on(self.text, tag, label));
            }
        }
        Ok(())
    }

    fn close_innermost(&mut self) {
        if let Some(mut element) = self.open.pop() {
            element.children.shrink_to_fit();
            self.add(Node::Element(element));
        }
    }
}
