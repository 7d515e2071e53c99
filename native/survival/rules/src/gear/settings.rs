//! The `equipment` section of config.yml.

use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
pub struct GearSettings {
    pub vanilla_recipes: bool,
    pub vanilla_material_gates: bool,
    pub convert_vanilla_items: bool,
    pub mending: bool,
    pub introduction: bool,
}
