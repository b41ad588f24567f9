//! The player's options, stored as versioned `key=value` lines.
//!
//! A new option needs no new version: a release keeps the lines that it does not know.

use saolei_api::Grade;
use saolei_rules::{FirstClick, Level};

use crate::record::{Mode, NameKey, Target, Tier};

const VERSION: u32 = 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Classic,
    GlossyBlue,
    GlossyGreen,
    Dark,
}

/// A value that can be stored as a word.
pub trait Setting: Sized {
    fn read(text: &str) -> Option<Self>;
    fn write(&self) -> String;
}

macro_rules! words {
    ($type:ty { $($value:expr => $word:literal),+ }) => {
        impl Setting for $type {
            fn read(text: &str) -> Option<Self> {
                [$(($value, $word)),+].into_iter().find(|pair| pair.1 == text).map(|pair| pair.0)
            }
            fn write(&self) -> String {
                [$(($value, $word)),+].iter().find(|pair| pair.0 == *self).map_or("", |pair| pair.1).to_owned()
            }
        }
    };
}

words!(bool { true => "on", false => "off" });
words!(FirstClick { FirstClick::Opening => "opening", FirstClick::Safe => "safe" });
words!(Mode { Mode::Classic => "classic", Mode::NoGuess => "no-guess", Mode::Fair => "fair", Mode::Efficiency => "efficiency", Mode::Bbbv => "3bv" });
words!(Look {
    Look::Classic => "classic", Look::GlossyBlue => "glossy-blue", Look::GlossyGreen => "glossy-green", Look::Dark => "dark"
});
words!(Option<Grade> {
    None => "any", Some(Grade::Easy) => "easy", Some(Grade::Medium) => "medium", Some(Grade::Hard) => "hard", Some(Grade::Expert) => "expert"
});

macro_rules! parsed {
    ($($type:ty),+) => {$(
        impl Setting for $type {
            fn read(text: &str) -> Option<Self> {
                text.parse().ok()
            }
            fn write(&self) -> String {
                self.to_string().replace(char::is_control, " ")
            }
        }
    )+};
}

parsed!(Level, u32, i64, String);

impl Setting for Vec<NameKey> {
    fn read(text: &str) -> Option<Self> {
        Some(
            text.split(' ')
                .filter_map(|key| u64::from_str_radix(key, 16).ok())
                .map(NameKey)
                .collect(),
        )
    }

    fn write(&self) -> String {
        self.iter().map(|key| format!("{:016x} ", key.0)).collect()
    }
}

/// The least and the most 3BV for each [`Tier`].
pub type Ranges = [[u32; 2]; 4];

impl Setting for Ranges {
    fn read(text: &str) -> Option<Self> {
        let (mut ranges, mut ends) = (Self::default(), text.split(' '));
        for end in ranges.as_flattened_mut() {
            *end = u32::read(ends.next()?)?;
        }
        Some(ranges)
    }

    fn write(&self) -> String {
        self.as_flattened().iter().map(|end| end.write() + " ").collect()
    }
}

macro_rules! settings {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $default:expr,)+) => {
        #[derive(Debug, Clone, PartialEq)]
        pub struct Settings {
            $($(#[$doc])* pub $name: $type,)+
            /// The format that these were stored in.
            version: u32,
            /// The lines of options that a later release added.
            unknown: String,
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($name: $default,)+ version: VERSION, unknown: String::new() }
            }
        }

        impl Settings {
            fn entries(&self) -> Vec<(&'static str, String)> {
                vec![$((stringify!($name), self.$name.write())),+]
            }

            /// Reads one line. A value that is not understood changes nothing.
            fn read(&mut self, key: &str, text: &str) {
                match key {
                    "version" => self.version = text.parse().unwrap_or(VERSION),
                    $(stringify!($name) => {
                        if let Some(value) = Setting::read(text) {
                            self.$name = value;
                        }
                    })+
                    _ => self.unknown += &line(key, text),
                }
            }
        }
    };
}

fn line(key: &str, value: &str) -> String {
    [key, "=", value, "\n"].concat()
}

/// The choices for [`Settings::efficiency`]. Boards above the last are too rare to be found.
pub const EFFICIENCIES: [u32; 5] = [140, 150, 160, 170, 180];

/// The value of [`Settings::language`] that follows the browser.
pub const AUTOMATIC: &str = "auto";

