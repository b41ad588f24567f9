//! Files and text that are picked, dropped or pasted, and backups and links that go out.

use std::rc::Rc;

use saolei_api::Remark;

use crate::context::{Env, Intent, Io, News, Notice};
use crate::files::{self, Opened, Sort};
use crate::jobs::Priority;
use crate::platform::File;
use crate::record::Record;
use crate::route::Route;
use crate::text::{Value, t};

/// One file opens as whatever it holds. Several, a zip or a backup go to the history.
pub fn open(mut files: Vec<File>, env: &mut Env) {
    let (io, words) = (env.io.clone(), env.words.clone());
    env.detach(async move {
        let place = match &files[..] {
            [] => return,
            [file] if files::sort(file).await == Ok(Sort::Picture) => {
                // The reader and the solver are then fetched beside the rest of the page.
                io.jobs.warm_up(Priority::Picture);
                io.jobs.warm_up(Priority::Advice);
                let picture = Rc::new(files.remove(0));
                return io.shell.send(Intent::Tell(News::Picture(picture)));
            }
            [file] => place_for(&io, file).await.map_err(|why| files::refusal(&file.name, why)),
            _ => Ok(None),
        };
        io.shell.send(match place {
            Ok(Some((route, remarks))) if remarks.is_empty() => Intent::Go(route),
            Ok(Some((route, remarks))) => {
                io.shell.send(Intent::Go(route));
                Intent::Notify(Notice::lasting(words.coach().remarks(&remarks)))
            }
            Ok(None) => Intent::Tell(News::Import(files.into())),
            Err(why) => Intent::Notify(Notice::lasting(why)),
        });
    });
}

/// Where the contents of `file` are shown, unless they are for the history, and what is to be said there.
async fn place_for(io: &Io, file: &File) -> Result<Option<(Route, Vec<Remark>)>, Value> {
    if files::sort(file).await? != Sort::Single {
        return Ok(None);
    }
    if let Some(code) = files::challenge(file).await {
        return Ok(Some((Route::Challenge(code.into()), Vec::new())));
    }
    Ok(match files::open(io, file).await? {
        Opened::Board(board) => Some((Route::Board(Rc::new(board)), Vec::new())),
        Opened::Drawing(drawing, remarks) => Some((Route::analysis(drawing), remarks)),
        Opened::Games(games) => match &games[..] {
            [game] => {
                io.storage.keep_opened(game).await;
                Some((Route::Replay(game.summary.facts.id), Vec::new()))
            }
            _ => None,
        },
    })
}

pub fn back_up(env: &mut Env) {
    let (io, settings) = (env.io.clone(), env.settings.clone());
    env.notify(Notice::lasting(t::BACKUP_WORKING));
    env.detach(async move {
        let done = io.storage.back_up(&files::dated_name(&io, "backup", "saolei"), &settings).await;
        io.shell.send(Intent::Notify(
            done.map_or_else(Notice::from, |()| Notice::passing(t::BACKUP_DONE)),
        ));
    });
}

pub fn copy_link(record: &Record, env: &mut Env) {
    files::copy_link(&Route::Board(Rc::new(record.link())), t::SHARE_COPIED, env);
}
