//! docs/players/levels.md shows the bundled levels as they are.

use std::fmt::Write;

use rampart_campaign::Level;
use rampart_defence::{Map, Terrain, Victory};
use rampart_testkit::Page;

use crate::bundled;

const SQUARE_PIXELS: i32 = 12;

#[test]
fn the_page_of_levels_is_current() {
    let (catalogue, mut page) = (bundled(), Page::open("players/levels.md"));
    let heading = ["Level", "Goal", "Gold", "Map"];
    let rows = catalogue.stand_alone().iter().map(|level| row(level));
    page.table("stand-alone", &heading, rows);
    for campaign in catalogue.campaigns() {
        let rows = campaign.levels.iter().map(|level| row(level));
        page.table(&campaign.id, &heading, rows);
    }
    page.check();
}

#[test]
fn the_pictures_are_current() {
    for level in bundled().levels() {
        let path = format!(
            "{}/../../../docs/{}",
            env!("CARGO_MANIFEST_DIR"),
            picture_path(level)
        );
        let picture = picture(&level.setup.map);
        if std::env::var_os("RAMPART_UPDATE_DOCS").is_some() {
            std::fs::write(&path, &picture).unwrap();
        }
        let is_current = std::fs::read_to_string(&path).is_ok_and(|found| found == picture);
        assert!(
            is_current,
            "{path} is out of date; run this test with RAMPART_UPDATE_DOCS=1"
        );
    }
}

fn picture_path(level: &Level) -> String {
    format!("images/levels/{}.svg", level.id.replace('/', "-"))
}

fn row(level: &Level) -> [String; 4] {
    let (title, setup) = (level.text("en", &level.title), &level.setup);
    let (value, waves) = (setup.goal.value, setup.map.waves.last());
    let goal = match setup.goal.victory {
        Victory::Free => "Free play".to_owned(),
        Victory::DestroyEnemyBuildings => "Raze every stronghold".to_owned(),
        Victory::DestroyBuilding => format!("Raze the `{}`", setup.goal.target.as_ref().unwrap()),
        Victory::SurviveTicks => format!("Survive beyond {} minutes", value / 1200),
        Victory::Defend => format!("Defend for {} minutes", value / 1200),
        Victory::ReachGold => format!("Hold {value} gold"),
        Victory::CollectChests => format!("Open {} chests", setup.map.chests.len()),
        Victory::ClearWaves if level.can_be_won() => format!("Clear {waves} waves"),
        Victory::ClearWaves => format!("{waves} waves, then sudden death"),
    };
    [
        format!("**{title}**<br>`{}`", level.id),
        goal,
        setup.starting_gold.to_string(),
        format!("![The map of {title}](../{})", picture_path(level)),
    ]
}

fn picture(map: &Map) -> String {
    let (columns, rows) = (map.grid.columns(), map.grid.rows());
    let (width, height) = (columns * SQUARE_PIXELS, rows * SQUARE_PIXELS);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         viewBox='0 0 {columns} {rows}' shape-rendering='crispEdges'>\n\
         <rect width='{columns}' height='{rows}' fill='#5d9150'/>\n"
    );
    let ways = map
        .spawns
        .iter()
        .flat_map(|&spawn| map.open_field.path(spawn));
    let mut layers = vec![("#b9a26d", Vec::from_iter(ways))];
    let colours = [
        ("#39404d", Terrain::Wall),
        ("#a24dff", Terrain::Spawn),
        ("#3d7bff", Terrain::Castle),
        ("#e0483f", Terrain::Stronghold),
        ("#ffd83d", Terrain::Chest),
    ];
    layers.extend(colours.map(|(colour, it)| (colour, map.grid.squares_of(it).collect())));
    for (colour, squares) in layers.iter().filter(|(_, squares)| !squares.is_empty()) {
        let outlines = squares
            .iter()
            .map(|at| format!("M{} {}h1v1h-1z", at.column, at.row));
        writeln!(
            svg,
            "<path fill='{colour}' d='{}'/>",
            String::from_iter(outlines)
        )
        .unwrap();
    }
    svg + "</svg>\n"
}
