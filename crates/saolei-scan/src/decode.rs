//! From a file's bytes to pixels, with the limits checked first.

use std::io::Cursor;

use image::codecs::{jpeg::JpegDecoder, png::PngDecoder, webp::WebPDecoder};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageResult, Limits};

use crate::{MAX_FILE_BYTES, Picture, ScanError, is_picture};

impl Picture {
    /// Decodes a PNG, JPEG or WebP file, and turns it as its EXIF orientation says.
    ///
    /// # Errors
    /// [`ScanError::NotAPicture`] or [`ScanError::Damaged`]; and before any pixel is decoded,
    /// [`ScanError::FileTooLarge`] or [`ScanError::TooManyPixels`].
    pub fn decode(bytes: &[u8]) -> Result<Self, ScanError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(ScanError::FileTooLarge);
        }
        let file = Cursor::new(bytes);
        match bytes.first().filter(|_| is_picture(bytes)) {
            None => Err(ScanError::NotAPicture),
            Some(0x89) => pixels(PngDecoder::with_limits(file, Limits::default())),
            Some(0xFF) => pixels(JpegDecoder::new(file)),
            Some(_) => pixels(WebPDecoder::new(file)),
        }
    }
}

fn pixels(decoder: ImageResult<impl ImageDecoder>) -> Result<Picture, ScanError> {
    let mut decoder = decoder.map_err(|_| ScanError::Damaged)?;
    let (width, height) = decoder.dimensions();
    if Picture::checked_area(width, height)? == 0 {
        return Err(ScanError::Damaged);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).map_err(|_| ScanError::Damaged)?;
    image.apply_orientation(orientation);
    let (width, height) = (image.width(), image.height());
    if image.color().has_alpha() {
        Picture::from_rgba(width, height, &image.into_rgba8())
    } else {
        Ok(Picture::from_rgb(width as usize, height as usize, image.into_rgb8().into_raw()))
    }
}
