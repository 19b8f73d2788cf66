//! Makes a misspelt field of our data an error.
//!
//! Our objects and lists inherit from a proxy, so only a field that they lack ever reaches it.

use podhradi_arena::FaultReason;
use rquickjs::function::This;
use rquickjs::object::Property;
use rquickjs::proxy::ProxyHandler;
use rquickjs::{Function, Object, Proxy, Result, Value};

use super::fault;
use super::natives::Natives;
use super::stack::Stack;
use crate::script::cleaning::{MOST_FIELDS, excerpt};

/// The language itself asks any object for these.
const PROBES: [&str; 2] = ["toJSON", "then"];

/// A prototype that has all of the built-in `class`'s, and refuses any other field but the
/// `optional` ones.
pub fn strict_prototype<'js>(
    natives: &mut Natives<'js>,
    class: &str,
    optional: &'static [&str],
) -> Result<Object<'js>> {
    let context = natives.context.clone();
    let global = |name| context.globals().get::<_, Object<'js>>(name);
    let target = Object::new_proto(context.clone(), Some(&global(class)?.get("prototype")?))?;
    let handler = Object::new_proto(context.clone(), None)?;
    let trap =
        move |This(handler), target, key, receiver| read(&handler, target, key, receiver, optional);
    handler.set("get", natives.add(trap)?)?;
    let proxy = Proxy::new(
        context.clone(),
        target,
        ProxyHandler::from_object(handler.clone())?,
    )?;
    let prototype = Object::new_proto(context.clone(), Some(&proxy))?;
    // Not in the closure, where the collector could not see them.
    handler.set("methods", prototype.clone())?;
    handler.set("reflect", global("Reflect")?.get::<_, Value<'js>>("get")?)?;
    Ok(prototype)
}

fn read<'js>(
    handler: &Object<'js>,
    target: Object<'js>,
    key: Value<'js>,
    receiver: Value<'js>,
    optional: &[&str],
) -> Result<Value<'js>> {
    let context = handler.ctx();
    if target.contains_key(key.clone())? {
        let reflect: Function<'js> = handler.get("reflect")?;
        let found: Value<'js> = reflect.call((target, key.clone(), receiver))?;
        if found.is_function() {
            // Next time it is found before the proxy.
            let method = Property::from(found.clone()).writable().configurable();
            handler
                .get::<_, Object<'js>>("methods")?
                .prop(key, method)?;
        }
        return Ok(found);
    }
    let missing = Ok(Value::new_undefined(context.clone()));
    let (Some(field), Some(owner)) = (key.as_string(), receiver.as_object()) else {
        return missing;
    };
    let (field, absences) = (field.to_string_lossy()?, &super::source().absences);
    let is_index = field.parse::<f64>().is_ok() || matches!(&*field, "undefined" | "null");
    if owner.is_array() && is_index
        || PROBES.iter().chain(optional).any(|name| *name == field)
        || absences.is_expected_anywhere(&field)
        // `if (position.board)` tells the games apart. A position has no flag to misspell.
        || absences.is_tested(&field) && owner.contains_key("you")?
    {
        return missing;
    }
    let line = Stack::here(context).line_of_caller();
    if line.is_none_or(|line| absences.is_expected_at(&field, line)) {
        return missing;
    }
    let known = match owner.is_array() {
        true => vec!["length".to_owned()],
        false => owner
            .keys()
            .flatten()
            .take(MOST_FIELDS)
            .map(|name: String| excerpt(&name))
            .collect(),
    };
    let field = excerpt(&field);
    let reason = FaultReason::UnknownField { field, known, line };
    Err(fault::throw(context, reason))
}
