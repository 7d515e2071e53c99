//! The encoding: little-endian numbers, and a 32-bit length before each text and list.

use uuid::Uuid;

use crate::schema::{Schema, Type};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum WireError {
    #[error("the message ends too early")]
    Truncated,
    #[error("a text is not UTF-8")]
    BadText,
    #[error("{0} has no variant {1}")]
    BadVariant(&'static str, u16),
}

pub trait Wire: Sized {
    fn write(&self, out: &mut Vec<u8>);
    fn read(input: &mut Reader<'_>) -> Result<Self, WireError>;
    /// Adds the types that this one is made of to `schema`, and names it.
    fn describe(schema: &mut Schema) -> Type;

    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.write(&mut bytes);
        bytes
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, WireError> {
        Self::read(&mut Reader::new(bytes))
    }
}

#[derive(Debug, Clone)]
pub struct Reader<'a> {
    rest: &'a [u8],
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes }
    }

    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub fn read<T: Wire>(&mut self) -> Result<T, WireError> {
        T::read(self)
    }

    #[inline]
    pub fn take(&mut self, count: usize) -> Result<&'a [u8], WireError> {
        self.rest.split_off(..count).ok_or(WireError::Truncated)
    }

    /// A list's length. Each entry takes a byte or more, so a false one reserves no memory.
    pub fn length(&mut self) -> Result<usize, WireError> {
        let length = self.read::<u32>()? as usize;
        let fits = length <= self.rest.len();
        fits.then_some(length).ok_or(WireError::Truncated)
    }
}

/// Bytes that the other side does not look into.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Bytes(pub Vec<u8>);

macro_rules! numbers {
    ($($number:ident => $kind:ident),*) => {$(
        impl Wire for $number {
            #[inline]
            fn write(&self, out: &mut Vec<u8>) {
                out.extend_from_slice(&self.to_le_bytes());
            }

            #[inline]
            fn read(input: &mut Reader<'_>) -> Result<Self, WireError> {
                let bytes = input.take(size_of::<Self>())?;
                Ok(Self::from_le_bytes(bytes.try_into().expect("as many bytes as were asked for")))
            }

            fn describe(_: &mut Schema) -> Type {
                Type::$kind
            }
        }
    )*};
}

numbers!(u16 => Short, i32 => Int, u32 => Int, i64 => Long, u64 => Long);
numbers!(f32 => Float, f64 => Double);

/// FNV-1a, which is the same on every platform and in every release.
pub fn digest(bytes: &[u8]) -> u64 {
    const BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;
    let mix = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    bytes.iter().fold(BASIS, mix)
}

impl Wire for () {
    fn write(&self, _: &mut Vec<u8>) {}

    fn read(_: &mut Reader<'_>) -> Result<Self, WireError> {
        Ok(())
    }

    fn describe(_: &mut Schema) -> Type {
        Type::Nothing
    }
}

impl Wire for bool {
    #[inline]
    fn write(&self, out: &mut Vec<u8>) {
        out.push(u8::from(*self));
    }

    fn read(input: &mut Reader<'_>) -> Result<Self, WireError> {
        Ok(input.take(1)?[0] != 0)
    }

    fn describe(_: &mut Schema) -> Type {
        Type::Boolean
    }
}

impl Wire for Uuid {
    fn write(&self, out: &mut Vec<u8>) {
        let (high, low) = self.as_u64_pair();
        high.write(out);
        low.write(out);
    }

    fn read(input: &mut Reader<'_>) -> Result<Self, WireError> {
        Ok(Self::from_u64_pair(input.read()?, input.read()?))
    }

    fn describe(_: &mut Schema) -> Type {
        Type::Uuid
    }
}

fn write_bytes(bytes: &[u8], out: &mut Vec<u8>) {
    (bytes.len() as u32).write(out);
    out.extend_from_slice(bytes);
}

impl Wire for Bytes {
    fn write(&self, out: &mut Vec<u8>) {
        write_bytes(&self.0, out);
    }

    fn read(input: &mut Reader<'_>) -> Result<Self, WireError> {
        let length = input.length()?;
        Ok(Self(input.take(length)?.to_vec()))
    }

    fn describe(_: &mut Schema) -> Type {
        Type::Bytes
    }
}

impl Wire for String {
    fn write(&self, out: &mut Vec<u8>) {
        write_bytes(self.as_bytes(), out);
    }

    fn read(input: &mut Reader<'_>) -> Result<Self, WireError> {
        Self::from_utf8(input.read::<Bytes>()?.0).map_err(|_| WireError::BadText)
    }

    fn describe(_: &mut Schema) -> Type {
        Type::String
    }
}

impl<T: Wire> Wire for Option<T> {
    fn write(&self, out: &mut Vec<u8>) {
        self.is_some().write(out);
        if let Some(value) = self {
            value.write(out);
        }
    }

    fn read(input: &mut Reader<'_>) -> Result<Self, WireError> {
        input.read::<bool>()?.then(|| input.read()).transpose()
    }

    fn describe(schema: &mut Schema) -> Type {
        Type::Optional(Box::new(T::describe(schema)))
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn write(&self, out: &mut Vec<u8>) {
        (self.len() as u32).write(out);
        self.iter().for_each(|entry| entry.write(out));
    }

    fn read(input: &mut Reader<'_>) -> Result<Self, WireError> {
        (0..input.length()?).map(|_| input.read()).collect()
    }

    fn describe(schema: &mut Schema) -> Type {
        Type::List(Box::new(T::describe(schema)))
    }
}
