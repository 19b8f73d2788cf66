//! The games of one runtime. Each begins with the bot as its file's top level left it.

use podhradi_arena::FaultReason;
use rquickjs::Ctx;
use serde_json::Value;

use super::bot::{Bot, Trouble};
use super::heap::Heap;
use super::natives::Natives;
use super::{call, console};

pub struct Games<'js> {
    heap: Heap,
    natives: Natives<'js>,
    has_started: bool,
    /// The bot as the heap has saved it.
    saved: Option<Bot<'js>>,
    playing: Option<Bot<'js>>,
    rehearsal: Rehearsal,
}

/// The saved bot is shown one question, so that not every game has to learn the data's shapes.
enum Rehearsal {
    Wanted,
    Due(String),
    Done,
}

impl<'js> Games<'js> {
    pub fn new(context: &Ctx<'js>, heap: Heap) -> Self {
        Self {
            heap,
            natives: Natives::new(context),
            has_started: false,
            saved: None,
            playing: None,
            rehearsal: Rehearsal::Wanted,
        }
    }

    /// If not, it takes a new runtime.
    pub fn can_start(&self) -> bool {
        !self.has_started || self.saved.is_some()
    }

    pub fn start(&mut self, shared: &str) -> Result<Value, Trouble> {
        console::reset();
        self.playing = None;
        let bot = match std::mem::replace(&mut self.has_started, true) {
            true => self.restore()?,
            false => self.load()?,
        };
        self.playing.insert(bot).start(shared)
    }

    pub fn choose(&mut self, question: &str) -> Result<Value, Trouble> {
        if let Rehearsal::Wanted = self.rehearsal {
            self.rehearsal = Rehearsal::Due(question.to_owned());
        }
        self.bot()?.choose(question)
    }

    pub fn bot(&mut self) -> Result<&mut Bot<'js>, Trouble> {
        (self.playing.as_mut()).ok_or(Trouble::Fault(FaultReason::Crashed))
    }

    fn load(&mut self) -> Result<Bot<'js>, Trouble> {
        let bot = Bot::load(&mut self.natives)?;
        // Then every run of the file would end in this very state.
        let is_repeatable = call::with(|call| !call.has_effects && call.excess.is_none());
        if !is_repeatable || !self.heap.is_small_enough_to_save() {
            return Ok(bot);
        }
        self.heap.save();
        Ok(self.saved.insert(bot).clone())
    }

    #[expect(unsafe_code, reason = "it rewrites the interpreter's memory")]
    fn restore(&mut self) -> Result<Bot<'js>, Trouble> {
        let (Some(saved), None) = (&mut self.saved, &self.playing) else {
            return Err(Trouble::Fault(FaultReason::Crashed));
        };
        // SAFETY: As when it was saved, we hold only the context, the natives and the saved bot.
        unsafe { self.heap.restore() };
        if let Rehearsal::Due(question) = &self.rehearsal {
            // Even after an error the heap has to be saved, since the saved bot has changed.
            if saved.rehearse(question).is_err() {
                self.natives.context.catch();
            }
            self.heap.save();
            self.rehearsal = Rehearsal::Done;
        }
        Ok(saved.clone())
    }
}
