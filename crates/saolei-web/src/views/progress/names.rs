//! The question of which names in imported games are the player's.

use saolei_app::activities::progress::{Msg, Progress, naming};
use saolei_app::history::list::Name;
use saolei_app::text::t;
use yew::prelude::*;

use crate::ui::{Ui, group, revealed, typed};

/// With more names than this, the rest are found by typing.
const MOST: usize = 8;

pub fn label(name: &str, ui: &Ui<Msg>) -> AttrValue {
    if name.trim().is_empty() { ui.t(t::NAMES_NONE) } else { name.to_owned().into() }
}

pub fn view(progress: &Progress, ui: &Ui<Msg>) -> Html {
    let (naming, asked) = (progress.naming(), progress.naming().asked(ui.shared));
    let send = ui.mailbox.map(Msg::Naming);
    let done = |label| ui.button(label, ui.on(|| Msg::Naming(naming::Msg::Done)));
    let (title, answers) = match &asked[..] {
        _ if asked.is_empty() || progress.importing().is_some() => return Html::default(),
        [Name { name, key, games }] if !naming.is_open() => {
            let key = *key;
            let claim = move |_| {
                [naming::Msg::Claim(key, true), naming::Msg::Done]
                    .into_iter()
                    .for_each(|message| send.send(message))
            };
            let question = match name.trim().is_empty() {
                true => t::names_single_unnamed(*games),
                false => t::names_single(*games, name.as_str()),
            };
            (
                question,
                group(
                    "buttons",
                    [
                        ui.button(t::NAMES_YES, claim.into()).primary().into(),
                        done(t::NAMES_NO).into(),
                    ],
                ),
            )
        }
        _ => {
            let (wanted, own) =
                (naming.search().trim().to_lowercase(), &ui.shared.settings.own_names);
            let found = Vec::from_iter(
                asked.iter().filter(|name| name.name.to_lowercase().contains(&wanted)),
            );
            // A name that has been claimed is never out of sight.
            let shown = Vec::from_iter(
                found
                    .iter()
                    .enumerate()
                    .filter(|(place, name)| *place < MOST || own.contains(&name.key)),
            );
            let option = |&(_, &&Name { ref name, key, games }): &(usize, &&Name)| {
                let text =
                    ui.line(&[label(name, ui).to_string().into(), t::history_count(games).into()]);
                ui.checkbox(
                    text,
                    own.contains(&key),
                    send.map(move |is_own| naming::Msg::Claim(key, is_own)),
                )
            };
            let oninput =
                ui.hear(|event: InputEvent| Msg::Naming(naming::Msg::Search(typed(&event))));
            let answers = html! {
                <>
                    if asked.len() > MOST {
                        <input aria-label={ui.t(t::NAMES_SEARCH)} placeholder={ui.t(t::NAMES_SEARCH)} autocomplete="off" value={naming.search().to_owned()} {oninput} />
                    }
                    <div class="name-list">{for shown.iter().map(option)}</div>
                    if found.len() > shown.len() { {ui.text("quiet", ui.say(t::names_more(found.len() - shown.len())))} }
                    if found.is_empty() { {ui.text("quiet", ui.t(t::NAMES_NOT_FOUND))} }
                    {group("buttons", [done(t::NAMES_DONE).primary().into()])}
                </>
            };
            (t::NAMES_TITLE.into(), answers)
        }
    };
    let cue = naming.is_open().then(|| ui.t(t::NAMES_TITLE));
    revealed(
        "card names",
        cue,
        [ui.subheading(ui.say(title)), ui.text("quiet", ui.t(t::NAMES_WHY)), answers],
    )
}
