import Pegsat.Proof
import Pegsat.Question
import Pegsat.Rule.Window
/-! This rule is declined. -/
namespace Pegsat

/-- Returns the islands' own proofs of loss, with the questions that they must refute. -/
def Islands.split (_ : Question) (_ : List (Island Loss)) : Check (List (Question × Loss)) :=
  throw (.declined "islands")

theorem Islands.sound {q islands parts} (h : Islands.split q islands = .ok parts) (_ : q.WellFormed)
    (_ : ∀ part ∈ parts, part.1.Lost) : q.Lost := by
  simp [Islands.split] at h

end Pegsat
