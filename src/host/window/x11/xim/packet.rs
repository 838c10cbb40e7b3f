//! The packets of the X Input Method protocol, in this machine's byte order.

pub const CONNECT: u8 = 1;
pub const CONNECT_REPLY: u8 = 2;
pub const ERROR: u8 = 20;
pub const OPEN: u8 = 30;
pub const OPEN_REPLY: u8 = 31;
pub const ENCODING_NEGOTIATION: u8 = 38;
pub const ENCODING_NEGOTIATION_REPLY: u8 = 39;
pub const CREATE_IC: u8 = 50;
pub const CREATE_IC_REPLY: u8 = 51;
pub const SET_IC_VALUES: u8 = 54;
pub const SET_IC_VALUES_REPLY: u8 = 55;
pub const SET_IC_FOCUS: u8 = 58;
pub const UNSET_IC_FOCUS: u8 = 59;
pub const FORWARD_EVENT: u8 = 60;
pub const SYNC: u8 = 61;
pub const SYNC_REPLY: u8 = 62;
pub const COMMIT: u8 = 63;
pub const RESET_IC: u8 = 64;
pub const RESET_IC_REPLY: u8 = 65;
pub const PREEDIT_START: u8 = 73;
pub const PREEDIT_START_REPLY: u8 = 74;
pub const PREEDIT_DRAW: u8 = 75;
pub const PREEDIT_CARET: u8 = 76;
pub const PREEDIT_CARET_REPLY: u8 = 77;
pub const PREEDIT_DONE: u8 = 78;

/// The flags of an event or a commit.
pub const WANTS_SYNC_REPLY: u16 = 1;
pub const HAS_TEXT: u16 = 2;
pub const HAS_SYMBOL: u16 = 4;

const HEADER_BYTES: usize = 4;

/// A request whose body is `words` and then `bytes`.
pub fn request(opcode: u8, words: &[u16], bytes: &[u8]) -> Vec<u8> {
    let length = (2 * words.len() + bytes.len()).div_ceil(4);
    let mut packet = vec![opcode, 0];
    packet.extend_from_slice(&(length as u16).to_ne_bytes());
    for word in words {
        packet.extend_from_slice(&word.to_ne_bytes());
    }
    packet.extend_from_slice(bytes);
    packet.resize(HEADER_BYTES + 4 * length, 0);
    packet
}

/// Both halves, in the order in which they lie in memory.
pub fn halves(number: u32) -> [u16; 2] {
    let [a, b, c, d] = number.to_ne_bytes();
    [u16::from_ne_bytes([a, b]), u16::from_ne_bytes([c, d])]
}

/// A packet from the server. Places count from its header. Whatever lies past its end reads as
/// zero or as nothing.
#[derive(Clone, Copy)]
pub struct Packet<'a>(pub &'a [u8]);

impl<'a> Packet<'a> {
    /// As its header states it.
    pub fn length(self) -> usize {
        HEADER_BYTES + 4 * usize::from(self.word(2))
    }

    pub fn byte(self, at: usize) -> u8 {
        self.0.get(at).copied().unwrap_or(0)
    }

    pub fn word(self, at: usize) -> u16 {
        u16::from_ne_bytes([self.byte(at), self.byte(at + 1)])
    }

    pub fn number(self, at: usize) -> u32 {
        self.0.get(at..).and_then(<[u8]>::first_chunk).map_or(0, |&it| u32::from_ne_bytes(it))
    }

    /// The bytes that follow their count.
    pub fn string(self, at: usize) -> &'a [u8] {
        self.0.get(at + 2..at + 2 + usize::from(self.word(at))).unwrap_or_default()
    }

    /// The number that an `OPEN_REPLY` gives to an attribute of contexts.
    pub fn attribute(self, name: &[u8]) -> u16 {
        let mut at = 12 + self.string(6).len();
        while at < self.0.len() && self.string(at + 4) != name {
            at += (6 + self.string(at + 4).len()).next_multiple_of(4);
        }
        self.word(at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn attribute(id: u16, name: &str) -> Vec<u8> {
        request(0, &[id, 0, name.len() as u16], name.as_bytes()).split_off(HEADER_BYTES)
    }

    fn open_reply() -> Vec<u8> {
        let of_method = attribute(9, "inputStyle");
        let of_contexts = [attribute(3, "area"), attribute(4, "inputStyle")].concat();
        let count = [of_contexts.len() as u16, 0].map(u16::to_ne_bytes).concat();
        let words = [1, of_method.len() as u16];
        request(OPEN_REPLY, &words, &[of_method, count, of_contexts].concat())
    }

    #[test]
    fn an_attribute_is_found_among_those_of_contexts() {
        let reply = open_reply();
        assert_eq!(Packet(&reply).length(), reply.len());
        assert_eq!([&b"area"[..], b"inputStyle"].map(|it| Packet(&reply).attribute(it)), [3, 4]);
    }

    #[test]
    fn a_packet_that_is_cut_short_reads_as_nothing() {
        let reply = open_reply();
        for length in 0..reply.len() {
            let packet = Packet(&reply[..length]);
            assert_eq!(packet.attribute(b"spotLocation"), 0);
            assert_eq!((packet.number(length), packet.string(length)), (0, &[][..]));
        }
    }
}
