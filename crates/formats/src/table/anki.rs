//! Reads the lines with which Anki opens an exported list, such as `#separator:tab`.

use super::Separator;

/// What an export says about itself.
#[derive(Default)]
pub(super) struct AnkiHeader {
    /// How many bytes its lines take. This is 0 if the text is no export of Anki's.
    pub(super) length: usize,
    pub(super) separator: Option<Separator>,
    /// Whether the fields are HTML.
    pub(super) is_html: bool,
    /// The columns that hold Anki's own data, such as tags. They are counted from 0.
    pub(super) own_columns: Vec<usize>,
}

impl AnkiHeader {
    pub(super) fn read(text: &str) -> Self {
        let mut header = Self::default();
        for line in text.split_inclusive('\n') {
            let Some((key, value)) = line.strip_prefix('#').and_then(|rest| rest.split_once(':'))
            else {
                break;
            };
            let value = value.trim_matches([' ', '\n']).to_ascii_lowercase();
            if !header.set(&key.to_ascii_lowercase(), &value) {
                break;
            }
            header.length += line.len();
        }
        header
    }

    /// Takes in one line, and returns whether it is one of Anki's.
    fn set(&mut self, key: &str, value: &str) -> bool {
        match key {
            "separator" => {
                self.separator = match value {
                    "tab" | "\t" => Some(Separator::Character('\t')),
                    "comma" | "," => Some(Separator::Character(',')),
                    "semicolon" | ";" => Some(Separator::Character(';')),
                    "pipe" | "|" => Some(Separator::Character('|')),
                    _ => None,
                };
            }
            "html" => self.is_html = value == "true",
            "tags column" | "deck column" | "notetype column" | "guid column" => {
                let Ok(number @ 1..) = value.parse::<usize>() else { return false };
                self.own_columns.push(number - 1);
            }
            "tags" | "deck" | "notetype" | "columns" => {}
            _ => return false,
        }
        true
    }
}
