//! The link for a game, with every way of passing it on.

use saolei_app::activities::challenge::{Kind, Sending, SendingMsg as Msg, TYPED_NAME, Way, words};
use saolei_app::jobs::protocol::Qr;
use saolei_app::route::{Step, Tab};
use saolei_app::text::t;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::platform::browser;
use crate::ui::{Icon, Ui, card, group, typed, with_value};

pub fn view(sending: &Sending, ui: &Ui<Msg>) -> Html {
    let friend = words::name(sending.follows.as_ref().map_or("", |it| &it.1), t::CHALLENGE_FRIEND);
    let (title, about) = match sending.kind {
        Kind::Challenge => (t::ACTION_CHALLENGE, t::CHALLENGE_SEND_ABOUT),
        Kind::Answer => (t::CHALLENGE_SEND_ANSWER, t::CHALLENGE_ANSWER_ABOUT),
        Kind::Rematch => (t::CHALLENGE_SEND_REMATCH, t::CHALLENGE_REMATCH_ABOUT),
    };
    if let Some(why) = &sending.failure {
        let why = html! { <p class="quiet" role="alert">{ui.say(why.clone())}</p> };
        let back = ui.link(ui.t(t::CHALLENGE_ALL), Tab::Challenges.route()).into();
        return card("card empty", [ui.subheading(ui.t(t::CHALLENGE_FAILED)), why, back]);
    }
    let name = html! {
        <input maxlength={TYPED_NAME.to_string()} autocomplete="nickname" placeholder={ui.t(t::CHALLENGE_NAME_HINT)}
            oninput={ui.hear(|event: InputEvent| Msg::Name(typed(&event)))} />
    };
    let score = words::score(sending.score(), t::CHALLENGE_YOU.into(), friend);
    let form = html! {
        <section class="card">
            <h2>{ui.t(title)}</h2>
            <p class="about">{ui.t(about)}</p>
            if let Some(score) = score { {ui.text("running-score", ui.say(score))} }
            <label class="field"><span>{ui.t(if sending.is_own { t::CHALLENGE_NAME } else { t::CHALLENGE_NAME_OTHER })}</span>{with_value(name, &sending.name)}</label>
            {link(sending, ui)}
            {address(sending, ui)}
            {ui.text("quiet", ui.t(t::CHALLENGE_FORGERY))}
        </section>
    };
    let back = match &sending.follows {
        Some((id, _)) => ui.link(ui.t(t::CHALLENGE_BACK), Step::Show.of(*id)),
        None => ui.link(ui.t(t::CHALLENGE_ALL), Tab::Challenges.route()),
    };
    html! { <>{group("dispatch", [form, picture(sending, ui)])}{back.class("plain")}</> }
}

fn link(sending: &Sending, ui: &Ui<Msg>) -> Html {
    let pass = |label, way| ui.button(label, ui.on(move || Msg::Pass(way)));
    let link = sending.link(ui.shared).unwrap_or_default();
    if !sending.fits(ui.shared) {
        let file = pass(t::CHALLENGE_SAVE_FILE, Way::File).icon(Icon::Download).primary();
        return html! { <>{ui.text("caution", ui.say(t::challenge_too_long(link.len())))}{file}</> };
    }
    let select = |event: FocusEvent| {
        event.target().into_iter().for_each(|it| it.unchecked_into::<HtmlInputElement>().select())
    };
    let field = html! {
        <input id="challenge-link" readonly=true onfocus={select} oncopy={ui.hear(|_: Event| Msg::Pass(Way::ByHand))} />
    };
    let copy = pass(t::ACTION_COPY_LINK, Way::Copy).icon(Icon::Link);
    html! {
        <>
            <label class="field"><span>{ui.t(t::CHALLENGE_LINK)}</span>{with_value(field, &link)}</label>
            <div class="buttons">
                if browser::can_share() {
                    {pass(t::CHALLENGE_SHARE, Way::Share).primary()}{copy}
                } else {
                    {copy.primary()}
                }
                {ui.button(t::CHALLENGE_QR, ui.on(|| Msg::ToggleQr)).pressed(sending.shows_qr)}
            </div>
        </>
    }
}

/// The field stays while it is being typed in, though the warning goes.
fn address(sending: &Sending, ui: &Ui<Msg>) -> Html {
    let (is_local, is_wrong) = (sending.is_local(ui.shared), sending.is_address_wrong());
    let field = html! {
        <input inputmode="url" autocapitalize="off" spellcheck="false" placeholder="https://example.org/saolei/"
            aria-invalid={is_wrong.to_string()} oninput={ui.hear(|event: InputEvent| Msg::Address(typed(&event)))} />
    };
    html! {
        <>
            if is_local { {ui.text("caution", ui.t(t::CHALLENGE_LOCAL))} }
            if sending.asks_address {
                <label class="field"><span>{ui.t(t::CHALLENGE_ADDRESS)}</span>{with_value(field, &sending.address)}</label>
                if is_wrong { <p class="error" role="alert">{ui.t(t::CHALLENGE_ADDRESS_WRONG)}</p> }
            }
        </>
    }
}

fn picture(sending: &Sending, ui: &Ui<Msg>) -> Html {
    if let Some(Qr { side, path }) = sending.qr.as_ref().filter(|_| sending.shows_qr) {
        let code = html! {
            <svg class="qr" viewBox={format!("0 0 {side} {side}")} role="img" aria-label={ui.t(t::CHALLENGE_QR)}>
                <path d={path.clone()} />
            </svg>
        };
        let note =
            if sending.is_local(ui.shared) { t::CHALLENGE_QR_LOCAL } else { t::CHALLENGE_QR_NOTE };
        return crate::ui::revealed(
            "card",
            Some("qr".into()),
            [code, ui.text("quiet", ui.t(note))],
        );
    }
    let source = js_sys::encode_uri_component(&sending.picture(ui.shared));
    let source = AttrValue::from(["data:image/svg+xml,", &String::from(source)].concat());
    let (mailbox, saved) = (ui.mailbox.clone(), source.clone());
    let save = move |_| {
        browser::save_picture("saolei-challenge.png", &saved);
        mailbox.send(Msg::Pass(Way::ByHand));
    };
    let image =
        html! { <img src={source} width="1200" height="630" alt={ui.t(t::CHALLENGE_PICTURE)} /> };
    let save = ui.button(t::CHALLENGE_SAVE_PICTURE, save.into()).icon(Icon::Download);
    card("card", [image, ui.text("quiet", ui.t(t::CHALLENGE_PICTURE_NOTE)), save.into()])
}