settings! {
    level: Level = Level::BEGINNER,
    /// What the Custom form last accepted.
    custom: Level = Level::EXPERT,
    mode: Mode = Mode::Classic,
    /// The grade asked of no-guess boards.
    grade: Option<Grade> = None,
    first_click: FirstClick = FirstClick::Opening,
    question_marks: bool = false,
    single_click_chord: bool = false,
    show_clock: bool = true,
    live_figures: bool = false,
    /// The name of a folder of texts, or [`AUTOMATIC`].
    language: String = AUTOMATIC.to_owned(),
    look: Look = Look::Classic,
    /// In CSS pixels, or 0 to fit the window.
    cell_size: u32 = 0,
    flowers: bool = false,
    animations: bool = true,
    sound: bool = false,
    /// A tap marks and a hold opens, rather than the reverse.
    tap_flags: bool = false,
    hold_ms: u32 = 350,
    /// The name written into exported replays.
    player: String = String::new(),
    /// Games up to this Unix time, in milliseconds, are left out of the statistics.
    statistics_since: i64 = 0,
    /// Whether help asks before it unranks a game.
    warn_before_help: bool = true,
    /// Whether a result shows all of its figures.
    more_figures: bool = false,
    /// Whether the player has been told that the browser may delete their games.
    told_of_eviction: bool = false,
    /// Whether Play offers the first lesson.
    offer_lessons: bool = false,
    /// The efficiency, in percent, that a board must allow in efficiency play.
    efficiency: u32 = 160,
    /// The names in imported files that the player has said are theirs.
    own_names: Vec<NameKey> = Vec::new(),
    /// Those that they have said are not.
    other_names: Vec<NameKey> = Vec::new(),
    /// Whether Beginner is 8x8, rather than 9x9.
    small_beginner: bool = false,
    /// The 3BV asked of boards in that mode.
    bbbv: Ranges = [[2, 10], [30, 50], [100, 150], [1, 1_000_000]],
    /// A bit for each of the live counters that is shown.
    counters: u32 = 0b1_1011_1111,
    restart_on_loss: bool = false,
    double_click_chord: bool = true,
    /// The address that links lead to, unless that is the page's own.
    address: String = String::new(),
}

impl Settings {
    /// Those of a first visit.
    pub fn of_newcomer() -> Self {
        Self { offer_lessons: true, ..Self::default() }
    }

    /// Reads stored settings. Each line stands alone, so a damaged one costs only its own option.
    pub fn decode(text: &str) -> Self {
        let mut settings = Self::default();
        for (key, value) in text.lines().filter_map(|line| line.split_once('=')) {
            settings.read(key, value);
        }
        settings
    }

    /// The text to store, or `None` if a newer release stored these and they must be left alone.
    pub fn encode(&self) -> Option<String> {
        let lines: String = self.entries().iter().map(|(key, value)| line(key, value)).collect();
        (!self.is_newer())
            .then(|| [line("version", &VERSION.to_string()), lines, self.unknown.clone()].concat())
    }

    /// These with the choices of `other`, from a backup. What belongs to this browser's own games stays.
    pub fn with_choices_of(&self, other: &Self) -> Self {
        let Self { statistics_since, told_of_eviction, offer_lessons, version, .. } = *self;
        let (own_names, other_names) = (self.own_names.clone(), self.other_names.clone());
        Self {
            statistics_since,
            told_of_eviction,
            offer_lessons,
            own_names,
            other_names,
            version,
            ..other.clone()
        }
    }

    pub fn beginner(&self) -> Level {
        if self.small_beginner { Level::BEGINNER_8X8 } else { Level::BEGINNER }
    }

    /// The three levels that have buttons and keys.
    pub fn levels(&self) -> [Level; 3] {
        [self.beginner(), Level::INTERMEDIATE, Level::EXPERT]
    }

    /// The least and the most 3BV asked of a level, which has no more 3BV than safe cells.
    pub fn bbbv_range(&self, level: Level) -> [u32; 2] {
        self.bbbv[Tier::of(level) as usize]
            .map(|end| end.min(level.size().area() as u32 - level.mines()))
    }

    /// What a board is to be picked for.
    pub fn target(&self, mode: Mode, level: Level) -> Option<Target> {
        let [least, most] = self.bbbv_range(level);
        match mode {
            Mode::Efficiency => Some(Target::Efficiency(self.efficiency)),
            Mode::Bbbv => Some(Target::Bbbv(least, most)),
            Mode::Classic | Mode::NoGuess | Mode::Fair => None,
        }
    }

    pub fn is_newer(&self) -> bool {
        self.version > VERSION
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_line_costs_only_itself() {
        let settings =
            Settings::decode("version=1\nlook=tartan\n\u{0}junk\nlevel=0x0/5\nsound=on\n");
        assert_eq!(settings, Settings { sound: true, ..Settings::default() });
    }

    #[test]
    fn a_name_cannot_smuggle_in_another_option() {
        let settings = Settings { player: "a\nsound=on".into(), ..Settings::default() };
        let read = Settings::decode(&settings.encode().unwrap());
        assert_eq!((read.player.as_str(), read.sound), ("a sound=on", false));
    }

    #[test]
    fn an_option_that_a_later_release_added_is_kept() {
        assert!(
            Settings::decode("version=1\nnovelty=on\n")
                .encode()
                .unwrap()
                .ends_with("\nnovelty=on\n")
        );
    }

    #[test]
    fn newer_settings_are_used_but_never_written() {
        let settings = Settings::decode("version=2\nsound=on\n");
        assert!(settings.sound);
        assert_eq!(settings.encode(), None);
    }
}
