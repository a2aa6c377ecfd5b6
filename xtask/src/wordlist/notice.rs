//! The copyright notices of the sources, as their packages give them.

use std::path::Path;

use anyhow::{Context, Result};

use super::sources::{Folders, SYMSPELL_VERSION};
use crate::project::read_text;

const PREFACE: &str = "\
The built-in word list of crossbox is drawn from SCOWL (Spell Checker Oriented Word Lists),
WordNet and Grady Ward's Moby Thesaurus, and ranked with the help of WordNet and the word
frequencies in symspellpy. The definitions and synonyms that crossbox shows are from WordNet too.
These notices cover all of those.
";
/// symspellpy's own licence does not mention where its word frequencies come from.
const NGRAM_CREDIT: &str = "\
The word frequencies in symspellpy derive from Google Books Ngram data, which Google publishes under
the Creative Commons Attribution 3.0 Unported licence (CC BY 3.0):
https://creativecommons.org/licenses/by/3.0/
crossbox holds none of the counts. It holds scores that were worked out from them.
";

pub(super) fn text(folders: &Folders) -> Result<String> {
    let symspell = format!("symspellpy-{SYMSPELL_VERSION}.dist-info/licenses/LICENSE");
    let notices = [
        ("SCOWL", scowl(&folders.share)?),
        ("WordNet", wordnet(&folders.share)?),
        ("Moby Thesaurus", moby(&folders.moby)?),
        ("symspellpy", read_text(&folders.symspell.join(symspell))?),
        ("Google Books Ngram data", NGRAM_CREDIT.to_owned()),
    ];
    let mut text = PREFACE.to_owned();
    for (name, notice) in notices {
        text += &format!("\n{name}\n{}\n\n{}\n", "=".repeat(name.len()), notice.trim_end());
    }
    Ok(text.replace('\r', ""))
}

fn scowl(share: &Path) -> Result<String> {
    let text = read_text(&share.join("doc/scowl/copyright"))?;
    let start = text.find("The collective work").context("SCOWL's notice has changed")?;
    Ok(text[start..].to_owned())
}

fn wordnet(share: &Path) -> Result<String> {
    let text = read_text(&share.join("doc/wordnet-base/copyright"))?;
    let (_, licence) =
        text.split_once("License: WordNet3.0\n").context("WordNet's notice has changed")?;
    let lines = licence.lines().take_while(|line| line.starts_with(' '));
    Ok(lines.flat_map(|line| [if line == " ." { "" } else { line.trim() }, "\n"]).collect())
}

fn moby(package: &Path) -> Result<String> {
    let readme = read_text(&package.join("README.md"))?;
    let paragraph = readme.split("\n\n").find(|text| text.starts_with("The Moby lexicon project"));
    Ok(paragraph.context("Moby's notice has changed")?.to_owned())
}
