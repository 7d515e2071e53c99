//! The ids under which the store keeps what belongs to no player. They are part of its format.

use uuid::Uuid;

/// Its profile has what holds for all players, and the renamings that are done.
pub const EVERYONE: Uuid = Uuid::nil();
pub(crate) const PINS: Uuid = Uuid::max();
pub(crate) const STRIKES: Uuid = Uuid::from_u128(u128::MAX - 1);

pub fn is_player(id: Uuid) -> bool {
    ![EVERYONE, PINS, STRIKES].contains(&id)
}
