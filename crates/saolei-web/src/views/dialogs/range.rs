//! The form for the range of 3BV that boards are picked from.

use saolei_app::dialogs::{Msg, Range};
use saolei_app::text::t;
use yew::prelude::*;

use crate::ui::{Ui, group, typed};

pub fn view(range: &Range, ui: &Ui<Msg>) -> Html {
    let (at_fault, error) = range.error().unzip();
    let field = |end: usize| {
        let (id, label) = [("least-bbbv", t::BBBV_LEAST), ("most-bbbv", t::BBBV_MOST)][end];
        html! {
            <div>
                <label for={id}>{ui.t(label)}</label>
                <input {id} inputmode="numeric" autocomplete="off" autofocus={end == 0} aria-describedby="custom-error" aria-invalid={(at_fault == Some(end)).to_string()}
                    value={range.typed(end).to_owned()} oninput={ui.hear(move |event: InputEvent| Msg::TypeEnd(end, typed(&event)))} />
            </div>
        }
    };
    let fields = html! {
        <>
            {ui.text("", ui.say(range.usual()))}
            {group("fields ends", [0, 1].map(field))}
            <p id="custom-error" class="error" role="alert">{error.map(|error| ui.say(error)).unwrap_or_default()}</p>
            {ui.text("quiet", ui.t(t::BBBV_APART))}
        </>
    };
    super::form(ui, fields, ui.t(t::BBBV_USE))
}
