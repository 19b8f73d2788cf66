//! JavaScript, in QuickJS.

mod call;

use std::collections::HashMap;
use std::io::{self, Write};

use podhradi_arena::{FaultReason, Script};
use rquickjs::context::{EvalOptions, intrinsic};
use rquickjs::function::Rest;
use rquickjs::{
    Array, Coerced, Context, Ctx, Exception, Function, Object, Persistent, Runtime, Value,
};

use crate::script::cleaning::excerpt;
use crate::script::protocol::{Opening, Task, read_request};

/// What a script's errors call its file.
const FILE_NAME: &str = "bot";

/// About 20,000 calls deep.
const STACK_BYTES: usize = 8 << 20;

/// The language without `Date` and `performance`, which are clocks, and without `WeakRef`, which
/// shows when memory is collected.
type Intrinsics = (
    intrinsic::Eval,
    intrinsic::RegExpCompiler,
    intrinsic::RegExp,
    intrinsic::Json,
    intrinsic::Proxy,
    intrinsic::MapSet,
    intrinsic::TypedArrays,
    intrinsic::Promise,
);

pub fn serve() -> io::Result<()> {
    let mut lines = io::stdin().lines();
    let opening: Opening = serde_json::from_str(&lines.next().unwrap_or(Ok(String::new()))?)?;
    let mut interpreter = JavaScript {
        source: &opening.source,
        functions: HashMap::new(),
        shared: Vec::new(),
        context: None,
    };
    for line in lines {
        let line = line?;
        let (request, data) = read_request(&line)?;
        call::begin(&request);
        let result = match &request.task {
            Task::Start | Task::Resume => {
                let loaded = match request.task {
                    Task::Start => interpreter.load(),
                    _ => Ok(()),
                };
                let shared = loaded.and_then(|()| interpreter.share(data));
                shared.map(|()| interpreter.defines("ended").into())
            }
            Task::Choose => interpreter.choose(data).map(Into::into),
            Task::Call(function) => interpreter.call(function, data),
        };
        let mut answer = serde_json::to_vec(&call::finish(result))?;
        answer.push(b'\n');
        io::stdout().write_all(&answer)?;
    }
    Ok(())
}

fn no_function(name: &str) -> FaultReason {
    let name = name.to_owned();
    FaultReason::NoFunction { name }
}

/// The values come before the context, since they must be dropped first.
struct JavaScript<'a> {
    source: &'a str,
    functions: HashMap<String, Persistent<Function<'static>>>,
    shared: Vec<(String, Persistent<Value<'static>>)>,
    context: Option<Context>,
}

impl JavaScript<'_> {
    fn within<T>(
        &mut self,
        work: impl for<'js> FnOnce(&mut Self, &Ctx<'js>) -> Result<T, Trouble>,
    ) -> Result<T, FaultReason> {
        let context = self.context.clone().ok_or(FaultReason::Crashed)?;
        context.with(|context| {
            work(self, &context).map_err(|trouble| match trouble {
                Trouble::Fault(reason) => reason,
                Trouble::Engine(error) => explain(&context, &error),
            })
        })
    }

    fn function<'js>(&mut self, context: &Ctx<'js>, name: &str) -> Result<Function<'js>, Trouble> {
        if let Some(known) = self.functions.get(name) {
            return Ok(known.clone().restore(context)?);
        }
        // A `const` is no property of the global object.
        let lookup = format!("typeof {name} === 'function' ? {name} : undefined");
        let found: Option<Function<'js>> = context.eval(lookup)?;
        let function = found.ok_or_else(|| Trouble::Fault(no_function(name)))?;
        let kept = Persistent::save(context, function.clone());
        self.functions.insert(name.to_owned(), kept);
        Ok(function)
    }
}

enum Trouble {
    Engine(rquickjs::Error),
    Fault(FaultReason),
}

impl From<rquickjs::Error> for Trouble {
    fn from(error: rquickjs::Error) -> Self {
        Self::Engine(error)
    }
}

