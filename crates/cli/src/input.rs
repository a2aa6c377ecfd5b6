//! Reading files and standard input, within a limit.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, bail};
use formats::Accents;
use formats::wordlist::{self, Purpose};

use memmap2::MmapOptions;

use crate::report::{self, Diagnostic};

/// The score of a word that its list gives none.
pub(crate) const PLAIN_SCORE: i32 = 50;

const MAX_BYTES: u64 = 128 << 20;
/// A smaller file is as quick to read as to map.
const MAP_FROM: u64 = 128 << 10;

/// A file's contents, and the name that messages call it by.
pub(crate) struct Input {
    pub(crate) name: String,
    bytes: Bytes,
}

type Bytes = Box<dyn AsRef<[u8]>>;

impl Input {
    /// No path, or `-`, is standard input. `expected` says what should be in it.
    pub(crate) fn read(path: Option<&Path>, expected: &str) -> Result<Self> {
        let (name, file) = match path.filter(|path| *path != Path::new("-")) {
            Some(path) => (path.display().to_string(), File::open(path)),
            None => {
                claim_stdin(expected)?;
                ("<stdin>".to_owned(), stdin_as_file())
            }
        };
        let bytes = file.map_err(Into::into).and_then(contents);
        Ok(Self { bytes: bytes.with_context(|| format!("cannot read {name}"))?, name })
    }

    /// Parses the contents, and names the file in any error.
    pub(crate) fn parse<'a, T>(
        &'a self,
        parse: impl FnOnce(&'a [u8]) -> Result<T, formats::Error>,
    ) -> Result<T> {
        parse((*self.bytes).as_ref())
            .map_err(|error| Diagnostic { origin: self.name.clone(), error }.into())
    }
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

fn stdin_as_file() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.map(File::from)
}

fn contents(mut file: File) -> Result<Bytes> {
    let size = file.metadata()?.len();
    if (MAP_FROM..=MAX_BYTES).contains(&size) && file.stream_position().is_ok_and(|at| at == 0) {
        // Copying a contest input of 1 MB into fresh pages was measured at 1.4 ms, a third of the
        // whole run, and mapping it at 0.1 ms.
        // SAFETY: the map is private and read-only, and this program never writes a file in place.
        // As with any mapped file, another program must not rewrite it during the run.
        #[expect(unsafe_code)]
        if let Ok(map) = unsafe { MmapOptions::new().populate().map_copy_read_only(&file) } {
            return Ok(Box::new(map));
        }
    }
    let mut bytes = Vec::new();
    if size <= MAX_BYTES {
        file.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    }
    if size.max(bytes.len() as u64) > MAX_BYTES {
        bail!("it is larger than the limit of {} MiB", MAX_BYTES >> 20);
    }
    Ok(Box::new(bytes))
}

/// Reads word lists in order, and says what was skipped.
pub(crate) fn read_lists(
    paths: &[PathBuf],
    purpose: Purpose,
    accents: Accents,
    mut found: impl FnMut(&str, Option<f64>),
) -> Result<()> {
    for path in paths {
        let input = Input::read(Some(path), "a word list")?;
        let name = &input.name;
        let text = input.parse(formats::decode)?;
        if text.trim_start().starts_with(['{', '<']) {
            bail!(
                "{name} is not a word list; give the game's data as the input, without --sides or --dict"
            );
        }
        let tally = wordlist::read(&text, purpose, accents, &mut found);
        if tally.skipped() > 0 {
            report::note(format!("{name}: {tally}"));
        }
        if tally.kept() == 0 {
            bail!("{name} holds no usable word; a list has one word, or WORD;score, on each line");
        }
    }
    Ok(())
}
