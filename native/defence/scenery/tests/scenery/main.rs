mod landscapes;
mod schematics;
