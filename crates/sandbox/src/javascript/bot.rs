//! One run of a bot's file, and the calls of its functions.

use std::collections::HashMap;

use podhradi_arena::FaultReason;
use rquickjs::context::EvalOptions;
use rquickjs::function::Rest;
use rquickjs::{Array, Ctx, Function, Value};
use serde_json::Value as Json;

use super::data::Data;
use super::failure::Failure;
use super::fixed_fields::FixedFields;
use super::natives::Natives;
use super::stack::FILE_NAME;
use super::{console, globals};

#[derive(Clone)]
pub struct Bot<'js> {
    context: Ctx<'js>,
    data: Data<'js>,
    hears_ends: bool,
    functions: HashMap<String, Function<'js>>,
    fixed: FixedFields<'js>,
}

pub enum Trouble {
    Engine(rquickjs::Error),
    Fault(FaultReason),
}

impl From<rquickjs::Error> for Trouble {
    fn from(error: rquickjs::Error) -> Self {
        Self::Engine(error)
    }
}

impl Trouble {
    pub fn explain(self, context: &Ctx<'_>) -> Failure {
        match self {
            Self::Engine(error) => Failure::of_error(context, &error),
            Self::Fault(reason) => reason.into(),
        }
    }
}

impl<'js> Bot<'js> {
    /// Runs the file from its top.
    pub fn load(natives: &mut Natives<'js>) -> Result<Self, Trouble> {
        globals::furnish(natives)?;
        let mut bot = Self {
            context: natives.context.clone(),
            data: Data::new(natives)?,
            hears_ends: false,
            functions: HashMap::new(),
            fixed: FixedFields::default(),
        };
        let mut options = EvalOptions::default();
        (options.strict, options.filename) = (false, Some(FILE_NAME.to_owned()));
        let text = super::source().text.as_str();
        (bot.context).eval_with_options::<Value<'_>, _>(text, options)?;
        bot.hears_ends = bot.function("ended").is_ok();
        // Found once for all games. A solver has none.
        let _ = bot.function("choose");
        Ok(bot)
    }

    /// Takes the fields of every position of a game, and says whether the file defines `ended`.
    pub fn start(&mut self, shared: &str) -> Result<Json, Trouble> {
        self.fixed = FixedFields::read(&mut self.data, shared)?;
        Ok(self.hears_ends.into())
    }

    /// Learns the shapes of a question's objects, unseen by the bot.
    pub fn rehearse(&mut self, question: &str) -> Result<(), Trouble> {
        Ok(self.data.read(question).map(drop)?)
    }

    pub fn call(&mut self, function: &str, arguments: &str) -> Result<Json, Trouble> {
        let arguments: Vec<Value<'_>> = self.data.read(arguments)?.get()?;
        let result = self.function(function)?.call((Rest(arguments),))?;
        let result = json(result)?.and_then(|json| serde_json::from_str(&json).ok());
        Ok(result.unwrap_or_default())
    }

    /// Finds the index of what `choose` returns.
    pub fn choose(&mut self, arguments: &str) -> Result<Json, Trouble> {
        let arguments: Array<'_> = self.data.read(arguments)?.get()?;
        let (position, moves): (Value<'_>, Array<'_>) = (arguments.get(0)?, arguments.get(1)?);
        if let Some(position) = position.as_object() {
            self.fixed.add_to(position, &mut self.data)?;
        }
        // The bot may sort its list, and then an index means a place in the sorted one.
        let offered: Vec<Value<'_>> = moves.iter().collect::<Result<_, _>>()?;
        let answer: Value<'_> = self.function("choose")?.call((position, moves.clone()))?;
        let chosen = match answer.as_number() {
            Some(index) if f64::from(index as u32) == index => {
                moves.as_object().get(index as u32)?
            }
            _ => answer.clone(),
        };
        if let Some(index) = offered.iter().position(|offer| *offer == chosen) {
            return Ok(index.into());
        }
        let copy = json(chosen)?;
        for (index, offer) in offered.into_iter().enumerate() {
            if json(offer)? == copy {
                return Ok(index.into());
            }
        }
        // `Data` has not built a move's `after` if the file cannot see it.
        let text = console::quote(&answer).replace("after: undefined", "after: [Array]");
        Err(Trouble::Fault(FaultReason::NotAMove { text }))
    }

    fn function(&mut self, name: &str) -> Result<Function<'js>, Trouble> {
        if let Some(known) = self.functions.get(name) {
            return Ok(known.clone());
        }
        // A `const` is no property of the global object.
        let lookup = format!("typeof {name} === 'function' ? {name} : undefined");
        let found: Option<Function<'js>> = self.context.eval(lookup)?;
        let name = name.to_owned();
        let Some(function) = found else {
            return Err(Trouble::Fault(FaultReason::NoFunction { name }));
        };
        self.functions.insert(name, function.clone());
        Ok(function)
    }
}

fn json(value: Value<'_>) -> rquickjs::Result<Option<String>> {
    let json = value.ctx().clone().json_stringify(value)?;
    json.map(|json| json.to_string()).transpose()
}
