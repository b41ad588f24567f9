//! The activities. Each owns its state and its messages, and can reach no other's: they meet only
//! through [`crate::context`]. To add one, give it a folder and a line in each list below.

// They are declared outside the macro, where rustfmt finds them.
pub mod analysis;
pub mod challenge;
pub mod daily;
pub mod habits;
pub mod learn;
pub mod play;
pub mod progress;
pub mod replay;

use crate::context::{Cx, News};
use crate::input::Shortcut;

pub trait Activity: Default {
    type Msg: 'static;

    fn update(&mut self, message: Self::Msg, cx: &mut Cx<Self::Msg>);

    /// Every activity hears all news, and learns from [`News::Arrived`] whether it is on show.
    fn hear(&mut self, news: &News, cx: &mut Cx<Self::Msg>);

    /// Says whether the activity is on show and has a meaning for the key.
    fn key(&mut self, _key: Shortcut, _cx: &mut Cx<Self::Msg>) -> bool {
        false
    }
}

macro_rules! activities {
    ($($module:ident: $name:ident,)+) => {
        #[derive(Default)]
        pub struct Activities {
            $(pub $module: $module::$name,)+
        }

        pub enum Msg {
            $($name($module::Msg),)+
        }

        impl Activities {
            pub(crate) fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
                match message {
                    $(Msg::$name(message) => self.$module.update(message, &mut cx.part(Msg::$name)),)+
                }
            }

            pub(crate) fn hear(&mut self, news: &News, cx: &mut Cx<Msg>) {
                $(self.$module.hear(news, &mut cx.part(Msg::$name));)+
            }

            pub(crate) fn key(&mut self, key: Shortcut, cx: &mut Cx<Msg>) -> bool {
                $(self.$module.key(key, &mut cx.part(Msg::$name)))||+
            }
        }
    };
}

activities! {
    play: Play,
    daily: Daily,
    learn: Learn,
    analysis: Analysis,
    progress: Progress,
    habits: Habits,
    replay: Replay,
    challenge: Challenge,
}
