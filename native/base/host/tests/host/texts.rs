use rampart_content::{Files, Languages, Report};
use rampart_host::{Markup, Speech, Text, plain, text, translatable};

fn render(text: &Text) -> String {
    let file =
        br#"{"hello": "<red>{name} {missing}", "link": "<click:run_command:'/x {name}'>{name}"}"#;
    let files = Files::embedded(vec![("lang/en.json".into(), file)]);
    Speech::new(
        Languages::load(&files, "lang", &mut Report::default()),
        "en",
    )
    .for_server(text)
}

#[test]
fn what_users_type_stays_text() {
    let typed = text!("hello", name = r"<click:run_command:/op x>\§c{name}");
    assert_eq!(
        render(&typed),
        r"<red>\<click:run_command:/op x>\\&c{name} {missing}"
    );
}

#[test]
fn a_name_cannot_close_the_tag_that_it_stands_in() {
    let typed = text!("link", name = "a'><b>");
    assert_eq!(render(&typed), r"<click:run_command:'/x ab'>a'>\<b>");
}

#[test]
fn our_own_markup_and_nested_texts_pass_through() {
    let nested = text!("hello", name = text!("hello", name = Markup("<b>".into())));
    assert_eq!(render(&nested), "<red><red><b> {missing} {missing}");
    assert_eq!(render(&text!("no.<such>")), r"no.\<such>");
}

#[test]
fn a_fallback_may_end_with_a_backslash() {
    for words in [r"Void \", r"It's \\", r"\'>"] {
        assert_eq!(plain(&translatable("item.a", words)), words);
    }
}
