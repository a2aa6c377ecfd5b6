//! `edit`: opening the inputs, and passing keys, news and signals to the editor.

mod disk;
mod terminal;

use std::io::{self, IsTerminal};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use cli::editor::{Editor, Setup};
use jobs::{Notes, dictionary};
use ratatui_crossterm::crossterm::event::{self, KeyEventKind};

use self::disk::Disk;
use self::terminal::{Event, Screen};
use crate::args::construct::Edit;
use crate::status::Status;

/// How often the file is looked at for changes.
const WATCH_EVERY: Duration = Duration::from_secs(1);
/// News can come thousands of times a second, and is drawn no more often than this.
const FRAME: Duration = Duration::from_millis(8);

pub(super) fn edit(args: &Edit) -> Result<Status> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "edit needs a terminal; in a script, use `crossbox fill`, `design` and `check grid`"
    );
    let (setup, disk) = open(args)?;
    let (sender, events) = mpsc::channel();
    let post = sender.clone();
    let post = Arc::new(move |news| _ = post.send(Event::News(news)));
    let mut editor = Editor::new(setup, Box::new(disk), post)?;
    let ending = Screen::open(&sender).and_then(|screen| run(&mut editor, screen, &events));
    editor.journal()?;
    match ending? {
        Some(signal) => std::process::exit(128 + signal),
        None => Ok(Status::Yes),
    }
}

fn open(args: &Edit) -> Result<(Setup, Disk)> {
    let (mut notes, spelling) = (Notes::default(), args.reading.spelling.resolve());
    let mut disk = Disk::new(args);
    let (document, format) = disk.open(args.size, &mut notes)?;
    let lists = args.dictionary.read(args.reading.spelling)?;
    let lists = dictionary::Settings {
        preferred: args.preference.read()?,
        // A ban is a score below zero.
        min_score: lists.min_score.max(Some(0)),
        keeps_low_scores: true,
        ..lists
    };
    let setup = Setup {
        document,
        credits: args.credits.resolve(),
        name: args.file.display().to_string(),
        format,
        unsaved: disk.unsaved(),
        lists: dictionary::read(lists, &mut notes)?,
        personal: disk.personal(&mut notes)?,
        notes: notes.0.iter().map(|(heading, note)| format!("{heading}: {note}")).collect(),
        rules: args.rules.resolve(),
        spelling,
        colour: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
    };
    Ok((setup, disk))
}

/// Returns the signal that ended it, if one did.
fn run(
    editor: &mut Editor,
    mut screen: Screen,
    events: &mpsc::Receiver<Event>,
) -> Result<Option<i32>> {
    let (mut due, mut next_look) = (Some(Instant::now()), Instant::now() + WATCH_EVERY);
    while !editor.has_quit() {
        let wait = due.unwrap_or(next_look).saturating_duration_since(Instant::now());
        match events.recv_timeout(wait) {
            Ok(Event::Signal(signal)) => return Ok(Some(signal)),
            Ok(Event::News(news)) => {
                editor.hear(news);
                due = due.or(Some(Instant::now() + FRAME));
            }
            Ok(Event::Terminal(event)) => {
                match event? {
                    event::Event::Key(key) if key.kind != KeyEventKind::Release => {
                        editor.press(key)
                    }
                    event::Event::Paste(text) => editor.paste(&text),
                    _ => {}
                }
                due = Some(Instant::now());
            }
            // Nothing is waiting, so this is the time to draw.
            Err(_) if due.take().is_some() => {
                // The editor says so itself if this fails.
                let _ = editor.journal();
                screen.draw(editor)?;
                editor.think();
            }
            Err(_) => {
                ensure!(io::stdin().is_terminal(), "the terminal has closed");
                next_look = Instant::now() + WATCH_EVERY;
                due = editor.watch_disk().then(Instant::now);
            }
        }
    }
    Ok(None)
}
