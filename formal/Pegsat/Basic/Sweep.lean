import Pegsat.Basic.Moves
/-! The last move of a game, and the way of a marked peg. -/
namespace Pegsat

variable {α β : Type} [DecidableEq α] [DecidableEq β] {moving : Option α} {swept : Nat} {c last : α}
  {game rest : List (Jump α)} {j : Jump α}

theorem sweep_le : sweep moving swept game ≤ swept + game.length := by
  induction game generalizing moving swept with
  | nil => exact Nat.le_refl _
  | cons j rest ih => exact Nat.le_trans ih (by simp only [List.length_cons]; split <;> omega)

theorem sweep_map_le (f : α → β) {more} (le : swept ≤ more) :
    sweep moving swept game ≤ sweep (moving.map f) more (game.map (·.map f)) := by
  induction game generalizing moving swept more with
  | nil => exact le
  | cons j rest ih =>
    refine @ih (some j.target) _ _ ?_
    by_cases same : moving = some j.source
    · simpa [same, Jump.map]
    · rw [if_neg same]; split <;> omega

/-- The last move is no longer than what follows the beginning of any move. -/
theorem sweep_le_of_new (new : mover moving game ≠ some j.source) :
    sweep moving swept (game ++ j :: rest) ≤ 1 + rest.length := by
  induction game generalizing moving swept with
  | nil => rw [List.nil_append, sweep, if_neg (by simpa [mover] using new)]; exact sweep_le
  | cons k game ih => exact ih new

/-- The peg on `c` makes all the jumps. -/
def Makes (c : α) : List (Jump α) → Prop
  | [] => True
  | j :: rest => j.source = c ∧ Makes j.target rest

private theorem makes_all (long : game.length < sweep (some c) swept game) : Makes c game := by
  induction game generalizing c swept with
  | nil => trivial
  | cons j rest ih =>
    refine ⟨Decidable.by_contra fun other => ?_, ih (Nat.lt_of_succ_lt long)⟩
    have := sweep_le_of_new (moving := some c) (game := []) (j := j) (rest := rest) (swept := swept)
      (by simpa [mover] using Ne.symm other)
    simp at this long; omega

theorem makes_of_sweep (long : rest.length < sweep moving swept (game ++ j :: rest)) :
    Makes j.source (j :: rest) := by
  induction game generalizing moving swept with
  | nil => exact ⟨rfl, makes_all long⟩
  | cons k game ih => exact ih long

/-- Where the peg that stood on `c` stands after the game. -/
def follow (c : α) (game : List (Jump α)) : α := game.foldl (fun c j => if j.source = c then j.target else c) c

theorem Travels.drop (h : Travels c last (game ++ rest)) : Travels (follow c game) last rest := by
  induction game generalizing c with
  | nil => exact h
  | cons j game ih => exact ih h.2

instance Travels.decide (c last : α) : (game : List (Jump α)) → Decidable (Travels c last game)
  | [] => inferInstanceAs (Decidable (c = last))
  | j :: rest =>
    if taken : j.over = c then .isFalse (·.1 taken) else
      @decidable_of_iff _ _ (and_iff_right taken).symm (decide (if j.source = c then j.target else c) last rest)

end Pegsat
