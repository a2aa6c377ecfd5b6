//! Dividing the bytes of a `.puz` file into its parts, without interpreting them.
//!
//! Every length that the file states is checked against the bytes that are really there.

use std::collections::BTreeMap;

use nom::Parser;
use nom::bytes::complete::{tag, take, take_till};
use nom::combinator::{consumed, map_res};
use nom::multi::count;
use nom::number::complete::{le_u8, le_u16};
use nom::sequence::terminated;

use super::checksum::{Body, Checksums, checksum};
use super::{
    KNOWN_EXTENSIONS, MAGIC, STRINGS_BEFORE_CLUES, UNUSED_HEADER_BYTES, damaged, find_magic,
};
use crate::error::Error;

type Parsed<'a, T> = nom::IResult<&'a [u8], T, ()>;

/// The magic comes after one checksum.
const MAGIC_OFFSET: usize = size_of::<u16>();
const MASKED_CHECKSUM_BYTES: usize = 8;
const VERSION_BYTES: usize = 3;
const EXTENSION_NAME_BYTES: usize = 4;
/// An extension starts with its name, its length and its checksum.
const EXTENSION_HEADER_BYTES: usize = EXTENSION_NAME_BYTES + 2 * size_of::<u16>();

/// The parts of a file.
pub(super) struct PuzFile<'a> {
    /// The bytes before the header.
    pub(super) preamble: &'a [u8],
    pub(super) header: Header<'a>,
    pub(super) body: Body<'a>,
    pub(super) extensions: Extensions<'a>,
}

pub(super) struct Header<'a> {
    pub(super) checksums: Checksums,
    /// Text such as `1.3`.
    pub(super) version: &'a [u8],
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) clue_count: usize,
    pub(super) solution_state: u16,
    /// The stored form of the last four fields, which the checksums cover.
    summary: &'a [u8],
}

/// The sections that follow the strings.
#[derive(Default)]
pub(super) struct Extensions<'a> {
    pub(super) by_name: BTreeMap<&'a str, &'a [u8]>,
    /// The names of the extensions whose checksums are wrong.
    pub(super) with_wrong_checksum: Vec<&'a str>,
    /// The bytes after the last extension.
    pub(super) trailer: &'a [u8],
}

struct Extension<'a> {
    checksum: u16,
    data: &'a [u8],
}

impl<'a> PuzFile<'a> {
    pub(super) fn parse(bytes: &'a [u8]) -> Result<Self, Error> {
        let Some(start) = find_magic(bytes).and_then(|magic| magic.checked_sub(MAGIC_OFFSET))
        else {
            return Err(damaged("truncated at its start"));
        };
        let (preamble, rest) = bytes.split_at(start);
        let (rest, header) = header(rest).map_err(|_| truncated_within("header"))?;

        let cell_count = header.width * header.height;
        let grids: Parsed<_> = (take(cell_count), take(cell_count)).parse(rest);
        let (rest, (solution, progress)) = grids.map_err(|_| truncated_within("grid"))?;

        // The one string after the clues is the notes.
        let string_count = STRINGS_BEFORE_CLUES + header.clue_count + 1;
        let (rest, strings) =
            count(string, string_count).parse(rest).map_err(|_| truncated_within("text"))?;

        let body = Body { summary: header.summary, solution, progress, strings };
        Ok(Self { preamble, header, body, extensions: Extensions::parse(rest)? })
    }
}

impl<'a> Extensions<'a> {
    /// The data of an extension, which is empty if the file does not have it.
    pub(super) fn get(&self, name: &str) -> &'a [u8] {
        self.by_name.get(name).copied().unwrap_or_default()
    }

    fn parse(mut rest: &'a [u8]) -> Result<Self, Error> {
        let mut extensions = Self::default();
        while let Some(name) = next_extension_name(rest)
            && let Ok((after, extension)) = extension(rest)
        {
            if checksum(extension.data) != extension.checksum {
                extensions.with_wrong_checksum.push(name);
            }
            extensions.by_name.insert(name, extension.data);
            rest = after;
        }

        // Stray bytes are common at the end of a file. They are an error only if they are the start
        // of a known extension, which must then have been cut short.
        let name_start = &rest[..rest.len().min(EXTENSION_NAME_BYTES)];
        let is_known = KNOWN_EXTENSIONS.iter().any(|name| name.as_bytes().starts_with(name_start));
        if !rest.is_empty() && is_known {
            return Err(truncated_within("extensions"));
        }

        extensions.trailer = rest;
        Ok(extensions)
    }
}

fn header(input: &[u8]) -> Parsed<'_, Header<'_>> {
    let (input, file_checksum) = terminated(le_u16, tag(MAGIC)).parse(input)?;
    let (input, summary_checksum) = le_u16(input)?;
    let (input, masked) = map_res(take(MASKED_CHECKSUM_BYTES), <[u8; 8]>::try_from).parse(input)?;
    let (input, version) =
        terminated(take(VERSION_BYTES), take(UNUSED_HEADER_BYTES)).parse(input)?;
    let (input, (summary, (width, height, clue_count, _puzzle_type, solution_state))) =
        consumed((le_u8, le_u8, le_u16, le_u16, le_u16)).parse(input)?;

    let header = Header {
        checksums: Checksums { file: file_checksum, summary: summary_checksum, masked },
        version,
        width: width.into(),
        height: height.into(),
        clue_count: clue_count.into(),
        solution_state,
        summary,
    };
    Ok((input, header))
}

/// A string, and the zero byte that ends it.
fn string(input: &[u8]) -> Parsed<'_, &[u8]> {
    terminated(take_till(|byte| byte == 0), le_u8).parse(input)
}

/// The name of the extension that starts here, if the bytes look like the start of one.
fn next_extension_name(input: &[u8]) -> Option<&str> {
    let name = &input.get(..EXTENSION_HEADER_BYTES)?[..EXTENSION_NAME_BYTES];
    if !name.iter().all(u8::is_ascii_alphanumeric) {
        return None;
    }
    str::from_utf8(name).ok()
}

/// An extension, and the zero byte that ends it.
fn extension(input: &[u8]) -> Parsed<'_, Extension<'_>> {
    let (input, (_name, length, checksum)) =
        (take(EXTENSION_NAME_BYTES), le_u16, le_u16).parse(input)?;
    let (input, data) = terminated(take(length), le_u8).parse(input)?;
    Ok((input, Extension { checksum, data }))
}

fn truncated_within(part: &str) -> Error {
    damaged(&format!("truncated: it ends within its {part}"))
}
