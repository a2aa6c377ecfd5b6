//! Reading `.puz`. Every length is checked against the bytes that are really there.

use std::collections::HashMap;

use core_xword::{Cell, Grid};
use encoding_rs::WINDOWS_1252;
use nom::Parser;
use nom::bytes::complete::{tag, take, take_till};
use nom::number::complete::{le_u8, le_u16};
use nom::sequence::terminated;

use super::{Body, CIRCLED, Checksums, HEADER, MAGIC, checksum, find_magic};
use crate::error::Error;
use crate::xword::Layout;
use crate::xword::document::Document;
use crate::xword::markup::Prose;

type Parsed<'a, T> = nom::IResult<&'a [u8], T, ()>;

const SCRAMBLED: u16 = 4;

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
    let bytes = &bytes[start.ok_or_else(|| damaged("truncated at its start"))?..];
    let (rest, header) = header(bytes).map_err(truncated("header"))?;
    let shape = &bytes[HEADER - 8..HEADER];
    if checksum(0, shape) != header.stated.header {
        return Err(damaged("damaged: its header's checksum is wrong"));
    }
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
    if body.checksums(header.version >= b"1.3".as_slice()) != header.stated {
        return Err(damaged("damaged: its checksum does not match its contents"));
    }
    document(&header, &body, &extensions(rest)?)
}

fn extensions(mut rest: &[u8]) -> Result<HashMap<&[u8], &[u8]>, Error> {
    let mut found = HashMap::new();
    let is_name = |name: &[u8]| name.iter().all(u8::is_ascii_alphanumeric);
    if rest.len() < 8
        && [b"GRBS", b"RTBL", b"GEXT"]
            .iter()
            .any(|name| !rest.is_empty() && rest.iter().zip(*name).all(|(a, b)| a == b))
    {
        return Err(damaged("truncated: it ends within its extensions"));
    }
    while rest.len() >= 8 && is_name(&rest[..4]) {
        let (after, (name, length, stated)) =
            (take(4usize), le_u16, le_u16).parse(rest).map_err(truncated("extensions"))?;
        let data;
        (rest, data) =
            terminated(take(length), le_u8).parse(after).map_err(truncated("extensions"))?;
        if checksum(0, data) != stated {
            let name = String::from_utf8_lossy(name);
            return Err(damaged(format!("damaged: the checksum of its {name} section is wrong")));
        }
        found.insert(name, data);
    }
    Ok(found)
}

fn document(
    header: &Header,
    body: &Body,
    extensions: &HashMap<&[u8], &[u8]>,
) -> Result<Document, Error> {
    let decode = |bytes: &[u8]| match str::from_utf8(bytes) {
        Ok(text) if header.version >= b"2".as_slice() => text.to_owned(),
        _ => WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned(),
    };
    let extension = |name: &[u8]| extensions.get(name).copied().unwrap_or_default();
    let table = decode(extension(b"RTBL"));
    let entries = table.split(';').filter_map(|entry| entry.split_once(':'));
    let rebuses: HashMap<u8, &str> =
        entries.filter_map(|(key, text)| Some((key.trim().parse().ok()?, text))).collect();

    let mut document = Document::new(Grid::new(header.width, header.height)?, Layout::Puz);
    for (index, at) in document.grid.positions().enumerate() {
        let key = extension(b"GRBS").get(index).and_then(|key| key.checked_sub(1));
        document.grid[at] = match (body.solution[index], key) {
            (b'.' | b':', _) => Cell::Block,
            _ if header.solution_state != 0 => Cell::Open,
            (_, Some(key)) => match rebuses.get(&key).filter(|text| !text.is_empty()) {
                Some(&text) => Cell::Filled(text.to_owned()),
                None => {
                    return Err(damaged(format!(
                        "truncated or damaged: the rebus at {at} has no letters"
                    )));
                }
            },
            (b'-' | b'?' | ..=b' ', None) => Cell::Open,
            (letter, None) => Cell::Filled(decode(&[letter])),
        };
        let is_circled = extension(b"GEXT").get(index).is_some_and(|flags| flags & CIRCLED != 0);
        document.circles.extend(is_circled.then_some(at));
    }

    let mut strings = body.strings.iter().map(|string| decode(string));
    document.notes = strings.next_back().unwrap_or_default();
    [document.title, document.author, document.copyright] =
        [(); 3].map(|()| strings.next().unwrap_or_default());
    let slots = document.grid.slots();
    if slots.len() != header.clues && header.clues > 0 {
        return Err(damaged(format!(
            "damaged: it has {} clues for {} entries",
            header.clues,
            slots.len()
        )));
    }
    for (slot, text) in slots.iter().zip(strings).filter(|(_, text)| !text.is_empty()) {
        document.clues.insert((slot.start, slot.direction), Prose::plain(text).into());
    }

    if header.solution_state & SCRAMBLED != 0 {
        document
            .remarks
            .push("its solution is scrambled, so only its grid and clues are read".to_owned());
        document.unread.insert("the scrambled solution".to_owned());
    }
    if body.progress.iter().any(u8::is_ascii_alphanumeric) {
        document.unread.insert("the player's progress".to_owned());
    }
    if body.solution.contains(&b':') {
        document.unread.insert("that it is diagramless".to_owned());
    }
    Ok(document)
}
