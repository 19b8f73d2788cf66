//! What every game owes the arena, the history and the bots, checked in random play.

use podhradi_arena::Question;
use podhradi_game::{Chance, Game, History, Illegal, Participant, Save, SaveFormat, Step, Turn};
use podhradi_labyrinth::{Labyrinth, Options, RuleSet, Setup};
use podhradi_ludo::{Draft, Ludo, Preset};

/// Large enough not to turn up in a question by accident.
const SEED: u64 = 8_123_456_789_012;

fn ludo_setups() -> Vec<podhradi_ludo::Setup> {
    let switches = b"sum_sixes = true\nplay_on = true\nmay_pass = true\nmax_rolls = 900";
    let presets = Preset::ALL.iter().chain(&[Preset::Wild; 8]);
    let drafts = presets.map(|&preset| preset.into());
    let drafts = drafts.chain([Draft::from_toml(switches).unwrap()]);
    let setup = |(seed, draft): (u64, Draft)| {
        let starts = draft.rules(seed, 2).unwrap().starts();
        let players = (2 + seed as usize % 5).min(starts.map_or(usize::MAX, usize::from));
        draft.setup(seed, players).unwrap()
    };
    (0..).zip(drafts).map(setup).collect()
}

fn labyrinth_setups() -> Vec<Setup> {
    let setup = |seed: u64| {
        let mut options = Options::new(RuleSet::ALL[seed as usize % 2], 2 + seed as usize % 3);
        options.any_order = seed > 3;
        options.turn_limit = Some(150);
        Setup::deal(&options, seed).unwrap()
    };
    (0..6).map(setup).collect()
}

/// A game played at random to its end, and its state before each step and after the last.
fn play_out<G: Game>(setup: G::Setup) -> (History<G>, Vec<G>) {
    let mut history = History::<G>::new(setup, SEED).unwrap();
    let mut chance = Chance::new(1);
    let mut states = Vec::new();
    loop {
        states.push(history.game().clone());
        let choice = chance.below(history.game().decisions().len());
        match history.game().turn() {
            Turn::Roll(_) => history.roll(&mut Vec::new()).unwrap(),
            Turn::Decide(_) => history.decide(choice, &mut Vec::new()).unwrap(),
            Turn::Over => return (history, states),
        }
    }
}

fn clones_play_on_alike<G: Game + PartialEq>(history: History<G>, states: &[G]) {
    for (step, pair) in history.steps().iter().zip(states.windows(2)) {
        let mut clone = pair[0].clone();
        // The history had a listener, and having none must change nothing.
        step.play(&mut clone, &mut ()).unwrap();
        assert!(clone == pair[1] && clone != pair[0], "{step:?}");
    }
}

fn illegal_steps_change_nothing<G: Game + PartialEq>(_: History<G>, states: &[G]) {
    for state in states {
        let (mut game, decisions) = (state.clone(), state.decisions().len());
        assert_eq!(decisions > 0, matches!(state.turn(), Turn::Decide(_)));
        assert_eq!(game.decide(decisions, &mut ()), Err(Illegal));
        let is_rolling = matches!(state.turn(), Turn::Roll(_));
        let face = state.die().first().filter(|_| !is_rolling);
        assert_eq!(game.roll(*face.unwrap_or(&i8::MAX), &mut ()), Err(Illegal));
        assert!(game == *state);
    }
}

fn undo_and_redo_restore_every_state<G: Game + PartialEq>(mut history: History<G>, states: &[G]) {
    let mut chance = Chance::new(2);
    for _ in 0..20 {
        let cursor = chance.below(states.len() - 1);
        history.seek(cursor);
        assert!(*history.game() == states[cursor]);
        history.redo(&mut ()).unwrap();
        assert!(*history.game() == states[cursor + 1]);
    }
}

fn a_roll_once_seen_stays<G: Game>(mut history: History<G>, _: &[G]) {
    let rolls = |history: &History<G>, seat| {
        let steps = history.steps().iter().zip(history.actors());
        let rolls = steps.filter(|&(step, &actor)| actor == seat && matches!(step, Step::Roll(_)));
        rolls.map(|(&step, _)| step).collect::<Vec<_>>()
    };
    let seen = history.clone();
    history.seek(seen.cursor() / 2);
    while history.roll(&mut ()).is_ok() || history.decide(0, &mut ()).is_ok() {}
    for seat in 0..seen.game().seats() {
        let (before, after) = (rolls(&seen, seat), rolls(&history, seat));
        assert!(before.starts_with(&after) || after.starts_with(&before));
    }
}

