//! Ratings in the database.
//!
//! They are counters, and a match only adds to them, so that no server undoes another's. A match
//! is rated on what the database holds as it ends, and one at a time. If the database does not say,
//! it is rated on what was known as its players met, and the additions go through the journal.

use std::collections::VecDeque;

use rampart_host::{Cx, Routes, text};
use rampart_protocol::{AnnounceRating, Uuid};
use rampart_store::{Answer, Page, Profile, Query};
use rampart_versus::{Contender, RatingRules, Side, Standing};

use super::tell_or_keep;
use crate::Defence;
use crate::session::{Session, Stakes, show_title};

/// The points that a player has won, less those lost. The `v1` of each key is its format's version.
const GAIN: &str = "versus.v1.gain";
const OPPONENT_COUNT: &str = "versus.v1.opponents";
/// The rating of a player who is ranked, by which the leaderboard is sorted.
pub(super) const LISTED: &str = "versus.v1.listed";
const RETRY_TICKS: u64 = 100;

/// The part of the gain that is from matches against one opponent.
fn taken_key(opponent: Uuid) -> String {
    format!("versus.v1.taken.{opponent}")
}

#[derive(Default)]
pub(super) struct Ratings {
    /// The first is being rated.
    due: VecDeque<RatedMatch>,
    /// When the database is asked, or asked again.
    due_tick: u64,
}

/// What a match is rated by, as of when its players met.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Footing {
    rules: RatingRules,
    /// `None` if the database has yet to give one of them.
    profiles: Option<Vec<(Uuid, Profile)>>,
}

impl Footing {
    pub(super) fn of(cx: &Cx, rules: RatingRules, players: &[Uuid]) -> Self {
        let known = |&id: &Uuid| {
            let player = cx.player(id).filter(|it| it.profile_loaded)?;
            Some((id, player.profile.clone()))
        };
        let profiles = players.iter().map(known).collect();
        Self { rules, profiles }
    }
}

/// The notice that a match from the queue has been decided.
#[derive(Clone)]
pub(crate) struct RatedMatch {
    game: u64,
    /// Each player with their side, and the tick in which they left.
    players: Vec<(Uuid, Side, Option<u32>)>,
    winner: Option<Side>,
    footing: Footing,
}

impl RatedMatch {
    /// `None` unless it is a match from the queue, and decided.
    pub(crate) fn of(session: &Session) -> Option<Self> {
        let (contest, played) = session.versus()?;
        let Stakes::Rated(_, footing) = &contest.stakes else {
            return None;
        };
        let all = contest.contenders.iter();
        let players = all.map(|it| (it.player, it.seat.side, played.left_tick(it.seat)));
        Some(Self {
            game: session.id,
            players: players.collect(),
            winner: played.verdict()?.winner,
            footing: footing.clone(),
        })
    }

    fn ids(&self) -> impl Iterator<Item = Uuid> + Clone {
        self.players.iter().map(|it| it.0)
    }
}

pub(super) fn routes(routes: &mut Routes<Defence>) {
    routes.on_notice(|defence, _, decided: &RatedMatch| {
        defence.versus.ratings.due.push_back(decided.clone());
    });
}

/// Of a player who is online.
pub(super) fn gain(cx: &Cx, player: Uuid) -> i64 {
    cx.counter(player, GAIN)
}

/// The rating of a player who is online, and how many more opponents they must meet to be ranked.
pub(super) fn of(cx: &Cx, player: Uuid, rules: &RatingRules) -> (i64, u32) {
    let points = i64::from(rules.starting_points) + gain(cx, player);
    let met_count = cx.counter(player, OPPONENT_COUNT) as u32;
    (points, rules.opponents_lacking(met_count))
}

/// As far as it bears on a match against some of these players.
fn standing(
    rules: &RatingRules,
    profile: &Profile,
    players: impl Iterator<Item = Uuid>,
) -> Standing<Uuid> {
    let taken = |id| Some((id, *profile.counters.get(&taken_key(id))? as i32));
    Standing {
        points: rules.starting_points + profile.counter(GAIN) as i32,
        taken: players.filter_map(taken).collect(),
    }
}

