//! Texts: a key and its arguments, turned into MiniMessage in the reader's language.

mod shared;

use std::borrow::Cow;
use std::sync::Arc;

use parking_lot::Mutex;
use rampart_content::{Authored, Languages, escape};
use serde::{Deserialize, Serialize};

pub use shared::Phrases;

/// `text!("td.sold", gold = 7)`. A key may also be a `String`.
#[macro_export]
macro_rules! text {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Text::new($key)$(.with(stringify!($name), $value))*
    };
}

/// Inside a tag, such as a click's command, no escape holds in every position.
pub(crate) const UNFIT_FOR_TAGS: [char; 6] = ['<', '>', '\'', '"', '\\', '§'];

/// The argument that is shown if no language has the key.
const OTHERWISE: &str = "otherwise";

/// Rewards store theirs, so the names of the fields and of [`Argument`]'s variants are a format.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Text {
    key: Cow<'static, str>,
    arguments: Vec<(Cow<'static, str>, Argument)>,
}

/// What stands in for a `{name}`. Strings and numbers are shown as typed.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Argument {
    Plain(String),
    /// A level's own text, whose colour codes work.
    Authored(String),
    Markup(String),
    Nested(Text),
}

/// MiniMessage of our own or from a language file, never a user's.
#[derive(Debug, Clone, PartialEq)]
pub struct Markup(pub String);

/// The language files.
#[derive(Debug, Clone)]
pub struct Speech {
    languages: Arc<Languages>,
    server_locale: Arc<str>,
    item_texts: Arc<Mutex<shared::ItemTexts>>,
    /// The locale of the one player who will see the items, if they are only pictures.
    viewer: Option<Arc<str>>,
}

impl Text {
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self {
            key: key.into(),
            arguments: Vec::new(),
        }
    }

    /// A text that is the same in every language.
    pub fn verbatim(value: impl Into<Argument>) -> Self {
        Self::new("verbatim").with("text", value)
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name.into(), value.into()));
        self
    }

    /// For a key that an admin's content brings, and their language files may lack.
    #[must_use]
    pub fn otherwise(self, value: impl Into<Argument>) -> Self {
        self.with(OTHERWISE, value)
    }
}

impl Speech {
    pub fn new(languages: Languages, server_locale: &str) -> Self {
        Self {
            languages: Arc::new(languages.with_colour_tags()),
            server_locale: server_locale.into(),
            item_texts: Arc::default(),
            viewer: None,
        }
    }

    pub fn languages(&self) -> &Languages {
        &self.languages
    }

    /// The language of the console, and of items for a player without the resource pack.
    pub fn server_locale(&self) -> &str {
        &self.server_locale
    }

    pub fn for_server(&self, text: &Text) -> String {
        self.render(&self.server_locale, text)
    }

    /// MiniMessage. A key that no language has shows as itself.
    pub fn render(&self, locale: &str, text: &Text) -> String {
        let Some(mut rest) = self.languages.find(locale, &text.key) else {
            return match text.arguments.iter().find(|(name, _)| name == OTHERWISE) {
                Some((_, argument)) => self.argument(locale, argument, false),
                None => escape(&*text.key),
            };
        };
        let (mut out, mut in_tag) = (String::new(), false);
        while let Some(letter) = rest.chars().next() {
            let named = rest.strip_prefix('{').and_then(|rest| rest.split_once('}'));
            let argument = named.and_then(|(name, after)| {
                let (_, argument) = text.arguments.iter().find(|(known, _)| *known == name)?;
                Some((argument, after))
            });
            if let Some((argument, after)) = argument {
                out += &self.argument(locale, argument, in_tag);
                rest = after;
                continue;
            }
            in_tag = (letter == '<' && !out.ends_with('\\')) || (in_tag && letter != '>');
            out.push(letter);
            rest = &rest[letter.len_utf8()..];
        }
        out
    }

    fn argument(&self, locale: &str, argument: &Argument, in_tag: bool) -> String {
        match argument {
            Argument::Plain(plain) if in_tag => plain.replace(UNFIT_FOR_TAGS, ""),
            Argument::Plain(plain) => escape(plain),
            Argument::Authored(text) if in_tag => {
                self.argument(locale, &Authored(text.clone()).plain().into(), in_tag)
            }
            Argument::Authored(text) => escape(Authored(text.clone())),
            Argument::Markup(markup) => markup.clone(),
            Argument::Nested(text) => self.render(locale, text),
        }
    }
}

macro_rules! plain_arguments {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Argument {
            fn from(value: $kind) -> Self {
                Self::Plain(value.to_string())
            }
        }
    )*};
}

plain_arguments!(
    &str, String, &String, u8, u16, u32, u64, usize, i32, i64, f32, f64
);

impl From<Text> for Argument {
    fn from(text: Text) -> Self {
        Self::Nested(text)
    }
}

impl From<Authored> for Argument {
    fn from(text: Authored) -> Self {
        Self::Authored(text.0)
    }
}

impl From<&Authored> for Argument {
    fn from(text: &Authored) -> Self {
        Self::Authored(text.0.clone())
    }
}

impl From<Markup> for Argument {
    fn from(markup: Markup) -> Self {
        Self::Markup(markup.0)
    }
}
