mod boosts;
mod farms;
mod manual;
mod marks;
mod scale;
mod table;
