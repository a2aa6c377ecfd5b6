//! A breadth-first search for Boxed Letters, any one part of which can be replaced by a mistake.

use std::collections::{HashSet, VecDeque};

use jobs::contest::BoxedCase;

use crate::{assert_caught, assert_fair, seeds};

/// Top, left, right and bottom, as places among the twelve letters as they are drawn.
const SIDES: [&[usize]; 4] = [&[0, 1, 2], &[3, 5, 7], &[4, 6, 8], &[9, 10, 11]];

/// For each letter, a bit for each side that it is on.
struct Sides([u8; 256]);

impl Sides {
    fn of(&self, letter: u8) -> u8 {
        self.0[usize::from(letter)]
    }

    fn has(&self, letter: u8) -> bool {
        self.of(letter) != 0
    }

    /// Whether two letters are on the same side.
    fn joins(&self, a: u8, b: u8) -> bool {
        self.of(a) & self.of(b) != 0
    }

    fn holds(&self, word: &[u8]) -> bool {
        word.iter().all(|&letter| self.has(letter))
    }

    fn alternates(&self, word: &[u8]) -> bool {
        word.windows(2).all(|pair| !self.joins(pair[0], pair[1]))
    }

    /// Like `plays`, but it notices two letters from one side only if `is_checked` says so.
    fn plays_checking(&self, word: &[u8], is_checked: impl Fn(u8, u8) -> bool) -> bool {
        let is_noticed = |pair: &[u8]| self.joins(pair[0], pair[1]) && is_checked(pair[0], pair[1]);
        self.holds(word) && !word.windows(2).any(is_noticed)
    }

    fn plays(&self, word: &[u8]) -> bool {
        self.holds(word) && self.alternates(word)
    }
}

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    first: u8,
    last: u8,
    set: u32,
}

#[derive(Clone, Default)]
struct Chain<'a> {
    words: Vec<&'a str>,
    last: u8,
    set: u32,
}