impl JavaScript<'_> {
    fn load(&mut self) -> Result<(), FaultReason> {
        self.functions.clear();
        self.shared.clear();
        self.context = None;
        self.context = new_context().ok();
        self.within(|this, context| {
            furnish(context)?;
            let mut options = EvalOptions::default();
            (options.strict, options.filename) = (false, Some(FILE_NAME.to_owned()));
            context.eval_with_options::<Value<'_>, _>(this.source, options)?;
            Ok(())
        })
    }

    fn defines(&mut self, function: &str) -> bool {
        let found = self.within(|this, context| this.function(context, function).map(drop));
        found.is_ok()
    }

    fn call(&mut self, function: &str, arguments: &str) -> Result<serde_json::Value, FaultReason> {
        self.within(|this, context| {
            let arguments: Vec<Value<'_>> = context.json_parse(arguments)?.get()?;
            let result = this.function(context, function)?.call((Rest(arguments),))?;
            let json = json(context, result)?.and_then(|json| serde_json::from_str(&json).ok());
            Ok(json.unwrap_or_default())
        })
    }

    fn share(&mut self, fields: &str) -> Result<(), FaultReason> {
        self.within(|this, context| {
            this.shared.clear();
            let fields: Option<Object<'_>> = context.json_parse(fields)?.get()?;
            for field in fields.iter().flat_map(Object::props) {
                let (name, value): (String, Value<'_>) = field?;
                this.shared.push((name, Persistent::save(context, value)));
            }
            Ok(())
        })
    }

    fn choose(&mut self, arguments: &str) -> Result<usize, FaultReason> {
        self.within(|this, context| {
            let arguments: Array<'_> = context.json_parse(arguments)?.get()?;
            let (position, moves): (Value<'_>, Array<'_>) = (arguments.get(0)?, arguments.get(1)?);
            if let Some(position) = position.as_object() {
                for (name, value) in &this.shared {
                    position.set(name, value.clone().restore(context)?)?;
                }
            }
            // The bot may sort its list, and then an index means a place in the sorted one.
            let offered: Vec<Value<'_>> = moves.iter().collect::<Result<_, _>>()?;
            let choose = this.function(context, "choose")?;
            let answer: Value<'_> = choose.call((position, moves.clone()))?;
            let chosen = match answer.as_number() {
                Some(index) if f64::from(index as u32) == index => {
                    moves.as_object().get(index as u32)?
                }
                _ => answer.clone(),
            };
            if let Some(index) = offered.iter().position(|offer| *offer == chosen) {
                return Ok(index);
            }
            let copy = json(context, chosen)?;
            for (index, offer) in offered.into_iter().enumerate() {
                if json(context, offer)? == copy {
                    return Ok(index);
                }
            }
            let text = match answer.is_string() {
                true => json(context, answer)?.unwrap_or_default(),
                false => show(context, answer),
            };
            let text = excerpt(&text);
            Err(Trouble::Fault(FaultReason::NotAMove { text }))
        })
    }
}

/// With a runtime of its own, so that the last one's memory is freed at once.
fn new_context() -> rquickjs::Result<Context> {
    let runtime = Runtime::new()?;
    runtime.set_memory_limit(Script::MEMORY_BYTES);
    runtime.set_max_stack_size(STACK_BYTES);
    runtime.set_interrupt_handler(Some(Box::new(call::must_stop)));
    Context::custom::<Intrinsics>(&runtime)
}

/// Adds `console`, and seeds `Math.random`.
fn furnish<'js>(context: &Ctx<'js>) -> rquickjs::Result<()> {
    let log = |context: Ctx<'js>, Rest(values): Rest<Value<'js>>| {
        let words: Vec<_> = values
            .into_iter()
            .map(|value| show(&context, value))
            .collect();
        call::print(&words.join(" "));
        match call::must_stop() {
            true => Err(Exception::throw_internal(&context, "interrupted")),
            false => Ok(()),
        }
    };
    let (log, console) = (
        Function::new(context.clone(), log)?,
        Object::new(context.clone())?,
    );
    for name in ["log", "info", "debug", "warn", "error", "table", "dir"] {
        console.set(name, log.clone())?;
    }
    context.globals().set("console", console)?;
    let math: Object<'js> = context.globals().get("Math")?;
    math.set("random", Function::new(context.clone(), call::random)?)
}

fn json<'js>(context: &Ctx<'js>, value: Value<'js>) -> rquickjs::Result<Option<String>> {
    let json = context.json_stringify(value)?;
    json.map(|json| json.to_string()).transpose()
}

/// As `console.log` shows it.
fn show<'js>(context: &Ctx<'js>, value: Value<'js>) -> String {
    let is_data = value.is_object() && !value.is_error() && !value.is_function();
    let as_data = is_data.then(|| json(context, value.clone()).ok()).flatten();
    let as_text = || Some(value.get::<Coerced<String>>().ok()?.0);
    let shown = as_data.flatten().or_else(as_text);
    // A value with a circle in it has thrown on the way.
    context.catch();
    shown.unwrap_or_else(|| value.type_name().to_owned())
}

fn explain(context: &Ctx<'_>, error: &rquickjs::Error) -> FaultReason {
    let thrown = context.catch();
    let field = |name: &str| thrown.as_object()?.get::<_, Option<String>>(name).ok()?;
    let line = field("stack").and_then(|stack| {
        let place = stack.split_once(&format!("{FILE_NAME}:"))?.1;
        let digits = place.split(|letter: char| !letter.is_ascii_digit());
        { digits }.next()?.parse().ok()
    });
    let (kind, message) = match field("message") {
        _ if !error.is_exception() => (None, error.to_string()),
        Some(message) => (field("name"), message),
        None => (None, show(context, thrown.clone())),
    };
    match (kind.as_deref(), message.as_str()) {
        // With no memory left even for an error, QuickJS throws null.
        _ if thrown.is_null() => FaultReason::OutOfMemory { line },
        (Some("InternalError"), "out of memory") => FaultReason::OutOfMemory { line },
        (Some("RangeError"), "Maximum call stack size exceeded") => FaultReason::TooDeep { line },
        (kind, message) => FaultReason::Raised {
            kind: excerpt(kind.unwrap_or("Error")),
            message: excerpt(message),
            line,
        },
    }
}
