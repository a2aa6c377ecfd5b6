//! Remaking the notices of the crates that are linked into `crossbox`, from the lock file.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::project::{cargo, output, paths_in, read_text, root};

const NOTICES_PATH: &str = "crates/cli/data/CRATES-NOTICE";
const PREFACE: &str = "\
crossbox is built with the Rust standard library, which is under the MIT licence or the Apache
License 2.0, and with the crates below. Some of them are linked only on some platforms. Where a
crate offers a choice of licences that includes the MIT licence, that is the one given here.
";
/// A file whose name starts with one of these, in any case, holds a licence or a notice.
const NOTICE_FILE_PREFIXES: [&str; 5] = ["license", "licence", "copying", "copyright", "notice"];

/// Remake the notices of the linked crates from Cargo.lock
#[derive(clap::Args)]
pub(crate) struct Options {
    /// Change nothing, but fail if the notices are out of date
    #[arg(long)]
    check: bool,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let path = root().join(NOTICES_PATH);
    let notices = notices(&linked_crates()?)?;
    if options.check {
        let is_current = read_text(&path)? == notices;
        ensure!(is_current, "{NOTICES_PATH} is out of date; run `cargo xtask notices`");
        return Ok(());
    }
    Ok(fs::write(path, notices)?)
}

struct LinkedCrate {
    /// Its name and version.
    name: String,
    /// Its licence, as an SPDX expression.
    licence: String,
    authors: Vec<String>,
    folder: PathBuf,
}

/// The crates from a registry that are in the program on any platform, or in the browser app.
fn linked_crates() -> Result<Vec<LinkedCrate>> {
    let mut tree = cargo();
    tree.args(["tree", "--locked", "--package", "cli", "--package", "web", "--target", "all"]);
    tree.args(["--edges", "normal,no-proc-macro", "--prefix", "none", "--format", "{p}"]);
    let tree = output(&mut tree)?;
    let linked: BTreeSet<&str> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();

    let metadata = output(cargo().args(["metadata", "--locked", "--format-version", "1"]))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let mut crates = Vec::new();
    for package in metadata["packages"].as_array().context("cargo listed no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let is_linked =
            linked.contains(format!("{} v{}", field("name"), field("version")).as_str());
        if is_linked && !package["source"].is_null() {
            ensure!(!field("license").is_empty(), "{} names no licence", field("name"));
            crates.push(LinkedCrate {
                name: format!("{} {}", field("name"), field("version")),
                licence: field("license").to_owned(),
                authors: serde_json::from_value(package["authors"].clone())?,
                folder: Path::new(field("manifest_path")).with_file_name(""),
            });
        }
    }
    crates.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(crates)
}

/// Lists the crates, and then gives each different text once, under the crates that have it.
fn notices(crates: &[LinkedCrate]) -> Result<String> {
    let mut notices = format!("{PREFACE}\n");
    let mut names_by_text: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for linked in crates {
        notices += &format!("{}: {}\n", linked.name, linked.licence);
        for text in texts_of(linked)? {
            names_by_text.entry(text).or_default().push(&linked.name);
        }
    }

    let mut sections: Vec<(Vec<&str>, String)> =
        names_by_text.into_iter().map(|(text, names)| (names, text)).collect();
    sections.sort();
    for (names, text) in sections {
        notices += &format!("\n{}\n{}\n\n{text}\n", names.join("\n"), "=".repeat(40));
    }
    Ok(notices)
}

/// The licences and notices that a crate comes with.
fn texts_of(linked: &LinkedCrate) -> Result<Vec<String>> {
    let lower_case_name =
        |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut files = paths_in(&linked.folder)?;
    files.retain(|path| {
        let name = lower_case_name(path);
        path.is_file() && NOTICE_FILE_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
    });

    let has_mit_file = files.iter().any(|path| lower_case_name(path).contains("mit"));
    if has_mit_file && !linked.licence.contains(" AND ") {
        files.retain(|path| {
            let name = lower_case_name(path);
            name.contains("mit") || name.starts_with("notice")
        });
    }
    if files.is_empty() {
        let mut text = format!("The package has no licence file. It is under {}.", linked.licence);
        for author in &linked.authors {
            text += &format!("\nAuthor: {author}");
        }
        return Ok(vec![text]);
    }
    let tidy = |text: String| text.trim().lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
    files.iter().map(|path| read_text(path).map(tidy)).collect()
}
