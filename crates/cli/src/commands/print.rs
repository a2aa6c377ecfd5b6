//! The commands that only pass on a text: `notice`, `completions` and `man-pages`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;

use super::Command;
use crate::run::Run;
use crate::status::Status;

pub(crate) struct PrintText {
    pub(crate) text: Vec<u8>,
}

impl Command for PrintText {
    fn execute(&self, _: &Run) -> Result<Status> {
        io::stdout().write_all(&self.text)?;
        Ok(Status::Yes)
    }
}

pub(crate) struct WriteManPages {
    /// The description of the whole command line.
    pub(crate) interface: clap::Command,
    pub(crate) folder: PathBuf,
}

impl Command for WriteManPages {
    fn execute(&self, _: &Run) -> Result<Status> {
        clap_mangen::generate_to(self.interface.clone(), &self.folder)?;
        Ok(Status::Yes)
    }
}
