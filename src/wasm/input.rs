//! Reads JavaScript values into Rust types.
//!
//! serde-wasm-bindgen does this too, but its messages bring floating-point printing into the wasm, 7 KB
//! gzipped. Only the project's own typed code sends these values, so one message is enough.

use std::fmt;

use js_sys::{Array, Object};
use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, Expected, IntoDeserializer, Unexpected, Visitor};
use wasm_bindgen::prelude::*;

use crate::error::Error;

pub(super) fn from_js<T: DeserializeOwned>(value: &JsValue) -> Result<T, Error> {
    T::deserialize(Value(value.clone())).map_err(|mismatch| Error::new(mismatch.to_string()))
}

#[derive(Debug)]
struct Mismatch;

impl fmt::Display for Mismatch {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an argument has the wrong type")
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }

    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Self {
        Self
    }

    fn invalid_value(_: Unexpected, _: &dyn Expected) -> Self {
        Self
    }
}

struct Value(JsValue);

impl Value {
    fn entries<'de>(&self) -> MapDeserializer<'de, impl Iterator<Item = (Self, Self)> + use<>, Mismatch> {
        let entries = if self.0.is_object() { Object::entries(self.0.unchecked_ref()) } else { Array::new() };
        MapDeserializer::new(
            entries
                .into_iter()
                .map(Array::unchecked_from_js)
                .map(|entry| (Self(entry.get(0)), Self(entry.get(1)))),
        )
    }
}

impl IntoDeserializer<'_, Mismatch> for Value {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Value {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match (self.0.as_f64(), self.0.as_string()) {
            (Some(number), _) if number == number.trunc() => visitor.visit_i64(number as i64),
            (Some(number), _) => visitor.visit_f64(number),
            (_, Some(text)) => visitor.visit_string(text),
            _ => Err(Mismatch),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_bool(self.0.is_truthy())
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if self.0.is_null_or_undefined() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_seq(SeqDeserializer::new(Array::from(&self.0).into_iter().map(Self)))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Mismatch> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        visitor.visit_map(self.entries())
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        match self.0.as_string() {
            Some(variant) => visitor.visit_enum(variant.into_deserializer()),
            None => visitor.visit_enum(MapAccessDeserializer::new(self.entries())),
        }
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct tuple_struct map identifier ignored_any
    }
}
