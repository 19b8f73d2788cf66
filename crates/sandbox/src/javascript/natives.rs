//! The functions that are written in Rust.

use rquickjs::function::IntoJsFunc;
use rquickjs::{Ctx, Function, Result};

/// Keeps them alive even if the bot deletes them, as `Heap::restore` requires.
pub struct Natives<'js> {
    pub context: Ctx<'js>,
    kept: Vec<Function<'js>>,
}

impl<'js> Natives<'js> {
    pub fn new(context: &Ctx<'js>) -> Self {
        let (context, kept) = (context.clone(), Vec::new());
        Self { context, kept }
    }

    pub fn add<P>(&mut self, function: impl IntoJsFunc<'js, P> + 'js) -> Result<Function<'js>> {
        let function = Function::new(self.context.clone(), function)?;
        self.kept.push(function.clone());
        Ok(function)
    }
}
