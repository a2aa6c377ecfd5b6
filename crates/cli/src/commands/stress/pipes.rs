//! The standard input, output and error of a contestant's program.
//!
//! One thread serves all three pipes, and our ends of them never block. So a program that does not
//! read its input cannot hold up the test, and nor can a grandchild that keeps a pipe open.

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::process::Command;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{ioctl_fionbio, ioctl_fionread};

/// How much of the end of standard error is kept.
const KEPT_ERROR_BYTES: usize = 4 << 10;
/// The most that is read from one pipe before the caller checks its time and output limits again.
const MAX_BYTES_PER_READ: u64 = 1 << 20;

pub(super) struct Pipes<'a> {
    input: &'a [u8],
    bytes_sent: usize,
    /// This is closed once all of the input has been sent.
    input_writer: Option<PipeWriter>,
    /// A copy of the program's end of its standard input. It is only for counting the unread bytes.
    input_reader: PipeReader,
    pub(super) output: Capture,
    pub(super) errors: Capture,
}

impl<'a> Pipes<'a> {
    /// Connects new pipes to a command that has not been started yet.
    pub(super) fn attach(command: &mut Command, input: &'a [u8]) -> io::Result<Self> {
        let (input_reader, input_writer) = io::pipe()?;
        ioctl_fionbio(&input_writer, true)?;
        let (output, output_writer) = Capture::new()?;
        let (errors, error_writer) = Capture::new()?;
        command.stdin(input_reader.try_clone()?).stdout(output_writer).stderr(error_writer);

        let input_writer = Some(input_writer);
        let mut pipes = Self { input, bytes_sent: 0, input_writer, input_reader, output, errors };
        // A program that reads at once should find its input there, as it would in a file.
        pipes.transfer()?;
        Ok(pipes)
    }

    /// Sends and receives whatever can be without waiting.
    pub(super) fn transfer(&mut self) -> io::Result<()> {
        if let Some(writer) = &mut self.input_writer {
            match writer.write(&self.input[self.bytes_sent..]) {
                Ok(count) => self.bytes_sent += count,
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                Err(error) => return Err(error),
            }
            if self.bytes_sent == self.input.len() {
                self.input_writer = None;
            }
        }

        self.output.read_available()?;
        self.errors.read_available()?;
        let excess = self.errors.bytes.len().saturating_sub(KEPT_ERROR_BYTES);
        self.errors.bytes.drain(..excess);
        Ok(())
    }

    /// Sleeps until a pipe is ready, but for no longer than `timeout`.
    pub(super) fn wait(&self, timeout: Duration) {
        let mut pipes = Vec::new();
        for reader in [&self.output.reader, &self.errors.reader].into_iter().flatten() {
            pipes.push(PollFd::new(reader, PollFlags::IN));
        }
        if let Some(writer) = &self.input_writer {
            pipes.push(PollFd::new(writer, PollFlags::OUT));
        }

        let timeout = Timespec::try_from(timeout).expect("the timeout is short");
        // This fails if a signal comes, which is a good time to wake up anyway.
        let _ = poll(&mut pipes, Some(&timeout));
    }

    /// Whether the program has read any of its input.
    pub(super) fn has_been_read_from(&self) -> io::Result<bool> {
        Ok(ioctl_fionread(&self.input_reader)? < self.bytes_sent as u64)
    }
}

/// A pipe that the program writes to, and what has come through it.
pub(super) struct Capture {
    /// This is closed once the pipe has ended.
    reader: Option<PipeReader>,
    pub(super) bytes: Vec<u8>,
}

impl Capture {
    fn new() -> io::Result<(Self, PipeWriter)> {
        let (reader, writer) = io::pipe()?;
        ioctl_fionbio(&reader, true)?;
        Ok((Self { reader: Some(reader), bytes: Vec::new() }, writer))
    }

    fn read_available(&mut self) -> io::Result<()> {
        let Some(reader) = &self.reader else { return Ok(()) };
        match reader.take(MAX_BYTES_PER_READ).read_to_end(&mut self.bytes) {
            Ok(0) => self.reader = None,
            Ok(_) => {}
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}
