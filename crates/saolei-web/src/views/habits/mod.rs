//! Where your time goes: the advice, and the figures behind it.

mod drill;
mod tables;

use saolei_api::habits::{Line, Moment};
use saolei_api::text::{fixed, percent};
use saolei_api::wording::Tip;
use saolei_app::activities::habits::{Address, Findings, Habits, Msg, Period};
use saolei_app::context::{Intent, Mailbox};
use saolei_app::labels;
use saolei_app::record::{Mode, Rules};
use saolei_app::route::{Lens, Route, Tab, Topic};
use saolei_app::text::t;
use saolei_rules::Level;
use yew::prelude::*;

use super::{split, style, tabs};
use crate::board::Source;
use crate::ui::{Icon, Page, Ui, card, group};

pub fn view(habits: &Habits, ui: &Ui<Msg>, source: Source) -> Html {
    if let Some(drill) = habits.drill() {
        return drill::view(drill, ui, source);
    }
    tabs::sheet(ui, Tab::Habits, &|| {
        let Some(address) = habits.address() else {
            let steps = [
                ui.link(ui.t(t::STATISTICS_START), Route::Play).primary().into(),
                ui.link(ui.t(t::TIME_TO_IMPORT), Tab::History.route()).into(),
            ];
            return ui.empty(Icon::History, t::TIME_TITLE, t::TIME_EMPTY, group("buttons", steps));
        };
        let head = [ui.subheading(ui.t(t::TIME_TITLE)), choices(habits, address, ui)];
        html! { <>{group("filters time-head", head)}{body(habits, address, ui)}</> }
    })
}

/// The level, the mode, the style and the period.
fn choices(habits: &Habits, address: Address, ui: &Ui<Msg>) -> Html {
    fn changer<T: 'static>(address: Address, ui: &Page, change: fn(&mut Address, T)) -> Mailbox<T> {
        ui.shared.io.shell.map(move |value| {
            let mut address = address;
            change(&mut address, value);
            Intent::Redirect(address.route(None))
        })
    }
    /// What is offered, and what an address has chosen if that is none of those.
    fn with<T: Copy + PartialEq>(offered: &[T], chosen: T) -> Vec<T> {
        offered.iter().copied().chain((!offered.contains(&chosen)).then_some(chosen)).collect()
    }
    let level_names = |level: &Level| (Address::name(*level).into(), ui.say(labels::level(*level)));
    let mode_names = |rules: &Option<Rules>| {
        let label = rules.map(|rules| labels::kind(Mode::from(rules).into()));
        (rules.map_or("all", Rules::name).into(), ui.t(label.unwrap_or(t::HISTORY_ALL_MODES)))
    };
    let modes = [None].into_iter().chain(Rules::ALL.map(Some));
    let set_mode = changer(address, ui, |address, rules| address.rules = rules);
    let period_names = |period: &Period| {
        let label = match *period {
            Period::Games(games) => t::time_latest(games),
            Period::Days(days) => t::time_days(days),
            Period::All => t::TIME_ALL.into(),
        };
        (period.name().into(), ui.say(label))
    };
    let (levels, periods) =
        (with(habits.levels(), address.level), with(&Period::OFFERED, address.period));
    let set_level = changer(address, ui, |address, level| address.level = level);
    let set_period = changer(address, ui, |address, period| address.period = period);
    group(
        "filters",
        [
            ui.select(t::LEVEL_LABEL, levels, level_names, &address.level, set_level),
            ui.select(t::MODE_LABEL, modes, mode_names, &address.rules, set_mode),
            style::select(
                address.style,
                changer(address, ui, |address, style| address.style = style),
                ui,
            ),
            ui.select(t::TIME_PERIOD, periods, period_names, &address.period, set_period),
        ],
    )
}

fn body(habits: &Habits, address: Address, ui: &Ui<Msg>) -> Html {
    match (habits.study().findings(), habits.study().advanced()) {
        (Some(Ok(findings)), _) if findings.report.games == 0 => {
            ui.empty(Icon::History, t::TIME_NONE, t::TIME_NONE_TEXT, Html::default())
        }
        (Some(Ok(findings)), _) => report(findings, address, ui),
        (Some(Err(_)), _) => failure(ui),
        (None, Some((done, all))) => {
            let label = ui.say(t::time_analysing(all));
            let bar = html! { <progress aria-label={label.clone()} max={all.to_string()} value={done.to_string()} /> };
            card("card banner", [ui.text("", label), bar])
        }
        (None, None) => group("waiting", [ui.text("quiet", ui.t(t::HISTORY_LOADING))]),
    }
}

