//! Text as LaTeX that prints it and does nothing else, with the fonts that every `pdflatex` has.

/// How each file begins. What kind of file it is follows.
pub const SIGNATURE: &str = "% Written by pegsat:";

pub fn text(text: &str) -> String {
    let mut written = String::new();
    for letter in text.chars() {
        written += match letter {
            '#' => r"\#",
            '%' => r"\%",
            '&' => r"\&",
            '_' => r"\_",
            '$' => r"\char36{}",
            '^' => r"\^{}",
            '\\' => r"$\backslash$",
            '{' => r"$\{$",
            '}' => r"$\}$",
            '~' => r"$\sim$",
            '<' => "$<$",
            '>' => "$>$",
            '|' => "$|$",
            // Each would join its neighbours, or be taken for the option of a command before it.
            '-' => "-{}",
            '`' => "{`}",
            '[' => "{[}",
            '*' => "{*}",
            '"' | '»' | '”' => "''",
            '«' | '“' => "``",
            '’' => "'",
            '\u{a0}' | '\u{202f}' => "~",
            '−' => "$-$",
            '×' => r"$\times$",
            '·' => r"$\cdot$",
            '→' => r"$\to$",
            '≥' => r"$\geq$",
            '≤' => r"$\leq$",
            '…' => r"$\ldots$",
            '⋯' => r"$\cdots$",
            '⋮' => r"$\vdots$",
            _ if letter.is_whitespace() => " ",
            ' '..='~'
            | 'À'..='Ï'
            | 'Ñ'..='Ö'
            | 'Ø'..='Ý'
            | 'ß'..='ï'
            | 'ñ'..='ö'
            | 'ø'..='ý'
            | 'ÿ'
            | 'Œ'
            | 'œ' => {
                written.push(letter);
                continue;
            }
            _ => {
                written += &format!("{{[}}U+{:04X}]", u32::from(letter));
                continue;
            }
        };
    }
    written
}
