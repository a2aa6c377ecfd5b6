//! Reading a large file into pages of 2 MiB.
//!
//! With pages of 4 KiB, four fifths of the time that it takes to read a list goes on page faults.
//! Mapping the file itself is as fast as this, but is unsafe, and kills a run whose file shrinks.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Deref;

use memmap2::{Advice, MmapMut};

const PAGE: usize = 2 << 20;
/// A smaller file's faults cost less than clearing one huge page.
pub(super) const WORTHWHILE: u64 = 256 << 10;

pub(super) struct Pages {
    memory: MmapMut,
    used: usize,
}

/// Reads to the end of a file that had `size` bytes a moment ago.
pub(super) fn read(mut file: File, size: usize) -> io::Result<Pages> {
    let (mut memory, mut used) = (MmapMut::map_anon((size + 1).next_multiple_of(PAGE))?, 0);
    // Where this is refused, the pages are ordinary ones.
    let _ = memory.advise(Advice::HugePage);
    while used < memory.len() {
        match file.read(&mut memory[used..])? {
            0 => return Ok(Pages { memory, used }),
            bytes => used += bytes,
        }
    }
    Err(io::Error::other("it is still being written"))
}

impl Deref for Pages {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.memory[..self.used]
    }
}
