//! Running a contestant's program once, within limits, and leaving nothing of it behind.
//!
//! One thread serves all three of its pipes, and none of them blocks. So a program that does not
//! read, or a grandchild that holds a pipe open, cannot hold up the test.

use std::ffi::OsString;
use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use jobs::contest::stress::{Ending, Program, Run};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{ioctl_fionbio, ioctl_fionread};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use super::strays::Strays;

/// More output than this is taken to be endless.
pub(super) const MAX_OUTPUT: usize = 8 << 20;
/// How much of the end of standard error is kept.
const KEPT_ERRORS: usize = 4 << 10;
/// The most that is read from one pipe before the limits are looked at again.
const GULP: u64 = 1 << 20;
/// A quiet program is looked at after this share of its time so far, within these nanoseconds.
const NAP_SHARE: u32 = 10;
const NAP: [u32; 2] = [100_000, 10_000_000];

pub(super) struct Contestant<'a> {
    line: &'a [OsString],
    interrupted: Arc<AtomicBool>,
    strays: Strays,
}

impl<'a> Contestant<'a> {
    /// Takes over the signals that end a program. They would not reach the contestant's, which has
    /// a process group of its own.
    pub(super) fn new(line: &'a [OsString]) -> Result<Self> {
        let interrupted = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
            signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
        }
        Ok(Self { line, interrupted, strays: Strays::adopt() })
    }

    pub(super) fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    /// Serves the pipes until the program exits, which gives `None`, or has to be stopped.
    fn attend(&self, pid: Pid, pipes: &mut Pipes, limit: Duration) -> io::Result<Option<Ending>> {
        let started = Instant::now();
        loop {
            // It is not reaped yet, so its group's number cannot pass to another process.
            let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
            let has_exited = waitid(WaitId::Pid(pid), peek)?.is_some();
            pipes.serve()?;
            if self.is_interrupted() {
                return Ok(Some(Ending::Interrupted));
            } else if pipes.output.bytes.len() > MAX_OUTPUT {
                return Ok(Some(Ending::Flooded));
            } else if has_exited {
                return Ok(None);
            } else if started.elapsed() >= limit {
                return Ok(Some(Ending::OutOfTime));
            }
            let nap =
                (started.elapsed() / NAP_SHARE).as_nanos().clamp(NAP[0].into(), NAP[1].into());
            pipes.wait(&Timespec { tv_sec: 0, tv_nsec: nap as _ });
        }
    }

    fn end(&self, child: &mut Child) -> io::Result<ExitStatus> {
        // Either fails only if there is nothing left to end. The program may have left its group.
        let _ = (kill_process_group(Pid::from_child(child), Signal::KILL), child.kill());
        let status = child.wait();
        self.strays.end();
        status
    }
}

impl Program for Contestant<'_> {
    fn run(&mut self, input: &str, time_limit: Duration) -> Result<Run> {
        let mut command = Command::new(&self.line[0]);
        let mut pipes = Pipes::attach(command.args(&self.line[1..]), input.as_bytes())?;
        let started = Instant::now();
        let child = command.process_group(0).spawn();
        let mut child =
            child.with_context(|| format!("cannot start {}", self.line[0].display()))?;
        // This closes our copies of the ends that the program writes to.
        drop(command);

        let stopped = self.attend(Pid::from_child(&child), &mut pipes, time_limit);
        let took = started.elapsed();
        let status = self.end(&mut child)?;
        let ending = stopped.context("cannot talk to the program")?.unwrap_or(ending_of(status));
        let has_read = ioctl_fionread(&pipes.unread)? < pipes.sent as u64;
        Ok(Run { ending, output: pipes.output.bytes, errors: pipes.errors.bytes, has_read, took })
    }
}

fn ending_of(status: ExitStatus) -> Ending {
    match (status.code(), status.signal().and_then(signal_hook::low_level::signal_name)) {
        (Some(0), _) => Ending::Finished,
        (Some(code), _) => Ending::Crashed(format!("exited with status {code}")),
        (None, name) => Ending::Crashed(format!("was killed by {}", name.unwrap_or("a signal"))),
    }
}

struct Pipes<'a> {
    input: &'a [u8],
    sent: usize,
    /// Closed once all is sent.
    feed: Option<PipeWriter>,
    /// A copy of the program's end of its input, which tells how much it has left there.
    unread: PipeReader,
    output: Capture,
    errors: Capture,
}

impl<'a> Pipes<'a> {
    fn attach(command: &mut Command, input: &'a [u8]) -> io::Result<Self> {
        let (unread, feed) = io::pipe()?;
        ioctl_fionbio(&feed, true)?;
        let ((output, stdout), (errors, stderr)) = (Capture::new()?, Capture::new()?);
        command.stdin(unread.try_clone()?).stdout(stdout).stderr(stderr);
        let mut pipes = Self { input, sent: 0, feed: Some(feed), unread, output, errors };
        // A program that reads at once should find its input there, as it would in a file.
        pipes.serve().map(|()| pipes)
    }

    fn serve(&mut self) -> io::Result<()> {
        if let Some(feed) = &mut self.feed {
            self.sent += unless_blocked(feed.write(&self.input[self.sent..]))?.unwrap_or(0);
            self.feed.take_if(|_| self.sent == self.input.len());
        }
        self.output.collect()?;
        self.errors.collect()?;
        self.errors.bytes.drain(..self.errors.bytes.len().saturating_sub(KEPT_ERRORS));
        Ok(())
    }

    /// Sleeps until a pipe needs serving, or for `most`.
    fn wait(&self, most: &Timespec) {
        let sources = [&self.output.pipe, &self.errors.pipe].into_iter().flatten();
        let mut pipes = Vec::from_iter(sources.map(|pipe| PollFd::new(pipe, PollFlags::IN)));
        pipes.extend(self.feed.iter().map(|feed| PollFd::new(feed, PollFlags::OUT)));
        // A signal may cut it short, which is as well.
        let _ = poll(&mut pipes, Some(most));
    }
}

struct Capture {
    /// Closed once it has ended.
    pipe: Option<PipeReader>,
    bytes: Vec<u8>,
}

impl Capture {
    fn new() -> io::Result<(Self, PipeWriter)> {
        let (pipe, writer) = io::pipe()?;
        ioctl_fionbio(&pipe, true)?;
        Ok((Self { pipe: Some(pipe), bytes: Vec::new() }, writer))
    }

    fn collect(&mut self) -> io::Result<()> {
        if let Some(pipe) = &self.pipe
            && unless_blocked(pipe.take(GULP).read_to_end(&mut self.bytes))? == Some(0)
        {
            self.pipe = None;
        }
        Ok(())
    }
}

fn unless_blocked(moved: io::Result<usize>) -> io::Result<Option<usize>> {
    match moved {
        Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(None),
        moved => moved.map(Some),
    }
}
