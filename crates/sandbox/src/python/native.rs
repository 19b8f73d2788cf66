//! All that Python can call outside itself: printing, random numbers, arithmetic, and the
//! sources of its library.

use rustpython_vm::builtins::{PyDictRef, PyStrRef};
use rustpython_vm::compiler::Mode;
use rustpython_vm::function::ArgIntoFloat;
use rustpython_vm::scope::Scope;
use rustpython_vm::{PyObjectRef, PyResult, VirtualMachine};

use crate::{FILE_NAME, call};

const STANDARD_MODULES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/library.rs"));
/// The standard ones of these are native, or need the system.
const OWN_MODULES: [(&str, &str); 4] = [
    ("inspect", include_str!("own_inspect.py")),
    ("math", include_str!("own_math.py")),
    ("random", include_str!("own_random.py")),
    ("warnings", include_str!("own_warnings.py")),
];

type Arithmetic = (&'static str, fn(f64) -> f64);
const ARITHMETIC: [Arithmetic; 15] = [
    ("sqrt", f64::sqrt),
    ("cbrt", f64::cbrt),
    ("exp", f64::exp),
    ("ln", f64::ln),
    ("log2", f64::log2),
    ("log10", f64::log10),
    ("sin", f64::sin),
    ("cos", f64::cos),
    ("tan", f64::tan),
    ("asin", f64::asin),
    ("acos", f64::acos),
    ("atan", f64::atan),
    ("sinh", f64::sinh),
    ("cosh", f64::cosh),
    ("tanh", f64::tanh),
];

/// Makes the module `_podhradi`, then runs `prelude.py` and gives its globals.
pub fn run_prelude(machine: &VirtualMachine) -> PyResult<PyDictRef> {
    let functions = machine.ctx.new_dict();
    let add = |name: &str, function: PyObjectRef| functions.set_item(name, function, machine);
    add("write", machine.new_function("write", write).into())?;
    add(
        "random",
        machine.new_function("random", call::random).into(),
    )?;
    add("source", machine.new_function("source", source).into())?;
    for (name, function) in ARITHMETIC {
        let checked = move |number: ArgIntoFloat, machine: &VirtualMachine| -> PyResult<f64> {
            let number = number.into_float();
            let result = function(number);
            let is_undefined = result.is_nan() && !number.is_nan();
            match is_undefined || (number == 0.0 && result.is_infinite()) {
                true => Err(machine.new_value_error("math domain error")),
                false => Ok(result),
            }
        };
        add(name, machine.new_function(name, checked).into())?;
    }
    let module = machine.new_module("_podhradi", functions, None);
    let modules = machine.sys_module.get_attr("modules", machine)?;
    modules.set_item("_podhradi", module.into(), machine)?;

    let code = machine.compile(include_str!("prelude.py"), Mode::Exec, "prelude".to_owned());
    let code = code.map_err(|error| machine.new_syntax_error(&error, None))?;
    let scope: Scope = machine.new_scope_with_builtins();
    machine.run_code_obj(code, scope.clone())?;
    Ok(scope.globals)
}

fn write(text: PyStrRef, machine: &VirtualMachine) -> PyResult<()> {
    call::print(&text.to_string_lossy());
    super::stop_if_told(machine)
}

fn source(name: PyStrRef) -> Option<&'static str> {
    let mut modules = OWN_MODULES.iter().chain(STANDARD_MODULES);
    Some(modules.find(|(known, _)| name.to_str() == Some(*known))?.1)
}

/// Where the script is now, even if it is inside the library.
pub fn line_in_script(machine: &VirtualMachine) -> Option<u32> {
    let innermost = machine.current_frame();
    let mut frames = std::iter::successors(innermost, |frame| frame.next_external_frame(machine));
    let own = frames.find(|frame| frame.code.source_path().as_str() == FILE_NAME)?;
    Some(own.current_location().line.get() as u32)
}
