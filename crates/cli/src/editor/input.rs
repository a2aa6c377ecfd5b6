//! Reads the terminal's events, and puts together those that arrive in pieces.
//!
//! Two things come as several keys: an Alt key on some terminals, and any paste on Windows. Both are
//! told from typing by their keys arriving in one *burst*, with no time between them.

use std::io;
use std::time::Duration;

use ratatui_crossterm::crossterm::event::{self, Event, KeyCode, KeyEvent};

use super::key::{Key, alt_key_after_esc, key_of};

/// On Windows, keys that are no further apart than this were pasted. Nobody types so fast.
const MAX_GAP_IN_PASTE: Duration = Duration::from_millis(3);

/// Waits for the next event, and returns it with any others of its burst.
pub(super) fn read_events() -> io::Result<Vec<Event>> {
    let first = event::read()?;
    match first.as_key_press_event() {
        Some(key) if key.code == KeyCode::Esc => {
            Ok(join_alt_keys(&read_burst(first, Duration::ZERO)?))
        }
        Some(key) if cfg!(windows) && character_of(key).is_some() => {
            Ok(join_paste(read_burst(first, MAX_GAP_IN_PASTE)?))
        }
        _ => Ok(vec![first]),
    }
}

fn read_burst(first: Event, max_gap: Duration) -> io::Result<Vec<Event>> {
    let mut events = vec![first];
    while event::poll(max_gap)? {
        events.push(event::read()?);
    }
    Ok(events)
}

fn join_alt_keys(mut events: &[Event]) -> Vec<Event> {
    let mut joined = Vec::new();
    while let [event, rest @ ..] = events {
        events = rest;
        let is_esc = event.as_key_event().is_some_and(|key| key.code == KeyCode::Esc);
        if is_esc
            && let Some((alt_key, length)) =
                alt_key_after_esc(rest.iter().map_while(Event::as_key_event))
        {
            joined.push(Event::Key(alt_key));
            events = &rest[length..];
        } else {
            joined.push(event.clone());
        }
    }
    joined
}

/// Turns each run of several characters in a burst into a paste, so that none acts as a command.
/// Every other key and event keeps its place, as a slow connection can make a burst of any typing.
fn join_paste(mut burst: Vec<Event>) -> Vec<Event> {
    burst.retain(|event| !event.is_key_release());
    let character = |event: &Event| event.as_key_event().and_then(character_of);

    let mut joined = Vec::new();
    for run in burst.chunk_by(|one, next| character(one).is_some() && character(next).is_some()) {
        match run {
            [event] => joined.push(event.clone()),
            _ => joined.push(Event::Paste(run.iter().filter_map(character).collect())),
        }
    }
    joined
}

/// The character of a text that a key stands for.
fn character_of(key: KeyEvent) -> Option<char> {
    match key_of(key) {
        Key::Plain(KeyCode::Char(character)) => Some(character),
        Key::Plain(KeyCode::Enter) => Some('\n'),
        Key::Plain(KeyCode::Tab) => Some('\t'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use event::{KeyEventKind, KeyModifiers};

    use super::*;

    fn key(code: KeyCode) -> Event {
        Event::Key(code.into())
    }

    fn typed(character: char) -> Event {
        key(KeyCode::Char(character))
    }

    /// The events of a text on Windows, which also reports that each key is let go.
    fn pressed_and_released(text: &str) -> Vec<Event> {
        let mut events = Vec::new();
        for character in text.chars() {
            let code = if character == '\r' { KeyCode::Enter } else { KeyCode::Char(character) };
            let release = KeyEvent::new_with_kind(code, KeyModifiers::NONE, KeyEventKind::Release);
            events.extend([key(code), Event::Key(release)]);
        }
        events
    }

    #[test]
    fn an_escape_before_an_arrow_is_one_alt_key() {
        let alt_left = Event::Key(KeyEvent::new(KeyCode::Left, KeyModifiers::ALT));

        let burst = [key(KeyCode::Esc), typed('['), typed('D'), typed('x')];
        assert_eq!(join_alt_keys(&burst), [alt_left, typed('x')]);
        let unrelated = [key(KeyCode::Esc), key(KeyCode::Left), typed('D')];
        assert_eq!(join_alt_keys(&unrelated), unrelated);
    }

    #[test]
    fn a_run_of_characters_is_a_paste_and_other_keys_are_kept() {
        let save = Event::Key(KeyEvent::new(KeyCode::Char('s'), KeyModifiers::CONTROL));
        let mut burst = pressed_and_released("St. #1!\rA");
        burst.push(save.clone());
        assert_eq!(join_paste(burst), [Event::Paste("St. #1!\nA".to_owned()), save]);
    }

    #[test]
    fn one_key_is_typing() {
        assert_eq!(join_paste(pressed_and_released(".")), [typed('.')]);
    }
}
