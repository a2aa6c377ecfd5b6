//! Writing results. Only a whole file replaces another, and a puzzle comes with its key or not at all.

mod place;
mod staged;

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, bail};
use formats::page::Print;
use jobs::{Format, Medium};

use self::place::Place;
use self::staged::Staged;
use crate::report;
use crate::status::Status;

const BUFFER: usize = 64 << 10;
/// The first results of a stream go out one by one, and later ones at least this often.
const PROMPT_RESULTS: u64 = 64;
const FLUSH_EVERY: Duration = Duration::from_millis(20);
/// Lines of words come too fast for a look at the clock after each.
const CLOCK_EVERY: u64 = 1024;

pub(crate) struct Output {
    writer: BufWriter<Box<dyn Write + Send>>,
    staged: Option<Staged>,
    is_terminal: bool,
    medium: Medium,
    is_used: bool,
    results: u64,
    flushed_at: Instant,
}

/// No path, or `-`, is standard output.
fn named(path: Option<&Path>) -> Option<&Path> {
    path.filter(|path| *path != Path::new("-"))
}

fn failure(path: Option<&Path>) -> String {
    format!("cannot write {}", path.unwrap_or(Path::new("the output")).display())
}

fn locate(path: Option<&Path>) -> Result<Place> {
    named(path).map_or(Ok(Place::Stdout), Place::of).with_context(|| failure(path))
}

/// Refuses a key that would be written where the puzzle is. Call it before opening either, while
/// the only descriptors that a path can name are the caller's.
pub(crate) fn keep_apart(puzzle: Option<&Path>, key: &Path) -> Result<()> {
    let (place, key) = (locate(puzzle)?, locate(Some(key))?);
    if puzzle.is_some() && place == key || place.shares_a_file_with(&key) {
        let other = if puzzle.is_some() { "--output" } else { "standard output" };
        bail!("--key and {other} name the same file; give the key its own");
    }
    Ok(())
}

impl Output {
    pub(crate) fn open(path: Option<&Path>, format: Format) -> Result<Self> {
        let is_terminal = named(path).is_none() && io::stdout().is_terminal();
        if format.is_binary() && is_terminal {
            bail!("{} is a binary format; write it to a file with -o", format.name());
        }
        let colour =
            named(path).is_none() && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let (sink, staged) = open_place(locate(path)?).with_context(|| failure(path))?;
        Ok(Self {
            writer: BufWriter::with_capacity(BUFFER, sink),
            staged,
            is_terminal,
            medium: Medium { format, colour, print: Print::default() },
            is_used: false,
            results: 0,
            flushed_at: Instant::now(),
        })
    }

    pub(crate) fn laid_out(self, print: Print) -> Self {
        Self { medium: Medium { print, ..self.medium }, ..self }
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
    pub(crate) fn finish(self, status: Status) -> Result<Status> {
        Self::finish_all([self], status)
    }

    /// The same for outputs that belong together: no file is replaced unless all can be.
    pub(crate) fn finish_all(
        outputs: impl IntoIterator<Item = Self>,
        status: Status,
    ) -> Result<Status> {
        let mut files = Vec::new();
        for mut out in outputs {
            unless_unread(out.writer.flush())?;
            files.extend(out.staged.filter(|_| out.is_used));
        }
        let is_stopped = matches!(status, Status::Interrupted | Status::OutOfTime);
        for staged in files.extract_if(.., |staged| is_stopped && staged.would_replace()) {
            let path = staged.set_beside()?;
            report::note(format!(
                "the existing file is unchanged; what was found is in {}",
                path.display()
            ));
        }
        Staged::replace_all(&files).map(|()| status)
    }

    /// Writes a puzzle and its key, if it has one. What cannot be taken back is written last, and
    /// no file is replaced until all has been written.
    pub(crate) fn publish(puzzle: (Self, Vec<u8>), key: Option<(Self, Vec<u8>)>) -> Result<Status> {
        let mut parts = Vec::from_iter(key.into_iter().chain([puzzle]));
        parts.sort_by_key(|(out, _)| out.staged.is_none());
        let mut files = Vec::new();
        for (mut out, bytes) in parts {
            unless_unread(out.write_all(&bytes).and_then(|()| out.flush()))?;
            files.extend(out.staged);
        }
        Staged::replace_all(&files).map(|()| Status::Yes)
    }
}

/// A reader that has had enough changes no verdict, and may still want the run's other output.
pub(crate) fn unless_unread(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

fn open_place(place: Place) -> io::Result<(Box<dyn Write + Send>, Option<Staged>)> {
    Ok(match place {
        Place::Stdout => (Box::new(io::stdout()), None),
        Place::Stderr => (Box::new(io::stderr()), None),
        Place::Stream(path) => (Box::new(File::options().append(true).open(path)?), None),
        Place::File(path) => {
            let staged = Staged::new(path)?;
            (Box::new(staged.file.try_clone()?), Some(staged))
        }
    })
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
