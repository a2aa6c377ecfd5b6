//! Tests of the editor, driven by its keys and read from its screen.
//!
//! In a string of keys, `<Down>` is the key of that name, and `^f` is Ctrl-F. Searches have no time
//! limit here, so no test depends on the speed of the machine.

mod constructing;
mod decisions;
mod features;
mod harness;
mod memory;
mod properties;
mod saving;
mod screens;

/// An empty grid of four three-letter slots.
const RING: &str = "...\n.#.\n...\n";
/// The same grid, filled and with clues.
const CLUED: &str = "Title: Tiny\n\n\nCAT\nA#O\nBOW\n\n\n\
    A1. Pet ~ CAT\nA3. Knot ~ BOW\n\nD1. Taxi ~ CAB\nD2. Haul ~ TOW\n";
const WORDS: &str = "CAT;60\nCAB;55\nBOW;54\nTOW;53\nCOT;52\nCOB;51\nCUT;45\nCOW;44\nWIN;43\n\
    TEN;42\nZIG;70\nCAR;65\n";
