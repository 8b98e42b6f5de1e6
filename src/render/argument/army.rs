//! Why no army reaches a row, or no smaller one.

use super::{Narrator, Picture, Term};
use crate::certificate::SmallerArmies;
use crate::certificate::rules::army::{Ball, shells, target};
use crate::error::Result;
use crate::game::{Geometry, Question};
use crate::invariant::window::Reach;
use crate::limits::Limits;
use crate::message::{Noun, tr};
use crate::render::figure::{Figure, real};

impl Narrator {
    pub(super) fn no_army(&mut self, question: &Question, row: u32) -> Result<()> {
        let language = self.language;
        self.uses(Term::GoldenBound);
        let (target, geometry) = (target(row)?, question.problem().required_geometry()?);
        let total = (real(Reach::of(question)?.potential(target)) * 1e6).floor() / 1e6;
        self.say(tr!(
            language,
            "The soldiers start on the cells with y ≥ 0, and one has to reach the target {target}. \
             Give the target the weight 1. With s = 1/1.618… = 0.618…, a cell that is d steps away \
             then weighs s^d. The number s is chosen so that s + s² = 1: two pegs that jump \
             towards the target weigh exactly as much as the one that lands, and any other jump \
             loses weight.",
            "Les soldats partent des cases où y ≥ 0, et l'un d'eux doit atteindre la cible \
             {target}. Donnons à la cible le poids 1. Avec s = 1/1,618… = 0,618…, une case située \
             à d pas de la cible pèse alors s^d. Le nombre s est choisi pour que s + s² = 1 : dans \
             un saut vers la cible, les deux pions pèsent exactement autant que celui qui arrive, \
             et tout autre saut fait perdre du poids.",
            target = self.names.cell(target)
        ));
        self.say(tr!(
            language,
            "These {soldiers} weigh only {total} together.",
            "Cette armée de {soldiers} ne pèse que {total}.",
            soldiers = language.counted(question.starting_pegs(), Noun::SOLDIER),
            total = language.decimal(total, 6)
        ));
        self.show(vec![Picture::of(question, language).with(Figure::Golden { target, total })]);
        let [a, b] = shells(geometry, row);
        let (second, third) = (a + b, a + 2 * b);
        self.say(tr!(
            language,
            "Now add up every cell on which a soldier could start. At {steps} steps from the \
             target there are {cells} of them. So together they weigh {sum}.",
            "Additionnons maintenant toutes les cases d'où un soldat pourrait partir. À {steps} \
             pas de la cible, il y en a {cells} Ensemble, elles pèsent donc {sum}.",
            steps = format!("{row}, {}, {}, …", row + 1, row + 2),
            cells = format!("{a}, {second}, {third}, …"),
            sum = format!("s^{row} × ({a} + {second}s + {third}s² + …)")
        ));
        let s = (5_f64.sqrt() - 1.0) / 2.0;
        let whole = (a as f64 + b as f64 / s) * s.powf(f64::from(row) - 2.0);
        let value = match (geometry, row) {
            (Geometry::Square, 5) => "s³ + 2s² = (s² + s³) + s² = s + s² = 1".to_owned(),
            _ if whole < 1e-6 => tr!(language, "less than 0.000001", "moins de 0,000001"),
            _ => language.decimal(whole, 6),
        };
        self.say(tr!(
            language,
            "Because 1 − s = s², we have 1 + s + s² + … = 1/s², and s + 2s² + 3s³ + … = 1/s³. The \
             total is therefore s^{row} × ({a}/s² + {b}/s³), which is {value}.",
            "Comme 1 − s = s², on a 1 + s + s² + … = 1/s², et s + 2s² + 3s³ + … = 1/s³. Le total \
             vaut donc s^{row} × ({a}/s² + {b}/s³), soit {value}."
        ));
        self.say(tr!(
            language,
            "An army is finite and leaves some of these cells empty, so it weighs less than 1. No \
             jump adds weight, and a peg on the target would weigh 1 by itself. So none gets there.",
            "Une armée est finie et laisse vides certaines de ces cases : elle pèse donc moins de \
             1. Aucun saut n'ajoute de poids, et un pion sur la cible pèserait 1 à lui seul. Aucun \
             pion n'y parvient donc."
        ));
        Ok(())
    }

    pub(super) fn no_smaller_army(
        &mut self,
        question: &Question,
        row: u32,
        SmallerArmies { radius, counts }: &SmallerArmies,
    ) -> Result<()> {
        let ball = Ball::new(question.problem().lattice(), row, *radius, &Limits::default())?;
        let (target, fewer) = (ball.instance.cells[ball.target], question.starting_pegs() - 1);
        let language = self.language;
        self.say(tr!(
            language,
            "Suppose that an army of at most {soldiers} reached {target}. Keep only the jumps that \
             lead to that peg. Wherever one of them uses a peg more than {radius} steps from the \
             target, forget how that peg got there: it took at least one soldier. So the start is \
             at most {pegs}, each on a cell of its own with y ≥ 0, or anywhere on the two outer \
             rings.",
            "Supposons qu'une armée d'au plus {soldiers} atteigne {target}. Ne gardons que les \
             sauts qui mènent à ce pion. Quand l'un d'eux utilise un pion situé à plus de {radius} \
             pas de la cible, oublions comment ce pion est arrivé là : il a fallu au moins un \
             soldat. Le départ compte donc au plus {pegs}, chacun sur sa propre case avec y ≥ 0, \
             ou n'importe où sur les deux couronnes extérieures.",
            soldiers = language.counted(fewer, Noun::SOLDIER),
            target = self.names.cell(target),
            pegs = language.counted(fewer, Noun::PEG)
        ));
        self.cases_on_counts(question, &ball.instance, counts, false, |weights| {
            let (slack, goal) = (ball.slack(weights, fewer), i64::from(weights[ball.target]));
            let start = slack + goal;
            let text = tr!(
                language,
                "With these weights, such a start weighs {start} at most and the target {goal}, so \
                 the slack is {slack}.",
                "Avec ces poids, un tel départ pèse au plus {start} et la cible {goal} : la marge \
                 est donc de {slack}."
            );
            let (cells, weights) = (ball.instance.cells.clone(), weights.to_vec());
            let figure = Figure::Weights { cells, weights, totals: Some([start, goal]) };
            let board = Picture::of(question, language).showing(&[]).with(figure);
            (text, board.ringing(&[target], tr!(language, "the target", "la cible")))
        })
    }
}
