use std::fs;

use rampart_content::{Report, repository_files};
use rampart_items::Job;
use rampart_switching::{Cause, Mapping, Place, Plan, Refusal, Standing, read, write_sheet};

const ADA: &str = "11111111-2222-4333-8444-555555555555";

fn mapping_with(own: &str, jobs: &[Job]) -> (Mapping, Report) {
    let (folder, mut report) = (tempfile::tempdir().unwrap(), Report::default());
    fs::create_dir(folder.path().join("content")).unwrap();
    fs::write(folder.path().join("content/job-import.yml"), own).unwrap();
    let files = repository_files!().overridden_by(folder.path());
    (Mapping::load(&files, jobs, 200, &mut report), report)
}

fn plan_by(mapping: &Mapping, bytes: impl AsRef<[u8]>) -> Result<Plan, Refusal> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    read(file.path(), mapping)
}

fn plan(bytes: impl AsRef<[u8]>) -> Result<Plan, Refusal> {
    plan_by(&mapping_with("", &Job::BUNDLED).0, bytes)
}

/// Ada's, as `job level`.
fn levels(plan: &Plan) -> Vec<String> {
    let levels = plan.players[&ADA.parse().unwrap()].by_job.iter();
    levels
        .map(|(job, level)| format!("{} {level}", job.id()))
        .collect()
}

fn causes(plan: &Plan) -> Vec<(Place, Cause)> {
    plan.remarks.iter().map(|it| (it.place, it.cause)).collect()
}

