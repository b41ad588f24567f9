//! Progress: the statistics and the history.

mod charts;
mod history;
mod statistics;

use saolei_app::route::Route;
use saolei_app::text::t;
use yew::prelude::*;

pub use history::view as history;
pub use statistics::view as statistics;

use crate::ui::{Page, group};

/// `body` is not asked for until the games have been read, so that nothing untrue is shown meanwhile.
fn sheet(ui: &Page, is_history: bool, tools: Html, body: &dyn Fn() -> Html) -> Html {
    let tabs = html! {
        <nav class="tabs" aria-label={ui.t(t::PLACE_PROGRESS)}>
            {ui.link(ui.t(t::STATISTICS_TITLE), Route::Statistics(None)).current(!is_history)}
            {ui.link(ui.t(t::HISTORY_TITLE), Route::History(Default::default())).current(is_history)}
        </nav>
    };
    let body = if ui.shared.history.is_loaded() {
        body()
    } else {
        group("waiting", [ui.text("quiet", ui.t(t::HISTORY_LOADING))])
    };
    ui.sheet(t::PLACE_PROGRESS, html! { <>{tabs}{tools}{body}</> })
}
