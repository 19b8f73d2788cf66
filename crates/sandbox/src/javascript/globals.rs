//! What a bot finds beside the language itself.

use rquickjs::{Array, Ctx, Object, Result};

use super::natives::Natives;
use super::source::{ENTERED, SCORED, THROWN, TICK};
use super::stack::MOST_FRAMES;
use super::{call, clone, console, fault, loops};

pub fn furnish<'js>(natives: &mut Natives<'js>) -> Result<()> {
    let context = natives.context.clone();
    let globals = context.globals();
    let math: Object<'js> = globals.get("Math")?;
    math.set("random", natives.add(call::random)?)?;
    let error: Object<'js> = globals.get("Error")?;
    error.set("stackTraceLimit", MOST_FRAMES)?;
    globals.set("structuredClone", natives.add(clone::structured_clone)?)?;
    globals.set("console", console::new(natives)?)?;
    globals.set("visit", natives.add(call::visit)?)?;

    // These can be neither listed nor changed.
    globals.prop(ENTERED, Array::new(context.clone())?)?;
    loops::forget_entries(&context);
    globals.prop(
        TICK,
        natives.add(|context: Ctx<'js>| call::check(&context))?,
    )?;
    globals.prop(SCORED, natives.add(fault::check_score)?)?;
    globals.prop(THROWN, natives.add(fault::note_throw)?)
}
