//! The field for typing rows. Each draft takes the place of the last, so that all are one step.

use saolei_api::files::{Cause, Problem};
use saolei_api::requests::ReadSketch;
use saolei_api::{Error, Reading};

use super::{Analysis, Msg, Sheet, rows};
use crate::context::{Cx, Task};
use crate::jobs::{Failure, Priority};
use crate::route::Drawing;
use crate::text::{Value, t};

#[derive(Default)]
pub(super) struct Typing {
    /// What it holds, while that is the player's own text.
    pub(super) draft: Option<String>,
    /// The sheet as it was when typing began, once a draft has changed it. Each draft applies to this.
    before: Option<Sheet>,
    remark: Option<Value>,
    job: Task,
}

impl Analysis {
    /// If the field for typing rows is open, its text and what there is to say of that.
    pub fn rows(&self) -> Option<(String, Option<&Value>)> {
        let Typing { draft, remark, .. } = self.typing.as_ref()?;
        Some((
            draft.clone().unwrap_or_else(|| self.drawing().sketch.rows().join("\n")),
            remark.as_ref(),
        ))
    }

    /// Our own notation is read at once, and any other by a worker.
    pub(super) fn type_rows(&mut self, text: String, cx: &mut Cx<Msg>) {
        let drawing = rows::read(&text, self.before_typing());
        let cut = self.before_typing().sketch.cut;
        let Some(typing) = &mut self.typing else { return };
        let text = typing.draft.insert(text);
        (typing.job, typing.remark) = Default::default();
        if let Some(drawing) = drawing {
            self.take_rows(drawing, None, cx);
        } else if !text.trim().is_empty() {
            let mut request = ReadSketch::new(text.as_bytes().to_vec(), None);
            request.cut = cut;
            let reply = cx.io.jobs.run(&request, Priority::Advice);
            typing.job = cx.spawn(async move { Msg::RowsRead(reply.await) });
        }
    }

    /// Takes the worker's answer.
    pub(super) fn rows_read(&mut self, answer: Result<Reading, Failure>, cx: &mut Cx<Msg>) {
        let why: Value = match answer {
            Ok(Reading { sketch, remarks, .. }) => {
                let remark = cx.words.coach().remarks(&remarks);
                let drawing = rows::adopt(sketch, self.before_typing());
                return self.take_rows(drawing, Some(remark.into()), cx);
            }
            Err(Failure::Refused(Error::File(error)))
                if error.problem == Problem::Format(Cause::NotAPosition) =>
            {
                t::ANALYSE_ROWS_OTHER.into()
            }
            Err(failure) => t::analyse_rows_failed(Value::from(failure)).into(),
        };
        if let Some(typing) = &mut self.typing {
            typing.remark = Some(why);
        }
    }

    fn before_typing(&self) -> &Drawing {
        let before = self.typing.as_ref().and_then(|typing| typing.before.as_ref());
        &before.unwrap_or(self.sheet()).drawing
    }

    fn take_rows(&mut self, drawing: Drawing, remark: Option<Value>, cx: &mut Cx<Msg>) {
        let Some(typing) = self.typing.take() else { return };
        let before = typing.before.unwrap_or_else(|| self.sheets.step().clone());
        self.sheets.now = before.clone();
        self.sheets.now.redraw(drawing);
        self.pen.lift();
        self.changed(cx);
        self.typing = Some(Typing { before: Some(before), remark, ..typing });
    }
}
