//! JavaScript, in QuickJS. This runs inside the sandbox's child, and answers its requests.

mod bot;
mod builtin;
mod call;
mod clone;
mod console;
mod data;
mod failure;
mod fault;
mod fields;
mod fixed_fields;
mod games;
mod globals;
mod heap;
mod loops;
mod natives;
mod source;
mod stack;
mod system;

use std::io;
use std::sync::OnceLock;
use std::time::Duration;

use podhradi_arena::Script;
use rquickjs::context::intrinsic;
use rquickjs::{Context, Ctx, Runtime};
use serde_json::Value;

use crate::script::protocol::{Answer, Opening, Task, read_request};
use call::Call;
use failure::Failure;
use games::Games;
use heap::Heap;
use source::Source;
use stack::Stack;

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

/// A process runs one bot.
static SOURCE: OnceLock<Source> = OnceLock::new();

fn source() -> &'static Source {
    SOURCE.get_or_init(Source::default)
}

/// Reads a script and then requests from standard input, and answers each, until the input ends.
pub fn serve() -> io::Result<()> {
    let mut line = String::new();
    read_line(&mut line)?;
    let opening: Opening = serde_json::from_str(&line)?;
    SOURCE.get_or_init(|| Source::new(&opening.source));
    read_line(&mut line)?;
    while !line.is_empty() {
        let heap = Heap::default();
        let context = new_context(&heap).map_err(io::Error::other)?;
        context.with(|context| play(&context, heap, &mut line))?;
    }
    Ok(())
}

/// Leaves `line` empty at the end of the input.
fn read_line(line: &mut String) -> io::Result<()> {
    line.clear();
    system::read_line(line).map(drop)
}

/// With a runtime of its own.
fn new_context(heap: &Heap) -> rquickjs::Result<Context> {
    let runtime = Runtime::new_with_alloc(heap.clone())?;
    runtime.set_memory_limit(Script::MEMORY_BYTES);
    runtime.set_max_stack_size(STACK_BYTES);
    let context = Context::custom::<Intrinsics>(&runtime)?;
    let raw = context.as_raw();
    #[expect(unsafe_code, reason = "rquickjs gives the handler no context")]
    // SAFETY: The runtime has only this context, and calls the handler only while that runs code.
    let must_stop = move || call::must_stop(&unsafe { Ctx::from_raw(raw) });
    runtime.set_interrupt_handler(Some(Box::new(must_stop)));
    Ok(context)
}

/// Answers the request in `line` and the next ones, up to one that needs a new runtime.
fn play(context: &Ctx<'_>, heap: Heap, line: &mut String) -> io::Result<()> {
    let mut games = Games::new(context, heap);
    while !line.is_empty() {
        let (request, data) = read_request(line)?;
        let time = Duration::try_from_secs_f64(request.time).unwrap_or(Duration::MAX);
        call::with(|call| *call = Call::new(request.seed, time));
        let result = match request.task {
            Task::Start if !games.can_start() => return Ok(()),
            Task::Start => games.start(data),
            Task::Resume => games.bot().and_then(|bot| bot.start(data)),
            Task::Choose => games.choose(data),
            Task::Call(function) => games.bot().and_then(|bot| bot.call(&function, data)),
        };
        answer(context, result.map_err(|trouble| trouble.explain(context)))?;
        read_line(line)?;
    }
    Ok(())
}

fn answer(context: &Ctx<'_>, result: Result<Value, Failure>) -> io::Result<()> {
    // A bot that swallowed the error of a limit is at fault all the same.
    let result = match call::with(|call| call.stopped.take()) {
        Some(stopped) => Err(stopped),
        None => result.and_then(|value| {
            call::passed_limit(context, &Stack::default()).map_or(Ok(value), Err)
        }),
    };
    let (result, calls) = match result {
        Ok(value) => (Ok(value), Vec::new()),
        Err(Failure { reason, calls }) => (Err(reason), calls),
    };
    let answer = Answer {
        result,
        calls,
        output: call::with(|call| std::mem::take(&mut call.output)),
        visits: call::with(|call| std::mem::take(&mut call.visits)),
        slept: 0.0,
    };
    let mut line = serde_json::to_vec(&answer)?;
    line.push(b'\n');
    system::write(&line)
}
