//! The checks that the server keeps our items and recipes as they were made.

use rampart_host::{Cx, ListedRecipe, RecipesAsked, RecipesListed, text};
use rampart_protocol::{
    Base, ItemSpec, Patch, ReadItems, ReadRecipeCells, Stack, StoreItems, Uuid,
};

use super::{Verdict, sample};
use crate::{Defence, watching};

const ITEMS_PER_TICK: usize = 4;
const RECIPES_PER_TICK: usize = 4;

pub(super) fn check_items(defence: &mut Defence, cx: &mut Cx) {
    sample::load(defence, cx, |defence, cx| {
        let level = sample::level(defence);
        let mut tools = defence.content.controls.hand_out(cx, Uuid::nil(), &level);
        tools.extend(watching::hand_out(cx, Uuid::nil()));
        let tools = tools.into_iter().filter_map(|it| it.put).collect();
        let mut ids = Vec::from_iter(cx.catalogue.entries().map(|it| it.id.clone()));
        // They are taken from the end.
        ids.reverse();
        remake(defence, cx, (tools, ids), 0);
    });
}

/// Takes a few through the format in which the server saves them.
fn remake(
    defence: &mut Defence,
    cx: &mut Cx,
    (mut tools, mut ids): (Vec<ItemSpec>, Vec<String>),
    count: usize,
) {
    let next = || tools.pop().or_else(|| cx.make_item(&ids.pop()?));
    let made = Vec::from_iter(std::iter::from_fn(next).take(ITEMS_PER_TICK));
    if made.is_empty() {
        let text = text!("doctor.items.passed", count = count);
        return defence.end_check(cx, Verdict::Pass, text);
    }
    let (items, count) = (made.clone(), count + made.len());
    let compare = move |defence: &mut Defence, cx: &mut Cx, back: Vec<Stack>| {
        if let Some((made, back)) = made.iter().zip(&back).find(|it| !is_intact(it.0, it.1)) {
            let cause = format!("{:?} came back as {back:?}", made.base);
            return defence.fail_check(cx, &cause);
        }
        let go_on = move |it: &mut Defence, cx: &mut Cx| remake(it, cx, (tools, ids), count);
        defence.doctor.wait(cx, 1, go_on);
    };
    let doctor = &defence.doctor;
    doctor.ask(cx, &StoreItems { items }, |defence, cx, stored| {
        let spec = |bytes| ItemSpec {
            base: Base::Stored { bytes },
            amount: 1,
            patches: Vec::new(),
        };
        let items = stored.into_iter().map(spec).collect();
        defence.doctor.ask(cx, &ReadItems { items }, compare);
    });
}

fn is_intact(made: &ItemSpec, back: &Stack) -> bool {
    let (mut data, mut max_damage) = (&None, None);
    for patch in &made.patches {
        match patch {
            Patch::Data { data: newer } => data = newer,
            Patch::MaxDamage { max } => max_damage = *max,
            _ => {}
        }
    }
    matches!(&made.base, Base::New { material } if *material == back.material)
        && *data == back.data
        && max_damage.is_none_or(|it| it == back.max_damage)
}

pub(super) fn ask_for_recipes(_: &mut Defence, cx: &mut Cx) {
    cx.announce(RecipesAsked);
}

pub(super) fn check_recipes(defence: &mut Defence, cx: &mut Cx, listed: &RecipesListed) {
    match listed.0.len() {
        0 => defence.end_check(cx, Verdict::Warn, text!("doctor.recipes.none")),
        count => read_recipes(defence, cx, listed.0.clone(), count),
    }
}

fn read_recipes(defence: &mut Defence, cx: &mut Cx, mut left: Vec<ListedRecipe>, count: usize) {
    let Some(ListedRecipe { key, cells }) = left.pop() else {
        let text = text!("doctor.recipes.passed", count = count);
        return defence.end_check(cx, Verdict::Pass, text);
    };
    let read = ReadRecipeCells {
        key: key.clone(),
        materials: cells.concat(),
    };
    defence.doctor.ask(cx, &read, move |defence, cx, found| {
        if !have_same_cells(&cells, &found) {
            let cause = format!("the recipe {key} is missing, or takes other items");
            defence.fail_check(cx, &cause);
        } else if left.len().is_multiple_of(RECIPES_PER_TICK) {
            let go_on = move |it: &mut Defence, cx: &mut Cx| read_recipes(it, cx, left, count);
            defence.doctor.wait(cx, 1, go_on);
        } else {
            read_recipes(defence, cx, left, count);
        }
    });
}

fn have_same_cells(one: &[Vec<String>], other: &[Vec<String>]) -> bool {
    let covers = |one: &[String], other: &[String]| other.iter().all(|it| one.contains(it));
    let mut pairs = one.iter().zip(other);
    one.len() == other.len() && pairs.all(|(one, other)| covers(one, other) && covers(other, one))
}

#[cfg(test)]
mod tests {
    use rampart_protocol::ItemTag;

    use super::*;

    #[test]
    fn an_item_that_loses_its_material_data_or_durability_fails() {
        let tag = ItemTag::new("blade");
        let made = ItemSpec::new("stick").patch(tag.patch());
        let made = made.patch(Patch::MaxDamage { max: Some(90) });
        let back = |material: &str, data, max_damage| Stack {
            material: material.into(),
            data,
            max_damage,
            ..Stack::default()
        };
        assert!(is_intact(&made, &back("stick", Some(tag.bytes()), 90)));
        assert!(!is_intact(&made, &back("stone", Some(tag.bytes()), 90)));
        assert!(!is_intact(&made, &back("stick", None, 90)));
        assert!(!is_intact(&made, &back("stick", Some(tag.bytes()), 0)));
    }
}
