//! The size of the board, what is assumed of it, and its ways in and out as text.

use saolei_api::Sides;
use saolei_app::activities::analysis::setup::Change;
use saolei_app::activities::analysis::{Analysis, Msg};
use saolei_app::context::Mailbox;
use saolei_app::input::Field;
use saolei_app::route::Drawing;
use saolei_app::text::t;
use yew::prelude::*;

use crate::ui::{Icon, Ui, card, group, revealed, typed, with_value};

/// A field for a number, which is sent once it has been entered.
pub fn field(
    label: AttrValue,
    value: &str,
    placeholder: Option<AttrValue>,
    entered: Mailbox<String>,
) -> Html {
    let onchange = move |event| entered.send(typed(&event));
    let input = html! { <input inputmode="numeric" autocomplete="off" {placeholder} {onchange} /> };
    html! { <label><span>{label}</span>{with_value(input, value)}</label> }
}

pub fn view(analysis: &Analysis, ui: &Ui<Msg>) -> Html {
    let (drawing, setup) = (analysis.drawing(), ui.part(Msg::Setup));
    let size = |which: Field| {
        let value = match which {
            Field::Width => Some(drawing.size().width().into()),
            Field::Height => Some(drawing.size().height().into()),
            Field::Mines => drawing.sketch.mines,
        };
        let value = value.map(|value| value.to_string()).unwrap_or_default();
        let placeholder = (which == Field::Mines).then(|| ui.t(t::ANALYSE_UNKNOWN));
        field(
            ui.t(which.label()),
            &value,
            placeholder,
            setup.mailbox.map(move |text| Change::Field(which, text)),
        )
    };
    let trusts = drawing.trusts_flags;
    let trust = setup.button(t::ANALYSE_TRUST, setup.on(move || Change::TrustFlags(!trusts)));
    let trust = html! {
        <div class="mode">
            {trust.switch(trusts, "trust-meaning")}
            <small id="trust-meaning">{ui.t(if trusts { t::ANALYSE_TRUST_ON } else { t::ANALYSE_TRUST_OFF })}</small>
        </div>
    };
    let link = |label, icon, action| ui.button(label, action).icon(icon);
    let rows = analysis.rows();
    let links = [
        link(t::ANALYSE_ROWS, Icon::Menu, ui.on(|| Msg::ToggleRows)).pressed(rows.is_some()),
        link(t::ANALYSE_LINK, Icon::Link, ui.on(|| Msg::CopyLink)),
        link(t::ANALYSE_SAVE, Icon::Download, ui.on(|| Msg::Save)),
        link(t::ANALYSE_CLEAR, Icon::Close, ui.on(|| Msg::Clear)),
    ];
    let rows = rows.map(|(value, remark)| {
        let oninput = ui.hear(|event: InputEvent| Msg::TypeRows(typed(&event)));
        let field = html! {
            <>
                <label for="rows" class="quiet">{ui.t(t::ANALYSE_ROWS_HOW)}</label>
                <Rows {value} {oninput} />
                <small aria-live="polite">{remark.map(|remark| ui.say(remark.clone()))}</small>
            </>
        };
        revealed("field", Some(ui.t(t::ANALYSE_ROWS)), [field])
    });
    card(
        "card board-setup",
        [
            group("fields", Field::ALL.map(size)),
            sides(drawing, &setup),
            unknowns(drawing, &setup),
            trust,
            group("links", links.map(Html::from)),
            rows.unwrap_or_default(),
        ],
    )
}

#[derive(PartialEq, Properties)]
struct RowsProps {
    value: String,
    oninput: Callback<InputEvent>,
}

/// The field for typing rows, which takes the focus as it opens.
struct Rows(NodeRef);

impl Component for Rows {
    type Message = ();
    type Properties = RowsProps;

    fn create(_: &Context<Self>) -> Self {
        Self(NodeRef::default())
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let RowsProps { value, oninput } = cx.props();
        html! {
            <textarea id="rows" ref={&self.0} rows="7" wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off" value={value.clone()} {oninput} />
        }
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        if let Some(field) = self.0.cast::<web_sys::HtmlElement>().filter(|_| is_first) {
            let _ = field.focus();
        }
    }
}

fn sides(drawing: &Drawing, ui: &Ui<Change>) -> Html {
    let cut = drawing.sketch.cut;
    let sides = [
        (t::ANALYSE_CUT_TOP, cut.top, Sides { top: !cut.top, ..cut }),
        (t::ANALYSE_CUT_BOTTOM, cut.bottom, Sides { bottom: !cut.bottom, ..cut }),
        (t::ANALYSE_CUT_LEFT, cut.left, Sides { left: !cut.left, ..cut }),
        (t::ANALYSE_CUT_RIGHT, cut.right, Sides { right: !cut.right, ..cut }),
    ];
    let side = |(label, is_cut, toggled)| {
        ui.button(label, ui.on(move || Change::Cut(toggled))).pressed(is_cut)
    };
    html! {
        <div class="field" role="group" aria-labelledby="cut-label">
            <span id="cut-label" class="quiet">{ui.t(t::ANALYSE_CUT)}</span>
            <div class="chips">{for sides.map(side)}</div>
        </div>
    }
}

/// What stands in for a total that is unknown, or of no use because mines may be out of sight.
fn unknowns(drawing: &Drawing, ui: &Ui<Change>) -> Html {
    if drawing.total().is_some() {
        return Html::default();
    }
    let density = field(
        ui.t(t::ANALYSE_DENSITY),
        &drawing.density.to_string(),
        None,
        ui.mailbox.map(Change::Density),
    );
    group("field", [group("density", [density]), ui.text("quiet", ui.t(t::ANALYSE_DENSITY_ABOUT))])
}
