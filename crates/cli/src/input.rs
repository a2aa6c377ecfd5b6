//! Reading files and standard input, within a limit.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, bail};
use formats::Accents;
use formats::wordlist::{self, Purpose};

use crate::report::{self, Diagnostic};

const MAX_BYTES: u64 = 128 << 20;

/// A file's contents, and the name that messages call it by.
pub(crate) struct Input {
    pub(crate) name: String,
    bytes: Vec<u8>,
}

impl Input {
    /// No path, or `-`, is standard input. `expected` says what should be in it.
    pub(crate) fn read(path: Option<&Path>, expected: &str) -> Result<Self> {
        let (name, bytes) = match path.filter(|path| *path != Path::new("-")) {
            Some(path) => (path.display().to_string(), read_file(path)),
            None => {
                claim_stdin(expected)?;
                ("<stdin>".to_owned(), read_limited(io::stdin().lock(), 0))
            }
        };
        Ok(Self { bytes: bytes.with_context(|| format!("cannot read {name}"))?, name })
    }

    /// Parses the contents, and names the file in any error.
    pub(crate) fn parse<T>(
        self,
        parse: impl FnOnce(Vec<u8>) -> Result<T, formats::Error>,
    ) -> Result<T> {
        parse(self.bytes).map_err(|error| Diagnostic { origin: self.name, error }.into())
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

fn read_file(path: &Path) -> Result<Vec<u8>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    read_limited(file, size)
}

fn read_limited(source: impl Read, expected_size: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if expected_size <= MAX_BYTES {
        bytes.reserve_exact(expected_size as usize + 1);
        source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    }
    if expected_size.max(bytes.len() as u64) > MAX_BYTES {
        bail!("it is larger than the limit of {} MiB", MAX_BYTES >> 20);
    }
    Ok(bytes)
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
        let name = input.name.clone();
        let tally = wordlist::read(&input.parse(formats::decode)?, purpose, accents, &mut found);
        if tally.skipped() > 0 {
            report::note(format!("{name}: {tally}"));
        }
        if tally.kept() == 0 {
            bail!("{name} holds no usable word; a list has one word, or WORD;score, on each line");
        }
    }
    Ok(())
}
