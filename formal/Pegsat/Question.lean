import Pegsat.Basic.CellSet
import Pegsat.Basic.Sweep
import Pegsat.Basic.Weights
/-! A problem under conditions: what one node of a proof refutes. -/
namespace Pegsat

def Goal.cells : Goal → List Cell
  | .atMost _ | .stuck _ => []
  | .exactly cells | .cover cells => cells

/-- The same problem with no final sweep and no marked peg. -/
def Problem.plain (p : Problem) : Problem :=
  { p with finalSweep := 0, swept := 0, marked := [], moving := if p.maxMoves.isSome then p.moving else none }

def Problem.isPlain (p : Problem) : Bool := p.finalSweep == 0 && p.marked.isEmpty

structure Question extends Problem where
  /-- The cells on which pegs may remain, if they are listed. -/
  finishes : Option (List Cell) := none
  /-- Cells on which no peg may remain. -/
  excluded : List Cell := []
  /-- The jumps of which one must be played first. -/
  openings : Option (List (Jump Cell)) := none
  postponed : List (Jump Cell) := []
  /-- Pegs, and whether each is taken where it stands. -/
  fates : List (Cell × Bool) := []

namespace Question

def mayEndOn (q : Question) (cell : Cell) : Bool :=
  !q.excluded.contains cell && q.finishes.all (·.contains cell)

def mayStopEarly (q : Question) : Bool := q.finishes.isNone && q.excluded.isEmpty && q.fates.isEmpty && q.isPlain

structure IsSolvedBy (q : Question) (game : List (Jump Cell)) : Prop where
  isGame : IsGame q.board.Allows (pegsOn q.pegs) game
  goal : q.goal.IsMet q.board (after (pegsOn q.pegs) game)
  short : ∀ most ∈ q.maxJumps, game.length ≤ most
  ends : ∀ cell, after (pegsOn q.pegs) game cell → q.mayEndOn cell
  opens : ∀ jumps ∈ q.openings, ∃ j ∈ jumps, game.head? = some j
  waits : ∀ j ∈ q.postponed, Waits j game
  brief : ∀ most ∈ q.maxMoves, moves q.moving game ≤ most
  fated : ∀ fate ∈ q.fates, IsTaken fate.1 game ↔ fate.2
  sweeps : q.finalSweep ≤ sweep q.moving q.swept game
  travels : ∀ m ∈ q.marked, m.1 ∈ q.pegs ∧ Travels m.1 m.2 game

def Lost (q : Question) : Prop := ∀ game, ¬ q.IsSolvedBy game

/-- The checker makes sure of this before it applies any rule. -/
structure WellFormed (q : Question) : Prop where
  some_peg : q.pegs ≠ []
  pegs_nodup : q.pegs.Nodup
  goal_nodup : q.goal.cells.Nodup

def isWellFormed (q : Question) : Bool :=
  !q.pegs.isEmpty && areDistinct q.pegs && areDistinct q.goal.cells

/-- The least and the greatest number of pegs that stand when a solution first meets the goal. -/
def finalPegs (q : Question) (start := q.pegs.length) : Nat × Nat :=
  let most := start - max q.openings.isSome.toNat (q.finalSweep - q.swept)
  let least := max 1 (start - q.maxJumps.getD start)
  match q.goal with
  | .atMost k => (max (if q.mayStopEarly then min most k else 1) least, min k most)
  | .exactly cells => (max cells.length least, min cells.length most)
  | .cover cells => (max cells.length least, most)
  | .stuck k => (max k least, most)

/-- The one position in which a solution can end, if there is only one. -/
def goalPosition? (q : Question) : Option (List Cell) :=
  match q.goal, q.finishes with
  | .exactly cells, _ => some cells
  | .atMost 1, some [cell] => some [cell]
  | _, _ => none

/-- The plain question or, if this one is plain, the same with any number of moves. -/
def relaxed (q : Question) : Question :=
  { q with
    maxMoves := if q.isPlain then none else q.maxMoves, moving := if q.isPlain then none else q.plain.moving
    finalSweep := 0, swept := 0, marked := [] }

variable {q : Question} {game : List (Jump Cell)} {last : List Cell}

theorem wellFormed_of (h : q.isWellFormed) : q.WellFormed := by
  simp [isWellFormed] at h
  exact ⟨h.1.1, nodup_of_areDistinct h.1.2, nodup_of_areDistinct h.2⟩

theorem IsSolvedBy.relaxed (h : q.IsSolvedBy game) : q.relaxed.IsSolvedBy game :=
  { h with
    sweeps := Nat.zero_le _, travels := nofun
    brief := fun most bound => by
      have := h.brief most
      simp only [Question.relaxed, Problem.plain, Option.mem_def] at bound this ⊢; grind }

theorem IsSolvedBy.brief_before {rest most} (h : q.IsSolvedBy (game ++ rest)) (bound : q.maxMoves = some most) :
    moves q.plain.moving game ≤ most := by
  simpa [Problem.plain, bound] using Nat.le_trans moves_le_append (h.brief most bound)

theorem IsSolvedBy.at_most {k} (h : q.IsSolvedBy game) (left : Leaves q.pegs game last)
    (goal : q.goal = .atMost k) : last.length ≤ k := by
  have ⟨cells, few, same⟩ := goal ▸ h.goal
  exact Nat.le_trans (length_le_of_subset left.nodup
    fun c => (pegsOn_inj.1 (left.position ▸ same) c).1) few

