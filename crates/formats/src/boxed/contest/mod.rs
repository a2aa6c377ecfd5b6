//! The input of the Letter Boxed contest: a count, that many words, and a drawing of the box.
//!
//! ```text
//! 2
//! DRUMSTICKS
//! SUBURBAN
//! RIN
//! MD
//! CS
//! AB
//! UTK
//! ```
//!
//! The first and last rows of the drawing are the top and bottom sides. Each row between them has a
//! letter of the left side and a letter of the right side. So this box is `RIN-DSB-UTK-MCA`.

mod blocks;
mod read;
mod scan;
mod strict;
mod write;

pub use self::blocks::ContestFile;
pub(super) use self::read::read;
pub(crate) use self::read::recognise;
pub(super) use self::strict::check_strictly;
pub use self::write::write_contest;

/// How many letters the box has. The tables below number them in the order in which they are drawn.
const BOX_LETTERS: usize = 12;

/// The number of the first letter of each row of the drawing, and then the end of the last row.
const ROW_BOUNDARIES: [usize; 6] = [0, 3, 5, 7, 9, BOX_LETTERS];

/// The numbers of the letters on the top, right, bottom and left sides.
const SIDES: [[usize; 3]; 4] = [[0, 1, 2], [4, 6, 8], [9, 10, 11], [3, 5, 7]];
