import Pegsat.Rule.Trees.Goal
import Pegsat.Rule.Trees.Needs
/-! Merging trees: a list covers every tree of every solution. As an end, no choice from it is a goal position.
As a fact, it shows which jumps a solution can play. -/
namespace Pegsat.Trees

/-- Files `count` more trees by their cells. Each is four numbers, from `place` on: its cell, the low and
the high 32 bits of its pegs, and its price. -/
def read (numbers : Numbers) : (count place : Nat) → Array (List Tree) → Check (Array (List Tree))
  | 0, _, filed => pure filed
  | count + 1, place, filed => do
    require (place + 4 ≤ numbers.size) "the list of trees ends too early"
    let cell := numbers.getD place 0
    let low := numbers.getD (place + 1) 0
    let high := numbers.getD (place + 2) 0
    let price := numbers.getD (place + 3) 0
    require (cell < filed.size) "a tree ends outside the instance"
    require ((low ||| high ||| price) >>> 32 == 0) "a number of a tree has over 32 bits"
    read numbers count (place + 4) (filed.modify cell (⟨high.toUInt64 <<< 32 ||| low.toUInt64, price⟩ :: ·))

def check (i : Instance) (trees : Trees) : Check Unit := do
  let kind ← expect i.lattice "merging trees need a lattice"
  let names ← Names.read i trees
  let filed ← read trees.list trees.count 0 (Array.replicate i.cells.size [])
  let listing : Listing (filed.getD · []) := .of i.cells.size _
  checkClosure i kind names listing
  require (!completes i.goal i.mostJumps names listing mostTrees i.goal.required 0 ⟨0, 0⟩)
    "the trees can take in every marked peg"

theorem sound {i trees} (h : Trees.check i trees = .ok ()) (wf : i.WellFormed) : i.Lost := by
  intro game solved
  simp only [check, bind_ok, expect_ok, require_ok, exists_unit] at h
  have ⟨kind, lattice, n, named, filed, _, closed, noForest⟩ := h
  have names := Names.read_ok named wf
  have ⟨leaves, closed⟩ := checkClosure_sound closed wf lattice names solved
  rw [Instance.mostJumps, completes_of_forest names ((reaches_of_solved solved wf).forest closed leaves)
    (fun _ h => (List.mem_filter.1 h).1) Names.covers_nil (.refl _)
    (Nat.zero_add _ ▸ solved.goal.least) (Nat.zero_add _ ▸ solved.goal.most)] at noForest
  cases noForest

/-- Tells which jumps are in some tree that takes in every marked peg. -/
def usable (i : Instance) (trees : Trees) : Check (Jump Nat → Bool) := do
  require (i.goal.most ≤ 1) "merging trees drop jumps only if the goal is one peg"
  let kind ← expect i.lattice "merging trees need a lattice"
  let names ← Names.read i trees
  let filed ← read trees.list trees.count 0 (Array.replicate i.cells.size [])
  let listing : Listing (filed.getD · []) := .of i.cells.size _
  checkClosure i kind names listing
  let finishes := (i.goal.required ++ i.goal.optional).map (·, names.marks)
  let needs ← expect (gather (parts i.jumps names.marks listing) (2 ^ 64) finishes []) "too many trees"
  pure fun j => needs.any fun need => !(shares names.marks listing j need).isEmpty

theorem usable_sound {i trees keep game} (h : usable i trees = .ok keep) (wf : i.WellFormed)
    (solved : i.IsSolvedBy game) : ∀ j ∈ game, keep j := by
  simp only [usable, bind_ok, expect_ok, require_ok, pure_ok, exists_unit, decide_eq_true_eq] at h
  obtain ⟨one, kind, lattice, n, named, filed, _, closed, needs, gathered, rfl⟩ := h
  have names := Names.read_ok named wf
  have ⟨leaves, closed⟩ := checkClosure_sound closed wf lattice names solved
  have ⟨roots, whole⟩ := gather_sound gathered nofun
  have left := solved.leaves wf
  refine plays_only (needed := IsNeeded n needs) closed (fun _ h => h.1 rfl) wf.start_nodup left.nodup
    (Nat.le_trans solved.goal.most one) (fun cell mem _ all => ?_)
    (fun j _ _ _ allowed => IsNeeded.parts names whole allowed)
    solved.isGame wf.start_nodup left.position leaves
  refine .of_all names all (roots _ (.inl (List.mem_map_of_mem ?_)))
  exact (List.filter_sublist.append_left _).subset mem

end Pegsat.Trees
