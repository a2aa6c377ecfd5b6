//! The promises of release `dd4d8ee`.

mod api;
#[cfg(unix)]
mod commands;
#[cfg(unix)]
mod editor;
#[cfg(unix)]
mod scratch;
