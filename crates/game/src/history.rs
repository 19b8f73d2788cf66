use crate::{Dice, Game, Illegal, Listener, Record, ReplayError, Seat, Step, Turn};

/// A game with its past, and with the undone steps that redo brings back.
///
/// Playing a step costs the same however long the game is. Going back replays from the start.
#[derive(Clone)]
pub struct History<G: Game> {
    record: Record<G>,
    /// Who took each step of the record.
    actors: Vec<Seat>,
    cursor: usize,
    start: G,
    game: G,
    dice: Dice,
}

impl<G: Game> History<G> {
    /// Starts a game whose rolls come from `seed`.
    pub fn new(setup: G::Setup, seed: u64) -> Result<Self, G::SetupError> {
        Ok(Self::before_first_step(
            G::start(&setup)?,
            Record::new(setup, seed),
        ))
    }

    fn before_first_step(start: G, record: Record<G>) -> Self {
        Self {
            actors: Vec::new(),
            cursor: 0,
            game: start.clone(),
            start,
            dice: Dice::new(record.seed),
            record,
        }
    }

    /// Replays a record to its end under its own rules version, checking each step.
    pub fn from_record(mut record: Record<G>) -> Result<Self, ReplayError<G::SetupError>> {
        if record.rules_version > G::RULES_VERSION {
            return Err(ReplayError::NewerRules {
                found: record.rules_version,
                known: G::RULES_VERSION,
            });
        }
        let start = G::start_under(record.rules_version, &record.setup);
        let steps = std::mem::take(&mut record.steps);
        let mut history = Self::before_first_step(start.map_err(ReplayError::Setup)?, record);
        for (index, step) in steps.into_iter().enumerate() {
            history
                .play(step, &mut ())
                .map_err(|Illegal| ReplayError::IllegalStep { index })?;
        }
        Ok(history)
    }

    /// The game at the cursor.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The game before its first step, under the record's rules version.
    pub fn start(&self) -> &G {
        &self.start
    }

    /// The setup that the game started from.
    pub fn setup(&self) -> &G::Setup {
        &self.record.setup
    }

    /// How many steps are played.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// All steps. Those from the cursor on are undone.
    pub fn steps(&self) -> &[Step<G::Decision>] {
        &self.record.steps
    }

    /// The seat that took each of [`History::steps`].
    pub fn actors(&self) -> &[Seat] {
        &self.actors
    }

    /// The record of what is played, without undone steps.
    pub fn record(&self) -> Record<G> {
        let mut record = self.record.clone();
        record.steps.truncate(self.cursor);
        record
    }

    /// The face that [`History::roll`] would play now. It is a secret from the players.
    pub fn next_roll(&self) -> Option<i8> {
        match self.game.turn() {
            Turn::Roll(seat) => Some(self.dice.clone().roll(seat, self.game.die())),
            _ => None,
        }
    }

    /// Rolls the die for the seat to act.
    pub fn roll(&mut self, events: &mut impl Listener<G::Event>) -> Result<(), Illegal> {
        self.play(Step::Roll(self.next_roll().ok_or(Illegal)?), events)
    }

    /// Plays the decision at index `choice` of [`Game::decisions`].
    pub fn decide(
        &mut self,
        choice: usize,
        events: &mut impl Listener<G::Event>,
    ) -> Result<(), Illegal> {
        let decision = *self.game.decisions().get(choice).ok_or(Illegal)?;
        self.play(Step::Decide(decision), events)
    }

    /// Plays a given step. Undone steps are dropped, unless this is the next of them.
    pub fn play(
        &mut self,
        step: Step<G::Decision>,
        events: &mut impl Listener<G::Event>,
    ) -> Result<(), Illegal> {
        let seat = self.game.turn().seat().ok_or(Illegal)?;
        step.play(&mut self.game, events)?;
        if let Step::Roll(_) = step {
            // Keeps the stream in step with the rolls played, wherever they came from.
            self.dice.roll(seat, &[0]);
        }
        if self.record.steps.get(self.cursor) != Some(&step) {
            self.record.steps.truncate(self.cursor);
            self.actors.truncate(self.cursor);
            self.record.steps.push(step);
            self.actors.push(seat);
        }
        self.cursor += 1;
        Ok(())
    }

    /// Undoes or redoes steps until `cursor` of them are played, or all that there are.
    pub fn seek(&mut self, cursor: usize) {
        if cursor < self.cursor {
            self.game = self.start.clone();
            self.dice = Dice::new(self.record.seed);
            self.cursor = 0;
        }
        while self.cursor < cursor && self.redo(&mut ()).is_ok() {}
    }

    /// Plays the next undone step.
    pub fn redo(&mut self, events: &mut impl Listener<G::Event>) -> Result<(), Illegal> {
        let step = *self.record.steps.get(self.cursor).ok_or(Illegal)?;
        self.play(step, events)
    }
}
