//! The fonts of a document, and the widths of their characters.
//!
//! The built-in typeface is DejaVu Sans Condensed, which has Latin, Greek, Cyrillic, Hebrew and
//! Arabic. A user may add fonts, and each character is then set in the first font that has it.
//! Widths here are in ems, which are multiples of the type size.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, LazyLock};

use rustybuzz::Face;
use rustybuzz::ttf_parser::name_id;
use unicode_width::UnicodeWidthChar;

use crate::error::Error;

/// A font of this weight or more counts as bold.
const MIN_BOLD_WEIGHT: u16 = 600;
const ASCII_CHARACTERS: usize = 128;

/// How heavy type is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Weight {
    Regular,
    Bold,
}

impl Weight {
    /// The weights in the order of their discriminants, which index tables of fonts.
    const ALL: [Self; 2] = [Self::Regular, Self::Bold];
}

/// One font file. Of a collection, only the first font is used.
pub(super) struct Font {
    pub(super) file: Arc<Cow<'static, [u8]>>,
    pub(super) family: String,
    weight: Weight,
    /// The width of each character that the font has.
    widths: HashMap<char, f64>,
}

static BUILT_IN: LazyLock<[Arc<Font>; 2]> = LazyLock::new(|| {
    [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()]
        .map(|file| Arc::new(Font::read(file.into()).expect("the built-in font is valid")))
});

impl Font {
    fn read(file: Cow<'static, [u8]>) -> Option<Self> {
        let face = Face::from_slice(&file, 0)?;
        let tables = face.tables();
        let has_colour = tables.cbdt.is_some() || tables.sbix.is_some() || tables.colr.is_some();
        if !has_colour && tables.glyf.is_none() && tables.cff.is_none() && tables.cff2.is_none() {
            return None;
        }

        let mut widths = HashMap::new();
        for subtable in tables.cmap?.subtables.into_iter().filter(|table| table.is_unicode()) {
            subtable.codepoints(|code| {
                // A font of emoji has digits and a space only to build other emoji from.
                if let Some(character) = char::from_u32(code)
                    && !(has_colour && character.is_ascii())
                    && let Some(glyph) = subtable.glyph_index(code).filter(|glyph| glyph.0 != 0)
                {
                    let advance = face.glyph_hor_advance(glyph).unwrap_or(0);
                    widths.insert(character, units_to_ems(&face, advance));
                }
            });
        }

        let mut families = face.names().into_iter().filter(|name| name.name_id == name_id::FAMILY);
        let family = families.find_map(|name| name.to_string()).unwrap_or_default();
        let is_bold = face.weight().to_number() >= MIN_BOLD_WEIGHT;
        let weight = if is_bold { Weight::Bold } else { Weight::Regular };
        Some(Self { file: Arc::new(file), family, weight, widths })
    }

    pub(super) fn face(&self) -> Face<'_> {
        Face::from_slice(&self.file, 0).expect("the font was parsed when it was read")
    }

    pub(super) fn has(&self, character: char) -> bool {
        self.widths.contains_key(&character)
    }
}

/// Converts a length from a font's own units.
pub(super) fn units_to_ems(face: &Face, units: impl Into<f64>) -> f64 {
    units.into() / f64::from(face.units_per_em())
}

/// The user's own fonts, which are used before the built-in one. Cloning this is cheap.
#[derive(Clone, Default)]
pub struct Fonts {
    own: Vec<Arc<Font>>,
    /// For each weight, the widths of the ASCII characters, unless there are no own fonts. A layout
    /// measures all its text once for each plan that it tries, so these are looked up in advance.
    ascii_widths: Option<Arc<AsciiWidths>>,
}

type AsciiWidths = [[f64; ASCII_CHARACTERS]; 2];

impl Fonts {
    /// Adds a font. It is used for the characters that the fonts before it lack.
    ///
    /// # Errors
    ///
    /// Fails if the file is not a TrueType or OpenType font, or a collection of them.
    pub fn add(&mut self, file: Vec<u8>) -> Result<(), Error> {
        let font = Font::read(file.into()).ok_or_else(|| {
            Error::new("this is not a TrueType or OpenType font")
                .help("give a .ttf, .otf or .ttc file; a web font in WOFF will not do")
        })?;
        self.own.push(Arc::new(font));
        self.ascii_widths = Some(Arc::new(self.look_up_ascii_widths()));
        Ok(())
    }

    /// The own fonts, and then the built-in ones. A font is known by its index here.
    pub(super) fn all(&self) -> impl Iterator<Item = &Font> {
        self.own().chain(BUILT_IN.iter().map(Arc::as_ref))
    }

    pub(super) fn own(&self) -> impl Iterator<Item = &Font> {
        self.own.iter().map(Arc::as_ref)
    }

    /// The fonts to try for type of a weight, in order, each with its index. An own font of the
    /// other weight comes before the built-in one.
    pub(super) fn in_order(&self, weight: Weight) -> impl Iterator<Item = (usize, &Font)> {
        let suitable = self.own().enumerate().filter(move |(_, font)| font.weight == weight);
        let others = self.own().enumerate().filter(move |(_, font)| font.weight != weight);
        let built_in = (self.own.len() + weight as usize, BUILT_IN[weight as usize].as_ref());
        suitable.chain(others).chain([built_in])
    }

    /// Returns the width of a character.
    pub(super) fn char_width(&self, weight: Weight, character: char) -> f64 {
        static BUILT_IN_WIDTHS: LazyLock<AsciiWidths> =
            LazyLock::new(|| Fonts::default().look_up_ascii_widths());

        if !character.is_ascii() {
            return self.look_up_width(weight, character);
        }
        let widths = self.ascii_widths.as_deref().unwrap_or(&BUILT_IN_WIDTHS);
        widths[weight as usize][character as usize]
    }

    fn look_up_ascii_widths(&self) -> AsciiWidths {
        Weight::ALL.map(|weight| {
            std::array::from_fn(|code| self.look_up_width(weight, char::from(code as u8)))
        })
    }

    fn look_up_width(&self, weight: Weight, character: char) -> f64 {
        let width = self.in_order(weight).find_map(|(_, font)| font.widths.get(&character));
        width.copied().unwrap_or_else(|| estimated_width(character))
    }
}

impl fmt::Debug for Fonts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.own().map(|font| &font.family)).finish()
    }
}

/// Estimates the width of a character that every font lacks, from its width in a terminal.
///
/// The viewer of an SVG draws it in some other font. The estimate is generous, so that the text
/// does not run into its neighbours.
fn estimated_width(character: char) -> f64 {
    match character.width() {
        Some(0) => 0.0,
        Some(1) | None => 0.7,
        Some(_) => 1.0,
    }
}
