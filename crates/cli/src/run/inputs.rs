//! How a run reads its inputs.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use anyhow::{Result, bail, ensure};
use jobs::Input;

use super::Run;
use crate::input::{MAX_BYTES, MAX_MIB, Origin};

impl Run {
    /// Reads a file. No path, or `-`, means standard input. `expected` says what should be in it.
    pub(crate) fn read(&self, path: Option<&Path>, expected: &str) -> Result<Input> {
        let origin = Origin::of(path);
        if let Origin::Stdin = origin {
            if io::stdin().is_terminal() {
                bail!("expected {expected}; name a file or pipe one in, or see --help");
            }
            if self.has_read_stdin.swap(true, Ordering::Relaxed) {
                bail!(
                    "only one input can come from standard input; name a file that holds {expected}"
                );
            }
        }

        if origin.may_block() { self.off_the_clock(|| origin.read()) } else { origin.read() }
    }

    /// Reads an input that may be left out. Only `-` means standard input.
    pub(crate) fn read_if_named(
        &self,
        path: Option<&Path>,
        expected: &str,
    ) -> Result<Option<Input>> {
        match path {
            Some(path) => Ok(Some(self.read(Some(path), expected)?)),
            None => Ok(None),
        }
    }

    /// Reads word lists, which must together be within the limit for one input.
    pub(crate) fn read_lists(&self, paths: &[PathBuf]) -> Result<Vec<Input>> {
        let too_large = || format!("the lists are larger than the limit of {MAX_MIB} MiB in all");
        if paths.len() > 1 {
            let files = paths.iter().filter_map(|path| fs::metadata(path).ok());
            ensure!(files.map(|file| file.len()).sum::<u64>() <= MAX_BYTES, too_large());
        }

        // The size of a pipe is known only once it has been read.
        let mut lists = Vec::new();
        let mut total_bytes = 0;
        for path in paths {
            let list = self.read(Some(path), "a word list")?;
            total_bytes += list.bytes.len() as u64;
            ensure!(total_bytes <= MAX_BYTES, too_large());
            lists.push(list);
        }
        Ok(lists)
    }
}
