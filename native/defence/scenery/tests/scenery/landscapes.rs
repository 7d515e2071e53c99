use std::sync::Arc;

use rampart_campaign::Catalogue;
use rampart_content::{Report, repository_files};
use rampart_defence::{Map, MapFile, Rules, WaveSource};
use rampart_scenery::Library;

/// The tip of the castle's flagpole is this high, and nothing else is.
const FLAGPOLE: i32 = 30;

fn assert_fits(library: &Library, name: &str, map: &Map) {
    let scenery = library
        .landscape(map)
        .unwrap_or_else(|| panic!("{name} has no landscape"));
    let runs = Vec::from_iter(scenery.chunks().into_iter().flat_map(|it| scenery.runs(it)));
    let (width, length) = (map.grid.columns() * 3, map.grid.rows() * 3);
    let is_on_board = |[x, _, z]: [i32; 3]| (0..width).contains(&x) && (0..length).contains(&z);
    assert!(!runs.iter().any(|run| is_on_board(run.at)), "{name}");
    assert!(
        runs.iter().any(|run| run.at[1] + run.height > FLAGPOLE),
        "{name} has no castle"
    );
    assert!(
        runs.iter().any(|run| run.state == "purple_stained_glass"),
        "{name} has no portal"
    );
}

#[test]
fn every_bundled_level_and_any_shape_of_board_has_a_castle_and_a_portal_round_it() {
    let (files, mut report) = (repository_files!(), Report::default());
    let library = Library::load(&files, &mut report).unwrap();
    assert_eq!(report.to_string(), "");
    let rules = Arc::new(Rules::load(&files, &mut report).unwrap());
    for level in Catalogue::load(&files, &rules, &mut report).levels() {
        assert_fits(&library, &level.id, &level.setup.map);
    }
    let crowded = ["SSSSSSSSSSSS", "S....CC....S", "SSSSSSSSSSSS"];
    for grid in [&["SC"][..], &["F", "C"], &crowded] {
        let file = MapFile {
            theme: Some("Snow".into()),
            grid: grid.iter().map(|row| row.to_string()).collect(),
            waves: WaveSource::Entries(vec!["wave=1:entityType=ZOMBIE".into()]),
            ..MapFile::default()
        };
        let map = Map::from_file(file, &files, "map.json", &rules, &mut report).unwrap();
        assert_fits(&library, grid[0], &map);
    }
}
