import Pegsat.Basic.Sorting
import Pegsat.Rule.Refutation.Move.Chain
/-! What all steps of `move-1` have in common: the tracks, the classes of cells, and their partners.
`Tracks.Fit` says what the proof needs of them, and is tested when the formula is built. -/
namespace Pegsat.Refutation.Move

/-- For each cell, the least one that jumps connect it with. -/
def classesOf (size : Nat) (jumps : List (Jump Nat)) : Array Nat :=
  jumps.foldl (init := .range size) fun classes j =>
    let (a, b) := (classes.getD j.source 0, classes.getD j.target 0)
    if a = b then classes else classes.map fun c => if c = max a b then min a b else c

def partnersOf (size : Nat) (tracks : List (Jump Nat)) : Array (List Nat) :=
  let joined := tracks.foldl (fun joined e => joined.modify e.source (e.target :: ·)) (.replicate size [])
  (List.range size).foldl (init := joined) fun joined c =>
    let greater := withoutRepeats (sortedBy (· ≤ ·) (joined.getD c []))
    (joined.set! c greater).modify (greater.headD size) (greater.tail ++ ·)

def pairsAmong : List Nat → List (Nat × Nat)
  | [] => []
  | b :: rest => rest.map (b, ·) ++ pairsAmong rest

structure Tracks where
  size : Nat
  all : List (Jump Nat)
  classes : Array Nat
  partners : Array (List Nat)

def Tracks.of (size : Nat) (jumps : List (Jump Nat)) : Tracks :=
  let rank (j : Jump Nat) := (j.source * size + j.over) * size + j.target
  let all := withoutRepeats (sortedBy (rank · ≤ rank ·) (jumps.map track))
  ⟨size, all, classesOf size jumps, partnersOf size all⟩

namespace Tracks

def classOf (tracks : Tracks) (c : Nat) : Nat := tracks.classes.getD c 0

def partnersOf (tracks : Tracks) (c : Nat) : List Nat := tracks.partners.getD c []

def leaders (tracks : Tracks) : List Nat := (List.range tracks.size).filter fun c => tracks.classOf c = c

def members (tracks : Tracks) (leader : Nat) : List Nat := (List.range tracks.size).filter (tracks.classOf · = leader)

abbrev Fit (tracks : Tracks) (i : Instance) : Prop :=
  tracks.size = i.cells.size ∧ tracks.all.Nodup ∧
  (∀ j ∈ i.jumps, track j ∈ tracks.all ∧ tracks.classOf j.target = tracks.classOf j.source ∧
    tracks.classOf j.over ≠ tracks.classOf j.source ∧ tracks.classOf j.source < tracks.size ∧
    tracks.classOf (tracks.classOf j.source) = tracks.classOf j.source) ∧
  (∀ e ∈ tracks.all, e.source < tracks.size ∧ e.target ∈ tracks.partnersOf e.source) ∧
  ∀ a ∈ List.range tracks.size, ∀ pair ∈ pairsAmong (tracks.partnersOf a), pair.1 < tracks.size ∧
    pair.1 ∈ tracks.partnersOf a ∧ pair.2 ∈ tracks.partnersOf a ∧ pair.2 ∈ tracks.partnersOf pair.1

instance {tracks : Tracks} {i} : Decidable (tracks.Fit i) :=
  @instDecidableAnd _ _ _ (@instDecidableAnd _ _ _ (@instDecidableAnd _ _ inferInstance inferInstance))

end Tracks

end Pegsat.Refutation.Move
