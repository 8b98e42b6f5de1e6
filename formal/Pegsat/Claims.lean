import Pegsat.Condition
import Pegsat.Rule.Army.Soldiers
import Pegsat.Rule.Design.Starts
/-! What each statement of a certificate means. -/
namespace Pegsat

/-- The game meets each condition in turn. -/
def Selects : List Condition → Position Cell → List (Jump Cell) → Prop
  | [], _, _ => True
  | condition :: rest, start, game => condition.Selects start game ∧
    Selects rest (after start (game.take condition.played)) (game.drop condition.played)

def Statement.Holds (p : Problem) : Statement → Prop
  | .winnable | .part _ true => p.Winnable
  | .unwinnable => ¬ p.Winnable
  | .finishes cells => ∀ cell, { p with goal := .exactly [cell] }.Winnable ↔ cell ∈ cells
  | .fewest pegs => ∀ k, { p.plain with goal := .atMost k }.Winnable ↔ pegs ≤ k
  | .mostPegs pegs => ∀ k, { p.plain with goal := .stuck k }.Winnable ↔ k ≤ pegs
  | .longestSweep jumps => ∀ k, { p with finalSweep := k }.Winnable ↔ k ≤ jumps
  | .winningJumps jumps => ∀ j, (∃ rest, p.IsWonBy (j :: rest)) ↔ j ∈ jumps
  | .shortest least => ∀ m, { p with maxMoves := some m }.Winnable ↔ least ≤ m
  | .shortestBetween least most => (∀ m, { p with maxMoves := some m }.Winnable → least ≤ m) ∧
    ∀ m ∈ most, { p with maxMoves := some m }.Winnable
  | .part given false => ¬ ∃ game, p.IsWonBy game ∧ Selects given (pegsOn p.pegs) game
  | .noDesign pegs symmetry => ∀ start, IsDesign p.pegs pegs symmetry start → ¬ { p with pegs := start }.Winnable
  | .leastArmy row pegs => ∃ kind, p.board.lines = .lattice kind ∧ Army.IsLeast kind row pegs

end Pegsat
