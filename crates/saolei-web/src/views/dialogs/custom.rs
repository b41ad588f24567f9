//! The Custom form. It shows the limits, and names the field at fault.

use saolei_app::dialogs::{Custom, Msg};
use saolei_app::input::Field;
use saolei_app::text::t;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::dom;
use crate::ui::{Ui, group, typed};

pub fn view(custom: &Custom, ui: &Ui<Msg>) -> Html {
    let (at_fault, error) = custom.error(ui.shared).unzip();
    let field = |field: Field| {
        let id = ["width", "height", "mines"][field as usize];
        let limits = [id, "-limits"].concat();
        html! {
            <div>
                <label for={id}>{ui.t(field.label())}</label>
                <input {id} inputmode="numeric" autocomplete="off" autofocus={field == Field::Width}
                    aria-describedby={limits.clone() + " custom-error"} aria-invalid={(at_fault == Some(field)).to_string()}
                    value={custom.typed(field).to_owned()} oninput={ui.hear(move |event: InputEvent| Msg::TypeField(field, typed(&event)))} />
                <small id={limits}>{custom.limits(field, ui.shared).map(|limits| ui.say(limits)).unwrap_or_default()}</small>
            </div>
        }
    };
    let fields = html! {
        <>
            {group("fields", Field::ALL.map(field))}
            <p id="custom-error" class="error" role="alert">{error.map(|error| ui.say(error)).unwrap_or_default()}</p>
        </>
    };
    // The field at fault is known only once the form has been drawn again.
    let node = NodeRef::default();
    let form = node.clone();
    let onsubmit = move |_| {
        let (form, drawn) = (
            form.cast::<HtmlElement>(),
            crate::platform::settled(crate::platform::browser::sleep(0)),
        );
        dom::spawn(async move {
            drawn.await;
            let at_fault = form.and_then(|form| form.query_selector("[aria-invalid=true]").ok()?);
            at_fault.into_iter().for_each(|field| dom::El::from(field).take_focus());
        });
    };
    html! { <div ref={node} {onsubmit}>{super::form(ui, fields, ui.t(t::CUSTOM_START))}</div> }
}
