//! Playing one game of a run.

use podhradi_game::{Chance, Dice, Game, Listener, MAX_SEATS, Player, Seat, Step, Turn};

use crate::entrant::Contestant;
use crate::schedule::{Rotation, Seating};
use crate::{Bot, Cancel, Fault, FaultReason};

/// How a game went.
pub(crate) struct Played {
    pub(crate) seating: Seating,
    pub(crate) winner: Option<Seat>,
    /// Rolls, or turns in a game with no die.
    pub(crate) length: u64,
    pub(crate) faults: Vec<(Seat, Fault)>,
}

/// Who decides for a seat.
enum Chair<'a, G: Game> {
    Inside(&'a mut dyn Player<G>),
    Outside(&'a mut Bot),
    /// Random moves, after a fault.
    StandIn,
}

/// A game under way.
struct Sitting<'a, G: Game> {
    game: G,
    dice: Dice,
    chairs: [Chair<'a, G>; MAX_SEATS],
    chances: [Chance; MAX_SEATS],
    rolls: u64,
    turns: u64,
    last_seat: Seat,
}

enum Halt {
    Over,
    Cancelled,
    Fault(Seat, Box<Fault>),
}

/// Plays the rotation's game number `index` from `game` on. Gives nothing if it was cancelled.
///
/// A player at fault cannot win. The last one left wins at once. While several are left, random
/// moves stand in for the faulty one, and should those win, the win goes to another by lot.
pub(crate) fn play<G: Game>(
    game: G,
    rotation: &Rotation,
    index: usize,
    contestants: &mut [Contestant<G>],
    cancel: &Cancel,
    steps: &mut impl Listener<Step<G::Decision>>,
) -> Option<Played> {
    let (seating, seats) = (rotation.seating(index), game.seats());
    let mut sitting = Sitting {
        game,
        dice: Dice::new(rotation.dice_seed()),
        chairs: chairs(contestants, &seating[..seats]),
        chances: std::array::from_fn(|seat| rotation.chance(index, seat)),
        rolls: 0,
        turns: 0,
        last_seat: MAX_SEATS,
    };
    let mut faults = Vec::new();
    while faults.is_empty() || faults.len() + 1 < seats {
        match sitting.play_on(cancel, steps) {
            Halt::Over => break,
            // A bot's wait ends in a fault when it is cancelled.
            Halt::Fault(seat, fault) if !cancel.is_cancelled() => {
                sitting.chairs[seat] = Chair::StandIn;
                faults.push((seat, *fault));
            }
            Halt::Fault(..) | Halt::Cancelled => return None,
        }
    }
    let mut winner = sitting.game.winner();
    if let Some(&(faulty, _)) = faults.first() {
        let is_left = |&seat: &Seat| !matches!(sitting.chairs[seat], Chair::StandIn);
        let left: Vec<Seat> = (0..seats).filter(is_left).collect();
        if left.len() == 1 || winner.is_some_and(|seat| !left.contains(&seat)) {
            winner = left.get(sitting.chances[faulty].below(left.len())).copied();
        }
    }
    let has_die = !sitting.game.die().is_empty();
    Some(Played {
        seating,
        winner,
        length: if has_die {
            sitting.rolls
        } else {
            sitting.turns
        },
        faults,
    })
}

/// Plays one game to its end, with a player for each seat. Gives nothing if it was cancelled, or a
/// player chose what is not there.
pub fn play_out<G: Game>(
    game: G,
    players: &mut [Box<dyn Player<G>>],
    seed: u64,
    cancel: &Cancel,
) -> Option<G> {
    let mut chairs = players
        .iter_mut()
        .map(|player| Chair::Inside(player.as_mut()));
    let mut sitting = Sitting {
        game,
        dice: Dice::new(seed),
        chairs: std::array::from_fn(|_| chairs.next().unwrap_or(Chair::StandIn)),
        chances: std::array::from_fn(|seat| Chance::new(Chance::derive_seed(!seed, seat as u64))),
        rolls: 0,
        turns: 0,
        last_seat: MAX_SEATS,
    };
    matches!(sitting.play_on(cancel, &mut ()), Halt::Over).then_some(sitting.game)
}

fn chairs<'a, G: Game>(
    contestants: &'a mut [Contestant<G>],
    seating: &[usize],
) -> [Chair<'a, G>; MAX_SEATS] {
    let mut chairs = std::array::from_fn(|_| Chair::StandIn);
    for (entrant, contestant) in contestants.iter_mut().enumerate() {
        if let Some(seat) = seating.iter().position(|&seated| seated == entrant) {
            chairs[seat] = match contestant {
                Contestant::Inside(player) => Chair::Inside(player.as_mut()),
                Contestant::Outside(bot) => Chair::Outside(bot),
            };
        }
    }
    chairs
}

impl<G: Game> Sitting<'_, G> {
    /// The loop that a run spends its time in. Kept by itself, it has the registers to itself.
    #[inline(never)]
    fn play_on<Steps: Listener<Step<G::Decision>>>(
        &mut self,
        cancel: &Cancel,
        steps: &mut Steps,
    ) -> Halt {
        loop {
            let seat = match self.game.turn() {
                Turn::Roll(seat) => {
                    let face = self.dice.roll(seat, self.game.die());
                    steps.hear(Step::Roll(face));
                    self.game
                        .roll(face, &mut ())
                        .expect("the die has this face");
                    self.rolls += 1;
                    continue;
                }
                Turn::Decide(seat) => seat,
                Turn::Over => return Halt::Over,
            };
            self.turns += u64::from(seat != self.last_seat);
            self.last_seat = seat;
            let decisions = self.game.decisions();
            let choice = match &mut self.chairs[seat] {
                Chair::Inside(_) if decisions.len() == 1 => 0,
                _ if cancel.is_cancelled() => return Halt::Cancelled,
                Chair::Inside(player) => player.choose(
                    &self.game.view(Some(seat)),
                    decisions,
                    &mut self.chances[seat],
                ),
                Chair::Outside(bot) => match ask(bot, &self.game, cancel) {
                    Ok(choice) => choice,
                    Err(fault) => return Halt::Fault(seat, fault),
                },
                Chair::StandIn => self.chances[seat].below(decisions.len()),
            };
            if Steps::LISTENS
                && let Some(&decision) = decisions.get(choice)
            {
                steps.hear(Step::Decide(decision));
            }
            if self.game.decide(choice, &mut ()).is_err() {
                return Halt::Fault(seat, out_of_range(choice, self.game.decisions().len()));
            }
        }
    }
}

#[cold]
#[inline(never)]
fn ask<G: Game>(bot: &mut Bot, game: &G, cancel: &Cancel) -> Result<usize, Box<Fault>> {
    bot.ask_until(game, cancel).map_err(Box::new)
}

#[cold]
fn out_of_range(choice: usize, decisions: usize) -> Box<Fault> {
    let (text, last) = (choice.to_string(), decisions - 1);
    Box::new(FaultReason::Nonsense { text, last }.into())
}
