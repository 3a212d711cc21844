//! Programs written against release 1, and the files that it stored. They must pass unedited in every later
//! release, so they pin values, keys, types and exit codes, and never wording or geometry.

mod command;
mod library;
mod stored;

/// X is from 4 to 7, and each rate has one flow.
const CHAIN: &str = "3 2 1 3\n1 2 0 9\n2 3 4 7\n";
/// X is 4, and the second pipe must be filled.
const LOCKED: &str = "3 2\n1 2 9 0\n2 3 4 1\n";
/// 5 must leave node 2, and 1 can enter.
const BLOCKED: &str = "3 2\n1 2 1 0\n2 3 5 1\n";
/// X is from 0 up.
const OPEN: &str = "2 1\n1 2 inf 0\n";
