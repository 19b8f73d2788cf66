//! What rules mean for a class: whether their games end, a bot's time for one, and how large a
//! round may be. It all follows from the rules, so a round has the same budget after a restart.

use std::time::Duration;

use podhradi_arena::{Boards, Standings, TimeControl};
use podhradi_game::{Chance, Dice, Game, MAX_SEATS, Turn};
use podhradi_model::class::ClassRules;
use podhradi_model::class::limits::{GAMES_A_PAIR, ROUND_TIME};
use podhradi_model::{Argument, Refusal};
use podhradi_pages::class::ClassGame;

const SAMPLE_GAMES: u64 = 20;
const MOST_ENDLESS: u64 = SAMPLE_GAMES / 10;
const MOST_DRAWS: u64 = SAMPLE_GAMES / 2;
/// A game in which each seat has had so many turns counts as endless.
const TURNS_A_SEAT: u64 = 2000;

const LEAST_BUDGET_MS: u64 = 25;
const MOST_BUDGET_MS: u64 = 2000;
/// A game so many times as long as usual is stuck. Two simple bots can undo each other's pushes for
/// ever, so in Labyrinth that is a draw, well before a plain bot's budget is spent.
const STUCK: u64 = 8;

/// For a Try and for a game that is played again. It only stops what would hold up the others.
pub fn patient_clock() -> TimeControl {
    clock(2 * Duration::from_millis(MOST_BUDGET_MS))
}

fn clock(per_game: Duration) -> TimeControl {
    TimeControl {
        per_game: Some(per_game),
        ..TimeControl::default()
    }
}

#[derive(Clone)]
pub struct GameBudget<G: Game> {
    pub boards: Boards<G>,
    pub seats: usize,
    /// A bot's processor time for one game.
    pub budget: Duration,
    /// A built-in player who gets through these rules.
    pub player: &'static str,
    usual: Effort,
    flaw: Option<Refusal>,
}

/// What one game takes, or several together.
#[derive(Clone, Copy, Default)]
struct Effort {
    /// Rolls, or turns where there is no die.
    length: u64,
    steps: u64,
    /// Questions, and the moves in them.
    items: u64,
}

impl Effort {
    /// Our players run with one piece and seldom have a choice. A bot that brings out all has more.
    fn items_of_any_bot(self) -> u64 {
        self.items.max(self.length * 8 / 5)
    }
}

impl<G: ClassGame> GameBudget<G> {
    /// Refuses rules whose games do not end. It plays some, so it blocks.
    pub fn new(rules: &ClassRules, seats: usize) -> Result<Self, Refusal> {
        let game_budget = Self::of_any(rules, seats)?;
        game_budget.flaw.clone().map_or(Ok(game_budget), Err)
    }

    /// For the smallest table that the rules allow.
    pub fn smallest(rules: &ClassRules) -> Result<Self, Refusal> {
        let fits = |seats: &usize| G::boards(rules, *seats, None).is_ok();
        Self::new(rules, (2..=MAX_SEATS).find(fits).unwrap_or(2))
    }

    /// For a stored round, which may be older than the refusal of its board.
    pub fn of_any(rules: &ClassRules, seats: usize) -> Result<Self, Refusal> {
        let boards = G::boards(rules, seats, None)?;
        let mut player = G::YARDSTICKS[1];
        let mut sample = usual_game(&boards, player);
        if let (Err(_), Some(pathfinder)) = (&sample, G::PATHFINDER) {
            player = pathfinder;
            sample = usual_game(&boards, player);
        }
        let usual = sample.as_ref().ok();
        let turn_limit = usual.map(|usual| (STUCK * usual.length) as u32);
        let most = Duration::from_millis(MOST_BUDGET_MS);
        Ok(Self {
            boards: G::boards(rules, seats, turn_limit)?,
            seats,
            budget: usual.map_or(most, |usual| {
                budget::<G>(usual.items_of_any_bot() / seats as u64)
            }),
            player,
            usual: usual.copied().unwrap_or_default(),
            flaw: sample.err(),
        })
    }

    pub fn clock(&self) -> TimeControl {
        clock(self.budget)
    }

    /// Whether a bot has anything to decide.
    pub fn has_choices(&self) -> bool {
        self.usual.items >= 3 * self.seats as u64
    }

    /// Whether a game of so many steps has gone on far longer than these rules make it.
    pub fn is_stuck(&self, steps: usize) -> bool {
        self.flaw.is_some() || steps as u64 > STUCK * self.usual.steps
    }

    /// The same, for the mean of many games.
    pub fn are_stuck(&self, standings: &Standings) -> bool {
        standings.mean_length() > (STUCK * self.usual.length) as f64
    }

    /// The most games a pair that end within [`ROUND_TIME`], were every pupil's bot to use its
    /// whole budget. It is even, as a pair swaps seats.
    pub fn most_games_a_pair(&self, pupils: usize, entries: usize, threads: usize) -> u64 {
        let for_one = self.budget.as_millis() * (pupils * entries.saturating_sub(1)).max(1) as u128;
        let most = (ROUND_TIME.as_millis() * threads as u128 / for_one) as u64;
        (most - most % 2).min(*GAMES_A_PAIR.end())
    }
}

fn budget<G: ClassGame>(items: u64) -> Duration {
    let milliseconds = (G::ALLOWANCE * items as u32).as_millis() as u64;
    let round = milliseconds.next_multiple_of(if milliseconds > 100 { 25 } else { 5 });
    Duration::from_millis(round.clamp(LEAST_BUDGET_MS, MOST_BUDGET_MS))
}

