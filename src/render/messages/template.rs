//! Messages with blanks: `line {#}: {+}`.

#[derive(Clone, Copy)]
pub enum Blank {
    /// `{}`: a piece of the input, or a name.
    Quotation,
    /// `{#}`: digits, perhaps in groups.
    Number,
    /// `{+}`: a message of its own.
    Cause,
}

const BLANKS: [(&str, Blank); 3] =
    [("{}", Blank::Quotation), ("{#}", Blank::Number), ("{+}", Blank::Cause)];

/// The words before the first blank, and each blank with the words after it.
pub fn parts(template: &str) -> (&str, Vec<(Blank, &str)>) {
    let found =
        BLANKS.iter().filter_map(|&(mark, blank)| Some((template.split_once(mark)?, blank)));
    let Some(((before, after), blank)) = found.min_by_key(|((before, _), _)| before.len()) else {
        return (template, Vec::new());
    };
    let (words, mut rest) = parts(after);
    rest.insert(0, (blank, words));
    (before, rest)
}

/// What the message has in each blank, if it fits. A blank takes as little as it can.
pub fn read<'a>(template: &str, message: &'a str) -> Option<Vec<(Blank, &'a str)>> {
    let (opening, blanks) = parts(template);
    let (mut rest, mut fillings) = (message.strip_prefix(opening)?, Vec::new());
    for (number, &(blank, words)) in (1..).zip(&blanks) {
        let (text, after) = match number == blanks.len() {
            true => (rest.strip_suffix(words)?, ""),
            false => rest.split_once(words)?,
        };
        if matches!(blank, Blank::Number) && !text.chars().all(|c| c.is_ascii_digit() || c == ',') {
            return None;
        }
        fillings.push((blank, text));
        rest = after;
    }
    rest.is_empty().then_some(fillings)
}

pub fn fill(template: &str, fillings: impl Iterator<Item = String>) -> String {
    let (opening, blanks) = parts(template);
    fillings
        .zip(blanks)
        .fold(opening.to_owned(), |text, (filling, (_, words))| text + &filling + words)
}