/// The parts of a contestant's program. A set of letters has one bit for each letter.
#[derive(Clone, Copy)]
struct Program {
    /// Takes the twelve letters from the five rows of the drawing.
    read_box: fn(&[&str]) -> String,
    sides: [&'static [usize]; 4],
    /// How many words of the list it reads.
    most_words: usize,
    /// Whether a word can be played on the box.
    plays: fn(&Sides, &[u8]) -> bool,
    /// Drops the words that the search will not need.
    prepare: fn(&mut Vec<Word>),
    /// Whether a word may come next in a chain.
    follows: fn(&Sides, &Chain, &Word) -> bool,
    /// Adds a word's set of letters to a chain's.
    join: fn(u32, u32) -> u32,
    /// Narrows the chains that one chain leads to.
    choose: fn(&mut Vec<Chain>),
    /// Chains with the same state are merged.
    state: fn(&Chain) -> (u8, u32),
    /// Whether a chain is finished, given the set of all the letters.
    is_done: fn(&Chain, u32) -> bool,
    /// The most words that a chain may have.
    depth: usize,
    is_printed_backwards: bool,
}

const SOUND: Program = Program {
    read_box: |rows| rows.concat().replace(' ', ""),
    sides: SIDES,
    most_words: usize::MAX,
    plays: Sides::plays,
    prepare: |words| keep_one(words, |word| (word.first, word.last, word.set)),
    follows: |_, chain, word| links(chain, word),
    join: |a, b| a | b,
    choose: |_| {},
    state: |chain| (chain.last, chain.set),
    is_done: |chain, all| chain.set & all == all,
    depth: usize::MAX,
    is_printed_backwards: false,
};

fn links(chain: &Chain, word: &Word) -> bool {
    chain.words.is_empty() || chain.last == word.first
}

fn set_of(text: &str) -> u32 {
    text.bytes().fold(0, |set, letter| set | 1 << (letter % 32))
}

fn keep_one(words: &mut Vec<Word>, key: fn(&Word) -> (u8, u8, u32)) {
    let mut seen = HashSet::new();
    words.retain(|word| seen.insert(key(word)));
}

/// Drops each word that `beats` says another with the same ends makes needless.
fn drop_beaten(words: &mut Vec<Word>, beats: fn(u32, u32) -> bool) {
    let all = words.clone();
    let is_rival = |a: &Word, b: &Word| (a.first, a.last) == (b.first, b.last) && a.set != b.set;
    words.retain(|word| {
        !all.iter().any(|other| is_rival(word, other) && beats(other.set, word.set))
    });
}

fn keep_fullest(chains: &mut Vec<Chain>) {
    chains.sort_by_key(|chain| chain.set.count_zeros());
    chains.truncate(1);
}

fn keep_fullest_after_first_word(chains: &mut Vec<Chain>) {
    if chains.iter().all(|chain| chain.words.len() > 1) {
        keep_fullest(chains);
    }
}

fn drop_prefixes(words: &mut Vec<Word>) {
    let all = words.clone();
    let extends =
        |long: &Word, short: &Word| long.text != short.text && long.text.starts_with(short.text);
    words.retain(|word| !all.iter().any(|other| extends(other, word)));
}

/// Whether neither the chain's last word nor `word` adds a letter.
fn is_second_idle_word(chain: &Chain, word: &Word) -> bool {
    match &chain.words[..] {
        [] | [_] => false,
        [earlier @ .., _] => chain.set | word.set == set_of(&earlier.concat()),
    }
}

fn every_other_character(rows: &[&str]) -> String {
    rows.iter().flat_map(|row| row.chars().step_by(2)).collect()
}

impl Program {
    fn run(&self, input: &str) -> String {
        let lines: Vec<&str> = input.lines().skip(1).collect();
        let (list, rows) = lines.split_at(lines.len() - 5);
        let drawn = (self.read_box)(rows);
        let mut sides = Sides([0; 256]);
        for (side, places) in self.sides.iter().enumerate() {
            for &place in *places {
                sides.0[usize::from(drawn.as_bytes()[place])] |= 1 << side;
            }
        }

        let mut words = Vec::new();
        for text in list.iter().take(self.most_words) {
            let letters = text.as_bytes();
            if (self.plays)(&sides, letters) {
                let last = letters[letters.len() - 1];
                words.push(Word { text, first: letters[0], last, set: set_of(text) });
            }
        }
        (self.prepare)(&mut words);
        let mut chain = self.search(&sides, &words, set_of(&drawn)).unwrap_or_default();
        if self.is_printed_backwards {
            chain.reverse();
        }
        chain.join("\n")
    }

    fn search<'a>(&self, sides: &Sides, words: &[Word<'a>], all: u32) -> Option<Vec<&'a str>> {
        let mut queue = VecDeque::from([Chain::default()]);
        let mut seen = HashSet::new();
        while let Some(chain) = queue.pop_front().filter(|chain| chain.words.len() < self.depth) {
            let mut longer = Vec::new();
            for word in words.iter().filter(|word| (self.follows)(sides, &chain, word)) {
                let mut next = Chain {
                    words: Vec::new(),
                    last: word.last,
                    set: (self.join)(chain.set, word.set),
                };
                if seen.insert((self.state)(&next)) {
                    next.words = [&chain.words[..], &[word.text]].concat();
                    longer.push(next);
                }
            }
            (self.choose)(&mut longer);
            if let Some(done) = longer.iter().find(|chain| (self.is_done)(chain, all)) {
                return Some(done.words.clone());
            }
            queue.extend(longer);
        }
        None
    }
}

