//! Remaking the tables of languages in `crates/formats/data`, from Unicode's CLDR.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::Result;
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use crate::project::{fetch_npm_package, paths_in, read_text, root};

const CLDR_VERSION: &str = "48.0.0";
/// The languages whose names may head a column of flashcards.
#[rustfmt::skip]
const TAUGHT_LANGUAGES: &[&str] = &[
    "ar", "ca", "cs", "cy", "da", "de", "el", "en", "es", "fa", "fi", "fr", "ga", "he", "hi", "hr",
    "hu", "id", "it", "ja", "ko", "la", "nl", "no", "pl", "pt", "ro", "ru", "sv", "sw", "th", "tr",
    "uk", "vi", "zh",
];
/// Each of those is named in itself, and in these.
const NAMING_LANGUAGES: &[&str] = &["de", "en", "es", "fr", "it", "nl", "pl", "pt", "ru", "sv"];

pub(crate) fn run() -> Result<()> {
    let cache = root().join("target/languages");
    let fetch = |name| fetch_npm_package(name, CLDR_VERSION, &cache);
    let characters = fetch("cldr-misc-full")?;
    let aliases = read_json(&fetch("cldr-core")?.join("supplemental/aliases.json"))?;

    let data = root().join("crates/formats/data");
    fs::create_dir_all(&data)?;
    fs::write(data.join("alphabets.txt"), alphabets(&characters, &aliases)?)?;
    fs::write(data.join("language-names.txt"), language_names(&fetch("cldr-localenames-full")?)?)?;
    let licence = read_text(&characters.join("LICENSE"))?;
    let preface = "The alphabets and the names of languages are drawn from Unicode's CLDR.";
    Ok(fs::write(data.join("NOTICE"), format!("{preface}\n\n{licence}"))?)
}

fn read_json(path: &Path) -> Result<Value> {
    Ok(serde_json::from_str(&read_text(path)?)?)
}

/// A line for each language: its codes, a colon, and its letters that folding accents could change.
fn alphabets(package: &Path, aliases: &Value) -> Result<String> {
    // A language that is written in several scripts gets the letters of them all.
    let mut letters_by_code: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for folder in paths_in(&package.join("main"))? {
        let locale = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let file = read_json(&folder.join("characters.json"))?;
        let code = locale.split('-').next().unwrap_or_default().to_owned();
        let letters = own_letters(&file["main"][&locale]["characters"]);
        letters_by_code.entry(code).or_default().extend(letters);
    }
    letters_by_code.remove("und");

    let aliases = aliases["supplemental"]["metadata"]["alias"]["languageAlias"].as_object();
    let mut text = String::new();
    for (code, letters) in &letters_by_code {
        let mut words = vec![code.clone()];
        for (alias, details) in aliases.into_iter().flatten() {
            let is_code = alias.len() <= 3 && !letters_by_code.contains_key(alias);
            if is_code && details["_replacement"] == **code {
                words.push(alias.clone());
            }
        }
        let letters: Vec<&str> = letters.iter().map(String::as_str).collect();
        text += format!("{}: {}", words.join(" "), letters.join(" ")).trim_end();
        text.push('\n');
    }
    Ok(text)
}

/// The letters that have their own place in a locale's alphabet, and that folding could change.
///
/// Those are its *index characters*, which head the sections of a dictionary. A letter that never
/// starts a word, such as Turkish Ğ, heads no section. But it is listed among the locale's
/// *exemplar characters*, and is then set apart there just as the index characters are.
fn own_letters(characters: &Value) -> Vec<String> {
    let Some(index) = characters["index"].as_str() else { return Vec::new() };
    let mut letters: Vec<String> = first_of_each_group(index).collect();

    // The exemplars are grouped by letter only in the locales whose index has accented letters.
    if letters.iter().any(|letter| has_accent(letter)) {
        let exemplars = characters["exemplarCharacters"].as_str().unwrap_or_default();
        letters.extend(first_of_each_group(exemplars).filter(|letter| letter.chars().count() == 1));
    }
    // The index also groups letters that only sort together, as Lithuanian A and Ą do.
    let groups = index.split(' ').filter(|group| !group.contains('{'));
    letters.extend(groups.flat_map(str::chars).filter(|c| c.is_uppercase()).map(String::from));
    letters.retain(|letter| has_accent(letter) || is_latin_digraph(letter));
    letters
}

/// The first letter of each group in a set such as `[aá b {ch} ñ]`, in upper case. The others in a
/// group are only variants of the first.
fn first_of_each_group(set: &str) -> impl Iterator<Item = String> {
    set.trim_matches(['[', ']']).split(' ').filter_map(|group| {
        let first = match group.strip_prefix('{') {
            Some(rest) => rest.split('}').next()?.to_owned(),
            None => group.chars().next()?.to_string(),
        };
        Some(first.to_uppercase().nfc().collect())
    })
}

fn has_accent(letter: &str) -> bool {
    // Unicode does not decompose these, but crossbox folds them too.
    const WITHOUT_DECOMPOSITION: [&str; 5] = ["Æ", "Œ", "Ø", "Ł", "Đ"];
    WITHOUT_DECOMPOSITION.contains(&letter)
        || letter.nfd().skip(1).any(|mark| ('\u{300}'..='\u{36F}').contains(&mark))
}

fn is_latin_digraph(letter: &str) -> bool {
    letter.len() > 1 && letter.bytes().all(|byte| byte.is_ascii_uppercase())
}

/// The names of the taught languages in lower case, one to a line.
fn language_names(package: &Path) -> Result<String> {
    let mut names = BTreeSet::new();
    for locale in TAUGHT_LANGUAGES {
        let path = package.join("main").join(locale).join("languages.json");
        if !path.exists() {
            continue;
        }
        let file = read_json(&path)?;
        let names_by_code = &file["main"][locale]["localeDisplayNames"]["languages"];
        let codes =
            if NAMING_LANGUAGES.contains(locale) { TAUGHT_LANGUAGES } else { &[locale, "en"] };
        for code in codes {
            names.extend(names_by_code[code].as_str().map(str::to_lowercase));
        }
    }
    Ok(names.into_iter().map(|name| name + "\n").collect())
}
