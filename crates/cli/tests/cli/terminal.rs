//! Running a program in a pseudo-terminal, and reading its screen.

use std::io::{Read, Write};
use std::path::Path;
use std::process::Child;
use std::sync::{Arc, Mutex};
use std::thread;

use pty_process::blocking::{Command, Pty};
use rustix::termios::{LocalModes, tcgetattr};

use crate::wait_until;

const ROWS: u16 = 40;
const COLUMNS: u16 = 120;

/// A running program. Dropping this kills it, so that a failed test leaves nothing behind.
pub(crate) struct TerminalSession {
    pub(crate) child: Child,
    pty: Arc<Pty>,
    emulator: Arc<Mutex<vt100::Parser>>,
}

impl TerminalSession {
    pub(crate) fn start(program: &Path, arguments: &str, folder: &Path) -> Self {
        let (pty, child_end) = pty_process::blocking::open().unwrap();
        pty.resize(pty_process::Size::new(ROWS, COLUMNS)).unwrap();
        let command = Command::new(program).args(arguments.split_whitespace()).current_dir(folder);
        let child = command.spawn(child_end).unwrap();

        let emulator = Arc::new(Mutex::new(vt100::Parser::new(ROWS, COLUMNS, 0)));
        let session = Self { child, pty: Arc::new(pty), emulator };
        session.read_output_in_background();
        session
    }

    fn read_output_in_background(&self) {
        let pty = Arc::clone(&self.pty);
        let emulator = Arc::clone(&self.emulator);
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = (&*pty).read(&mut buffer) {
                emulator.lock().unwrap().process(&buffer[..length]);
            }
        });
    }

    pub(crate) fn screen(&self) -> String {
        self.emulator.lock().unwrap().screen().contents()
    }

    pub(crate) fn press(&self, keys: &str) {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
    }

    #[track_caller]
    pub(crate) fn wait_until(&self, is_done: impl FnMut() -> bool) {
        assert!(wait_until(is_done), "the program is stuck at:\n{}", self.screen());
    }

    /// Presses the keys, and waits until the screen shows `text`.
    #[track_caller]
    pub(crate) fn press_until(&self, keys: &str, text: &str) {
        self.press(keys);
        self.wait_until(|| self.screen().contains(text));
    }

    /// Checks that the program leaves the terminal as it found it, and returns its exit status.
    pub(crate) fn wait_for_exit(&mut self) -> Option<i32> {
        self.wait_until(|| {
            let emulator = self.emulator.lock().unwrap();
            let screen = emulator.screen();
            !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste()
        });
        let status = self.child.wait().unwrap();
        assert!(tcgetattr(&*self.pty).unwrap().local_modes.contains(LocalModes::ECHO));
        status.code()
    }
}

impl Drop for TerminalSession {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
