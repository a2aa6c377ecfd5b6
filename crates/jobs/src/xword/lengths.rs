//! Writing the lengths of the answers' words after the clues of a British crossword.

use core_xword::rules::Style;
use formats::listed;
use formats::xword::Document;

use crate::builtin::{self, BREAKS};
use crate::phrases::Phrases;

/// Gives lengths, such as `(8,6)`, to each clue of a British draft that lacks them.
///
/// `sources` say where the words break, and an earlier one wins. If `keeps_blank_clues`, a phrase
/// with no clue gets its lengths too, so that the file remembers them.
///
/// Returns a note if any lengths had to be guessed.
pub fn add_lengths(
    document: &mut Document,
    sources: &[&Phrases],
    keeps_blank_clues: bool,
) -> Option<String> {
    if document.decisions().style != Style::British {
        return None;
    }

    let mut guesses = Vec::new();
    for slot in document.grid().slots() {
        let Some(entry) = document.grid().entry(&slot) else { continue };
        let has_clue = document.written_clue(&slot).is_some();
        let known = document.phrase(&slot).or_else(|| known_phrase(&entry, sources));
        match known {
            Some(phrase) if has_clue || (keeps_blank_clues && phrase.contains(BREAKS)) => {
                document.set_lengths(&slot, &phrase);
            }
            None if has_clue => {
                let before = document.clue_with_lengths(&slot);
                let phrase = builtin::guess_words(&entry).join(" ");
                document.set_lengths(&slot, &phrase);
                if phrase != entry && document.clue_with_lengths(&slot) != before {
                    guesses.push(phrase);
                }
            }
            _ => {}
        }
    }
    (!guesses.is_empty()).then(|| {
        let phrases = listed(&guesses, ", ");
        format!(
            "the word breaks of {phrases} are a guess; lengths at the end of a clue override it"
        )
    })
}

fn known_phrase(entry: &str, sources: &[&Phrases]) -> Option<String> {
    let written = sources.iter().find_map(|phrases| phrases.get(entry));
    Some(written.or_else(|| Some(builtin::look_up(entry)?.phrase))?.to_owned())
}

/// The phrases that a document's clues show by their lengths.
pub(crate) fn phrases_of(document: &Document) -> Phrases {
    let mut phrases = Phrases::default();
    for phrase in document.grid().slots().iter().filter_map(|slot| document.phrase(slot)) {
        phrases.insert(phrase);
    }
    phrases
}
