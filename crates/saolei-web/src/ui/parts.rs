//! The pieces that several views are made of.

use saolei_app::coach::{self, Card};
use saolei_app::context::{Mailbox, Popup};
use saolei_app::labels::{self, Figure};
use saolei_app::route::{Place, Route};
use saolei_app::text::{Key, t};
use yew::prelude::*;

use super::reveal::Reveal;
use super::{Button, Icon, Page};

/// A `div` of a class. A part that is left out keeps its place, so the others keep their elements.
pub fn group<const N: usize>(class: &'static str, parts: [Html; N]) -> Html {
    wrap("div", class, parts.into())
}

pub fn card<const N: usize>(class: &'static str, parts: [Html; N]) -> Html {
    wrap("section", class, parts.into())
}

/// A card that scrolls itself into view whenever `cue` changes to something.
pub fn revealed<const N: usize>(
    class: &'static str,
    cue: Option<AttrValue>,
    parts: [Html; N],
) -> Html {
    reveal(class, cue, parts.into())
}

fn reveal(class: &'static str, cue: Option<AttrValue>, parts: Vec<Html>) -> Html {
    html! { <Reveal {class} {cue}>{Html::from_iter(parts)}</Reveal> }
}

fn wrap(tag: &'static str, class: &'static str, parts: Vec<Html>) -> Html {
    html! { <@{tag} {class}>{for parts}</@> }
}

impl Page<'_> {
    /// A paragraph.
    pub fn text(&self, class: &'static str, text: AttrValue) -> Html {
        wrap("p", class, vec![text.into()])
    }

    /// The heading of a place.
    pub fn heading(&self, class: &'static str, text: AttrValue) -> Html {
        html! { <h1 {class} tabindex="-1">{text}</h1> }
    }

    pub fn subheading(&self, text: AttrValue) -> Html {
        wrap("h2", "", vec![text.into()])
    }

    /// A place with a board, and its panel. The board's room does not depend on what the panel holds.
    pub fn table(&self, class: &'static str, board: Html, panel: Html) -> Html {
        group(class, [group("stage", [board]), group("side", [panel, self.notice.clone()])])
    }

    /// A place that is read like a document.
    pub fn sheet(&self, heading: Key, body: Html) -> Html {
        let head = group("sheet-head", [self.heading("", self.t(heading)), self.way_back()]);
        group("sheet", [head, body, self.notice.clone()])
    }

    /// Leads to the ordinary game, if one is in progress.
    pub fn way_back(&self) -> Html {
        let back = || {
            self.button(t::ACTION_BACK_TO_GAME, self.go(Route::Play))
                .icon(Icon::Left)
                .class("way-back")
                .into()
        };
        self.shared.game_waiting.then(back).unwrap_or_default()
    }

    /// Says what will be here, and offers the first step.
    pub fn empty(&self, icon: Icon, title: Key, text: Key, step: Html) -> Html {
        card(
            "card empty",
            [
                group(icon.class(), []),
                self.subheading(self.t(title)),
                self.text("quiet", self.t(text)),
                step,
            ],
        )
    }

    /// Each name explains itself on hover or tap.
    pub fn figures(&self, id: &'static str, class: &'static str, figures: &[Figure]) -> Html {
        let pair = |figure: &Figure| {
            html! {
                <div tabindex="-1" data-meaning={self.t(figure.meaning)}>
                    <dt>{self.t(figure.name)}</dt><dd>{figure.value.clone()}</dd>
                </div>
            }
        };
        html! { <dl {id} {class}>{for figures.iter().map(pair)}</dl> }
    }

    /// The coach's card. It `reveals` itself in a panel that has no room to show everything.
    pub fn coach(
        &self,
        card: Option<Card>,
        reveals: bool,
        mailbox: &Mailbox<coach::Msg>,
        actions: Html,
    ) -> Html {
        let Some(card) = card else { return Html::default() };
        self.coach_card(&card, reveals, mailbox, [actions, self.to_lesson(&card)])
    }

    /// The coach's card after a game, which leads from the verdict into its proof.
    pub fn verdict(&self, card: Option<Card>, mailbox: &Mailbox<coach::Msg>) -> Html {
        let Some(card) = card else { return Html::default() };
        let next = mailbox.clone();
        let why = self.button(t::COACH_WHY, (move |_| next.send(coach::Msg::Next)).into());
        let foot = match card.index == 0 && card.count() > 1 {
            true => why.class("to-lesson").into(),
            false => self.to_lesson(&card),
        };
        self.coach_card(&card, card.index > 0, mailbox, [Html::default(), foot])
    }

    fn to_lesson(&self, card: &Card) -> Html {
        let link = |topic| self.link(self.t(t::COACH_LESSON), Route::lesson(topic));
        card.topic.map(|topic| link(topic).class("to-lesson").into()).unwrap_or_default()
    }

    fn coach_card(
        &self,
        card: &Card,
        reveals: bool,
        mailbox: &Mailbox<coach::Msg>,
        [actions, foot]: [Html; 2],
    ) -> Html {
        let step = |label, icon, message, useful| {
            let mailbox = mailbox.clone();
            Html::from(
                self.button(label, (move |_| mailbox.send(message)).into())
                    .only(icon)
                    .useful(useful),
            )
        };
        let (text, has_more) =
            (AttrValue::from(card.step().text.clone()), card.index + 1 < card.count());
        let bar = html! {
            <div class="coach-bar">
                <h2 class={Icon::Hint.class()}>{self.t(t::COACH_TITLE)}</h2>
                if card.count() > 1 {
                    <div id="coach-steps">
                        {step(t::COACH_BACK, Icon::Left, coach::Msg::Back, card.index > 0)}
                        <span id="coach-count">{format!("{}/{}", card.index + 1, card.count())}</span>
                        {step(t::COACH_NEXT, Icon::Right, coach::Msg::Next, has_more)}
                        if card.count() > 3 { {step(t::COACH_LAST, Icon::Next, coach::Msg::Last, has_more)} }
                    </div>
                }
                {actions}
            </div>
        };
        revealed(
            "card coach",
            reveals.then(|| text.clone()),
            [bar, html! { <p id="coach-text">{text}</p> }, foot],
        )
    }

    /// A question that must be answered before something costs the player a ranked game.
    pub fn warning(&self, text: Key, answers: Html) -> Html {
        revealed("card warning", Some(self.t(text)), [self.text("", self.t(text)), answers])
    }

    pub fn place_link(&self, place: Place) -> Button {
        self.link(self.t(labels::place(place)), place.route()).icon(match place {
            Place::Play => Icon::Board,
            Place::Daily => Icon::Daily,
            Place::Learn => Icon::Practice,
            Place::Analyse => Icon::Analysis,
            Place::Progress => Icon::Statistics,
        })
    }

    pub fn menu_button(&self) -> Button {
        self.button(t::MENU_TITLE, self.open(Popup::Menu)).only(Icon::Menu)
    }
}
