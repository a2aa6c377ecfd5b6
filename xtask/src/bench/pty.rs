//! A program in a pseudo-terminal, and what its screen shows. The editor's tests use this too.

use std::io::{Read, Write};
use std::process::Child;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use pty_process::blocking::{Command, Pty};

/// A frame ends by hiding the cursor, or by showing it and moving it.
const FRAME_ENDS: [&[u8]; 2] = [b"\x1B[?25l", b"H"];

pub(crate) struct Session {
    pub(crate) child: Child,
    pub(crate) pty: Arc<Pty>,
    output: mpsc::Receiver<Vec<u8>>,
    parser: vt100::Parser,
    is_frame_whole: bool,
}

impl Session {
    pub(crate) fn start(command: Command, (columns, rows): (u16, u16)) -> Result<Self> {
        let (pty, other_end) = pty_process::blocking::open()?;
        pty.resize(pty_process::Size::new(rows, columns))?;
        let (child, pty) = (command.spawn(other_end)?, Arc::new(pty));
        let ((sender, output), reader) = (mpsc::channel(), Arc::clone(&pty));
        std::thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = (&*reader).read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let parser = vt100::Parser::new(rows, columns, 0);
        Ok(Self { child, pty, output, parser, is_frame_whole: false })
    }

    pub(crate) fn send(&mut self, keys: &str) -> Result<()> {
        Ok((&*self.pty).write_all(keys.as_bytes())?)
    }

    /// Reads until a whole frame, or the last thing written, passes `test`.
    pub(crate) fn wait(
        &mut self,
        most: Duration,
        test: impl Fn(&vt100::Screen) -> bool,
    ) -> Result<()> {
        let deadline = Instant::now() + most;
        while !(self.is_frame_whole && test(self.parser.screen())) {
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => {
                    self.parser.process(&bytes);
                    self.is_frame_whole = FRAME_ENDS.iter().any(|end| bytes.ends_with(end));
                }
                Err(_) if test(self.parser.screen()) => break,
                Err(error) => return Err(error).context(self.parser.screen().contents()),
            }
        }
        Ok(())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}
