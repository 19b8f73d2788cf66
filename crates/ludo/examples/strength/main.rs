//! Measures the strong players against what they did not learn from. RULES is a preset or a file,
//! and PLAYER a built-in name or a network's file.
//!
//! ```text
//! strength loss RULES GAMES PLAYER...    the chance given away to perfect play
//! strength rivals BOARDS GAMES           against rules of thumb, on boards of each kind
//! strength review RULES SEATS GAMES      whether a review's chances come true
//! ```

#[path = "../boards/mod.rs"]
mod boards;
mod rivals;

use std::fs;

use podhradi_game::{Chance, Game, History, Player, Turn};
use podhradi_ludo::{Champion, Draft, Ludo, Network, Preset, Review, Setup, Solution};

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;
type Seated = Box<dyn Player<Ludo>>;

const USAGE: &str = "usage: strength loss RULES GAMES PLAYER..., strength rivals BOARDS GAMES, \
    or strength review RULES SEATS GAMES";

fn main() -> Fallible<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["loss", rules, games, ref players @ ..] => {
            loss(&setup(rules, 2)?, games.parse()?, players)
        }
        ["rivals", boards, games] => against_rivals(boards.parse()?, games.parse()?),
        ["review", rules, seats, games] => {
            calibration(&setup(rules, seats.parse()?)?, games.parse()?)
        }
        _ => Err(USAGE.into()),
    }
}

fn setup(rules: &str, seats: usize) -> Fallible<Setup> {
    let draft = match Preset::named(rules) {
        Some(preset) => preset.into(),
        None => Draft::from_toml(&fs::read(rules)?)?,
    };
    Ok(draft.setup(0, seats)?)
}

fn player(name: &str) -> Fallible<Seated> {
    match Ludo::built_in(name).or_else(|| rivals::named(name)) {
        Some(player) => Ok(player),
        None => Ok(Box::new(Champion::with(Network::from_bytes(&fs::read(
            name,
        )?)?))),
    }
}

/// Seat `s` is played by `players[(s + first) % players.len()]`.
fn play(setup: &Setup, players: &mut [Seated], first: usize, seed: u64) -> Fallible<History<Ludo>> {
    let (mut history, mut chance) = (
        History::<Ludo>::new(setup.clone(), seed)?,
        Chance::new(seed),
    );
    loop {
        let game = history.game();
        match game.turn() {
            Turn::Roll(_) => history.roll(&mut ())?,
            Turn::Decide(seat) => {
                let player = &mut players[(seat + first) % players.len()];
                let choice = player.choose(&game, game.decisions(), &mut chance);
                history.decide(choice, &mut ())?;
            }
            Turn::Over => return Ok(history),
        }
    }
}

/// The mean in points, and the half-width of its 95% interval.
fn mean(values: &[f64]) -> String {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    format!(
        "{:.2} ± {:.2}",
        100.0 * mean,
        196.0 * squares.sqrt() / count
    )
}

fn loss(setup: &Setup, games: u64, names: &[&str]) -> Fallible<()> {
    let solution = Solution::find(setup, |_| true)?;
    println!(
        "first player {:.6}, {} positions",
        solution.first(),
        solution.positions()
    );
    for name in names {
        let (mut players, mut losses, mut lucks) = ([player(name)?], Vec::new(), Vec::new());
        for seed in 0..games {
            let review = Review::by(&solution, &play(setup, &mut players, 0, seed)?);
            lucks.push(review.players[0].luck);
            losses.push(review.players[0].loss.midpoint(review.players[1].loss));
        }
        let (loss, luck) = (mean(&losses), mean(&lucks));
        println!("{name}: loses {loss} points a side and game; the first player's luck is {luck}");
    }
    Ok(())
}

fn share(setup: &Setup, name: &str, rival: &str, games: u64, first_seed: u64) -> Fallible<f64> {
    let (mut players, mut wins) = ([player(name)?, player(rival)?], 0);
    for game in 0..games {
        let seat = game as usize % 2;
        let history = play(setup, &mut players, seat, first_seed + game / 2)?;
        wins += u32::from(history.game().winner() == Some(seat));
    }
    Ok(f64::from(wins) / games as f64)
}

/// On each board the rival that does best against `expert` is picked, and then played on new dice.
fn against_rivals(boards: u64, games: u64) -> Fallible<()> {
    for (kind, _) in boards::KINDS {
        for seed in 1..=boards {
            let setup = boards::draw(kind, seed, 2).ok_or("no such board")?;
            let mut hardest = (1.0, "");
            for rival in rivals::NAMES {
                let share = share(&setup, "expert", rival, games, games)?;
                hardest = if share < hardest.0 {
                    (share, rival)
                } else {
                    hardest
                };
            }
            let (_, rival) = hardest;
            let expert = 100.0 * share(&setup, "expert", rival, games, 0)?;
            let champion = 100.0 * share(&setup, "champion", rival, games, 0)?;
            println!(
                "{kind} {seed}, against {rival}: expert {expert:.1}%, champion {champion:.1}%"
            );
        }
    }
    Ok(())
}

/// Champions play each other, and every chance is put in a band with how the game turned out. The
/// luck that was still to come averages zero, so taking it off the outcome removes only noise.
fn calibration(setup: &Setup, games: u64) -> Fallible<()> {
    const BANDS: usize = 10;
    let (mut players, mut lucks) = ([player("champion")?], Vec::new());
    // For each game and band: how many chances, and by how much they were too high in all, with
    // the luck left in and taken off.
    let mut tallies = vec![[[0.0; 3]; BANDS]; games as usize];
    for (game, bands) in (0..).zip(&mut tallies) {
        let review = Review::of(&play(setup, &mut players, 0, game)?);
        let (end, earlier) = review.chances.split_last().ok_or("no chances")?;
        for (chances, so_far) in earlier.iter().zip(&review.luck_so_far) {
            for (seat, &chance) in chances.iter().enumerate() {
                let tally = &mut bands[((chance * BANDS as f64) as usize).min(BANDS - 1)];
                let (error, to_come) =
                    (chance - end[seat], review.players[seat].luck - so_far[seat]);
                *tally = [tally[0] + 1.0, tally[1] + error, tally[2] + error + to_come];
            }
        }
        lucks.push(review.players[0].luck);
    }
    for band in 0..BANDS {
        let tallies: Vec<_> = tallies.iter().map(|bands| bands[band]).collect();
        let usual = tallies.iter().map(|tally| tally[0]).sum::<f64>() / games as f64;
        let [raw, calm] = [1, 2].map(|sum| {
            mean(
                &tallies
                    .iter()
                    .map(|tally| tally[sum] / usual)
                    .collect::<Vec<_>>(),
            )
        });
        println!(
            "from {}%: too high by {calm} points ({raw} with the luck left in)",
            100 * band / BANDS
        );
    }
    println!("the first player's luck: {} points", mean(&lucks));
    Ok(())
}
