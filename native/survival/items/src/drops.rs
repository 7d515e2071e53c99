//! The list of what a block, a mob or a chest yields, as the rules change it in turn.

use rampart_protocol::{Base, ItemSpec, Stack};

use crate::is_ordinary;

pub struct Drops<'a> {
    entries: Vec<Entry<'a>>,
    is_changed: bool,
}

#[derive(Clone)]
enum Entry<'a> {
    /// One of the server's, with how many of it are left.
    Listed(&'a Stack, u32),
    Added(ItemSpec),
}

impl Entry<'_> {
    /// Its material, if it is an ordinary vanilla item. No rule changes any other.
    fn ordinary(&self) -> Option<&str> {
        match self {
            Self::Listed(stack, _) => is_ordinary(stack).then_some(&stack.material),
            Self::Added(ItemSpec {
                base: Base::New { material },
                patches,
                ..
            }) if patches.is_empty() => Some(material),
            Self::Added(_) => None,
        }
    }

    fn amount(&mut self) -> &mut u32 {
        match self {
            Self::Listed(_, amount) | Self::Added(ItemSpec { amount, .. }) => amount,
        }
    }
}

impl<'a> Drops<'a> {
    pub fn of(listed: &'a [Stack]) -> Self {
        Self {
            entries: Vec::from_iter(listed.iter().map(|it| Entry::Listed(it, it.amount))),
            is_changed: false,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn add(&mut self, items: impl IntoIterator<Item = ItemSpec>) {
        let count = self.entries.len();
        self.entries.extend(items.into_iter().map(Entry::Added));
        self.is_changed |= self.entries.len() > count;
    }

    /// Takes the server's own stacks off the list.
    pub fn remove(&mut self, is_unwanted: impl Fn(&Stack) -> bool) {
        let count = self.entries.len();
        self.entries
            .retain(|it| !matches!(it, Entry::Listed(stack, _) if is_unwanted(stack)));
        self.is_changed |= self.entries.len() < count;
    }

    /// Takes one ordinary `material`, and tells whether there was one.
    pub fn take_one(&mut self, material: &str) -> bool {
        let mut entries = self.entries.iter();
        let Some(index) = entries.position(|it| it.ordinary() == Some(material)) else {
            return false;
        };
        match self.entries[index].amount() {
            ..=1 => drop(self.entries.remove(index)),
            amount => *amount -= 1,
        }
        self.is_changed = true;
        true
    }

    /// Puts another item in the place of each of the server's own for which there is one.
    pub fn replace(&mut self, mut replacement: impl FnMut(&Stack) -> Option<ItemSpec>) {
        for entry in &mut self.entries {
            if let Entry::Listed(stack, amount) = *entry
                && let Some(item) = replacement(stack)
            {
                *entry = Entry::Added(item.amount(amount));
                self.is_changed = true;
            }
        }
    }

    /// Turns each ordinary stack into as many of the material that `product` names for it.
    pub fn turn_into<'b>(&mut self, product: impl Fn(&str) -> Option<&'b str>) {
        for entry in &mut self.entries {
            if let Some(product) = entry.ordinary().and_then(&product) {
                *entry = Entry::Added(ItemSpec::new(product).amount(*entry.amount()));
                self.is_changed = true;
            }
        }
    }

    /// Turns each ordinary stack of `material` into one `product` for every `count` of it, or part
    /// of that.
    pub fn pool(&mut self, material: &str, count: u32, product: &str) {
        for entry in &mut self.entries {
            if entry.ordinary() == Some(material) {
                let amount = entry.amount().div_ceil(count);
                *entry = Entry::Added(ItemSpec::new(product).amount(amount));
                self.is_changed = true;
            }
        }
    }

    /// Lists again each ordinary stack whose material `doubles`.
    pub fn double(&mut self, mut doubles: impl FnMut(&str) -> bool) {
        let entries = self.entries.iter();
        let copies = entries.filter(|it| it.ordinary().is_some_and(&mut doubles));
        let copies: Vec<_> = copies.cloned().collect();
        self.is_changed |= !copies.is_empty();
        self.entries.extend(copies);
    }

    /// The new list, unless it is still the server's.
    pub fn changed(self) -> Option<Vec<ItemSpec>> {
        let spec = |entry| match entry {
            Entry::Listed(stack, amount) => Stack::spec(stack).amount(amount),
            Entry::Added(spec) => spec,
        };
        self.is_changed
            .then(|| self.entries.into_iter().map(spec).collect())
    }
}
