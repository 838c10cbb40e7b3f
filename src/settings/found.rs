/// What a host found in place of one file.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Found {
    #[default]
    Nothing,
    Unreadable,
    Bytes(Vec<u8>),
}

/// Why a file must be set aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    Damaged,
    Newer,
}

impl Unusable {
    /// For the name of the file that is set aside.
    pub fn word(self) -> &'static str {
        match self {
            Unusable::Damaged => "unreadable",
            Unusable::Newer => "newer",
        }
    }
}
