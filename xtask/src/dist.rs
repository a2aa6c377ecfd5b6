//! The release archive: the binary, man pages, completions, notices, and the manual with its inputs.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::project::{self, build, entries, output, root};

const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "crossbox.bash"),
    ("zsh", "_crossbox"),
    ("fish", "crossbox.fish"),
    ("powershell", "_crossbox.ps1"),
];
/// The folders of `fixtures` whose inputs the manual's examples read.
const EXAMPLES: [&str; 4] = ["boxed", "convert", "fill", "xword"];

pub(crate) fn run() -> Result<()> {
    let binary = build("dist")?;
    let name = format!("crossbox-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let staging = tempfile::tempdir()?;
    let folder = staging.path().join(&name);
    for part in ["man", "completions", "docs"] {
        fs::create_dir_all(folder.join(part))?;
    }
    let docs = entries(&root().join("docs"))?.into_iter().map(|page| (page, "docs"));
    for (file, place) in docs.chain([(binary.clone(), ""), (root().join("README.md"), "")]) {
        copy_into(&folder.join(place), &file)?;
    }
    for kind in EXAMPLES {
        let place = folder.join("fixtures").join(kind);
        fs::create_dir_all(&place)?;
        for file in entries(&root().join("fixtures").join(kind))? {
            if file.extension().is_some_and(|extension| extension == "in" || extension == "dict") {
                copy_into(&place, &file)?;
            }
        }
    }
    fs::write(folder.join("NOTICE"), output(Command::new(&binary).arg("notice"))?)?;
    project::run(Command::new(&binary).arg("man-pages").arg(folder.join("man")))?;
    for (shell, file) in COMPLETIONS {
        fs::write(
            folder.join("completions").join(file),
            output(Command::new(&binary).args(["completions", shell]))?,
        )?;
    }

    let dist = root().join("target/dist");
    fs::create_dir_all(&dist)?;
    let archive = dist.join(format!("{name}.tar.gz"));
    project::run(
        Command::new("tar").arg("-czf").arg(&archive).arg("-C").arg(staging.path()).arg(&name),
    )?;
    println!("{}", archive.display());
    Ok(())
}

fn copy_into(folder: &Path, file: &Path) -> Result<()> {
    fs::copy(file, folder.join(file.file_name().context("a file has a name")?))?;
    Ok(())
}
