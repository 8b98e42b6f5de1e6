import Pegsat.Instance
/-! This rule is declined. -/
namespace Pegsat

def Trees.check (_ : Instance) (_ : Trees) : Check Unit := throw (.declined "trees")

theorem Trees.sound {i trees} (h : Trees.check i trees = .ok ()) (_ : i.WellFormed) : i.Lost := by
  simp [Trees.check] at h

end Pegsat
