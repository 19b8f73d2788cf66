use podhradi_game::{Chance, Game, Turn};
use podhradi_labyrinth::{
    BoardError, Labyrinth, Options, RuleSet, SaveFault, Setup, SetupError, Target,
};
use podhradi_model::Language;

use super::pieces::treasure_key;
use super::{LabyrinthMemory, Scene};
use crate::language::LanguageExt;
use crate::table::TableGame;

/// All that the game draws for the browser of one seat, or of a watcher.
fn drawn(game: &Labyrinth, me: Option<usize>) -> String {
    let may_act = me.is_some() && game.turn().seat() == me;
    let scene = Scene {
        view: game.view(me),
        memory: &LabyrinthMemory::default(),
        turn: game.turn(),
        may_act,
        decisions: if may_act { game.decisions() } else { &[] },
        me,
        shared_screen: false,
        hint: None,
        places: &[],
        language: Language::Czech,
    };
    let regions = Labyrinth::regions(&scene)
        .into_iter()
        .map(|(_, region)| region.0);
    regions.chain([Labyrinth::controls(&scene).0]).collect()
}

#[test]
fn through_a_classic_game_each_seat_is_drawn_its_own_card_alone_and_at_last_the_way_home() {
    let setup = Setup::deal(&Options::new(RuleSet::Classic, 2), 3).unwrap();
    let mut game = Labyrinth::start(&setup).unwrap();
    let (mut player, mut chance) = (Labyrinth::built_in("greedy").unwrap(), Chance::new(1));
    let mut went_home = false;
    while let Turn::Decide(to_act) = game.turn() {
        for me in [None, Some(0), Some(1)] {
            let page = drawn(&game, me);
            let own = me.map(|seat| game.view(me).targets(seat)[0]);
            let card = match own {
                Some(Target::Treasure(treasure)) => Some(treasure_key(treasure)),
                _ => None,
            };
            let shown = page
                .split("data-card=\"")
                .skip(1)
                .filter_map(|rest| rest.split('"').next());
            assert_eq!(shown.collect::<Vec<_>>(), Vec::from_iter(card));
            assert_eq!(page.matches("data-sought").count(), card.iter().len());
            assert_eq!(page.contains("data-choice"), me == Some(to_act));
            went_home |= own == Some(Target::Home) && page.contains("Cesta domů");
        }
        let choice = player.choose(&game.view(Some(to_act)), game.decisions(), &mut chance);
        game.decide(choice, &mut ()).unwrap();
    }
    assert!(went_home);
}

#[test]
fn every_fault_of_a_setup_or_a_save_is_explained_in_czech_and_english() {
    let (size, treasure, player, record) = (8, 3, 2, || "spare".to_owned());
    let board = [
        BoardError::BoardSize { size },
        BoardError::NotSquare {
            row: 1,
            tiles: 4,
            size,
        },
        BoardError::NotATile { glyph: 'x' },
        BoardError::OffBoard { row: 9, column: 9 },
        BoardError::SharedTile { treasure },
    ];
    let setup = [
        SetupError::PlayerCount { players: 5 },
        SetupError::ClassicSize { size },
        SetupError::TooFewTreasures {
            treasures: 2,
            players: 3,
        },
        SetupError::TooManyTreasures { treasures: 25 },
        SetupError::NoTurns,
        SetupError::CardTwice { treasure },
        SetupError::CardWithoutTreasure { treasure },
        SetupError::TooFewCards { player },
        SetupError::ImpossibleScore { player, score: 30 },
        SetupError::Inconsistent,
    ];
    let save = [
        SaveFault::Empty,
        SaveFault::NotASave,
        SaveFault::NewerVersion { found: 2, known: 1 },
        SaveFault::UnknownRecord { record: record() },
        SaveFault::RepeatedRecord { record: record() },
        SaveFault::MissingRecord { record: record() },
        SaveFault::BadValue {
            column: 2,
            value: record(),
            expected: "a tile",
        },
        SaveFault::MissingValue {
            column: 2,
            expected: "a tile",
        },
        SaveFault::TileCount {
            found: 24,
            expected: 25,
        },
        SaveFault::TreasureTwice { treasure },
        SaveFault::IllegalMove,
        SaveFault::OutsideBoard,
    ];
    let setup = setup.into_iter().chain(board.map(SetupError::Board));
    for fault in save.into_iter().chain(setup.map(SaveFault::Setup)) {
        let [english, czech] =
            Language::ALL.map(|language| language.explain("labyrinth-error", &fault));
        assert_ne!(english, czech);
        assert!(![english, czech].contains(&fault.to_string()), "{fault:?}");
    }
}
