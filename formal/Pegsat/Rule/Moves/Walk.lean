import Pegsat.Rule.Moves.Hints
import Std.Data.TreeSet
/-! The walk over the positions at the ends of moves, one move at a time. -/
namespace Pegsat.MoveSearch
open Search

/-- A search tree, which Lean's kernel can evaluate, unlike a hash table. -/
abbrev Stops := Std.TreeSet Nat

structure Hop where
  jump : Jump Nat
  change : Nat
  /-- What it adds to a load. -/
  load : Nat

structure Walk where
  layout : Layout
  goal : Family
  maps : List (Array Nat)
  regions : List Region
  unit : Nat
  hints : Hints
  leaving : Array (List Hop)

def Walk.of (i : Instance) (maps : List (Array Nat)) (regions : List Region) (unit : Nat) (guards : List Guard) :
    Walk where
  layout := .of i
  goal := i.goal
  maps
  regions
  unit
  hints := .of i regions guards.toArray
  leaving := byCell i.cells.size (·.jump.source) <| i.jumps.map fun j =>
    ⟨j, bitsOf id j.cells, inLanes guards.toArray fun guard => -j.cost guard.cells.at⟩

@[inline] def Hop.isOpen (hop : Hop) (x : Nat) : Bool := x.testBit hop.jump.over && !x.testBit hop.jump.target

namespace Walk

def isGoal (w : Walk) (x : Nat) (pegs : List Nat) : Bool :=
  let count := pegs.length
  count ≤ w.goal.most && w.goal.least ≤ count && w.goal.required.all x.testBit &&
    pegs.all fun c => c ∈ w.goal.required || c ∈ w.goal.optional

/-- Whether the position needs more than the moves that are `left`. -/
def isHopeless (w : Walk) (left x load : Nat) (pegs : List Nat) : Bool :=
  !w.isGoal x pegs && (left == 0 ||
    (w.hints.suspect load).any (fun guard : Guard => (w.unit * left : Nat) < guard.margin x pegs) ||
    left < (fullApart x w.regions).length)

def list (w : Walk) (left x load : Nat) (found : Stops) : Stops :=
  if w.isHopeless left x load (w.layout.pegs x) then found else found.insert (canonical w.layout w.maps x)

/-- Lists the end of each run of the peg on `start` that has at most `jumps` jumps. -/
def run (w : Walk) (left : Nat) : (jumps start x load : Nat) → Stops → Stops
  | 0, _, _, _, found => found
  | jumps + 1, start, x, load, found => (w.leaving.getD start []).foldl (init := found) fun found hop =>
    if hop.isOpen x then
      let (y, load) := (x ^^^ hop.change, load + hop.load)
      w.run left jumps hop.jump.target y load (w.list left y load found)
    else found

/-- Lists the ends of the moves by the pegs on `starts`, after which some moves are `left`. -/
def play (w : Walk) (left x load : Nat) (starts : List Nat) (found : Stops) : Stops :=
  let jumps := (w.layout.pegs x).length - w.goal.least
  starts.foldl (init := found) fun found start =>
    let load := if (w.leaving.getD start []).any (·.isOpen x) then w.hints.begin x start load else 0
    w.run left jumps start x load found

def next (w : Walk) (left : Nat) (stops : List Nat) : Stops :=
  let (before, later) := (w.hints.empty (w.unit * (left + 1)), w.hints.empty (w.unit * left))
  stops.foldl (init := ∅) fun found x =>
    let pegs := w.layout.pegs x
    let load := w.hints.weigh x pegs
    if w.isHopeless (left + 1) x (before + load) pegs then found else w.play left x (later + load) pegs found

/-- A position that is `old` was reached with fewer moves, and so is not played on again. -/
def missesGoal (w : Walk) : (left : Nat) → (old : Stops) → (stops : List Nat) → Bool
  | _, _, [] => true
  | 0, _, stops => stops.all fun x => !w.isGoal x (w.layout.pegs x)
  | left + 1, old, stops => (stops.all fun x => !w.isGoal x (w.layout.pegs x)) &&
    let old := old.insertMany stops
    w.missesGoal left old ((w.next left stops).toList.filter (!old.contains ·))

end Walk

end Pegsat.MoveSearch
