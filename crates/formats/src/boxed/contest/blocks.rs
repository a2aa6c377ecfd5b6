//! Reads a contest input from a file one block at a time, without ever holding the whole of it.
//!
//! Getting a megabyte of fresh memory from the system takes longer than solving the puzzle does. So
//! this reader uses one small buffer again and again. It takes only an input that needs no decoding
//! and has no fault. Anything else is for the usual reader, which can say what is wrong.

use std::io::{Read, Seek, SeekFrom};
use std::ops::Range;

use core_boxed::Board;
use nom::Offset;

use super::read::{board_at_end, word_count};
use super::scan::words;

const BLOCK_BYTES: usize = 32 << 10;
/// The count is within this many bytes of the start, and the box within this many of the end.
const EDGE_BYTES: usize = 64;

/// A contest input in a file, whose words are read only when they are asked for.
///
/// Each method returns `None` unless the file can be read, and holds nothing but the right count,
/// capitals from `A` to `Z`, spaces and line feeds. Use [`read`](crate::boxed::read()) in that case.
///
/// ```
/// use formats::boxed::ContestFile;
///
/// let input = std::io::Cursor::new("2\nDRUMSTICKS\nSUBURBAN\nRIN\nMD\nCS\nAB\nUTK\n");
/// let mut file = ContestFile::open(input).unwrap();
/// assert_eq!(file.board().to_string(), "RIN-DSB-UTK-MCA");
///
/// let mut found_at = None;
/// file.for_each_block(|words, offset| found_at = words.find("SUB").map(|at| offset + at)).unwrap();
/// assert_eq!(file.word_at(found_at.unwrap()).unwrap(), "SUBURBAN");
/// ```
pub struct ContestFile<R> {
    file: R,
    board: Board,
    stated_count: usize,
    /// Where the words are in the file, including the white space that follows the last.
    words: Range<usize>,
}

impl<R: Read + Seek> ContestFile<R> {
    /// Reads the count at the start of the file, and the box at its end.
    pub fn open(mut file: R) -> Option<Self> {
        let size = usize::try_from(file.seek(SeekFrom::End(0)).ok()?).ok()?;
        let mut buffer = [0; EDGE_BYTES];

        let head = read_text(&mut file, 0..size, &mut buffer)?;
        let (rest, count) = word_count(head).ok()?;
        let stated_count = count.value;
        let start = head.offset(rest);

        let tail_start = size.saturating_sub(EDGE_BYTES).max(start);
        let tail = read_text(&mut file, tail_start..size, &mut buffer)?;
        let (drawing, board) = board_at_end(tail)?;
        // If the drawing starts where the tail does, its first row may be the end of a longer word.
        let end = Some(tail_start + tail.offset(drawing)).filter(|&end| end > tail_start)?;
        Some(Self { file, board, stated_count, words: start..end })
    }

    /// The box.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Calls `visit` with each block of whole words, and with the offset of that block in the file.
    ///
    /// A fault may come to light only after some blocks have been visited.
    pub fn for_each_block(&mut self, mut visit: impl FnMut(&str, usize)) -> Option<()> {
        let mut buffer = vec![0; BLOCK_BYTES.min(self.words.len())];
        let mut unread = self.words.clone();
        let mut count = 0;
        while !unread.is_empty() {
            let text = read_text(&mut self.file, unread.clone(), &mut buffer)?;
            // The word that is cut off here is read again, at the start of the next block.
            let block = &text[..=text.rfind(['\n', ' '])?];
            let (_, words) = words(block).ok().filter(|(_, words)| words.are_capitals)?;

            count += words.count;
            visit(block, unread.start);
            unread.start += block.len();
        }
        (count == self.stated_count).then_some(())
    }

    /// The word that starts at an offset in the file, unless it has 64 letters or more.
    pub fn word_at(&mut self, offset: usize) -> Option<String> {
        let mut buffer = [0; EDGE_BYTES];
        let text = read_text(&mut self.file, offset..self.words.end, &mut buffer)?;
        let (word, _) = text.split_once(['\n', ' '])?;
        Some(word.to_owned())
    }
}

/// Reads as much of a part of the file as fits in `buffer`.
fn read_text<'b>(
    file: &mut (impl Read + Seek),
    part: Range<usize>,
    buffer: &'b mut [u8],
) -> Option<&'b str> {
    let length = part.len().min(buffer.len());
    file.seek(SeekFrom::Start(part.start as u64)).ok()?;
    file.read_exact(&mut buffer[..length]).ok()?;
    str::from_utf8(&buffer[..length]).ok()
}
