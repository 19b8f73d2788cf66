//! `--report` for the `review` of either game.

use std::path::PathBuf;

use podhradi_game::{History, Participant};
use podhradi_model::Language;
use podhradi_model::table::{Occupant, TableSeat};
use podhradi_pages::review::{Reviewed, report};
use podhradi_pages::table::TableSeatExt;

use crate::failure::Failure;
use crate::output;

#[derive(clap::Args)]
pub struct ReviewReport {
    /// Also write the review as one HTML file, with its graph and the better moves drawn
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// The language of the report
    #[arg(long, default_value = "en", value_parser = ["en", "cs"], requires = "report")]
    language: String,
}

impl ReviewReport {
    pub fn write<G: Reviewed>(
        &self,
        history: &History<G>,
        analysis: &G::Analysis,
        players: &[Participant],
    ) -> Result<(), Failure> {
        let Some(path) = &self.report else {
            return Ok(());
        };
        let language = Language::preferred(&self.language).unwrap_or_default();
        let name = |(seat, player): (_, &Participant)| {
            TableSeat::shortened(&player.name, Occupant::Free).name(seat, language)
        };
        let names: Vec<_> = players.iter().enumerate().map(name).collect();
        output::write_file(path, report(history, analysis, &names, language).as_bytes())
    }
}
