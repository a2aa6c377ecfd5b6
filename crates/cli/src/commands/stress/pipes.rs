//! The standard input, output and error of a contestant's program.
//!
//! Each pipe is served by a thread of its own, and nothing waits long for those threads. So a
//! program that does not read its input cannot hold up the test, and nor can a grandchild that keeps
//! a pipe open.

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// Output of more than this is taken to be endless.
pub(super) const MAX_OUTPUT_BYTES: usize = 8 << 20;
/// How much of the end of standard error is kept.
const KEPT_ERROR_BYTES: usize = 4 << 10;
const BYTES_PER_READ: usize = 64 << 10;
/// The pipes close when the program has been ended. This is only for a descendant that has escaped.
const MAX_WAIT_FOR_CLOSING: Duration = Duration::from_millis(500);

/// Bytes that the program has written.
enum Written {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

pub(super) struct Pipes {
    input_length: u64,
    /// A copy of the program's end of its standard input. It is only for counting the unread bytes.
    input_reader: PipeReader,
    written: Receiver<Written>,
    pub(super) output: Vec<u8>,
    pub(super) errors: Vec<u8>,
}

impl Pipes {
    /// Connects new pipes to a command that has not been started yet.
    pub(super) fn attach(command: &mut Command, input: &str) -> io::Result<Self> {
        let (input_reader, mut input_writer) = io::pipe()?;
        let bytes = input.as_bytes().to_vec();
        thread::Builder::new().spawn(move || input_writer.write_all(&bytes))?;

        // The channel holds one item, so a program that prints without end is made to wait.
        let (sender, written) = mpsc::sync_channel(1);
        command.stdin(input_reader.try_clone()?);
        command.stdout(forwarding_pipe(sender.clone(), Written::Output)?);
        command.stderr(forwarding_pipe(sender, Written::Errors)?);

        let input_length = input.len() as u64;
        Ok(Self { input_length, input_reader, written, output: Vec::new(), errors: Vec::new() })
    }

    /// Takes in what the program writes next, but waits no longer than `timeout` for that. Returns
    /// false at once if both of its output pipes have closed.
    pub(super) fn receive(&mut self, timeout: Duration) -> bool {
        match self.written.recv_timeout(timeout) {
            Ok(Written::Output(bytes)) => self.output.extend(bytes),
            Ok(Written::Errors(bytes)) => {
                self.errors.extend(bytes);
                self.errors.drain(..self.errors.len().saturating_sub(KEPT_ERROR_BYTES));
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return false,
        }
        true
    }

    /// Takes in what is still in the pipes of a program that has been ended.
    pub(super) fn receive_the_rest(&mut self) {
        let began = Instant::now();
        while let Some(time_left) = MAX_WAIT_FOR_CLOSING.checked_sub(began.elapsed()) {
            if self.is_output_endless() || !self.receive(time_left) {
                return;
            }
        }
    }

    pub(super) fn is_output_endless(&self) -> bool {
        self.output.len() > MAX_OUTPUT_BYTES
    }

    /// Whether a program that has been ended had read any of its input.
    pub(super) fn has_been_read_from(&mut self) -> io::Result<bool> {
        let unread = io::copy(&mut self.input_reader, &mut io::sink())?;
        Ok(unread < self.input_length)
    }
}

/// Makes a pipe, and a thread that sends on whatever comes through it.
fn forwarding_pipe(
    sender: SyncSender<Written>,
    label: fn(Vec<u8>) -> Written,
) -> io::Result<PipeWriter> {
    let (mut reader, writer) = io::pipe()?;
    thread::Builder::new().spawn(move || {
        let mut buffer = vec![0; BYTES_PER_READ];
        loop {
            let count = match reader.read(&mut buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Ok(0) | Err(_) => return,
                Ok(count) => count,
            };
            if sender.send(label(buffer[..count].to_vec())).is_err() {
                return;
            }
        }
    })?;
    Ok(writer)
}
