//! The names of languages, such as `fr` and `pt_br`.

/// The first parts of the locales that Minecraft's clients send.
const LANGUAGES: &str = "af ar ast az ba bar be bg br brb bs ca cs cv cy da de el en enp enws eo \
    es esan et eu fa fi fil fo fr fra fur fy ga gd gl gv hal haw he hi hn hr hu hy id ig io is isv \
    it ja jbo ka kk kn ko ksh kw ky la lb li lmo lo lol lt lv lzh mi mk mn ms mt nah nb nds nl nn \
    no oc ovd pl pls pt qcb qid qya ro rpr ru ry sah se sk sl so sq sr sv sxu szl ta th tl tlh tok \
    tr tt tzo uk uz val vec vi vp yi yo zh zlm";

/// The clients' locales that are not a language's name twice over, as `it_it` is.
const REGIONAL: &str = "af_za ar_sa be_by bs_ba ca_es cs_cz cy_gb da_dk de_at de_ch el_gr eo_uy \
    es_ar es_cl es_ec es_mx es_uy es_ve et_ee eu_es fa_ir fil_ph fr_ca fr_ch ga_ie gl_es he_il \
    hi_in hy_am ja_jp ka_ge kk_kz ko_kr lb_lu ms_my nl_be nn_no pt_br sl_si sq_al sr_cs sr_sp \
    sv_se ta_in tl_ph uk_ua vi_vn zh_cn zh_hk zh_tw";

/// Every client falls back on `en_us`.
pub(crate) fn client_locales(language: &str) -> Vec<String> {
    let usual = match language {
        "en" => "en_us".to_owned(),
        _ if language.len() == 2 => format!("{language}_{language}"),
        _ => language.to_owned(),
    };
    let is_own = |it: &&str| it.split('_').next() == Some(language);
    let regional = REGIONAL.split(' ').filter(is_own).map(String::from);
    regional.chain([usual]).collect()
}

pub(crate) fn locale_key(locale: &str) -> String {
    locale.trim().to_lowercase().replace('-', "_")
}

/// False for what a copy is called, such as `en.bak` or `en (1)`.
pub(crate) fn can_name_language(name: &str) -> bool {
    let mut letters = name.trim().chars();
    letters.all(|letter| letter.is_alphanumeric() || "_-".contains(letter))
}

pub(crate) fn is_client_locale(key: &str) -> bool {
    let (language, region) = key.split_once('_').unwrap_or((key, "us"));
    let is_region = region.len() == 2 || matches!(region, "latn" | "arab");
    is_region && LANGUAGES.split(' ').any(|known| known == language)
}
