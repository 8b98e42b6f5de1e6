//! The shape of a told proof: sections of steps, with a further section for each case.

use super::Picture;
use crate::message::{Language, Noun, tr};

pub const CASE: Noun = Noun("case", "cas", "cas");

#[derive(Default)]
pub struct Section {
    /// `case 2.1` or `island 3`; empty for the whole proof.
    pub(super) name: String,
    pub heading: String,
    pub steps: Vec<Step>,
    pub parts: Vec<Section>,
    /// Says which parts there was no room for.
    pub omission: Option<String>,
}

/// Some words, and the pictures that go with them.
#[derive(Default)]
pub struct Step {
    pub paragraphs: Vec<String>,
    pub pictures: Vec<Picture>,
    /// Of a search that is too large to draw: the sizes of its layers, forwards and backwards.
    pub layers: [Vec<usize>; 2],
}

pub enum Passage<'a> {
    Heading(&'a str),
    Step(&'a Step),
    Omission(&'a str),
}

impl Section {
    /// Everything in it, for an output that cannot fold.
    pub fn in_order(&self) -> Vec<Passage<'_>> {
        let heading = (!self.heading.is_empty()).then_some(Passage::Heading(&self.heading));
        let own = heading.into_iter().chain(self.steps.iter().map(Passage::Step));
        let parts = self.parts.iter().flat_map(Self::in_order);
        own.chain(parts).chain(self.omission.as_deref().map(Passage::Omission)).collect()
    }

    /// The number of its part at this place, from 1: `2.1` for the first part of case 2.
    pub(super) fn number_of_part(&self, place: usize) -> String {
        match self.name.split_once(' ') {
            Some((_, own)) => format!("{own}.{place}"),
            None => place.to_string(),
        }
    }

    /// An empty section for the next part. `noun` is one word.
    pub(super) fn next_part(&self, noun: Noun, about: &str, language: Language) -> Self {
        let name =
            format!("{} {}", language.singular(noun), self.number_of_part(self.parts.len() + 1));
        let mut letters = name.chars();
        let title: String =
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        Self {
            heading: tr!(language, "{title}: {about}", "{title} : {about}"),
            name,
            ..Self::default()
        }
    }

    /// The step that has no pictures yet.
    pub(super) fn open_step(&mut self) -> &mut Step {
        if self.steps.last().is_none_or(|step| !step.pictures.is_empty()) {
            self.steps.push(Step::default());
        }
        let last = self.steps.len() - 1;
        &mut self.steps[last]
    }
}
