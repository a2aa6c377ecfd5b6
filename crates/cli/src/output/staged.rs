//! A file that is written with no name, and takes its place only when it is whole.
//!
//! So however the program dies, the old file is as it was and there is nothing to clear away. A
//! temporary name exists only on the way to the rename, while signals are held.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::TempPath;

use crate::signals;

pub(super) struct Staged {
    pub(super) file: File,
    path: PathBuf,
}

impl Staged {
    /// `path` is absolute.
    pub(super) fn new(path: PathBuf) -> io::Result<Self> {
        Ok(Self { file: tempfile::tempfile_in(folder_of(&path))?, path })
    }

    pub(super) fn would_replace(&self) -> bool {
        self.path.exists()
    }

    /// Puts every file in its place or, if one cannot be, none.
    pub(super) fn replace_all(files: &[Self]) -> Result<()> {
        for staged in files {
            staged.file.sync_all().with_context(|| staged.failure())?;
        }
        let Some((last, others)) = files.split_last() else { return Ok(()) };
        signals::hold();
        let mut replaced = Vec::new();
        let outcome = others.iter().try_for_each(|staged| {
            let old = temporary_name(&staged.path, |name| fs::hard_link(&staged.path, name));
            staged.replace().map(|()| replaced.push((&staged.path, old)))
        });
        outcome.and_then(|()| last.replace()).inspect_err(|_| {
            for (path, old) in replaced {
                match old {
                    Ok(old) => _ = old.persist(path),
                    Err(error) if error.kind() == ErrorKind::NotFound => _ = fs::remove_file(path),
                    // Without hard links the old file is gone, and the new is better than none.
                    Err(_) => {}
                }
            }
        })
    }

    fn replace(&self) -> Result<()> {
        let renamed = self.name().and_then(|name| Ok(name.persist(&self.path)?));
        renamed.with_context(|| self.failure())
    }

    /// Leaves the old file be, and takes the first free name of `FILE.partial`, `FILE.partial.2`...
    pub(super) fn set_beside(&self) -> Result<PathBuf> {
        self.file.sync_all().with_context(|| self.failure())?;
        signals::hold();
        let mut name = self.name().with_context(|| self.failure())?;
        let (mut stem, mut number) = (self.path.clone(), 1);
        loop {
            let mut path = stem.with_added_extension("partial");
            if number > 1 {
                path.add_extension(number.to_string());
            }
            let Err(refusal) = name.persist_noclobber(&path) else { return Ok(path) };
            match refusal.error.kind() {
                ErrorKind::AlreadyExists => number += 1,
                // The file's own name may leave no room for an ending.
                ErrorKind::InvalidFilename if !stem.ends_with("output") => {
                    stem.set_file_name("output")
                }
                _ => return Err(refusal.error).with_context(|| self.failure()),
            }
            name = refusal.path;
        }
    }

    /// Gives the contents a temporary name, and the permissions of the old file.
    fn name(&self) -> io::Result<TempPath> {
        let inherit = |file: &File| match fs::metadata(&self.path) {
            Ok(old) => file.set_permissions(old.permissions()),
            Err(_) => Ok(()),
        };
        inherit(&self.file)?;
        temporary_name(&self.path, |name| link(&self.file, name)).or_else(|_| {
            let name = temporary_name(&self.path, |name| File::create_new(name).map(drop))?;
            let (mut contents, mut copy) = (&self.file, File::options().write(true).open(&name)?);
            inherit(&copy)?;
            contents.rewind()?;
            io::copy(&mut contents, &mut copy)?;
            copy.sync_all().map(|()| name)
        })
    }

    fn failure(&self) -> String {
        format!("cannot write {}", self.path.display())
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().expect("the path is absolute")
}

fn temporary_name(
    beside: &Path,
    create: impl FnMut(&Path) -> io::Result<()>,
) -> io::Result<TempPath> {
    Ok(tempfile::Builder::new()
        .prefix(".crossbox")
        .make_in(folder_of(beside), create)?
        .into_temp_path())
}

/// Names an unnamed file without copying it, as most of Linux's file systems can.
#[cfg(target_os = "linux")]
fn link(file: &File, name: &Path) -> io::Result<()> {
    use rustix::fs::{AtFlags, CWD, linkat};
    let descriptor = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(file));
    Ok(linkat(CWD, descriptor, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
}

#[cfg(not(target_os = "linux"))]
fn link(_: &File, _: &Path) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}
