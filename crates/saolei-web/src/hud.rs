//! The counter, the face and the clock above the board.

use saolei_rules::{Held, Playback, Status};

use crate::app::App;
use crate::dom::el;

/// The seven bars of a digit, clockwise from the top and then the middle, as a start and an outline.
const BARS: [(u32, &str); 7] = [
    (3, "2h20l-5.5 5.5h-9z"),
    (24, "2.8v19.6l-5.5-3v-11.1z"),
    (24, "23.6v19.6l-5.5-5.5v-11.1z"),
    (3, "44h20l-5.5-5.5h-9z"),
    (2, "23.6v19.6l5.5-5.5v-11.1z"),
    (2, "2.8v19.6l5.5-3v-11.1z"),
    (3, "23l5-2.7h10l5 2.7-5 2.7h-10z"),
];
/// Which bars are lit for 0 to 9.
const DIGITS: [u8; 10] = [0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F];
const MINUS: u8 = 0x40;
const DIGIT_WIDTH: u32 = 29;

/// Shows `value` in at least three digits, both as LEDs and as text; the look picks one.
fn display(id: &str, value: i64) {
    let text = format!("{value:03}");
    el(&format!("{id}-text")).text(&value.to_string());
    let mut paths = [String::new(), String::new()];
    for (place, symbol) in (0..).zip(text.chars()) {
        let lit = symbol.to_digit(10).map_or(MINUS, |digit| DIGITS[digit as usize]);
        for (bar, (x, outline)) in BARS.iter().enumerate() {
            paths[usize::from(lit >> bar & 1)] +=
                &format!("M{} {outline}", x + place * DIGIT_WIDTH);
        }
    }
    let width = text.len() as u32 * DIGIT_WIDTH - 3;
    el(&format!("{id}-leds"))
        .attr("viewBox", &format!("0 0 {width} 46"))
        .css("aspect-ratio", &format!("{width}/46"));
    el(&format!("{id}-off")).attr("d", &paths[0]);
    el(&format!("{id}-on")).attr("d", &paths[1]);
}

impl App {
    pub fn render_counter(&self, mines_left: i64) {
        if self.drawn.counter.changes_to(mines_left) {
            display("counter", mines_left);
            el("counter")
                .attr("aria-label", &self.text.fill("hud.mines-left", &[("n", &mines_left)]));
        }
    }

    /// `pressing` is whether a finger is down, which the playback does not know.
    pub fn render_hud(&self, playback: &Playback, mines: u32, time_ms: u32, pressing: bool) {
        let game = playback.game();
        let won = game.status() == Status::Won;
        self.render_counter(if won { 0 } else { i64::from(mines) - i64::from(game.flag_count()) });
        if self.drawn.clock.changes_to(time_ms / 1000) {
            display("clock", (time_ms / 1000).into());
        }
        let mood = match game.status() {
            Status::Won => "won",
            Status::Lost => "lost",
            _ if pressing || playback.held() != Held::Nothing => "wary",
            _ => "calm",
        };
        if self.drawn.mood.changes_to(mood) {
            el("face").attr("data-mood", mood);
            el("frame").attr("data-over", if game.status().is_over() { mood } else { "" });
        }
    }
}
