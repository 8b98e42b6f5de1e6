import Pegsat.Condition
/-! A split into cases by the last jump. -/
namespace Pegsat.Closings

def goalOf (q : Question) : Check (List Cell) :=
  expect (if q.openings.isNone then q.goalPosition? else none)
    "a last jump needs one goal position and no opening"

/-- The jumps that a game could end with, if it leaves pegs on `goal`. -/
def lastJumps (board : Board) (goal : List Cell) : List (Jump Cell) :=
  let (pegs, holes) := (CellSet.of goal, board.index)
  ((goal.flatMap board.lines.jumpsFrom).map Jump.reversed).filter fun j =>
    [j.source, j.over].all fun cell => !pegs.contains cell && holes.has cell

/-- Can the position be reached from which `j` leads to `goal`? -/
def beforeLast (q : Question) (goal : List Cell) (j : Jump Cell) : Question where
  board := q.board
  pegs := q.pegs
  goal := .exactly (inReadingOrder (j.source :: j.over :: goal.filter (· != j.target)))
  maxJumps := q.maxJumps.map (· - 1)
  maxMoves := q.maxMoves
  moving := q.plain.moving
  postponed := q.postponed

/-- Checks that the branches list every possible last jump, and returns what each must refute. -/
def split (q : Question) (branches : List (Jump Cell × Loss)) : Check (List (Question × Loss)) := do
  require (!q.isWonAtStart) "the start meets the goal with no jump"
  let goal ← goalOf q
  let possible := lastJumps q.board goal
  requireEach possible fun j => require (branches.any (·.1 == j)) s!"no case covers the last jump {j.name}"
  requireEach branches fun (j, _) => require (possible.contains j) s!"{j.name} is not a possible last jump"
  pure (branches.map fun (j, loss) => (beforeLast q goal j, loss))

variable {q : Question} {branches : List (Jump Cell × Loss)} {parts : List (Question × Loss)}

theorem same_board (h : split q branches = .ok parts) : ∀ part ∈ parts, part.1.board = q.board := by
  simp only [split, bind_ok, pure_ok] at h
  obtain ⟨_, _, _, _, _, _, _, _, rfl⟩ := h
  exact List.forall_mem_map.2 fun _ _ => rfl

theorem sound (h : split q branches = .ok parts) (wf : q.WellFormed) (lost : ∀ part ∈ parts, part.1.Lost) :
    q.Lost := by
  intro game solved
  simp only [split, goalOf, bind_ok, pure_ok, require_ok, expect_ok, requireEach_ok, exists_unit] at h
  obtain ⟨unfinished, goal, one, covered, _, rfl⟩ := h
  rcases List.eq_nil_or_concat game with rfl | ⟨before, j, rfl⟩
  · simp [solved.wonAtStart wf.pegs_nodup] at unfinished
  rw [List.concat_eq_append] at solved
  have ⟨played, allowed, ⟨_, _, _, _⟩, _⟩ := isGame_append.1 solved.isGame
  have ends c : c ∈ goal ↔ c = j.target ∨ (after (pegsOn q.pegs) before c ∧ c ≠ j.source ∧ c ≠ j.over) := by
    rw [← pegsOn_eq_true, ← solved.goalPosition (cells := goal) wf (by simp at one; exact one.2)]
    simp only [after_append, after_cons, after_nil, Jump.play_eq_true]
  have possible : j ∈ lastJumps q.board goal := by
    refine List.mem_filter.2 ⟨List.mem_map.2 ⟨j.reversed, List.mem_flatMap.2
      ⟨j.target, by simp [ends], Lines.mem_jumpsFrom.2 ⟨allowed.1.reversed, rfl⟩⟩, rfl⟩, ?_⟩
    simp [← Bool.not_eq_true, ends, allowed.2]; grind
  have ⟨⟨k, loss⟩, among, same⟩ := List.any_eq_true.1 (covered j possible)
  obtain rfl : k = j := by simpa using same
  refine lost _ (List.mem_map_of_mem among) before ⟨played, funext fun c => ?_, ?_, fun _ _ => rfl, nofun,
    fun d postponed => (solved.waits d postponed).of_append,
    fun most bound => solved.brief_before bound, nofun, Nat.zero_le _, nofun⟩
  · rw [Bool.eq_iff_iff]; simp [beforeLast, ends]; grind
  · have := solved.short
    cases bound : q.maxJumps <;> simp [beforeLast, bound] at this ⊢; omega

end Pegsat.Closings
