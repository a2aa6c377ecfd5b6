//! The layout of the index of the crossword list, which the build script writes.
//!
//! It is a hash table with linear probing. Each slot is a little-endian `u32`. Its low bits are the
//! offset of an entry's line in the list's text. Its high bits are a fingerprint of the entry, which
//! spares most comparisons of text.

/// What may stand between the words of a phrase. These are no part of the entry.
pub(crate) const BREAKS: [char; 2] = [' ', '-'];

pub(super) const SLOT_COUNT: usize = 5 << 16;
pub(super) const OFFSET_BITS: u32 = 23;
pub(super) const EMPTY: u32 = 0;
const FINGERPRINT_BITS: u32 = 5;

pub(super) struct Hashed {
    pub(super) first_slot: usize,
    pub(super) fingerprint: u32,
}

/// This is FNV-1a. Unlike the faster hashers, it gives the same value on every processor.
pub(super) fn hash(entry: &str) -> Hashed {
    let step = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let hash = entry.bytes().fold(0x811C_9DC5, step);
    Hashed {
        first_slot: hash as usize % SLOT_COUNT,
        fingerprint: hash >> (u32::BITS - FINGERPRINT_BITS),
    }
}

/// Indexes the lines of `text`, which opens with a line break.
pub(super) fn index_of(text: &str) -> Vec<u8> {
    assert!(text.len() < 1 << OFFSET_BITS, "the list has outgrown the offsets of its index");
    assert!(text.lines().count() < SLOT_COUNT * 3 / 4, "the list has outgrown its index");

    let mut slots = vec![EMPTY; SLOT_COUNT];
    let mut offset = 1;
    for line in text[offset..].lines() {
        let hashed = hash(&line.replace(BREAKS, ""));
        let free =
            (hashed.first_slot..).map(|slot| slot % SLOT_COUNT).find(|&slot| slots[slot] == EMPTY);
        slots[free.expect("the index has room")] =
            hashed.fingerprint << OFFSET_BITS | offset as u32;
        offset += line.len() + 1;
    }
    slots.into_iter().flat_map(u32::to_le_bytes).collect()
}
