//! Text that a build script has packed with zlib. The PNG reader brings the code to unpack it.

pub fn unpack(packed: &[u8]) -> String {
    let text = fdeflate::decompress_to_vec(packed).ok().and_then(|it| String::from_utf8(it).ok());
    text.expect("what the build script packed")
}
