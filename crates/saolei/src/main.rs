//! The `saolei` program.

fn main() {}
