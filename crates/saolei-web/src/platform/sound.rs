//! Sounds, synthesised from a few notes each.

use saolei_app::context::Tune;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

/// A wave shape, then for each note its start and length in seconds and its first and last pitch.
struct Notes(OscillatorType, &'static [[f32; 4]]);

const OPEN: Notes = Notes(OscillatorType::Triangle, &[[0.0, 0.05, 620.0, 480.0]]);
const FLOOD: Notes = Notes(OscillatorType::Triangle, &[[0.0, 0.16, 380.0, 880.0]]);
const MARK: Notes = Notes(OscillatorType::Sine, &[[0.0, 0.07, 880.0, 1180.0]]);
const WIN: Notes = Notes(
    OscillatorType::Triangle,
    &[
        [0.0, 0.15, 523.0, 523.0],
        [0.1, 0.15, 659.0, 659.0],
        [0.2, 0.15, 784.0, 784.0],
        [0.3, 0.45, 1047.0, 1047.0],
    ],
);
const LOSE: Notes =
    Notes(OscillatorType::Sawtooth, &[[0.0, 0.5, 150.0, 30.0], [0.02, 0.4, 97.0, 24.0]]);

#[derive(Default)]
pub struct Sound(Option<AudioContext>);

impl Sound {
    /// A browser without sound stays silent.
    pub fn play(&mut self, tune: Tune) {
        self.0 = self.0.take().or_else(|| AudioContext::new().ok());
        if let Some(context) = &self.0 {
            let _ = schedule(
                context,
                match tune {
                    Tune::Open => &OPEN,
                    Tune::Flood => &FLOOD,
                    Tune::Mark => &MARK,
                    Tune::Win => &WIN,
                    Tune::Lose => &LOSE,
                },
            );
        }
    }
}

fn schedule(context: &AudioContext, Notes(shape, notes): &Notes) -> Result<(), JsValue> {
    // It fails while a call has the speaker, which must not be taken for a crash.
    drop(super::settled(context.resume()?));
    for &[delay, length, from, to] in *notes {
        let start = context.current_time() + f64::from(delay);
        let end = start + f64::from(length);
        let (oscillator, volume) = (context.create_oscillator()?, context.create_gain()?);
        oscillator.set_type(*shape);
        oscillator
            .frequency()
            .set_value_at_time(from, start)?
            .exponential_ramp_to_value_at_time(to, end)?;
        volume
            .gain()
            .set_value_at_time(0.16, start)?
            .exponential_ramp_to_value_at_time(0.001, end)?;
        oscillator
            .connect_with_audio_node(&volume)?
            .connect_with_audio_node(&context.destination())?;
        oscillator.start_with_when(start)?;
        oscillator.stop_with_when(end)?;
    }
    Ok(())
}
