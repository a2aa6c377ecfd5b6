//! The release archive: the binary, its man pages, completions and notices, the browser app, and the
//! manual with the inputs of its examples.

use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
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

/// Build a release archive under target/dist. It is a zip file on Windows, and a tar file elsewhere
#[derive(clap::Args)]
pub(crate) struct Options {
    /// Pack this program, which is already built
    #[arg(long, value_name = "PATH")]
    binary: Option<PathBuf>,
    /// Pack this copy of the app, which is the same on every platform. Node is then not needed
    #[arg(long, value_name = "PATH")]
    app: Option<PathBuf>,
}

pub(crate) fn run(options: Options) -> Result<()> {
    let binary = options.binary.map_or_else(|| build("dist"), Ok)?;
    let app = options.app.map_or_else(crate::web::build_app, Ok)?;

    let name = format!("crossbox-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let staging = tempfile::tempdir()?;
    let folder = staging.path().join(&name);
    copy_into(&folder, &binary)?;
    copy_into(&folder, &app)?;
    add_manual(&folder)?;
    add_generated_files(&folder, &std::path::absolute(binary)?)?;

    let dist = root().join("target/dist");
    fs::create_dir_all(&dist)?;
    let archive = dist.join(format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" }));
    if cfg!(windows) {
        let mut zip = zip::ZipWriter::new(File::create(&archive)?);
        add_to_zip(&mut zip, &folder, &name)?;
        zip.finish()?;
    } else {
        let mut tar = Command::new("tar");
        project::run(tar.arg("-czf").arg(&archive).arg("-C").arg(staging.path()).arg(&name))?;
    }
    println!("{}", archive.display());
    Ok(())
}

/// Adds a file, or everything in a folder, under the given name.
fn add_to_zip(zip: &mut zip::ZipWriter<File>, path: &Path, name: &str) -> Result<()> {
    if path.is_file() {
        zip.start_file(name, zip::write::SimpleFileOptions::default())?;
        io::copy(&mut File::open(path)?, zip)?;
        return Ok(());
    }
    for inner in paths_in(path)? {
        let inner_name = inner.file_name().unwrap_or_default().to_string_lossy();
        add_to_zip(zip, &inner, &format!("{name}/{inner_name}"))?;
    }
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
    fs::copy(file, folder.join(file.file_name().context("a file has a name")?))
        .with_context(|| format!("cannot copy {}", file.display()))?;
    Ok(())
}
