//! A deserializer that takes a value the way its author meant it.

use std::borrow::Cow;
use std::cell::OnceCell;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeSeed, Deserializer, Error as _, IntoDeserializer, Visitor};
use serde_json::{Error, Map, Number, Value};

use crate::as_typed::yaml_number;
use crate::children::{Child, Entries, Items};
use crate::place::Place;
use crate::report::{WARNINGS_MAX, Warnings};
use crate::spelling::{fold, is_same_name, unknown};

/// What one reading has found.
#[derive(Default)]
pub(crate) struct Notes {
    pub(crate) warnings: Warnings,
    /// Set where only some keys are read, since a suggestion for each of the others is slow.
    pub(crate) passes_over_keys: bool,
    /// The innermost place that an error has come from.
    pub(crate) error_place: OnceCell<String>,
}

pub(crate) struct Lenient<'a> {
    value: Cow<'a, Value>,
    place: Place<'a>,
    notes: &'a Notes,
}

impl<'a> Lenient<'a> {
    pub(crate) fn new(value: &'a Value, place: Place<'a>, notes: &'a Notes) -> Self {
        Self {
            value: Cow::Borrowed(value),
            place,
            notes,
        }
    }

    fn warn(&self, place: Place<'_>, cause: String) {
        let warning = (place.to_string(), cause);
        self.notes.warnings.borrow_mut().push(warning);
    }

    /// A key is read like a value, so that it can be a number or an enum.
    fn entry<'b>(&'b self, key: &'b str, value: &'b Value) -> (Lenient<'b>, Lenient<'b>) {
        let value = Lenient::new(value, Place::Key(&self.place, key), self.notes);
        let key = Lenient {
            value: Cow::Owned(key.trim().into()),
            place: self.place,
            notes: self.notes,
        };
        (key, value)
    }

    /// The entries of `map` under the names that `fields` gives them.
    fn fields<'b>(
        &'b self,
        map: &'b Map<String, Value>,
        fields: &[&'b str],
    ) -> Vec<(Lenient<'b>, Lenient<'b>)> {
        let mut entries = Vec::new();
        for (key, value) in map {
            match known(key, fields) {
                None if self.notes.passes_over_keys => {}
                // A key with nothing after it takes its default.
                Some(_) if value.is_null() => {}
                Some(field) => entries.push(self.entry(field, value)),
                None if key == "$schema" || self.notes.warnings.borrow().len() > WARNINGS_MAX => {}
                None => {
                    let cause = unknown("key", key, fields.iter().copied());
                    self.warn(Place::Key(&self.place, key), cause);
                }
            }
        }
        entries
    }

    /// The number here, quoted or not. `5.0` is a whole number too.
    fn number(&self) -> Value {
        const EXACT_MAX: f64 = (1_u64 << 53) as f64;
        let number = match &*self.value {
            Value::Number(number) => Some(number.clone()),
            Value::String(text) => yaml_number(text.trim()),
            _ => None,
        };
        match number.as_ref().and_then(Number::as_f64) {
            Some(whole) if whole.fract() == 0.0 && whole.abs() < EXACT_MAX => (whole as i64).into(),
            _ => number.map_or_else(|| self.value.as_ref().clone(), Value::Number),
        }
    }

    /// Much of the world writes a thousand as `1.000`.
    fn warn_of_thousands(&self) {
        let typed = self.value.as_str().map(str::trim);
        if let Some(units) = typed.and_then(|typed| typed.strip_suffix(".000")) {
            let cause = format!("`{units}.000` is read as {units}; write {units} or {units}000");
            self.warn(self.place, cause);
        }
    }

    fn mismatch(&self, expected: &str) -> Error {
        let found = match &*self.value {
            Value::Null => "nothing".to_owned(),
            Value::Array(_) => "a list".to_owned(),
            Value::Object(_) => "keys and values".to_owned(),
            scalar => scalar.to_string(),
        };
        Error::custom(format!("expected {expected}, found {found}"))
    }
}

fn known<'n>(typed: &str, names: &[&'n str]) -> Option<&'n str> {
    let exact = names.iter().find(|&&name| name == typed);
    let respelt = || names.iter().find(|name| is_same_name(name, typed));
    exact.or_else(respelt).copied()
}

