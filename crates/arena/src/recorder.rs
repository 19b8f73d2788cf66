use podhradi_game::Step;

use crate::Printed;

/// What is kept of all that scripts print in one game.
const KEPT_OUTPUT_BYTES: usize = 1 << 20;

/// Records a game as it is played. `()` records nothing, at no cost.
pub(crate) trait GameRecorder<Decision> {
    const RECORDS: bool = false;

    #[inline(always)]
    fn step(&mut self, _: impl FnOnce() -> Option<Step<Decision>>) {}

    /// It belongs to the next step.
    fn output(&mut self, _: &[Printed]) {}

    /// Strikes out all but the first `steps`.
    fn cut(&mut self, _steps: usize) {}
}

impl<Decision> GameRecorder<Decision> for () {}

pub(crate) struct Recording<Decision> {
    pub(crate) steps: Vec<Step<Decision>>,
    pub(crate) outputs: Vec<(usize, Vec<Printed>)>,
    room: usize,
}

impl<Decision> Recording<Decision> {
    pub(crate) fn new() -> Self {
        Self {
            steps: Vec::new(),
            outputs: Vec::new(),
            room: KEPT_OUTPUT_BYTES,
        }
    }
}

impl<Decision> GameRecorder<Decision> for Recording<Decision> {
    const RECORDS: bool = true;

    fn step(&mut self, step: impl FnOnce() -> Option<Step<Decision>>) {
        self.steps.extend(step());
    }

    fn output(&mut self, lines: &[Printed]) {
        let fits = |printed: &&Printed| {
            self.room = self
                .room
                .saturating_sub(printed.text.len() + size_of::<Printed>());
            self.room > 0
        };
        let kept: Vec<_> = lines.iter().take_while(fits).cloned().collect();
        if !kept.is_empty() {
            self.outputs.push((self.steps.len(), kept));
        }
    }

    fn cut(&mut self, steps: usize) {
        self.steps.truncate(steps);
        self.outputs.retain(|&(step, _)| step < steps);
    }
}
