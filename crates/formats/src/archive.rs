//! Looking into a zip archive, within a limit on what comes out of it.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use crate::error::Error;

/// For all the members that are read, together.
const MAX_UNZIPPED: u64 = 128 << 20;
const MAX_MEMBERS: usize = 10_000;

pub(crate) struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    allowance: u64,
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("this zip archive cannot be read: {cause}"))
        .help("download it again, or unzip it and give the puzzle inside")
}

impl<'a> Archive<'a> {
    /// Whether the bytes start as an archive does, with members or without.
    pub(crate) fn recognise(bytes: &[u8]) -> bool {
        bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
    }

    pub(crate) fn open(bytes: &'a [u8]) -> Result<Self, Error> {
        // Opening reads the whole directory, so its entries are counted first.
        if memchr::memmem::find_iter(bytes, b"PK\x01\x02").nth(MAX_MEMBERS).is_some() {
            return Err(Error::new(format!(
                "a zip archive may have at most {MAX_MEMBERS} members"
            )));
        }
        Ok(Self {
            zip: ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?,
            allowance: MAX_UNZIPPED,
        })
    }

    /// The names of its files, without the clutter that macOS adds.
    pub(crate) fn names(&self) -> Vec<String> {
        let is_file = |name: &&str| {
            !name.ends_with(['/']) && !name.starts_with("__MACOSX/") && !name.ends_with(".DS_Store")
        };
        self.zip.file_names().filter(is_file).map(str::to_owned).collect()
    }

    pub(crate) fn read(&mut self, name: &str) -> Result<Vec<u8>, Error> {
        let too_large = || {
            Error::new(format!(
                "a file may have at most {} MiB once it is unzipped",
                MAX_UNZIPPED >> 20
            ))
        };
        let member = self.zip.by_name(name).map_err(damaged)?;
        if member.size() > self.allowance {
            return Err(too_large());
        }
        // The stated size may be false.
        let mut bytes = Vec::with_capacity(member.size() as usize);
        member.take(self.allowance + 1).read_to_end(&mut bytes).map_err(damaged)?;
        self.allowance = self.allowance.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
        Ok(bytes)
    }
}
