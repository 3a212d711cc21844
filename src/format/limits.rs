//! Refuses input that is too large, before it has cost much time or memory.

use std::io::Read;

use super::lines::{MAX_TITLE_LINES, lines, raw_lines};
use crate::error::{Error, Result};
use crate::model::check_size;
use crate::span::Span;

/// Above what the JSON document of the largest network needs.
const MAX_BYTES: usize = 1_500_000_000;
/// A whole network may stand on one line, at this many bytes a pipe.
const LINE_BYTES_PER_PIPE: usize = 40;
/// Enough for a header. Trying more would cost a large file milliseconds, since a cut-off text tries every format.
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

pub(super) fn check_lines(text: Span, max_size: usize) -> Result<()> {
    let most = LINE_BYTES_PER_PIPE * max_size;
    let too_long = (text.len() > most).then(|| raw_lines(text).find(|line| line.len() > most)).flatten();
    too_long.map_or(Ok(()), |line| {
        Err(Error::new(format!("this line is too long: the limit is {most} bytes")).at(line).into_final())
    })
}

/// For a text that is none of minflow's own formats, before each other shape is tried on all of it.
pub(super) fn check_rows(text: Span, max_size: usize) -> Result<()> {
    let beyond = lines(text).nth(max_size + MAX_TITLE_LINES + 1);
    beyond.map_or(Ok(()), |row| check_size(u64::MAX, "pipes", max_size).map_err(|error| error.at(row)))
}

/// All of a stream. `read` is tried on its head, and again once it has more lines than a network has pipes; an
/// error that the rest could not mend ends it there.
pub(super) fn gather<T>(
    mut input: impl Read,
    max_size: usize,
    read: impl Fn(&[u8]) -> Result<T>,
) -> Result<Vec<u8>> {
    let (mut bytes, mut breaks, many_lines) = (Vec::new(), 0, max_size + max_size / 4);
    loop {
        let (start, part) = (bytes.len(), (4 * bytes.len()).clamp(FIRST_PART, LARGEST_PART));
        bytes.try_reserve_exact(part).map_err(|_| Error::new("there is not enough memory for this input"))?;
        let mut next = input.by_ref().take(part as u64);
        if next.read_to_end(&mut bytes).map_err(|error| Error::new(error.to_string()))? < part {
            return Ok(bytes);
        }
        check_length(&bytes)?;
        let was_few = breaks <= many_lines;
        if was_few {
            breaks += bytes[start..].iter().filter(|&&byte| byte == b'\n').count();
        }
        if (start == 0 || (was_few && breaks > many_lines))
            && let Err(error) = read(if start == 0 { &bytes[..HEAD] } else { &bytes })
            && error.is_final()
        {
            return Err(error);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::{self, Cursor};

    use crate::format::{ReadOptions, read_with};

    /// Fails the reading if it is asked for more than `text`.
    struct Edge;

    impl io::Read for Edge {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("read on past the limit"))
        }
    }

    fn refusal(text: String) -> String {
        let options = ReadOptions { max_size: 100_000, ..ReadOptions::default() };
        read_with(io::Read::chain(Cursor::new(text), Edge), &options).unwrap_err().to_string()
    }

    #[test]
    fn endless_rows_are_refused_without_being_read_to_their_end() {
        for (header, row, cause) in [
            ("from,to,capacity\n", "s,t,5\n", "too many pipes: the limit is 100000"),
            ("", "1 2 5 0\n", "too many pipes: the limit is 100000"),
            ("", "s t 5\n", "too many pipes: the limit is 100000"),
            ("2 1\n", "1 2 5 0\n", "the header says 1 pipe, but the input has more than 100000"),
            ("p max 2 1\nn 1 s\nn 2 t\n", "a 1 2 5\n", "the header says 1 pipe, but the input has more than"),
        ] {
            let message = refusal(header.to_owned() + &row.repeat(300_000));
            assert!(message.contains(cause), "{message}");
        }
    }

    #[test]
    fn a_line_too_long_for_any_network_is_refused_with_its_place() {
        let options = ReadOptions { max_size: 2, ..ReadOptions::default() };
        let read = |length| read_with(Cursor::new(format!("2 1\n{:length$}\n", "1 2 5 0")), &options);
        assert!(read(80).is_ok());
        assert_eq!(
            read(81).unwrap_err().to_string(),
            "line 2, column 1: this line is too long: the limit is 80 bytes"
        );
    }
}
