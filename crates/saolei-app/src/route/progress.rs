//! The tabs of Progress. What follows a tab's name in the address is left for that tab to read,
//! which keeps its grammar out of the first download.

use super::Route;
use crate::text::{Key, t};

macro_rules! tabs {
    ($($tab:ident $name:literal $label:expr,)+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Tab {
            $($tab,)+
        }

        impl Tab {
            pub const ALL: &[Self] = &[$(Self::$tab,)+];

            /// Its name in addresses.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$tab => $name,)+
                }
            }

            pub fn label(self) -> Key {
                match self {
                    $(Self::$tab => $label,)+
                }
            }
        }
    };
}

tabs! {
    Statistics "statistics" t::STATISTICS_TITLE,
    Records "records" t::RECORDS_TITLE,
    Trends "trends" t::TRENDS_TITLE,
    Habits "habits" t::TIME_TAB,
    History "history" t::HISTORY_TITLE,
    Challenges "challenges" t::CHALLENGE_TAB,
}

impl Tab {
    /// The tab as it first opens.
    pub fn route(self) -> Route {
        self.at("")
    }

    /// The tab, showing what `detail` says: lower-case parts with `/` between them.
    pub fn at(self, detail: &str) -> Route {
        Route::Progress(self, detail.into())
    }
}
