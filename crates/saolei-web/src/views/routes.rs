//! Which view each address has. This is the only view that sees every activity.

use saolei_app::activities::Msg;
use saolei_app::app::{self, App};
use saolei_app::route::{Route, Tab};
use yew::Html;

use super::{analysis, challenge, daily, habits, learn, play, progress, replay};
use crate::ui::Ui;

/// The one view that is there before the rest has been fetched.
pub fn play(app: &App, root: &Ui<app::Msg>) -> Html {
    let source = root.source(|app, shared| app.activities().play.desks().shown()?.scene(shared));
    play::view(
        &app.activities().play,
        &root.part(|message| app::Msg::Activity(Msg::Play(message))),
        source,
    )
}

pub fn view(app: &App, root: &Ui<app::Msg>) -> Html {
    let (ui, all) = (root.part(app::Msg::Activity), app.activities());
    match *app.route() {
        Route::Play | Route::Board(_) => play(app, root),
        Route::Daily | Route::DailyDay(_) | Route::DailyBoard(..) => {
            let source =
                root.source(|app, shared| app.activities().daily.desks().shown()?.scene(shared));
            daily::view(&all.daily, &ui.part(Msg::Daily), source)
        }
        Route::Learn | Route::Learning(_) => {
            let source = root.source(|app, shared| app.activities().learn.scene(shared));
            learn::view(&all.learn, &ui.part(Msg::Learn), source)
        }
        Route::Analyse(_) => {
            let source = root.source(|app, shared| Some(app.activities().analysis.scene(shared)));
            analysis::view(&all.analysis, &ui.part(Msg::Analysis), source)
        }
        Route::Progress(Tab::Statistics, _) => {
            progress::statistics(&all.progress, &ui.part(Msg::Progress))
        }
        Route::Progress(Tab::Records, _) => {
            progress::records(&all.progress, &ui.part(Msg::Progress))
        }
        Route::Progress(Tab::Trends, _) => progress::trends(&all.progress, &ui.part(Msg::Progress)),
        Route::Progress(Tab::History, _) => {
            progress::history(&all.progress, &ui.part(Msg::Progress))
        }
        Route::Challenge(_) | Route::Challenging(..) | Route::Progress(Tab::Challenges, _) => {
            let sources = challenge::Sources {
                race: root.source(|app, shared| {
                    app.activities().challenge.desks().shown()?.scene(shared)
                }),
                duel: [
                    root.source(|app, _| Some(app.activities().challenge.duel()?.scene(0))),
                    root.source(|app, _| Some(app.activities().challenge.duel()?.scene(1))),
                ],
            };
            challenge::view(&all.challenge, app.route(), &ui.part(Msg::Challenge), sources)
        }
        Route::Progress(Tab::Habits, _) => {
            let source = root.source(|app, shared| app.activities().habits.drill()?.scene(shared));
            habits::view(&all.habits, &ui.part(Msg::Habits), source)
        }
        Route::Replay(_) | Route::Lens(..) => {
            let source =
                root.source(|app, shared| Some(app.activities().replay.watching()?.scene(shared)));
            replay::view(&all.replay, &ui.part(Msg::Replay), source)
        }
    }
}
