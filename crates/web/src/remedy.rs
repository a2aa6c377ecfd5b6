//! Putting the remedies that the libraries suggest into the terms of the app.

use jobs::{Message, Remedy};

/// A job's message, with its remedy if the app has a way to apply it.
pub(crate) fn message_text(message: &Message) -> String {
    match message.remedy.as_ref().and_then(job_advice) {
        Some(advice) => format!("{}; {advice}", message.text),
        None => message.text.clone(),
    }
}

/// An error from a reader or a writer, with the line at fault. `origin` names its file.
pub(crate) fn render(error: &formats::Error, origin: &str) -> String {
    let coloured = error.clone().worded(format_advice).render("error", origin);
    let text = anstream::adapter::strip_str(&coloured).to_string();
    text.strip_prefix("error: ").unwrap_or(&text).to_owned()
}

fn job_advice(remedy: &Remedy) -> Option<String> {
    Some(match remedy {
        Remedy::FoldAccents => "tick “Drop accents”, or use a list in fewer scripts".into(),
        Remedy::ChangeSeed => "press “Another”".into(),
        Remedy::ChangeChainLength => "try another number in “Words in the answer”".into(),
        Remedy::UseChainLength(words) => format!("with {words} in “Words in the answer” there is a box"),
        Remedy::UseCommonWords(words) => format!("with “Only common words” ticked, the hint is for {words} words"),
        Remedy::ClearPlayedWords => "empty “Words played”".into(),
        Remedy::GiveWords => "to fill it from a dictionary, press “Edit”".into(),
        Remedy::GiveWordsOrAppendThem => "put a blank line and the words under the grid, or press “Edit” to fill it from a dictionary".into(),
        Remedy::NameBlock(mark) => format!("if it marks the blocks, put {mark} in “Block character”"),
        Remedy::NameColumns(_) => "if that is wrong, say what the list holds under “Columns”".into(),
        Remedy::CheckFillIn => "“Check” under “Open a puzzle” tells more".into(),
        Remedy::CheckUniqueness => "“Check” tells if there are others".into(),
        Remedy::ConvertToFillIn | Remedy::WriteFillIn => "to print it as a fill-in, first convert it to one".into(),
        Remedy::FillGrid => "press “Edit” to complete it".into(),
        Remedy::AllowSeparateWords => "tick “Let words stand apart” to keep it".into(),
        Remedy::UseGridSize(side) => format!("with {side} in “Grid size” it has a place"),
        // These concern options that the app does not have.
        Remedy::ChangeContestSize
        | Remedy::MakeContestInput
        | Remedy::AddToWordList
        | Remedy::CheckProgress
        | Remedy::LeaveOutWords
        | Remedy::SolveFillIn
        | Remedy::ReplaceEntry(_) => return None,
    })
}

fn format_advice(remedy: &formats::Remedy) -> String {
    use formats::Remedy;
    match remedy {
        Remedy::GiveSides => {
            "to give only the letters, type them into the box under “Letter Boxed”".into()
        }
        Remedy::TreatAsBox | Remedy::TreatAsCrossword => "use “Open a puzzle”".into(),
        Remedy::TreatAsAnswer => {
            "open the puzzle itself, and give this as the answer to check".into()
        }
        Remedy::NameBlock(None) => {
            "put the character that marks the blocks in “Block character”".into()
        }
        Remedy::NameBlock(Some(mark)) => {
            format!("put {mark} in “Block character” if that marks the blocks, or # if not")
        }
        Remedy::NameNoBlock => "empty “Block character”".into(),
        Remedy::WriteFillIn => "convert it to a fill-in".into(),
        Remedy::AddFont => "under “Font”, choose a font file that has it".into(),
        _ => "correct the file, and open it again".into(),
    }
}
