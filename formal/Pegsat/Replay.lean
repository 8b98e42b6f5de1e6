import Pegsat.Basic.Check
import Pegsat.Basic.Sweep
import Pegsat.Board
/-! Plays a game jump by jump, and tests a goal. -/
namespace Pegsat

/-- The jumps that are legal among these pegs, whatever the bounds. -/
def Board.legalJumps (board : Board) (pegs : List Cell) : List (Jump Cell) :=
  let (set, holes) := (CellSet.of pegs, board.index)
  (pegs.flatMap board.lines.jumpsFrom).filter fun j => j.IsLegal set.contains && j.cells.all holes.has

theorem Board.mem_legalJumps {board : Board} {pegs j} :
    j ∈ board.legalJumps pegs ↔ board.Allows j ∧ j.IsLegal (pegsOn pegs) := by
  simp [legalJumps, Board.Allows, Jump.IsLegal, Jump.cells, ← Bool.not_eq_true]; grind

def Goal.isMetOn (board : Board) (pegs : List Cell) : Goal → Bool
  | .atMost k => pegs.length ≤ k
  | .exactly cells => cells.all (CellSet.of pegs).contains && pegs.all (CellSet.of cells).contains
  | .cover cells => cells.all (CellSet.of pegs).contains
  | .stuck k => k ≤ pegs.length && (board.legalJumps pegs).isEmpty

theorem Goal.isMetOn_iff {goal : Goal} {board pegs} (distinct : pegs.Nodup) :
    goal.isMetOn board pegs ↔ goal.IsMet board (pegsOn pegs) := by
  cases goal <;> simp [Goal.isMetOn, Goal.IsMet, pegsOn_inj]
  · exact ⟨fun few => ⟨pegs, few, by simp⟩,
      fun ⟨_, few, same⟩ => Nat.le_trans (length_le_of_subset distinct fun c => (same c).1) few⟩
  · grind
  · refine and_congr ⟨fun many => ⟨pegs, distinct, many, by simp⟩, fun ⟨_, once, many, same⟩ =>
      Nat.le_trans many (length_le_of_subset once fun c => (same c).2)⟩ ?_
    simp [List.eq_nil_iff_forall_not_mem, Board.mem_legalJumps]

def replay (board : Board) (holes : Board.Index) (pegs : CellSet) : List (Jump Cell) → Check CellSet
  | [] => pure pegs
  | j :: rest => do
    require (board.allows holes j && j.IsLegal pegs.contains) s!"the jump {j.name} is illegal"
    replay board holes (((pegs.erase j.source).erase j.over).insert j.target) rest

private theorem replay_ok {board : Board} {pegs last game}
    (h : replay board board.index pegs game = .ok last) :
    IsGame board.Allows pegs.contains game ∧ after pegs.contains game = last.contains := by
  induction game generalizing pegs with
  | nil => simp_all [replay]
  | cons j rest ih =>
    simp [replay] at h
    have step : j.play pegs.contains = (((pegs.erase j.source).erase j.over).insert j.target).contains := by
      funext c; rw [Bool.eq_iff_iff, Jump.play_eq_true]; simp; grind
    simpa [step, h.1] using ih h.2

def Problem.checkWin (p : Problem) (game : List (Jump Cell)) : Check Unit := do
  require (p.maxJumps.all (game.length ≤ ·)) "a game has more jumps than are allowed"
  require (p.maxMoves.all (moves p.moving game ≤ ·)) "a game has more moves than are allowed"
  require (p.finalSweep ≤ sweep p.moving p.swept game) "the last move of a game is too short"
  require (p.marked.all fun m => m.1 ∈ p.pegs ∧ Travels m.1 m.2 game) "a marked peg is taken or ends elsewhere"
  let last ← replay p.board p.board.index (.of p.pegs) game
  require (p.goal.isMetOn p.board last.toList) "the jumps do not reach the goal"

theorem Problem.checkWin_sound {p : Problem} {game} (h : p.checkWin game = .ok ()) : p.IsWonBy game := by
  simp [Problem.checkWin] at h
  obtain ⟨short, brief, long, marks, pegs, played, met⟩ := h
  have ⟨played, ends⟩ := replay_ok played
  have start : (CellSet.of p.pegs).contains = pegsOn p.pegs := funext fun _ => Bool.eq_iff_iff.2 (by simp)
  have final : pegs.contains = pegsOn pegs.toList := funext fun _ => Bool.eq_iff_iff.2 (by simp)
  rw [start] at played ends
  rw [final] at ends
  refine ⟨played, ends ▸ (Goal.isMetOn_iff (pegs.distinct_toList.imp (by simp))).1 met, ?_, ?_, long,
    fun m => marks m.1 m.2⟩
  · cases bound : p.maxJumps <;> simp_all
  · cases bound : p.maxMoves <;> simp_all

end Pegsat
