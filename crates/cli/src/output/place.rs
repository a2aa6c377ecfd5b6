//! Where an output's path leads.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

const MAX_LINKS: usize = 40;

/// Its paths are absolute, and lead through no link but a descriptor's own.
#[derive(PartialEq, Eq)]
pub(super) enum Place {
    Stdout,
    Stderr,
    /// A device, a pipe or an open descriptor, which is added to and never replaced.
    Stream(PathBuf),
    /// An ordinary file, which need not exist yet.
    File(PathBuf),
}

impl Place {
    /// Follows links one at a time, since the last may dangle, and since the link of a descriptor
    /// such as `/dev/stdout` would lead on to a file that the shell has opened.
    pub(super) fn of(path: &Path) -> Result<Self> {
        let mut path = path.to_owned();
        for _ in 0..MAX_LINKS {
            let (folder, name) = split(&path)?;
            path = folder.join(name);
            if folder == Path::new("/dev/fd")
                || folder.starts_with("/proc") && folder.ends_with("fd")
            {
                return Self::of_descriptor(path);
            }
            match fs::symlink_metadata(&path) {
                Ok(found) if found.is_symlink() => path = folder.join(fs::read_link(&path)?),
                Ok(found) if found.is_dir() => bail!("it is a folder"),
                Ok(found) if !found.is_file() => return Ok(Self::Stream(path)),
                Ok(found) if found.permissions().readonly() => bail!("it is read-only"),
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
                _ => return Ok(Self::File(path)),
            }
        }
        bail!("its links go round in a circle")
    }

    fn of_descriptor(path: PathBuf) -> Result<Self> {
        let is_writable =
            fs::symlink_metadata(&path).is_ok_and(|link| !link.permissions().readonly());
        ensure!(is_writable, "it is not open for writing");
        let is_own =
            path.starts_with("/dev") || path.starts_with(format!("/proc/{}", std::process::id()));
        Ok(match is_own {
            true if path.ends_with("1") => Self::Stdout,
            true if path.ends_with("2") => Self::Stderr,
            _ => Self::Stream(path),
        })
    }

    /// Whether either is a file that the other reaches too, by a hard link or a descriptor.
    pub(super) fn shares_a_file_with(&self, other: &Self) -> bool {
        let replaces = matches!(self, Self::File(_)) || matches!(other, Self::File(_));
        replaces && self.identity().is_some_and(|own| Some(own) == other.identity())
    }

    #[cfg(unix)]
    fn identity(&self) -> Option<(u64, u64)> {
        use std::os::unix::fs::MetadataExt;
        let path = match self {
            Self::Stdout => Path::new("/dev/stdout"),
            Self::Stderr => Path::new("/dev/stderr"),
            Self::Stream(path) | Self::File(path) => path,
        };
        fs::metadata(path).ok().map(|file| (file.dev(), file.ino()))
    }

    #[cfg(not(unix))]
    fn identity(&self) -> Option<PathBuf> {
        if let Self::File(path) = self { path.canonicalize().ok() } else { None }
    }
}

/// The real path of the folder, and the name in it.
fn split(path: &Path) -> Result<(PathBuf, PathBuf)> {
    // `Path` takes `a/` and `a/.` for `a`, but they name no file.
    let whole = path.as_os_str().as_encoded_bytes();
    let name = path.file_name().filter(|name| whole.ends_with(name.as_encoded_bytes()));
    let name = name.context("it names a folder")?;
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    Ok((folder.canonicalize()?, name.into()))
}
