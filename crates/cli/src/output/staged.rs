//! A file that takes its place only when it is whole.
//!
//! It is written to a temporary file that has no name. So if the program dies meanwhile, the old
//! file is as it was, and there is nothing to clear away. At the end, with signals ignored, the file
//! is given a temporary name, and is then renamed.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::{NamedTempFile, TempPath};

use super::write_failure;
use crate::run::signals;

pub(super) struct StagedFile {
    contents: File,
    /// The absolute path that the file is meant for.
    path: PathBuf,
}

/// What was at a path before it was replaced.
enum Previous {
    Nothing,
    /// The old file, under a second name that is deleted when this is dropped.
    Kept(TempPath),
    /// The old file was not kept, or could not be because the file system has no hard links.
    Lost,
}

impl StagedFile {
    pub(super) fn new(path: PathBuf) -> io::Result<Self> {
        Ok(Self { contents: tempfile::tempfile_in(folder_of(&path))?, path })
    }

    pub(super) fn writer(&self) -> io::Result<File> {
        self.contents.try_clone()
    }

    pub(super) fn would_replace(&self) -> bool {
        self.path.exists()
    }

    /// Puts every file in its place or, if one of them cannot be, none.
    pub(super) fn replace_all(files: &[Self]) -> Result<()> {
        let copies: Vec<NamedTempFile> =
            files.iter().map(Self::with_temporary_name).collect::<Result<_>>()?;

        let mut replaced: Vec<(&Self, Previous)> = Vec::new();
        for (file, copy) in files.iter().zip(copies) {
            // Nothing can fail after the last file, so it never has to be put back.
            let is_last = replaced.len() + 1 == files.len();
            let previous = if is_last { Previous::Lost } else { file.keep_previous() };
            if let Err(failure) = copy.persist(&file.path) {
                for (earlier_file, previous) in replaced {
                    earlier_file.put_back(previous);
                }
                return Err(failure.error).with_context(|| write_failure(&file.path));
            }
            replaced.push((file, previous));
        }
        Ok(())
    }

    /// Leaves the old file alone, and takes the first free name of `FILE.partial`, `FILE.partial.2`
    /// and so on. Returns that name.
    pub(super) fn save_as_partial(&self) -> Result<PathBuf> {
        const SHORT_NAME: &str = "output";

        let mut copy = self.with_temporary_name()?;
        let mut base = self.path.clone();
        let mut number = 1;
        loop {
            let mut path = base.with_added_extension("partial");
            if number > 1 {
                path.add_extension(number.to_string());
            }
            let Err(failure) = copy.persist_noclobber(&path) else { return Ok(path) };

            match failure.error.kind() {
                ErrorKind::AlreadyExists => number += 1,
                // The file's own name may be too long to take an ending.
                ErrorKind::InvalidFilename if !base.ends_with(SHORT_NAME) => {
                    base.set_file_name(SHORT_NAME);
                }
                _ => return Err(failure.error).with_context(|| write_failure(&self.path)),
            }
            copy = failure.file;
        }
    }

    /// Puts the contents on the disk under a temporary name, with the old file's permissions.
    fn with_temporary_name(&self) -> Result<NamedTempFile> {
        signals::ignore_termination();
        let name_it = || {
            if let Ok(old) = fs::metadata(&self.path) {
                self.contents.set_permissions(old.permissions())?;
            }
            self.contents.sync_all()?;
            self.link_beside().or_else(|_| self.copy_beside())
        };
        name_it().with_context(|| write_failure(&self.path))
    }

    /// Most of Linux's file systems can name the file as it is. For a listing of 28 MB, that takes
    /// 0.1 ms where a copy takes 140 ms and as much disk space again.
    #[cfg(target_os = "linux")]
    fn link_beside(&self) -> io::Result<NamedTempFile> {
        use std::os::fd::AsRawFd;

        use rustix::fs::{AtFlags, CWD, linkat};

        let descriptor = format!("/proc/self/fd/{}", self.contents.as_raw_fd());
        temporary_beside(&self.path, |name| {
            linkat(CWD, &descriptor, CWD, name, AtFlags::SYMLINK_FOLLOW)?;
            self.contents.try_clone()
        })
    }

    #[cfg(not(target_os = "linux"))]
    fn link_beside(&self) -> io::Result<NamedTempFile> {
        Err(ErrorKind::Unsupported.into())
    }

    fn copy_beside(&self) -> io::Result<NamedTempFile> {
        let mut copy = temporary_beside(&self.path, |name| File::create_new(name))?;
        if let Ok(old) = fs::metadata(&self.path) {
            copy.as_file().set_permissions(old.permissions())?;
        }
        let mut contents = &self.contents;
        contents.rewind()?;
        io::copy(&mut contents, copy.as_file_mut())?;
        copy.as_file().sync_all()?;
        Ok(copy)
    }

    fn keep_previous(&self) -> Previous {
        match temporary_beside(&self.path, |name| fs::hard_link(&self.path, name)) {
            Ok(link) => Previous::Kept(link.into_temp_path()),
            Err(error) if error.kind() == ErrorKind::NotFound => Previous::Nothing,
            Err(_) => Previous::Lost,
        }
    }

    /// Undoes a replacement as far as it can. The error that called for this is the one to report.
    fn put_back(&self, previous: Previous) {
        match previous {
            Previous::Nothing => drop(fs::remove_file(&self.path)),
            Previous::Kept(old) => drop(old.persist(&self.path)),
            // The new file is better than none.
            Previous::Lost => {}
        }
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().expect("the path is absolute")
}

/// Has `create` make something under a free temporary name, in the same folder as `path`.
fn temporary_beside<T>(
    path: &Path,
    create: impl FnMut(&Path) -> io::Result<T>,
) -> io::Result<NamedTempFile<T>> {
    tempfile::Builder::new().prefix(".crossbox").make_in(folder_of(path), create)
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn if_one_file_cannot_take_its_place_the_others_are_put_back() {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["old", "new", "blocked"].map(|name| folder.path().join(name));
        let [old, new, blocked] = &paths;
        fs::write(old, "before").unwrap();

        let files = paths.clone().map(|path| StagedFile::new(path).unwrap());
        for file in &files {
            file.writer().unwrap().write_all(b"after").unwrap();
        }
        fs::create_dir(blocked).unwrap();

        assert!(StagedFile::replace_all(&files).is_err());
        assert_eq!(fs::read_to_string(old).unwrap(), "before");
        assert!(!new.exists());
    }
}
