//! What `ludo tune` and `ludo train` both report.

use serde::Serialize;

use crate::failure::Failure;
use crate::output;

#[derive(Serialize)]
pub struct Learnt<Check> {
    pub games: u64,
    pub seats: usize,
    pub seed: u64,
    /// `None` after an interruption.
    #[serde(flatten)]
    pub check: Option<Check>,
}

impl<Check: Serialize> Learnt<Check> {
    /// `heading` says what was done on which games, and `ending` how to use the result.
    pub fn print(
        &self,
        as_json: bool,
        heading: &str,
        describe: impl FnOnce(&Check) -> String,
        ending: &str,
    ) -> Result<(), Failure> {
        if as_json {
            return output::json(self);
        }
        let Self { seats, seed, .. } = self;
        let check = self.check.as_ref().map(describe).unwrap_or_default();
        output::line(format!(
            "{heading} at tables of {seats}, seed {seed}.\n\n{check}{ending}"
        ))
    }
}

/// `gain` is a share and the two ends of its interval.
pub fn gain_line(gain: [f64; 3], verdict: &str) -> String {
    let [gain, low, high] = gain.map(|part| 100.0 * part);
    format!("Gain over an even share: {gain:+.1} points ({low:+.1} to {high:+.1}). {verdict}.\n")
}
