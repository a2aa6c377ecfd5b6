//! Taking over the terminal, and giving it back however the run ends.

use std::io::{self, BufWriter, Stdout};
use std::sync::mpsc::Sender;
use std::thread;

use anyhow::Result;
use cli::editor::{Editor, News};
use ratatui_core::terminal::Terminal;
use ratatui_crossterm::CrosstermBackend;
use ratatui_crossterm::crossterm::event::{self, DisableBracketedPaste, EnableBracketedPaste};
use ratatui_crossterm::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui_crossterm::crossterm::{cursor, execute, style};

/// A whole frame goes out in one write, and so does not flicker.
const FRAME_BYTES: usize = 256 << 10;

pub(super) enum Event {
    Terminal(io::Result<event::Event>),
    News(News),
    #[cfg_attr(not(unix), expect(dead_code))]
    Signal(i32),
}

pub(super) struct Screen(Terminal<CrosstermBackend<BufWriter<Stdout>>>);

impl Screen {
    pub(super) fn open(events: &Sender<Event>) -> Result<Self> {
        #[cfg(unix)]
        pass_on_signals(events.clone())?;
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // On whichever thread it was, the others must not go on drawing.
            std::process::exit(101);
        }));
        let out = BufWriter::with_capacity(FRAME_BYTES, io::stdout());
        let screen = Self(Terminal::new(CrosstermBackend::new(out))?);
        terminal::enable_raw_mode()?;
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            terminal::Clear(terminal::ClearType::All),
            EnableBracketedPaste
        )?;
        let events = events.clone();
        thread::spawn(move || {
            let mut is_open = true;
            while is_open {
                let event = event::read();
                is_open = event.is_ok() & events.send(Event::Terminal(event)).is_ok();
            }
        });
        Ok(screen)
    }

    pub(super) fn draw(&mut self, editor: &mut Editor) -> Result<()> {
        Ok(self.0.draw(|frame| editor.draw(frame)).map(drop)?)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// A terminal that has gone needs no restoring, so failure is no matter.
fn restore() {
    let _ = execute!(
        io::stdout(),
        style::ResetColor,
        DisableBracketedPaste,
        LeaveAlternateScreen,
        cursor::Show
    );
    let _ = terminal::disable_raw_mode();
}

#[cfg(unix)]
fn pass_on_signals(events: Sender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, TERM_SIGNALS};
    let mut signals = signal_hook::iterator::Signals::new(TERM_SIGNALS.iter().chain(&[SIGHUP]))?;
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| events.send(Event::Signal(signal))).is_ok()
    });
    Ok(())
}
