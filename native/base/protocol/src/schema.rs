//! A description of every message, from which the Java side and the protocol version follow.

use std::collections::BTreeMap;

use crate::{Reader, WireError, digest};

#[derive(Debug, Clone, PartialEq)]
pub enum Type {
    Nothing,
    Boolean,
    Short,
    Int,
    Long,
    Float,
    Double,
    String,
    Bytes,
    Uuid,
    Optional(Box<Type>),
    List(Box<Type>),
    Named(&'static str),
}

pub type Fields = Vec<(&'static str, Type)>;

#[derive(Debug)]
pub enum Shape {
    Record(Fields),
    Event(u16, Fields),
    Choice(Vec<&'static str>),
    Union(Vec<(&'static str, Fields)>),
}

#[derive(Debug)]
pub struct CommandShape {
    pub name: &'static str,
    pub opcode: u16,
    pub fields: Fields,
    pub reply: Type,
}

/// Reads one message and throws it away.
pub type Skip = fn(&mut Reader<'_>) -> Result<(), WireError>;

#[derive(Debug, Default)]
pub struct Schema {
    pub types: BTreeMap<&'static str, Shape>,
    /// By area. The shim has one applier for each.
    pub commands: BTreeMap<&'static str, Vec<CommandShape>>,
    pub event_readers: BTreeMap<u16, Skip>,
    pub command_readers: BTreeMap<u16, Skip>,
}

impl Schema {
    /// Changes whenever a message does, so that a shim and a library from two builds never talk.
    pub fn version(&self) -> i64 {
        digest(format!("{:?}{:?}", self.types, self.commands).as_bytes()) as i64
    }

    pub(crate) fn define(&mut self, name: &'static str, shape: Shape) -> Type {
        self.types.insert(name, shape);
        Type::Named(name)
    }
}
