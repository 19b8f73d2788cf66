//! What a game supplies to be taught in the class.

use std::time::Duration;

use maud::Markup;
use podhradi_arena::{Boards, GameKind, Printed, Trace, with_game};
use podhradi_game::{Game, History, Participant, Record, Seat, Step};
use podhradi_labyrinth::{Labyrinth, Options, RuleSet};
use podhradi_ludo::{Draft, Ludo, Preset};

use super::Board;
use super::limits::{OUTPUT_CHARS, OUTPUTS};
use crate::language::Language;
use crate::ludo::names::Named;
use crate::refusal::Refusal;
use crate::review::{Findings, LESSONS_EACH, Reviewed};
use crate::table::Moment;

/// A preset's name, or the rule file of a board that was handed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub text: String,
    /// The board's name.
    pub board: Option<String>,
}

impl Rules {
    pub fn preset(name: &str) -> Self {
        Self {
            text: name.to_owned(),
            board: None,
        }
    }

    /// Whether they are a preset, or one of these boards.
    pub fn is_among(&self, boards: &[Board]) -> bool {
        self.board.is_none() || boards.iter().any(|board| board.rules() == *self)
    }

    pub fn title(&self, game: GameKind, language: Language) -> String {
        match &self.board {
            Some(name) => name.clone(),
            None => with_game!(game, G => G::preset_title(&self.text, language)),
        }
    }
}

pub trait ClassGame: Reviewed {
    /// The weakest player, whom the check on handing in meets.
    const NOVICE: &'static str;
    /// The players that a round has unless the teacher picks others. Try begins with the first.
    const YARDSTICKS: &'static [&'static str];
    /// The fields of a move that the workshop explains, each as `class-{game}-field-{name}`.
    const FIELDS: &'static [&'static str];
    /// Whether it can be played on the boards that pupils hand in.
    const TAKES_BOARDS: bool = false;
    /// A bot's time for each question and each move in it: some 25 times what a plain Python bot
    /// takes. So the slowest bot costs a round of 30 about as much as all the others do.
    const ALLOWANCE: Duration;
    /// Who tries rules whose games the second yardstick cannot finish.
    const PATHFINDER: Option<&'static str> = None;

    /// The names of its rules, the usual first.
    fn presets() -> Vec<&'static str>;

    fn preset_title(name: &str, language: Language) -> String;

    /// `turn_limit` is for a game whose rules set no end to it.
    fn boards(
        rules: &Rules,
        seats: usize,
        turn_limit: Option<u32>,
    ) -> Result<Boards<Self>, Refusal>;

    /// Fits a review to the author of the bot in a seat.
    fn coach(_: &mut Findings, _: &History<Self>, _: Seat, _: Language) {}
}

fn unknown_rules() -> Refusal {
    Refusal::bad_input("class-unknown-rules")
}

impl ClassGame for Ludo {
    const NOVICE: &'static str = "random";
    const YARDSTICKS: &'static [&'static str] = &["random", "leader"];
    const FIELDS: &'static [&'static str] = &[
        "from", "to", "end", "square", "captures", "kind", "becomes", "upgrade", "again", "home",
        "pass", "after",
    ];
    const TAKES_BOARDS: bool = true;
    const ALLOWANCE: Duration = Duration::from_micros(200);
    // It may take an upgrade or a detour to get through.
    const PATHFINDER: Option<&'static str> = Some("expert");

    fn presets() -> Vec<&'static str> {
        Preset::ALL.iter().map(|preset| preset.name()).collect()
    }

    fn preset_title(name: &str, language: Language) -> String {
        Preset::named(name).map_or_else(|| name.to_owned(), |preset| preset.title(language))
    }

    fn boards(rules: &Rules, seats: usize, _: Option<u32>) -> Result<Boards<Self>, Refusal> {
        let draft = match rules.board {
            Some(_) => Draft::from_toml(rules.text.as_bytes())?,
            None => Preset::named(&rules.text).ok_or_else(unknown_rules)?.into(),
        };
        draft.setup(0, seats)?;
        Ok(Boards::ludo(draft, seats))
    }
}

