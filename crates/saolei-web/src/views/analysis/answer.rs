//! The next move and why, and what that rests on.

use saolei_api::Odds;
use saolei_app::activities::analysis::setup::{self, Change};
use saolei_app::activities::analysis::{Analysis, Msg, Verdict, advice};
use saolei_app::input::Field;
use saolei_app::text::{Key, Phrase, Value, t};
use saolei_rules::{Sides, Tile};
use yew::prelude::*;

use crate::ui::{Button, Ui, card};

pub fn view(analysis: &Analysis, ui: &Ui<Msg>) -> Html {
    let (adviser, advice) = (analysis.adviser(), ui.part(Msg::Advice));
    if adviser.is_withheld() {
        let insist = ui.button(t::WARNING_ANALYSIS, advice.on(|| advice::Msg::Insist));
        return ui.warning(t::STAKE_POSITION, insist.primary().into());
    }
    if analysis.is_illegible() {
        return html! {
            <section class="card verdict">
                <h2 id="verdict">{ui.t(t::PICTURE_ILLEGIBLE)}</h2>
                {ui.text("", ui.t(t::PICTURE_ILLEGIBLE_HOW))}
                if analysis.sheet().shot.is_some() {
                    {ui.button(t::FRAME_TITLE, ui.on(|| Msg::AdjustGrid)).class("usual")}
                }
                {doubts(analysis, ui)}
            </section>
        };
    }
    let Some(verdict) = adviser.verdict() else { return doubts(analysis, ui) };
    let sheet = analysis.sheet();
    let lead: Phrase = match verdict {
        Verdict::Open(cell) if sheet.tile(cell) == Tile::Flag => {
            t::analyse_unflag(cell.y + 1, cell.x + 1)
        }
        Verdict::Open(cell) if sheet.drawing.doubts(cell) => {
            t::analyse_open_doubtful(cell.y + 1, cell.x + 1)
        }
        Verdict::Open(cell) => t::analyse_open(cell.y + 1, cell.x + 1),
        Verdict::Guess(cell) => t::analyse_guess(cell.y + 1, cell.x + 1),
        Verdict::Safe(cell) => t::analyse_cell_safe(cell.y + 1, cell.x + 1),
        Verdict::Mine(cell) => t::analyse_cell_mine(cell.y + 1, cell.x + 1),
        Verdict::Finished => t::ANALYSE_FINISHED.into(),
        Verdict::Impossible => t::ANALYSE_IMPOSSIBLE.into(),
        Verdict::Unsolved => t::ANALYSE_UNSOLVED.into(),
    };
    let coach = ui.coach(
        adviser.card(&ui.shared.words),
        false,
        &advice.mailbox.map(advice::Msg::Coach),
        Html::default(),
    );
    html! {
        <section class="card verdict" aria-busy={(!adviser.is_current()).then_some("true")}>
            <h2 id="verdict">{ui.say(lead)}</h2>
            {coach}
            {doubts(analysis, ui)}
            {wrong_flags(analysis, ui)}
            if verdict == Verdict::Impossible && sheet.shot.is_some() && sheet.drawing.doubtful.is_empty() {
                {ui.text("quiet", ui.t(if sheet.is_as_read() { t::ANALYSE_MISREAD } else { t::ANALYSE_SLIP }))}
            }
            <p id="assumed" class="quiet">{ui.line(&facts(analysis))}</p>
            {sides(analysis, ui)}
            {usual_total(analysis, ui)}
        </section>
    }
}

/// A wrong flag is most often why the player is stuck.
fn wrong_flags(analysis: &Analysis, ui: &Ui<Msg>) -> Html {
    let adviser = analysis.adviser();
    let wrong = adviser.findings().map_or(&[][..], |found| &found.wrong_flags);
    let is_in_hand = |cell| matches!(adviser.verdict(), Some(Verdict::Open(it) | Verdict::Safe(it)) if it == cell);
    let Some(&cell) = wrong.iter().find(|&&cell| !is_in_hand(cell)) else { return Html::default() };
    let what = match wrong.len() {
        1 => t::analyse_wrong_flag(cell.y + 1, cell.x + 1),
        count => t::analyse_wrong_flags(count, cell.y + 1, cell.x + 1),
    };
    let why = ui.button(t::ANALYSE_WHY, ui.on(move || Msg::Choose(cell)));
    card("card caveat wrong", [ui.text("", ui.say(what)), why.into()])
}

