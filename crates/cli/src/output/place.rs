//! Finding out what an output's path leads to.

use std::ffi::OsStr;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

/// Linux gives up on a path after this many symbolic links too.
const MAX_LINKS: usize = 40;

/// What a path leads to. The paths in here are absolute, and any links in them have been followed.
#[derive(PartialEq, Eq)]
pub(super) enum Place {
    Stdout,
    Stderr,
    /// A device, a pipe or an open file descriptor. It is added to, and never replaced.
    Stream(PathBuf),
    /// An ordinary file, which need not exist yet.
    File(PathBuf),
}

impl Place {
    /// Follows the path's links, and fails if what they lead to cannot be written.
    ///
    /// `canonicalize` would not do here. It fails on a link to a file that does not exist yet, and
    /// it follows a descriptor such as `/dev/stdout` on to the file that the shell has opened.
    pub(super) fn of(path: &Path) -> Result<Self> {
        let mut path = path.to_owned();
        for _ in 0..MAX_LINKS {
            let name = file_name(&path)?;
            let folder = real_folder(&path)?;
            path = folder.join(name);
            if is_descriptor_folder(&folder) {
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
        let link = fs::symlink_metadata(&path);
        ensure!(
            link.is_ok_and(|link| !link.permissions().readonly()),
            "it is not open for writing"
        );

        let is_of_this_process =
            path.starts_with("/dev") || path.starts_with(format!("/proc/{}", std::process::id()));
        if is_of_this_process && path.ends_with("1") {
            Ok(Self::Stdout)
        } else if is_of_this_process && path.ends_with("2") {
            Ok(Self::Stderr)
        } else {
            Ok(Self::Stream(path))
        }
    }

    /// Whether one of the two is an ordinary file that the other reaches too, through a hard link or
    /// a descriptor.
    pub(super) fn shares_a_file_with(&self, other: &Self) -> bool {
        let is_either_a_file = matches!(self, Self::File(_)) || matches!(other, Self::File(_));
        is_either_a_file && self.identity().is_some() && self.identity() == other.identity()
    }

    /// The device and the inode, if the place exists.
    #[cfg(unix)]
    fn identity(&self) -> Option<(u64, u64)> {
        use std::os::unix::fs::MetadataExt;

        let path = match self {
            Self::Stdout => Path::new("/dev/stdout"),
            Self::Stderr => Path::new("/dev/stderr"),
            Self::Stream(path) | Self::File(path) => path,
        };
        let metadata = fs::metadata(path).ok()?;
        Some((metadata.dev(), metadata.ino()))
    }

    #[cfg(not(unix))]
    fn identity(&self) -> Option<PathBuf> {
        match self {
            Self::File(path) => path.canonicalize().ok(),
            _ => None,
        }
    }
}

fn is_descriptor_folder(folder: &Path) -> bool {
    folder == Path::new("/dev/fd") || (folder.starts_with("/proc") && folder.ends_with("fd"))
}

fn file_name(path: &Path) -> Result<&OsStr> {
    // `Path` takes `a/` and `a/.` to be `a`, but they name no file.
    let typed = path.as_os_str().as_encoded_bytes();
    match path.file_name() {
        Some(name) if typed.ends_with(name.as_encoded_bytes()) => Ok(name),
        _ => bail!("it names a folder"),
    }
}

/// The absolute path of the folder that a file is in, with no links in it.
fn real_folder(path: &Path) -> Result<PathBuf> {
    let folder = match path.parent() {
        Some(folder) if folder != Path::new("") => folder,
        _ => Path::new("."),
    };
    ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    Ok(folder.canonicalize()?)
}
