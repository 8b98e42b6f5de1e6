import Pegsat.Instance
import Pegsat.Question
import Pegsat.Rule.Window
/-! Three rules of one comparison each: counting, out of reach, and no finish. -/
namespace Pegsat

def Counting.check (q : Question) (start := q.pegs.length) : Check Unit :=
  require ((q.finalPegs start).2 < (q.finalPegs start).1) "the numbers of pegs allow a solution"

def OutOfReach.check (q : Question) (cell : Cell) (weigh := Weigh.all q.pegs) : Check Unit := do
  require (q.goal.cells.contains cell) s!"{Cell.name cell} is not a cell of the goal"
  let kind ← expect q.board.lattice? "the golden-ratio bound needs a lattice"
  require (weigh kind cell < goldenOne) s!"{Cell.name cell} is not out of reach"

def NoFinish.check (i : Instance) : Check Unit := require i.goal.optionalPegs.isNone "a goal position remains"

theorem Counting.sound {q} (h : Counting.check q = .ok ()) (wf : q.WellFormed) : q.Lost := fun _ solved => by
  have ⟨_, _, _, _, _⟩ := solved.finalPegs wf
  simp [Counting.check] at h; omega

theorem OutOfReach.sound {q : Question} {cell weigh} (within : ∀ kind c, Weigh.all q.pegs kind c ≤ weigh kind c)
    (h : OutOfReach.check q cell weigh = .ok ()) (wf : q.WellFormed) : q.Lost := by
  simp [OutOfReach.check] at h
  have ⟨wanted, _, lattice, light⟩ := h
  exact fun _ solved => (Board.measures lattice).out_of_reach solved.isGame wf.pegs_nodup
    (Int.lt_of_le_of_lt (within ..) light) (solved.covers cell wanted)

theorem NoFinish.sound {i} (h : NoFinish.check i = .ok ()) (_ : i.WellFormed) : i.Lost := fun _ solved => by
  have ⟨_, _, range, _⟩ := solved.goal.optionalPegs
  simp [NoFinish.check, range] at h

end Pegsat
