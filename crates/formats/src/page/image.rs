//! Pictures that go into clues.
//!
//! A picture is checked and scaled down once, when it is read. From then on it travels inside its
//! clue as a `data:` address, which ipuz, xd, SVG and HTML can all hold.

use std::io::Cursor;
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use crate::error::Error;

/// The most pixels that a picture may have. A phone's camera takes up to 50 million.
const MAX_PIXELS: u64 = 64_000_000;
/// A picture is scaled down to this many pixels on its longer side, which is an inch and a half at
/// a printer's resolution.
const KEPT_SIDE: u32 = 450;
/// A larger file is written again even if it has few pixels, as it must be mostly metadata.
const MAX_KEPT_BYTES: usize = 1 << 20;
const JPEG_QUALITY: u8 = 85;

/// A PNG or JPEG picture that has been checked, and is small enough to put in a page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    pub(super) file: Arc<Vec<u8>>,
    pub(super) is_png: bool,
    width: u32,
    height: u32,
}

impl Image {
    /// The largest file that [`Image::read`] accepts.
    pub const MAX_BYTES: usize = 32 << 20;

    /// Reads a file. A photograph is turned the right way up.
    ///
    /// # Errors
    ///
    /// Fails if the file is no PNG or JPEG, is damaged, is larger than [`Self::MAX_BYTES`], or has
    /// more than 64 million pixels.
    pub fn read(file: &[u8]) -> Result<Self, Error> {
        if file.len() > Self::MAX_BYTES {
            let limit = Self::MAX_BYTES >> 20;
            return Err(Error::new(format!("a picture may have at most {limit} MiB")));
        }
        let format = image::guess_format(file).ok();
        let Some(format @ (ImageFormat::Png | ImageFormat::Jpeg)) = format else {
            return Err(Error::new("this is not a PNG or JPEG picture"));
        };
        let is_png = format == ImageFormat::Png;
        let damaged = |error: ImageError| Error::new(format!("the picture is damaged: {error}"));
        if !is_png && !has_jpeg_ending(file) {
            return Err(Error::new("the picture is damaged: it is cut short"));
        }

        let reader = ImageReader::with_format(Cursor::new(file), format);
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > MAX_PIXELS {
            return Err(Error::new(format!(
                "the picture is {width} by {height} pixels, and the limit is {} million in all",
                MAX_PIXELS / 1_000_000
            )));
        }
        let orientation = decoder.orientation().map_err(damaged)?;
        let mut pixels = DynamicImage::from_decoder(decoder).map_err(damaged)?;

        let is_small = width.max(height) <= KEPT_SIDE;
        if is_small && orientation == Orientation::NoTransforms && file.len() <= MAX_KEPT_BYTES {
            return Ok(Self { file: Arc::new(file.to_vec()), is_png, width, height });
        }
        if !is_small {
            pixels = pixels.thumbnail(KEPT_SIDE, KEPT_SIDE);
        }
        pixels.apply_orientation(orientation);
        Ok(Self::encode(&pixels, is_png))
    }

    fn encode(pixels: &DynamicImage, is_png: bool) -> Self {
        let mut file = Vec::new();
        let written = if is_png {
            pixels.write_to(Cursor::new(&mut file), ImageFormat::Png)
        } else {
            JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY).encode_image(&pixels.to_rgb8())
        };
        written.expect("writing to memory does not fail");
        Self { file: Arc::new(file), is_png, width: pixels.width(), height: pixels.height() }
    }

    /// Reads the picture that a `data:` address holds, if it is a sound PNG or JPEG.
    pub(crate) fn from_data_url(url: &str) -> Option<Self> {
        let (_, encoded) = url.strip_prefix("data:image/")?.split_once(";base64,")?;
        Self::read(&BASE64_STANDARD.decode(encoded).ok()?).ok()
    }

    pub(crate) fn to_data_url(&self) -> String {
        let kind = if self.is_png { "png" } else { "jpeg" };
        format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(self.file.as_slice()))
    }

    /// The width divided by the height.
    pub(crate) fn aspect_ratio(&self) -> f64 {
        f64::from(self.width) / f64::from(self.height)
    }

    /// Returns a copy with enough pixels for this width and height, or `None` if it has enough.
    pub(super) fn enlarged_to(&self, width: f64, height: f64) -> Option<Self> {
        let [width, height] = [width, height].map(|side| side.ceil() as u32);
        if self.width >= width && self.height >= height {
            return None;
        }
        let pixels = image::load_from_memory(&self.file).expect("the picture was checked");
        Some(Self::encode(&pixels.resize_exact(width, height, FilterType::CatmullRom), self.is_png))
    }
}

/// Whether the marker that ends a JPEG follows the start of its last scan. The decoder would fill in
/// the missing part of a file that is cut short.
fn has_jpeg_ending(file: &[u8]) -> bool {
    const START_OF_SCAN: &[u8] = &[0xFF, 0xDA];
    const END_OF_IMAGE: &[u8] = &[0xFF, 0xD9];

    // A thumbnail within the metadata has both markers too, so the metadata is passed over.
    let mut rest = &file[2..];
    while !rest.starts_with(START_OF_SCAN)
        && let [0xFF, _, high, low, ..] = *rest
        && let Some(next) = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..)
    {
        rest = next;
    }
    memchr::memmem::find(rest, END_OF_IMAGE).is_some()
}
