//! Which loop is the endless one: the innermost that has been running since half of the time was up.

use podhradi_arena::Call;
use rquickjs::{Array, Ctx, Null, Value};

use super::source::{ENTERED, Lines};

pub fn forget_entries(context: &Ctx<'_>) {
    if let Ok(entered) = context.globals().get::<_, Array<'_>>(ENTERED) {
        let _ = (0..super::source().loops.len()).try_for_each(|number| entered.set(number, Null));
    }
}

/// Ends `calls` at a line within that loop. Without one they stay as they are.
pub fn blame(context: &Ctx<'_>, calls: &mut Vec<Call>) -> Option<()> {
    let entered: Array<'_> = context.globals().get(ENTERED).ok()?;
    let is_running = |number| {
        entered
            .get(number)
            .is_ok_and(|mark: Value<'_>| mark.is_null())
    };
    let loops: &[Lines] = &super::source().loops;
    let (depth, line) = calls.iter().enumerate().rev().find_map(|(depth, call)| {
        let inner_first = loops.iter().enumerate().rev();
        let around = inner_first.filter(|(_, lines)| lines.contains(&call.line));
        let mut around = around.enumerate();
        let (nesting, (_, lines)) = around.find(|&(_, (number, _))| is_running(number))?;
        // A line of an inner loop that does end would mislead.
        let line = if nesting == 0 {
            call.line
        } else {
            *lines.start()
        };
        Some((depth, line))
    })?;
    calls.truncate(depth + 1);
    calls[depth].line = line;
    Some(())
}
