//! Files that are downloaded gzipped.

use std::io::Read;

use flate2::bufread::MultiGzDecoder;

use super::{Context, Fault, MAX_BYTES, ReadError, memory};

pub const MAGIC: &[u8] = b"\x1F\x8B\x08";
const PIECE_BYTES: usize = 32 << 10;

pub fn inflate(bytes: &[u8], context: &mut Context) -> Result<Vec<u8>, ReadError> {
    let mut decoder = MultiGzDecoder::new(bytes);
    let (mut inflated, mut piece) = (Vec::new(), vec![0; PIECE_BYTES]);
    loop {
        // Reading what comes out takes far longer.
        context.advance((bytes.len() - decoder.get_ref().len()) / 10, bytes.len())?;
        let length = match decoder.read(&mut piece) {
            Ok(0) => break,
            Ok(length) => length,
            Err(_) => return Err(ReadError::new(Fault::DamagedGzip, &[])),
        };
        if inflated.len() + length > MAX_BYTES {
            return Err(ReadError::new(Fault::TooManyBytes, &[&(MAX_BYTES >> 20)]));
        }
        memory::reserve(&mut inflated, length)?;
        inflated.extend_from_slice(&piece[..length]);
    }
    inflated.shrink_to_fit();
    Ok(inflated)
}
