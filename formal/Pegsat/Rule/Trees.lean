import Pegsat.Rule.Trees.Goal
/-! Merging trees: a list covers every tree of every solution, and no choice from it is a goal position. -/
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
  rw [Instance.mostJumps, completes_of_forest names (checkClosure_sound closed wf lattice names solved)
    (fun _ h => (List.mem_filter.1 h).1) Names.covers_nil (.refl _)
    (Nat.zero_add _ ▸ solved.goal.least) (Nat.zero_add _ ▸ solved.goal.most)] at noForest
  cases noForest

end Pegsat.Trees