/// What is certain, and what has been assumed.
fn facts(analysis: &Analysis) -> Vec<Value> {
    let (drawing, findings) = (analysis.drawing(), analysis.adviser().findings());
    let lists = findings.map(|found| [&found.safe, &found.mines].map(Vec::len));
    let ([safe, mines], total) = (lists.unwrap_or_default(), drawing.total());
    let far = findings.into_iter().flat_map(|found| &found.odds).find_map(|odds| match odds {
        Odds::Far(percent) => Some(*percent),
        _ => None,
    });
    let flags = if drawing.trusts_flags {
        t::ANALYSE_ASSUMED_TRUSTED
    } else {
        t::ANALYSE_ASSUMED_UNTRUSTED
    };
    let facts =
        [
            (safe > 0).then(|| t::analyse_safe_cells(safe)),
            (mines > 0).then(|| t::analyse_certain_mines(mines)),
            findings.filter(|found| !found.exact).map(|_| t::ANALYSE_ROUGH.into()),
            Some(total.map_or_else(
                || t::analyse_assumed_density(drawing.density),
                t::analyse_assumed_total,
            )),
            far.filter(|_| total.is_some() && analysis.shows_odds()).map(t::analyse_far),
            (drawing.marks() > 0).then(|| flags.into()),
        ];
    facts.into_iter().flatten().map(Value::from).collect()
}

/// What has been assumed of the sides where that is in doubt, and one tap to assume otherwise.
fn sides(analysis: &Analysis, ui: &Ui<Msg>) -> Html {
    let offer = |why: Key, label: Key, cut| {
        let take = ui.button(label, ui.on(move || Msg::Setup(Change::Cut(cut))));
        card("card caveat", [ui.text("", ui.t(why)), take.into()])
    };
    let note = |key: Key| html! { <p id="walls" class="quiet">{ui.t(key)}</p> };
    let is_stuck =
        matches!(analysis.adviser().verdict(), Some(Verdict::Guess(_) | Verdict::Finished));
    if analysis.may_be_whole() {
        offer(t::PICTURE_UNFRAMED, t::PICTURE_WHOLE, Sides::default())
    } else if analysis.may_be_crop() {
        offer(t::ANALYSE_MAY_BE_CROP, t::ANALYSE_CROP, Sides::ALL)
    } else if analysis.drawing().sketch.cut.any() {
        note(if is_stuck { t::ANALYSE_LOOK_BEYOND } else { t::ANALYSE_DASHED })
    } else if analysis.assumes_walls() {
        note(t::PICTURE_WALLS)
    } else {
        Html::default()
    }
}

/// A total can settle an endgame, and a whole board of a standard size most likely has the usual one.
fn usual_total(analysis: &Analysis, ui: &Ui<Msg>) -> Html {
    let offer = |total: u32| {
        let take = ui.on(move || Msg::Setup(Change::Field(Field::Mines, total.to_string())));
        Button::new(ui.say(t::analyse_usual_total(total)), take).class("usual").into()
    };
    let proven = analysis.adviser().findings().map(|found| found.mines.len());
    let could_be = |&total: &u32| proven.is_some_and(|proven| proven <= total as usize);
    setup::usual_total(analysis.drawing()).filter(could_be).map(offer).unwrap_or_default()
}

fn doubts(analysis: &Analysis, ui: &Ui<Msg>) -> Html {
    let count = analysis.drawing().doubtful.len();
    let confirm = ui.button(t::PICTURE_CONFIRM, ui.on(|| Msg::ConfirmAll));
    let is_asked = analysis.cell_to_check().is_some();
    let check = (!is_asked).then(|| ui.button(t::PICTURE_CHECK, ui.on(|| Msg::Check)).into());
    let parts =
        [ui.text("", ui.say(t::picture_doubts(count))), check.unwrap_or_default(), confirm.into()];
    html! { if count > 0 { {card("card caveat", parts)} } }
}
