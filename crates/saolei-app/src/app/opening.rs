//! Files and text that are picked, dropped or pasted, and backups and links that go out.

use std::rc::Rc;

use crate::context::{Env, Intent, Io, News, Notice, Popup};
use crate::files::{self, Sort};
use crate::jobs::protocol::{Contents, FileRead};
use crate::jobs::{Failure, Report};
use crate::platform::File;
use crate::record::Record;
use crate::route::Route;
use crate::text::{Value, t};

/// One file opens as whatever it holds. Several, a zip or a backup go to the history.
pub fn open(files: Vec<File>, env: &mut Env) {
    let io = env.io.clone();
    env.detach(async move {
        let place = match &files[..] {
            [] => return,
            [file] => place_for(&io, file).await.map_err(|why| files::refusal(&file.name, why)),
            _ => Ok(None),
        };
        io.shell.send(match place {
            Ok(Some(route)) => Intent::Go(route),
            Ok(None) => Intent::Tell(News::Import(files.into())),
            Err(why) => Intent::Notify(Notice::lasting(why)),
        });
    });
}

/// Where the contents of `file` are shown, unless they are for the history.
async fn place_for(io: &Io, file: &File) -> Result<Option<Route>, Value> {
    if files::sort(file).await? != Sort::Single {
        return Ok(None);
    }
    let mut job = files::read(io, file, Sort::Single).await?;
    let Report::Progress(FileRead { contents, .. }) = job.next().await else {
        return Err(Failure::Worker.into());
    };
    // Dropping a job that has not said its last would end its worker.
    job.next::<FileRead>().await;
    Ok(match contents.map_err(Value::Error)? {
        Contents::Board(board) => Some(Route::Board(Rc::new(board))),
        Contents::Position(position) => Some(Route::Analyse(Some(Rc::new(position)))),
        Contents::Games(summaries, records) => {
            match &Vec::from_iter(files::games(&summaries, records))[..] {
                [game] => {
                    io.storage.keep_opened(game).await;
                    Some(Route::Replay(game.summary.facts.id))
                }
                _ => None,
            }
        }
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
    let link = format!("{}#{}", env.io.platform.home(), Route::Board(Rc::new(record.link())));
    let (copied, shell) = (env.io.platform.copy(&link), env.io.shell.clone());
    env.detach(async move {
        shell.send(match copied.await {
            true => Intent::Notify(Notice::passing(t::SHARE_COPIED)),
            false => Intent::Open(Popup::Link(link)),
        });
    });
}
