//! A board with the counter, the face and the clock above it.

use std::rc::Rc;

use saolei_app::context::Mailbox;
use saolei_app::input::BoardInput;
use saolei_app::settings::Look;
use saolei_app::text::{Key, Words, t};
use yew::prelude::*;

use super::{Action, Button, Icon};
use crate::board::{Board, Host, Readout, Source, Wiring, ZOOM_STEP};
use crate::dom::El;
use crate::runtime::Runtime;

#[derive(Properties)]
pub struct Props {
    pub runtime: Rc<Runtime>,
    pub words: Rc<Words>,
    pub source: Source,
    pub inputs: Mailbox<BoardInput>,
    pub face: Option<(Key, Action)>,
    pub veil: Html,
    /// Each look has a frame of its own thickness.
    pub look: Look,
}

/// A scene may have changed whenever the page is drawn.
impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

pub enum Msg {
    Readout(Readout),
    Zoom(Option<f64>),
}

#[derive(Default)]
pub struct Frame {
    board: Option<Rc<Board>>,
    readout: Readout,
    /// The room, the frame and the well.
    nodes: [NodeRef; 3],
    needs_paint: bool,
    needs_measure: bool,
}

impl Component for Frame {
    type Message = Msg;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { needs_paint: true, ..Self::default() }
    }

    fn changed(&mut self, cx: &Context<Self>, old: &Props) -> bool {
        self.needs_paint = true;
        self.needs_measure |= cx.props().look != old.look;
        true
    }

    fn update(&mut self, _: &Context<Self>, message: Msg) -> bool {
        match message {
            Msg::Readout(readout) => {
                // What makes the frame wider or narrower can move the board off whole pixels.
                let shape = |of: Readout| (of.is_zoomable, of.has_face, of.mines_left > 999);
                self.needs_measure |=
                    shape(std::mem::replace(&mut self.readout, readout)) != shape(readout);
            }
            Msg::Zoom(factor) => self.board.iter().for_each(|board| board.zoom(factor)),
        }
        true
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let (
            Props { words, face, veil, .. },
            Readout { mines_left, seconds, has_face, is_zoomable },
        ) = (cx.props(), self.readout);
        let name = |key| AttrValue::from(words.get(key).to_owned());
        let zoom = |key, factor| {
            Button::new(name(key), cx.link().callback(move |_| Msg::Zoom(factor))).class("zoom")
        };
        let (label, onclick) = face.clone().map(|(key, action)| (name(key), action)).unzip();
        // On Linux a middle click would otherwise paste.
        let refuse = Callback::from(|event: MouseEvent| event.prevent_default());
        let [room, frame, well] = &self.nodes;
        html! {
            <>
                <div class="room" ref={room} />
                <div class="frame" ref={frame} oncontextmenu={&refuse} onauxclick={&refuse}>
                    <div class="hud">
                        <div>
                            <div class="display counter" role="img" aria-label={words.say(&t::hud_mines_left(mines_left))}>
                                {digits(mines_left)}
                            </div>
                            if is_zoomable { {zoom(t::ZOOM_FIT, None)} }
                        </div>
                        if onclick.is_some() {
                            <button class="face" aria-label={label.clone()} title={label} {onclick} />
                        } else {
                            <div class={has_face.then_some("face")} />
                        }
                        <div>
                            if is_zoomable {
                                {zoom(t::ZOOM_OUT, Some(1.0 / ZOOM_STEP)).only(Icon::Minus)}
                                {zoom(t::ZOOM_IN, Some(ZOOM_STEP)).only(Icon::Plus)}
                            }
                            if let Some(seconds) = seconds {
                                <div class="display clock" role="timer" aria-label={name(t::HUD_CLOCK)}>{digits(seconds.into())}</div>
                            }
                        </div>
                    </div>
                    <div class="pit">
                        <div class="well" ref={well} />
                        {veil.clone()}
                    </div>
                </div>
            </>
        }
    }

    fn rendered(&mut self, cx: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.needs_paint) {
            let (Props { runtime, source, inputs, .. }, link) = (cx.props(), cx.link().clone());
            let readouts = Mailbox::new(move |readout| link.send_message(Msg::Readout(readout)));
            let wiring = Wiring { source: source.clone(), inputs: inputs.clone(), readouts };
            let board = self.board.get_or_insert_with(|| {
                let [room, frame, well] = self.nodes.each_ref().map(|node| El::from(node.get()));
                let board = Board::mount(Host { room, frame, well }, wiring.clone());
                runtime.add_board(&board);
                board
            });
            board.rewire(wiring);
            board.paint();
        }
        if let Some(board) = self.board.as_ref().filter(|_| std::mem::take(&mut self.needs_measure))
        {
            board.reframe();
        }
    }
}

/// The seven bars of a digit, clockwise from the top and then the middle, as a start and an outline.
const BARS: [(u32, &str); 7] = [
    (3, " 2h20l-5.5 5.5h-9z"),
    (24, " 2.8v19.6l-5.5-3v-11.1z"),
    (24, " 23.6v19.6l-5.5-5.5v-11.1z"),
    (3, " 44h20l-5.5-5.5h-9z"),
    (2, " 23.6v19.6l5.5-5.5v-11.1z"),
    (2, " 2.8v19.6l5.5-3v-11.1z"),
    (3, " 23l5-2.7h10l5 2.7-5 2.7h-10z"),
];
/// Which bars are lit for 0 to 9.
const DIGITS: [u8; 10] = [0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F];
const MINUS: u8 = 0x40;
const DIGIT_WIDTH: u32 = 29;

/// `value` in at least three digits, both as LEDs and as text; the look picks one.
fn digits(value: i64) -> Html {
    let text = format!("{value:03}");
    let mut paths = [String::new(), String::new()];
    for (place, symbol) in (0..).zip(text.chars()) {
        let lit = symbol.to_digit(10).map_or(MINUS, |digit| DIGITS[digit as usize]);
        for (bar, (x, outline)) in BARS.iter().enumerate() {
            paths[usize::from(lit >> bar & 1)].extend([
                "M",
                &(x + place * DIGIT_WIDTH).to_string(),
                outline,
            ]);
        }
    }
    let (width, [off, on]) = (text.len() as u32 * DIGIT_WIDTH - 3, paths);
    html! {
        <>
            <svg aria-hidden="true" viewBox={format!("0 0 {width} 46")} width={width.to_string()} height="46">
                <path d={off} /><path d={on} />
            </svg>
            <span>{value.to_string()}</span>
        </>
    }
}
