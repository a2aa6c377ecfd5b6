//! The checksums of a `.puz` file.

use super::STRINGS_BEFORE_CLUES;

/// The format hides eight bytes of its checksums by combining them with these.
const MASK: &[u8; 8] = b"ICHEATED";

/// The three checksums in the header.
#[derive(PartialEq, Eq)]
pub(super) struct Checksums {
    /// This covers all four parts of the [`Body`], one after another.
    pub(super) file: u16,
    /// This covers only the summary.
    pub(super) summary: u16,
    /// These are the low bytes of the four parts' own checksums and then their high bytes, masked.
    pub(super) masked: [u8; 8],
}

/// The four parts of a file that the checksums in the header cover, as they are stored.
pub(super) struct Body<'a> {
    /// The last eight bytes of the header, which have the size of the grid, the number of clues,
    /// the type of puzzle and the solution state.
    pub(super) summary: &'a [u8],
    pub(super) solution: &'a [u8],
    pub(super) progress: &'a [u8],
    /// Every string of the file, without its zero byte. The last one is the notes.
    pub(super) strings: Vec<&'a [u8]>,
}

impl Body<'_> {
    /// Computes the checksums for a file of this version, such as `1.3`.
    pub(super) fn checksums(&self, version: &[u8]) -> Checksums {
        let text = self.covered_text(version);
        let parts = [self.summary, self.solution, self.progress, &text];

        let mut masked = *MASK;
        for (index, part) in parts.iter().enumerate() {
            let [low, high] = checksum(part).to_le_bytes();
            masked[index] ^= low;
            masked[index + parts.len()] ^= high;
        }
        Checksums { file: checksum(&parts.concat()), summary: checksum(self.summary), masked }
    }

    /// The strings as the checksums see them.
    ///
    /// An empty string does not count at all, and a clue counts without its zero byte. The notes
    /// count only from version 1.3.
    fn covered_text(&self, version: &[u8]) -> Vec<u8> {
        let covers_notes = version >= b"1.3".as_slice();

        let mut text = Vec::new();
        for (index, string) in self.strings.iter().enumerate() {
            let is_notes = index + 1 == self.strings.len();
            if string.is_empty() || (is_notes && !covers_notes) {
                continue;
            }

            text.extend_from_slice(string);
            if index < STRINGS_BEFORE_CLUES || is_notes {
                text.push(0);
            }
        }
        text
    }
}

/// The format's one checksum function. It rotates the sum by one bit before it adds each byte.
pub(super) fn checksum(bytes: &[u8]) -> u16 {
    bytes.iter().fold(0, |sum: u16, &byte| sum.rotate_right(1).wrapping_add(byte.into()))
}
