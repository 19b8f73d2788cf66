//! `structuredClone`.

use std::collections::HashMap;

use rquickjs::function::{Constructor, Opt, This};
use rquickjs::{Array, Atom, Ctx, Exception, Function, Object, Result, Value};

use super::builtin::{self, Builtin, define};
use super::{call, console};

pub fn structured_clone<'js>(context: Ctx<'js>, Opt(value): Opt<Value<'js>>) -> Result<Value<'js>> {
    let missing = || Exception::throw_type(&context, "structuredClone needs a value");
    let mut cloner = Cloner::default();
    let copy = cloner.copy(value.ok_or_else(missing)?)?;
    // Not by recursion, which a long chain of objects would overflow.
    while let Some((builtin, original, copy)) = cloner.unfilled.pop() {
        call::check(&context)?;
        cloner.fill(builtin, &original, &copy)?;
    }
    Ok(copy)
}

#[derive(Default)]
struct Cloner<'js> {
    copies: HashMap<Object<'js>, Object<'js>>,
    unfilled: Vec<(Builtin, Object<'js>, Object<'js>)>,
}

impl<'js> Cloner<'js> {
    fn copy(&mut self, value: Value<'js>) -> Result<Value<'js>> {
        let context = value.ctx();
        let Some(original) = value.as_object() else {
            return match value.is_symbol() {
                true => Err(refuse(&value)?),
                false => Ok(value),
            };
        };
        if let Some(known) = self.copies.get(original) {
            return Ok(known.clone().into_value());
        }
        let class = |name: &str| context.globals().get::<_, Constructor<'js>>(name);
        let builtin = Builtin::of(original)?;
        let copy: Object<'js> = match builtin {
            Builtin::Plain => Object::new(context.clone())?,
            Builtin::Array => Array::new(context.clone())?.into_object(),
            Builtin::Map => class("Map")?.construct(())?,
            Builtin::Set => class("Set")?.construct(())?,
            Builtin::RegExp => class("RegExp")?.construct((value.clone(),))?,
            Builtin::TypedArray => class(&builtin::tag(original)?)?.construct((value.clone(),))?,
            Builtin::ArrayBuffer => builtin::invoke(original, "slice")?,
            Builtin::Boxed => class("Object")?
                .construct((builtin::invoke::<Value<'js>>(original, "valueOf")?,))?,
            Builtin::Error => {
                let name: Value<'js> = original.get("name")?;
                let known = name.get().and_then(|name: String| class(&name));
                let class = known.or_else(|_| class("Error"))?;
                class.construct((original.get::<_, Value<'js>>("message")?,))?
            }
            Builtin::Function | Builtin::Promise | Builtin::Opaque => return Err(refuse(&value)?),
        };
        self.copies.insert(original.clone(), copy.clone());
        self.unfilled
            .push((builtin, original.clone(), copy.clone()));
        Ok(copy.into_value())
    }

    fn fill(&mut self, builtin: Builtin, original: &Object<'js>, copy: &Object<'js>) -> Result<()> {
        match builtin {
            Builtin::Map | Builtin::Set => {
                let add: Function<'js> = copy.get(if builtin == Builtin::Map {
                    "set"
                } else {
                    "add"
                })?;
                for entry in builtin::entries(original)? {
                    let (key, value) = entry?;
                    call::check(copy.ctx())?;
                    add.call::<_, Value<'js>>((
                        This(copy.clone()),
                        self.copy(key)?,
                        self.copy(value)?,
                    ))?;
                }
            }
            Builtin::Plain | Builtin::Array => {
                for field in original.props::<Atom<'js>, Value<'js>>() {
                    let (key, value) = field?;
                    define(copy, key, self.copy(value)?)?;
                }
                if let Some(list) = original.as_array() {
                    copy.set("length", list.len())?;
                }
            }
            _ => {}
        }
        Ok(())
    }
}

fn refuse(value: &Value<'_>) -> Result<rquickjs::Error> {
    let message = format!("{} could not be cloned.", console::quote(value));
    let error = Exception::from_message(value.ctx().clone(), &message)?;
    error.set("name", "DataCloneError")?;
    Ok(error.throw())
}