fn a_save_reopens_with_its_past<G: SaveFormat + PartialEq>(mut history: History<G>, states: &[G]) {
    for cursor in [0, 1, states.len() / 2, states.len() - 1] {
        history.seek(cursor);
        let players = vec![Participant::person("=Žofie, \"2\""); states[0].seats()];
        let record = history.record();
        let text = G::write_save(&Save::new(players, record));
        let save = G::read_save(text.as_bytes()).unwrap();
        assert_eq!(G::write_save(&save), text);
        let mut reopened = History::from_record(save.record).unwrap();
        assert!(*reopened.game() == states[cursor]);
        if reopened.roll(&mut ()).is_ok() {
            assert!(*reopened.game() == states[cursor + 1]);
        }
        reopened.seek(0);
        assert!(*reopened.game() == states[0]);
    }
}

fn a_question_lists_the_decisions_and_no_seed<G: Game>(_: History<G>, states: &[G]) {
    let is_deciding = |state: &&G| !state.decisions().is_empty();
    for state in states.iter().filter(is_deciding).step_by(7) {
        let question = state.to_json();
        let moves = question["moves"].as_array().unwrap();
        assert_eq!(moves.len(), state.decisions().len());
        let text = question.to_string();
        assert!(!text.contains("seed") && !text.contains(&SEED.to_string()));
    }
}

fn built_in_players_choose_legally_and_repeatably<G: Game>(_: History<G>, states: &[G]) {
    let deciding = states.iter().filter(|state| state.decisions().len() > 1);
    for name in G::PLAYERS {
        let mut veteran = G::built_in(name).unwrap();
        for state in deciding.clone().step_by(states.len() / 4 + 1) {
            let (view, decisions) = (state.view(state.turn().seat()), state.decisions());
            let choice = veteran.choose(&view, decisions, &mut Chance::new(3));
            let mut novice = G::built_in(name).unwrap();
            let again = novice.choose(&view, decisions, &mut Chance::new(3));
            assert!(choice < decisions.len() && choice == again, "{name}");
        }
    }
}

macro_rules! for_both_games {
    ($($check:ident),+ $(,)?) => {
        mod in_both_games {
            $(#[test]
            fn $check() {
                for setup in super::ludo_setups() {
                    let (history, states) = super::play_out::<super::Ludo>(setup);
                    super::$check(history, &states);
                }
                for setup in super::labyrinth_setups() {
                    let (history, states) = super::play_out::<super::Labyrinth>(setup);
                    super::$check(history, &states);
                }
            })+
        }
    };
}

for_both_games!(
    clones_play_on_alike,
    illegal_steps_change_nothing,
    undo_and_redo_restore_every_state,
    a_roll_once_seen_stays,
    a_save_reopens_with_its_past,
    a_question_lists_the_decisions_and_no_seed,
    built_in_players_choose_legally_and_repeatably,
);

#[test]
fn a_labyrinth_bot_cannot_tell_how_the_hidden_cards_lie() {
    let setup = Setup::deal(&Options::new(RuleSet::Classic, 2), 5).unwrap();
    let mut other = serde_json::to_value(&setup).unwrap();
    let mut reverse = |seat: usize, from: usize| {
        let cards = other["players"][seat]["cards"].as_array_mut().unwrap();
        cards[from..].reverse();
    };
    // All but the bot's own top card.
    reverse(0, 1);
    reverse(1, 0);
    let other: Setup = serde_json::from_value(other).unwrap();
    assert_ne!(setup, other);
    let mut games = [setup, other].map(|setup| Labyrinth::start(&setup).unwrap());
    for _push_then_walk in 0..2 {
        assert_eq!(games[0].to_json(), games[1].to_json());
        for game in &mut games {
            game.decide(0, &mut ()).unwrap();
        }
    }
}
