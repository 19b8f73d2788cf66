//! Rules drawn from all that a rule file allows, old keys and new ones mixed.

use podhradi_game::Chance;
use serde_json::{Map, Value, json};

use crate::{Direction, Draft, Kind, Pairs, Setup, Shape, Square, Switch};

struct Draw(Chance);

impl Draw {
    fn within(&mut self, least: i64, most: i64) -> i64 {
        least + self.0.below((most + 1 - least) as usize) as i64
    }

    fn one_in(&mut self, many: usize) -> bool {
        self.0.below(many) == 0
    }

    fn pick<T: Clone>(&mut self, all: &[T]) -> T {
        all[self.0.below(all.len())].clone()
    }

    /// A table with each of the keys about one time in three.
    fn some_of<const N: usize>(&mut self, keys: [(&str, Value); N]) -> Map<String, Value> {
        let kept = keys.into_iter().filter(|_| self.one_in(3));
        kept.map(|(key, value)| (key.to_owned(), value)).collect()
    }

    fn piece(&mut self) -> Value {
        let [a, b, c, d] =
            ["crushes", "armoured", "stops_short", "both_ways"].map(|key| (key, json!(true)));
        let blast = ("blast", json!(self.within(1, 3)));
        self.some_of([a, b, c, d, blast]).into()
    }

    fn square(&mut self, track: i64, kinds: &[&str]) -> Value {
        let carries = [
            ("move", json!(self.within(-12, 12))),
            ("to", json!(self.within(1, track))),
        ];
        let keys = [
            ("shelter", json!(true)),
            ("blast", json!(self.within(1, 3))),
            self.pick(&carries),
            ("become", json!([self.pick(kinds), self.pick(kinds)])),
            ("again", json!(true)),
            ("miss", json!(self.within(1, 3))),
        ];
        self.some_of(keys).into()
    }

    fn setup(&mut self) -> Option<Setup> {
        let (players, longest) = (self.within(2, 6), self.pick(&[20, 20, 100]));
        let track = self.within(10, longest);
        let mut kinds = Vec::from_iter(Kind::ALL.iter().map(|kind| kind.name()));
        let mut squares = Vec::from_iter(Square::PLACEABLE.iter().map(|square| square.name()));
        let face = |draw: &mut Self| {
            if draw.one_in(3) {
                draw.within(-20, 20)
            } else {
                draw.within(1, 6)
            }
        };
        let die = Vec::from_iter((0..self.within(1, 7)).map(|_| face(self)));
        let mut rules = json!({
            "board": self.pick(Shape::ALL).name(), "track": track, "max_rolls": 400,
            "direction": self.pick(Direction::ALL).name(), "pairs": self.pick(Pairs::ALL).name(),
            "die": die, "enter_on": die[..die.len().div_ceil(2)], "again_on": [6, self.pick(&die)],
        });
        let english = [
            ("starts", json!(self.within(players, 6))),
            ("lap", json!(self.within(track / 2, track))),
            ("lane", json!(self.within(0, 8))),
        ];
        rules.as_object_mut()?.extend(self.some_of(english));
        for switch in Switch::ALL {
            rules[switch.name()] = json!(self.one_in(2));
        }
        for name in &["imp", "ogre", "a", "z"][..self.0.below(5)] {
            rules["piece"][name] = self.piece();
            kinds.extend([name, "normal"]);
        }
        for name in &["a", "b", "c", "d", "e", "f", "g", "h"][..self.0.below(9)] {
            rules["square"][name] = self.square(track, &kinds);
            squares.push(name);
        }
        rules["pieces"] = (0..self.within(1, 8)).map(|_| self.pick(&kinds)).collect();
        let starts = Draft::from(rules.clone())
            .setup(0, players as usize)
            .ok()?
            .starts();
        let mut free = Vec::from_iter((1..=track as u8).filter(|square| !starts.contains(square)));
        self.0.shuffle(&mut free);
        free.truncate(self.0.below(30));
        let (ends, singles) = free.split_at(free.len() / 5);
        rules["teleports"] = json!(ends.as_chunks::<2>().0);
        for number in singles {
            rules["squares"][number.to_string()] = json!(self.pick(&squares));
        }
        if self.one_in(4) {
            rules["squares"]["1"] = json!("hideout");
        }
        let setup = Draft::from(rules).setup(0, players as usize).unwrap();
        let head_start = self.0.below(setup.rules().pieces().len()) * usize::from(self.one_in(4));
        Some(setup.with_head_start(&[0, head_start as u8]).unwrap())
    }
}

pub(crate) fn random_setup(seed: u64) -> Setup {
    let mut draw = Draw(Chance::new(seed));
    std::iter::repeat_with(|| draw.setup())
        .flatten()
        .next()
        .unwrap()
}
