import Pegsat.Rules
/-! Conway's soldiers: what it means for an army to reach a row. -/
namespace Pegsat

def Army.target (row : Nat) : Cell := [0, -row]

/-- The soldiers stand on different cells with y ≥ 0, and can get a peg to the target. -/
structure Army.Reaches (kind : Lattice) (row : Nat) (soldiers : List Cell) : Prop where
  distinct : soldiers.Nodup
  behind : ∀ cell ∈ soldiers, ∃ x y, cell = [x, y] ∧ 0 ≤ y
  wins : Problem.Winnable
    { board := ⟨.lattice kind, none⟩, pegs := soldiers, goal := .cover [Army.target row], maxJumps := none }

/-- It takes this many soldiers to reach the row; `none` says that no number is enough. -/
def Army.IsLeast (kind : Lattice) (row : Nat) : Option Nat → Prop
  | some pegs => (∃ soldiers, Reaches kind row soldiers ∧ soldiers.length = pegs) ∧
    ∀ soldiers, Reaches kind row soldiers → pegs ≤ soldiers.length
  | none => ∀ soldiers, ¬ Reaches kind row soldiers

end Pegsat
