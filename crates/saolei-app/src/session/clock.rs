//! The game clock. Every `now` is a monotonic time in milliseconds.

/// The page looks at a running clock several times a second. A longer silence means that the
/// machine slept, which some browsers count as time and others do not.
const LONGEST_SILENCE: f64 = 4000.0;

#[derive(Debug, Clone, Default)]
pub struct Clock {
    elapsed: f64,
    /// When it was last read, while it runs.
    last: Option<f64>,
}

impl Clock {
    pub fn stopped_at(ms: u32) -> Self {
        Self { elapsed: ms.into(), last: None }
    }

    pub fn read(&mut self, now: f64) -> u32 {
        if let Some(last) = &mut self.last {
            let silence = now - *last;
            if (0.0..=LONGEST_SILENCE).contains(&silence) {
                self.elapsed += silence;
            }
            *last = last.max(now);
        }
        self.elapsed as u32
    }

    /// Moves on to `elapsed`, if the clock has fallen behind that by more than two clocks may differ.
    pub fn catch_up(&mut self, elapsed: f64, now: f64) {
        const DRIFT: f64 = 100.0;
        if elapsed > f64::from(self.read(now)) + DRIFT {
            self.elapsed = elapsed;
        }
    }

    pub fn set_running(&mut self, running: bool, now: f64) {
        self.read(now);
        self.last = running.then_some(now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pauses_and_sleep_add_nothing() {
        let mut clock = Clock::stopped_at(999_000);
        clock.set_running(true, 50.0);
        assert_eq!(clock.read(1550.0), 1_000_500);
        clock.set_running(false, 2050.0);
        clock.set_running(true, 3000.0);
        assert_eq!(clock.read(3_600_000.0), 1_001_000);
        assert_eq!(clock.read(3_600_250.0), 1_001_250);
    }
}
