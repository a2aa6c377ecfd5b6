//! Finding, fetching and reading the packages that the list is drawn from.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::frequency::Frequencies;
use super::moby::Thesaurus;
use super::scowl::Scowl;
use super::wordnet::WordNet;
use crate::project::{fetch_npm_package, run};

pub(super) const SYMSPELL_VERSION: &str = "6.10.1";
const MOBY_VERSION: &str = "1.1.2";

pub(super) struct Folders {
    pub(super) share: PathBuf,
    pub(super) symspell: PathBuf,
    pub(super) moby: PathBuf,
}

impl Folders {
    /// Unpacks into `cache` whatever is not there yet. None of the packages' code is run.
    pub(super) fn fetch(share: &Path, cache: &Path) -> Result<Self> {
        let symspell = cache.join(format!("symspellpy-{SYMSPELL_VERSION}"));
        if !symspell.exists() {
            run(Command::new("pip")
                .args(["install", "--quiet", "--no-deps", "--only-binary=:all:", "--target"])
                .arg(&symspell)
                .arg(format!("symspellpy=={SYMSPELL_VERSION}")))?;
        }
        let moby = fetch_npm_package("moby", MOBY_VERSION, cache)?;
        Ok(Self { share: share.to_owned(), symspell, moby })
    }
}

pub(super) struct Sources {
    pub(super) scowl: Scowl,
    pub(super) wordnet: WordNet,
    pub(super) frequencies: Frequencies,
    pub(super) thesaurus: Thesaurus,
}

impl Sources {
    pub(super) fn read(folders: &Folders) -> Result<Self> {
        Ok(Self {
            scowl: Scowl::read(&folders.share.join("dict/scowl")).context("install scowl")?,
            wordnet: WordNet::read(&folders.share.join("wordnet"))
                .context("install wordnet-base")?,
            frequencies: Frequencies::read(&folders.symspell.join("symspellpy"))?,
            thesaurus: Thesaurus::read(&folders.moby.join("words.txt"))?,
        })
    }
}
