//! Real files from other programs, in the folder that `SAOLEI_SAMPLES` names.

use saolei_api::files::Format;

use crate::{check_key_survives, files_in, games, through};

#[test]
#[ignore = "needs SAOLEI_SAMPLES"]
fn real_games_keep_their_key_mode_date_and_player() {
    let folder = std::env::var_os("SAOLEI_SAMPLES").expect("SAOLEI_SAMPLES is not set");
    let files = files_in(folder);
    let replays = Vec::from_iter(files.iter().flat_map(|(name, bytes)| games(bytes, name)));
    assert!(!replays.is_empty());
    let mut changed = Vec::new();
    for replay in &replays {
        check_key_survives(replay);
        for format in [Format::Evf, Format::Rawvf] {
            let (again, changes) = through(replay, format);
            assert_eq!((again.mode, again.started), (replay.mode, replay.started));
            assert_eq!(again.player, replay.player);
            changed.extend(changes.into_iter().map(|change| (format, change)));
        }
    }
    println!("{} files hold {} games, with changes {changed:?}", files.len(), replays.len());
}
