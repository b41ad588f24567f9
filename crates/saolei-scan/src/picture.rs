//! A picture's pixels, and the limits on them.

use std::fmt;

use crate::ScanError;

/// The largest file that is decoded: 64 MiB.
pub const MAX_FILE_BYTES: usize = 64 << 20;
/// The most pixels that a picture may have.
pub const MAX_PIXELS: u64 = 50_000_000;

pub(crate) type Rgb = [u8; 3];

/// Whether `bytes` begin as a PNG, JPEG or WebP file does. The first 12 are enough.
pub fn is_picture(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG\r\n\x1a\n")
        || bytes.starts_with(b"\xFF\xD8\xFF")
        || (bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WEBP"))
}

/// An opaque picture of at least one pixel, the right way up.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pub(crate) width: usize,
    pub(crate) height: usize,
    bytes: Vec<u8>,
}

impl Picture {
    /// A picture from rows of red, green, blue and alpha bytes, as a canvas gives them. What is
    /// transparent is laid on white.
    ///
    /// # Errors
    /// [`ScanError::TooManyPixels`], or [`ScanError::BadPixels`] if `rgba` is empty or has the
    /// wrong length.
    pub fn from_rgba(width: u32, height: u32, rgba: &[u8]) -> Result<Self, ScanError> {
        if rgba.is_empty() || rgba.len() != 4 * Self::checked_area(width, height)? {
            return Err(ScanError::BadPixels);
        }
        let on_white = |&[red, green, blue, alpha]: &[u8; 4]| match alpha {
            255 => [red, green, blue],
            _ => [red, green, blue]
                .map(|value| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8),
        };
        let pixels: Vec<Rgb> = rgba.as_chunks().0.iter().map(on_white).collect();
        Ok(Self::from_rgb(width as usize, height as usize, pixels.into_flattened()))
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width as u32
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height as u32
    }

    pub(crate) fn from_rgb(width: usize, height: usize, bytes: Vec<u8>) -> Self {
        Self { width, height, bytes }
    }

    pub(crate) fn checked_area(width: u32, height: u32) -> Result<usize, ScanError> {
        match u64::from(width) * u64::from(height) {
            area @ ..=MAX_PIXELS => Ok(area as usize),
            _ => Err(ScanError::TooManyPixels { width, height }),
        }
    }

    pub(crate) fn row(&self, y: usize) -> &[Rgb] {
        &self.bytes.as_chunks().0[y * self.width..][..self.width]
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({} x {})", self.width, self.height)
    }
}

pub(crate) fn luma([red, green, blue]: Rgb) -> u8 {
    ((u16::from(red) + 2 * u16::from(green) + u16::from(blue)) / 4) as u8
}

/// How far two colours are apart, in the channel where they differ most.
pub(crate) fn contrast(one: Rgb, other: Rgb) -> u8 {
    one[0].abs_diff(other[0]).max(one[1].abs_diff(other[1])).max(one[2].abs_diff(other[2]))
}