#[test]
fn a_sheet_reads_alike_however_it_was_saved() {
    let clean = format!("uuid,name,job,level\n{ADA},Ada,miner,12\n{ADA},Ada,fisher,7\n");
    let bare = ADA.replace('-', "").to_uppercase();
    let texts = [
        clean.clone(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace('\n', "\r"),
        format!("sep=;\n{}", clean.replace(',', ";").replace("12", "12,00")),
        format!("Levels, 2024\n\n,,,\n{clean},,,\n\n{clean}"),
        format!(
            "Level, Notes, JOB, UUID, Player\n12.0,\"a,\nb\", \"Miner\", {bare}, Ada\n7,,Pêcheur,,ada"
        ),
    ];
    let wide = format!("\u{feff}{}", clean.replace(',', "\t"));
    let wide = Vec::from_iter(wide.encode_utf16().flat_map(u16::to_le_bytes));
    let western = [&b"Niveaux de l'\xe9t\xe9\n"[..], clean.as_bytes()].concat();
    for bytes in texts
        .map(String::into_bytes)
        .into_iter()
        .chain([wide, western])
    {
        let (plan, text) = (plan(&bytes).unwrap(), String::from_utf8_lossy(&bytes));
        assert_eq!(levels(&plan), ["fisher 7", "miner 12"], "{text}");
        assert_eq!(causes(&plan), [], "{text}");
    }
}

#[test]
fn each_bad_row_has_its_line_and_cause() {
    let rows = [
        (",,miner,3", Cause::NoPlayer),
        ("1.2E+31,Bob,miner,3", Cause::BadUuid),
        (
            "00000000-0000-0000-0000-000000000000,Bob,miner,3",
            Cause::BadUuid,
        ),
        (
            "ffffffff-ffff-ffff-ffff-fffffffffffe,Bob,miner,3",
            Cause::BadUuid,
        ),
        (",Bob,,3", Cause::NoJob),
        (",Bob,wizard,3", Cause::UnknownJob),
        (",Bob,B\u{fffd}cheron,3", Cause::NotUtf8),
        (",Bob,miner", Cause::NoLevel),
        (",Bob,miner,-3", Cause::BadLevel),
        (",Bob,miner,3.5", Cause::BadLevel),
        (",Bob,miner,1.000", Cause::BadLevel),
        (",Bob,miner,1,200", Cause::ExtraCell),
        (",Bob,miner,201", Cause::Capped),
    ];
    for (row, cause) in rows {
        let plan = plan(format!(
            "uuid,name,job,level\r\n\r\n{row}\r\n{ADA},Ada,miner,9"
        ))
        .unwrap();
        assert_eq!(causes(&plan), [(Place::Line(3), cause)], "{row}");
        assert_eq!(levels(&plan), ["miner 9"]);
    }
}

#[test]
fn a_file_that_cannot_be_trusted_is_refused_whole() {
    for (text, refusal) in [
        ("", Refusal::NoHeader),
        ("Ada,miner,3", Refusal::NoHeader),
        ("PK\x03\x04", Refusal::Workbook),
        ("name,job,level,Level", Refusal::TwoColumns("level")),
        (
            "name,job,level,note\nA,miner,3,\"oh\nB,miner,4,\n",
            Refusal::OpenQuote(2),
        ),
    ] {
        assert_eq!(plan(text), Err(refusal));
    }
    assert_eq!(plan(b"Nom;M\xe9tier;Niveau"), Err(Refusal::NotUtf8));
}

#[test]
fn an_export_comes_back_and_holds_no_formula() {
    let (digger, name) = (Job::from("digger".to_owned()), "=Ada, \"A\" B".to_owned());
    let player = ADA.parse().unwrap();
    let sheet = write_sheet([Standing {
        player,
        name: name.clone(),
        job: digger,
        level: 40,
    }]);
    assert!(String::from_utf8_lossy(&sheet).contains("\"'=Ada"));
    let plan = plan_by(&mapping_with("", &[Job::MINER, digger]).0, sheet).unwrap();
    assert_eq!(levels(&plan), ["digger 40"]);
    assert_eq!(plan.players[&player].name, Some(name));
}

/// Mining 500, woodcutting 104, repair 9, excavation 50, swords 30, fishing 3, and then the UUID.
fn mcmmo_line(name: &str, rest: &str) -> String {
    let middle = ":0".repeat(19);
    format!("{name}:500:::77:104:88:9:0:0:50:0:30:0:0{middle}:3:0:0:0:HEARTS:0:0:{ADA}:{rest}")
}

#[test]
fn mcmmos_skills_go_by_the_table() {
    let old = mcmmo_line("Ada", "");
    let read = plan(format!(
        "# mcMMO Database created on 01/02/2024 03:04\n{old}\nBob:12:\n"
    ))
    .unwrap();
    assert_eq!(
        levels(&read),
        ["fisher 1", "hunter 6", "lumberjack 20", "miner 100"]
    );
    assert_eq!(causes(&read), [(Place::Line(3), Cause::ShortLine)]);
    assert_eq!(read.tallies["repair"].job, None);

    let with_maces = mcmmo_line("_INVALID_OLD_USERNAME_", "0:0:0:0:0:0:0:0:0:0:9999:100:0:");
    let own =
        "mcmmo: {level_factor: 0.29, jobs: {mining: {job: none}, fishing: {level_factor: 2}}}";
    let read = plan_by(&mapping_with(own, &Job::BUNDLED).0, with_maces).unwrap();
    assert_eq!(
        levels(&read),
        ["fisher 6", "hunter 29", "lumberjack 30", "miner 14"]
    );
    assert!(read.players.values().all(|it| it.name.is_none()));
}

#[test]
fn an_old_database_of_jobs_reborn_has_no_ids_for_jobs() {
    let (file, mapping) = (
        tempfile::NamedTempFile::new().unwrap(),
        mapping_with("", &Job::BUNDLED).0,
    );
    let database = rusqlite::Connection::open(&file).unwrap();
    let users = format!(
        "CREATE TABLE users (id INTEGER PRIMARY KEY, player_uuid varchar(36), username text);
        INSERT INTO users VALUES (4, '{ADA}', 'Ada')"
    );
    database.execute_batch(&users).unwrap();
    assert!(matches!(
        read(file.path(), &mapping),
        Err(Refusal::NotJobsReborn(_))
    ));

    let jobs = "CREATE TABLE jobs (id INTEGER PRIMARY KEY, userid int, job text, level int);
        INSERT INTO jobs VALUES (1, 4, 'Woodcutter', 33), (2, 5, 'Miner', 2), (3, 4, 'Miner', NULL)";
    database.execute_batch(jobs).unwrap();
    let plan = read(file.path(), &mapping).unwrap();
    assert_eq!(levels(&plan), ["lumberjack 33"]);
    let expected = [
        (Place::Row("jobs", 2), Cause::NoPlayer),
        (Place::Row("jobs", 3), Cause::NoLevel),
    ];
    assert_eq!(causes(&plan), expected);
}

#[test]
fn the_table_names_its_slips() {
    let own = "csv: {level_factor: 0, jobs: {smith: {job: minner}}}";
    let report = mapping_with(own, &Job::BUNDLED).1;
    let problems = Vec::from_iter(report.problems().iter().map(ToString::to_string)).join("\n");
    assert!(
        problems.contains("csv.level_factor") && problems.contains("did you mean `miner`"),
        "{problems}"
    );
    assert_eq!(report.error_count(), 1);
}

#[test]
fn every_cause_has_a_text() {
    let languages =
        rampart_content::Languages::load(&repository_files!(), "lang", &mut Report::default());
    for &cause in <Cause as strum::VariantArray>::VARIANTS {
        let key = format!("jobs.import.cause.{}", <&str>::from(cause));
        assert!(languages.find("en", &key).is_some(), "{key}");
    }
}
