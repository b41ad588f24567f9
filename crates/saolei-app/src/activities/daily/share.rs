//! A day's results as a text to send. It tells nothing of the boards.

use saolei_api::text::seconds;

use crate::context::{Env, Intent, Notice, Popup, Shared};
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
    let link = format!("{}#{}", shared.io.platform.home(), Route::DailyDay(day));
    Vec::from_iter(lines.iter().map(|line| shared.words.say(line)).chain([link])).join("\n")
}

pub fn copy(day: Day, env: &mut Env) {
    let text = text(day, env);
    let (copied, shell) = (env.io.platform.copy(&text), env.io.shell.clone());
    env.detach(async move {
        shell.send(match copied.await {
            true => Intent::Notify(Notice::passing(t::SHARE_RESULT_COPIED)),
            false => Intent::Open(Popup::Link(text)),
        });
    });
}