impl ClassGame for Labyrinth {
    const NOVICE: &'static str = "easy";
    const YARDSTICKS: &'static [&'static str] = &["easy", "greedy"];
    const FIELDS: &'static [&'static str] = &["distance", "reach", "to", "side", "line", "tile"];
    const ALLOWANCE: Duration = Duration::from_micros(150);

    fn presets() -> Vec<&'static str> {
        RuleSet::ALL.iter().map(|rules| rules.name()).collect()
    }

    fn preset_title(name: &str, language: Language) -> String {
        t!(language, &format!("labyrinth-rules-{name}"))
    }

    fn boards(
        rules: &Rules,
        seats: usize,
        turn_limit: Option<u32>,
    ) -> Result<Boards<Self>, Refusal> {
        let rule_set = RuleSet::from_name(&rules.text).ok_or_else(unknown_rules)?;
        let mut options = Options::new(rule_set, seats);
        options.turn_limit = turn_limit;
        Ok(Boards::labyrinth(options))
    }

    /// Even the starter bot misses nothing within reach, and loses for not looking further.
    fn coach(findings: &mut Findings, history: &History<Self>, seat: Seat, language: Language) {
        let detours = crate::labyrinth::review::detours(history, seat, language);
        findings.lessons.extend(detours.take(LESSONS_EACH));
        findings.method = t!(language, "class-labyrinth-method");
    }
}

/// A game as one bot's author may see it.
pub struct Played<G: Game> {
    pub record: Record<G>,
    pub players: Vec<Participant>,
    /// The bot's.
    pub seat: Seat,
    /// What it printed, by step. The others' printing is theirs.
    pub outputs: Vec<(usize, Vec<Printed>)>,
}

impl<G: ClassGame> Played<G> {
    /// `names` are the entrants'.
    pub fn new(trace: Trace<G>, entrant: usize, names: &[String]) -> Self {
        let seat = trace
            .seating
            .iter()
            .position(|&seated| seated == entrant)
            .unwrap_or(0);
        let players = trace
            .seating
            .iter()
            .map(|&seated| Participant::person(&names[seated]));
        let record = trace.save.record;
        let mut movers = Vec::new();
        if let Ok(mut game) = G::start(&record.setup) {
            movers.extend(record.steps.iter().map_while(|step: &Step<_>| {
                let mover = game.turn().seat();
                step.play(&mut game, &mut ()).ok().and(mover)
            }));
        }
        let own = (trace.outputs.into_iter()).filter(|(step, _)| movers.get(*step) == Some(&seat));
        Self {
            outputs: own
                .take(OUTPUTS)
                .map(|(step, lines)| (step, shortened(lines)))
                .collect(),
            players: players.collect(),
            record,
            seat,
        }
    }

    pub fn output_at(&self, step: usize) -> Option<&[Printed]> {
        let found = self.outputs.iter().find(|output| output.0 == step);
        found.map(|output| output.1.as_slice())
    }

    /// The game before `step`.
    pub(super) fn moment(&self, step: usize) -> Option<Moment<G>> {
        Moment::replay(
            G::start(&self.record.setup).ok()?,
            self.record.steps.get(..step)?,
        )
        .ok()
    }

    /// The board before `step`, as the bot sees it.
    pub(super) fn picture(&self, step: usize) -> Option<Markup> {
        let moment = self.moment(step)?;
        Some(G::still(&moment.game.view(Some(self.seat)), &moment.memory))
    }
}

/// The start of what was printed for one decision.
fn shortened(lines: Vec<Printed>) -> Vec<Printed> {
    let (mut kept, mut room) = (Vec::new(), OUTPUT_CHARS);
    for mut printed in lines {
        let length = printed.text.chars().count();
        if length >= room {
            printed.text = printed.text.chars().take(room).chain(['…']).collect();
            kept.push(printed);
            break;
        }
        room -= length + 1;
        kept.push(printed);
    }
    kept
}
