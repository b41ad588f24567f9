//! A chart: its axes, its values on hover, tap or arrow key, and a table for screen readers.

use std::fmt::Write;
use std::rc::Rc;

use saolei_api::text::fixed;
use saolei_app::context::{Intent, Mailbox};
use saolei_app::history::chart::{Axis, Plot, Point, Subject};
use saolei_app::route::Route;
use saolei_app::text::{Key, Phrase, Value, Words, t};
use yew::prelude::*;

use crate::dom::{self, El};
use crate::platform::browser;
use crate::ui::Page;

/// The side of the square that the paths are drawn in.
const SIDE: f64 = 2000.0;
/// The most rows in the table.
const ROWS: usize = 30;

#[derive(Clone)]
pub struct Chart {
    pub title: AttrValue,
    /// What runs up it, and what across.
    pub axes: [Key; 2],
    pub plot: Rc<Plot>,
    pub unit: fn(f64) -> Phrase,
    /// What its line is, and what is said below it.
    pub line: Option<Phrase>,
    pub notes: Vec<Phrase>,
    pub if_empty: Phrase,
}

pub fn view(chart: Chart, ui: &Page) -> Html {
    let caption = html! { <figcaption>{chart.title.clone()}</figcaption> };
    if chart.plot.points().is_empty() {
        return html! { <figure class="chart">{caption}{ui.text("nothing quiet", ui.say(chart.if_empty))}</figure> };
    }
    let has = |imported| {
        let is_such = |dot: &Point| matches!(dot.subject, Subject::Game { is_imported, .. } if is_imported == imported);
        chart.plot.dots.iter().any(is_such)
    };
    let keys = [
        (has(false) && has(true)).then(|| ("here", t::CHART_PLAYED_HERE.into())),
        has(true).then(|| ("imported", t::MODE_IMPORTED.into())),
        chart.line.clone().filter(|_| chart.plot.line.len() > 1).map(|line| ("line", line)),
    ];
    let keys = keys
        .into_iter()
        .flatten()
        .map(|(class, text)| html! { <span><i {class} />{ui.say(text)}</span> });
    let beyond = (chart.plot.beyond > 0).then(|| t::chart_beyond(chart.plot.beyond));
    let notes = Vec::from_iter(
        chart.notes.iter().cloned().chain(beyond).map(|note| html! { <span>{ui.say(note)}</span> }),
    );
    let props = Props {
        chart: chart.clone(),
        words: ui.shared.words.clone(),
        shell: ui.shared.io.shell.clone(),
    };
    html! {
        <figure class="chart">{caption}<Graph ..props /><p class="chart-key">{for keys}{for notes}</p></figure>
    }
}

#[derive(Properties)]
struct Props {
    chart: Chart,
    words: Rc<Words>,
    shell: Mailbox<Intent>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.chart.plot, &other.chart.plot) && Rc::ptr_eq(&self.words, &other.words)
    }
}

impl Props {
    /// A point's value, what it stands for, and its date.
    fn facts(&self, point: &Point) -> [String; 3] {
        let subject = match point.subject {
            Subject::Game { bbbv, is_imported: false, .. } => t::chart_game(bbbv),
            Subject::Game { bbbv, .. } => t::chart_game_imported(bbbv),
            Subject::Run(games) => t::chart_run(games),
        };
        let date = match (point.date, point.subject) {
            (Some(date), _) => {
                browser::format_date(self.words.get(t::LANGUAGE_TAG), date as f64, false, false)
                    .into()
            }
            (None, Subject::Game { .. }) => Value::from(t::HISTORY_UNKNOWN_DATE),
            (None, Subject::Run(_)) => "".into(),
        };
        [(self.chart.unit)(point.y).into(), subject.into(), date]
            .map(|fact| self.words.value(&fact))
    }

