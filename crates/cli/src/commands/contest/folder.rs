//! Writing a folder of files, all of them or none.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Result, bail};
use jobs::contest::package::File;

use crate::signals;

pub(super) fn check_unused(folder: &Path) -> Result<()> {
    match fs::read_dir(folder).map(|mut entries| entries.next()) {
        Ok(Some(_)) => bail!("the folder is not empty; name a new or empty one"),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
        _ => Ok(()),
    }
}

/// An empty folder is filled and not replaced, as it may be a shell's current one.
pub(super) fn write(folder: &Path, files: &[File]) -> Result<()> {
    signals::hold();
    check_unused(folder)?;
    let is_new = !folder.exists();
    if is_new {
        match fs::create_dir(folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                bail!("there is no folder {}", folder.parent().unwrap_or(folder).display())
            }
            created => created?,
        }
    }
    let filled = fill(folder, files);
    if filled.is_err() && is_new {
        let _ = fs::remove_dir(folder);
    }
    Ok(filled?)
}

/// Writes into a temporary folder within, which takes everything with it on failure, and then
/// moves its entries up.
fn fill(folder: &Path, files: &[File]) -> io::Result<()> {
    let staging = tempfile::Builder::new().prefix(".crossbox").tempdir_in(folder)?;
    for file in files {
        write_file(&staging.path().join(&file.path), file)?;
    }
    let entries = fs::read_dir(&staging)?.collect::<io::Result<Vec<_>>>()?;
    for (moved, entry) in entries.iter().enumerate() {
        fs::rename(entry.path(), folder.join(entry.file_name())).inspect_err(|_| {
            for entry in &entries[..moved] {
                let _ = fs::rename(folder.join(entry.file_name()), entry.path());
            }
        })?;
    }
    Ok(())
}

fn write_file(path: &Path, file: &File) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let mut options = fs::File::options();
    #[cfg(unix)]
    if file.is_executable {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o777);
    }
    options.write(true).create_new(true).open(path)?.write_all(&file.bytes)
}
