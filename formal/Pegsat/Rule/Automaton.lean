import Pegsat.Basic.Check
import Pegsat.Proof
import Pegsat.Question
/-! This rule is declined. -/
namespace Pegsat

def Automaton.check (_ : Question) (_ : Automaton) : Check Unit := throw (.declined "automaton")

theorem Automaton.sound {q automaton} (h : Automaton.check q automaton = .ok ()) (_ : q.WellFormed) : q.Lost := by
  simp [Automaton.check] at h

end Pegsat
