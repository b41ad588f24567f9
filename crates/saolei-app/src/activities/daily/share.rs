//! A day's results as a text to send. It tells nothing of the boards.

use saolei_api::text::seconds;

use crate::context::{Env, Shared};
use crate::files::{self, Passing};
use crate::labels;
use crate::policy::Cleared;
use crate::record::Tier;
use crate::route::{Day, Route};
use crate::text::t;

fn text(day: Day, shared: &Shared) -> String {
    let mut lines = vec![t::share_title(day.to_string())];
    for level in Tier::STANDARD {
        let (streak, level) = (shared.history.streak(level, day.0), labels::level(level));
        let Some((cleared, game)) = streak.cleared else { continue };
        let line = match cleared {
            Cleared::Unaided => t::share_unaided(level, seconds(game.facts.time_ms)),
            Cleared::WithHelp => t::share_with_help(level),
            Cleared::Again => t::share_again(level),
            Cleared::Late => t::share_late(level),
        };
        let has_streak = cleared > Cleared::Late && streak.days > 1;
        lines.push(if has_streak { t::share_streak(line, streak.days) } else { line });
    }
    let link = files::link_to(&Route::DailyDay(day), shared);
    Vec::from_iter(lines.iter().map(|line| shared.words.say(line)).chain([link])).join("\n")
}

/// A phone's share sheet leads straight to a chat. Elsewhere the clipboard is the quicker way.
pub fn pass_on(day: Day, env: &mut Env) {
    let passing = if env.io.platform.is_touched() { Passing::Sheet } else { Passing::Clipboard };
    files::pass_on(text(day, env), passing, t::SHARE_RESULT_COPIED, env);
}
