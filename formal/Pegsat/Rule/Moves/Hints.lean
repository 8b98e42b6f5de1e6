import Pegsat.Rule.Moves.Guards
/-! Finds a guard that rules a position out. Nothing here needs to be trusted, since the walk weighs the
position again under that one guard.

A *load* is one long number with a lane for each guard, so that one addition updates them all. A lane's top
bit is set if the guard's margin is more than the remaining moves can take away. -/
namespace Pegsat.MoveSearch

def laneBits : Nat := 18

/-- Bits above the last lane do not count, so a negative number may wrap around. -/
def inLanes (guards : Array Guard) (lane : Guard → Int) : Nat :=
  (guards.foldr (fun guard rest => lane guard + rest * (2 ^ laneBits : Nat)) 0 %
    (2 ^ (laneBits * guards.size) : Nat)).toNat

structure Hints where
  guards : Array Guard
  tops : Nat
  /-- What a peg on each cell adds to a load. -/
  cells : Array Nat
  /-- What each region adds when it is full, and when it is opened. -/
  regions : List (Region × Nat × Nat)

def Hints.of (i : Instance) (regions : List Region) (guards : Array Guard) : Hints where
  guards
  tops := inLanes guards fun _ => 2 ^ (laneBits - 1)
  cells := ((List.range i.cells.size).map fun c => inLanes guards (·.cells.at c)).toArray
  regions := (regions.map fun region =>
    let weight (guard : Guard) := guard.bonus (·.mask == region.mask)
    (region, inLanes guards weight, inLanes guards (-weight ·))).filter (·.2.1 != 0)
      |>.eraseDupsBy (·.1.mask == ·.1.mask)

namespace Hints

/-- The load of the empty board. No margin reaches 2^15. -/
def empty (hints : Hints) (allowance : Nat) : Nat :=
  inLanes hints.guards fun guard => 2 ^ (laneBits - 1) - 1 - guard.goal - (min allowance (2 ^ 15) : Nat)

def weigh (hints : Hints) (x : Nat) (pegs : List Nat) : Nat :=
  hints.regions.foldl (fun load region => if region.1.isFull x then load + region.2.1 else load)
    (pegs.foldl (· + hints.cells.getD · 0) 0)

/-- The load once a move begins on `start`. The other full regions stay full. -/
def begin (hints : Hints) (x start load : Nat) : Nat :=
  hints.regions.foldl (init := load) fun load region =>
    if region.1.isFull x && region.1.mask.testBit start then load + region.2.2 else load

def suspect (hints : Hints) (load : Nat) : Option Guard :=
  let set := load &&& hints.tops
  if set = 0 then none else hints.guards[set.log2 / laneBits]?

theorem suspect_mem {hints : Hints} {load guard} (h : hints.suspect load = some guard) : guard ∈ hints.guards :=
  Array.mem_of_getElem? (Option.ite_none_left_eq_some.1 h).2

end Hints

end Pegsat.MoveSearch
