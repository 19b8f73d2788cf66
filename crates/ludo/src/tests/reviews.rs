use podhradi_game::{Chance, Game, History, Player, Turn};

use super::{GLANCE, rules};
use crate::{Ludo, Review, Setup, Solution};

const SMALL: &str = "base = 'basic'\ntrack = 10\npieces = ['normal', 'normal']";

fn played(setup: &Setup, players: &mut [Box<dyn Player<Ludo>>], seed: u64) -> History<Ludo> {
    let (mut history, mut chance) = (
        History::<Ludo>::new(setup.clone(), seed).unwrap(),
        Chance::new(seed),
    );
    loop {
        let game = history.game();
        match game.turn() {
            Turn::Roll(_) => history.roll(&mut ()).unwrap(),
            Turn::Decide(seat) => {
                let choice =
                    players[seat % players.len()].choose(&game, game.decisions(), &mut chance);
                history.decide(choice, &mut ()).unwrap();
            }
            Turn::Over => return history,
        }
    }
}

fn hasty(history: &History<Ludo>) -> Review {
    Review::with_effort(history, 0.1)
}

fn at_random(toml: &str, seats: usize) -> History<Ludo> {
    played(
        &Setup::new(rules(toml), seats)
            .unwrap()
            .with_practice(GLANCE),
        &mut [Ludo::built_in("random").unwrap()],
        1,
    )
}

#[test]
fn in_an_exact_review_luck_and_losses_account_for_the_whole_game() {
    let setup = Setup::new(rules(SMALL), 2).unwrap();
    let solution = Solution::find(&setup, |_| true).unwrap();
    let mut players = [
        Box::new(solution.clone()),
        Ludo::built_in("straggler").unwrap(),
    ];
    let mut lost = 0.0;
    for seed in 0..20 {
        let history = played(&setup, &mut players, seed);
        let review = Review::by(&solution, &history);
        let [perfect, other] = review.players[..] else {
            panic!("two players")
        };
        let result = f64::from(history.game().winner() == Some(0));
        assert!(review.exact && perfect.loss == 0.0 && review.costliest(0).next().is_none());
        assert!((solution.first() + perfect.luck + other.loss - result).abs() < 1e-3);
        assert!((perfect.luck + other.luck).abs() < 1e-4);
        lost += other.loss;
    }
    assert!(lost > 0.1, "{lost}");
}

#[test]
fn a_review_is_exact_only_for_a_small_game_of_two_without_a_near_limit() {
    let is_exact = |toml: &str, seats| hasty(&at_random(toml, seats)).exact;
    assert!(is_exact(SMALL, 2));
    assert!(!is_exact(SMALL, 3) && !is_exact("base = 'basic'", 2));
    assert!(!is_exact(&format!("{SMALL}\nmax_rolls = 30"), 2));
}

#[test]
fn the_luck_of_a_roll_averages_zero_over_the_die() {
    let mut history = at_random(
        "die = [1, 2, 2, 5, 6]\nsquares = { 5 = 'upgrade', 9 = 'cesspit' }",
        3,
    );
    history.seek(60);
    while !matches!(history.game().turn(), Turn::Roll(_)) {
        history.redo(&mut ()).unwrap();
    }
    let lucks = [1, 2, 2, 5, 6].map(|face| {
        let mut history = history.clone();
        history
            .play(podhradi_game::Step::Roll(face), &mut ())
            .unwrap();
        let chances = hasty(&history).chances;
        chances[history.cursor()][0] - chances[history.cursor() - 1][0]
    });
    assert!(
        lucks.iter().any(|luck| luck.abs() > 1e-3) && lucks.iter().sum::<f64>().abs() < 1e-5,
        "{lucks:?}"
    );
}

#[test]
fn each_mistake_names_its_step_and_a_legal_better_move() {
    let mut history = at_random("play_on = true", 3);
    let (review, winner) = (hasty(&history), history.game().winner().unwrap());
    assert_eq!(review.chances.len(), history.cursor() + 1);
    assert!(
        review
            .chances
            .iter()
            .all(|chances| (chances.iter().sum::<f64>() - 1.0).abs() < 1e-4)
    );
    assert_eq!(review.chances[history.cursor()][winner], 1.0);
    assert!(
        review.decisions.len() > 20
            && review
                .decisions
                .is_sorted_by(|one, other| one.loss >= other.loss)
    );
    for mistake in &review.decisions[..20] {
        history.seek(mistake.step);
        assert_eq!(
            history.steps()[mistake.step],
            podhradi_game::Step::Decide(mistake.played)
        );
        assert_eq!(history.game().turn(), Turn::Decide(mistake.seat));
        assert!(
            history.game().decisions().contains(&mistake.best) && mistake.best != mistake.played
        );
    }
}

#[test]
fn a_game_that_has_not_begun_or_was_drawn_has_a_review() {
    let mut history = at_random("max_rolls = 20", 2);
    assert_eq!(hasty(&history).chances.last().unwrap(), &[0.5, 0.5]);
    history.seek(0);
    let review = hasty(&history);
    assert!(
        review.chances.len() == 1 && review.decisions.is_empty() && review.players[0].luck == 0.0
    );
}

#[test]
fn the_shipped_effort_solves_a_larger_game_and_comes_close_to_the_exact_review() {
    let middling = at_random(
        "base = 'basic'\ntrack = 20\npieces = ['normal', 'normal']",
        2,
    );
    assert!(Review::of(&middling).exact && !hasty(&middling).exact);

    // Too large to be solved in a review, so this takes the shipped practice and look-ahead.
    let toml = "base = 'basic'\ntrack = 26\npieces = ['normal', 'normal']";
    let setup = Setup::new(rules(toml), 2).unwrap();
    let solution = Solution::find(&setup, |_| true).unwrap();
    let error = |setup: &Setup, review: fn(&History<Ludo>) -> Review| {
        let history = played(setup, &mut [Ludo::built_in("random").unwrap()], 1);
        let (estimated, exact) = (review(&history), Review::by(&solution, &history));
        assert!(exact.exact && !estimated.exact);
        let pairs = estimated.chances.iter().zip(&exact.chances);
        let errors = pairs.map(|(ours, exact)| (ours[0] - exact[0]).abs());
        errors.sum::<f64>() / exact.chances.len() as f64
    };
    let shipped = error(&setup, Review::of);
    let glancing = error(&setup.with_practice(GLANCE), hasty);
    assert!(
        shipped < 0.005 && shipped < glancing / 5.0,
        "{shipped}, {glancing}"
    );
}
