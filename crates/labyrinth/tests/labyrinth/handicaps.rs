//! Shorter and fairer games: fewer cards, and a head start.

use podhradi_game::{Chance, Game, History, SaveFormat, Turn};
use podhradi_labyrinth::{Labyrinth, Options, RuleSet, Setup, SetupError};

use crate::scene::{played, save};

fn finished(setup: Setup) -> History<Labyrinth> {
    let mut history = History::<Labyrinth>::new(setup, 0).unwrap();
    let (mut player, mut chance) = (Labyrinth::built_in("greedy").unwrap(), Chance::new(0));
    while let Turn::Decide(seat) = history.game().turn() {
        let (game, view) = (history.game(), history.game().view(Some(seat)));
        assert_eq!(view.deal(&mut chance).view(Some(seat)), view);
        let choice = player.choose(&view, game.decisions(), &mut chance);
        history.decide(choice, &mut ()).unwrap();
    }
    history
}

#[test]
fn the_boxed_game_with_fewer_cards_keeps_every_treasure_on_the_board() {
    let mut options = Options::new(RuleSet::Classic, 2);
    let whole = played(&options, 3, &[], 0);
    options.treasures = 12;
    let short = finished(Setup::deal(&options, 3).unwrap());
    assert_eq!(
        short.start().view(None).board(),
        whole.game().view(None).board()
    );
    let (end, winner) = (short.game().view(None), short.game().winner().unwrap());
    assert_eq!((end.score(winner), end.pawn(winner)), (6, end.home(winner)));
}

#[test]
fn a_head_start_spares_one_seat_some_treasures_and_lasts_through_saves_and_rematches() {
    for (rule_set, any_order) in [
        (RuleSet::Classic, false),
        (RuleSet::Of2015, false),
        (RuleSet::Of2015, true),
    ] {
        let mut options = Options::new(rule_set, 2);
        options.any_order = any_order;
        let spared = options.score_to_win() - 1;
        let setup = Setup::deal(&options, 5)
            .unwrap()
            .with_head_start(1, spared)
            .unwrap();
        let history = finished(setup);
        assert_eq!(history.game().winner(), Some(1));
        assert_eq!(history.game().view(None).collected(1).len(), 1);

        let text = Labyrinth::write_save(&save(&history, &["Ada", "Bo"]));
        let loaded = Labyrinth::read_save(text.as_bytes()).unwrap().record.setup;
        let again = loaded.deal_again(6).unwrap();
        assert_ne!(again, loaded);
        assert_eq!([again.head_start(0), again.head_start(1)], [0, spared]);
    }
}

#[test]
fn a_head_start_leaves_something_to_find() {
    let setup = Setup::deal(&Options::new(RuleSet::Of2015, 2), 0).unwrap();
    let refused = SetupError::ImpossibleScore {
        player: 1,
        score: 6,
    };
    assert_eq!(setup.with_head_start(0, 6), Err(refused));
}
