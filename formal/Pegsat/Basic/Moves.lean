import Pegsat.Basic.Games
/-! The number of moves of a game, when the game is cut short or carried to another board. -/
namespace Pegsat

variable {α β : Type} [DecidableEq α] [DecidableEq β] {moving : Option α} {game rest : List (Jump α)}

theorem moves_le_append : moves moving game ≤ moves moving (game ++ rest) := by
  induction game generalizing moving <;> simp_all [moves]

/-- The peg that is in the middle of a move after the game. -/
def mover (moving : Option α) (game : List (Jump α)) : Option α := game.foldl (fun _ j => some j.target) moving

theorem moves_append : moves moving (game ++ rest) = moves moving game + moves (mover moving game) rest := by
  induction game generalizing moving <;> simp_all [moves, mover, Nat.add_assoc]

theorem moves_take_le (n : Nat) : moves moving (game.take n) ≤ moves moving game := by
  simpa using moves_le_append (game := game.take n) (rest := game.drop n)

theorem moves_map_le (f : α → β) : moves (moving.map f) (game.map (·.map f)) ≤ moves moving game := by
  induction game generalizing moving with
  | nil => exact Nat.le_refl _
  | cons j rest ih =>
    refine Nat.add_le_add ?_ (@ih (some j.target))
    by_cases same : moving = some j.source
    · simp [same, Jump.map]
    · rw [if_neg same]; split <;> omega

end Pegsat
