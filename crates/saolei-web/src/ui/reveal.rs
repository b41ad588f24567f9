//! A card that scrolls itself into view when what it says changes.

use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use crate::dom;
use crate::platform::{browser, settled};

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
        if std::mem::replace(&mut self.shown, cue.clone()) != *cue && cue.is_some() {
            // Scrolling now would lay the page out before the rest of it is up to date.
            let (node, frame) = (self.node.clone(), settled(browser::frame()));
            dom::spawn(async move {
                frame.await;
                let options = ScrollIntoViewOptions::new();
                options.set_block(ScrollLogicalPosition::Nearest);
                if let Some(card) = node.cast::<Element>() {
                    card.scroll_into_view_with_scroll_into_view_options(&options);
                }
            });
        }
    }
}
