//! Progress: the statistics, records and trends, and the history.

mod activity;
mod banners;
mod chart;
mod choosing;
mod filters;
mod history;
mod names;
mod records;
mod statistics;
mod trends;

use saolei_app::activities::progress::{Msg, Progress};
use saolei_app::route::Tab;
use yew::prelude::*;

pub use history::view as history;
pub use records::view as records;
pub use statistics::view as statistics;
pub use trends::view as trends;

use super::tabs;
use crate::ui::Ui;

/// A tab, under any question about whose games are whose.
fn sheet(progress: &Progress, tab: Tab, ui: &Ui<Msg>, body: &dyn Fn() -> Html) -> Html {
    tabs::sheet(ui, tab, &|| {
        html! { <>{banners::importing(progress, ui)}{names::view(progress, ui)}{body()}</> }
    })
}
