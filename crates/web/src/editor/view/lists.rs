//! The lists beside the grid: the words for the cursor's slot, and whatever is on offer.

use core_xword::Slot;
use core_xword::fill::Standing;
use formats::counted;
use jobs::editor::{Alternative, Choices, Confirmation, Editor, Prompt};
use jobs::word_search::Match;
use serde::Serialize;
use tsify::Tsify;

/// The list has the words from this many before the selected one to this many after it.
const WORDS_BEFORE: usize = 100;
const WORDS_AFTER: usize = 40;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SlotView {
    /// Such as `17 across`.
    name: String,
    pattern: String,
    is_complete: bool,
    is_theme: bool,
    /// How many words fit, and how many of those are proved. It is empty until they are listed.
    summary: String,
    words: Vec<Item>,
    /// Whether the list goes on. Moving the selection brings in the next words.
    has_more: bool,
}

/// One line of a list.
#[derive(Serialize, Tsify)]
pub(crate) struct Item {
    text: String,
    detail: String,
    proof: Option<Proof>,
    /// How far to move the selection to reach it. It is 0 for the selected one, and there is none
    /// for one that cannot be selected.
    steps: Option<isize>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Proof {
    Proved,
    Refuted,
    Undecided,
}

impl SlotView {
    pub(super) fn of(editor: &Editor, slot: &Slot) -> Self {
        let draft = editor.draft();
        let mut view = Self {
            name: slot.to_string(),
            pattern: draft.grid.pattern(slot),
            is_complete: draft.grid.entry(slot).is_some(),
            is_theme: draft.theme_slots().contains(slot),
            summary: String::new(),
            words: Vec::new(),
            has_more: false,
        };
        let Some(list) = editor.analysis().candidates(slot) else { return view };
        let Some(words) = list.words() else { return view };

        let count = |standing| words.iter().filter(|word| word.standing == standing).count();
        view.summary = format!(
            "{}: {} proved, {} ruled out",
            counted(words.len(), "word"),
            count(Standing::Proved),
            count(Standing::Refuted)
        );

        // Words that are ruled out would crowd out the others, so only a short list has them.
        let is_shown = |index: &usize| {
            words.len() <= WORDS_AFTER || words[*index].standing != Standing::Refuted
        };
        let selected = list.selected_index().unwrap_or(0);
        let mut indices: Vec<usize> =
            (0..selected).rev().filter(is_shown).take(WORDS_BEFORE).collect();
        indices.reverse();
        let mut later = (selected..words.len()).filter(is_shown);
        indices.extend(later.by_ref().take(WORDS_AFTER));
        view.has_more = later.next().is_some();

        for index in indices {
            let word = &words[index];
            let detail = editor.words().describe_score(&word.word);
            let proof = match word.standing {
                Standing::Proved => Proof::Proved,
                Standing::Refuted => Proof::Refuted,
                Standing::Undecided => Proof::Undecided,
            };
            view.words.push(Item {
                text: word.word.clone(),
                detail,
                proof: Some(proof),
                steps: list.steps_to(index),
            });
        }
        view
    }
}

/// A list to choose from, or a question.
#[derive(Serialize, Tsify)]
pub(crate) struct OfferView {
    heading: String,
    /// What accepting would do.
    consequence: String,
    items: Vec<Item>,
}

impl OfferView {
    pub(super) fn of(prompt: &Prompt) -> Option<Self> {
        match prompt {
            Prompt::Alternatives(ways) => Some(Self {
                heading: format!(
                    "{} to replace {}",
                    counted(ways.items().len(), "way"),
                    ways.selected().slot
                ),
                consequence: format!("This changes {}.", ways.selected().changes.join(", ")),
                items: items(ways, |way: &Alternative| {
                    let score = way
                        .lowest_score
                        .map(|score| format!(", lowest score {score}"))
                        .unwrap_or_default();
                    (
                        way.draft.grid.pattern(&way.slot),
                        counted(way.changes.len(), "change") + &score,
                    )
                }),
            }),
            Prompt::Words(found) => Some(Self {
                heading: match found.matches.items().len() {
                    shown if shown < found.total => {
                        format!("The best {shown} of {} words", found.total)
                    }
                    shown => format!("{} found", counted(shown, "word")),
                },
                consequence: format!(
                    "This types {} into the entry, from the cursor if it is shorter. A fill that it \
     breaks is taken out, and “Undo” brings that back.",
                    found.matches.selected().word
                ),
                items: items(&found.matches, |Match { word, score, other }| {
                    let text = other
                        .as_ref()
                        .map_or_else(|| word.clone(), |other| format!("{word} → {other}"));
                    (text, format!("{} letters, score {score}", core_xword::letters(word).count()))
                }),
            }),
            Prompt::Confirm(Confirmation::ChangeTypedLetters { changes, .. }) => Some(Self {
                heading: "Typed letters are in the way".to_owned(),
                consequence: format!("This changes {}.", changes.join(", ")),
                items: Vec::new(),
            }),
            // Every other prompt is answered within one command, or is about files.
            _ => None,
        }
    }
}

/// `describe` gives the text and the detail of an item.
fn items<T>(choices: &Choices<T>, describe: impl Fn(&T) -> (String, String)) -> Vec<Item> {
    let item = |(index, choice): (usize, &T)| {
        let (text, detail) = describe(choice);
        Item {
            text,
            detail,
            proof: None,
            steps: Some(index as isize - choices.selected_index() as isize),
        }
    };
    choices.items().iter().enumerate().map(item).collect()
}
