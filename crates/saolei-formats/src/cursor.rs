//! Reads big-endian fields from the front of a file, and says which part a short file ends in.

use std::num::NonZeroU16;

use saolei_rules::{Cell, Minefield, Size};

use crate::{Cause, Place, ReadError};

type Result<T> = std::result::Result<T, ReadError>;

#[derive(Clone)]
pub(crate) struct Cursor<'a> {
    rest: &'a [u8],
    /// The offset in the file just after `rest`.
    end: usize,
    /// What is being read, as the error for a file that ends there.
    pub(crate) part: Cause,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, end: bytes.len(), part: Cause::CutInHeader }
    }

    pub(crate) fn rest(&self) -> &'a [u8] {
        self.rest
    }

    #[cold]
    pub(crate) fn cut_short(&self) -> ReadError {
        self.part.into()
    }

    /// An error for the byte that was just read.
    #[cold]
    pub(crate) fn invalid(&self, cause: Cause) -> ReadError {
        cause.at(Place::Byte((self.end - self.rest.len()).saturating_sub(1)))
    }

    #[inline]
    pub(crate) fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        self.rest.split_off(..count).ok_or_else(|| self.cut_short())
    }

    /// Takes `count` bytes as a cursor of their own.
    pub(crate) fn section(&mut self, count: usize, part: Cause) -> Result<Self> {
        self.part = part;
        let rest = self.take(count)?;
        Ok(Self { rest, end: self.end - self.rest.len(), part })
    }

    #[inline]
    pub(crate) fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (array, rest) = self.rest.split_first_chunk().ok_or_else(|| self.cut_short())?;
        self.rest = rest;
        Ok(*array)
    }

    #[inline]
    pub(crate) fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_be_bytes)
    }

    #[inline]
    pub(crate) fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_be_bytes)
    }

    #[inline]
    pub(crate) fn i16(&mut self) -> Result<i16> {
        self.array().map(i16::from_be_bytes)
    }

    #[inline]
    pub(crate) fn u24(&mut self) -> Result<u32> {
        self.array().map(|[a, b, c]| u32::from_be_bytes([0, a, b, c]))
    }

    pub(crate) fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_be_bytes)
    }

    /// Bytes closed by a zero.
    pub(crate) fn cstr(&mut self) -> Result<&'a [u8]> {
        let length = self.rest.iter().position(|&byte| byte == 0).unwrap_or(self.rest.len());
        Ok(&self.take(length + 1)?[..length])
    }

    /// Bytes after a one-byte length.
    pub(crate) fn pstr(&mut self) -> Result<&'a [u8]> {
        let length = self.u8()?;
        self.take(length.into())
    }

    /// Bytes after a two-byte length.
    pub(crate) fn blob(&mut self) -> Result<&'a [u8]> {
        let length = self.u16()?;
        self.take(length.into())
    }

    pub(crate) fn cell_size(&mut self) -> Result<NonZeroU16> {
        NonZeroU16::new(self.u8()?.into()).ok_or_else(|| self.invalid(Cause::CellSize))
    }

    /// A width, a height, a count, and a column and row for each mine, counted from `base`.
    pub(crate) fn minefield(&mut self, base: u8) -> Result<Minefield> {
        self.part = Cause::CutInBoard;
        let size = Size::new(self.u8()?.into(), self.u8()?.into())?;
        let count = self.u16()?;
        self.mines(size, count, |x, y| {
            Cell::new(x.wrapping_sub(base).into(), y.wrapping_sub(base).into())
        })
    }

    /// `count` pairs of bytes, which `cell` turns into mines.
    pub(crate) fn mines(
        &mut self,
        size: Size,
        count: u16,
        cell: impl Fn(u8, u8) -> Cell,
    ) -> Result<Minefield> {
        self.part = Cause::CutInMines;
        let (pairs, _) = self.take(2 * usize::from(count))?.as_chunks();
        Ok(Minefield::new(size, pairs.iter().map(|&[first, second]| cell(first, second)))?)
    }
}
