//! Why a picture could not be read.

/// Why a picture could not be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum ScanError {
    /// The bytes are in none of the formats that are decoded.
    #[error("this is not a PNG, JPEG or WebP picture")]
    NotAPicture,
    /// The file is cut short or corrupt.
    #[error("the picture is damaged or cut short")]
    Damaged,
    /// The file has over [`MAX_FILE_BYTES`](crate::MAX_FILE_BYTES) bytes.
    #[error("the picture is over 64 MiB")]
    FileTooLarge,
    /// The picture has over [`MAX_PIXELS`](crate::MAX_PIXELS) pixels.
    #[error("the picture is {width} x {height}, which is over 50 megapixels")]
    TooManyPixels {
        /// Its width in pixels.
        width: u32,
        /// Its height in pixels.
        height: u32,
    },
    /// There are no pixels, or not four bytes for each.
    #[error("the pixels do not match the picture's width and height")]
    BadPixels,
    /// Nothing in the picture looks like a board.
    #[error("no Minesweeper board was found in the picture")]
    NoBoard,
    /// The lattice that was given cannot be a board in this picture.
    #[error("the grid must lie on the picture, with 1 to 1,000 cells a side of 4 pixels or more")]
    BadLattice,
}
