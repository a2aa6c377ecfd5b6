//! Writing messages and errors to standard error.
//!
//! While a command runs, it speaks through its [`Run`](crate::run::Run), which keeps the progress
//! bar out of the way.

use std::io::{self, ErrorKind, Write};

use anstyle::{AnsiColor, Style};
use formats::printable;
use jobs::InputError;

use crate::remedy;
use crate::status::Status;

/// Writes `heading: message`. Any control characters in the message are made harmless.
pub(crate) fn say(heading: &str, message: &str) {
    let style = match heading {
        "error" => AnsiColor::BrightRed.on_default().bold(),
        "warning" => AnsiColor::Yellow.on_default().bold(),
        _ => Style::new().bold(),
    };
    write_line(&format!("{style}{heading}{style:#}: {}", printable(message)));
}

/// Says why a run failed, and returns its status.
pub(crate) fn failure(error: &anyhow::Error) -> Status {
    let io_error = error.downcast_ref::<io::Error>();
    // A reader such as `head` closes the pipe when it has had enough. That is no failure.
    if io_error.is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
        return Status::Yes;
    }

    let job_error = error.downcast_ref::<jobs::Error>();
    if let Some(jobs::Error::Input(error)) = job_error {
        write_line(&remedy::render_input_error("error", error));
    } else if let Some(error) = error.downcast_ref::<InputError>() {
        write_line(&remedy::render_input_error("error", error));
    } else if let Some(jobs::Error::Output(error)) = job_error {
        write_line(&remedy::render_format_error("error", error, ""));
    } else if let Some(jobs::Error::Refused(message)) = job_error {
        say("error", &remedy::message_text(message));
    } else if io_error.is_some() && error.chain().count() == 1 {
        // Errors from reading, and from named files, always come with some context.
        say("error", &format!("cannot write the output: {error}"));
    } else {
        say("error", &format!("{error:#}"));
    }
    Status::BadInput
}

fn write_line(line: &str) {
    // If standard error is closed, there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{line}");
}
