//! The release archive: the binary, man pages, completions, the manual and the word list's notice.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::process::Command;

use anyhow::{Context, Result};

use crate::project::{self, build, entries, output, root};

const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "crossbox.bash"),
    ("zsh", "_crossbox"),
    ("fish", "crossbox.fish"),
    ("powershell", "_crossbox.ps1"),
];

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
        fs::copy(&file, folder.join(place).join(file.file_name().context("a file has a name")?))?;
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