    fn drawing(&self) -> Html {
        let plot = &*self.chart.plot;
        let place = |point: &Point| {
            [plot.x.share(point.x), 1.0 - plot.y.share(point.y)].map(|share| (share * SIDE) as u32)
        };
        let [mut line, mut here, mut imported, mut rules] = [const { String::new() }; 4];
        // Writing to a string does not fail.
        for [x, y] in plot.line.iter().map(place) {
            _ = write!(line, "{}{x} {y}", if line.is_empty() { 'M' } else { 'L' });
        }
        for dot in &plot.dots {
            let ([x, y], is_imported) =
                (place(dot), matches!(dot.subject, Subject::Game { is_imported: true, .. }));
            _ = write!(if is_imported { &mut imported } else { &mut here }, "M{x} {y}h0");
        }
        for tick in &plot.y.ticks {
            _ = write!(rules, "M0 {}H2000", ((1.0 - plot.y.share(tick.0)) * SIDE) as u32);
        }
        let line = if plot.line.len() == 1 && plot.dots.is_empty() {
            here = line + "h0";
            String::new()
        } else {
            line
        };
        let crowd =
            ["few", "some", "many"][usize::from(plot.games > 40) + usize::from(plot.games > 600)];
        html! {
            <svg class={crowd} viewBox="0 0 2000 2000" preserveAspectRatio="none" aria-hidden="true">
                <path class="rules" d={rules} /><path class="imported" d={imported} /><path class="here" d={here} /><path class="line" d={line} />
            </svg>
        }
    }

    fn table(&self) -> Html {
        let plot = &*self.chart.plot;
        let points = if plot.line.len() < 2 || (1..=ROWS).contains(&plot.dots.len()) {
            plot.points()
        } else {
            &plot.line
        };
        let last = points.len() - 1;
        let rows = (0..=last).filter(|place| (last - place) % points.len().div_ceil(ROWS) == 0);
        let row = |place: usize| html! { <tr>{for self.facts(&points[place]).map(|fact| html! { <td>{fact}</td> })}</tr> };
        let names = [self.chart.axes[0], t::HISTORY_GAMES, t::HISTORY_DATE];
        html! {
            <div class="unseen">
                <table aria-label={self.chart.title.clone()}>
                    <thead><tr>{for names.map(|name| html! { <th>{self.words.get(name).to_owned()}</th> })}</tr></thead>
                    <tbody>{for rows.map(row)}</tbody>
                </table>
            </div>
        }
    }
}

enum Pointing {
    Moved(PointerEvent),
    Left(PointerEvent),
    Pressed(PointerEvent),
    Clicked(MouseEvent),
    Key(KeyboardEvent),
    Away,
}

/// Which point is in hand is nothing to the app, and changes with every move of the mouse.
#[derive(Default)]
struct Graph {
    area: NodeRef,
    chosen: Option<usize>,
    is_touched: bool,
    /// They are made once for each plot.
    drawing: Html,
    table: Html,
}

fn percent(share: f64) -> String {
    fixed(share * 100.0, 2) + "%"
}

/// The page's security policy refuses the attribute `style`, but not the property.
fn styled(mut element: Html, style: &str) -> Html {
    if let Html::VTag(tag) = &mut element {
        Rc::make_mut(tag).add_property("style", style);
    }
    element
}

fn labels(axis: &Axis, class: &'static str) -> Html {
    let label = |(value, text): &(f64, String)| {
        let share = axis.share(*value);
        // Centred there, it would stick out of the chart.
        let class = (!(0.04..0.9).contains(&share) && text.len() > 4).then_some("edge");
        styled(html! { <span {class}>{text.clone()}</span> }, &["--at:", &percent(share)].concat())
    };
    html! { <div {class} aria-hidden="true">{for axis.ticks.iter().map(label)}</div> }
}

impl Graph {
    fn point_at(&mut self, event: &MouseEvent, plot: &Plot) {
        let area = El::from(self.area.get()).get_bounding_client_rect();
        let [x, y] = dom::point(event);
        self.chosen =
            plot.nearest([x - area.left(), y - area.top()], [area.width(), area.height()]);
    }

    fn replay(&self, plot: &Plot) -> Option<Route> {
        match plot.points()[self.chosen?].subject {
            Subject::Game { id, .. } => Some(Route::Replay(id)),
            Subject::Run(_) => None,
        }
    }
}