macro_rules! whole_numbers {
    ($($method:ident $kind:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            let number = self.number();
            if serde_json::from_value::<$kind>(number.clone()).is_err() {
                // Most keys have narrower limits than their type, whose range would mislead.
                return Err(self.mismatch(&match number.as_f64() {
                    Some(it) if it < $kind::MIN as f64 => format!("a whole number from {}", $kind::MIN),
                    Some(it) if it >= $kind::MAX as f64 => "a smaller whole number".to_owned(),
                    _ => "a whole number".to_owned(),
                }));
            }
            self.warn_of_thousands();
            number.$method(visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for Lenient<'_> {
    type Error = Error;

    whole_numbers! {
        deserialize_i8 i8 deserialize_i16 i16 deserialize_i32 i32 deserialize_i64 i64
        deserialize_u8 u8 deserialize_u16 u16 deserialize_u32 u32 deserialize_u64 u64
    }

    serde::forward_to_deserialize_any! { char bytes byte_buf unit unit_struct }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.value.into_owned().deserialize_any(visitor)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_f64(visitor)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.number().as_f64() {
            Some(number) => visitor.visit_f64(number),
            None => Err(self.mismatch("a number such as 1.5")),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match (&*self.value, self.value.as_str().map(fold).as_deref()) {
            (Value::Bool(true), _) | (_, Some("true" | "yes" | "on")) => visitor.visit_bool(true),
            (Value::Bool(false), _) | (_, Some("false" | "no" | "off")) => {
                visitor.visit_bool(false)
            }
            _ => Err(self.mismatch("true or false")),
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match &*self.value {
            Value::String(text) => visitor.visit_str(text),
            scalar @ (Value::Number(_) | Value::Bool(_)) => visitor.visit_str(&scalar.to_string()),
            _ => Err(self.mismatch("a text (in quotes, if it has `: ` or brackets)")),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_str(visitor)
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match *self.value {
            Value::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let items = match &*self.value {
            Value::Array(items) => items.as_slice(),
            Value::Null => &[],
            Value::String(text) if text.trim().is_empty() => &[],
            // Commas may part several entries, or belong to one.
            Value::String(text) if text.contains(',') => {
                return Err(self.mismatch("a list in brackets, such as [a, b] or [\"a, b\"]"));
            }
            Value::Object(_) => return Err(self.mismatch("a list")),
            only => std::slice::from_ref(only),
        };
        let filled = items.iter().enumerate().filter(|(_, item)| !item.is_null());
        let place = |index| Place::Item(&self.place, index);
        let items = filled.map(|(index, item)| Lenient::new(item, place(index), self.notes));
        Items(items).visit(visitor)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        _length: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let entries: Vec<_> = match &*self.value {
            Value::Object(map) => map.iter().filter(|(_, value)| !value.is_null()).collect(),
            Value::Null => Vec::new(),
            _ => return Err(self.mismatch("keys and values")),
        };
        let entries = entries.iter().map(|(key, value)| self.entry(key, value));
        visitor.visit_map(Entries::new(entries))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match &*self.value {
            Value::Object(map) => {
                visitor.visit_map(Entries::new(self.fields(map, fields).into_iter()))
            }
            _ => self.deserialize_map(visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let variant = |typed: &str| {
            let cause = || Error::custom(unknown("value", typed, variants.iter().copied()));
            known(typed, variants).ok_or_else(cause)
        };
        match &*self.value {
            Value::String(typed) => visitor.visit_enum(variant(typed)?.into_deserializer()),
            Value::Object(map) if map.len() == 1 => {
                let (typed, value) = map.iter().next().expect("the map has one entry");
                let entry = std::iter::once(self.entry(variant(typed)?, value));
                visitor.visit_enum(MapAccessDeserializer::new(Entries::new(entry)))
            }
            _ => Err(self.mismatch(&format!("one of {}", variants.join(", ")))),
        }
    }
}

impl Child for Lenient<'_> {
    fn read<'de, S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Error> {
        let (place, notes) = (self.place, self.notes);
        seed.deserialize(self).inspect_err(|_| {
            notes.error_place.get_or_init(|| place.to_string());
        })
    }
}