/// What a match does to one player's counters.
struct Changes {
    additions: Vec<(String, i64)>,
    /// For one who joins or leaves the leaderboard, or whose entry is outdated.
    listed: Option<i64>,
    /// The opponents that they must still meet to be ranked.
    lacking_count: u32,
}

impl Changes {
    fn between(profile: &Profile, rules: &RatingRules, [old, new]: [&Standing<Uuid>; 2]) -> Self {
        let change = i64::from(new.points - old.points);
        let new_count = (new.taken.len() - old.taken.len()) as i64;
        let mut additions = vec![
            (GAIN.to_owned(), change),
            (OPPONENT_COUNT.to_owned(), new_count),
        ];
        additions.extend(new.taken.iter().map(|(&opponent, taken)| {
            let before = old.taken.get(&opponent).unwrap_or(&0);
            (taken_key(opponent), i64::from(taken - before))
        }));
        let met_count = profile.counter(OPPONENT_COUNT) + new_count;
        let lacking_count = rules.opponents_lacking(met_count as u32);
        // The leaderboard leaves out what is not above 0.
        let after = if lacking_count == 0 {
            new.points.max(1)
        } else {
            0
        };
        let listed = match (profile.counter(LISTED), i64::from(after)) {
            (before, after) if before == after => None,
            (before, after) if before > 0 && before + change == after => {
                additions.push((LISTED.to_owned(), change));
                None
            }
            (_, after) => Some(after),
        };
        Self {
            additions,
            listed,
            lacking_count,
        }
    }

    fn store(&self, cx: &mut Cx, player: Uuid) {
        for (key, amount) in &self.additions {
            cx.add_to_counter(player, key, *amount);
        }
        if let Some(listed) = self.listed {
            cx.set_counter(player, LISTED, listed);
        }
    }
}

impl Defence {
    pub(super) fn advance_ratings(&mut self, cx: &mut Cx) {
        let ratings = &mut self.versus.ratings;
        let Some(decided) = ratings
            .due
            .front()
            .filter(|_| ratings.due_tick <= cx.tick())
        else {
            return;
        };
        let shared = [GAIN, OPPONENT_COUNT, LISTED].map(str::to_owned);
        let query = Query::Counters {
            page: Page::Of(decided.ids().collect()),
            keys: decided.ids().map(taken_key).chain(shared).collect(),
        };
        let game = decided.game;
        ratings.due_tick = cx.tick() + RETRY_TICKS;
        cx.query(query, move |defence: &mut Self, cx, answer| {
            let ratings = &mut defence.versus.ratings;
            let Some(decided) = ratings.due.front().filter(|it| it.game == game) else {
                return;
            };
            let profiles = match answer {
                Answer::Counters(profiles) => Some(profiles),
                _ => decided.footing.profiles.clone(),
            };
            if let Some(profiles) = profiles
                && let Some(decided) = ratings.due.pop_front()
            {
                ratings.due_tick = 0;
                defence.rate(cx, &decided, &profiles);
            }
        });
    }

    fn rate(&self, cx: &mut Cx, decided: &RatedMatch, profiles: &[(Uuid, Profile)]) {
        let rules = &decided.footing.rules;
        let profile = |player| {
            let found = profiles.iter().find(|it| it.0 == player);
            &found.expect("each who was asked for is answered").1
        };
        let before = Side::BOTH.map(|side| {
            let players = decided.players.iter().filter(|it| it.1 == side);
            Vec::from_iter(players.map(|&(id, _, left_tick)| Contender {
                id,
                standing: standing(rules, profile(id), decided.ids()),
                left_tick,
            }))
        });
        let [mut reds, mut blues] = before.clone();
        rules.rate([&mut reds, &mut blues], decided.winner);
        let pairs = before.iter().flatten().zip(reds.iter().chain(&blues));
        let stored = pairs.map(|(old, new)| {
            let standings = [&old.standing, &new.standing];
            let changes = Changes::between(profile(new.id), rules, standings);
            changes.store(cx, new.id);
            (old.standing.points, new, changes.lacking_count)
        });
        for (before, contender, lacking) in Vec::from_iter(stored) {
            let (player, after) = (contender.id, contender.standing.points);
            self.tell_rating(cx, (player, decided.game), [before, after]);
            if cx.player(player).is_some() {
                let mut taken = contender.standing.taken.values();
                if taken.any(|it| it.abs() >= rules.pair_points_max) {
                    let limit = rules.pair_points_max;
                    cx.tell(player, &text!("versus.rating.limit", points = limit));
                }
                if lacking > 0 {
                    cx.tell(player, &text!("versus.rating.unranked", count = lacking));
                }
            }
            cx.push(&AnnounceRating {
                player,
                before,
                after,
            });
        }
        self.publish_leaderboard(cx);
    }

