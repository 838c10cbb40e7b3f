/// The longest limit that can be set: one day.
pub const MAX_SECONDS: u32 = 86_400;

/// A reading of the host's monotonic clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(u64);

impl Moment {
    pub const fn from_millis(millis: u64) -> Moment {
        Moment(millis)
    }

    pub const fn millis(self) -> u64 {
        self.0
    }

    pub const fn plus_millis(self, millis: u64) -> Moment {
        Moment(self.0 + millis)
    }

    pub const fn millis_since(self, earlier: Moment) -> u64 {
        self.0.saturating_sub(earlier.0)
    }
}

/// Reads a time limit as a person types it. Full-width digits count, and nothing at all is 0.
pub fn parse_seconds(text: &str) -> Option<u32> {
    text.trim().chars().try_fold(0, |seconds, character| {
        let digit = match character {
            '０'..='９' => character as u32 - '０' as u32,
            _ => character.to_digit(10)?,
        };
        Some(seconds * 10 + digit).filter(|&seconds| seconds <= MAX_SECONDS)
    })
}

#[cfg(test)]
mod tests {
    use super::parse_seconds;

    #[test]
    fn seconds_are_read_as_people_type_them() {
        for (text, seconds) in [("", 0), (" 30 ", 30), ("３0", 30), ("\u{3000}007", 7)] {
            assert_eq!(parse_seconds(text), Some(seconds), "{text}");
        }
        assert_eq!(parse_seconds("86400"), Some(86_400));
        for bad in ["86401", "-1", "+1", "1.5", "1 0", "ten", "99999999999999999999"] {
            assert_eq!(parse_seconds(bad), None, "{bad}");
        }
    }
}
