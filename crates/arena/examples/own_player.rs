//! A Ludo strategy in Rust, in a duel with `leader`.
//!
//! `cargo run --release -p podhradi-arena --example own_player`

use podhradi_arena::{Boards, Cancel, Entrant, Standings, Tournament, TournamentError};
use podhradi_game::{Chance, Game, Player};
use podhradi_ludo::{Decision, Ludo, Preset};

/// Tries each decision, and keeps the one that puts it furthest ahead.
struct Ahead;

impl Player<Ludo> for Ahead {
    fn choose(&mut self, game: &&Ludo, decisions: &[Decision], _: &mut Chance) -> usize {
        let me = game.turn().seat();
        let lead_after = |&choice: &usize| {
            let (after, _events) = game.preview(choice).ok()?;
            let worth = |seat| {
                // Squaring favours the piece in front, which has the most to lose.
                let pieces = after.pieces(seat).iter();
                let worth: i32 = pieces.map(|piece| i32::from(piece.at).pow(2)).sum();
                if Some(seat) == me { worth } else { -3 * worth }
            };
            Some((0..game.seats()).map(worth).sum::<i32>())
        };
        (0..decisions.len()).max_by_key(lead_after).unwrap_or(0)
    }
}

fn duel() -> Result<Standings, TournamentError> {
    let leader = Entrant::built_in("leader").expect("Ludo has this player");
    let entrants = vec![Entrant::new("ahead", || Ahead), leader];
    let tournament = Tournament::new(entrants, Boards::ludo(Preset::Basic.into(), 2))?;
    let results = tournament.games(10_000).run(&Cancel::new(), |_| {})?;
    Ok(results.standings)
}

fn main() -> Result<(), TournamentError> {
    for player in duel()?.players {
        let [share, low, high] = [player.share, player.low, player.high].map(|part| 100.0 * part);
        println!("{} wins {share:.1}% ({low:.1} to {high:.1})", player.name);
    }
    Ok(())
}

#[test]
fn it_beats_leader() {
    let standings = duel().unwrap();
    assert_eq!(standings.players[0].stronger_than, [1], "{standings:?}");
}
