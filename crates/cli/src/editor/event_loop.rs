//! The editor's main loop.
//!
//! Keys, search updates and signals all arrive on one channel. The loop draws only when that
//! channel is empty, so a burst of keys costs one frame and starts one set of searches.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use jobs::editor::{Action, Editor, RecoveryStatus, SearchId, SearchUpdate};
use ratatui_crossterm::crossterm::event::{self as input, KeyEventKind};

use super::app::App;
use super::disk::Disk;
use super::input::read_events;
use super::searches::{SearchThreads, TimeLimits};
use super::terminal::Screen;
use super::view_state::ViewState;

/// How often the files are checked for changes that were made elsewhere.
const FILE_CHECK_INTERVAL: Duration = Duration::from_secs(1);

/// Search updates can come thousands of times a second. They are drawn no more often than this.
const FRAME_INTERVAL: Duration = Duration::from_millis(8);

/// Why the editor has ended.
pub(crate) enum Ending {
    /// The user has quit.
    Quit,
    /// The process has received the signal with this number.
    Signal(i32),
}

enum Event {
    Input(io::Result<input::Event>),
    Search(SearchId, SearchUpdate),
    #[cfg_attr(not(unix), expect(dead_code))]
    Signal(i32),
}

/// Runs the editor in the terminal until it ends. However it ends, unsaved work is kept.
pub(crate) fn run(editor: Editor, view_state: ViewState, disk: Disk) -> Result<Ending> {
    let (sender, events) = mpsc::channel();
    let search_sender = sender.clone();
    let searches = SearchThreads::new(TimeLimits::default(), move |id, update| {
        // Sending fails only once the editor has ended.
        let _ = search_sender.send(Event::Search(id, update));
    });
    let mut app = App::new(editor, view_state, searches, disk);

    let ending = run_in_terminal(&mut app, sender, &events);

    app.dispatch(Action::Autosave);
    if let RecoveryStatus::Failed(reason) = &app.editor().file().recovery {
        bail!("{reason}");
    }
    ending
}

fn run_in_terminal(
    app: &mut App<Disk>,
    sender: Sender<Event>,
    events: &Receiver<Event>,
) -> Result<Ending> {
    #[cfg(unix)]
    forward_signals(sender.clone())?;
    let mut screen = Screen::open()?;
    forward_input(sender);

    let mut next_frame = Some(Instant::now());
    let mut next_file_check = Instant::now() + FILE_CHECK_INTERVAL;
    while !app.editor().has_quit() {
        let wake_time = next_frame.unwrap_or(next_file_check);
        match events.recv_timeout(wake_time.saturating_duration_since(Instant::now())) {
            Ok(Event::Signal(signal)) => return Ok(Ending::Signal(signal)),
            Ok(Event::Input(Ok(input::Event::Mouse(mouse)))) if mouse.kind.is_moved() => {}
            Ok(Event::Input(event)) => {
                handle_input(app, event?);
                next_frame = Some(Instant::now());
            }
            Ok(Event::Search(id, update)) => {
                app.handle_search_update(id, update);
                next_frame.get_or_insert(Instant::now() + FRAME_INTERVAL);
            }
            Err(_) if next_frame.is_some() => {
                next_frame = None;
                show_frame(app, &mut screen)?;
            }
            Err(_) => {
                ensure!(io::stdin().is_terminal(), "the terminal has closed");
                next_file_check = Instant::now() + FILE_CHECK_INTERVAL;
                if app.check_files() {
                    next_frame = Some(Instant::now());
                }
            }
        }
    }
    Ok(Ending::Quit)
}

fn handle_input(app: &mut App<Disk>, event: input::Event) {
    match event {
        input::Event::Key(key) if key.kind != KeyEventKind::Release => app.handle_key_event(key),
        input::Event::Mouse(mouse) => app.handle_mouse(mouse),
        input::Event::Paste(text) => app.handle_paste(text),
        _ => {}
    }
}

/// Autosaves before drawing, so that whatever the user has seen is safe. Searches start after
/// drawing, so that they do not delay it.
fn show_frame(app: &mut App<Disk>, screen: &mut Screen) -> Result<()> {
    app.dispatch(Action::Autosave);
    screen.draw(|frame| app.draw(frame))?;
    app.dispatch(Action::Analyse);
    Ok(())
}

/// Starts a thread that sends on the terminal's input, up to and including the first error.
fn forward_input(sender: Sender<Event>) {
    thread::spawn(move || {
        let error = loop {
            match read_events() {
                Ok(events) => {
                    for event in events {
                        // Sending fails only once the editor has ended.
                        let _ = sender.send(Event::Input(Ok(event)));
                    }
                }
                Err(error) => break error,
            }
        };
        let _ = sender.send(Event::Input(Err(error)));
    });
}

/// Sends on the signals that would otherwise end the process at once.
#[cfg(unix)]
fn forward_signals(sender: Sender<Event>) -> io::Result<()> {
    crate::run::signals::forward_termination(move |signal| {
        // Sending fails only once the editor has ended.
        let _ = sender.send(Event::Signal(signal));
    })
}
