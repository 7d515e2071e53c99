//! Every message, by area.
//!
//! Vanilla ids are lower case without a namespace (`diamond_pickaxe`, `block.anvil.use`), worlds go
//! by name, and texts are MiniMessage. A *verdict* is a command that acts on the innermost Bukkit
//! event being handled, and fails if that event is of another kind.

use crate::Wire;
use crate::schema::Schema;

macro_rules! areas {
    ($($area:ident)*) => {
        $(mod $area; pub use $area::*;)*

        impl Schema {
            pub fn whole() -> Self {
                let mut schema = Self::default();
                Envelope::describe(&mut schema);
                $($area::describe(&mut schema);)*
                schema
            }
        }
    };
}

areas!(server players screen worlds entities items menus defence blocks combat crafting wear packets hoppers probes);

mod geometry;
pub use geometry::*;
