//! Which games have had help, in any tab. Two tabs can hold one game, and what the player learns
//! in either must keep it out of the statistics.

use crate::dom::local_storage;

const KEY: &str = "saolei.helped";
/// More games than anyone has open at once.
const REMEMBERED: usize = 32;

fn ids() -> String {
    local_storage().and_then(|storage| storage.get_item(KEY).ok()?).unwrap_or_default()
}

pub fn was_helped(id: u64) -> bool {
    ids().split(' ').any(|noted| noted == id.to_string())
}

pub fn note_help(id: u64) {
    if let Some(storage) = local_storage().filter(|_| !was_helped(id)) {
        let all = format!("{id} {}", ids());
        let _ = storage.set_item(KEY, &Vec::from_iter(all.split(' ').take(REMEMBERED)).join(" "));
    }
}
