//! The player's options, stored as versioned `key=value` lines.
//!
//! The keys and values are also the names and values of the page's form controls.

use saolei_rules::{FirstClick, Level};

use crate::records::Mode;
use crate::text::Language;

const VERSION: u32 = 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Classic,
    GlossyBlue,
    GlossyGreen,
    Dark,
}

/// A value that can be stored as a word.
trait Setting: Sized {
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
words!(Mode { Mode::Classic => "classic", Mode::NoGuess => "no-guess", Mode::Fair => "fair" });
words!(Look {
    Look::Classic => "classic", Look::GlossyBlue => "glossy-blue", Look::GlossyGreen => "glossy-green", Look::Dark => "dark"
});
words!(Option<Language> { None => "auto", Some(Language::English) => "en", Some(Language::Chinese) => "zh" });
words!(Option<u8> { None => "any", Some(0) => "easy", Some(1) => "medium", Some(2) => "hard", Some(3) => "expert" });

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

macro_rules! settings {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $default:expr,)+) => {
        #[derive(Debug, Clone, PartialEq)]
        pub struct Settings {
            $($(#[$doc])* pub $name: $type,)+
            /// The format that these were stored in.
            version: u32,
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($name: $default,)+ version: VERSION }
            }
        }

        impl Settings {
            /// Every key with its value.
            pub fn entries(&self) -> Vec<(&'static str, String)> {
                vec![$((stringify!($name), self.$name.write())),+]
            }

            /// Changes one option. An unknown key or value changes nothing.
            pub fn set(&mut self, key: &str, text: &str) {
                match key {
                    $(stringify!($name) => {
                        if let Some(value) = Setting::read(text) {
                            self.$name = value;
                        }
                    })+
                    _ => {}
                }
            }
        }
    };
}

settings! {
    level: Level = Level::BEGINNER,
    /// What the Custom form last accepted.
    custom: Level = Level::EXPERT,
    mode: Mode = Mode::Classic,
    /// The grade asked of no-guess boards, from 0 (easy) to 3 (expert).
    grade: Option<u8> = None,
    first_click: FirstClick = FirstClick::Opening,
    question_marks: bool = false,
    single_click_chord: bool = false,
    show_clock: bool = true,
    live_figures: bool = false,
    /// `None` follows the browser.
    language: Option<Language> = None,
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
}

impl Settings {
    /// Reads stored settings. Each line stands alone, so a damaged one costs only its own option.
    pub fn decode(text: &str) -> Self {
        let mut settings = Self::default();
        for (key, value) in text.lines().filter_map(|line| line.split_once('=')) {
            match key {
                "version" => settings.version = value.parse().unwrap_or(VERSION),
                _ => settings.set(key, value),
            }
        }
        settings
    }

    /// The text to store, or `None` if a newer release stored these and they must be left alone.
    pub fn encode(&self) -> Option<String> {
        let lines = self.entries().into_iter().map(|(key, value)| format!("{key}={value}\n"));
        (!self.is_newer())
            .then(|| lines.fold(format!("version={VERSION}\n"), |text, line| text + &line))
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
    fn newer_settings_are_used_but_never_written() {
        let settings = Settings::decode("version=2\nsound=on\n");
        assert!(settings.sound);
        assert_eq!(settings.encode(), None);
    }
}
