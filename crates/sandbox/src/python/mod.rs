//! Python, in RustPython without its `host_env`: the modules that reach the system are not built.

mod data;
mod native;
mod sweeper;

use std::io;

use podhradi_arena::FaultReason;
use podhradi_arena::protocol::{Opening, excerpt};
use rustpython_vm::builtins::{PyBaseExceptionRef, PyCode, PyDictRef};
use rustpython_vm::common::rc::PyRc;
use rustpython_vm::compiler::Mode;
use rustpython_vm::scope::Scope;
use rustpython_vm::signal::user_signal_channel;
use rustpython_vm::suggestion::offer_suggestions;
use rustpython_vm::{AsObject, PyObjectRef, PyRef, PyResult, Settings, VirtualMachine};
use serde_json::Value;

use crate::{FILE_NAME, Interpreter, call, no_function};
use sweeper::Sweeper;

/// The interpreter's own modules that stay. Among those that go are its clock, and its record of
/// the environment in which it was built.
const NATIVE_MODULES: &str = "_abc _ast _codecs _collections _functools _imp _io _operator _sre \
    _string _types _typing _warnings _weakref itertools";

pub fn serve(opening: &Opening) -> io::Result<()> {
    let mut settings = Settings::default();
    // The order of a set of strings must be the same in every run.
    settings.hash_seed = Some(0);
    let (interruptions, interrupted) = user_signal_channel();
    let python = rustpython_vm::Interpreter::with_init(settings, |machine| {
        machine.set_user_signal_channel(interrupted);
        let state = PyRc::get_mut(&mut machine.state).expect("nothing shares it yet");
        let stays = |name: &str| NATIVE_MODULES.split_whitespace().any(|kept| kept == name);
        state.module_defs.retain(|name, _| stays(name));
    });
    python.enter(|machine| {
        let prelude = native::run_prelude(machine);
        let prelude = prelude.map_err(|error| io::Error::other(explain(machine, &error)))?;
        let mut interpreter = Python {
            machine,
            prelude,
            source: &opening.source,
            code: None,
            sweeper: Sweeper::default(),
            globals: machine.ctx.new_dict(),
            shared: machine.ctx.new_dict().into(),
        };
        let interrupt = move || drop(interruptions.send(Box::new(stop_if_told)));
        crate::answer_requests(opening, &mut interpreter, interrupt)
    })
}

/// An exception would not do, since a bare `except` swallows any.
fn stop_if_told(machine: &VirtualMachine) -> PyResult<()> {
    if call::must_stop() {
        let line = native::line_in_script(machine);
        if let Some(call) = call::current().take() {
            call.abandon(line);
        }
    }
    Ok(())
}

struct Python<'a> {
    machine: &'a VirtualMachine,
    /// The globals of `prelude.py`.
    prelude: PyDictRef,
    source: &'a str,
    code: Option<PyRef<PyCode>>,
    globals: PyDictRef,
    shared: PyObjectRef,
    sweeper: Sweeper,
}

impl Python<'_> {
    fn explained<T>(&self, work: impl FnOnce() -> PyResult<T>) -> Result<T, FaultReason> {
        work().map_err(|error| explain(self.machine, &error))
    }

    fn function(&self, name: &str) -> Result<PyObjectRef, FaultReason> {
        let found = self.globals.get_item(name, self.machine).ok();
        let found = found.filter(|found| found.is_callable());
        found.ok_or_else(|| no_function(name))
    }
}

impl Interpreter for Python<'_> {
    fn load(&mut self) -> Result<(), FaultReason> {
        let machine = self.machine;
        let compile = || {
            let code = machine.compile(self.source, Mode::Exec, FILE_NAME.to_owned());
            code.map_err(|error| machine.new_syntax_error(&error, Some(self.source)))
        };
        let code = self.explained(|| self.code.clone().map_or_else(compile, Ok))?;
        self.code = Some(code.clone());
        // Its functions refer to it, so it would not be freed whole.
        self.globals.clear();
        self.globals = machine.ctx.new_dict();
        self.sweeper.before_load();
        self.explained(|| {
            let name = machine.ctx.new_str(FILE_NAME);
            let module = machine.new_module(FILE_NAME, self.globals.clone(), None);
            self.globals.set_item("__name__", name.into(), machine)?;
            let modules = machine.sys_module.get_attr("modules", machine)?;
            modules.set_item(FILE_NAME, module.into(), machine)?;
            let scope = Scope::with_builtins(None, self.globals.clone(), machine);
            machine.run_code_obj(code, scope).map(drop)
        })
    }

    fn defines(&mut self, function: &str) -> bool {
        self.function(function).is_ok()
    }

    fn call(&mut self, function: &str, arguments: &str) -> Result<Value, FaultReason> {
        self.sweeper.before_call();
        let (function, machine) = (self.function(function)?, self.machine);
        self.explained(|| {
            let arguments: Vec<PyObjectRef> =
                data::read(arguments, machine)?.try_into_value(machine)?;
            data::write(&function.call(arguments, machine)?, machine)
        })
    }

    fn share(&mut self, fields: &str) -> Result<(), FaultReason> {
        self.shared = self.explained(|| data::read(fields, self.machine))?;
        Ok(())
    }

    fn choose(&mut self, arguments: &str) -> Result<usize, FaultReason> {
        self.sweeper.before_call();
        let (function, machine) = (self.function("choose")?, self.machine);
        let answer = self.explained(|| {
            let arguments = (
                function,
                data::read(arguments, machine)?,
                self.shared.clone(),
            );
            let answer = self
                .prelude
                .get_item("ask", machine)?
                .call(arguments, machine)?;
            data::write(&answer, machine)
        })?;
        let index = answer.as_u64().map(|index| index as usize);
        index.ok_or_else(|| FaultReason::NotAMove {
            text: excerpt(answer.as_str().unwrap_or_default()),
        })
    }
}

fn explain(machine: &VirtualMachine, error: &PyBaseExceptionRef) -> FaultReason {
    let kinds = &machine.ctx.exceptions;
    let field = |name: &'static str| error.as_object().get_attr(name, machine).ok();
    let text = |value: PyObjectRef| Some(value.str(machine).ok()?.to_string_lossy().into_owned());
    let calls = error.__traceback__();
    let calls = calls.iter().flat_map(|calls| calls.iter());
    let own_calls = calls.filter(|call| call.frame.code.source_path().as_str() == FILE_NAME);
    let mut line = own_calls.last().map(|call| call.lineno.get() as u32);
    let mut message = text(error.clone().into()).unwrap_or_default();
    if error.fast_isinstance(kinds.syntax_error) && line.is_none() {
        line = field("lineno").and_then(|line| line.try_into_value(machine).ok());
        message = field("msg").and_then(text).unwrap_or(message);
    }
    if let Some(likely) = offer_suggestions(error, machine) {
        message += &format!(". Did you mean '{}'?", likely.to_string_lossy());
    }
    if error.fast_isinstance(kinds.recursion_error) {
        FaultReason::TooDeep { line }
    } else if error.fast_isinstance(kinds.memory_error) {
        FaultReason::OutOfMemory { line }
    } else {
        FaultReason::Raised {
            kind: excerpt(&error.class().name()),
            message: excerpt(&message),
            line,
        }
    }
}
