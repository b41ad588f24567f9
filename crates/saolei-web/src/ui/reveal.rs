//! A card that scrolls itself into view when what it says changes.

use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use crate::dom::El;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// It is shown whenever this changes to something.
    pub cue: Option<AttrValue>,
    pub class: &'static str,
    pub children: Html,
}

#[derive(Default)]
pub struct Reveal {
    node: NodeRef,
    shown: Option<AttrValue>,
}

impl Component for Reveal {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        html! { <section class={cx.props().class} ref={&self.node}>{cx.props().children.clone()}</section> }
    }

    fn rendered(&mut self, cx: &Context<Self>, _: bool) {
        let cue = &cx.props().cue;
        // Nothing has been scrolled when the page is first drawn, and this would lay it out twice.
        if std::mem::replace(&mut self.shown, cue.clone()) != *cue
            && cue.is_some()
            && El::root().has_attribute("data-ready")
        {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            self.node
                .cast::<Element>()
                .iter()
                .for_each(|card| card.scroll_into_view_with_scroll_into_view_options(&options));
        }
    }
}
