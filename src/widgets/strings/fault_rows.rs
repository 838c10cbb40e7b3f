// As `rows.rs`, for the translations of faults.

include!("faults.rs");
include!("formats.rs");

faults_rows!(formats_rows strings);
