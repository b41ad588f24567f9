//! The cache of each game's habits. What is lost is only worked out again.

use super::Storage;
use crate::platform::{Access, Fault, Key, Span, Store};
use crate::stored::habits::{Shelf, VERSION};

fn list(shelf: Shelf, version: u8) -> String {
    match shelf {
        Shelf::Latest(level) => format!("habits {version} {level}"),
        Shelf::Older(level) => format!("habits {version} {level} older"),
    }
}

impl Storage {
    /// A shelf's blocks, each an encoded [`Studied`](crate::stored::habits::Studied).
    pub async fn habits(&self, shelf: Shelf) -> Result<Vec<Vec<u8>>, Fault> {
        let transaction = self.begin(&[Store::Lists], Access::Read).await?;
        transaction.values(Span::List(&list(shelf, VERSION))).await
    }

    /// Adds `blocks` to a shelf, or puts them in place of all that it holds.
    pub async fn keep_habits(
        &self,
        shelf: Shelf,
        blocks: &[Vec<u8>],
        replace: bool,
    ) -> Result<(), Fault> {
        let transaction = self.begin(&[Store::Lists], Access::Write).await?;
        if replace {
            transaction.clear(&list(shelf, VERSION))?;
        }
        let first = transaction.count(Span::List(&list(shelf, VERSION))).await? as u32;
        for earlier in (1..VERSION).filter(|_| first == 0) {
            transaction.clear(&list(shelf, earlier))?;
        }
        for (number, block) in (first..).zip(blocks) {
            transaction.put(&Key::Item(list(shelf, VERSION), number), block)?;
        }
        transaction.commit().await
    }
}
