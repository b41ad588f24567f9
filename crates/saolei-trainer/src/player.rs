//! Players as the command line describes them.

use std::fs;
use std::str::FromStr;

use anyhow::{Context, Result, bail};
use saolei_solver::strategy::{Player, training};

pub const HELP: &str = "\
A PLAYER is `default`, or changes to it such as `tries=6,judge=new.weights`. The settings are
judge and ranker, which name files of weights, and the fields of the solver's `Effort`: layouts,
steps, tries, margin, contenders, close, replies, free_moves, trust, skimmed, finalists, breadth.";

#[derive(Clone)]
pub struct NamedPlayer {
    pub name: String,
    pub player: Box<Player>,
}

impl FromStr for NamedPlayer {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut player = Box::new(Player::new());
        for change in text.split(',').filter(|&change| change != "default") {
            apply(&mut player, change).map_err(|error| format!("{change}: {error:#}"))?;
        }
        Ok(Self { name: text.to_owned(), player })
    }
}

fn apply(player: &mut Player, change: &str) -> Result<()> {
    let (name, value) = change.split_once('=').context("expected NAME=VALUE or `default`")?;
    let up_to = |most: f32| {
        let number = value.parse().ok().filter(|number| (0.0..=most).contains(number));
        number.with_context(|| format!("expected a number from 0 to {most}"))
    };
    let effort = training::effort(player);
    match name {
        "layouts" => effort.layouts = up_to(1e6)?.into(),
        "steps" => effort.steps = value.parse()?,
        "tries" => effort.tries = value.parse()?,
        "margin" => effort.margin = up_to(1e6)?,
        "contenders" => effort.contenders = value.parse()?,
        "close" => effort.close = up_to(1.0)?,
        "replies" => effort.replies = value.parse()?,
        "free_moves" => effort.free_moves = up_to(1e6)?,
        "trust" => effort.trust = up_to(1.0)?,
        "skimmed" => effort.skimmed = up_to(1e6)?.into(),
        "finalists" => effort.finalists = value.parse()?,
        "breadth" => effort.breadth = value.parse()?,
        "judge" => training::set_judge(player, &fs::read(value)?)?,
        "ranker" => training::set_ranker(player, &fs::read(value)?)?,
        _ => bail!("there is no setting called {name}"),
    }
    Ok(())
}
