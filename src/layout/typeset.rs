//! Names as mathematics writes them.

/// `v_1`, `x_a` or `v_{in}`, as its letter and its subscript. A word such as `pump_1` or `s_out` stays as it is.
pub(crate) fn subscripted(name: &str) -> Option<(&str, &str)> {
    let (letter, index) = name.split_once('_')?;
    let is_letter = |text: &str| text.chars().count() == 1 && text.chars().all(char::is_alphabetic);
    let is_plain = |text: &&str| {
        (1..=8).contains(&text.len()) && text.chars().all(|one| one.is_alphanumeric() || one == ',')
    };
    let braced = index.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    let bare =
        Some(index).filter(|index| is_letter(index) || index.bytes().all(|byte| byte.is_ascii_digit()));
    Some((letter, braced.or(bare).filter(is_plain)?)).filter(|_| is_letter(letter))
}
