//! Buttons, links and form controls.

use std::rc::Rc;

use saolei_api::text::fixed;
use saolei_app::context::{Intent, Mailbox};
use saolei_app::platform::File;
use saolei_app::route::Route;
use saolei_app::text::{Key, t};
use web_sys::HtmlInputElement;
use yew::html::IntoPropValue;
use yew::prelude::*;

use super::{Action, Page};
use crate::dom;
use crate::platform::files;

macro_rules! icons {
    ($($icon:ident $class:literal),+ $(,)?) => {
        /// A picture in `art.svg`, by way of its class in the stylesheet.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Icon {
            $($icon),+
        }

        impl Icon {
            pub fn class(self) -> &'static str {
                match self {
                    $(Self::$icon => $class),+
                }
            }
        }
    };
}

icons! {
    Analysis "i-analysis", Board "i-board", Close "i-close", Daily "i-daily", Dig "i-dig", Done "i-done", Download "i-download",
    Eye "i-eye", Flag "i-flag", Help "i-help", Hint "i-hint", History "i-history", Left "i-left", Link "i-link",
    Menu "i-menu", Minus "i-minus", Next "i-next", Odds "i-odds", Open "i-open", Options "i-options", Pause "i-pause",
    Play "i-play", Plus "i-plus", Practice "i-practice", Previous "i-previous", Right "i-right", Robot "i-robot",
    Statistics "i-statistics", Undo "i-undo",
}

/// A button, or a link that looks like one.
pub struct Button {
    label: AttrValue,
    action: Action,
    classes: String,
    /// Whether the label is only for screen readers and the tooltip.
    is_wordless: bool,
    is_link: bool,
    attributes: Vec<(&'static str, AttrValue)>,
    inside: Option<Html>,
}

impl Button {
    pub fn new(label: AttrValue, action: Action) -> Self {
        Self {
            label,
            action,
            classes: String::new(),
            is_wordless: false,
            is_link: false,
            attributes: Vec::new(),
            inside: None,
        }
    }

    pub fn class(mut self, class: &str) -> Self {
        self.classes.extend([if self.classes.is_empty() { "" } else { " " }, class]);
        self
    }

    pub fn primary(self) -> Self {
        self.class("primary")
    }

    pub fn icon(self, icon: Icon) -> Self {
        self.class(icon.class())
    }

    /// Shows the icon without the label.
    pub fn only(self, icon: Icon) -> Self {
        Self { is_wordless: true, ..self.class("icon").icon(icon) }
    }

    /// Shows `inside` in place of the label.
    pub fn showing(self, inside: Html) -> Self {
        Self { is_wordless: !self.label.is_empty(), inside: Some(inside), ..self }
    }

    fn with(mut self, name: &'static str, value: impl Into<AttrValue>) -> Self {
        self.attributes.push((name, value.into()));
        self
    }

    fn state(self, name: &'static str, on: bool) -> Self {
        self.with(name, if on { "true" } else { "false" })
    }

    pub fn pressed(self, pressed: bool) -> Self {
        self.state("aria-pressed", pressed)
    }

    /// Whether it has a question open.
    pub fn expanded(self, expanded: bool) -> Self {
        if expanded { self.state("aria-expanded", true) } else { self }
    }

    pub fn switch(self, on: bool, described_by: &'static str) -> Self {
        self.with("role", "switch").state("aria-checked", on).with("aria-describedby", described_by)
    }

    pub fn current(self, is_current: bool) -> Self {
        if is_current { self.with("aria-current", "page") } else { self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        if enabled { self } else { self.with("disabled", "") }
    }

    /// As [`Self::enabled`], but it keeps the focus.
    pub fn useful(self, useful: bool) -> Self {
        self.state("aria-disabled", !useful)
    }
}

impl From<Button> for Html {
    fn from(
        Button { label, action, classes, is_wordless, is_link, attributes, inside }: Button,
    ) -> Self {
        let inside = inside
            .unwrap_or_else(|| if is_wordless { Html::default() } else { label.clone().into() });
        let name = is_wordless.then_some(label);
        let mut html = html! {
            <@{if is_link { "a" } else { "button" }} class={classes} type={(!is_link).then_some("button")} aria-label={name.clone()} title={name} onclick={action}>
                {inside}
            </@>
        };
        if let Html::VTag(tag) = &mut html {
            attributes
                .into_iter()
                .for_each(|(name, value)| Rc::make_mut(tag).add_attribute(name, value));
        }
        html
    }
}

impl IntoPropValue<Html> for Button {
    fn into_prop_value(self) -> Html {
        self.into()
    }
}

fn of_target(event: &Event, name: &str) -> wasm_bindgen::JsValue {
    dom::property(&event.target().into(), name)
}

/// The text of the control that an event came from.
pub fn typed(event: &Event) -> String {
    of_target(event, "value").as_string().unwrap_or_default()
}

fn checked(event: &Event) -> bool {
    of_target(event, "checked").is_truthy()
}

/// A field that is set to `value` only when that changes, so that what is half typed is left alone.
pub fn with_value(mut field: Html, value: &str) -> Html {
    if let Html::VTag(tag) = &mut field {
        Rc::make_mut(tag).add_property("value", value);
    }
    field
}

impl Page<'_> {
    pub fn button(&self, label: Key, action: Action) -> Button {
        Button::new(self.t(label), action)
    }

