//! Letter Boxed: inputs, answers and pictures.

mod answer;
pub(crate) mod contest;
pub(crate) mod game;
mod page;
mod picture;
mod puzzle;
mod read;
mod scan;
mod sides;

pub use answer::{read_chain, read_chain_as, write_chain};
pub use contest::write_contest;
pub use page::{Card, draw_svg};
pub use picture::draw_text;
pub use puzzle::Puzzle;
pub use read::{read, read_as, read_strictly};
pub use sides::{read_sides, read_sides_as};
