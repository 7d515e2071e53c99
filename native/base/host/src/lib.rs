//! What every feature is given to act on the server, and the router that calls the features.
//!
//! A feature is a [`Module`]. It loads its content through a [`Loader`], names its handlers in
//! [`Routes`], and acts through the [`Cx`] that each handler gets:
//!
//! ```text
//! fn fixed_routes(routes: &mut Routes<Self>) {
//!     routes.on(Self::block_broken);
//!     routes.command("job join <job>", Self::join).for_everyone().complete(Self::job_ids);
//! }
//!
//! fn block_broken(&mut self, cx: &mut Cx, event: &BlockBroken) {
//!     let player = event.player;
//!     cx.read(&ReadPlayer { player }, move |_: &mut Self, cx, state| {
//!         cx.tell(player, &text!("jobs.biome", biome = state.biome));
//!     });
//! }
//! ```

mod arrivals;
mod background;
mod chat;
mod config;
mod cx;
#[cfg(feature = "drills")]
mod drill;
mod filter;
mod forms;
mod items;
mod later;
mod loader;
mod markup;
mod menu;
mod module;
mod names;
mod players;
mod recipes;
mod router;
mod routes;
mod text;
mod view;
mod worlds;

pub use arrivals::Arrivals;
pub use chat::{Call, CommandRefused, CommandRoute, Outcome, Sender};
pub use config::{CONFIG_FILE, Core, Switch, default_config, read_section};
pub use cx::{Cx, Panicked};
#[cfg(feature = "drills")]
pub use drill::Drill;
pub use filter::Filter;
pub use forms::CommandForms;
pub use items::{Catalogue, ItemEntry};
pub use loader::{Loaded, Loader};
pub use markup::{plain, translatable};
pub use menu::{Button, Click, Menu, icon};
pub use module::{Feature, Module};
pub use names::as_argument;
pub use players::{ByPlayer, Player, ProfileChanged};
pub use rampart_content::escape;
pub use recipes::{ListedRecipe, RecipesAsked, RecipesListed};
pub use router::{Host, Setup};
pub use routes::{EventRoute, Routes};
pub use text::{Argument, Markup, Phrases, Speech, Text};
pub use view::View;
pub use worlds::NamedWorld;
