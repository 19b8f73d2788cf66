//! Playing one game of a run.

use podhradi_game::{Chance, Dice, Game, MAX_SEATS, Player, Seat, Step, Turn};

use crate::entrant::{Asking, Contestant};
use crate::recorder::GameRecorder;
use crate::schedule::{Rotation, SeatOrder};
use crate::{Bot, Cancel, Clock, Ended, Fault, FaultReason, NewGame, TimeControl};

/// How a game went.
pub(crate) struct Played {
    pub(crate) seating: SeatOrder,
    pub(crate) winner: Option<Seat>,
    /// Rolls, or turns in a game with no die.
    pub(crate) length: u64,
    pub(crate) faults: Vec<(Seat, Fault)>,
    /// The bots' time.
    pub(crate) clocks: Vec<(Seat, Clock)>,
}

/// Who decides for a seat.
enum Chair<'a, G: Game> {
    Inside(&'a mut dyn Player<G>),
    Asking(&'a Asking<G>),
    Bot(&'a mut dyn Bot),
    /// Random moves, after a fault.
    StandIn,
}

/// A game under way.
struct Sitting<'a, G: Game> {
    game: G,
    dice: Dice,
    chairs: [Chair<'a, G>; MAX_SEATS],
    chances: [Chance; MAX_SEATS],
    count: Count,
    last_seat: Seat,
}

#[derive(Clone, Copy, Default)]
struct Count {
    rolls: u64,
    turns: u64,
    decisions: u64,
}

impl Count {
    fn steps(self) -> usize {
        (self.rolls + self.decisions) as usize
    }
}

/// The winner, and all faults.
type Settlement = (Option<Seat>, Vec<(Seat, Fault)>);

enum Halt {
    Over,
    Cancelled,
    Fault(Seat, Box<Fault>),
}

/// Plays the rotation's game number `index` from `game` on. Gives nothing if it was cancelled.
pub(crate) fn play<G: Game>(
    game: G,
    rotation: &Rotation,
    index: usize,
    contestants: &mut [Contestant<G>],
    time_of: impl Fn(usize) -> TimeControl,
    cancel: &Cancel,
    recorder: &mut impl GameRecorder<G::Decision>,
) -> Option<Played> {
    let (seating, seats) = (rotation.seating(index), game.seats());
    let number = rotation.game_number(index);
    let mut sitting = Sitting {
        game,
        dice: Dice::new(rotation.dice_seed(index)),
        chairs: chairs(contestants, &seating[..seats], index, |seat| NewGame {
            number,
            seed: rotation.bot_seed(index, seat),
            time: time_of(seating[seat]),
        }),
        chances: std::array::from_fn(|seat| rotation.chance(index, seat)),
        count: Count::default(),
        last_seat: MAX_SEATS,
    };
    let (winner, mut faults) = match sitting.play_on(cancel, recorder) {
        Halt::Over => (sitting.game.winner(), Vec::new()),
        halt => sitting.settle(halt, cancel, recorder)?,
    };
    let Sitting {
        game,
        count,
        mut chances,
        ..
    } = sitting;
    let mut clocks = Vec::new();
    for (you, &entrant) in seating[..seats].iter().enumerate() {
        if let Some(bot) = contestants[entrant].bot(index) {
            let won = winner == Some(you);
            let heard = bot.end(
                Ended {
                    number,
                    you,
                    winner,
                    won,
                },
                &mut chances[you],
            );
            // It counts as a fault, but the result stands: others have heard it.
            if let Err(fault) = heard
                && faults.iter().all(|&(seat, _)| seat != you)
            {
                faults.push((you, fault));
            }
            clocks.push((you, *bot.clock()));
        }
    }
    let has_die = !game.die().is_empty();
    Some(Played {
        seating,
        winner,
        length: if has_die { count.rolls } else { count.turns },
        faults,
        clocks,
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
        count: Count::default(),
        last_seat: MAX_SEATS,
    };
    matches!(sitting.play_on(cancel, &mut ()), Halt::Over).then_some(sitting.game)
}

fn chairs<'a, G: Game>(
    contestants: &'a mut [Contestant<G>],
    seating: &[usize],
    index: usize,
    new_game: impl Fn(Seat) -> NewGame,
) -> [Chair<'a, G>; MAX_SEATS] {
    let mut chairs = std::array::from_fn(|_| Chair::StandIn);
    for (entrant, contestant) in contestants.iter_mut().enumerate() {
        if let Some(seat) = seating.iter().position(|&seated| seated == entrant) {
            chairs[seat] = match contestant {
                Contestant::Inside(player) => Chair::Inside(player.as_mut()),
                Contestant::Asking(ask) => Chair::Asking(&**ask),
                other => other.bot(index).map_or(Chair::StandIn, |bot| {
                    bot.begin(new_game(seat));
                    Chair::Bot(bot)
                }),
            };
        }
    }
    chairs
}

impl<G: Game> Sitting<'_, G> {
    /// Plays as far as [`Game::hurry`] goes, if all the players are built in.
    #[inline(never)]
    fn hurry(&mut self, cancel: &Cancel) {
        let (chairs, chances) = (&mut self.chairs[..self.game.seats()], &mut self.chances);
        if !chairs.iter().all(|chair| matches!(chair, Chair::Inside(_))) {
            return;
        }
        let (rolls, decisions) =
            self.game
                .hurry(&mut self.dice, |game, seat| match &mut chairs[seat] {
                    Chair::Inside(player) if !cancel.is_cancelled() => Some(player.choose(
                        &game.view(Some(seat)),
                        game.decisions(),
                        &mut chances[seat],
                    )),
                    _ => None,
                });
        self.count.rolls += rolls;
        self.count.decisions += decisions;
    }

    /// The loop that a run spends its time in. Kept by itself, it has the registers to itself.
    #[inline(never)]
    fn play_on<R: GameRecorder<G::Decision>>(&mut self, cancel: &Cancel, recorder: &mut R) -> Halt {
        if !R::RECORDS {
            self.hurry(cancel);
        }
        loop {
            let seat = match self.game.turn() {
                Turn::Roll(seat) => {
                    let face = self.dice.roll(seat, self.game.die());
                    recorder.step(|| Some(Step::Roll(face)));
                    self.game
                        .roll(face, &mut ())
                        .expect("the die has this face");
                    self.count.rolls += 1;
                    continue;
                }
                Turn::Decide(seat) => seat,
                Turn::Over => return Halt::Over,
            };
            self.count.turns += u64::from(seat != self.last_seat);
            self.last_seat = seat;
            let (decisions, chance) = (self.game.decisions(), &mut self.chances[seat]);
            let choice = match &mut self.chairs[seat] {
                Chair::Inside(_) if decisions.len() == 1 => 0,
                _ if cancel.is_cancelled() => return Halt::Cancelled,
                Chair::Inside(player) => {
                    player.choose(&self.game.view(Some(seat)), decisions, chance)
                }
                other => match other.ask(&self.game, chance, cancel, recorder) {
                    Ok(choice) => choice,
                    Err(fault) => return Halt::Fault(seat, fault),
                },
            };
            recorder.step(|| decisions.get(choice).copied().map(Step::Decide));
            if self.game.decide(choice, &mut ()).is_err() {
                return Halt::Fault(seat, out_of_range(choice, self.game.decisions().len()));
            }
            self.count.decisions += 1;
        }
    }

    /// Goes on after a fault. Gives nothing if it was cancelled.
    ///
    /// A player at fault cannot win. Random moves stand in for it, and should those win, the win
    /// goes to another by lot. The last one left wins at once, if it is built in. A bot first has
    /// to play on without a fault, so that broken bots win nothing from each other.
    #[cold]
    fn settle(
        &mut self,
        mut halt: Halt,
        cancel: &Cancel,
        recorder: &mut impl GameRecorder<G::Decision>,
    ) -> Option<Settlement> {
        let (mut faults, mut at_last_fault) = (Vec::new(), self.count);
        let mut failed_on = None;
        let mut left: Vec<Seat> = (0..self.game.seats()).collect();
        loop {
            match halt {
                Halt::Over => break,
                // A bot's wait ends in a fault when it is cancelled.
                Halt::Fault(seat, fault) if !cancel.is_cancelled() => {
                    let step = Some(self.count.steps());
                    faults.push((seat, Fault { step, ..*fault }));
                    self.chairs[seat] = Chair::StandIn;
                    left.retain(|&other| other != seat);
                    (at_last_fault, failed_on) = (self.count, Some(self.game.clone()));
                }
                Halt::Fault(..) | Halt::Cancelled => return None,
            }
            match left[..] {
                [] => break,
                [last] if matches!(self.chairs[last], Chair::Inside(_)) => break,
                _ => halt = self.play_on(cancel, recorder),
            }
        }
        // A script may never have had a choice. Then it gets the one that the last other failed on.
        if let (&[last], Some(game)) = (&left[..], failed_on)
            && let Chair::Bot(bot) = &mut self.chairs[last]
            && bot.is_untried()
            && let Err(fault) = bot.choose(&game, &mut self.chances[last], cancel)
        {
            let step = Some(at_last_fault.steps());
            faults.push((last, Fault { step, ..fault }));
            left.clear();
        }
        if left.len() <= 1 {
            self.count = at_last_fault;
            recorder.cut(self.count.steps());
            return Some((left.first().copied(), faults));
        }
        let by_lot = left[self.chances[faults[0].0].below(left.len())];
        let winner = self.game.winner();
        let winner = winner.map(|seat| if left.contains(&seat) { seat } else { by_lot });
        Some((winner, faults))
    }
}

impl<G: Game> Chair<'_, G> {
    #[cold]
    #[inline(never)]
    fn ask(
        &mut self,
        game: &G,
        chance: &mut Chance,
        cancel: &Cancel,
        recorder: &mut impl GameRecorder<G::Decision>,
    ) -> Result<usize, Box<Fault>> {
        Ok(match self {
            Self::Bot(bot) => {
                let choice = bot.choose(game, chance, cancel)?;
                recorder.output(bot.output());
                choice
            }
            Self::Asking(ask) if game.decisions().len() > 1 => ask(game)?,
            _ => chance.below(game.decisions().len()),
        })
    }
}

#[cold]
fn out_of_range(choice: usize, decisions: usize) -> Box<Fault> {
    let (text, last) = (choice.to_string(), decisions - 1);
    Box::new(FaultReason::Nonsense { text, last }.into())
}
