//! The statement, samples, validators and submissions of a Boxed Letters package.

use crate::contest::package::{FaultySubmission, PackageSources};

pub(super) const SOURCES: PackageSources = PackageSources {
    problem: "boxed",
    title: "Boxed Letters",
    statement: include_str!("../../../data/contest/boxed/problem.en.tex"),
    samples: &[
        include_str!("../../../data/contest/boxed/1.in"),
        include_str!("../../../data/contest/boxed/2.in"),
    ],
    rules: include_str!("../../../data/contest/boxed/rules.h"),
    accepted: include_str!("../../../data/contest/boxed/solution.cpp"),
    faulty_submissions: &[
        FaultySubmission {
            path: "wrong_answer/ignores_sides.cpp",
            comment: "Wrong: lets two letters from one side be neighbours.",
            right_code: "kSide[here] == kSide[last]",
            wrong_code: "here == last",
        },
        FaultySubmission {
            path: "wrong_answer/sides_in_threes.cpp",
            comment: "Wrong: cuts the twelve letters, as they are read, into threes.",
            right_code: "{0, 0, 0, 3, 1, 3, 1, 3, 1, 2, 2, 2}",
            wrong_code: "{0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3}",
        },
        FaultySubmission {
            path: "wrong_answer/no_bridges.cpp",
            comment: "Wrong: wants every word to add a letter.",
            right_code: "if (via[to] >= 0)",
            wrong_code: "if (via[to] >= 0 || (to & kAll) == (from & kAll))",
        },
        FaultySubmission {
            path: "time_limit_exceeded/scans_the_list.cpp",
            comment: "Slow: looks for repeats among the moves by comparing every two words.",
            right_code: "known.insert(key).second",
            wrong_code: "std::count_if(words.begin(), words.begin() + i, [&](const std::string& other) {\n\
                    \x20         return play(other) == key;\n\
                    \x20       }) == 0",
        },
    ],
};
