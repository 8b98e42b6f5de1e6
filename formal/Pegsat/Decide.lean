import Pegsat.Checker
/-! Lets `decide +kernel` prove that a certificate is accepted, by running the checker in Lean's kernel. -/
namespace Pegsat

instance : (result : Check Unit) → Decidable (result = .ok ())
  | .ok () => isTrue rfl
  | .error _ => isFalse nofun

end Pegsat
