//! The HTML around a puzzle's data and its player.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use html_escape::encode_text;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::page::Setup;
use crate::text::printable;

pub(crate) use super::sources::Player;

/// How many hexadecimal digits of a hash name a puzzle.
const ID_DIGITS: usize = 16;
/// What stands before them in a page.
const ID_START: &str = r#"<meta name="crossbox-puzzle" content=""#;

/// The name under which a page keeps its player's progress. It is the same for every page of one
/// puzzle. Returns `None` if crossbox did not write the page.
pub fn puzzle_id(page: &[u8]) -> Option<&str> {
    let (_, rest) = std::str::from_utf8(page).ok()?.split_once(ID_START)?;
    rest.get(..ID_DIGITS)
}

/// All that goes into a page.
pub(crate) struct PlayablePage<'a> {
    pub(crate) player: Player,
    /// The title of the browser's tab.
    pub(crate) title: &'a str,
    /// What tells this puzzle from any other. Progress is stored under its hash, so it must not
    /// change from one release to the next.
    pub(crate) identity: String,
    /// An object with what the player shows.
    pub(crate) shown: Value,
    /// What would spoil the puzzle if it were seen in the page's source.
    pub(crate) answers: Value,
}

impl PlayablePage<'_> {
    pub(crate) fn into_html(self, setup: &Setup) -> String {
        let phrases = setup.phrases();
        let mut data = self.shown;
        let id = format!("{:.ID_DIGITS$x}", Sha256::digest(&self.identity));
        data["id"] = json!(id);
        data["phrases"] = json!(phrases.all());
        data["canReveal"] = json!(!setup.forbids_revealing);
        data["answers"] = json!(BASE64_STANDARD.encode(self.answers.to_string()));
        // With no `<` in it, the data cannot end its element or open a comment.
        let data = data.to_string().replace('<', "\\u003c");

        let script = self.player.script();
        let style_sheet = self.player.style_sheet();
        let policy = format!(
            "default-src 'none'; script-src '{}'; style-src '{}'; img-src data:; base-uri 'none'; \
             form-action 'none'",
            source_hash(&script),
            source_hash(&style_sheet)
        );

        let title = printable(self.title);
        let title = encode_text(&title);
        let page_language = phrases.code();
        let puzzle_language = setup.language.map_or(page_language, |language| language.code);
        let needs_script = phrases.get("needs_script");
        format!(
            r#"<!doctype html>
<html lang="{page_language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
{ID_START}{id}">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{style_sheet}</style>
</head>
<body data-language="{puzzle_language}">
<noscript>{needs_script}</noscript>
<script type="application/json" id="puzzle-data">{data}</script>
<script type="module">{script}</script>
</body>
</html>
"#
        )
    }
}

/// How a content security policy names one script or style sheet.
fn source_hash(source: &str) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(source)))
}
