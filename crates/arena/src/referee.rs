//! Playing one game of a run.

use podhradi_game::{Chance, Dice, Game, Listener, MAX_SEATS, Seat, Step, Turn};

use crate::entrant::Contestant;
use crate::schedule::{Rotation, Seating};
use crate::{Cancel, Fault, FaultReason};

/// How a game went.
pub(crate) struct Played {
    pub(crate) seating: Seating,
    pub(crate) winner: Option<Seat>,
    /// Rolls, or turns in a game with no die.
    pub(crate) length: u64,
    pub(crate) faults: Vec<(Seat, Fault)>,
}

/// Plays the rotation's game number `index` from `game` on. Gives nothing if it was cancelled.
///
/// A player at fault cannot win. The last one left wins at once. While several are left, random
/// moves stand in for the faulty one, and should those win, the win goes to another by lot.
pub(crate) fn play<G: Game, Steps: Listener<Step<G::Decision>>>(
    mut game: G,
    rotation: &Rotation,
    index: usize,
    contestants: &mut [Contestant<G>],
    cancel: &Cancel,
    steps: &mut Steps,
) -> Option<Played> {
    let seating = rotation.seating(index);
    let mut dice = Dice::new(rotation.dice_seed());
    let mut chances: [Chance; MAX_SEATS] = std::array::from_fn(|seat| rotation.chance(index, seat));
    let mut faults: Vec<(Seat, Fault)> = Vec::new();
    let mut has_forfeited = [false; MAX_SEATS];
    let (mut rolls, mut turns, mut last_seat) = (0, 0, MAX_SEATS);
    loop {
        let seat = match game.turn() {
            Turn::Roll(seat) => {
                let face = dice.roll(seat, game.die());
                steps.hear(Step::Roll(face));
                game.roll(face, &mut ()).expect("the die has this face");
                rolls += 1;
                continue;
            }
            Turn::Decide(seat) => seat,
            Turn::Over => break,
        };
        turns += u64::from(seat != last_seat);
        last_seat = seat;
        let decisions = game.decisions();
        let choice = match &mut contestants[seating[seat]] {
            Contestant::Inside(_) if decisions.len() == 1 => Ok(0),
            _ if has_forfeited[seat] => Ok(chances[seat].below(decisions.len())),
            Contestant::Inside(player) => {
                match player.choose(&game.view(Some(seat)), decisions, &mut chances[seat]) {
                    choice if choice < decisions.len() => Ok(choice),
                    choice => Err(out_of_range(choice, decisions.len())),
                }
            }
            Contestant::Outside(bot) => bot.ask_until(&game, cancel),
        };
        if cancel.is_cancelled() {
            return None;
        }
        match choice {
            Ok(choice) => {
                if Steps::LISTENS {
                    steps.hear(Step::Decide(decisions[choice]));
                }
                game.decide(choice, &mut ()).expect("the index is checked");
            }
            Err(fault) => {
                has_forfeited[seat] = true;
                faults.push((seat, fault));
                if faults.len() + 1 >= game.seats() {
                    break;
                }
            }
        }
    }
    let mut winner = game.winner();
    if let Some(&(faulty, _)) = faults.first() {
        let left = (0..game.seats()).filter(|&seat| !has_forfeited[seat]);
        let left: Vec<Seat> = left.collect();
        if left.len() == 1 || winner.is_some_and(|seat| has_forfeited[seat]) {
            winner = left.get(chances[faulty].below(left.len())).copied();
        }
    }
    Some(Played {
        seating,
        winner,
        length: if game.die().is_empty() { turns } else { rolls },
        faults,
    })
}

#[cold]
fn out_of_range(choice: usize, decisions: usize) -> Fault {
    let (text, last) = (choice.to_string(), decisions - 1);
    FaultReason::Nonsense { text, last }.into()
}
