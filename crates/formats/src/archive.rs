//! Reading the members of a zip archive, within limits on their number and their size.

use std::fmt::Display;
use std::io::{Cursor, Read};

use zip::ZipArchive;

use crate::error::Error;

/// The most bytes that may be unzipped from one archive, counting all the members that are read.
const MAX_UNZIPPED_BYTES: u64 = 128 << 20;
const MAX_MEMBERS: usize = 10_000;

/// These bytes stand before each member, so an archive that has members starts with them.
pub(crate) const MEMBER_SIGNATURE: &[u8] = b"PK\x03\x04";
/// These bytes stand before each entry of the archive's directory.
const DIRECTORY_ENTRY_SIGNATURE: &[u8] = b"PK\x01\x02";
/// These bytes follow the directory, so an empty archive starts with them.
const END_SIGNATURE: &[u8] = b"PK\x05\x06";

/// A zip archive that is held in memory.
pub(crate) struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// How many more bytes may be unzipped.
    bytes_left: u64,
}

impl<'a> Archive<'a> {
    /// Whether the bytes start as a zip archive does.
    pub(crate) fn recognise(bytes: &[u8]) -> bool {
        bytes.starts_with(MEMBER_SIGNATURE) || bytes.starts_with(END_SIGNATURE)
    }

    /// Reads the archive's directory. Fails if it is damaged or lists too many members.
    pub(crate) fn open(bytes: &'a [u8]) -> Result<Self, Error> {
        // Opening loads the whole directory into memory, so its entries are counted first.
        let mut directory_entries = memchr::memmem::find_iter(bytes, DIRECTORY_ENTRY_SIGNATURE);
        if directory_entries.nth(MAX_MEMBERS).is_some() {
            let message = format!("a zip archive may have at most {MAX_MEMBERS} members");
            return Err(Error::new(message));
        }

        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        Ok(Self { zip, bytes_left: MAX_UNZIPPED_BYTES })
    }

    /// The names of the archive's files, leaving out folders and the hidden files that macOS adds.
    pub(crate) fn names(&self) -> Vec<String> {
        let is_file = |name: &&str| {
            !name.ends_with('/') && !name.starts_with("__MACOSX/") && !name.ends_with(".DS_Store")
        };
        self.zip.file_names().filter(is_file).map(str::to_owned).collect()
    }

    /// Unzips one member. Fails if it is missing or damaged, or if too much has been unzipped.
    pub(crate) fn read(&mut self, name: &str) -> Result<Vec<u8>, Error> {
        let member = self.zip.by_name(name).map_err(damaged)?;
        if member.size() > self.bytes_left {
            return Err(too_large());
        }

        // The stated size may be false, so the reading itself stops one byte past the limit.
        let mut bytes = Vec::with_capacity(member.size() as usize);
        member.take(self.bytes_left + 1).read_to_end(&mut bytes).map_err(damaged)?;
        self.bytes_left = self.bytes_left.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
        Ok(bytes)
    }
}

fn damaged(cause: impl Display) -> Error {
    Error::new(format!("this zip archive cannot be read: {cause}"))
        .help("download it again, or unzip it and give the puzzle inside")
}

fn too_large() -> Error {
    let mebibytes = MAX_UNZIPPED_BYTES >> 20;
    Error::new(format!("a file may have at most {mebibytes} MiB once it is unzipped"))
}
