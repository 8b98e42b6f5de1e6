import Pegsat.Basic.Check
import Pegsat.Proof
import Pegsat.Question
/-! This rule is declined. -/
namespace Pegsat

def LastJump.check (_ : Question) (_ : Automaton) (_ : Array Nat) : Check Unit := throw (.declined "last_jump")

theorem LastJump.sound {q automaton bar} (h : LastJump.check q automaton bar = .ok ()) (_ : q.WellFormed) : q.Lost := by
  simp [LastJump.check] at h

end Pegsat
