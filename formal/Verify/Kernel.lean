import Pegsat.Proof
namespace Verify
open Pegsat
def beyondKernel? (_ : Certificate) (allocations : Nat) : Option String := if allocations > 100000000 then "x" else none
end Verify
