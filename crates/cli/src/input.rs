//! Reading a file or standard input, within a limit on size.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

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
        match self {
            Self::Stdin => stdin_as_file().is_ok_and(|file| size_on_disk(&file).is_none()),
            Self::Path(path) => fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()),
        }
    }

    /// Opens the input if it is an ordinary file within the limit, and none of it has been read yet.
    pub(crate) fn open_if_seekable(self) -> Option<File> {
        // Opening a named pipe, only to close it again, could lose what is written to it.
        if self.may_block() {
            return None;
        }
        let mut file = self.open().ok()?;
        let is_fit = size_on_disk(&file)? <= MAX_BYTES && file.stream_position().ok()? == 0;
        is_fit.then_some(file)
    }

    fn open(self) -> io::Result<File> {
        match self {
            Self::Stdin => stdin_as_file(),
            Self::Path(path) => File::open(path),
        }
    }

    pub(crate) fn read(self) -> Result<Input> {
        self.read_up_to(MAX_MIB)
    }

    pub(crate) fn read_up_to(self, max_mib: u64) -> Result<Input> {
        let name = match self {
            Self::Stdin => "<stdin>".to_owned(),
            Self::Path(path) => path.display().to_string(),
        };
        let bytes = read_within_limit(self.open(), max_mib)
            .with_context(|| format!("cannot read {name}"))?;
        Ok(Input { name, bytes })
    }
}

/// The files of a folder in order of name, with `2` before `10`. Any other path stands for itself.
///
/// Hidden files, pictures and finished pages are left out, and so are folders within the folder.
pub(crate) fn files_in(path: &Path) -> Result<Vec<PathBuf>> {
    files_to_depth(path, 1)
}

/// The same as [`files_in`], with the files of the folders within the folder too.
pub(crate) fn files_under(path: &Path) -> Result<Vec<PathBuf>> {
    files_to_depth(path, usize::MAX)
}

fn files_to_depth(path: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    const LEFT_OUT: [&str; 8] = ["png", "jpg", "jpeg", "pdf", "svg", "html", "db", "ini"];
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }

    let is_wanted = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        entry.depth() == 0 || (!name.starts_with(['.', '~']) && !LEFT_OUT.contains(&extension))
    };
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(path).max_depth(depth).into_iter().filter_entry(is_wanted) {
        let file = entry.with_context(|| format!("cannot read {}", path.display()))?.into_path();
        if file.is_file() {
            files.push(file);
        }
    }
    ensure!(!files.is_empty(), "the folder {} holds no puzzle or list", path.display());
    alphanumeric_sort::sort_path_slice(&mut files);
    Ok(files)
}

/// Reads a picture that the list at `list_path` names, or says why it cannot be read.
pub(crate) fn read_picture(list_path: &Path, name: &str) -> Result<Vec<u8>, String> {
    // A list that was written on Windows has backslashes, and Windows takes either.
    let path = list_path.parent().unwrap_or(Path::new("")).join(name.replace('\\', "/"));
    if !path.is_file() {
        return Err(format!("there is no file {}", path.display()));
    }
    // One byte past the limit is enough to have it refused.
    let limit = formats::page::Image::MAX_BYTES as u64 + 1;
    let mut bytes = Vec::new();
    let read = File::open(&path).and_then(|file| file.take(limit).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| error.to_string())
}

/// Unlike [`io::Stdin`], a file can tell its size. So one that is too large is refused at once.
fn stdin_as_file() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.map(File::from)
}

/// The size of an ordinary file. Anything else, such as a pipe, has none.
fn size_on_disk(file: &File) -> Option<u64> {
    // On Windows, the metadata of a pipe passes it off as a file.
    #[cfg(windows)]
    winapi_util::file::typ(file).ok().filter(winapi_util::file::Type::is_disk)?;
    file.metadata().ok().filter(fs::Metadata::is_file).map(|metadata| metadata.len())
}

fn read_within_limit(opened: io::Result<File>, max_mib: u64) -> Result<Vec<u8>> {
    let too_large = || format!("it is larger than the limit of {max_mib} MiB");
    let max_bytes = max_mib << 20;
    let file = opened?;
    let size = size_on_disk(&file).unwrap_or(0);
    ensure!(size <= max_bytes, too_large());

    // The size of a pipe is known only once it has been read.
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(max_bytes + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= max_bytes, too_large());
    Ok(bytes)
}
