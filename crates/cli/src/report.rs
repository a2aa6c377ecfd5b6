//! Notes and errors, on standard error.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use formats::printable;
use jobs::Diagnostic;

use crate::remedy;
use crate::status::Status;

/// Writes `heading: message`. Users' text in it cannot steer the terminal.
pub(crate) fn say(heading: &str, message: impl AsRef<str>) {
    let style = match heading {
        "error" => AnsiColor::BrightRed.on_default().bold(),
        "warning" => AnsiColor::Yellow.on_default().bold(),
        _ => Style::new().bold(),
    };
    write_line(&format!("{style}{heading}{style:#}: {}", printable(message.as_ref())));
}

pub(crate) fn note(message: impl AsRef<str>) {
    say("note", message);
}

fn write_line(line: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{line}");
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Reports why the run failed. A reader that has stopped reading is no failure.
pub(crate) fn failure(error: &anyhow::Error) -> Status {
    if is_closed_pipe(error) {
        return Status::Yes;
    }
    if let Some(Diagnostic { origin, error }) = error.downcast_ref() {
        write_line(&remedy::in_flags(error).render("error", origin));
    } else if let Some(error) = error.downcast_ref::<formats::Error>() {
        write_line(&remedy::in_flags(error).render("error", ""));
    } else if error.chain().count() == 1 && error.is::<io::Error>() {
        say("error", format!("cannot write the output: {error}"));
    } else {
        say("error", format!("{error:#}"));
    }
    Status::BadInput
}
