//! Across Lite's binary `.puz`: a header, two grids, strings, and extensions.

mod read;
mod write;

pub(super) use read::read;
pub(super) use write::write;

const MAGIC: &[u8] = b"ACROSS&DOWN\0";
const HEADER: usize = 0x34;
/// How far into a file the header may start.
const MAX_PREAMBLE: usize = 4096;
const CIRCLED: u8 = 0x80;

fn find_magic(bytes: &[u8]) -> Option<usize> {
    memchr::memmem::find(&bytes[..bytes.len().min(MAX_PREAMBLE)], MAGIC)
}

pub(crate) fn is_puz(bytes: &[u8]) -> bool {
    find_magic(bytes).is_some()
}

fn checksum(seed: u16, bytes: &[u8]) -> u16 {
    bytes.iter().fold(seed, |sum, &byte| sum.rotate_right(1).wrapping_add(byte.into()))
}

/// The stored bytes that the header's checksums cover.
struct Body<'a> {
    /// The header's last eight bytes: size, number of clues, type and solution state.
    shape: &'a [u8],
    solution: &'a [u8],
    progress: &'a [u8],
    /// Title, author, copyright, each clue, and the notes.
    strings: Vec<&'a [u8]>,
}

#[derive(PartialEq, Eq)]
struct Checksums {
    file: u16,
    header: u16,
    masked: [u8; 8],
}

impl Body<'_> {
    fn checksums(&self, notes_count: bool) -> Checksums {
        let mut text = Vec::new();
        for (index, string) in
            self.strings.iter().enumerate().filter(|(_, string)| !string.is_empty())
        {
            let is_notes = index + 1 == self.strings.len();
            if notes_count || !is_notes {
                text.extend_from_slice(string);
                text.extend((index < 3 || is_notes).then_some(0));
            }
        }
        let parts = [self.shape, self.solution, self.progress, &text];
        let sums = parts.map(|part| checksum(0, part).to_le_bytes());
        Checksums {
            file: parts.into_iter().fold(0, checksum),
            header: checksum(0, self.shape),
            masked: std::array::from_fn(|at| sums[at % 4][at / 4] ^ b"ICHEATED"[at]),
        }
    }
}
