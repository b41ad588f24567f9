//! The challenges that the player has sent, received or set for themselves.

use super::{Storage, set_aside};
use crate::platform::{Access, Fault, Key, Span, Store, Transaction};
use crate::record::challenge::Kept;
use crate::stored::{Stored, Unreadable};

const LIST: &str = "challenges";

type Listed = Vec<(Key, Vec<u8>)>;

async fn listed(transaction: &dyn Transaction) -> Result<Listed, Fault> {
    let (keys, values) = (transaction.keys(Span::List(LIST)), transaction.values(Span::List(LIST)));
    Ok(keys.await?.into_iter().zip(values.await?).collect())
}

impl Storage {
    /// Every challenge, in the order that they were kept. One that is damaged is set aside. With
    /// them comes a fault if there are others, which only a later release can read.
    pub async fn challenges(&self) -> Result<(Vec<Kept>, Option<Fault>), Fault> {
        let (mut all, mut has_newer) = (Vec::new(), false);
        for value in self.challenge_values().await? {
            match Kept::decode(&value) {
                Ok(kept) => all.push(kept),
                Err(why) => {
                    has_newer |= why == Unreadable::Newer;
                    self.met(why.into());
                }
            }
        }
        if self.fault.get() == Some(Fault::Damaged) {
            // If this fails, it is found again at the next reading.
            let _ = self.change_challenges(&[], None).await;
        }
        Ok((all, has_newer.then_some(Fault::Newer)))
    }

    pub(super) async fn challenge_values(&self) -> Result<Vec<Vec<u8>>, Fault> {
        self.begin(&[Store::Lists], Access::Read).await?.values(Span::List(LIST)).await
    }

    pub async fn change_challenges(
        &self,
        added: &[Kept],
        removed: Option<u64>,
    ) -> Result<(), Fault> {
        let transaction = self.begin(&[Store::Lists, Store::SetAside], Access::Write).await?;
        change(&*transaction, added, removed).await?;
        transaction.commit().await
    }
}

/// Takes away the challenge whose id is `removed`, and then adds those of `added` whose ids are new.
pub(super) async fn change(
    transaction: &dyn Transaction,
    added: &[Kept],
    removed: Option<u64>,
) -> Result<(), Fault> {
    let (mut ids, mut next) = (Vec::new(), 0);
    for (key, value) in listed(transaction).await? {
        if let Key::Item(_, number) = key {
            next = number + 1;
        }
        match Kept::decode(&value) {
            Ok(kept) if Some(kept.id) == removed => transaction.delete(&key)?,
            Ok(kept) => ids.push(kept.id),
            Err(Unreadable::Newer) => {}
            Err(Unreadable::Damaged) => {
                set_aside(transaction, &value)?;
                transaction.delete(&key)?;
            }
        }
    }
    for kept in added {
        if !ids.contains(&kept.id) {
            transaction.put(&Key::Item(LIST.into(), next), &kept.encode())?;
            next += 1;
            ids.push(kept.id);
        }
    }
    Ok(())
}
