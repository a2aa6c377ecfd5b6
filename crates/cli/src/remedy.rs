//! The readers' and writers' remedies, in terms of the command line.

use formats::{Error, Remedy};

pub(crate) fn in_flags(error: &Error) -> Error {
    error.clone().worded(|remedy| {
        let advice = match remedy {
            Remedy::GiveSides => "to give only the box, use --sides RIN-DSB-UTK-MCA",
            Remedy::TreatAsBox => "use `crossbox solve boxed`, or `check boxed`",
            Remedy::TreatAsCrossword => "use `crossbox solve xword`, or `check xword`",
            Remedy::TreatAsAnswer => {
                "give the puzzle; to judge this list against it, use `crossbox check xword PUZZLE ANSWER`"
            }
            Remedy::ReadLeniently => "only --strict and `judge` insist on this",
            Remedy::NameBlock(None) => {
                "name the character that marks the blocks with --block (a space for empty cells)"
            }
            Remedy::NameBlock(Some(mark)) => {
                let mark = mark.replace('\'', r"'\''");
                return format!("give --block '{mark}' if that marks the blocks, or --block '#' if not");
            }
            Remedy::NameNoBlock => "leave out --block",
            Remedy::WriteFillIn => "use --format fillin",
            _ => "see --help",
        };
        advice.to_owned()
    })
}
