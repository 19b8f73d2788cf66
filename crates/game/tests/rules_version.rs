//! A record replays under the rules that it was played under.

use podhradi_game::{Game, History, Illegal, Listener, Player, Record, Seat, Step, Turn};

/// Each decision scores a point for each version of the rules.
#[derive(Clone)]
struct Tally {
    points_a_turn: u32,
    score: u32,
}

impl Game for Tally {
    const NAME: &'static str = "tally";
    const RULES_VERSION: u32 = 2;
    const PLAYERS: &'static [&'static str] = &[];

    type Setup = ();
    type SetupError = Illegal;
    type Decision = ();
    type Event = ();
    type View<'a> = ();

    fn start(setup: &()) -> Result<Self, Illegal> {
        Self::start_under(Self::RULES_VERSION, setup)
    }

    fn start_under(rules_version: u32, (): &()) -> Result<Self, Illegal> {
        Ok(Self {
            points_a_turn: rules_version,
            score: 0,
        })
    }

    fn seats(&self) -> usize {
        1
    }

    fn turn(&self) -> Turn {
        Turn::Decide(0)
    }

    fn winner(&self) -> Option<Seat> {
        None
    }

    fn decisions(&self) -> &[()] {
        &[()]
    }

    fn decide(&mut self, _: usize, _: &mut impl Listener<()>) -> Result<(), Illegal> {
        self.score += self.points_a_turn;
        Ok(())
    }

    fn view(&self, _: Option<Seat>) {}

    fn question(&self) -> (impl serde::Serialize, impl serde::Serialize) {
        ((), ())
    }

    fn built_in(_: &str) -> Option<Box<dyn Player<Self>>> {
        None
    }
}

fn three_turns(rules_version: u32) -> History<Tally> {
    let mut record = Record::new((), 0);
    (record.rules_version, record.steps) = (rules_version, vec![Step::Decide(()); 3]);
    History::from_record(record).unwrap()
}

#[test]
fn an_old_record_replays_under_its_own_rules() {
    assert_eq!(
        [1, 2].map(|version| three_turns(version).game().score),
        [3, 6]
    );
}

#[test]
fn an_old_game_keeps_its_rules_through_undo_further_play_and_saving() {
    let mut history = three_turns(1);
    history.seek(1);
    history.decide(0, &mut ()).unwrap();
    assert_eq!(history.game().score, 2);
    assert_eq!(history.start().points_a_turn, 1);
    assert_eq!(history.record().rules_version, 1);
}

#[test]
fn a_new_game_has_the_rules_of_today() {
    let history = History::<Tally>::new((), 0).unwrap();
    assert_eq!(
        (
            history.start().points_a_turn,
            history.record().rules_version
        ),
        (2, 2)
    );
}
