//! What stands before an object's braces: its class, or all that there is to say of a function or
//! an error.

use rquickjs::function::This;
use rquickjs::{Function, Object, Result, Value};

use super::super::builtin::{self, text, to_text};
use super::super::stack;

/// The name of its class, unless it has no prototype.
pub fn class_of(object: &Object<'_>) -> Result<Option<String>> {
    if object.get_prototype().is_none() {
        return Ok(None);
    }
    let class: Value<'_> = object.get("constructor")?;
    let name = class.as_function().map(|class| text(class.get("name")?));
    let name = name
        .transpose()?
        .filter(|name| !name.is_empty() && name != "Iterator");
    // A generator's is no function, a class may have no name, and Node 20 has no `Iterator`.
    Ok(Some(name.unwrap_or_else(|| "Object".to_owned())))
}

/// Such as `Map(2)`, with `size` in its brackets.
pub fn label(object: &Object<'_>, size: &str) -> Result<String> {
    let (class, tag) = (class_of(object)?, builtin::tag(object)?);
    if let "Map Iterator" | "Set Iterator" = &*tag {
        return Ok(format!("[{tag}]"));
    }
    let label = match &class {
        Some(class) => format!("{class}{size}"),
        None => format!("[Object{size}: null prototype]"),
    };
    Ok(match tag.is_empty() || class.as_ref() == Some(&tag) {
        true => label,
        false => format!("{label} [{tag}]"),
    })
}

pub fn function(function: &Object<'_>) -> Result<String> {
    let name = text(function.get("name")?)?;
    let source = to_text(function)?;
    let after_keyword = source
        .strip_prefix("class")
        .filter(|_| function.is_constructor());
    if after_keyword.is_some() {
        let name = if name.is_empty() {
            "(anonymous)"
        } else {
            &name
        };
        let parent = function
            .get_prototype()
            .map(|parent| text(parent.get("name")?));
        return Ok(
            match parent.transpose()?.filter(|parent| !parent.is_empty()) {
                Some(parent) => format!("[class {name} extends {parent}]"),
                None => format!("[class {name}]"),
            },
        );
    }
    let kind = class_of(function)?.unwrap_or_else(|| "Function".to_owned());
    Ok(match name.is_empty() {
        true => format!("[{kind} (anonymous)]"),
        false => format!("[{kind}: {name}]"),
    })
}

/// With the calls within the bot's file.
pub fn error(error: &Object<'_>) -> Result<String> {
    let to_string: Function<'_> = builtin::statics(error, "Error", "prototype")?.get("toString")?;
    let mut heading = text(to_string.call((This(error.clone()),))?)?;
    let (name, class) = (
        text(error.get("name")?)?,
        class_of(error)?.unwrap_or_default(),
    );
    if class.ends_with("Error") && name.ends_with("Error") && !heading.contains(&class) {
        let both = format!("{class} [{name}]");
        heading = heading.replacen(&name, if class.contains(&name) { &class } else { &both }, 1);
    }
    let trace = text(error.get("stack")?)?;
    let frames: Vec<_> = trace
        .lines()
        .filter(|frame| stack::line_of(frame).is_some())
        .take(10)
        .collect();
    Ok(match frames.is_empty() {
        true => format!("[{heading}]"),
        false => format!("{heading}\n{}", frames.join("\n")),
    })
}
