//! The statement, samples and submissions of a Boxed Letters package.

use crate::contest::package::{Kit, Variant};

pub(super) const KIT: Kit = Kit {
    problem: "boxed",
    title: "Boxed Letters",
    statement: include_str!("../../../data/contest/boxed/problem.en.tex"),
    samples: &[
        include_str!("../../../data/contest/boxed/1.in"),
        include_str!("../../../data/contest/boxed/2.in"),
    ],
    accepted: include_str!("../../../data/contest/boxed/solution.cpp"),
    variants: &[
        Variant {
            path: "wrong_answer/ignores_sides.cpp",
            comment: "Wrong: lets two letters from one side be neighbours.",
            right: "kSide[here] == kSide[last]",
            wrong: "here == last",
        },
        Variant {
            path: "wrong_answer/sides_in_threes.cpp",
            comment: "Wrong: cuts the twelve letters, as they are read, into threes.",
            right: "{0, 0, 0, 3, 1, 3, 1, 3, 1, 2, 2, 2}",
            wrong: "{0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3}",
        },
        Variant {
            path: "wrong_answer/no_bridges.cpp",
            comment: "Wrong: wants every word to add a letter.",
            right: "if (via[to] >= 0)",
            wrong: "if (via[to] >= 0 || (to & kAll) == (from & kAll))",
        },
        Variant {
            path: "time_limit_exceeded/scans_the_list.cpp",
            comment: "Slow: looks for repeats among the moves by comparing every two words.",
            right: "known.insert(key).second",
            wrong: "std::count_if(words.begin(), words.begin() + i, [&](const std::string& other) {\n\
                    \x20         return play(other) == key;\n\
                    \x20       }) == 0",
        },
    ],
};
