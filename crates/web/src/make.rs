//! The screen on which a puzzle is made: a worksheet, a class set, a fill-in or a book.

use core_xword::bank::Grade;
use formats::Spelling;
use jobs::dictionary::{self, Words};
use jobs::xword::Book;
use jobs::xword::book::{self, Chapter};
use jobs::xword::generate::{self, Material, Settings, read_secret};
use jobs::xword::load::read_words_to_lay_out;
use jobs::xword::worksheet::add_pictures;
use jobs::{Error, Format, Input, RenderOptions, Result};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::options::{PageOptions, Reading, Wanted, parse_if_given};
use crate::outcome::{self, Context, NamedBytes};

/// What messages call the table of words.
const TABLE_NAME: &str = "your table";

/// One row of the table of words.
#[derive(Serialize, Deserialize, Tsify)]
pub(crate) struct Row {
    word: String,
    clue: String,
    /// The name of one of the request's pictures, or nothing.
    picture: String,
}

#[derive(Deserialize, Tsify)]
pub(crate) struct ListRequest {
    file: NamedBytes,
    /// What the columns hold, such as `clue,word`. If it is empty, that is inferred.
    columns: String,
    reading: Reading,
}

/// Reads a list of words, in any layout, as the rows of a table.
#[wasm_bindgen(js_name = readList, unchecked_return_type = "Outcome<Row[]>")]
pub fn read_list(
    #[wasm_bindgen(unchecked_param_type = "ListRequest")] request: JsValue,
) -> JsValue {
    outcome::run(request, |request: ListRequest, context| {
        let columns = parse_if_given(&request.columns)?;
        let spelling = request.reading.resolve()?.spelling();
        let rows =
            read_words_to_lay_out(&request.file.into(), spelling, columns.as_ref(), context.notes)?
                .rows();
        if rows.iter().any(|row| row.has_lost_styling) {
            context.notes.note("the table holds plain text, so the clues have lost their styling");
        }
        Ok(rows
            .into_iter()
            .map(|row| Row {
                word: row.word,
                clue: row.clue.replace('\n', " "),
                picture: row.picture,
            })
            .collect::<Vec<_>>())
    })
}

/// Writes the table as a file that a spreadsheet, or crossbox, can open.
#[wasm_bindgen(js_name = writeList, unchecked_return_type = "Outcome<NamedBytes>")]
pub fn write_list(#[wasm_bindgen(unchecked_param_type = "Row[]")] request: JsValue) -> JsValue {
    outcome::run(request, |rows: Vec<Row>, _| {
        Ok(NamedBytes { name: "words.csv".to_owned(), bytes: table_of(&rows).bytes })
    })
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PuzzleRequest {
    kind: PuzzleKind,
    rows: Vec<Row>,
    pictures: Vec<NamedBytes>,
    /// A side such as `15`, or a size such as `15x11`.
    size: String,
    grades: Vec<GradeName>,
    secret: String,
    allows_separate_words: bool,
    seed: u32,
    /// With a count, a PDF is a class set or a book.
    count: Option<usize>,
    reading: Reading,
    page: PageOptions,
    wanted: Wanted,
}

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum PuzzleKind {
    /// A loose layout of the table's words.
    List,
    /// A fill-in like a newspaper's grid, with as many of the table's words as fit.
    Dense,
    Digits,
}

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum GradeName {
    Easy,
    Medium,
    Hard,
}

/// Makes a puzzle, a class set or a book.
#[wasm_bindgen(js_name = makePuzzle, unchecked_return_type = "Outcome<NamedBytes>")]
pub fn make_puzzle(
    #[wasm_bindgen(unchecked_param_type = "PuzzleRequest")] request: JsValue,
) -> JsValue {
    outcome::run(request, make)
}

fn make(request: PuzzleRequest, context: Context) -> Result<NamedBytes> {
    let Context { budget, notes } = context;
    let reading = request.reading.resolve()?;
    let spelling = reading.spelling();

    let mut settings =
        Settings::new(material(&request, spelling, context)?, request.wanted.format()?);
    settings.size = parse_if_given(&request.size)?;
    settings.grades = request.grades.iter().map(|&grade| grade.into()).collect();
    settings.secret = (!request.secret.trim().is_empty())
        .then(|| read_secret(&request.secret, spelling))
        .transpose()?;
    settings.allows_separate_words = request.allows_separate_words;
    settings.seed = request.seed.into();
    settings.credits = request.page.credits();

    let wanted = request.wanted;
    let setup = request.page.setup(&reading)?;
    let options = wanted.render_options(&setup, context)?;
    let bytes = match request.count {
        Some(count) if options.format == Format::Pdf => {
            if count < settings.grades.len() {
                return Err(Error::refused("a book needs at least one puzzle for each grade"));
            }
            write_book(&generate::book(&settings, count, &budget, notes)?, &wanted, options)?
        }
        _ => {
            settings.grades.truncate(1);
            let made = generate::generate(&settings, &budget, notes)?;
            if wanted.is_key { made.key(options, &budget)? } else { made.puzzle(options, &budget)? }
        }
    };
    let title = settings.credits.title.as_deref().unwrap_or("puzzle");
    let stem = request.count.map_or(title.to_owned(), |count| format!("{title} (set of {count})"));
    wanted.file(&stem, "puzzle", bytes)
}

fn material(request: &PuzzleRequest, spelling: Spelling, context: Context) -> Result<Material> {
    Ok(match request.kind {
        PuzzleKind::List => {
            if let Some(row) = request
                .rows
                .iter()
                .find(|row| row.word.trim().is_empty() && !row.clue.trim().is_empty())
            {
                context
                    .notes
                    .warn(format!("the clue “{}” has no word, so it is left out", row.clue));
            }
            let mut list =
                read_words_to_lay_out(&table_of(&request.rows), spelling, None, context.notes)
                    .map_err(|error| name_faulty_word(&request.rows, spelling).unwrap_or(error))?;
            add_pictures(&mut list, TABLE_NAME, &|name| find_picture(&request.pictures, name))?;
            Material::List(Box::new(list))
        }
        PuzzleKind::Dense => {
            let theme: String = request.rows.iter().map(|row| format!("{}\n", row.word)).collect();
            let preferred =
                (!theme.trim().is_empty()).then(|| Input::from_text(TABLE_NAME, &theme));
            let settings = dictionary::Settings {
                only_common: true,
                preferred,
                spelling,
                ..Default::default()
            };
            Material::Dense(Box::new(Words::load(settings, context.notes)?))
        }
        PuzzleKind::Digits => Material::Digits,
    })
}

/// The reader's own error would point into CSV, which the user has never seen.
fn name_faulty_word(rows: &[Row], spelling: Spelling) -> Option<Error> {
    rows.iter().enumerate().find_map(|(index, row)| {
        let symbol = Spelling::stray_symbol(&row.word)?;
        let alone = table_of(std::slice::from_ref(row));
        read_words_to_lay_out(&alone, spelling, None, &jobs::NoteList::default()).err()?;
        Some(Error::refused(format!(
            "word {}, “{}”, has “{symbol}”, which cannot go in a grid; take it out, or move it to \
             the clue",
            index + 1,
            row.word
        )))
    })
}

/// The rows that have a word, as CSV with a header.
fn table_of(rows: &[Row]) -> Input {
    let mut table =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::Always).from_writer(Vec::new());
    let rows = rows.iter().filter(|row| !row.word.trim().is_empty());
    let records = rows.map(|Row { word, clue, picture }| [word.as_str(), clue, picture]);
    for record in [["word", "clue", "picture"]].into_iter().chain(records) {
        table.write_record(record).expect("writing to memory does not fail");
    }
    Input {
        name: TABLE_NAME.to_owned(),
        bytes: table.into_inner().expect("writing to memory does not fail"),
    }
}

