//! `console`, which prints as Node 20 does.

mod heading;
mod inspect;
mod layout;
mod table;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use podhradi_arena::Script;
use rquickjs::function::Rest;
use rquickjs::{Coerced, Ctx, Function, Object, Result, Value};

use super::builtin::{self, to_text};
use super::call;
use super::natives::Natives;
use crate::script::cleaning::excerpt;
use inspect::Inspector;

/// How many levels of objects are shown below the outermost.
const DEPTH: i32 = 2;

/// What the methods remember for the length of a game.
#[derive(Default)]
struct Console {
    indent: Cell<usize>,
    counts: RefCell<HashMap<String, u64>>,
}

thread_local! {
    static CONSOLE: Console = Console::default();
}

const METHODS: [&str; 18] = [
    "log",
    "info",
    "debug",
    "warn",
    "error",
    "assert",
    "dir",
    "table",
    "trace",
    "count",
    "countReset",
    "group",
    "groupCollapsed",
    "groupEnd",
    "clear",
    "time",
    "timeLog",
    "timeEnd",
];

pub fn new<'js>(natives: &mut Natives<'js>) -> Result<Object<'js>> {
    let console = Object::new(natives.context.clone())?;
    for name in METHODS {
        let method = move |context: Ctx<'js>, Rest(values): Rest<Value<'js>>| {
            call::with(|call| call.has_effects = true);
            let margin = layout::new_line(CONSOLE.with(|console| console.indent.get()));
            let Some(mut text) = CONSOLE.with(|console| console.text(name, &values))? else {
                return Ok(());
            };
            text.truncate(text.ceil_char_boundary(Script::OUTPUT_BYTES));
            call::print(
                &context,
                &(margin[1..].to_owned() + &text.replace('\n', &margin)),
            )
        };
        console.set(name, natives.add(method)?.with_name(name)?)?;
    }
    Ok(console)
}

pub fn reset() {
    CONSOLE.with(|console| drop((console.indent.take(), console.counts.take())));
}

/// A value in a fault's message.
pub fn quote(value: &Value<'_>) -> String {
    let shown = match value.as_string() {
        Some(text) => {
            (text.to_string_lossy()).map(|text| serde_json::Value::from(text).to_string())
        }
        None => Inspector::new(1).on_one_line(10).show(value),
    };
    excerpt(&shown.unwrap_or_else(|_| {
        value.ctx().catch();
        value.type_name().to_owned()
    }))
}

impl Console {
    /// What a method prints, if anything.
    fn text(&self, method: &str, values: &[Value<'_>]) -> Result<Option<String>> {
        let object = |index: usize| values.get(index).and_then(Value::as_object);
        Ok(Some(match (method, values) {
            ("assert", [holds, ..]) if holds.get::<Coerced<bool>>()?.0 => return Ok(None),
            ("assert", [] | [_]) => "Assertion failed".to_owned(),
            ("assert", [_, said @ ..]) => format!("Assertion failed: {}", format(said)?),
            ("dir", [value, ..]) => {
                let depth = object(1).map(|options| options.get::<_, Value<'_>>("depth"));
                let depth = match depth.transpose()? {
                    Some(depth) if depth.is_null() => i32::MAX,
                    depth => (depth.and_then(|depth| depth.as_number()))
                        .map_or(DEPTH, |depth| depth as i32),
                };
                Inspector::new(depth).show(value)?
            }
            ("table", _) if let Some(data) = object(0) => {
                table::table(data, values.get(1).and_then(|columns| columns.get().ok()))?
            }
            ("trace", []) => "Trace".to_owned(),
            ("trace", _) => format!("Trace: {}", format(values)?),
            // There is no screen and no clock.
            ("clear" | "time" | "timeLog" | "timeEnd", _) => return Ok(None),
            ("count" | "countReset", _) => {
                let label = values.first().map_or(Ok("default".to_owned()), to_text)?;
                let mut counts = self.counts.borrow_mut();
                let count = counts.entry(excerpt(&label)).or_default();
                if method == "countReset" {
                    *count = 0;
                    return Ok(None);
                }
                *count += 1;
                format!("{label}: {count}")
            }
            ("group" | "groupCollapsed", _) => {
                self.indent
                    .set((self.indent.get() + 2).min(layout::LINE_WIDTH));
                return (!values.is_empty()).then(|| format(values)).transpose();
            }
            ("groupEnd", _) => {
                self.indent.set(self.indent.get().saturating_sub(2));
                return Ok(None);
            }
            _ => format(values)?,
        }))
    }
}

/// The values side by side. A first string may have places for the next ones, such as `%d`.
fn format(values: &[Value<'_>]) -> Result<String> {
    let (mut text, mut rest) = (String::new(), values.iter());
    let has_pattern = values.len() > 1 && values[0].is_string();
    if has_pattern && let Some(pattern) = rest.next() {
        let pattern = to_text(pattern)?;
        let mut letters = pattern.chars().peekable();
        while let Some(letter) = letters
            .next()
            .filter(|_| text.len() <= Script::OUTPUT_BYTES)
        {
            let is_code = |&code: &char| code == '%' || "sdifjoOc".contains(code) && rest.len() > 0;
            match letters.next_if(|code| letter == '%' && is_code(code)) {
                Some(code)
                    if code != '%'
                        && let Some(value) = rest.next() =>
                {
                    text += &fill(code, value)?
                }
                _ => text.push(letter),
            }
        }
    }
    for (place, value) in rest.enumerate() {
        if text.len() > Script::OUTPUT_BYTES {
            break;
        }
        if has_pattern || place > 0 {
            text.push(' ');
        }
        text += &match value.is_string() {
            true => to_text(value)?,
            false => Inspector::new(DEPTH).show(value)?,
        };
    }
    Ok(text)
}

fn fill(code: char, value: &Value<'_>) -> Result<String> {
    let context = value.ctx();
    let through = |name| {
        let number: Function<'_> = context.globals().get(name)?;
        Inspector::new(0).show(&number.call((value,))?)
    };
    match code {
        'c' => Ok(String::new()),
        'd' | 'i' | 'f' if value.is_symbol() => Ok("NaN".to_owned()),
        'd' | 'i' if value.is_big_int() => Inspector::new(0).show(value),
        'd' => through("Number"),
        'i' => through("parseInt"),
        'f' => through("parseFloat"),
        'j' => match context.json_stringify(value) {
            Ok(json) => json.map_or(Ok("undefined".to_owned()), |json| json.to_string_lossy()),
            Err(_) => {
                context.catch();
                Ok("[Circular]".to_owned())
            }
        },
        'o' => Inspector::new(4).show(value),
        's' if value.is_string() || value.is_function() || has_own_text(value)? => to_text(value),
        's' => Inspector::new(0).show(value),
        _ => Inspector::new(DEPTH).show(value),
    }
}

/// Whether the bot has given it a `toString`.
fn has_own_text(value: &Value<'_>) -> Result<bool> {
    let Some(object) = value.as_object() else {
        return Ok(false);
    };
    let method: Value<'_> = object.get("toString")?;
    Ok(method.is_function() && !builtin::to_text(&method)?.contains("[native code]"))
}
