//! Across Lite's binary format, `.puz`.
//!
//! A file has these parts, in order. All its numbers are little-endian.
//!
//! 1. The header has the checksums, the version and the size of the grid.
//! 2. The solution has one byte for each cell.
//! 3. The player's progress has one byte for each cell too.
//! 4. The strings each end with a zero byte. They are the title, the author, the copyright, the
//!    clues in the order of their entries, and the notes.
//! 5. The extensions are optional sections with four-letter names. They hold rebuses and circles.

mod checksum;
mod parse;
mod read;
mod write;

pub(super) use self::write::write;
use super::across_lite;
use super::document::Document;
use super::read::Source;
use crate::error::Error;

/// These bytes identify the format. They follow the first checksum in the header.
const MAGIC: &[u8] = b"ACROSS&DOWN\0";
/// Some files have other bytes before their header. The magic must come within this many bytes.
const MAX_PREAMBLE_BYTES: usize = 4096;
/// After the version come its zero byte, some reserved bytes, and a scrambled solution's checksum.
const UNUSED_HEADER_BYTES: usize = 17;
/// How many strings come before the clues: the title, the author and the copyright.
const STRINGS_BEFORE_CLUES: usize = 3;

// The bytes of the solution and the progress that are not letters.
const BLOCK: u8 = b'.';
/// A block of a diagramless puzzle, which the solver is not meant to see.
const HIDDEN_BLOCK: u8 = b':';
const EMPTY_CELL: u8 = b'-';

// The values of the solution state in the header.
const SOLUTION_PRESENT: u16 = 0;
const SOLUTION_ABSENT: u16 = 2;
const SOLUTION_SCRAMBLED: u16 = 4;

/// This extension has a byte for each cell, which is zero or else a rebus key plus one.
const REBUS_GRID: &str = "GRBS";
/// This extension says what each rebus key stands for, as in ` 0:HEART; 1:CLUB;`.
const REBUS_TABLE: &str = "RTBL";
/// This extension has a byte of flags for each cell. All but [`CIRCLED`] record a player's moves.
const CELL_FLAGS: &str = "GEXT";
/// This extension has the seconds that a player has spent, a comma, and the state of the clock.
const TIMER: &str = "LTIM";
/// This extension has the rebuses that a player has typed.
const PLAYER_REBUSES: &str = "RUSR";
const KNOWN_EXTENSIONS: [&str; 5] = [REBUS_GRID, REBUS_TABLE, CELL_FLAGS, TIMER, PLAYER_REBUSES];

const CIRCLED: u8 = 0x80;

pub(super) fn recognise(bytes: &[u8]) -> bool {
    find_magic(bytes).is_some()
}

/// Reads a binary file, or else the text that Across Lite makes one from.
pub(super) fn read(source: &Source) -> Result<Document, Error> {
    if recognise(source.bytes) { read::read(source.bytes) } else { across_lite::read(source.text) }
}

fn find_magic(bytes: &[u8]) -> Option<usize> {
    memchr::memmem::find(&bytes[..bytes.len().min(MAX_PREAMBLE_BYTES)], MAGIC)
}

fn damaged(how: &str) -> Error {
    Error::new(format!("this .puz file is {how}")).help("download or export it again")
}
