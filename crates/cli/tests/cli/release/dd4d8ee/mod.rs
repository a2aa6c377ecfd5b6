//! The promises of release `dd4d8ee`.

mod api;
#[cfg(unix)]
mod commands;
#[cfg(target_os = "linux")]
mod editor;
#[cfg(unix)]
mod scratch;
