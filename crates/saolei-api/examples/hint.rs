//! Gives a hint as data and in words: `cargo run -p saolei-api --example hint [en|zh]`.

use std::env;
use std::error::Error;

use saolei_api::requests::GiveHint;
use saolei_api::text::Catalog;
use saolei_api::wording::Wording;
use saolei_api::{Position, Request};

fn main() -> Result<(), Box<dyn Error>> {
    let language = env::args().nth(1).unwrap_or_else(|| "en".into());
    let catalog = Catalog::bundled(&language).ok_or("expected en or zh")?;
    let position: Position = serde_json::from_str(r#"{"mines": 2, "rows": ["...", "121"]}"#)?;
    let hint = GiveHint::new(position, None, false).answer()?;

    println!("{}", serde_json::to_string(&hint)?);
    for step in Wording::new(&catalog).hint(&hint) {
        println!("{}", step.text);
    }
    Ok(())
}
