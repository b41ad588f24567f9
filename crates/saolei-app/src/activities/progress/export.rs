//! The listed games as a spreadsheet. Most figures are only in the records, so a worker replays each.

use serde_bytes::ByteBuf;

use super::Msg;
use crate::context::{Io, Mailbox, Notice};
use crate::files;
use crate::history::trends::Minima;
use crate::jobs::Priority;
use crate::jobs::protocol::WriteRows;
use crate::record::{NameKey, Summary};
use crate::stored::Stored;

const BATCH: usize = 200;

pub async fn run(
    io: Io,
    games: Vec<Summary>,
    own_names: Vec<NameKey>,
    mailbox: Mailbox<Msg>,
) -> Result<(), Notice> {
    let mut minima = Minima::new();
    minima.extend(io.storage.minima().await.unwrap_or_default());
    let mut file = io.platform.download();
    for start in (0..games.len().max(1)).step_by(BATCH) {
        let batch = &games[start..games.len().min(start + BATCH)];
        let records =
            io.storage.records(&Vec::from_iter(batch.iter().map(|game| game.facts.id))).await?;
        let rows = WriteRows {
            with_header: start == 0,
            games: batch.to_vec().encode(),
            records: records.into_iter().map(ByteBuf::from).collect(),
            minima: batch.iter().map(|game| *minima.get(&game.board)?).collect(),
            own_names: own_names.iter().map(|key| key.0).collect(),
        };
        file.push(&io.jobs.run(&rows, Priority::Files).await?);
        mailbox.send(Msg::Exporting((start + batch.len()) as f64 / games.len().max(1) as f64));
    }
    file.finish(&files::dated_name(&io, "history", "csv"), &[]);
    Ok(())
}