    /// A real link, so that it can be opened in another tab.
    pub fn link(&self, label: AttrValue, route: Route) -> Button {
        let (shell, href) = (self.shared.io.shell.clone(), format!("#{route}"));
        let follow = move |event: MouseEvent| {
            if !(event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key()) {
                event.prevent_default();
                shell.send(Intent::Go(route.clone()));
            }
        };
        Button { is_link: true, ..Button::new(label, follow.into()) }.with("href", href)
    }

    /// A choice among `values`, each with its name in the markup and its name for the player.
    pub fn select<T: Clone + PartialEq + 'static>(
        &self,
        label: Key,
        values: impl IntoIterator<Item = T>,
        names: impl Fn(&T) -> (AttrValue, AttrValue),
        chosen: &T,
        choose: Mailbox<T>,
    ) -> Html {
        let values = Vec::from_iter(values);
        let (names, chosen) =
            (values.iter().map(names).collect(), values.iter().position(|value| value == chosen));
        select(self.t(label), names, chosen, choose.map(move |index: usize| values[index].clone()))
    }

    /// A choice among `speeds` of playback, which are in percent.
    pub fn speeds(&self, speeds: &[u32], chosen: u32, choose: Mailbox<u32>) -> Html {
        let names = |&speed: &u32| {
            let times = fixed(f64::from(speed) / 100.0, 2);
            (
                speed.to_string().into(),
                [times.trim_end_matches('0').trim_end_matches('.'), "×"].concat().into(),
            )
        };
        self.select(t::REPLAY_SPEED, speeds.iter().copied(), names, &chosen, choose)
    }

    pub fn checkbox(&self, label: AttrValue, is_checked: bool, set: Mailbox<bool>) -> Html {
        html! {
            <label class="option">
                <span>{label}</span>
                <input type="checkbox" checked={is_checked} onchange={move |event| set.send(checked(&event))} />
            </label>
        }
    }

    /// A button that has the player pick files.
    pub fn picker(
        &self,
        label: Key,
        style: fn(Button) -> Button,
        picked: Mailbox<Vec<File>>,
    ) -> Html {
        self.file_input(label, style, picked, false)
    }

    /// As [`Self::picker`], for all the files under a folder.
    pub fn folder_picker(
        &self,
        label: Key,
        style: fn(Button) -> Button,
        picked: Mailbox<Vec<File>>,
    ) -> Html {
        self.file_input(label, style, picked, true)
    }

    fn file_input(
        &self,
        label: Key,
        style: fn(Button) -> Button,
        picked: Mailbox<Vec<File>>,
        is_folder: bool,
    ) -> Html {
        let input = NodeRef::default();
        let field = input.clone();
        let open = move |_| field.cast::<HtmlInputElement>().iter().for_each(|input| input.click());
        let onchange = move |event: Event| {
            let files = files::listed(&of_target(&event, "files"));
            // It is emptied so that the same file can be picked again.
            event.target_unchecked_into::<HtmlInputElement>().set_value("");
            picked.send(files);
        };
        html! { <>{style(self.button(label, open.into()))}<input ref={input} type="file" multiple=true webkitdirectory={is_folder} hidden=true {onchange} /></> }
    }
}

fn select(
    label: AttrValue,
    names: Vec<(AttrValue, AttrValue)>,
    chosen: Option<usize>,
    choose: Mailbox<usize>,
) -> Html {
    let onchange = move |event| {
        choose.send(of_target(&event, "selectedIndex").as_f64().unwrap_or(0.0) as usize)
    };
    let option = |(index, (value, name)): (usize, (AttrValue, AttrValue))| {
        let mut option = html! { <option {value}>{name}</option> };
        if let Html::VTag(tag) = &mut option {
            Rc::make_mut(tag).add_property("selected", Some(index) == chosen);
        }
        option
    };
    html! { <select aria-label={label} {onchange}>{for names.into_iter().enumerate().map(option)}</select> }
}
