//! The drawing as a file.

use saolei_api::{Position, Sketch};
use saolei_rules::{Level, Tile};

use super::Msg;
use crate::context::Cx;
use crate::files;
use crate::jobs::protocol::WritePosition;
use crate::route::Drawing;

/// A `.mine` file has no way to say that a total is unknown or that a side is cut.
pub(super) fn save(drawing: &Drawing, cx: &mut Cx<Msg>) {
    let is_plain = !drawing
        .size()
        .cells()
        .any(|cell| matches!(drawing.tile(cell), Tile::Mine | Tile::Question));
    match drawing
        .total()
        .and_then(|total| Level::new(drawing.size(), total).ok())
        .filter(|_| is_plain)
    {
        Some(level) => {
            let name = files::dated_name(&cx.io, "position", "mine");
            files::export(
                cx,
                name,
                &WritePosition(Position::from_fn(level, |cell| drawing.tile(cell))),
            );
        }
        None => {
            let name = files::dated_name(&cx.io, "position", "json");
            cx.io.platform.download().finish(&name, json(&drawing.sketch).as_bytes());
        }
    }
}

/// A sketch as JSON that the reader of files takes, written here so that no module need carry a JSON library.
fn json(sketch: &Sketch) -> String {
    let rows = sketch.rows().join("\",\n  \"");
    let mines = sketch.mines.map_or("null".into(), |total| total.to_string());
    let cut = Vec::from_iter(sketch.cut.names().map(|side| format!("\"{side}\""))).join(", ");
    format!("{{\"mines\": {mines}, \"cut\": [{cut}], \"rows\": [\n  \"{rows}\"\n]}}\n")
}
