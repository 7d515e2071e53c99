//! Reading NBT that nobody vouches for.

use std::fmt;
use std::io::Read;
use std::marker::PhantomData;

use fastnbt::DeOpts;
use serde::Deserialize;
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, IgnoredAny, Visitor};

const DEPTH_MAX: u32 = 64;

/// Reads a stream to its end, unless that is more than `limit` bytes away.
pub fn unpack(stream: impl Read, limit: u64) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let read = stream.take(limit + 1).read_to_end(&mut bytes);
    read.map_err(|error| format!("it is damaged: {error}"))?;
    if bytes.len() as u64 > limit {
        let limit = limit >> 20;
        return Err(format!("it unpacks to more than the limit of {limit} MiB"));
    }
    Ok(bytes)
}

/// Each struct within `T` must stand in a [`Compound`].
pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    let options = || DeOpts::new().max_seq_len(bytes.len());
    // The library recurses without a limit, and an overflow of the stack would end the server.
    fastnbt::from_bytes_with_opts::<Shallow>(bytes, options())
        .and_then(|_| fastnbt::from_bytes_with_opts(bytes, options()))
        .map_err(|error| {
            // The library's message may quote a whole array.
            let cause: String = error.to_string().chars().take(120).collect();
            format!("it is damaged: {cause}")
        })
}

/// A struct that is never read from a list. Serde would take only a list's first entries, and the
/// library would then read the others as tags, whose depth nothing has checked.
#[derive(Default)]
pub struct Compound<T>(pub T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Compound<T> {
    fn deserialize<D: de::Deserializer<'de>>(tree: D) -> Result<Self, D::Error> {
        tree.deserialize_map(Fields(PhantomData)).map(Self)
    }
}

struct Fields<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Fields<T> {
    type Value = T;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a compound")
    }

    fn visit_map<A: de::MapAccess<'de>>(self, tags: A) -> Result<T, A::Error> {
        T::deserialize(MapAccessDeserializer::new(tags))
    }
}

/// Any tree that is not nested too deeply.
struct Shallow;

impl<'de> Deserialize<'de> for Shallow {
    fn deserialize<D: de::Deserializer<'de>>(tree: D) -> Result<Self, D::Error> {
        Depth(0).deserialize(tree).map(|()| Self)
    }
}

struct Depth(u32);

impl<'de> DeserializeSeed<'de> for Depth {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, tree: D) -> Result<(), D::Error> {
        if self.0 > DEPTH_MAX {
            let cause = format!("nested more than {DEPTH_MAX} levels deep");
            return Err(de::Error::custom(cause));
        }
        tree.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Depth {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a tag")
    }

    fn visit_i64<E>(self, _: i64) -> Result<(), E> {
        Ok(())
    }

    fn visit_f64<E>(self, _: f64) -> Result<(), E> {
        Ok(())
    }

    fn visit_str<E>(self, _: &str) -> Result<(), E> {
        Ok(())
    }

    fn visit_bytes<E>(self, _: &[u8]) -> Result<(), E> {
        Ok(())
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while list.next_element_seed(Self(self.0 + 1))?.is_some() {}
        Ok(())
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut tags: A) -> Result<(), A::Error> {
        while tags.next_key::<IgnoredAny>()?.is_some() {
            tags.next_value_seed(Self(self.0 + 1))?;
        }
        Ok(())
    }
}
