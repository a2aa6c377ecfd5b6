//! Putting the remedies that the libraries suggest into the terms of the command line.

use jobs::{InputError, Level, Message, Remedy};

/// The word that a note of this level is introduced by.
pub(crate) fn heading(level: Level) -> &'static str {
    match level {
        Level::Note => "note",
        Level::Warning => "warning",
    }
}

/// A job's message, with its remedy if it has one.
pub(crate) fn message_text(message: &Message) -> String {
    match &message.remedy {
        Some(remedy) => format!("{}; {}", message.text, job_advice(remedy)),
        None => message.text.clone(),
    }
}

/// Lays out an error in an input for a terminal, with its remedy as help.
pub(crate) fn render_input_error(heading: &str, error: &InputError) -> String {
    render_format_error(heading, &error.error, &error.name)
}

/// The same for an error from a reader or a writer. `origin` names its file, and may be empty.
pub(crate) fn render_format_error(heading: &str, error: &formats::Error, origin: &str) -> String {
    error.clone().worded(format_advice).render(heading, origin)
}

fn job_advice(remedy: &Remedy) -> String {
    const GIVE_WORDS: &str =
        "give --words FILE, or choose words from a dictionary with `crossbox fill`";
    match remedy {
        Remedy::FoldAccents => "use --fold-accents, or a list in fewer scripts".into(),
        Remedy::ChangeSeed => "try another --seed".into(),
        Remedy::ChangeChainLength => "try another --fewest".into(),
        Remedy::UseChainLength(words) => format!("with --fewest {words} there is a box"),
        Remedy::ChangeContestSize => "change --size or --fewest".into(),
        Remedy::MakeContestInput => "--format contest allows more".into(),
        Remedy::AddToWordList => "`solve` and `check` need it in a --dict list".into(),
        Remedy::UseCommonWords(words) => {
            format!("with --common, the hint is for {words} words, all of them common")
        }
        Remedy::ClearPlayedWords => "leave out --played".into(),
        Remedy::GiveWords => GIVE_WORDS.into(),
        Remedy::GiveWordsOrAppendThem => {
            format!("put a blank line and the words under the grid, or {GIVE_WORDS}")
        }
        Remedy::LeaveOutWords => "leave out --words, or give a file with only the grid".into(),
        Remedy::NameBlock(mark) => {
            format!("if it marks the blocks, give --block {}", shell_word(&mark.to_string()))
        }
        Remedy::NameColumns(Some(columns)) => format!("if that is wrong, try --columns {columns}"),
        Remedy::NameColumns(None) => "if that is wrong, name them with --columns".into(),
        Remedy::CheckProgress => "to see if it is right so far, give it with --progress".into(),
        Remedy::CheckFillIn => "`crossbox check xword` tells more".into(),
        Remedy::SolveFillIn => "`crossbox solve xword` places them".into(),
        Remedy::CheckUniqueness => "`crossbox check xword` tells if there are others".into(),
        Remedy::ConvertToFillIn => "to print a fill-in, first convert with --format fillin".into(),
        Remedy::WriteFillIn => "use --format fillin".into(),
        Remedy::FillGrid => "`crossbox fill` can complete it".into(),
        Remedy::ReplaceEntry(word) => format!("take it out with --replace {word}"),
        Remedy::AllowSeparateWords => {
            "with `generate xword --allow-separate` it stands apart".into()
        }
        Remedy::UseGridSize(side) => format!("with --size {side} it has a place"),
    }
}

fn format_advice(remedy: &formats::Remedy) -> String {
    use formats::Remedy;
    match remedy {
        Remedy::GiveSides => "to give only the box, use --sides RIN-DSB-UTK-MCA".into(),
        Remedy::TreatAsBox => "use `crossbox solve boxed`, or `check boxed`".into(),
        Remedy::TreatAsCrossword => "use `crossbox solve xword`, or `check xword`".into(),
        Remedy::TreatAsAnswer => {
            "give the puzzle; to judge this list against it, use `crossbox check xword PUZZLE ANSWER`"
                .into()
        }
        Remedy::ReadLeniently => "only --strict and `judge` insist on this".into(),
        Remedy::NameBlock(None) => {
            "name the character that marks the blocks with --block (a space for empty cells)".into()
        }
        Remedy::NameBlock(Some(mark)) => {
            format!("give --block {} if that marks the blocks, or --block '#' if not", quoted(mark))
        }
        Remedy::NameNoBlock => "leave out --block".into(),
        Remedy::WriteFillIn => "use --format fillin".into(),
        Remedy::AddFont => {
            "give --font FILE with a font that has it, or write SVG, which uses its viewer's fonts".into()
        }
        _ => "see --help".into(),
    }
}

/// The text as one word of a shell command, in quotes if it needs them.
fn shell_word(text: &str) -> String {
    if text.chars().all(|c| c.is_ascii_alphanumeric()) { text.to_owned() } else { quoted(text) }
}

fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}
