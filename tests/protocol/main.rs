//! The Gomocup protocol: its state machine, and the real executable.

mod executable;
mod machine;
mod yixin;
