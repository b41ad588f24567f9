//! Which of the names in imported games are the player's.

use std::rc::Rc;

use crate::context::{Env, Shared};
use crate::history::Memo;
use crate::history::list::Name;
use crate::record::NameKey;
use crate::settings::Settings;

pub enum Msg {
    /// Shows every name, to be changed.
    Open,
    Search(String),
    /// Says whether a name is the player's.
    Claim(NameKey, bool),
    /// The names that have not been claimed are other players'.
    Done,
}

#[derive(Default)]
pub struct Naming {
    is_open: bool,
    search: String,
    /// The names that have been ticked since the question was asked, which stay in view.
    touched: Vec<NameKey>,
    /// Whether a name has been claimed since the player came to Progress.
    pub has_claimed: bool,
    names: Memo<(), Vec<Name>>,
}

fn is_answered(key: NameKey, settings: &Settings) -> bool {
    settings.own_names.contains(&key) || settings.other_names.contains(&key)
}

/// Takes the answers of a backup, for the names that have none here.
pub(super) fn adopt(backup: &Settings, settings: &mut Settings) {
    for (keys, is_own) in [(&backup.own_names, true), (&backup.other_names, false)] {
        for &key in keys {
            if !is_answered(key, settings) {
                if is_own { &mut settings.own_names } else { &mut settings.other_names }.push(key);
            }
        }
    }
}

impl Naming {
    pub(super) fn update(&mut self, message: Msg, env: &mut Env) {
        match message {
            Msg::Open => self.is_open = true,
            Msg::Search(text) => self.search = text,
            Msg::Claim(key, is_own) => {
                self.touched.push(key);
                self.has_claimed |= is_own;
                env.change_settings(&|settings| {
                    settings.own_names.retain(|&other| other != key);
                    settings.other_names.retain(|&other| other != key);
                    if is_own { &mut settings.own_names } else { &mut settings.other_names }
                        .push(key);
                });
            }
            Msg::Done => {
                let keys = self
                    .all(env)
                    .iter()
                    .map(|name| name.key)
                    .filter(|&key| !is_answered(key, &env.settings))
                    .collect::<Vec<_>>();
                env.change_settings(&|settings| settings.other_names.extend(&keys));
                self.close();
            }
        }
    }

    pub(super) fn close(&mut self) {
        (self.is_open, self.search, self.touched) = Default::default();
    }

    /// Every name in the imported games, the most frequent first.
    pub fn all(&self, shared: &Shared) -> Rc<Vec<Name>> {
        self.names.get(shared.games(), (), || shared.history.names())
    }

    /// The names to ask about: all of them if the player wants to change them, or else the new ones.
    /// The name that the player gives their own replays is first.
    pub fn asked(&self, shared: &Shared) -> Vec<Name> {
        let (settings, all) = (&shared.settings, self.all(shared));
        let mut answered =
            Vec::from_iter(settings.own_names.iter().chain(&settings.other_names).map(|key| key.0));
        answered.sort_unstable();
        let is_asked = |name: &&Name| {
            self.is_open
                || self.touched.contains(&name.key)
                || answered.binary_search(&name.key.0).is_err()
        };
        let mut asked = Vec::from_iter(all.iter().filter(is_asked).cloned());
        if let Some(place) =
            asked.iter().position(|name| !name.name.is_empty() && name.name == settings.player)
        {
            asked[..=place].rotate_right(1);
        }
        asked
    }

    /// Whether the player has asked to see the names, or has begun to tick them.
    pub fn is_open(&self) -> bool {
        self.is_open || !self.touched.is_empty()
    }

    pub fn search(&self) -> &str {
        &self.search
    }
}
