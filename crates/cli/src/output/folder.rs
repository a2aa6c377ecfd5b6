//! Writing a folder of files, either all of them or none.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Result, bail};
use jobs::contest::package::PackageFile;

use crate::run::signals;

/// Fails unless the folder is empty or does not exist.
pub(crate) fn check_unused(folder: &Path) -> Result<()> {
    match fs::read_dir(folder) {
        Ok(mut entries) => match entries.next() {
            Some(_) => bail!("the folder is not empty; name a new or empty one"),
            None => Ok(()),
        },
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        Err(error) => Err(error.into()),
    }
}

/// Writes the files into a new or empty folder.
///
/// An empty folder is filled and not replaced, because it may be a shell's current folder.
pub(crate) fn write(folder: &Path, files: &[PackageFile]) -> Result<()> {
    signals::ignore_termination();
    check_unused(folder)?;
    if folder.exists() {
        return Ok(fill(folder, files)?);
    }

    match fs::create_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            bail!("there is no folder {}", folder.parent().unwrap_or(folder).display())
        }
        created => created?,
    }
    if let Err(error) = fill(folder, files) {
        let _ = fs::remove_dir(folder);
        return Err(error.into());
    }
    Ok(())
}

/// Writes the files into a temporary folder inside `folder`, and then moves them up. On failure,
/// the temporary folder is deleted with all that was written.
fn fill(folder: &Path, files: &[PackageFile]) -> io::Result<()> {
    let staging = tempfile::Builder::new().prefix(".crossbox").tempdir_in(folder)?;
    for file in files {
        write_file(&staging.path().join(&file.path), file)?;
    }

    let entries: Vec<fs::DirEntry> = fs::read_dir(&staging)?.collect::<io::Result<_>>()?;
    for (index, entry) in entries.iter().enumerate() {
        if let Err(error) = fs::rename(entry.path(), folder.join(entry.file_name())) {
            for moved in &entries[..index] {
                let _ = fs::rename(folder.join(moved.file_name()), moved.path());
            }
            return Err(error);
        }
    }
    Ok(())
}

fn write_file(path: &Path, file: &PackageFile) -> io::Result<()> {
    if let Some(parent) = path.parent() {
        fs::create_dir_all(parent)?;
    }
    File::create_new(path)?.write_all(file.text.as_bytes())
}
