//! The cache of each game's habits, a list for each level. What is lost is only worked out again.

use saolei_rules::Level;

use super::Storage;
use crate::platform::{Access, Fault, Key, Span, Store};
use crate::stored::Stored;
use crate::stored::habits::{Studied, VERSION};

fn list(level: Level) -> String {
    format!("habits {VERSION} {level}")
}

impl Storage {
    pub async fn habits(&self, level: Level) -> Result<Studied, Fault> {
        let transaction = self.begin(&[Store::Lists], Access::Read).await?;
        let blocks = transaction.values(Span::List(&list(level))).await?;
        Ok(blocks.iter().flat_map(|block| Studied::decode(block).unwrap_or_default()).collect())
    }

    /// Adds `games` to a level's list, or puts them in its place.
    pub async fn keep_habits(
        &self,
        level: Level,
        games: &Studied,
        replace: bool,
    ) -> Result<(), Fault> {
        let (list, transaction) = (list(level), self.begin(&[Store::Lists], Access::Write).await?);
        if replace {
            transaction.clear(&list)?;
        }
        let number = transaction.count(Span::List(&list)).await? as u32;
        transaction.put(&Key::Item(list, number), &games.encode())?;
        transaction.commit().await
    }
}
