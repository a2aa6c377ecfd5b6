//! An XML element, and reading its attributes, its children and its text.

use crate::xword::markup::{Prose, is_html_tag};

pub(super) struct Element<'a> {
    /// The name, without any namespace.
    pub(super) name: String,
    /// The opening tag, as a slice of the file, for errors to point at.
    pub(super) tag: &'a str,
    /// The name and the value of each attribute.
    pub(super) attributes: Vec<(String, String)>,
    pub(super) nodes: Vec<Node<'a>>,
}

pub(super) enum Node<'a> {
    Element(Element<'a>),
    /// Text as the file has it, with its entities. The HTML in a CDATA section counts as text too.
    Text(&'a str),
}

impl Element<'_> {
    /// The trimmed value of an attribute. An empty value counts as none.
    pub(super) fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes().find(|&(own_name, _)| own_name == name).map(|(_, value)| value)
    }

    /// The name and the trimmed value of each attribute that has a value.
    pub(super) fn attributes(&self) -> impl Iterator<Item = (&str, &str)> {
        let pairs = self.attributes.iter().map(|(name, value)| (name.as_str(), value.trim()));
        pairs.filter(|(_, value)| !value.is_empty())
    }

    /// Whether the attribute `name` is `true` or `1`.
    pub(super) fn has_flag(&self, name: &str) -> bool {
        self.attribute(name).is_some_and(|value| value.eq_ignore_ascii_case("true") || value == "1")
    }

    pub(super) fn children(&self) -> impl Iterator<Item = &Self> {
        self.nodes.iter().filter_map(|node| match node {
            Node::Element(element) => Some(element),
            Node::Text(_) => None,
        })
    }

    pub(super) fn children_named(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.children().filter(move |child| child.name == name)
    }

    /// The first child with this name.
    pub(super) fn child(&self, name: &str) -> Option<&Self> {
        self.children_named(name).next()
    }

    /// The first element with this name at any depth. That may be this element itself.
    pub(super) fn find(&self, name: &str) -> Option<&Self> {
        if self.name == name {
            return Some(self);
        }
        self.children().find_map(|child| child.find(name))
    }

    /// The content as styled text, with its line breaks.
    pub(super) fn prose(&self) -> Prose {
        Prose::from_foreign_html(self.inner_html().trim())
    }

    /// Whether the content has a style that [`Self::prose`] drops.
    pub(super) fn has_unknown_style(&self) -> bool {
        Prose::has_unknown_style(&self.inner_html())
    }

    /// The content as styled text, where any line break is there only to lay out the file.
    pub(super) fn prose_on_one_line(&self) -> Prose {
        let html = self.inner_html();
        let lines: Vec<&str> = html.trim().lines().map(str::trim).collect();
        Prose::from_foreign_html(&lines.join(" "))
    }

    fn inner_html(&self) -> String {
        // Where `span`s carry the plain text, they carry its spaces too. The line breaks between
        // them are then only indentation.
        let is_made_of_spans = self.name != "span" && self.child("span").is_some();

        let mut html = String::new();
        for node in &self.nodes {
            match node {
                Node::Text(text) if is_made_of_spans && is_line_break(text) => {}
                Node::Text(text) => html += text,
                Node::Element(element) => html += &element.outer_html(),
            }
        }
        html
    }

    fn outer_html(&self) -> String {
        // An element that HTML lacks is written as `font`, which is read as a style with no name.
        let lower_case = self.name.to_ascii_lowercase();
        let name = if is_html_tag(&lower_case) { lower_case.as_str() } else { "font" };

        let mut html = format!("<{name}");
        for (key, value) in self.attributes().filter(|&(key, _)| key != "xmlns") {
            html += &format!(" {key}=\"{}\"", html_escape::encode_double_quoted_attribute(value));
        }
        html += &format!(">{}", self.inner_html());
        if !is_void_element(name) {
            html += &format!("</{name}>");
        }
        html
    }
}

/// Whether the text is only white space, and has a line break in it.
pub(super) fn is_line_break(text: &str) -> bool {
    text.contains('\n') && text.trim().is_empty()
}

/// Whether this is one of the HTML elements that have no content and need no closing tag.
pub(super) fn is_void_element(name: &str) -> bool {
    ["br", "img", "hr"].iter().any(|void| name.eq_ignore_ascii_case(void))
}
