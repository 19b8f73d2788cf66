//! The progress bar, and Ctrl-C.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use podhradi_arena::{Cancel, Standings, Verdict};

use crate::failure::Failure;
use crate::wording::percent;

/// A switch that Ctrl-C throws, and so do a request to terminate and a closed terminal.
pub fn cancel_on_interrupt() -> Result<Cancel, Failure> {
    let cancel = Cancel::new();
    let handle = cancel.clone();
    ctrlc::set_handler(move || handle.cancel()).map_err(Failure::new)?;
    Ok(cancel)
}

/// A bar on standard error, if that is a terminal. It vanishes when dropped.
pub fn bar() -> ProgressBar {
    styled("{bar:24.yellow} {human_pos}/{human_len} games, {eta} left  {wide_msg}")
}

/// The same for work that knows only the share of it that is done.
pub fn share_bar(work: &'static str) -> ProgressBar {
    styled("{bar:24.yellow} {percent}%  {msg}").with_message(work)
}

pub fn show_share(bar: &ProgressBar, done: f64) {
    count(bar, (1000.0 * done) as u64, 1000);
}

fn styled(template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    let bar = ProgressBar::no_length().with_style(style);
    bar.with_finish(ProgressFinish::AndClear)
}

pub fn count(bar: &ProgressBar, played: u64, planned: u64) {
    bar.set_length(planned);
    bar.set_position(played);
}

pub fn show(bar: &ProgressBar, so_far: &Standings) {
    count(bar, so_far.games, so_far.planned_games);
    let mut news = match so_far.verdict() {
        Verdict::Leading(leader) => {
            let leader = &so_far.players[leader];
            format!("{} leads with {}", leader.label, percent(leader.share))
        }
        _ => "nobody leads".to_owned(),
    };
    if let Some(duel) = so_far.duel {
        let (llr, lower, upper) = (duel.llr, duel.lower_bound, duel.upper_bound);
        news = format!("LLR {llr:.2} ({lower:.2}, {upper:.2}), {news}");
    }
    let faults: u64 = so_far.players.iter().map(|player| player.faults).sum();
    if faults > 0 {
        news = format!("faults: {faults}, {news}");
    }
    match so_far.on_trial {
        Some(bot) => bar.set_message(format!("trial games of {}", so_far.players[bot].label)),
        None if so_far.games > 0 => bar.set_message(news),
        None => bar.set_message(""),
    }
}