    fn tell_rating(&self, cx: &mut Cx, (player, game): (Uuid, u64), [before, after]: [i32; 2]) {
        let key = match after.cmp(&before) {
            std::cmp::Ordering::Greater => "versus.rating.up",
            std::cmp::Ordering::Less => "versus.rating.down",
            std::cmp::Ordering::Equal => "versus.rating.same",
        };
        let news = text!(key, points = after, change = after.abs_diff(before));
        tell_or_keep(cx, player, news.clone());
        if cx.player(player).is_some() {
            cx.view.publish(player, "td_rating", after);
        }
        if let Some(session) = self.playing(player).filter(|it| it.id == game) {
            show_title(cx, player, &session.match_headline(player), &news);
        }
    }

    pub(crate) fn publish_rating(&self, cx: &Cx, player: Uuid) {
        if let Some(versus) = &self.content.versus {
            let points = of(cx, player, &versus.rating).0;
            cx.view.publish(player, "td_rating", points);
        }
    }

    /// For the stop, after which the database gives no answer.
    pub(crate) fn rate_remaining_matches(&mut self, cx: &mut Cx) {
        for decided in std::mem::take(&mut self.versus.ratings.due) {
            match &decided.footing.profiles {
                Some(profiles) => drop(cx.guard(|cx| self.rate(cx, &decided, profiles))),
                None => tracing::warn!(
                    "A versus match stays unrated: the database never gave its players' ratings."
                ),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIXTURE: &str = include_str!("../../../../../tests/formats/versus-rating-v1.json");

    const RULES: RatingRules = RatingRules {
        starting_points: 1000,
        match_points_max: 32,
        pair_points_max: 60,
        opponents_min: 2,
    };

    fn stored() -> Profile {
        Profile {
            counters: serde_json::from_str(FIXTURE).unwrap(),
            ..Profile::default()
        }
    }

    #[test]
    fn the_first_format_opens_whole() {
        let (profile, ids) = (stored(), [1, 2, 3].map(Uuid::from_u128));
        let expected = Standing {
            points: 1044,
            taken: [(ids[0], 60), (ids[1], -16)].into(),
        };
        assert_eq!(standing(&RULES, &profile, ids.into_iter()), expected);
        let others = [OPPONENT_COUNT, LISTED].map(|it| profile.counter(it));
        assert_eq!(others, [2, 1044]);
    }

    #[test]
    fn matches_that_two_servers_rate_at_once_both_count() {
        let (read, mut database) = (stored(), stored());
        for (opponent, points) in [(2, 10), (3, -4)] {
            let opponent = Uuid::from_u128(opponent);
            let old = standing(&RULES, &read, [opponent].into_iter());
            let mut new = old.clone();
            new.points += points;
            *new.taken.entry(opponent).or_default() += points;
            let changes = Changes::between(&read, &RULES, [&old, &new]);
            assert_eq!(changes.listed, None);
            for (key, amount) in changes.additions {
                *database.counters.entry(key).or_default() += amount;
            }
        }
        let [second, third] = [2, 3].map(|it| taken_key(Uuid::from_u128(it)));
        let keys = [GAIN, LISTED, OPPONENT_COUNT, &second, &third];
        assert_eq!(keys.map(|it| database.counter(it)), [50, 1050, 3, -6, -4]);
    }
}
