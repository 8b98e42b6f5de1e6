import Pegsat.Rule.Pagoda
/-! This rule is declined. -/
namespace Pegsat

def Search.check (_ : Instance) (_ : Search) : Check Unit := throw (.declined "search")

theorem Search.sound {i search} (h : Search.check i search = .ok ()) (_ : i.WellFormed) : i.Lost := by
  simp [Search.check] at h

end Pegsat
