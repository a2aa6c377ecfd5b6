//! Making a document from the parts of a `.puz` file.

use std::collections::HashMap;

use core_xword::{Cell, Grid};
use encoding_rs::WINDOWS_1252;

use super::parse::PuzFile;
use super::{
    BLOCK, CELL_FLAGS, CIRCLED, EMPTY_CELL, HIDDEN_BLOCK, KNOWN_EXTENSIONS, PLAYER_REBUSES,
    REBUS_GRID, REBUS_TABLE, SOLUTION_PRESENT, SOLUTION_SCRAMBLED, TIMER, damaged,
};
use crate::error::Error;
use crate::xword::document::{Document, quoted_list};
use crate::xword::entry_key::EntryKey;
use crate::xword::layout::Layout;
use crate::xword::markup::Prose;

pub(super) fn read(bytes: &[u8]) -> Result<Document, Error> {
    let file = PuzFile::parse(bytes)?;
    let grid = Grid::new(file.header.width, file.header.height)?;
    let mut document = Document::new(grid, Layout::Puz);

    read_blocks_and_circles(&file, &mut document);
    if file.header.solution_state == SOLUTION_PRESENT {
        read_answers(&file, &mut document)?;
    }
    check_integrity(&file, &mut document)?;
    read_strings(&file, &mut document);
    note_unread_parts(&file, &mut document);
    Ok(document)
}

/// Decodes text. Version 2 uses UTF-8. Earlier versions, and some programs that claim version 2,
/// use Windows-1252.
fn decode(file: &PuzFile, bytes: &[u8]) -> String {
    if file.header.version >= b"2".as_slice()
        && let Ok(text) = str::from_utf8(bytes)
    {
        return text.to_owned();
    }
    let (text, _had_errors) = WINDOWS_1252.decode_without_bom_handling(bytes);
    text.into_owned()
}

fn read_blocks_and_circles(file: &PuzFile, document: &mut Document) {
    for (at, &byte) in document.grid.positions().zip(file.body.solution) {
        if byte == BLOCK || byte == HIDDEN_BLOCK {
            document.grid[at] = Cell::Block;
        }
    }
    for (at, flags) in document.grid.positions().zip(file.extensions.get(CELL_FLAGS)) {
        if flags & CIRCLED != 0 {
            document.circles.insert(at);
        }
    }
}

fn read_answers(file: &PuzFile, document: &mut Document) -> Result<(), Error> {
    let table_text = decode(file, file.extensions.get(REBUS_TABLE));
    let rebuses = parse_rebus_table(&table_text);
    let rebus_grid = file.extensions.get(REBUS_GRID);

    for (index, at) in document.grid.positions().enumerate() {
        if !document.grid.is_white(at) {
            continue;
        }

        let letter = file.body.solution[index];
        let rebus_key = rebus_grid.get(index).and_then(|byte| byte.checked_sub(1));
        if let Some(key) = rebus_key {
            let Some(text) = rebuses.get(&key).filter(|text| !text.is_empty()) else {
                let how = format!("truncated or damaged: the rebus at {at} has no letters");
                return Err(damaged(&how));
            };
            document.set_answers(at, &[text])?;
        } else if letter != EMPTY_CELL && letter > b' ' {
            document.set_answers(at, &[decode(file, &[letter])])?;
        }
    }
    Ok(())
}

/// Finds the text of each key in a table such as ` 0:HEART; 1:CLUB;`.
fn parse_rebus_table(table: &str) -> HashMap<u8, &str> {
    let mut rebuses = HashMap::new();
    for pair in table.split(';') {
        if let Some((key, text)) = pair.split_once(':')
            && let Ok(key) = key.trim().parse()
        {
            rebuses.insert(key, text);
        }
    }
    rebuses
}

/// Warns of wrong checksums, and fails if the clues do not fit the grid.
///
/// Some programs write wrong checksums into good files, so those alone are not an error. A file may
/// also have no clues at all, but only if its checksums show that it is undamaged.
fn check_integrity(file: &PuzFile, document: &mut Document) -> Result<(), Error> {
    let checksums_match = file.body.checksums(file.header.version) == file.header.checksums;
    let clues = file.header.clue_count;
    let entries = document.grid.slots().len();
    let is_unclued = clues == 0 && checksums_match;
    if clues != entries && !is_unclued {
        return Err(damaged(&format!("damaged: it has {clues} clues for {entries} entries")));
    }

    if !checksums_match {
        document.warn("its checksums do not match its contents, so it may be damaged");
    }
    document.warn_of_cases(
        "a section's checksum is wrong, so it may be damaged",
        &file.extensions.with_wrong_checksum,
    );
    Ok(())
}

fn read_strings(file: &PuzFile, document: &mut Document) {
    let mut strings = file.body.strings.iter().map(|string| decode(file, string));
    document.title = strings.next().unwrap_or_default();
    document.author = strings.next().unwrap_or_default();
    document.copyright = strings.next().unwrap_or_default();
    document.notes = strings.next_back().unwrap_or_default();

    for (slot, clue) in document.grid.slots().iter().zip(strings) {
        if !clue.is_empty() {
            document.clues.insert(EntryKey::of(slot), Prose::plain(clue).into());
        }
    }
}

/// Names what the file holds and a document cannot.
fn note_unread_parts(file: &PuzFile, document: &mut Document) {
    if file.header.solution_state & SOLUTION_SCRAMBLED != 0 {
        document.note_scrambled();
    }
    if has_been_played(file) {
        document.note_unread("the player's progress");
    }
    if file.body.solution.contains(&HIDDEN_BLOCK) {
        document.note_diagramless();
    }

    let names = file.extensions.by_name.keys().copied();
    let unknown: Vec<&str> = names.filter(|name| !KNOWN_EXTENSIONS.contains(name)).collect();
    if !unknown.is_empty() {
        document.note_unread(format!("the sections {}", quoted_list(unknown)));
    }

    // Spaces, line ends and zeros are only padding.
    let mut stray_bytes = file.preamble.iter().chain(file.extensions.trailer);
    if stray_bytes.any(|&byte| byte > b' ') {
        document.note_unread("the stray bytes around the puzzle");
    }
}

fn has_been_played(file: &PuzFile) -> bool {
    let timer = file.extensions.get(TIMER);
    let has_letters = file.body.progress.iter().any(u8::is_ascii_alphanumeric);
    let has_rebuses = file.extensions.get(PLAYER_REBUSES).iter().any(|&byte| byte != 0);
    let has_flags = file.extensions.get(CELL_FLAGS).iter().any(|flags| flags & !CIRCLED != 0);
    let has_spent_time = !timer.is_empty() && !timer.starts_with(b"0,");
    has_letters || has_rebuses || has_flags || has_spent_time
}