theorem IsSolvedBy.covers (h : q.IsSolvedBy game) :
    ∀ c ∈ q.goal.cells, after (pegsOn q.pegs) game c := by
  have := h.goal
  cases goal : q.goal <;> simp_all [Goal.IsMet, Goal.cells]

theorem IsSolvedBy.one_peg (h : q.IsSolvedBy game) (wf : q.WellFormed) (goal : q.goal = .atMost 1) :
    ∃ c, Leaves q.pegs game [c] ∧ q.mayEndOn c := by
  have ⟨last, left⟩ := h.isGame.leaves wf.pegs_nodup
  obtain ⟨c, rfl⟩ := List.length_eq_one_iff.1
    (Nat.le_antisymm (h.at_most left goal) (left.length_pos wf.some_peg))
  exact ⟨c, left, h.ends c (by simp [left.position])⟩

theorem IsSolvedBy.goalPosition {cells} (h : q.IsSolvedBy game) (wf : q.WellFormed)
    (one : q.goalPosition? = some cells) : after (pegsOn q.pegs) game = pegsOn cells := by
  unfold goalPosition? at one
  split at one <;> cases one
  next goal => exact (goal ▸ h.goal : (Goal.exactly _).IsMet _ _)
  next goal finishes =>
    have ⟨c, left, ends⟩ := h.one_peg wf goal
    simp [mayEndOn, finishes] at ends
    rw [left.position, ends.2]

/-- A solution that goes on after it has met a goal `atMost k` may stop earlier. -/
private theorem IsSolvedBy.stop {k n} (h : q.IsSolvedBy game) (wf : q.WellFormed)
    (goal : q.goal = .atMost k) (free : q.mayStopEarly) (opened : q.openings.isSome.toNat ≤ n)
    (early : n ≤ game.length) (enough : q.pegs.length - n ≤ k) : q.IsSolvedBy (game.take n) := by
  have ⟨last, left⟩ := (h.isGame.take n).leaves wf.pegs_nodup
  have := left.length
  refine ⟨h.isGame.take n, goal ▸ ⟨last, by grind, left.position⟩, fun most bound => ?_,
    by simp_all [mayEndOn, mayStopEarly], fun jumps listed => ?_, fun j postponed => ?_,
    fun most bound => Nat.le_trans (moves_take_le n) (h.brief most bound), by simp_all [mayStopEarly],
    by simp_all [mayStopEarly, Problem.isPlain], by simp_all [mayStopEarly, Problem.isPlain]⟩
  · have := h.short most bound; grind
  · have := h.opens jumps listed
    rw [listed] at opened
    rwa [List.head?_take, if_neg (by simp at opened; omega)]
  · exact Waits.of_append (rest := game.drop n) (by simpa using h.waits j postponed)

/-- Where there is a solution, there is one that leaves a number of pegs within `finalPegs`. -/
theorem IsSolvedBy.finalPegs (h : q.IsSolvedBy game) (wf : q.WellFormed) :
    ∃ game last, q.IsSolvedBy game ∧ Leaves q.pegs game last ∧
      q.finalPegs.1 ≤ last.length ∧ last.length ≤ q.finalPegs.2 := by
  have ⟨last, left⟩ := h.isGame.leaves wf.pegs_nodup
  have := left.length
  have := left.length_pos wf.some_peg
  have : q.openings.isSome.toNat ≤ game.length := by
    have := h.opens
    cases listed : q.openings <;> cases game <;> simp_all
  have : game.length ≤ q.maxJumps.getD q.pegs.length := by
    have := h.short
    cases bound : q.maxJumps <;> simp_all; omega
  have := Nat.le_trans h.sweeps sweep_le
  have covered : q.goal.cells.length ≤ last.length :=
    length_le_of_subset wf.goal_nodup (by simpa [left.position] using h.covers)
  cases goal : q.goal <;> simp only [Question.finalPegs, goal, Goal.cells] at covered ⊢
  case cover => exact ⟨game, last, h, left, by omega⟩
  case stuck k =>
    have ⟨⟨cells, distinct, many, same⟩, _⟩ : (Goal.stuck k).IsMet _ _ := goal ▸ h.goal
    have := length_le_of_subset distinct fun c => (pegsOn_inj.1 (left.position ▸ same) c).2
    exact ⟨game, last, h, left, by omega⟩
  case exactly cells =>
    have same : after _ game = pegsOn cells := (goal ▸ h.goal : (Goal.exactly _).IsMet _ _)
    have := length_le_of_subset left.nodup fun c => (pegsOn_inj.1 (left.position ▸ same) c).1
    exact ⟨game, last, h, left, by omega⟩
  case atMost k =>
    have := h.at_most left goal
    split
    next free =>
      have : q.finalSweep = 0 := by simp_all [mayStopEarly, Problem.isPlain]
      let n := max q.openings.isSome.toNat (q.pegs.length - k)
      have stopped := h.stop (n := n) wf goal free (by omega) (by omega) (by omega)
      have ⟨rest, left⟩ := stopped.isGame.leaves wf.pegs_nodup
      have length := left.length
      rw [List.length_take] at length
      exact ⟨_, rest, stopped, left, by omega⟩
    next => exact ⟨game, last, h, left, by omega⟩

end Question

def Problem.question (p : Problem) : Question := { toProblem := p }

theorem Problem.IsWonBy.solves {p : Problem} {game} (h : p.IsWonBy game) : p.question.IsSolvedBy game :=
  ⟨h.1, h.2.1, h.2.2.1, fun _ _ => rfl, nofun, nofun, h.2.2.2.1, nofun, h.2.2.2.2.1, h.2.2.2.2.2⟩

end Pegsat
