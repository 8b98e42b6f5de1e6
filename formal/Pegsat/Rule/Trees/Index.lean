import Pegsat.Rule.Trees.Tree
/-! A list of trees that quickly gives those that hold some pegs and avoid others. -/
namespace Pegsat.Trees

inductive Index
  | few (trees : List Tree)
  /-- All the trees below hold the pegs `shared`, and none holds a peg outside `held`. -/
  | fork (shared held : UInt64) (holding lacking : Index)

/-- Fewer trees are looked at one by one. -/
def fewestToIndex : Nat := 3

def sharedPegs (trees : List Tree) : UInt64 := trees.foldl (· &&& ·.pegs) (~~~0)

def heldPegs (trees : List Tree) : UInt64 := trees.foldl (· ||| ·.pegs) 0

/-- Each fork is by the lowest peg on which its trees differ, so the marked pegs come first. -/
def Index.within : (depth : Nat) → List Tree → Index
  | 0, trees => few trees
  | depth + 1, trees =>
    let shared := sharedPegs trees
    let held := heldPegs trees
    if shared == held || (trees.drop (fewestToIndex - 1)).isEmpty then few trees else
    let lowest := (shared ^^^ held) &&& -(shared ^^^ held)
    let (lacking, holding) := trees.partition (areApart ·.pegs lowest)
    fork shared held (within depth holding) (within depth lacking)

def Index.of (trees : List Tree) : Index := within 64 trees

/-- Whether a tree that holds all of `wanted` and none of `barred` passes the test. -/
@[specialize] def Index.any (wanted barred : UInt64) (test : Tree → Bool) : Index → Bool
  | few trees => trees.any fun tree => areApart tree.pegs barred && isPart wanted tree.pegs && test tree
  | fork shared held holding lacking => areApart shared barred && isPart wanted held &&
      (holding.any wanted barred test || lacking.any wanted barred test)

private theorem has_shared {trees : List Tree} {k} (h : Has (sharedPegs trees) k) :
    ∀ tree ∈ trees, Has tree.pegs k := by
  rw [sharedPegs, ← List.foldr_reverse] at h
  simp only [← List.mem_reverse (as := trees)]
  generalize trees.reverse = trees at h
  induction trees <;> simp_all

private theorem has_held {trees : List Tree} {tree k} (mem : tree ∈ trees) (h : Has tree.pegs k) :
    Has (heldPegs trees) k := by
  rw [heldPegs, ← List.foldr_reverse]
  rw [← List.mem_reverse] at mem
  generalize trees.reverse = trees at mem
  induction trees <;> grind [has_or]

theorem Index.any_of {trees wanted barred test} : (Index.of trees).any wanted barred test ↔
    ∃ tree ∈ trees, areApart tree.pegs barred ∧ isPart wanted tree.pegs ∧ test tree := by
  unfold Index.of
  generalize 64 = depth
  induction depth generalizing trees with
  | zero => simp [within, any, and_assoc]
  | succ depth ih =>
    simp only [within]
    split
    · simp [any, and_assoc]
    simp only [any, List.partition_eq_filter_filter, Bool.and_eq_true, Bool.or_eq_true, ih, List.mem_filter]
    refine ⟨by grind, fun ⟨tree, mem, apart, part, passes⟩ => ⟨⟨?_, ?_⟩, by grind⟩⟩
    · exact areApart_iff.2 fun k h => areApart_iff.1 apart k (has_shared h tree mem)
    · exact isPart_iff.2 fun k h => has_held mem (isPart_iff.1 part k h)

/-- The values of `f`, worked out in advance for the first few cells. -/
structure Table {α : Type} (f : Nat → α) where
  values : Array α
  right : ∀ cell (h : cell < values.size), values[cell] = f cell

variable {α : Type} {f : Nat → α}

def Table.of (cells : Nat) (f : Nat → α) : Table f := ⟨((List.range cells).map f).toArray, by simp⟩

@[inline] def Table.get (table : Table f) (cell : Nat) : α :=
  if h : cell < table.values.size then table.values[cell] else f cell

@[simp] theorem Table.get_eq {table : Table f} {cell} : table.get cell = f cell := by
  simp [get, table.right]

/-- The trees that end on each cell. -/
abbrev Listing (listed : Nat → List Tree) := Table fun cell => Index.of (listed cell)

end Pegsat.Trees
