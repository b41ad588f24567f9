//! The dialogs.

mod custom;
mod help;
mod modal;
mod options;
mod range;

use saolei_api::files::Format;
use saolei_app::context::{Intent, News, Popup};
use saolei_app::dialogs::{Dialog, Msg};
use saolei_app::route::{Place, Tab};
use saolei_app::text::t;
use yew::prelude::*;

use crate::board::Source;
use crate::ui::{Button, Icon, Ui, group, typed};
use modal::Modal;

/// `example` is the scene of the board in Help.
pub fn view(dialog: &Dialog, ui: &Ui<Msg>, example: Source) -> Html {
    let (id, title, body) = match dialog {
        Dialog::Menu => ("menu", t::MENU_TITLE, menu(ui)),
        Dialog::Options => ("options", t::OPTIONS_TITLE, options::view(ui)),
        Dialog::Help(_) => ("help", t::HELP_TITLE, help::view(ui, example)),
        Dialog::Custom(form) => ("custom", t::CUSTOM_TITLE, custom::view(form, ui)),
        Dialog::Range(form) => ("range", t::BBBV_MODE, range::view(form, ui)),
        Dialog::Open(text) => ("open", t::OPEN_TITLE, open(text, ui)),
        Dialog::Download(_) => ("download", t::ACTION_DOWNLOAD, download(ui)),
        Dialog::Link(link) => (
            "link",
            t::ACTION_COPY_LINK,
            field(
                ui.t(t::SHARE_BY_HAND),
                html! { <textarea rows="4" readonly=true value={link.clone()} /> },
            ),
        ),
        Dialog::ConfirmReset => ("confirm", t::CONFIRM_RESET_TITLE, confirm_reset(ui)),
    };
    let close = ui.button(t::ACTION_CLOSE, ui.on(|| Msg::Close)).only(Icon::Close);
    html! {
        <Modal key={id} {id} label={ui.t(title)} close={ui.hear(|()| Msg::Close)}>
            {group("title", [ui.subheading(ui.t(title)), close.into()])}
            {body}
            {ui.notice.clone()}
        </Modal>
    }
}

fn field(label: AttrValue, control: Html) -> Html {
    html! { <label class="field"><span>{label}</span>{control}</label> }
}

/// A form whose main button is called `submit`.
fn form(ui: &Ui<Msg>, fields: Html, submit: AttrValue) -> Html {
    let onsubmit = ui.hear(|event: SubmitEvent| {
        event.prevent_default();
        Msg::Submit
    });
    html! { <form novalidate=true {onsubmit}>{fields}<button class="primary">{submit}</button></form> }
}

fn menu(ui: &Ui<Msg>) -> Html {
    let item = |label, icon, action| Html::from(ui.button(label, action).icon(icon));
    html! {
        <>
            {group("list", Place::ALL.map(|place| ui.place_link(place).into()))}
            {group("list", [
                ui.link(ui.t(t::HISTORY_TITLE), Tab::History.route()).icon(Icon::History).into(),
                item(t::ACTION_WATCH, Icon::Robot, ui.ask(|| Intent::Tell(News::WatchSolver))),
                item(t::OPEN_TITLE, Icon::Open, ui.open(Popup::Open)),
                item(t::OPTIONS_TITLE, Icon::Options, ui.open(Popup::Options)),
                item(t::HELP_TITLE, Icon::Help, ui.open(Popup::Help)),
            ])}
        </>
    }
}

fn open(text: &str, ui: &Ui<Msg>) -> Html {
    let oninput = ui.hear(|event: InputEvent| Msg::TypeText(typed(&event)));
    let area = html! {
        <textarea id="paste-text" rows="5" spellcheck="false" autocapitalize="off" placeholder={"3x3x2\n...\n121\n000"} value={text.to_owned()} {oninput} />
    };
    html! {
        <>
            {ui.text("", ui.t(t::OPEN_ABOUT))}
            {ui.picker(t::OPEN_PICK, |button| button.icon(Icon::Open), ui.shared.io.shell.map(Intent::OpenFiles))}
            {form(ui, field(ui.t(t::OPEN_PASTE), area), ui.t(t::OPEN_SUBMIT))}
        </>
    }
}

fn download(ui: &Ui<Msg>) -> Html {
    let formats = [
        (Format::Evf, t::DOWNLOAD_EVF),
        (Format::Rawvf, t::DOWNLOAD_RAWVF),
        (Format::Mbf, t::DOWNLOAD_MBF),
    ];
    let choice = |(format, about): (Format, _)| {
        let inside = html! { <><b>{format.extension().to_ascii_uppercase()}</b><span>{ui.t(about)}</span></> };
        Button::new(AttrValue::default(), ui.on(move || Msg::Download(format)))
            .showing(inside)
            .into()
    };
    html! { <>{group("formats", formats.map(choice))}{ui.text("quiet", ui.t(t::DOWNLOAD_NOTE))}</> }
}

fn confirm_reset(ui: &Ui<Msg>) -> Html {
    let answers = [
        ui.button(t::ACTION_CANCEL, ui.on(|| Msg::Close)).into(),
        ui.button(t::CONFIRM_RESET_BUTTON, ui.on(|| Msg::Submit)).class("danger").into(),
    ];
    html! { <>{ui.text("", ui.t(t::CONFIRM_RESET_TEXT))}{group("buttons", answers)}</> }
}
