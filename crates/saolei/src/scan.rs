//! `saolei scan`: the position in a screenshot.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use saolei_answers::read;
use saolei_api::pictures::{self, Lattice};
use serde_json::json;

use crate::{input, output};

#[derive(clap::Args)]
pub struct Args {
    /// A screenshot in PNG, JPEG or WebP, or - for standard input
    image: PathBuf,
    /// Where the board is, if it is not found: its box in pixels, and its columns and rows
    #[arg(long, value_name = "X,Y,W,H,COLUMNS,ROWS", value_parser = grid, allow_hyphen_values = true)]
    grid: Option<Lattice>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

fn grid(text: &str) -> Result<Lattice, &'static str> {
    let parse = || {
        let [x, y, width, height, columns, rows] =
            Vec::from_iter(text.split(',').map(str::trim))[..]
        else {
            return None;
        };
        let (columns, rows): (u16, u16) = (columns.parse().ok()?, rows.parse().ok()?);
        let [x, y, width, height] = [x, y, width, height].map(|text| text.parse::<f32>().ok());
        let pitch = [width? / f32::from(columns), height? / f32::from(rows)];
        Some(Lattice::new([x?, y?], pitch, columns, rows))
    };
    parse().ok_or("expected six numbers, such as 12,55,480,256,30,16")
}

pub fn run(args: &Args) -> Result<()> {
    let read = || anyhow::Ok(pictures::scan(&input::bytes(&args.image)?, args.grid)?);
    let scan = read().with_context(|| input::name(&args.image))?;
    let (sketch, mut out) = (&scan.sketch, output::stdout());
    let total = sketch.mines.filter(|_| !sketch.cut.any());
    if args.json {
        let Lattice { left, top, pitch_x, pitch_y, columns, rows, .. } = scan.lattice;
        let pixels = [left, top, pitch_x * f32::from(columns), pitch_y * f32::from(rows)];
        let fields = json!({
            "width": columns,
            "height": rows,
            "rows": sketch.rows(),
            "cut": Vec::from_iter(sketch.cut.names()),
            "unframed": scan.unframed,
            "presumed": scan.presumed,
            "mines_left": scan.mines_left,
            "mines": total,
            "doubtful": scan.doubtful,
            "shown_mines": scan.shown_mines,
            "box": pixels.map(|value| (f64::from(value) * 10.0).round() / 10.0),
        });
        output::json_line(&mut out, &fields)?;
    } else {
        if let Some(mines) = total {
            writeln!(out, "{}x{}x{mines}", sketch.size().width(), sketch.size().height())?;
        }
        if sketch.cut.any() {
            writeln!(out, "cut: {}", Vec::from_iter(sketch.cut.names()).join(", "))?;
        }
        sketch.rows().iter().try_for_each(|row| writeln!(out, "{row}"))?;
        input::tell(&args.image, read::scan_notes(&scan));
    }
    Ok(out.flush()?)
}
