import Pegsat.Rules
/-! Conway's soldiers: what it means for an army to reach a row. -/
namespace Pegsat

def Army.target (row : Nat) : Cell := [0, -row]

/-- The soldiers stand on different cells with y ≥ 0, and can get a peg to the target. -/
structure Army.Reaches (kind : Lattice) (row : Nat) (soldiers : List Cell) : Prop where
  distinct : soldiers.Nodup
  behind : ∀ cell ∈ soldiers, ∃ x y, cell = [x, y] ∧ 0 ≤ y
  wins : Problem.Winnable ⟨⟨.lattice kind, none⟩, soldiers, .cover [Army.target row], none⟩

end Pegsat
