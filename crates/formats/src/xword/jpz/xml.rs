//! Parsing XML into a tree of bounded size.
//!
//! Real files have wrong namespaces, HTML's entities, bare `&`s and unclosed `<br>`s. So namespaces
//! are ignored, and text stays as it was written until it is read as HTML. The entities that a file
//! defines are never expanded.

use std::borrow::Cow;

use encoding_rs::Encoding;
use html_escape::decode_html_entities;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::element::{Element, Node, is_line_break, is_void_element};
use crate::error::Error;
use crate::xword::limits::check_text_size;
use crate::xword::markup::is_html_tag;

/// The most elements, attributes and runs of text together. The largest grid needs about half.
const MAX_NODES: usize = 2_000_000;
const MAX_DEPTH: usize = 64;
/// Real names are shorter than this. The rest of a longer one counts towards the limit on text.
const ORDINARY_NAME_BYTES: usize = 32;
/// An XML declaration must end within this many bytes.
const MAX_DECLARATION_BYTES: usize = 200;

/// Decodes a file whose XML declaration names an encoding other than UTF-8 or UTF-16.
pub(crate) fn decode_as_declared(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let opening = bytes[..bytes.len().min(MAX_DECLARATION_BYTES)].strip_prefix(b"<?xml")?;
    let declaration = opening.split(|&byte| byte == b'>').next()?;
    let attribute = &declaration[memchr::memmem::find(declaration, b"encoding")?..];
    let label = attribute.split(|byte| b"\"'".contains(byte)).nth(1)?;

    let encoding = Encoding::for_label(label)?;
    if encoding.output_encoding() == encoding_rs::UTF_8 {
        return None;
    }
    let (text, _, _) = encoding.decode(bytes);
    Some(text)
}

/// The name of the first element, if the text starts as XML does.
pub(crate) fn root_name(text: &str) -> Option<String> {
    let text = text.trim_start();
    if !text.starts_with('<') {
        return None;
    }

    let mut reader = lenient_reader(text);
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

fn lenient_reader(text: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    config.allow_dangling_amp = true;
    config.allow_unmatched_ends = true;
    config.check_end_names = false;
    reader
}

/// A whole XML file.
pub(super) struct Tree<'a> {
    /// A nameless element that holds the root, and anything that stands beside the root.
    pub(super) top: Element<'a>,
    pub(super) defines_entities: bool,
}

impl<'a> Tree<'a> {
    pub(super) fn parse(source: &'a str) -> Result<Self, Error> {
        let slice = |range| source.get(range).unwrap_or(&source[..0]);
        let mut reader = lenient_reader(source);
        let mut builder = TreeBuilder::new(source);
        let mut defines_entities = false;

        // The reader splits a run of text at its entities. To keep the run whole, its events are
        // skipped, and the text is taken from between the pieces of markup.
        let mut end_of_last_markup = 0;
        loop {
            let start = reader.buffer_position() as usize;
            let event = reader.read_event().map_err(|error| {
                let at = reader.error_position() as usize;
                damaged("is not valid XML").at(source, at..at, error.to_string())
            })?;
            if matches!(event, Event::Text(_) | Event::GeneralRef(_)) {
                continue;
            }
            let end = reader.buffer_position() as usize;
            builder.add_text(slice(end_of_last_markup..start))?;
            end_of_last_markup = end;

            let markup = slice(start..end);
            match event {
                Event::Start(tag) if !is_void_element(tag.local_name().as_ref()) => {
                    builder.open(&tag, markup)?;
                }
                Event::Start(tag) | Event::Empty(tag) => {
                    builder.open(&tag, markup)?;
                    builder.close_innermost();
                }
                Event::End(tag) => builder.close(tag.local_name().as_ref(), markup)?,
                Event::CData(_) => {
                    builder.add_text(slice(start + "<![CDATA[".len()..end - "]]>".len()))?;
                }
                Event::DocType(body) => defines_entities |= body.contains("<!ENTITY"),
                Event::Eof => break,
                _ => {}
            }
        }

        if let Some(unclosed) = builder.open_elements.last() {
            return Err(damaged("is truncated").on(source, unclosed.tag, "this is never closed"));
        }
        Ok(Self { top: builder.top, defines_entities })
    }

