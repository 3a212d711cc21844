//! Refuses input that is too large, before it has cost much time or memory.

use std::io::Read;

use super::lines::raw_lines;
use crate::error::{Error, Result};
use crate::span::Span;

/// Above what the JSON document of the largest network needs.
const MAX_BYTES: usize = 1_500_000_000;
const MAX_MARKUP_BYTES: usize = 100_000_000;
/// A whole network may stand on one line, at this many bytes a pipe.
const LINE_BYTES_PER_PIPE: usize = 40;
/// Each pipe may have a node and some a comment, on lines of their own.
const LINES_PER_TWO_PIPES: usize = 5;
/// Enough for a header.
const HEAD: usize = 1 << 13;
const FIRST_PART: usize = 1 << 18;
/// The buffer grows by this much at most, since doubling it would pass the limit.
const LARGEST_PART: usize = 1 << 25;

pub(super) fn check_length(bytes: &[u8]) -> Result<()> {
    if bytes.len() > MAX_BYTES {
        return Err(Error::new(format!("the input is too long: the limit is {MAX_BYTES} bytes")).locate(""));
    }
    Ok(())
}

/// DOT and XML are parsed into a tree, which takes many times their size.
pub(super) fn check_markup(text: Span) -> Result<()> {
    if text.len() > MAX_MARKUP_BYTES {
        return Err(Error::new(format!(
            "this file is too long: the limit for its format is {MAX_MARKUP_BYTES} bytes"
        )));
    }
    Ok(())
}

pub(super) fn check_lines(text: Span, max_size: usize) -> Result<()> {
    let most = LINE_BYTES_PER_PIPE * max_size;
    let too_long = (text.len() > most).then(|| raw_lines(text).find(|line| line.len() > most)).flatten();
    too_long.map_or(Ok(()), |line| {
        Err(Error::new(format!("this line is too long: the limit is {most} bytes")).at(line).into_final())
    })
}

/// All of a stream. `read` is tried on its head, and an error that the rest could not mend ends it there.
pub(super) fn gather<T>(
    mut input: impl Read,
    max_size: usize,
    read: impl Fn(&[u8]) -> Result<T>,
) -> Result<Vec<u8>> {
    let (mut bytes, mut breaks, most_lines) = (Vec::new(), 0, max_size * LINES_PER_TWO_PIPES / 2);
    loop {
        let (start, part) = (bytes.len(), (4 * bytes.len()).clamp(FIRST_PART, LARGEST_PART));
        bytes.try_reserve_exact(part).map_err(|_| Error::new("there is not enough memory for this input"))?;
        let mut next = input.by_ref().take(part as u64);
        if next.read_to_end(&mut bytes).map_err(|error| Error::new(error.to_string()))? < part {
            return Ok(bytes);
        }
        check_length(&bytes)?;
        breaks += memchr::memchr_iter(b'\n', &bytes[start..]).count();
        // The many lines of a JSON document are no measure of its network.
        if breaks > most_lines && !bytes.trim_ascii_start().starts_with(b"{") {
            let cause = format!("too many lines: the limit is {most_lines}, for at most {max_size} pipes");
            return Err(Error::new(cause).locate(""));
        }
        if start == 0
            && let Err(error) = read(&bytes[..HEAD])
            && error.is_final()
        {
            return Err(error);
        }
    }
}
