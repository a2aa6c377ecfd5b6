//! Reading a file or standard input, within a limit on size.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use jobs::Input;

/// The limit for one input, and for all the word lists of a run together.
pub(crate) const MAX_MIB: u64 = 128;
pub(crate) const MAX_BYTES: u64 = MAX_MIB << 20;

/// The path that stands for standard input or standard output.
pub(crate) fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}

/// Where an input comes from.
#[derive(Clone, Copy)]
pub(crate) enum Origin<'a> {
    Stdin,
    Path(&'a Path),
}

impl<'a> Origin<'a> {
    /// No path, or `-`, means standard input.
    pub(crate) fn of(path: Option<&'a Path>) -> Self {
        match path {
            Some(path) if !is_dash(path) => Self::Path(path),
            _ => Self::Stdin,
        }
    }

    /// Whether reading may have to wait for another program, as it does with a pipe.
    pub(crate) fn may_block(self) -> bool {
        let metadata = match self {
            Self::Stdin => stdin_as_file().and_then(|file| file.metadata()),
            Self::Path(path) => fs::metadata(path),
        };
        metadata.is_ok_and(|metadata| !metadata.is_file())
    }

    pub(crate) fn read(self) -> Result<Input> {
        let (name, file) = match self {
            Self::Stdin => ("<stdin>".to_owned(), stdin_as_file()),
            Self::Path(path) => (path.display().to_string(), File::open(path)),
        };
        let bytes = read_within_limit(file).with_context(|| format!("cannot read {name}"))?;
        Ok(Input { name, bytes })
    }
}

/// Unlike [`io::Stdin`], a file can tell its size. So one that is too large is refused at once.
fn stdin_as_file() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.map(File::from)
}

fn read_within_limit(opened: io::Result<File>) -> Result<Vec<u8>> {
    let too_large = || format!("it is larger than the limit of {MAX_MIB} MiB");
    let file = opened?;
    let size = file.metadata()?.len();
    ensure!(size <= MAX_BYTES, too_large());

    // The size of a pipe is known only once it has been read.
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, too_large());
    Ok(bytes)
}
