import Pegsat.Instance
/-! This rule is declined. -/
namespace Pegsat

def Refutation.check (_ : Instance) (_ : Encoding) (_ : Numbers) : Check Unit := throw (.declined "refutation")

theorem Refutation.sound {i encoding lrat} (h : Refutation.check i encoding lrat = .ok ()) (_ : i.WellFormed) : i.Lost := by
  simp [Refutation.check] at h

end Pegsat
