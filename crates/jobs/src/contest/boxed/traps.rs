//! The mistakes that programs make on Boxed Letters, and a test for each.
//!
//! Many tests are a *plan*, which is a list of words on the box `aei`, `bfj`, `cgk`, `dhl`. See
//! [`super::build`] for how a plan is disguised. In every test, the mistake changes the length of the
//! shortest chain. So a faulty program fails however it breaks ties.

use super::BoxedCase;
use super::build::FlawAt::{End, Middle, Start};
use super::build::{
    all_triples, doubled_letter_decoys, every_pair, largest, needing, off_box_decoys,
    one_letter_short, planned, random_short_words, same_side_decoys,
};
use super::english::{dictionary, short_list};
use crate::contest::{Trap, retry};

/// Makes a trap from its name, its plan and its aim.
macro_rules! plan {
    ($name:literal, $words:literal, $aim:literal) => {
        Trap::new($name, $aim, |rng| planned($words, rng))
    };
}

#[rustfmt::skip]
pub(super) const TRAPS: &[Trap<BoxedCase>] = &[
    plan!("smallest", "abcdefghijkl",
        "The smallest input: one word of twelve letters."),
    plan!("one-word", "abcdef fghijkl abcdefghijkl",
        "One word is enough, though a pair also works: traps a search that starts at two."),

    // Rules that are ignored, or half applied.
    Trap::new("same-side", "Traps allowing neighbours from one side, on any of the four sides.",
        |rng| same_side_decoys(Middle, rng)),
    Trap::new("same-side-start", "Traps a check of sides that skips a word's first two letters.",
        |rng| same_side_decoys(Start, rng)),
    Trap::new("same-side-end", "Traps a check of sides that skips a word's last two letters.",
        |rng| same_side_decoys(End, rng)),
    Trap::new("doubled", "Traps allowing a doubled letter.",
        doubled_letter_decoys),
    Trap::new("off-box", "Traps allowing, or skipping over, a letter that is not on the box.",
        |rng| off_box_decoys(Middle, rng)),
    Trap::new("off-box-start", "Traps not checking that a word's first letter is on the box.",
        |rng| off_box_decoys(Start, rng)),
    Trap::new("off-box-end", "Traps not checking that a word's last letter is on the box.",
        |rng| off_box_decoys(End, rng)),
    plan!("off-box-link", "abcde efghi ijkl abcdefx xghijkl",
        "Traps linking two words by a letter that is not on the box."),
    plan!("later-words", "abcde efghi ijkl efgkhijl efgghijkl efgxhijkl",
        "Traps holding only the first word to the rules."),
    Trap::new("eleven-letters", "Traps stopping when some one letter is still unused.",
        |rng| one_letter_short(None, rng)),
    Trap::new("any-twelve", "Traps counting twelve different letters, on the box or not.",
        |rng| one_letter_short(Some(b'x'), rng)),
    plan!("link", "abcdef ghijkl fag",
        "Traps not checking that each word starts where the last one ended."),
    plan!("link-by-side", "abcdef jghikl faj",
        "Traps linking words by a side and not by a letter."),
    plan!("backwards", "abcdef lkjihgf fal",
        "Traps playing a word backwards, or printing the chain last word first."),

    // Rules that are made up.
    plan!("repeated-letters", "ababcbcdcdef fgfghihijkjkl",
        "Traps refusing a word that has a letter twice."),
    plan!("back-to-a-side", "abebicjcf fgdkhgl",
        "Traps refusing a word that leaves a side and comes straight back."),
    plan!("shared-letters", "abcdefghij jkbcdefghil",
        "The words share most letters: traps joining sets by sum or XOR, or refusing overlap."),
    plan!("bridge", "abcdef fab bghijkl",
        "One word is only a bridge: traps wanting every word to add a letter."),
    plan!("bridge-is-shorter", "abcdef fab bghijkl fag gah hbi ijkl",
        "Traps trying a word that adds no letter only when all else has failed."),
    plan!("three-bridges", "abcdef fab bac cad dghijkl",
        "Three words in a row add no letter: traps a limit on such words."),
    plan!("word-twice", "bedca bgfiha bkjla acb",
        "One word is needed twice: traps never repeating a word."),
    plan!("twice-is-shorter", "bedca bgfiha bkjla acb adc cab",
        "The chain is longer unless a word is repeated: traps marking words as used."),

    // The box, misread.
    Trap::new("every-pair", "Needs every legal pair of neighbours: traps any misreading of the sides.",
        every_pair),
    Trap::new("spaced-box", "The box has spaces: traps reading its rows as five words, or by column.",
        |rng| BoxedCase { is_spaced: true, ..every_pair(rng) }),
    Trap::new("a-and-z", "A and Z are on the box: traps a table of letters that is one short.",
        |rng| retry(|| {
            let case = planned("abcd defg ghij jkl", rng);
            ['A', 'Z'].iter().all(|end| case.board.letters().contains(end)).then_some(case)
        })),

    // Searches that give up too much.
    plan!("greedy-start", "abcdef fghijkl bcdefghijk kab bcl",
        "Traps opening with the longest word, or the one with most letters."),
    plan!("greedy", "abc cde efghijkl cdefghij jak kal",
        "Traps always taking the word that adds most letters, from whatever start."),
    plan!("same-letters", "abc cdef fghijkl abcdfe",
        "Traps merging states that have the same letters but end differently."),
    plan!("same-end", "abc cdef fghijkl adf",
        "Traps merging states that end alike but have different letters."),
    plan!("fuller-state", "abc cdefghijkl adefghc",
        "Traps keeping only the state or word with most letters for each ending."),
    plan!("subset", "abcdef adf fghijkl fal",
        "Traps a test for subsets that is the wrong way round."),
    plan!("loops", "abcda afeha agijkla",
        "All words start and end on one letter: traps keeping one word for each pair of ends."),
    plan!("anagram-ends", "defa acb bgiha abc cjkl",
        "Two needed words differ only in their last letter: traps merging words by their letters."),
    plan!("anagram-starts", "defa acb bgihc cab bkjl",
        "Two needed words differ only in their first letter: traps merging words by their letters."),
    plan!("prefixes", "abc abcd abcde dcefghijkl",
        "The needed word has a prefix in the list, and is one: traps a faulty trie."),

    // Limits.
    plan!("shortest-words", "abc cde efg ghi ijk kal",
        "Every word has three letters: traps wanting more."),
    plan!("longest-word", "abcdefghijkabcdefghijl",
        "The last of 22 letters is needed: traps a buffer that is too short."),
    plan!("late-flaw", "abcde efghi ijkl abcdefghijklabcdefghie abcdefghijklabcdefghix",
        "Words of 22 letters break a rule at the very end: traps a check that stops early."),
    Trap::new("four-words", "Needs 4 words: traps trying only pairs and triples.",
        |rng| needing(30, 4, rng)),
    Trap::new("seven-words", "Needs 7 words: traps a depth limit of 5 or 6.",
        |rng| needing(25, 7, rng)),
    Trap::new("eleven-words", "Needs 11 words: traps a depth limit of up to 10.",
        |rng| needing(20, 11, rng)),
    plan!("thirteen-words", "acb bac cad deba dfga dihca djkla",
        "Needs 13 words: traps allowing no more words than letters, or than the list has."),
    plan!("thirty-six-words", "acb bac cad dbe ecf fca ebg gba ebh hba ebi iba ecj jca ebk kba ebl lba",
        "Needs 36 words: traps a generous depth limit, or a short array for the chain."),

    // Mistakes that nobody has listed.
    Trap::new("tangle-1", "Random short words and a long chain: traps unsound pruning.",
        |rng| random_short_words(10, 7, rng)),
    Trap::new("tangle-2", "Random short words with several routes: traps unsound pruning.",
        |rng| random_short_words(25, 6, rng)),
    Trap::new("tangle-3", "Random short words with many routes: traps unsound pruning.",
        |rng| random_short_words(50, 5, rng)),
    Trap::large("tangle-4", "Random short words with very many routes: traps unsound pruning.",
        |rng| random_short_words(120, 4, rng)),
    Trap::new("english-short", "A few English words, half of which break the rule of sides.",
        |rng| short_list(10, rng)),
    Trap::large("english-near-misses", "English words that are all spelled from the box, playable or not.",
        |rng| short_list(150, rng)),

    // Size.
    Trap::large("all-triples", "Every playable word of three letters: traps a search with no memory.",
        all_triples),
    Trap::large("english-common", "The 10,000 commonest English words, few of them playable.",
        |rng| dictionary(10_000, rng)),
    Trap::large("english-most", "72,000 English words, few of them playable.",
        |rng| dictionary(BoxedCase::MAX_WORDS, rng)),
    Trap::large("all-playable", "72,000 playable words and a chain of 5: traps pairing word with word.",
        |rng| needing(BoxedCase::MAX_WORDS, 5, rng)),
    Trap::large("largest", "72,000 words of 22 letters; the first and last are needed: traps short arrays.",
        largest),
];