/// The mean of a few games with `player` in every seat, always on the same dice.
fn usual_game<G: Game>(boards: &Boards<G>, player: &str) -> Result<Effort, Refusal> {
    let (mut sum, mut endless, mut draws) = (Effort::default(), 0, 0);
    for seed in 0..SAMPLE_GAMES {
        let (_, mut game) = boards.start(seed)?;
        let effort = play(&mut game, player, seed);
        let flaw = |code| {
            Refusal::bad_input(code)
                .with("count", effort.length)
                .with("rolls", Argument::Grouped(effort.length))
        };
        if game.turn() != Turn::Over {
            endless += 1;
            if endless > MOST_ENDLESS {
                return Err(flaw("class-board-endless"));
            }
            continue;
        }
        draws += u64::from(game.winner().is_none());
        if draws > MOST_DRAWS {
            return Err(flaw("class-board-drawn"));
        }
        sum.length += effort.length;
        sum.steps += effort.steps;
        sum.items += effort.items;
    }
    let mean = |sum: u64| sum.div_ceil(SAMPLE_GAMES - endless);
    Ok(Effort {
        length: mean(sum.length),
        steps: mean(sum.steps),
        items: mean(sum.items),
    })
}

/// To the game's end, or until it counts as endless.
fn play<G: Game>(game: &mut G, player: &str, seed: u64) -> Effort {
    let mut player = G::built_in(player).expect("it is built in");
    let (mut dice, mut chance) = (Dice::new(seed), Chance::new(!seed));
    let (mut effort, mut last_seat) = (Effort::default(), None);
    while effort.length < TURNS_A_SEAT * game.seats() as u64 {
        let played = match game.turn() {
            Turn::Over => break,
            Turn::Roll(seat) => {
                (effort.length, last_seat) = (effort.length + 1, Some(seat));
                game.roll(dice.roll(seat, game.die()), &mut ())
            }
            Turn::Decide(seat) => {
                effort.length += u64::from(last_seat.replace(seat) != Some(seat));
                let choice = match game.decisions() {
                    [_] => 0,
                    moves => {
                        effort.items += 1 + moves.len() as u64;
                        player.choose(&game.view(Some(seat)), moves, &mut chance)
                    }
                };
                game.decide(choice, &mut ())
            }
        };
        played.expect("the step is one that the game offered");
        effort.steps += 1;
    }
    effort
}

#[cfg(test)]
mod tests {
    use podhradi_arena::{GameKind, with_game};
    use podhradi_ludo::Ludo;
    use podhradi_model::Language;
    use podhradi_model::class::limits::SEATS;

    use podhradi_pages::refusal::RefusalExt;

    use super::*;

    fn board(text: &str) -> Result<GameBudget<Ludo>, String> {
        let rules = ClassRules {
            text: text.to_owned(),
            board: Some(String::new()),
        };
        GameBudget::smallest(&rules).map_err(|refusal| refusal.message(Language::English))
    }

    fn preset<G: ClassGame>(name: &str, seats: usize) -> GameBudget<G> {
        GameBudget::new(&ClassRules::preset(name), seats).unwrap()
    }

    #[test]
    fn a_board_whose_games_nobody_wins_is_refused_with_the_reason() {
        let moat = (11..=17).map(|square| format!("{square}='cesspit'\n"));
        let moat = format!("[squares]\n{}", moat.collect::<String>());
        for (text, reason) in [
            (format!("track=60\nmax_rolls=1000000\n{moat}"), "do not end"),
            (format!("track=60\n{moat}"), "after 4,000 rolls"),
            (format!("track=60\nmax_rolls=500\n{moat}"), "in a draw"),
            ("max_rolls=1".to_owned(), "after 1 roll."),
            ("max_rolls=100".to_owned(), "in a draw"),
        ] {
            let refusal = board(&text).err().unwrap_or_default();
            assert!(refusal.contains(reason), "{text}: {refusal}");
        }
    }

    #[test]
    fn a_long_board_is_taken_and_gives_more_time() {
        let pieces = ["'normal'"; 8].join(",");
        let long = board(&format!("track=100\ndirection='choose'\npieces=[{pieces}]")).unwrap();
        assert!(long.budget > 5 * preset::<Ludo>("classic", 2).budget);
        let crowded = board(&format!("track=60\npieces=[{pieces}]")).unwrap();
        assert!(crowded.budget >= Duration::from_millis(60));
        assert!(!board("pieces=['normal']").unwrap().has_choices());
    }

    #[test]
    fn every_preset_is_taken_at_every_table() {
        fn check<G: ClassGame>() {
            for (name, seats) in G::presets()
                .into_iter()
                .flat_map(|name| SEATS.map(move |seats| (name, seats)))
            {
                let game_budget = preset::<G>(name, seats);
                assert!(game_budget.has_choices(), "{name}");
            }
        }
        for game in GameKind::ALL {
            with_game!(game, G => check::<G>());
        }
    }

    #[test]
    fn a_round_of_the_slowest_bots_ends_within_a_lesson() {
        let classic = preset::<Ludo>("classic", 2);
        assert_eq!(classic.budget, Duration::from_millis(25));
        assert_eq!(classic.most_games_a_pair(30, 32, 1), 102);
        assert_eq!(classic.most_games_a_pair(30, 32, 3), 308);
        assert_eq!(classic.most_games_a_pair(1, 2, 1), 2000);
    }
}
