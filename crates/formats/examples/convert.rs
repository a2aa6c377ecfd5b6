//! Converts a crossword in any format to ipuz.
//!
//! ```sh
//! printf 'CAT\nO#E\nWIN\n' | cargo run -p formats --example convert
//! ```

use std::error::Error;
use std::io::{self, Read, Write};

use formats::xword::{self, Layout, ReadOptions};

fn main() -> Result<(), Box<dyn Error>> {
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;

    // The format is recognised from the content.
    let document = xword::read(&input, &ReadOptions::default())?;
    for note in document.warnings().iter().chain(document.remarks()) {
        eprintln!("note: {note}");
    }

    let written = xword::write(&document, Layout::Ipuz)?;
    if !written.lost.is_empty() {
        eprintln!("note: ipuz does not keep {}", written.lost.join(", "));
    }

    io::stdout().write_all(&written.bytes)?;
    Ok(())
}
