//! The statement, samples, validators and submissions of a Cross Words package.

use crate::contest::package::{FaultySubmission, PackageSources};

pub(super) const SOURCES: PackageSources = PackageSources {
    problem: "xword",
    title: "Cross Words",
    statement: include_str!("../../../data/contest/xword/problem.en.tex"),
    samples: &[
        include_str!("../../../data/contest/xword/1.in"),
        include_str!("../../../data/contest/xword/2.in"),
    ],
    rules: include_str!("../../../data/contest/xword/rules.h"),
    accepted: include_str!("../../../data/contest/xword/solution.cpp"),
    faulty_submissions: &[
        FaultySubmission {
            path: "wrong_answer/first_fit.cpp",
            comment: "Wrong: keeps the first word that fits, and never goes back.",
            right_code: "if (place(depth + 1)) return true;",
            wrong_code: "return place(depth + 1);",
        },
        FaultySubmission {
            path: "wrong_answer/three_letters.cpp",
            comment: "Wrong: gives no line to a slot of two cells.",
            right_code: "    lines.push_back(",
            wrong_code: "    if (slot.cells.size() > 2) lines.push_back(",
        },
        FaultySubmission {
            path: "wrong_answer/sorts_as_text.cpp",
            comment: "Wrong: sorts its lines as text, which puts 10 before 2.",
            right_code: "  for (const std::string& line : lines)",
            wrong_code: "  std::sort(lines.begin(), lines.end());\n  for (const std::string& line : lines)",
        },
        FaultySubmission {
            path: "time_limit_exceeded/across_first.cpp",
            comment: "Slow: fills every across slot before any down slot can rule one out.",
            right_code: "  place(0);",
            wrong_code: "  std::stable_partition(order.begin(), order.end(),\n\
                    \x20                       [](const Slot* slot) { return slot->direction == 'A'; });\n\
                    \x20 place(0);",
        },
    ],
};
