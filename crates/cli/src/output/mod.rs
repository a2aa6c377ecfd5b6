//! Writing results to standard output or to files.
//!
//! Only a whole file ever replaces another, and files that belong together are replaced together.

mod destination;
pub(crate) mod folder;
mod place;
mod staged;

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, bail};
use jobs::{Format, RenderOptions};

use self::place::Place;
use self::staged::StagedFile;
use crate::run::Run;
use crate::status::Status;

pub(crate) use self::destination::{Destination, PageOption};

const BUFFER_BYTES: usize = 64 << 10;
/// This many first results of a list are flushed one by one, so that a reader sees them at once.
const UNBUFFERED_RESULTS: u64 = 64;
/// Later results are flushed about this often.
const FLUSH_INTERVAL: Duration = Duration::from_millis(20);
/// Chains come too fast to look at the clock after each, so that is done only after this many.
const CHAINS_PER_CLOCK_CHECK: u64 = 1024;

/// One open output of a run. Nothing is lost or replaced until [`Output::finish`] is called.
pub(crate) struct Output<'r> {
    run: &'r Run,
    writer: BufWriter<Box<dyn Write + Send + 'r>>,
    /// The file that is being written, unless the output is a stream.
    file: Option<StagedFile>,
    format: Format,
    colour: bool,
    setup: formats::page::Setup,
    is_terminal: bool,

    has_begun: bool,
    result_count: u64,
    last_flush: Instant,
}

impl<'r> Output<'r> {
    /// Commands do not call this, but [`Run::open`].
    pub(crate) fn open(run: &'r Run, destination: &Destination, format: Format) -> Result<Self> {
        let is_stdout = destination.is_stdout();
        let is_terminal = is_stdout && io::stdout().is_terminal();
        if is_terminal && format.is_binary() {
            bail!("{format} is a binary format; write it to a file with -o");
        }
        let colour = is_stdout && AutoStream::choice(&io::stdout()) != ColorChoice::Never;

        let mut setup = destination.setup.clone();
        for path in destination.font_files.iter().filter(|_| format.has_pages()) {
            let jobs::Input { name, bytes } = crate::input::Origin::Path(path).read()?;
            let added = setup.fonts.add(bytes);
            added.map_err(|error| jobs::Error::from(jobs::InputError { name, error }))?;
        }

        let mut file = None;
        let failure = || destination.failure();
        let sink: Box<dyn Write + Send> = match destination.place()? {
            Place::Stdout if is_terminal => Box::new(Terminal { run }),
            Place::Stdout => Box::new(io::stdout()),
            Place::Stderr => Box::new(io::stderr()),
            Place::Stream(path) => {
                // Opening a named pipe waits for its reader.
                let opened = run.off_the_clock(|| File::options().append(true).open(path));
                Box::new(opened.with_context(failure)?)
            }
            Place::File(path) => {
                let staged = file.insert(StagedFile::new(path).with_context(failure)?);
                Box::new(staged.writer().with_context(failure)?)
            }
        };

        Ok(Self {
            run,
            writer: BufWriter::with_capacity(BUFFER_BYTES, sink),
            file,
            format,
            colour,
            setup,
            is_terminal,
            has_begun: false,
            result_count: 0,
            last_flush: Instant::now(),
        })
    }

    pub(crate) fn options(&self) -> RenderOptions<'_> {
        RenderOptions {
            format: self.format,
            colour: self.colour,
            setup: &self.setup,
            notes: self.run,
        }
    }

    pub(crate) fn format(&self) -> Format {
        self.format
    }

    pub(crate) fn is_file(&self) -> bool {
        self.file.is_some()
    }

    /// How many results have been [ended](Self::end_result).
    pub(crate) fn result_count(&self) -> u64 {
        self.result_count
    }

    /// Tells the run that there is a result to show. Writing does this too, so it is needed only
    /// before a result that takes a while to render.
    #[inline]
    pub(crate) fn begin(&mut self) {
        if !self.has_begun {
            self.has_begun = true;
            self.run.begin_results();
        }
    }

    /// Marks the end of one result of a list, so that a reader need not wait for a full buffer.
    pub(crate) fn end_result(&mut self) -> io::Result<()> {
        self.result_count += 1;
        let may_check_clock = self.format() != Format::Words
            || self.result_count.is_multiple_of(CHAINS_PER_CLOCK_CHECK);
        if self.is_terminal
            || self.result_count <= UNBUFFERED_RESULTS
            || (may_check_clock && self.last_flush.elapsed() > FLUSH_INTERVAL)
        {
            self.last_flush = Instant::now();
            self.writer.flush()?;
        }
        Ok(())
    }

    /// Puts the file in place, if anything was written to it, and passes `status` on.
    ///
    /// What a stopped search has written goes beside an existing file, and not over it.
    pub(crate) fn finish(self, status: Status) -> Result<Status> {
        Self::finish_all([self], status)
    }

    /// The same for outputs that belong together. No file is replaced unless all of them can be.
    pub(crate) fn finish_all(
        outputs: impl IntoIterator<Item = Self>,
        status: Status,
    ) -> Result<Status> {
        let mut replacements = Vec::new();
        for mut output in outputs {
            ignore_closed_pipe(output.writer.flush())?;
            let Some(file) = output.file.filter(|_| output.has_begun) else { continue };

            if status.is_stopped() && file.would_replace() {
                let partial = file.save_as_partial()?;
                let partial = partial.display();
                output.run.note(&format!(
                    "the existing file is unchanged; what was found is in {partial}"
                ));
            } else {
                replacements.push(file);
            }
        }
        StagedFile::replace_all(&replacements)?;
        Ok(status)
    }
}

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes)?;
        Ok(bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.begin();
        self.writer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// Standard output, where it shares a terminal with the progress bar.
struct Terminal<'r> {
    run: &'r Run,
}

impl Write for Terminal<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.run.without_progress_bar(|| io::stdout().write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.run.without_progress_bar(|| io::stdout().flush())
    }
}

/// Treats a closed pipe as success. A reader that has had enough changes no verdict, and may still
/// want the run's other output.
pub(crate) fn ignore_closed_pipe(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

/// Replaces an ordinary file in one step, or makes a new one.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let file = stage_file(path)?;
    let written = file.writer().and_then(|mut writer| writer.write_all(bytes));
    written.with_context(|| write_failure(path))?;
    StagedFile::replace_all(&[file])
}

/// Fails if [`write_file`] could not even begin to write to this path.
pub(crate) fn check_writable(path: &Path) -> Result<()> {
    stage_file(path)?;
    Ok(())
}

fn stage_file(path: &Path) -> Result<StagedFile> {
    let Place::File(real_path) = Place::of(path).with_context(|| write_failure(path))? else {
        bail!("{} is not an ordinary file", path.display());
    };
    StagedFile::new(real_path).with_context(|| write_failure(path))
}

fn write_failure(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
