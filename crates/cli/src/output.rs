//! Writing results, so that a failed or interrupted run leaves an existing file as it was.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use cli::jobs::{Format, Medium};
use tempfile::TempPath;

use crate::{Status, report};

const BUFFER: usize = 64 << 10;
/// The first results of a stream go out one by one, and later ones at least this often.
const PROMPT_RESULTS: u64 = 64;
const FLUSH_EVERY: Duration = Duration::from_millis(20);
/// Lines of words come too fast for a look at the clock after each.
const CLOCK_EVERY: u64 = 1024;

pub(crate) struct Output {
    writer: BufWriter<Box<dyn Write + Send>>,
    /// The temporary file being written, and the path that it is to take.
    pending: Option<(TempPath, PathBuf)>,
    is_terminal: bool,
    medium: Medium,
    is_used: bool,
    results: u64,
    flushed_at: Instant,
}

impl Output {
    /// No path, or `-`, is standard output.
    pub(crate) fn open(path: Option<&Path>, format: Format) -> Result<Self> {
        let path = path.filter(|path| *path != Path::new("-"));
        let is_terminal = path.is_none() && io::stdout().is_terminal();
        if format == Format::Puz && is_terminal {
            bail!("puz is a binary format; write it to a file with -o");
        }
        let colour = path.is_none()
            && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        let (sink, pending): (Box<dyn Write + Send>, _) = match path {
            None => (Box::new(io::stdout()), None),
            Some(path) => {
                let opened =
                    open_file(path).with_context(|| format!("cannot write {}", path.display()))?;
                (Box::new(opened.0), opened.1)
            }
        };
        Ok(Self {
            writer: BufWriter::with_capacity(BUFFER, sink),
            pending,
            is_terminal,
            medium: Medium { format, colour },
            is_used: false,
            results: 0,
            flushed_at: Instant::now(),
        })
    }

    pub(crate) fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    pub(crate) fn medium(&self) -> Medium {
        self.medium
    }

    pub(crate) fn format(&self) -> Format {
        self.medium.format
    }

    pub(crate) fn results(&self) -> u64 {
        self.results
    }

    /// Marks the end of one of many results, so that a reader need not wait for a full buffer.
    pub(crate) fn end_result(&mut self) -> io::Result<()> {
        self.results += 1;
        let is_slow = self.format() != Format::Words || self.results.is_multiple_of(CLOCK_EVERY);
        let is_due = || is_slow && self.flushed_at.elapsed() > FLUSH_EVERY;
        if self.is_terminal || self.results <= PROMPT_RESULTS || is_due() {
            self.flushed_at = Instant::now();
            self.writer.flush()?;
        }
        Ok(())
    }

    /// Puts the file in place, if anything was written, and passes `status` on. What a stopped
    /// search wrote goes beside an existing file, not over it.
    pub(crate) fn finish(mut self, status: Status) -> Result<Status> {
        self.writer.flush()?;
        drop(self.writer);
        if let Some((temporary, mut path)) = self.pending.filter(|_| self.is_used) {
            if status == Status::Interrupted && path.exists() {
                path.as_mut_os_string().push(".partial");
                report::note(format!(
                    "the existing file is unchanged; what was found is in {}",
                    path.display()
                ));
            }
            temporary.persist(&path).with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(status)
    }
}

fn open_file(path: &Path) -> Result<(File, Option<(TempPath, PathBuf)>)> {
    let existing = fs::metadata(path).ok();
    // A device or a pipe cannot be replaced, and a link should keep pointing where it did.
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return Ok((File::options().write(true).open(path)?, None));
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    if !folder.is_dir() {
        bail!("there is no folder {}", folder.display());
    }
    let temporary = tempfile::Builder::new()
        .prefix(".crossbox")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(existing) = existing {
        if existing.permissions().readonly() {
            bail!("it is read-only");
        }
        temporary.as_file().set_permissions(existing.permissions())?;
    }
    let (file, temporary) = temporary.into_parts();
    Ok((file, Some((temporary, path))))
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.is_used = true;
        self.writer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}
