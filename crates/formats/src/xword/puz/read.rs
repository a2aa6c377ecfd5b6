//! Reading `.puz`. Every length is checked against the bytes that are really there.

use std::collections::{BTreeMap, HashMap};

use core_xword::{Cell, Grid};
use encoding_rs::WINDOWS_1252;
use nom::Parser;
use nom::bytes::complete::{tag, take, take_till};
use nom::number::complete::{le_u8, le_u16};
use nom::sequence::terminated;

use super::{Body, CIRCLED, Checksums, HEADER, MAGIC, checksum, find_magic};
use crate::error::Error;
use crate::xword::assemble::SCRAMBLED_SOLUTION;
use crate::xword::document::Document;
use crate::xword::findings::{quoted, report};
use crate::xword::layout::Layout;
use crate::xword::markup::Prose;

type Parsed<'a, T> = nom::IResult<&'a [u8], T, ()>;

const SCRAMBLED: u16 = 4;
const SECTIONS: [&str; 5] = ["GRBS", "RTBL", "LTIM", "GEXT", "RUSR"];

struct Header<'a> {
    stated: Checksums,
    version: &'a [u8],
    width: usize,
    height: usize,
    clues: usize,
    solution_state: u16,
}

fn damaged(what: impl AsRef<str>) -> Error {
    Error::new(format!("this .puz file is {}", what.as_ref())).help("download or export it again")
}

fn truncated(part: &str) -> impl Fn(nom::Err<()>) -> Error {
    move |_| damaged(format!("truncated: it ends within its {part}"))
}

fn header(input: &[u8]) -> Parsed<'_, Header<'_>> {
    let (input, (file, _, header, masked)) =
        (le_u16, tag(MAGIC), le_u16, take(8usize)).parse(input)?;
    let (input, version) = terminated(take(3usize), take(17usize)).parse(input)?;
    let (input, (width, height, clues, _, solution_state)) =
        (le_u8, le_u8, le_u16, le_u16, le_u16).parse(input)?;
    let stated = Checksums { file, header, masked: std::array::from_fn(|at| masked[at]) };
    let (width, height, clues) = (width.into(), height.into(), clues.into());
    Ok((input, Header { stated, version, width, height, clues, solution_state }))
}

fn string(input: &[u8]) -> Parsed<'_, &[u8]> {
    terminated(take_till(|byte| byte == 0), le_u8).parse(input)
}

pub(in crate::xword) fn read(bytes: &[u8]) -> Result<Document, Error> {
    let start = find_magic(bytes).and_then(|at| at.checked_sub(2));
    let (preamble, bytes) = bytes.split_at(start.ok_or_else(|| damaged("truncated at its start"))?);
    let (rest, header) = header(bytes).map_err(truncated("header"))?;
    let shape = &bytes[HEADER - 8..HEADER];
    let cells = header.width * header.height;
    let (mut rest, (solution, progress)) =
        (take(cells), take(cells)).parse(rest).map_err(truncated("grid"))?;
    let mut strings = Vec::new();
    while strings.len() < header.clues + 4 {
        let text;
        (rest, text) = string(rest).map_err(truncated("text"))?;
        strings.push(text);
    }
    let body = Body { shape, solution, progress, strings };
    let extensions = Extensions::read(rest)?;
    let mut document = Document::new(Grid::new(header.width, header.height)?, Layout::Puz);
    read_cells(&header, &body, &extensions, &mut document)?;

    let is_sound = body.checksums(header.version >= b"1.3".as_slice()) == header.stated;
    let slots = document.grid.slots().len();
    // Where the checksums do not vouch for the file, its clues have to.
    if slots != header.clues && (header.clues > 0 || !is_sound) {
        return Err(damaged(format!("damaged: it has {} clues for {slots} entries", header.clues)));
    }
    read_strings(&header, &body, &mut document);
    if !is_sound {
        let warning = "its checksums do not match its contents, so it may be damaged";
        document.warnings.push(warning.to_owned());
    }
    let opening = "a section's checksum is wrong, so it may be damaged";
    document.warnings.extend(report(opening, &extensions.unsound));
    name_the_rest(&header, &body, &extensions, &mut document);
    if [preamble, extensions.trailer].concat().iter().any(|&byte| byte > b' ') {
        document.note_unread("the stray bytes around the puzzle");
    }
    Ok(document)
}

/// The sections after the strings.
#[derive(Default)]
struct Extensions<'a> {
    sections: BTreeMap<&'a str, &'a [u8]>,
    /// The names of those whose checksums are wrong.
    unsound: Vec<&'a str>,
    /// What follows the last.
    trailer: &'a [u8],
}

