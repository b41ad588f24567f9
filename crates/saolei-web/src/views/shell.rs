//! What is round every place: the bar with the five places, the notice and any dialog.

use saolei_app::app::{App, Msg};
use saolei_app::context::{Intent, Notice, Offer, Popup};
use saolei_app::dialogs::Dialog;
use saolei_app::route::{Place, Route};
use saolei_app::text::t;
use yew::prelude::*;

use super::{rest, routes};
use crate::ui::{Icon, Ui, group};

pub fn view(app: &App, ui: &Ui<Msg>, main: &NodeRef) -> Html {
    let noticed = ui.with_notice(app.notice().map(|shown| notice(shown, ui)).unwrap_or_default());
    let example = ui.source(|app, _| match app.dialog()? {
        Dialog::Help(example) => Some(example.scene()),
        _ => None,
    });
    let place_view =
        rest::views().map_or(routes::play as fn(&App, &Ui<Msg>) -> Html, |views| views.place);
    let (page, dialog) = match app.dialog().zip(rest::views()) {
        Some((dialog, views)) => {
            (place_view(app, ui), (views.dialog)(dialog, &noticed.part(Msg::Dialog), example))
        }
        None => (place_view(app, &noticed), Html::default()),
    };
    let place = app.route().place();
    html! {
        <>
            // A pointer that moves here is about to leave Play.
            <header onpointermove={ui.hear(|_| Msg::Intent(Intent::FetchRest))}>
                {ui.link(ui.t(t::PAGE_NAME), Route::Play).class("brand")}
                <nav aria-label={ui.t(t::PLACE_LABEL)}>{for Place::ALL.map(|each| ui.place_link(each).current(each == place))}</nav>
                <div class="corner">
                    {ui.button(t::OPTIONS_TITLE, ui.open(Popup::Options)).only(Icon::Options).class("wide")}
                    {ui.button(t::HELP_TITLE, ui.open(Popup::Help)).only(Icon::Help).class("wide")}
                    {ui.menu_button()}
                </div>
            </header>
            <main ref={main}>
                // The key gives each place a board of its own.
                <div class="place" key={place as u8}>{page}</div>
            </main>
            if app.is_unsaved() { <aside id="unsaved">{ui.t(t::STORAGE_UNSAVED)}</aside> }
            {dialog}
        </>
    }
}

fn notice(notice: &Notice, ui: &Ui<Msg>) -> Html {
    let offer = |offer: &Offer| {
        let label = match offer {
            Offer::BackUp => t::HISTORY_BACKUP,
            Offer::Install => t::ACTION_INSTALL,
            Offer::UseSettings(_) => t::RESTORE_USE_SETTINGS,
        };
        let offer = offer.clone();
        ui.button(label, ui.on(move || Msg::Accept(offer.clone())))
    };
    // Any other notice answers what the player has just done, so it must be in view.
    let is_advice = notice.offers.iter().any(|offer| matches!(offer, Offer::BackUp));
    group(
        if is_advice { "notice advice" } else { "notice" },
        [
            html! { <p id="notice-text" role="alert">{ui.say(notice.text.clone())}</p> },
            ui.button(t::ACTION_DISMISS, ui.on(|| Msg::DismissNotice)).only(Icon::Close).into(),
            html! { if !notice.offers.is_empty() { <div class="buttons">{for notice.offers.iter().map(offer)}</div> } },
        ],
    )
}
