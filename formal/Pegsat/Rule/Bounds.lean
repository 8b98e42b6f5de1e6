import Pegsat.Instance
import Pegsat.Question
/-! Three rules of one comparison each: counting, out of reach, and no finish. -/
namespace Pegsat

def Counting.check (q : Question) : Check Unit :=
  require (q.finalPegs.2 < q.finalPegs.1) "the numbers of pegs allow a solution"

def OutOfReach.check (q : Question) (cell : Cell) : Check Unit := do
  require (q.goal.cells.contains cell) s!"{Cell.name cell} is not a cell of the goal"
  let kind ← expect q.board.lattice? "the golden-ratio bound needs a lattice"
  require (potential kind.distance cell q.pegs < goldenOne) s!"{Cell.name cell} is not out of reach"

def NoFinish.check (i : Instance) : Check Unit := require i.goal.optionalPegs.isNone "a goal position remains"

theorem Counting.sound {q} (h : Counting.check q = .ok ()) (wf : q.WellFormed) : q.Lost := fun _ solved => by
  have ⟨_, _, _, _, _⟩ := solved.finalPegs wf
  simp [Counting.check] at h; omega

theorem OutOfReach.sound {q cell} (h : OutOfReach.check q cell = .ok ()) (wf : q.WellFormed) : q.Lost := by
  simp [OutOfReach.check] at h
  have ⟨wanted, _, lattice, light⟩ := h
  exact fun _ solved =>
    (Board.measures lattice).out_of_reach solved.isGame wf.pegs_nodup light (solved.covers cell wanted)

theorem NoFinish.sound {i} (h : NoFinish.check i = .ok ()) (_ : i.WellFormed) : i.Lost := fun _ solved => by
  have ⟨_, _, range, _⟩ := solved.goal.optionalPegs
  simp [NoFinish.check, range] at h

end Pegsat
