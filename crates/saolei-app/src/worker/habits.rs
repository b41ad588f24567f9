//! Analyses stored games, which the page need not even decode.

use saolei_api::Error;
use saolei_api::habits::GameHabits;

use crate::jobs::protocol::StudyGames;
use crate::record::Record;
use crate::stored::Stored;

/// A record that cannot be read is left out.
pub fn study(StudyGames(records): &StudyGames) -> Result<Vec<(u64, GameHabits)>, Error> {
    let records = records.iter().filter_map(|bytes| Record::decode(bytes).ok());
    Ok(records.map(|record| (record.facts.id, GameHabits::of(&record.recording))).collect())
}
