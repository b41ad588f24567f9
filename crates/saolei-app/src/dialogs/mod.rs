//! The dialogs. Opening or closing one never touches the game, but for stopping its clock.

mod custom;
mod example;
mod range;

use std::rc::Rc;

use saolei_api::files::Format;
use saolei_api::text::seconds;

pub use custom::Custom;
pub use example::Example;
pub use range::Range;

use crate::context::{Env, Intent, Popup};
use crate::files;
use crate::input::{BoardInput, Field};
use crate::jobs::protocol::WriteGame;
use crate::platform::File;
use crate::record::{Record, Tier};
use crate::stored::Stored;
use crate::text::t;

pub enum Dialog {
    Menu,
    Options,
    Help(Box<Example>),
    Custom(Custom),
    Range(Range),
    /// With the text that has been typed or pasted.
    Open(String),
    Download(Rc<Record>),
    Link(String),
    ConfirmReset,
}

pub enum Msg {
    Close,
    /// The dialog's main button, or Enter in its form.
    Submit,
    TypeField(Field, String),
    /// The least (0) or the most (1) of a range.
    TypeEnd(usize, String),
    TypeText(String),
    Download(Format),
    Example(BoardInput),
    RestartExample,
}

impl Dialog {
    pub(crate) fn new(popup: Popup, env: &Env) -> Self {
        match popup {
            Popup::Menu => Self::Menu,
            Popup::Options => Self::Options,
            Popup::Help => Self::Help(Box::default()),
            Popup::Custom => Self::Custom(Custom::new(env.settings.custom)),
            Popup::Range(level) => Self::Range(Range::new(level, &env.settings)),
            Popup::Open => Self::Open(String::new()),
            Popup::Download(record) => Self::Download(record),
            Popup::Link(link) => Self::Link(link),
            Popup::ConfirmReset => Self::ConfirmReset,
        }
    }

    /// Says whether the dialog stays open.
    pub(crate) fn update(&mut self, message: Msg, env: &mut Env) -> bool {
        match (message, self) {
            (Msg::Close, _) => return false,
            (Msg::TypeField(field, text), Self::Custom(form)) => form.type_in(field, text),
            (Msg::Submit, Self::Custom(form)) => return !form.submit(env),
            (Msg::TypeEnd(end, text), Self::Range(form)) => form.type_in(end, text),
            (Msg::Submit, Self::Range(form)) => return !form.submit(env),
            (Msg::TypeText(new), Self::Open(text)) => *text = new,
            (Msg::Submit, Self::Open(text)) => {
                env.request(Intent::OpenFiles(vec![File::holding("", text.as_bytes())]))
            }
            (Msg::Download(format), Self::Download(record)) => download(record, format, env),
            (Msg::Example(input), Self::Help(example)) => example.input(input),
            (Msg::RestartExample, Self::Help(example)) => **example = Example::default(),
            (Msg::Submit, Self::ConfirmReset) => {
                // The games stay in the history; the statistics only stop counting them.
                let now = env.io.platform.date();
                env.change_settings(&|settings| settings.statistics_since = now);
                return false;
            }
            _ => {}
        }
        true
    }
}

fn download(record: &Record, format: Format, env: &mut Env) {
    // The history may have learnt more of the board than the record says.
    let facts = env.history.find(record.facts.id).map_or(&record.facts, |game| &game.facts);
    let record = Record { facts: facts.clone(), ..record.clone() };
    let name = format!(
        "saolei-{}-{}.{}",
        Tier::of(facts.level).name(),
        seconds(facts.time_ms),
        format.extension()
    );
    let (own_name, solver_name) =
        (env.settings.player.clone(), env.words.get(t::SOLVER_NAME).to_owned());
    files::export(env, name, &WriteGame { record: record.encode(), format, own_name, solver_name });
}