/// Each trap's name, with a program that it must catch.
const MUTANTS: &[(&str, Program)] = &[
    (
        "smallest",
        Program { is_done: |chain, all| chain.words.len() > 1 && chain.set == all, ..SOUND },
    ),
    (
        "one-word",
        Program { is_done: |chain, all| chain.words.len() > 1 && chain.set == all, ..SOUND },
    ),
    ("same-side", Program { plays: Sides::holds, ..SOUND }),
    (
        "same-side",
        Program { plays: |sides, word| sides.plays_checking(word, |a, b| a == b), ..SOUND },
    ),
    (
        "same-side",
        Program { plays: |sides, word| sides.plays_checking(word, |a, b| a <= b), ..SOUND },
    ),
    (
        "same-side",
        Program {
            plays: |sides, word| sides.plays_checking(word, |a, _| sides.of(a) & 0b1001 != 0),
            ..SOUND
        },
    ),
    (
        "same-side",
        Program {
            plays: |sides, word| sides.plays_checking(word, |a, _| sides.of(a) != 1),
            ..SOUND
        },
    ),
    (
        "same-side",
        Program {
            plays: |sides, word| {
                sides.holds(word) && word.chunks(2).all(|pair| sides.alternates(pair))
            },
            ..SOUND
        },
    ),
    (
        "same-side-start",
        Program { plays: |sides, word| sides.holds(word) && sides.alternates(&word[1..]), ..SOUND },
    ),
    (
        "same-side-end",
        Program {
            plays: |sides, word| sides.holds(word) && sides.alternates(&word[..word.len() - 1]),
            ..SOUND
        },
    ),
    (
        "doubled",
        Program { plays: |sides, word| sides.plays_checking(word, |a, b| a != b), ..SOUND },
    ),
    ("off-box", Program { plays: Sides::alternates, ..SOUND }),
    (
        "off-box-start",
        Program { plays: |sides, word| sides.holds(&word[1..]) && sides.alternates(word), ..SOUND },
    ),
    (
        "off-box-end",
        Program {
            plays: |sides, word| sides.holds(&word[..word.len() - 1]) && sides.alternates(word),
            ..SOUND
        },
    ),
    ("off-box-link", Program { plays: Sides::alternates, ..SOUND }),
    (
        "later-words",
        Program {
            plays: |_, _| true,
            follows: |sides, chain, word| {
                links(chain, word) && (!chain.words.is_empty() || sides.plays(word.text.as_bytes()))
            },
            ..SOUND
        },
    ),
    (
        "eleven-letters",
        Program { is_done: |chain, all| (chain.set | 1 << all.ilog2()) == all, ..SOUND },
    ),
    (
        "any-twelve",
        Program {
            plays: Sides::alternates,
            is_done: |chain, _| chain.set.count_ones() == 12,
            ..SOUND
        },
    ),
    ("link", Program { follows: |_, _, _| true, ..SOUND }),
    (
        "link-by-side",
        Program {
            follows: |sides, chain, word| links(chain, word) || sides.joins(chain.last, word.first),
            ..SOUND
        },
    ),
    (
        "backwards",
        Program {
            follows: |_, chain, word| links(chain, word) || chain.last == word.last,
            ..SOUND
        },
    ),
    ("backwards", Program { is_printed_backwards: true, ..SOUND }),
    (
        "repeated-letters",
        Program {
            prepare: |words| words.retain(|word| word.set.count_ones() as usize == word.text.len()),
            ..SOUND
        },
    ),
    (
        "back-to-a-side",
        Program {
            plays: |sides, word| {
                sides.plays(word) && word.windows(3).all(|three| !sides.joins(three[0], three[2]))
            },
            ..SOUND
        },
    ),
    ("shared-letters", Program { join: |a, b| a ^ b, ..SOUND }),
    (
        "shared-letters",
        Program {
            follows: |_, chain, word| links(chain, word) && (chain.set & word.set).count_ones() < 2,
            ..SOUND
        },
    ),
    (
        "bridge",
        Program {
            follows: |_, chain, word| links(chain, word) && word.set & !chain.set != 0,
            ..SOUND
        },
    ),
    (
        "bridge-is-shorter",
        Program {
            follows: |_, chain, word| links(chain, word) && word.set & !chain.set != 0,
            ..SOUND
        },
    ),
    (
        "three-bridges",
        Program {
            follows: |_, chain, word| links(chain, word) && !is_second_idle_word(chain, word),
            ..SOUND
        },
    ),
    (
        "word-twice",
        Program {
            follows: |_, chain, word| links(chain, word) && !chain.words.contains(&word.text),
            ..SOUND
        },
    ),
    (
        "twice-is-shorter",
        Program {
            follows: |_, chain, word| links(chain, word) && !chain.words.contains(&word.text),
            ..SOUND
        },
    ),
    ("every-pair", Program { sides: [&[0, 1, 2], &[3, 4, 5], &[6, 7, 8], &[9, 10, 11]], ..SOUND }),
    ("every-pair", Program { sides: [&[0, 1, 2], &[3, 6, 7], &[4, 5, 8], &[9, 10, 11]], ..SOUND }),
    (
        "every-pair",
        Program { sides: [&[0, 1, 2], &[3, 4, 5, 6, 7, 8], &[], &[9, 10, 11]], ..SOUND },
    ),
    (
        "every-pair",
        Program { sides: [&[0, 1, 2], &[0, 3, 5, 7, 9], &[2, 4, 6, 8, 11], &[9, 10, 11]], ..SOUND },
    ),
    ("spaced-box", Program { read_box: |rows| rows.concat()[..12].to_owned(), ..SOUND }),
    (
        "every-pair",
        Program { read_box: |rows| format!("{:12}", every_other_character(rows)), ..SOUND },
    ),
    (
        "a-and-z",
        Program { plays: |sides, word| sides.plays(word) && !word.contains(&b'Z'), ..SOUND },
    ),
    ("greedy-start", Program { choose: keep_fullest, ..SOUND }),
    ("greedy", Program { choose: keep_fullest_after_first_word, ..SOUND }),
    ("same-letters", Program { state: |chain| (0, chain.set), ..SOUND }),
    ("same-end", Program { state: |chain| (chain.last, 0), ..SOUND }),
    (
        "fuller-state",
        Program {
            prepare: |words| drop_beaten(words, |a, b| a.count_ones() > b.count_ones()),
            ..SOUND
        },
    ),
    ("subset", Program { prepare: |words| drop_beaten(words, |a, b| a & b == a), ..SOUND }),
    ("loops", Program { prepare: |words| drop_beaten(words, |a, b| a > b), ..SOUND }),
    (
        "loops",
        Program { prepare: |words| keep_one(words, |word| (word.first, word.last, 0)), ..SOUND },
    ),
    ("loops", Program { prepare: |words| words.retain(|word| word.first != word.last), ..SOUND }),
    (
        "anagram-ends",
        Program { prepare: |words| keep_one(words, |word| (0, 0, word.set)), ..SOUND },
    ),
    (
        "anagram-ends",
        Program { prepare: |words| keep_one(words, |word| (word.first, 0, word.set)), ..SOUND },
    ),
    (
        "anagram-starts",
        Program { prepare: |words| keep_one(words, |word| (0, word.last, word.set)), ..SOUND },
    ),
    ("prefixes", Program { prepare: drop_prefixes, ..SOUND }),
    (
        "shortest-words",
        Program { plays: |sides, word| sides.plays(word) && word.len() > 3, ..SOUND },
    ),
    (
        "longest-word",
        Program { plays: |sides, word| sides.plays(word) && word.len() < 22, ..SOUND },
    ),
    (
        "late-flaw",
        Program { plays: |sides, word| sides.plays(&word[..word.len().min(21)]), ..SOUND },
    ),
    ("four-words", Program { depth: 2, ..SOUND }),
    ("four-words", Program { depth: 3, ..SOUND }),
    ("seven-words", Program { depth: 6, ..SOUND }),
    ("eleven-words", Program { depth: 10, ..SOUND }),
    ("thirteen-words", Program { depth: 12, ..SOUND }),
    ("thirty-six-words", Program { depth: 35, ..SOUND }),
];

#[test]
fn a_sound_program_passes_every_trap() {
    assert_fair::<BoxedCase>(|input| SOUND.run(input));
}

#[test]
fn every_mistake_is_caught_whatever_the_seed() {
    for (trap, mutant) in MUTANTS {
        assert_caught::<BoxedCase>(trap, seeds(), |input| mutant.run(input));
    }
}

#[test]
fn the_largest_test_needs_both_ends_of_its_list() {
    let mutants = [
        Program { most_words: 71_999, ..SOUND },
        Program {
            prepare: |words| {
                words.remove(0);
                (SOUND.prepare)(words);
            },
            ..SOUND
        },
        // The chain must open with the first word of the list.
        Program {
            choose: |chains| {
                if chains.iter().all(|chain| chain.words.len() == 1) {
                    chains.truncate(1)
                }
            },
            ..SOUND
        },
    ];
    for (seed, mutant) in (0..).zip(mutants) {
        assert_caught::<BoxedCase>("largest", seed..seed + 1, |input| mutant.run(input));
    }
}
