//! Runs a program in a pseudo-terminal, types into it, and reads its screen.

use std::io::{Read, Write};
use std::process::Child;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use pty_process::blocking::{Command, Pty};

pub(crate) const COLUMNS: u16 = 120;
pub(crate) const ROWS: u16 = 40;

/// Dropping this ends the program.
pub(crate) struct Terminal {
    child: Child,
    pty: Arc<Pty>,
    output: mpsc::Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// What the program wrote last.
    latest_output: Vec<u8>,
    /// The longest that any wait may take.
    limit: Duration,
}

impl Terminal {
    pub(crate) fn start(command: Command, limit: Duration) -> Result<Self> {
        let (pty, other_end) = pty_process::blocking::open()?;
        pty.resize(pty_process::Size::new(ROWS, COLUMNS))?;
        let child = command.spawn(other_end)?;
        let pty = Arc::new(pty);

        let (sender, output) = mpsc::channel();
        let reader = Arc::clone(&pty);
        std::thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = (&*reader).read(&mut buffer) {
                if sender.send(buffer[..length].to_vec()).is_err() {
                    break;
                }
            }
        });
        let parser = vt100::Parser::new(ROWS, COLUMNS, 0);
        Ok(Self { child, pty, output, parser, latest_output: Vec::new(), limit })
    }

    pub(crate) fn send(&mut self, keys: &str) -> Result<()> {
        Ok((&*self.pty).write_all(keys.as_bytes())?)
    }

    pub(crate) fn shows(&self, text: &str) -> bool {
        self.parser.screen().contents().contains(text)
    }

    /// Whether the editor has finished a frame. It ends one by hiding the cursor, or by showing it and
    /// moving it.
    pub(crate) fn is_frame_whole(&self) -> bool {
        self.latest_output.ends_with(b"\x1B[?25l") || self.latest_output.ends_with(b"H")
    }

    /// Reads until `test` passes. If it never does, the error shows the screen.
    pub(crate) fn wait_until(&mut self, test: impl Fn(&Self) -> bool) -> Result<()> {
        let deadline = Instant::now() + self.limit;
        while !test(self) {
            let time_left = deadline.saturating_duration_since(Instant::now());
            let received = self.output.recv_timeout(time_left);
            self.latest_output = received.with_context(|| self.parser.screen().contents())?;
            self.parser.process(&self.latest_output);
        }
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // These fail only if the program has already ended.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
