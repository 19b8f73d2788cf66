//! A table's history, with positions kept along it, so that any step is quick to show.

use std::sync::Arc;

use podhradi_game::{History, Illegal, Step};
use podhradi_pages::table::{RenderedPosition, TableGame};

/// No position is further than this from a kept one.
const STRIDE: usize = 128;

pub struct Past<G: TableGame> {
    pub history: History<G>,
    /// After 0, `STRIDE` and so on steps, undone ones too.
    kept: Vec<Arc<RenderedPosition<G>>>,
}

/// What is left to do to reach a position. It needs no lock.
pub struct PendingReplay<G: TableGame> {
    from: Arc<RenderedPosition<G>>,
    steps: Vec<Step<G::Decision>>,
}

impl<G: TableGame> PendingReplay<G> {
    pub fn follow(self) -> Result<RenderedPosition<G>, Illegal> {
        let mut rendered = RenderedPosition::clone(&self.from);
        rendered.advance_by(&self.steps)?;
        Ok(rendered)
    }
}

impl<G: TableGame> Past<G> {
    /// Replays all of `history`, and leaves it at `cursor`.
    pub fn new(mut history: History<G>, cursor: usize) -> Result<Self, Illegal> {
        let mut rendered = RenderedPosition::first(history.start().clone());
        let mut kept = vec![Arc::new(rendered.clone())];
        for stride in history.steps().chunks_exact(STRIDE) {
            rendered.advance_by(stride)?;
            kept.push(Arc::new(rendered.clone()));
        }
        history.seek(cursor);
        (history.cursor() == cursor)
            .then_some(Self { history, kept })
            .ok_or(Illegal)
    }

    /// Plays the step that leads to `moment`.
    pub fn play(
        &mut self,
        step: Step<G::Decision>,
        rendered: &Arc<RenderedPosition<G>>,
    ) -> Result<(), Illegal> {
        if self.history.steps().get(self.history.cursor()) != Some(&step) {
            self.kept.truncate(self.history.cursor() / STRIDE + 1);
        }
        self.history.play(step, &mut ())?;
        if rendered.cursor == self.kept.len() * STRIDE {
            self.kept.push(rendered.clone());
        }
        Ok(())
    }

    /// The way to the game after `cursor` steps, of which there must be so many.
    pub fn way_to(&self, cursor: usize) -> PendingReplay<G> {
        let from = self.kept[cursor / STRIDE].clone();
        let steps = self.history.steps()[from.cursor..cursor].to_vec();
        PendingReplay { from, steps }
    }
}

#[cfg(test)]
mod tests {
    use podhradi_game::{Chance, Game};
    use podhradi_labyrinth::{Labyrinth, Options, RuleSet, Setup};

    use super::*;

    fn play_on(past: &mut Past<Labyrinth>, steps: usize, seed: u64) {
        let mut chance = Chance::new(seed);
        let mut rendered = past.way_to(past.history.cursor()).follow().unwrap();
        for _ in 0..steps {
            let decisions = rendered.game.decisions();
            let step = Step::Decide(decisions[chance.below(decisions.len())]);
            rendered.advance(&step).unwrap();
            past.play(step, &Arc::new(rendered.clone())).unwrap();
        }
    }

    #[test]
    fn every_step_is_a_short_way_off_and_right_also_after_undo_and_other_moves() {
        let setup = Setup::deal(&Options::new(RuleSet::Classic, 2), 1).unwrap();
        let mut past = Past::new(History::new(setup, 1).unwrap(), 0).unwrap();
        play_on(&mut past, 3 * STRIDE, 1);
        let mut past = Past::new(past.history, STRIDE + 5).unwrap();
        play_on(&mut past, 2 * STRIDE, 2);

        let mut history = past.history.clone();
        for cursor in [0, STRIDE - 1, STRIDE, 2 * STRIDE, 3 * STRIDE + 5] {
            let way = past.way_to(cursor);
            assert!(way.steps.len() < STRIDE);
            history.seek(cursor);
            let game = way.follow().unwrap().game;
            assert_eq!(game.view(None).board(), history.game().view(None).board());
        }
    }
}
