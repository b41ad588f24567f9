//! A result as a picture to post. It is made from the brief of a link, which has no cell in it.

use saolei_api::text::ratio;

use super::words;
use crate::jobs::protocol::Qr;
use crate::labels;
use crate::record::Outcome;
use crate::record::challenge::{Entrant, Kept};
use crate::text::{Value, Words, t};

const INK: &str = "#fff";
const QUIET: &str = "#a9b2c1";
/// The sender's colour, and that of the game that they answer.
const COLOURS: [&str; 2] = ["#8ab8ff", "#f2a65c"];
const LEFT: u32 = 64;
const COLUMN: u32 = 520;
/// The corner and the side of the square on the right.
const SQUARE: [u32; 3] = [628, 59, 512];

/// A line of text, made smaller if it would not fit its column.
fn line(y: u32, size: u32, colour: &str, weight: u32, text: &str) -> String {
    let tenths: u32 = text.chars().map(|c| if c < '\u{1100}' { 6 } else { 10 }).sum();
    let size = size.min(COLUMN * 10 / tenths.max(1));
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!(
        r#"<text x="{LEFT}" y="{y}" font-size="{size}" font-weight="{weight}" fill="{colour}">{text}</text>"#
    )
}

fn bar(y: u32, colour: &str, game: &Entrant, bbbv: u32) -> String {
    let done = u64::from(COLUMN) * u64::from(game.finish.solved) / u64::from(bbbv.max(1));
    let rect = |width: u64, colour| {
        format!(r#"<rect x="{LEFT}" y="{y}" width="{width}" height="14" rx="7" fill="{colour}"/>"#)
    };
    rect(COLUMN.into(), "#292f39") + &rect(done, colour)
}

/// The board to scale, with every cell covered.
fn covered(brief: &Kept) -> String {
    let [x, y, side] = SQUARE;
    let size = brief.level.size();
    let [across, down] = [size.width(), size.height()].map(|cells| u32::from(cells).min(50));
    let cell = side / across.max(down);
    let (width, height, face) = (across * cell, down * cell, cell - 2 - cell / 16);
    let (x, y) = (x + (side - width) / 2, y + (side - height) / 2);
    format!(
        r##"<pattern id="c" x="{x}" y="{y}" width="{cell}" height="{cell}" patternUnits="userSpaceOnUse"><rect width="{face}" height="{face}" rx="2" fill="#39527c"/></pattern><rect x="{x}" y="{y}" width="{width}" height="{height}" fill="url(#c)"/>"##
    )
}

fn code(Qr { side: modules, path }: &Qr) -> String {
    let [x, y, side] = SQUARE;
    format!(
        r##"<svg x="{x}" y="{y}" width="{side}" height="{side}" viewBox="0 0 {modules} {modules}" shape-rendering="crispEdges"><path d="M0 0H{modules}V{modules}H0z" fill="#fff"/><path d="{path}" stroke="#000"/></svg>"##
    )
}

pub fn draw(brief: &Kept, qr: Option<&Qr>, said: &Words) -> String {
    let joined = |parts: &[Option<Value>]| {
        Vec::from_iter(parts.iter().flatten().map(|part| said.value(part))).join(" · ")
    };
    let name = |game: &Entrant| {
        let unnamed = match &brief.answers {
            None => t::CHALLENGE_PLAYER,
            Some(first) if std::ptr::eq(first, game) => t::CHALLENGE_PLAYER_FIRST,
            Some(_) => t::CHALLENGE_PLAYER_SECOND,
        };
        words::name(&game.name, unnamed)
    };
    let title = |game: &Entrant| {
        let sets_board = std::ptr::eq(brief.answers.as_ref().unwrap_or(&brief.sender), game);
        joined(&[Some(name(game)), words::edge(game.edge, sets_board).map(Into::into)])
    };
    let result = |game: &Entrant| said.say(&words::finish(game.finish, brief.bbbv));
    let (sender, heading) = (&brief.sender, [t::PAGE_NAME.into(), labels::level(brief.level)]);
    let mut parts = vec![line(100, 36, QUIET, 600, &joined(&heading.map(Some)))];
    match &brief.answers {
        None => {
            let finish = sender.finish;
            let speed = (finish.outcome == Outcome::Won && finish.time_ms > 0)
                .then(|| f64::from(finish.solved) * 1000.0 / f64::from(finish.time_ms))
                .map(|speed| t::unit_speed(ratio(Some(speed))).into());
            parts.extend([
                line(230, 44, COLOURS[0], 600, &title(sender)),
                line(340, 104, INK, 700, &result(sender)),
                bar(376, COLOURS[0], sender, brief.bbbv),
                line(440, 32, QUIET, 400, &joined(&[speed])),
            ]);
        }
        Some(other) => {
            for (y, game, colour) in [(180, sender, COLOURS[0]), (360, other, COLOURS[1])] {
                parts.extend([
                    line(y, 36, colour, 600, &title(game)),
                    line(y + 76, 72, INK, 700, &result(game)),
                    bar(y + 100, colour, game, brief.bbbv),
                ]);
            }
        }
    }
    let score = brief
        .answers
        .as_ref()
        .and_then(|other| words::score(brief.score, name(sender), name(other)));
    let last = score.unwrap_or(
        if qr.is_some() { t::CHALLENGE_PICTURE_SCAN } else { t::CHALLENGE_PICTURE_DARE }.into(),
    );
    parts.extend([
        line(560, 38, INK, 600, &said.say(&last)),
        qr.map_or_else(|| covered(brief), code),
    ]);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630" viewBox="0 0 1200 630" font-family="system-ui,sans-serif"><path d="M0 0H1200V630H0z" fill="#12151a"/>{}</svg>"##,
        parts.concat()
    )
}
