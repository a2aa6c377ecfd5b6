//! The release archive: the binary, its man pages, completions and notices, the browser app, and the
//! manual with the inputs of its examples.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::project::{self, build, has_extension, output, paths_in, root};

/// Each shell, and the name that it expects its completions to have.
const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "crossbox.bash"),
    ("zsh", "_crossbox"),
    ("fish", "crossbox.fish"),
    ("powershell", "_crossbox.ps1"),
];
/// The folders of `fixtures` whose inputs the manual's examples read.
const EXAMPLE_FOLDERS: [&str; 4] = ["boxed", "convert", "fill", "xword"];

pub(crate) fn run() -> Result<()> {
    let binary = build("dist")?;
    let name = format!("crossbox-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let staging = tempfile::tempdir()?;
    let folder = staging.path().join(&name);
    copy_into(&folder, &binary)?;
    copy_into(&folder, &crate::web::build_app()?)?;
    add_manual(&folder)?;
    add_generated_files(&folder, &binary)?;

    let dist = root().join("target/dist");
    fs::create_dir_all(&dist)?;
    let archive = dist.join(format!("{name}.tar.gz"));
    project::run(
        Command::new("tar").arg("-czf").arg(&archive).arg("-C").arg(staging.path()).arg(&name),
    )?;
    println!("{}", archive.display());
    Ok(())
}

fn add_manual(folder: &Path) -> Result<()> {
    copy_into(folder, &root().join("README.md"))?;
    for page in paths_in(&root().join("docs"))? {
        copy_into(&folder.join("docs"), &page)?;
    }
    for name in EXAMPLE_FOLDERS {
        for file in paths_in(&root().join("fixtures").join(name))? {
            if has_extension(&file, "in") || has_extension(&file, "dict") {
                copy_into(&folder.join("fixtures").join(name), &file)?;
            }
        }
    }
    Ok(())
}

/// Adds the files that the binary writes about itself.
fn add_generated_files(folder: &Path, binary: &Path) -> Result<()> {
    fs::write(folder.join("NOTICE"), output(Command::new(binary).arg("notice"))?)?;

    let man = folder.join("man");
    fs::create_dir_all(&man)?;
    project::run(Command::new(binary).arg("man-pages").arg(&man))?;

    let completions = folder.join("completions");
    fs::create_dir_all(&completions)?;
    for (shell, file_name) in COMPLETIONS {
        let script = output(Command::new(binary).args(["completions", shell]))?;
        fs::write(completions.join(file_name), script)?;
    }
    Ok(())
}

fn copy_into(folder: &Path, file: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    fs::copy(file, folder.join(file.file_name().context("a file has a name")?))?;
    Ok(())
}