/// A browser knows no folders, so only the last part of the name counts.
fn find_picture(pictures: &[NamedBytes], name: &str) -> Result<Vec<u8>, String> {
    let file_name = name.rsplit(['/', '\\']).next().unwrap_or(name);
    let picture = pictures.iter().find(|picture| picture.name == file_name);
    picture
        .map(|picture| picture.bytes.clone())
        .ok_or_else(|| "it has not been added; choose it or drop it here".to_owned())
}

fn write_book(book: &Book, wanted: &Wanted, options: RenderOptions) -> Result<Vec<u8>> {
    if wanted.is_key { book.answers(options) } else { book.whole(options) }
}

impl From<GradeName> for Grade {
    fn from(name: GradeName) -> Self {
        match name {
            GradeName::Easy => Self::Easy,
            GradeName::Medium => Self::Medium,
            GradeName::Hard => Self::Hard,
        }
    }
}

#[derive(Deserialize, Tsify)]
pub(crate) struct BookRequest {
    /// Crosswords, fill-ins and lists of words, in order.
    files: Vec<NamedBytes>,
    pictures: Vec<NamedBytes>,
    seed: u32,
    reading: Reading,
    page: PageOptions,
    wanted: Wanted,
}

/// Binds the user's own files into a book.
#[wasm_bindgen(js_name = bindBook, unchecked_return_type = "Outcome<NamedBytes>")]
pub fn bind_book(
    #[wasm_bindgen(unchecked_param_type = "BookRequest")] request: JsValue,
) -> JsValue {
    outcome::run(request, |request: BookRequest, context| {
        let BookRequest { files, pictures, seed, reading, page, wanted } = request;
        let options = reading.resolve()?;
        let credits = page.credits();
        let setup = page.setup(&options)?;
        let needs_answers = book::needs_answers(&setup, wanted.is_key);
        book::check_length(files.len())?;
        let settings = book::Settings {
            options,
            seed: seed.into(),
            credits,
            needs_answers,
            ..book::Settings::default()
        };

        let read = |file: NamedBytes| {
            Chapter::read(
                file.into(),
                &settings,
                &|name| find_picture(&pictures, name),
                context.notes,
            )
        };
        let chapters = files.into_iter().map(read).collect::<Result<Vec<_>>>()?;
        let book = book::bind(&chapters, &settings, &context.budget, context.notes)?;
        let bytes = write_book(&book, &wanted, wanted.render_options(&setup, context)?)?;
        wanted.file(settings.credits.title.as_deref().unwrap_or_default(), "book", bytes)
    })
}
