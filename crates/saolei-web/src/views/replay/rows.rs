//! A list of a replay's moments that scrolls, by itself, to the row of the moment on show.

use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::ui::Button;

#[derive(Properties, PartialEq)]
struct Props {
    id: &'static str,
    label: AttrValue,
    current: Option<usize>,
    children: Html,
}

#[derive(Default)]
struct Rows {
    node: NodeRef,
    shown: Option<usize>,
}

impl Component for Rows {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let Props { id, label, children, .. } = cx.props();
        html! { <ul id={*id} class="rows" aria-label={label} ref={&self.node}>{children.clone()}</ul> }
    }

    /// `scrollIntoView` would move the panel as well.
    fn rendered(&mut self, cx: &Context<Self>, _: bool) {
        if std::mem::replace(&mut self.shown, cx.props().current) != self.shown
            && let Some(list) = self.node.cast::<Element>()
            && let Ok(Some(row)) = list.query_selector("[aria-current]")
        {
            let row: HtmlElement = wasm_bindgen::JsCast::unchecked_into(row);
            let lowest = row.offset_top() + row.offset_height() - list.client_height();
            list.set_scroll_top(list.scroll_top().max(lowest).min(row.offset_top()));
        }
    }
}

/// Each row comes with whether it is that of the moment on show.
pub fn view(id: &'static str, label: AttrValue, rows: Vec<(Button, bool)>) -> Html {
    let current = rows.iter().position(|row| row.1);
    let row = |(button, is_current): (Button, bool)| {
        html! { <li aria-current={is_current.then_some("true")}>{button}</li> }
    };
    html! { <Rows {id} {label} {current}>{Html::from_iter(rows.into_iter().map(row))}</Rows> }
}
