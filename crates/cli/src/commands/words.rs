//! `words` searches a word list.

use std::io::Write;

use anyhow::Result;
use formats::printable;
use jobs::Format;
use jobs::dictionary::MergedLists;
use jobs::word_search::{Match, Query, search};
use serde_json::json;

use super::Command;
use crate::output::{Destination, ignore_closed_pipe};
use crate::results::json;
use crate::run::Run;
use crate::sources::DictionaryFiles;
use crate::status::Status;

pub(crate) struct SearchWords {
    pub(crate) query: Query,
    pub(crate) dictionary: DictionaryFiles,
    pub(crate) limit: usize,
    pub(crate) destination: Destination,
}

impl Command for SearchWords {
    fn execute(&self, run: &Run) -> Result<Status> {
        let mut settings = self.dictionary.read(run)?;
        settings.keeps_phrases = self.query.needs_phrases();
        // The list for Letter Boxed has no phrases.
        settings.is_for_letter_boxed = self.query.has_box() && !settings.keeps_phrases;
        let mut out = run.open(&self.destination, self.destination.format_or(Format::Words))?;

        let mut matches = search(&MergedLists::read(settings, run)?, &self.query)?;
        matches.truncate(self.limit);

        let bytes = match out.format() {
            Format::Json => json::to_bytes(json!({ "words": matches })),
            _ => lines(&matches),
        };
        ignore_closed_pipe(out.write_all(&bytes))?;
        if matches.is_empty() {
            run.note("no entry matches");
        }
        out.finish(if matches.is_empty() { Status::No } else { Status::Yes })
    }
}

fn lines(matches: &[Match]) -> Vec<u8> {
    let mut text = String::new();
    for Match { word, score, other } in matches {
        text.extend([&printable(word), ";", &score.to_string()]);
        if let Some(other) = other {
            text.extend([";", &printable(other)]);
        }
        text.push('\n');
    }
    text.into_bytes()
}