    /// Whether another element, or any text, stands beside the root.
    pub(super) fn has_content_outside_root(&self) -> bool {
        let is_blank = |node: &Node| matches!(node, Node::Text(text) if text.trim().is_empty());
        self.top.nodes.iter().filter(|node| !is_blank(node)).count() > 1
    }
}

fn damaged(how: &str) -> Error {
    Error::new(format!("this .jpz file {how}")).help("download or export it again")
}

struct TreeBuilder<'a> {
    source: &'a str,
    top: Element<'a>,
    /// The elements that have begun and not yet ended, with the outermost first.
    open_elements: Vec<Element<'a>>,
    node_count: usize,
    text_bytes: usize,
}

impl<'a> TreeBuilder<'a> {
    fn new(source: &'a str) -> Self {
        let top =
            Element { name: String::new(), tag: "", attributes: Vec::new(), nodes: Vec::new() };
        Self { source, top, open_elements: Vec::new(), node_count: 0, text_bytes: 0 }
    }

    /// Counts one more node, which holds `bytes` of text. Fails if a limit has been passed.
    fn count_node(&mut self, bytes: usize) -> Result<(), Error> {
        self.node_count += 1;
        self.text_bytes += bytes;
        if self.node_count > MAX_NODES || self.open_elements.len() > MAX_DEPTH {
            return Err(Error::new(format!(
                "XML may have at most {MAX_NODES} elements, attributes and texts, \
                 nested {MAX_DEPTH} deep"
            )));
        }
        check_text_size(self.text_bytes, "the text and values in XML")
    }

    fn add_node(&mut self, node: Node<'a>) {
        self.open_elements.last_mut().unwrap_or(&mut self.top).nodes.push(node);
    }

    /// Adds a run of text, unless it is only the file's indentation.
    fn add_text(&mut self, text: &'a str) -> Result<(), Error> {
        if text.is_empty() || (is_line_break(text) && !self.may_be_between_words()) {
            return Ok(());
        }
        self.count_node(text.len())?;
        self.add_node(Node::Text(text));
        Ok(())
    }

    /// Whether white space here could separate two words, as it does in `<b>one</b> <i>two</i>`.
    fn may_be_between_words(&self) -> bool {
        let Some(parent) = self.open_elements.last() else { return false };
        let follows_styled_text = match parent.nodes.last() {
            Some(Node::Element(last)) => is_html_tag(&last.name) && !is_void_element(&last.name),
            _ => false,
        };
        parent.name == "span" || follows_styled_text
    }

    /// Begins an element. `tag` is the text of its opening tag.
    fn open(&mut self, start: &BytesStart, tag: &'a str) -> Result<(), Error> {
        let excess_bytes = |name: &str| name.len().saturating_sub(ORDINARY_NAME_BYTES);
        let name = start.local_name();
        self.count_node(excess_bytes(name.as_ref()))?;

        let mut attributes = Vec::new();
        for attribute in start.attributes().with_checks(false) {
            let attribute = attribute.map_err(|error| {
                damaged("is not valid XML").on(self.source, tag, error.to_string())
            })?;
            let key = attribute.key.local_name();
            self.count_node(excess_bytes(key.as_ref()) + attribute.value.len())?;
            let value = decode_html_entities(&attribute.value).into_owned();
            attributes.push((key.as_ref().to_owned(), value));
        }
        attributes.shrink_to_fit();

        let name = name.as_ref().to_owned();
        self.open_elements.push(Element { name, tag, attributes, nodes: Vec::new() });
        Ok(())
    }

    /// Ends the element `name`. `tag` is the text of its closing tag.
    ///
    /// HTML's elements may be left open, or closed without having been opened. No others may.
    fn close(&mut self, name: &str, tag: &str) -> Result<(), Error> {
        let is_html = |name: &str| is_html_tag(&name.to_ascii_lowercase());
        let candidate =
            self.open_elements.iter().rposition(|open| open.name == name || !is_html(&open.name));

        if let Some(depth) = candidate
            && self.open_elements[depth].name == name
        {
            while self.open_elements.len() > depth {
                self.close_innermost();
            }
        } else if !is_html(name) {
            let label = "this does not close the element that is open";
            return Err(damaged("is not valid XML").on(self.source, tag, label));
        }
        Ok(())
    }

    fn close_innermost(&mut self) {
        if let Some(mut element) = self.open_elements.pop() {
            element.nodes.shrink_to_fit();
            self.add_node(Node::Element(element));
        }
    }
}
