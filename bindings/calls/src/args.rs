//! Arguments by name, with errors that say which one is wrong and what it should be.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::{Dialect, Error, Kind, Result};

/// The arguments of one call, as its caller spelt them. One that is `null` counts as left out.
pub struct Args {
    pub dialect: Dialect,
    values: Map<String, Value>,
}

impl Args {
    /// Reads a JSON object.
    pub fn new(json: &[u8], dialect: Dialect) -> Result<Self> {
        let values = serde_json::from_slice(json);
        let values = values.map_err(|it| Kind::Value.because(format!("bad arguments: {it}")))?;
        Ok(Self { dialect, values })
    }

    /// Takes out the argument `name`, which should be what `expected` says.
    pub fn take<T: DeserializeOwned>(&mut self, name: &str, expected: &str) -> Result<Option<T>> {
        self.take_as(name, expected, Some)
    }

    /// As [`Self::take`], for an argument that `check` must accept too.
    pub fn take_as<T: DeserializeOwned, U>(
        &mut self,
        name: &str,
        expected: &str,
        check: impl FnOnce(T) -> Option<U>,
    ) -> Result<Option<U>> {
        let name = self.dialect.option(name);
        let Some(value) = self.values.remove(&name).filter(|it| !it.is_null()) else {
            return Ok(None);
        };
        let kind = match T::deserialize(&value).map(check) {
            Ok(Some(checked)) => return Ok(Some(checked)),
            Err(error) if error.to_string().starts_with("invalid type") => Kind::Type,
            _ => Kind::Value,
        };
        let mut shown = value.to_string();
        if let Some((end, _)) = shown.char_indices().nth(60) {
            shown.replace_range(end.., "...");
        }
        Err(kind.because(format_args!("{name} must be {expected}, not {shown}")))
    }

    pub fn flag(&mut self, name: &str) -> Result<bool> {
        Ok(self.take(name, "true or false")?.unwrap_or(false))
    }

    pub fn rows(&mut self) -> Result<Option<Vec<String>>> {
        self.take("rows", "a list of strings")
    }

    /// A whole number of 64 bits. JavaScript sends a `BigInt` as its digits.
    pub fn whole(&mut self, name: &str) -> Result<u64> {
        let has_digits = self.dialect == Dialect::JavaScript;
        let read = |value: Value| match value {
            Value::String(digits) if has_digits => digits.parse().ok(),
            _ => value.as_u64(),
        };
        Ok(self.take_as(name, "a whole number from 0 to 2**64 - 1", read)?.unwrap_or(0))
    }

    /// The argument `name`, which helps with the formats that have no signature.
    pub fn file_name(&mut self) -> Result<String> {
        Ok(self.take("name", "a file's name")?.unwrap_or_default())
    }

    pub fn missing(&self, name: &str) -> Error {
        Kind::Type.because(format_args!("{} is required", self.dialect.option(name)))
    }

    /// Refuses any argument that was not taken, so that a misspelt one does not pass for a default.
    pub fn finish(self) -> Result<()> {
        match self.values.iter().find(|(_, value)| !value.is_null()) {
            Some((name, _)) => Err(Kind::Type.because(format_args!("unexpected option {name}"))),
            None => Ok(()),
        }
    }
}
