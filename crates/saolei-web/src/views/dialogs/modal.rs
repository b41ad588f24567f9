//! A modal dialog, open for as long as it is in the view.

use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::dom::{self, El};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub id: &'static str,
    pub label: AttrValue,
    pub close: Callback<()>,
    pub children: Html,
}

#[derive(Default)]
pub struct Modal {
    node: NodeRef,
}

impl Component for Modal {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let Props { id, label, close, children } = cx.props();
        // The dialog itself is hit only on its backdrop, since its body fills it.
        let (node, outside) = (self.node.clone(), close.clone());
        let onmousedown = move |event: MouseEvent| {
            if event.target().as_ref() == node.get().as_deref() {
                event.prevent_default();
                outside.emit(());
            }
        };
        let (node, escape) = (self.node.clone(), close.clone());
        let onkeydown = move |event: KeyboardEvent| match dom::key(&event).as_str() {
            "tab" => trap_focus(&El::from(node.get()), &event),
            "escape" if !event.is_composing() => {
                event.prevent_default();
                escape.emit(());
            }
            _ => {}
        };
        // A file picker's own `cancel` comes here too.
        let (node, cancel) = (self.node.clone(), close.clone());
        let oncancel = move |event: Event| {
            if event.target().as_ref() == node.get().as_deref() {
                cancel.emit(());
            }
        };
        html! {
            <dialog id={*id} ref={&self.node} aria-label={label} {onmousedown} {onkeydown} {oncancel}>
                <div class="body">{children.clone()}</div>
            </dialog>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        if let Some(dialog) = self.node.cast::<HtmlDialogElement>().filter(|_| is_first) {
            let _ = dialog.show_modal();
        }
    }

    /// Closing it gives the focus back to whatever opened it.
    fn destroy(&mut self, _: &Context<Self>) {
        self.node.cast::<HtmlDialogElement>().iter().for_each(HtmlDialogElement::close);
    }
}

/// A modal dialog lets Tab leave for the browser's own controls; this wraps it round instead.
fn trap_focus(dialog: &El, event: &KeyboardEvent) {
    let Ok(all) = dialog.query_selector_all(
        ":is(a, button, input, select, textarea, [tabindex='0']):not(:disabled)",
    ) else {
        return;
    };
    let mut controls = Vec::from_iter(
        (0..all.length())
            .map(|i| El::from(all.item(i)))
            .filter(|control| control.offset_width() > 0),
    );
    if event.shift_key() {
        controls.reverse();
    }
    if let (Some(first), Some(last)) = (controls.first(), controls.last())
        && event
            .target()
            .is_some_and(|target| target.unchecked_ref::<web_sys::HtmlElement>() == &**last)
    {
        event.prevent_default();
        let _ = first.focus();
    }
}
