//! The fields that every position of a game has.
//!
//! Building them takes longer than seeing that the bot has left them alone, so they are built again
//! only after it has not.

use rquickjs::{Atom, Object, Result, Value};

use super::builtin::define;
use super::data::Data;

type Fields<'js> = Vec<(Atom<'js>, Value<'js>)>;

#[derive(Clone, Default)]
pub struct FixedFields<'js> {
    json: String,
    fields: Fields<'js>,
    /// The objects and lists within them, each with what it held at first.
    watched: Vec<(Object<'js>, Fields<'js>)>,
}

impl<'js> FixedFields<'js> {
    pub fn read(data: &mut Data<'js>, json: &str) -> Result<Self> {
        let mut fixed = Self::default();
        if let Some(object) = data.read(json)?.as_object() {
            (fixed.json, fixed.fields) = (json.to_owned(), fields_of(object)?);
        }
        for (name, value) in fixed.fields.clone() {
            // Even watching all the rules would show in a league, and most files never name them.
            if value.is_array()
                || value.is_object() && super::source().text.contains(&name.to_string()?)
            {
                fixed.watch(&value)?;
            }
        }
        Ok(fixed)
    }

    pub fn add_to(&mut self, position: &Object<'js>, data: &mut Data<'js>) -> Result<()> {
        if self.have_changed()? {
            *self = Self::read(data, &self.json)?;
        }
        (self.fields.iter()).try_for_each(|(name, value)| define(position, name.clone(), value))
    }

    fn watch(&mut self, value: &Value<'js>) -> Result<()> {
        if let Some(object) = value.as_object() {
            let fields = fields_of(object)?;
            fields.iter().try_for_each(|(_, inner)| self.watch(inner))?;
            self.watched.push((object.clone(), fields));
        }
        Ok(())
    }

    fn have_changed(&self) -> Result<bool> {
        for (object, fields) in &self.watched {
            if fields_of(object)? != *fields {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn fields_of<'js>(object: &Object<'js>) -> Result<Fields<'js>> {
    object.props().collect()
}
