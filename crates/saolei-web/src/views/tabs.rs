//! The frame of Progress, whose tabs belong to several activities.

use saolei_app::route::Tab;
use saolei_app::text::t;
use yew::prelude::*;

use crate::ui::{Page, group};

/// `body` is not asked for until the games have been read, so that nothing untrue is shown meanwhile.
pub fn sheet(ui: &Page, shown: Tab, body: &dyn Fn() -> Html) -> Html {
    let link = |&tab: &Tab| ui.link(ui.t(tab.label()), tab.route()).current(tab == shown);
    let body = if ui.shared.history.is_loaded() {
        body()
    } else {
        group("waiting", [ui.text("quiet", ui.t(t::HISTORY_LOADING))])
    };
    let tabs = html! {
        <nav class="tabs" aria-label={ui.t(t::PLACE_PROGRESS)}>{for Tab::ALL.iter().map(link)}</nav>
    };
    ui.sheet(t::PLACE_PROGRESS, html! { <>{tabs}{body}</> })
}
