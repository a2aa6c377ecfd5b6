//! Takes over the terminal, and gives it back however the editor ends.

use std::io::{self, BufWriter, Stdout};

use ratatui_core::terminal::{Frame, Terminal};
use ratatui_crossterm::CrosstermBackend;
use ratatui_crossterm::crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use ratatui_crossterm::crossterm::terminal::{
    self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen,
};
use ratatui_crossterm::crossterm::{cursor, execute, style};

/// A whole frame fits in a buffer of this size. It goes out in one write, and so does not flicker.
const FRAME_BYTES: usize = 256 * 1024;

/// On Windows, crossterm cannot read the marks around a paste, and an old console refuses them.
const CAN_BRACKET_PASTES: bool = !cfg!(windows);

/// The status with which a Rust program usually exits after a panic.
const PANIC_STATUS: i32 = 101;

/// The terminal in raw mode, on its alternate screen. Dropping this restores the terminal.
pub(super) struct Screen {
    terminal: Terminal<CrosstermBackend<BufWriter<Stdout>>>,
}

impl Screen {
    pub(super) fn open() -> io::Result<Self> {
        restore_on_panic();

        // The screen is made first, so that it restores the terminal if a later step fails.
        let writer = BufWriter::with_capacity(FRAME_BYTES, io::stdout());
        let screen = Self { terminal: Terminal::new(CrosstermBackend::new(writer))? };
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), EnableMouseCapture)?;
        if CAN_BRACKET_PASTES {
            execute!(io::stdout(), EnableBracketedPaste)?;
        }
        Ok(screen)
    }

    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(draw).map(drop)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

fn restore_on_panic() {
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        report_panic(panic);
        // The panic may be on a search's thread, and the main thread must not go on drawing.
        std::process::exit(PANIC_STATUS);
    }));
}

/// Errors are ignored, because a terminal that has gone needs no restoring.
fn restore() {
    if CAN_BRACKET_PASTES {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
    }
    let _ = execute!(
        io::stdout(),
        style::ResetColor,
        DisableMouseCapture,
        LeaveAlternateScreen,
        cursor::Show
    );
    let _ = terminal::disable_raw_mode();
}