impl Component for Graph {
    type Message = Pointing;
    type Properties = Props;

    fn create(cx: &Context<Self>) -> Self {
        Self { drawing: cx.props().drawing(), table: cx.props().table(), ..Self::default() }
    }

    fn changed(&mut self, cx: &Context<Self>, _: &Props) -> bool {
        (self.chosen, self.drawing, self.table) = (None, cx.props().drawing(), cx.props().table());
        true
    }

    fn update(&mut self, cx: &Context<Self>, message: Pointing) -> bool {
        let (plot, before) = (&*cx.props().chart.plot, self.chosen);
        let open = |route: Option<Route>| {
            route.into_iter().for_each(|route| cx.props().shell.send(Intent::Go(route)))
        };
        let is_on_tip = |event: &MouseEvent| El::around(event, ".tip").is_some();
        match message {
            // A tap is followed by made-up mouse events, so only a real mouse hovers.
            Pointing::Moved(event) if event.pointer_type() == "mouse" => {
                self.is_touched = false;
                self.point_at(&event, plot);
            }
            Pointing::Left(event) if event.pointer_type() == "mouse" && !self.is_touched => {
                self.chosen = None
            }
            Pointing::Moved(_) | Pointing::Left(_) => {}
            Pointing::Pressed(event) => self.is_touched = event.pointer_type() != "mouse",
            // A finger has no hover, so its tap shows the value, and a tap on that opens the replay.
            Pointing::Clicked(event) if self.is_touched && !is_on_tip(&event) => {
                self.point_at(&event, plot)
            }
            Pointing::Clicked(_) => open(self.replay(plot)),
            Pointing::Key(event) => {
                let last = plot.points().len() - 1;
                match (dom::key(&event).as_str(), self.chosen) {
                    ("arrowleft", Some(place)) => self.chosen = Some(place.saturating_sub(1)),
                    ("arrowright", Some(place)) => self.chosen = Some(last.min(place + 1)),
                    ("arrowleft" | "end", _) => self.chosen = Some(last),
                    ("arrowright" | "home", _) => self.chosen = Some(0),
                    ("enter", _) => open(self.replay(plot)),
                    _ => return false,
                }
                event.prevent_default();
            }
            Pointing::Away => self.chosen = None,
        }
        self.chosen != before
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let (props, link) = (cx.props(), cx.link());
        let (plot, name) = (&*props.chart.plot, |key| props.words.get(key).to_owned());
        let opens = self.replay(plot).is_some();
        let tip = self.chosen.map(|place| {
            let point = &plot.points()[place];
            let ([value, subject, date], y) = (props.facts(point), plot.y.share(point.y));
            let style = ["--x:", &percent(plot.x.share(point.x)), ";--y:", &percent(y)].concat();
            let pointed = html! {
                <div class={classes!("pointed", (y > 0.55).then_some("high"), self.is_touched.then_some("touched"))}>
                    <i />
                    <p class="tip"><b>{value}</b><span>{subject}</span><span>{date}</span>if opens { <em>{name(t::ACTION_REPLAY)}</em> }</p>
                </div>
            };
            styled(pointed, &style)
        });
        html! {
            <>
                <div class="axes">
                    <span class="y-name" aria-hidden="true">{name(props.chart.axes[0])}</span>
                    {labels(&plot.y, "y-ticks")}
                    <div ref={&self.area} class={classes!("area", opens.then_some("opens"))} tabindex="0" role="group" aria-label={props.chart.title.clone()} aria-live="polite"
                        onpointermove={link.callback(Pointing::Moved)} onpointerdown={link.callback(Pointing::Pressed)} onclick={link.callback(Pointing::Clicked)}
                        onkeydown={link.callback(Pointing::Key)} onpointerleave={link.callback(Pointing::Left)} onblur={link.callback(|_| Pointing::Away)}>
                        {self.drawing.clone()}{tip.unwrap_or_default()}
                    </div>
                    {labels(&plot.x, "x-ticks")}
                    <span class="x-name" aria-hidden="true">{name(props.chart.axes[1])}</span>
                </div>
                {self.table.clone()}
            </>
        }
    }
}