impl<'a> Extensions<'a> {
    fn read(mut rest: &'a [u8]) -> Result<Self, Error> {
        let mut found = Self::default();
        while rest.len() >= 8 && rest[..4].iter().all(u8::is_ascii_alphanumeric) {
            let name = str::from_utf8(&rest[..4]).unwrap_or_default();
            let (stated, data);
            (rest, (stated, data)) = match section(rest) {
                Ok(parsed) => parsed,
                Err(_) if !SECTIONS.contains(&name) => break,
                Err(fault) => return Err(truncated("extensions")(fault)),
            };
            found.unsound.extend((checksum(0, data) != stated).then_some(name));
            found.sections.insert(name, data);
        }
        let starts_like = |name: &&str| rest.iter().zip(name.as_bytes()).all(|(a, b)| a == b);
        if !rest.is_empty() && SECTIONS.iter().any(starts_like) {
            return Err(damaged("truncated: it ends within its extensions"));
        }
        Ok(Self { trailer: rest, ..found })
    }

    fn get(&self, name: &str) -> &'a [u8] {
        self.sections.get(name).copied().unwrap_or_default()
    }
}

/// A section's stated checksum, and its data.
fn section(input: &[u8]) -> Parsed<'_, (u16, &[u8])> {
    let (input, (_, length, stated)) = (take(4usize), le_u16, le_u16).parse(input)?;
    let (input, data) = terminated(take(length), le_u8).parse(input)?;
    Ok((input, (stated, data)))
}

impl Header<'_> {
    fn decode(&self, bytes: &[u8]) -> String {
        match str::from_utf8(bytes) {
            Ok(text) if self.version >= b"2".as_slice() => text.to_owned(),
            _ => WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned(),
        }
    }
}

fn read_cells(
    header: &Header,
    body: &Body,
    extensions: &Extensions,
    document: &mut Document,
) -> Result<(), Error> {
    let table = header.decode(extensions.get("RTBL"));
    let entries = table.split(';').filter_map(|entry| entry.split_once(':'));
    let rebuses: HashMap<u8, &str> =
        entries.filter_map(|(key, text)| Some((key.trim().parse().ok()?, text))).collect();
    let (keys, flags) = (extensions.get("GRBS"), extensions.get("GEXT"));

    for (index, at) in document.grid.positions().enumerate() {
        match (body.solution[index], keys.get(index).and_then(|key| key.checked_sub(1))) {
            (b'.' | b':', _) => document.grid[at] = Cell::Block,
            _ if header.solution_state != 0 => {}
            (_, Some(key)) => {
                let no_letters =
                    || damaged(format!("truncated or damaged: the rebus at {at} has no letters"));
                let text =
                    rebuses.get(&key).filter(|text| !text.is_empty()).ok_or_else(no_letters)?;
                document.put(at, &[text])?;
            }
            (b'-' | ..=b' ', None) => {}
            (letter, None) => document.put(at, &[header.decode(&[letter])])?,
        }
        let is_circled = flags.get(index).is_some_and(|flags| flags & CIRCLED != 0);
        document.circles.extend(is_circled.then_some(at));
    }
    Ok(())
}

fn read_strings(header: &Header, body: &Body, document: &mut Document) {
    let mut strings = body.strings.iter().map(|string| header.decode(string));
    document.notes = strings.next_back().unwrap_or_default();
    [document.title, document.author, document.copyright] =
        [(); 3].map(|()| strings.next().unwrap_or_default());
    for (slot, text) in
        document.grid.slots().iter().zip(strings).filter(|(_, text)| !text.is_empty())
    {
        document.clues.insert((slot.start, slot.direction), Prose::plain(text).into());
    }
}

/// Names what the file holds and a document does not.
fn name_the_rest(header: &Header, body: &Body, extensions: &Extensions, document: &mut Document) {
    if header.solution_state & SCRAMBLED != 0 {
        let remark = "its solution is scrambled, so only its grid and clues are read";
        document.remarks.push(remark.to_owned());
        document.note_unread(SCRAMBLED_SOLUTION);
    }
    let was_played = body.progress.iter().any(u8::is_ascii_alphanumeric)
        || extensions.get("GEXT").iter().any(|flags| flags & !CIRCLED != 0)
        || extensions.get("RUSR").iter().any(|&byte| byte != 0)
        || !matches!(extensions.get("LTIM"), [] | [b'0', b',', ..]);
    if was_played {
        document.note_unread("the player's progress");
    }
    if body.solution.contains(&b':') {
        document.show_diagram();
    }
    let unknown =
        Vec::from_iter(extensions.sections.keys().filter(|name| !SECTIONS.contains(name)));
    if !unknown.is_empty() {
        document.note_unread(format!("the sections {}", quoted(unknown)));
    }
}