fn failure(ui: &Ui<Msg>) -> Html {
    let again = ui.button(t::ACTION_TRY_AGAIN, ui.on(|| Msg::Retry));
    card("card banner", [ui.text("error", ui.t(t::TIME_FAILED)), again.into()])
}

fn report(Findings { report, words, halves }: &Findings, address: Address, ui: &Page) -> Html {
    let words = &words.get(&ui.shared.words)[0];
    let change = halves.as_ref().map(|halves| ui.shared.words.coach().halves(report, halves));
    let (changes, lately) = change.unwrap_or_default();
    let also = ui.shared.words.coach().join(&[words.doubt.clone(), lately]);
    let tips = words.tips.iter().zip(report.advised()).enumerate();
    let tips = tips.map(|(place, (tip, line))| advice(tip, changes.get(place), line, address, ui));
    let legend = words.parts.iter().map(|part| {
        html! {
            <div>
                <dt>{part.name.clone()}</dt>
                <dd><b>{percent(Some(part.share))}</b>{part.per_board.clone()}<small>{part.meaning.clone()}</small></dd>
            </div>
        }
    });
    let parts = [
        ui.subheading(ui.t(t::TIME_PARTS)),
        split::bar(&words.parts),
        html! { <dl id="time-parts" class="parts">{for legend}</dl> },
        html! { if !words.breaks.is_empty() { {ui.text("quiet", words.breaks.clone().into())} } },
    ];
    html! {
        <>
            <p id="time-verdict">{words.verdict.clone()}</p>
            if !words.tips.is_empty() { <ol id="advice">{for tips}</ol> }
            if !also.is_empty() { {card("card", [ui.subheading(ui.t(t::TIME_ALSO)), ui.text("", also.into())])} }
            if report.time.total_ms() > 0 {
                {card("card", parts)}
                {for words.tables.iter().map(|table| tables::view(table, report, address, ui))}
            }
            {ui.text("quiet", ui.t(t::TIME_WHAT_COUNTS))}
        </>
    }
}

fn advice(tip: &Tip, change: Option<&String>, line: &Line, address: Address, ui: &Page) -> Html {
    html! {
        <li class="card">
            <h3>{tip.title.clone()}</h3>
            <b>{tip.cost.clone()}</b>
            {ui.text("", tip.remedy.clone().into())}
            {ui.text("quiet", tip.evidence.clone().into())}
            if let Some(change) = change { {ui.text("quiet", change.clone().into())} }
            {follow_up(line, address, ui)}
        </li>
    }
}

/// A topic's moments, its drill and its lesson.
fn follow_up(line: &Line, address: Address, ui: &Page) -> Html {
    let moment = |&Moment { game, event, time_ms, cost_ms, .. }: &Moment| {
        let facts = &ui.shared.history.find(game)?.facts;
        let [at, cost] = [time_ms, cost_ms].map(|ms| fixed(f64::from(ms) / 1000.0, 1));
        let text = match facts.dated {
            true => t::time_moment(ui.date(Some(facts.date), false), at),
            false => t::time_moment_undated(at),
        };
        let inside =
            html! { <><span>{ui.say(text)}</span><em>{ui.say(t::time_moment_cost(cost))}</em></> };
        let link =
            ui.link(AttrValue::default(), Route::Lens(game, Lens::Moment(event))).icon(Icon::Play);
        Some(html! { <li>{link.showing(inside)}</li> })
    };
    let drill = line
        .topic
        .has_drill()
        .then(|| ui.link(ui.t(t::TIME_DRILL), address.route(Some(line.topic))).primary().into());
    let lesson = Topic::of_habit(line.topic)
        .map(|topic| ui.link(ui.t(t::TIME_LESSON), Route::lesson(topic)).into());
    html! {
        <div class="follow-up">
            <ul class="moments" aria-label={ui.t(t::TIME_MOMENTS)}>{for line.moments.iter().filter_map(moment)}</ul>
            {group("buttons", [drill.unwrap_or_default(), lesson.unwrap_or_default()])}
        </div>
    }
}
