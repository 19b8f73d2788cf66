//! Between JSON and Python's values.

use rustpython_vm::builtins::{PyFloat, PyInt, PyList, PyStr, PyTuple};
use rustpython_vm::{AsObject, PyObjectRef, PyResult, VirtualMachine};
use serde_json::Value;

pub fn read(json: &str, machine: &VirtualMachine) -> PyResult {
    let value = serde_json::from_str(json);
    let value = value.map_err(|error| machine.new_value_error(error.to_string()))?;
    convert(value, machine)
}

fn convert(value: Value, machine: &VirtualMachine) -> PyResult {
    let context = &machine.ctx;
    Ok(match value {
        Value::Null => context.none(),
        Value::Bool(truth) => context.new_bool(truth).into(),
        Value::Number(number) => match number.as_i128() {
            Some(whole) => context.new_int(whole).into(),
            None => context
                .new_float(number.as_f64().unwrap_or_default())
                .into(),
        },
        Value::String(text) => context.new_str(text).into(),
        Value::Array(items) => {
            let items = items.into_iter().map(|item| convert(item, machine));
            context.new_list(items.collect::<PyResult<_>>()?).into()
        }
        Value::Object(fields) => {
            let dictionary = context.new_dict();
            for (name, value) in fields {
                let name = context.intern_str(name.as_str());
                dictionary.set_item(name, convert(value, machine)?, machine)?;
            }
            dictionary.into()
        }
    })
}

/// What a function returned. Anything but plain data and flat lists of it is given as its `repr`.
pub fn write(value: &PyObjectRef, machine: &VirtualMachine) -> PyResult<Value> {
    if value.downcastable::<PyList>() || value.downcastable::<PyTuple>() {
        let items: Vec<PyObjectRef> = value.clone().try_into_value(machine)?;
        return items.iter().map(|item| plain(item, machine)).collect();
    }
    plain(value, machine)
}

fn plain(value: &PyObjectRef, machine: &VirtualMachine) -> PyResult<Value> {
    Ok(if machine.is_none(value) {
        Value::Null
    } else if value.class().is(machine.ctx.types.bool_type) {
        value.clone().try_to_bool(machine)?.into()
    } else if let Some(whole) = value.downcast_ref::<PyInt>() {
        whole.try_to_primitive::<i64>(machine)?.into()
    } else if let Some(number) = value.downcast_ref::<PyFloat>() {
        number.to_f64().into()
    } else if let Some(text) = value.downcast_ref::<PyStr>() {
        text.to_string_lossy().into()
    } else {
        value.repr(machine)?.to_string_lossy().into()
    })
}
