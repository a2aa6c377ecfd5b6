//! The terminal front end of the crossword editor.
//!
//! The editor itself is [`jobs::editor`]. This module turns keys into its actions (`keymap`),
//! carries out its effects (`app`, with `searches` and `storage`), and draws it (`view`, with
//! `wording`). `event_loop` decides when each of those happens.

mod app;
mod bindings;
mod disk;
mod event_loop;
mod input;
mod key;
mod keymap;
mod mouse;
mod recovery_file;
mod searches;
mod storage;
mod terminal;
#[cfg(test)]
mod tests;
mod view;
mod view_state;
mod wording;

pub(crate) use self::disk::Disk;
pub(crate) use self::event_loop::{Ending, run};
pub(crate) use self::view_state::ViewState;
