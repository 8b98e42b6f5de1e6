import Pegsat.Instance
/-! A game, cut into its moves. -/
namespace Pegsat

/-- The peg on `start` makes all these jumps. -/
def IsRun (start : Nat) : List (Jump Nat) → Prop
  | [] => True
  | j :: rest => j.source = start ∧ IsRun j.target rest

def IsMove (move : List (Jump Nat)) : Prop := move ≠ [] ∧ ∃ start, IsRun start move

/-- The game is the run `free` of the peg on `moving`, which may be empty, and then the moves `paid`. -/
structure IsCut (moving : Option Nat) (game free : List (Jump Nat)) (paid : List (List (Jump Nat))) : Prop where
  whole : game = free ++ paid.flatten
  goesOn : free = [] ∨ ∃ start ∈ moving, IsRun start free
  areMoves : ∀ move ∈ paid, IsMove move
  count : paid.length = moves moving game

theorem moves_le_length (moving : Option Nat) (game : List (Jump Nat)) :
    moves moving game ≤ game.length := by
  induction game generalizing moving <;> grind [moves]

/-- Moves can be cut in two until there are `n` of them. -/
theorem exists_cut_into {moving : Option Nat} {game : List (Jump Nat)} {n} (few : moves moving game ≤ n)
    (enough : n ≤ game.length) : ∃ (free : List (Jump Nat)) (paid : List (List (Jump Nat))),
      game = free ++ paid.flatten ∧ (free = [] ∨ ∃ start ∈ moving, IsRun start free) ∧
      (∀ move ∈ paid, IsMove move) ∧ paid.length = n := by
  induction game generalizing moving n with
  | nil => exact ⟨[], [], rfl, .inl rfl, nofun, by simp_all⟩
  | cons j rest ih =>
    have run {free} (goesOn : free = [] ∨ ∃ start ∈ some j.target, IsRun start free) :
      IsRun j.source (j :: free) := ⟨rfl, by rcases goesOn with rfl | ⟨_, ⟨⟩, h⟩ <;> trivial⟩
    have := moves_le_length (some j.target) rest
    simp only [moves, List.length_cons] at few enough
    by_cases same : moving = some j.source ∧ n ≤ rest.length
    · have ⟨free, paid, whole, goesOn, more⟩ := @ih (some j.target) n (by omega) same.2
      exact ⟨j :: free, paid, by simp [whole], .inr ⟨_, same.1, run goesOn⟩, more⟩
    · have ⟨free, paid, whole, goesOn, areMoves, count⟩ := @ih (some j.target) (n - 1) (by grind) (by omega)
      exact ⟨[], (j :: free) :: paid, by simp [whole], .inl rfl,
        List.forall_mem_cons.2 ⟨⟨nofun, _, run goesOn⟩, areMoves⟩, by grind⟩

theorem exists_cut (moving : Option Nat) (game : List (Jump Nat)) : ∃ free paid, IsCut moving game free paid :=
  have ⟨free, paid, whole, goesOn, areMoves, count⟩ := exists_cut_into (Nat.le_refl _) (moves_le_length moving game)
  ⟨free, paid, whole, goesOn, areMoves, count⟩

variable {allows : Jump Nat → Prop} {p : Position Nat} {run : List (Jump Nat)} {start : Nat}

theorem Instance.IsSolvedBy.moves_le {i : Instance} {game} (solved : i.IsSolvedBy game) (wf : i.WellFormed) :
    moves i.moving game ≤ i.mostMoves := by
  have := Nat.le_trans (moves_le_length i.moving game) (solved.length wf).2
  have := solved.brief
  cases bound : i.maxMoves <;> simp_all [Instance.mostMoves] <;> omega

theorem IsRun.map (h : IsRun start run) (f : Nat → Nat) : IsRun (f start) (run.map (·.map f)) := by
  induction run generalizing start with
  | nil => trivial
  | cons j rest ih => exact ⟨congrArg f h.1, ih h.2⟩

/-- A run takes only pegs that stood before it began. -/
theorem IsRun.takes (h : IsRun start run) (played : IsGame allows p run) :
    ∀ j ∈ run, p j.over ∧ j.over ≠ start := by
  induction run generalizing start p with
  | nil => nofun
  | cons j rest ih =>
    have := ih h.2 played.2.2
    have := h.1
    have := played.2.1
    simp only [Jump.play_eq_true, Jump.IsLegal] at *; grind

theorem IsRun.overs_nodup (h : IsRun start run) (played : IsGame allows p run) : (run.map (·.over)).Nodup := by
  induction run generalizing start p with
  | nil => simp
  | cons j rest ih =>
    refine List.nodup_cons.2 ⟨fun again => ?_, ih h.2 played.2.2⟩
    have ⟨k, later, same⟩ := List.mem_map.1 again
    have := h.2.takes played.2.2 k later
    simp only [Jump.play_eq_true] at this; grind

end Pegsat
