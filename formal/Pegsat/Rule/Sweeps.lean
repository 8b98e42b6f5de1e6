import Pegsat.Rule.Closings
/-! A split into cases by the position from which the final sweep begins. -/
namespace Pegsat.Sweeps

/-- The positions from which one peg reaches `goal` in this many jumps, each with the cell of that peg. -/
def before (lines : Lines) (holes : Board.Index) (goal : List Cell) : Nat → List (Cell × List Cell)
  | 0 => goal.map (·, goal)
  | jumps + 1 =>
    let earlier := (before lines holes goal jumps).flatMap fun (cell, pegs) =>
      (((lines.jumpsFrom cell).map Jump.reversed).filter fun j =>
        [j.source, j.over].all fun c => !pegs.contains c && holes.has c).map fun j =>
          (j.source, inReadingOrder (j.source :: j.over :: pegs.filter (· != cell)))
    withoutRepeats (sortedBy (fun a b => (compare (a.1 :: a.2) (b.1 :: b.2)).isLE) earlier)

/-- Can `pegs` be reached, with this many jumps still to play? -/
def reaching (q : Question) (jumps : Nat) (pegs : List Cell) : Question :=
  { q.plain with goal := .exactly pegs, maxJumps := q.maxJumps.map (· - jumps) }

/-- Checks that the branches list every such position, and returns what each must refute. -/
def split (q : Question) (branches : List (List Cell × Loss)) : Check (List (Question × Loss)) := do
  let goal ← Closings.goalOf q
  let jumps := min q.finalSweep (q.pegs.length - goal.length)
  require (0 < jumps) "there is no final sweep"
  let possible := (before q.board.lines q.board.index goal jumps).map (·.2)
  let (listed, all) := (Std.TreeSet.ofList (branches.map (·.1)), Std.TreeSet.ofList possible)
  require (possible.all listed.contains) "no case covers a position before the final sweep"
  require (branches.all (all.contains ·.1)) "a case is no position before the final sweep"
  pure (branches.map fun (pegs, loss) => (reaching q jumps pegs, loss))

variable {q : Question} {branches : List (List Cell × Loss)} {parts : List (Question × Loss)}

private theorem mem_before {board : Board} {goal c game} {p : Position Cell} (played : IsGame board.Allows p game)
    (ends : after p game = pegsOn goal) (peg : p c) (alone : Makes c game) :
    ∃ pegs, (c, pegs) ∈ before board.lines board.index goal game.length ∧ p = pegsOn pegs := by
  induction game generalizing p c with
  | nil => exact ⟨goal, List.mem_map_of_mem (f := (·, goal)) (by simp_all), ends⟩
  | cons j rest ih =>
    obtain ⟨allowed, ⟨_, _, _, _⟩, later⟩ := played
    obtain ⟨rfl, alone⟩ := alone
    have ⟨pegs, listed, same⟩ := ih later ends (by simp [Jump.play]) alone
    have holds d : d ∈ pegs ↔ d = j.target ∨ (p d ∧ d ≠ j.source ∧ d ≠ j.over) := by
      rw [← pegsOn_eq_true, ← same, Jump.play_eq_true]
    refine ⟨inReadingOrder (j.source :: j.over :: pegs.filter (· != j.target)), ?_, funext fun d => ?_⟩
    · simp only [List.length_cons, before, mem_withoutRepeats, mem_sortedBy]
      refine List.mem_flatMap.2 ⟨_, listed, List.mem_map.2 ⟨j, List.mem_filter.2
        ⟨List.mem_map.2 ⟨j.reversed, Lines.mem_jumpsFrom.2 ⟨allowed.1.reversed, rfl⟩, rfl⟩, ?_⟩, rfl⟩⟩
      simp [holds, allowed.2]; clear ih; grind
    · rw [Bool.eq_iff_iff]; simp [holds]; clear ih; grind

theorem same_board (h : split q branches = .ok parts) : ∀ part ∈ parts, part.1.board = q.board := by
  simp only [split, bind_ok, pure_ok] at h
  obtain ⟨_, _, _, _, _, _, _, _, rfl⟩ := h
  exact List.forall_mem_map.2 fun _ _ => rfl

theorem sound (h : split q branches = .ok parts) (wf : q.WellFormed) (lost : ∀ part ∈ parts, part.1.Lost) :
    q.Lost := by
  intro game solved
  simp only [split, Closings.goalOf, bind_ok, pure_ok, require_ok, expect_ok, exists_unit, decide_eq_true_eq] at h
  obtain ⟨goal, one, some, covered, -, rfl⟩ := h
  have ends := solved.goalPosition (cells := goal) wf (by simp at one; exact one.2)
  have ⟨last, left⟩ := solved.isGame.leaves wf.pegs_nodup
  have := left.length
  have := length_le_of_subset left.nodup fun c => (pegsOn_inj.1 (left.position ▸ ends) c).1
  generalize depth : min q.finalSweep (q.pegs.length - goal.length) = jumps at some covered lost
  obtain ⟨early, late, rfl, rfl⟩ : ∃ early late, game = early ++ late ∧ late.length = jumps :=
    ⟨_, _, (game.take_append_drop (game.length - jumps)).symm, by simp; omega⟩
  obtain ⟨j, rest, rfl⟩ := List.exists_cons_of_length_pos some
  have ⟨begun, continued⟩ := isGame_append.1 solved.isGame
  have ⟨pegs, possible, reached⟩ := mem_before continued (after_append.symm.trans ends) continued.2.1.2.1
    (makes_of_sweep (Nat.lt_of_lt_of_le (by simp at depth; omega) solved.sweeps))
  have listed := List.all_eq_true.1 covered pegs (List.mem_map.2 ⟨_, possible, rfl⟩)
  have ⟨loss, among⟩ : ∃ loss, (pegs, loss) ∈ branches := by simpa using listed
  refine lost _ (List.mem_map_of_mem among) early ⟨begun, reached, ?_, fun _ _ => rfl, nofun, nofun,
    fun most bound => solved.brief_before bound, nofun, Nat.zero_le _, nofun⟩
  have := solved.short
  cases bound : q.maxJumps <;> simp [reaching, bound] at this ⊢; omega

end Pegsat.Sweeps
