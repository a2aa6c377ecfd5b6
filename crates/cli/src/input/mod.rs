//! Reading files and standard input, within a limit.

#[cfg(target_os = "linux")]
mod huge_pages;

use std::cell::Cell;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use jobs::{Bytes, Input};

/// For one input, and for all the word lists of a run together.
const MAX_BYTES: u64 = 128 << 20;

thread_local! {
    static ARRIVAL: Cell<Option<Instant>> = const { Cell::new(None) };
}

/// When the last pipe ended or, with none, the first file was opened. Waiting for another program
/// is not counted against a time limit, but reading a large file is.
pub(crate) fn arrival() -> Instant {
    ARRIVAL.get().unwrap_or_else(Instant::now)
}

/// No path, or `-`, is standard input. `expected` says what should be in it.
pub(crate) fn read(path: Option<&Path>, expected: &str) -> Result<Input> {
    let (name, file) = match path.filter(|path| *path != Path::new("-")) {
        Some(path) => (path.display().to_string(), File::open(path)),
        None => {
            claim_stdin(expected)?;
            ("<stdin>".to_owned(), stdin_as_file())
        }
    };
    let bytes = file.map_err(Into::into).and_then(contents);
    Ok(Input { bytes: bytes.with_context(|| format!("cannot read {name}"))?, name })
}

pub(crate) fn read_if_named(path: Option<&Path>, expected: &str) -> Result<Option<Input>> {
    path.map(|path| read(Some(path), expected)).transpose()
}

pub(crate) fn read_lists(paths: &[PathBuf]) -> Result<Vec<Input>> {
    let too_large =
        || format!("the lists are larger than the limit of {} MiB in all", MAX_BYTES >> 20);
    let sizes = paths.iter().filter_map(|path| fs::metadata(path).ok()).map(|file| file.len());
    ensure!(paths.len() == 1 || sizes.sum::<u64>() <= MAX_BYTES, too_large());
    // A pipe's size is not known until it has been read.
    let (mut lists, mut total) = (Vec::new(), 0);
    for path in paths {
        let list = read(Some(path), "a word list")?;
        total += list.bytes.len() as u64;
        ensure!(total <= MAX_BYTES, too_large());
        lists.push(list);
    }
    Ok(lists)
}

fn claim_stdin(expected: &str) -> Result<()> {
    static CLAIMED: AtomicBool = AtomicBool::new(false);
    if io::stdin().is_terminal() {
        bail!("expected {expected}; name a file or pipe one in, or see --help");
    }
    if CLAIMED.swap(true, Ordering::Relaxed) {
        bail!("only one input can come from standard input; name a file that holds {expected}");
    }
    Ok(())
}

/// A file can tell its size, and so be read in one go.
fn stdin_as_file() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.map(File::from)
}

fn contents(file: File) -> Result<Bytes> {
    let too_large = || format!("it is larger than the limit of {} MiB", MAX_BYTES >> 20);
    let (metadata, started) = (file.metadata()?, arrival());
    let size = metadata.len();
    ensure!(size <= MAX_BYTES, too_large());
    ARRIVAL.set(Some(started));
    #[cfg(target_os = "linux")]
    if size >= huge_pages::WORTHWHILE {
        return Ok(Box::new(huge_pages::read(file, size as usize)?));
    }
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, too_large());
    if !metadata.is_file() {
        ARRIVAL.set(Some(Instant::now()));
    }
    Ok(Box::new(bytes))
}
