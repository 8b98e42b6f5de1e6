import Pegsat.Basic.Sorting
import Pegsat.Rule.Refutation.Move.Chain
/-! What all steps of `move-1` have in common: the links between jumps, and the classes of cells. -/
namespace Pegsat.Refutation.Move

/-- For each cell, the least one that jumps connect it with. `Tracks.isSound` tests what is needed of it. -/
def classesOf (size : Nat) (jumps : List (Jump Nat)) : Array Nat :=
  jumps.foldl (init := .range size) fun classes j =>
    let (a, b) := (classes.getD j.source 0, classes.getD j.target 0)
    if a = b then classes else classes.map fun c => if c = max a b then min a b else c

structure Tracks where
  size : Nat
  jumps : List (Jump Nat)
  /-- Each jump with each that can follow it in a move. -/
  links : List (Jump Nat × Jump Nat)
  classes : Array Nat
  /-- For the least cell of each class, the cells that its jumps pass over. -/
  preys : Array (List Nat)

def Tracks.of (size : Nat) (jumps : List (Jump Nat)) : Tracks :=
  let classes := classesOf size jumps
  { size, jumps, classes
    links := jumps.flatMap fun j => (jumps.filter fun k => k.source = j.target ∧ k.over ≠ j.over).map (j, ·)
    preys := .ofFn (n := size) fun c =>
      withoutRepeats (sortedBy (· ≤ ·) ((jumps.filter (classes.getD ·.source 0 = c.val)).map (·.over))) }

namespace Tracks

def classOf (tracks : Tracks) (c : Nat) : Nat := tracks.classes.getD c 0

def prey (tracks : Tracks) (leader : Nat) : List Nat := tracks.preys.getD leader []

def leaders (tracks : Tracks) : List Nat := (List.range tracks.size).filter fun c => tracks.classOf c = c

def isSound (tracks : Tracks) : Bool :=
  let leaders := tracks.leaders
  tracks.jumps.all fun j => tracks.classOf j.target = tracks.classOf j.source ∧
    tracks.classOf j.source ∈ leaders ∧ j.over ∈ tracks.prey (tracks.classOf j.source)

structure Fit (tracks : Tracks) (i : Instance) : Prop where
  wellFormed : i.WellFormed
  size : tracks.size = i.cells.size
  jumps : tracks.jumps = i.jumps
  links_nodup : tracks.links.Nodup
  links : ∀ j k, (j, k) ∈ tracks.links ↔ j ∈ i.jumps ∧ k ∈ i.jumps ∧ k.source = j.target ∧ k.over ≠ j.over
  classes : ∀ j ∈ i.jumps, tracks.classOf j.target = tracks.classOf j.source
  leader : ∀ j ∈ i.jumps, tracks.classOf j.source ∈ tracks.leaders
  prey : ∀ j ∈ i.jumps, j.over ∈ tracks.prey (tracks.classOf j.source)

theorem fit {i : Instance} (wf : i.WellFormed) (sound : (of i.cells.size i.jumps).isSound) :
    (of i.cells.size i.jumps).Fit i := by
  have sound j (mem : j ∈ i.jumps) := of_decide_eq_true (List.all_eq_true.1 sound j mem)
  refine ⟨wf, rfl, rfl, ?_, fun j k => by simp [of], (sound · · |>.1), (sound · · |>.2.1),
    (sound · · |>.2.2)⟩
  exact List.pairwise_flatMap.2 ⟨fun _ _ => List.pairwise_map.2 ((wf.jumps_nodup.filter _).imp (by simp)),
    wf.jumps_nodup.imp (by simp; grind only)⟩

end Tracks

end Pegsat.Refutation.Move
