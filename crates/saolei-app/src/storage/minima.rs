//! The cache of each board's fewest clicks. What is lost from it is only worked out again.

use super::Storage;
use crate::platform::{Access, Fault, Key, Span, Store};
use crate::stored::Stored;
use crate::stored::minima::{Block, VERSION};

/// A block takes no more boards once it has this many.
const FULL: usize = 1024;

fn list() -> String {
    format!("minima {VERSION}")
}

impl Storage {
    pub async fn minima(&self) -> Result<Block, Fault> {
        let transaction = self.begin(&[Store::Lists], Access::Read).await?;
        let blocks = transaction.values(Span::List(&list())).await?;
        Ok(blocks.iter().flat_map(|block| Block::decode(block).unwrap_or_default()).collect())
    }

    pub async fn add_minima(&self, mut added: Block) -> Result<(), Fault> {
        let transaction = self.begin(&[Store::Lists], Access::Write).await?;
        let mut number = transaction.count(Span::List(&list())).await? as u32;
        let last = transaction.get(&Key::Item(list(), number.wrapping_sub(1))).await?;
        let last = last.map(|bytes| Block::decode(&bytes).unwrap_or_default());
        if let Some(mut block) = last.filter(|block| block.len() < FULL) {
            added.append(&mut block);
            number -= 1;
        }
        transaction.put(&Key::Item(list(), number), &added.encode())?;
        transaction.commit().await
    }
}
