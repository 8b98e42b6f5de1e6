import Pegsat.Instance
import Pegsat.Rule.Trees.Tree
/-! The starting pegs as trees see them: named ones by a bit, and the others by a price. -/
namespace Pegsat.Trees

def mostNamed : Nat := 64

structure Names where
  /-- The cells of the named pegs, in the order of their bits. -/
  named : List Nat
  marked : List Nat
  /-- The bits of the marked pegs. -/
  marks : UInt64
  /-- For each cell, the price of the peg that starts there. -/
  prices : Array Nat
  /-- The price of all pegs together. -/
  purse : Nat

def bitOf (named : List Nat) (peg : Nat) : UInt64 := if peg ∈ named then bit (named.idxOf peg) else 0

def Names.read (i : Instance) (trees : Trees) : Check Names := do
  let cells := trees.marked ++ trees.helpers
  require (cells.length ≤ mostNamed) s!"merging trees name over {mostNamed} pegs"
  let named := cells.filterMap i.number?
  require (named.length == cells.length && named.all (· ∈ i.start) && named.Nodup)
    "a named peg is absent or repeated"
  let others := i.start.filter (· ∉ named)
  require (others.length == trees.prices.length) "each peg without a name needs one price"
  require (trees.prices.sum < 2 ^ 32) "the prices add up to 2^32"
  let marked := named.take trees.marked.length
  let prices := (others.zip trees.prices).foldl (fun prices (peg, price) => prices.setIfInBounds peg price)
    (Array.replicate i.cells.size 0)
  pure ⟨named, marked, marked.foldr (bitOf named · ||| ·) 0, prices, (i.start.map (prices.getD · 0)).sum⟩

namespace Names

def price (n : Names) (peg : Nat) : Nat := n.prices.getD peg 0

def leaf (n : Names) (peg : Nat) : Tree := ⟨bitOf n.named peg, n.price peg⟩

/-- The peg has the bit `k`. -/
def Is (n : Names) (peg k : Nat) : Prop := Has (bitOf n.named peg) k

structure WellFormed (n : Names) (start : List Nat) : Prop where
  start_nodup : start.Nodup
  few : n.named.length ≤ 64
  marked_nodup : n.marked.Nodup
  marked : ∀ peg ∈ n.marked, peg ∈ n.named ∧ peg ∈ start
  marks : ∀ k, Has n.marks k ↔ ∃ peg ∈ n.marked, n.Is peg k
  purse : n.purse = (start.map n.price).sum

/-- The tree covers one whose leaves are these starting pegs. -/
structure Covers (n : Names) (tree : Tree) (leaves : List Nat) : Prop where
  within : ∀ k, Has tree.pegs k → ∃ peg ∈ leaves, n.Is peg k
  marks : ∀ peg ∈ n.marked, peg ∈ leaves → ∀ k, n.Is peg k → Has tree.pegs k
  price : tree.price ≤ (leaves.map n.price).sum

variable {n : Names} {start a b rest : List Nat} {s t : Tree} {peg other k : Nat}

theorem read_ok {i trees} (h : Names.read i trees = .ok n) (wf : i.WellFormed) : n.WellFormed i.start := by
  simp only [Names.read, bind_ok, require_ok, exists_unit, pure_ok, Bool.and_eq_true, decide_eq_true_eq,
    List.all_eq_true] at h
  obtain ⟨few, ⟨⟨_, present⟩, distinct⟩, -, -, rfl⟩ := h
  refine ⟨wf.start_nodup, Nat.le_trans (List.length_filterMap_le ..) few,
    distinct.sublist (List.take_sublist ..),
    fun peg h => ⟨List.mem_of_mem_take h, present _ (List.mem_of_mem_take h)⟩, fun k => ?_, rfl⟩
  simp only [Is]
  generalize List.take _ _ = marked
  induction marked with
  | nil => simp
  | cons _ _ ih => simp only [List.foldr_cons, has_or, ih, List.mem_cons, exists_eq_or_imp]

theorem WellFormed.is_iff (wf : n.WellFormed start) : n.Is peg k ↔ peg ∈ n.named ∧ k = n.named.idxOf peg := by
  unfold Is bitOf; split
  next mem => simp [has_bit (Nat.lt_of_lt_of_le (List.idxOf_lt_length_of_mem mem) wf.few), mem]
  next => simp [*]

theorem WellFormed.unique (wf : n.WellFormed start) (a : n.Is peg k) (b : n.Is other k) : peg = other := by
  rw [wf.is_iff] at a b
  have := List.getElem_idxOf (List.idxOf_lt_length_of_mem a.1)
  have := List.getElem_idxOf (List.idxOf_lt_length_of_mem b.1)
  grind

theorem covers_nil : n.Covers ⟨0, 0⟩ [] := by constructor <;> simp

theorem covers_leaf : n.Covers (n.leaf peg) [peg] := by constructor <;> simp +contextual [leaf, Is]

theorem Covers.join (hs : n.Covers s a) (ht : n.Covers t b) : n.Covers (s.join t) (a ++ b) := by
  have ⟨_, _, _⟩ := hs
  have ⟨_, _, _⟩ := ht
  constructor <;> simp only [Tree.join, has_or, List.mem_append, List.map_append, List.sum_append] <;> grind

/-- Two trees that share no leaf can be joined. -/
theorem Covers.fit (hs : n.Covers s a) (ht : n.Covers t b) (wf : n.WellFormed start)
    (split : start.Perm (a ++ b ++ rest)) : areApart t.pegs s.pegs ∧ s.price + t.price ≤ n.purse := by
  refine ⟨areApart_iff.2 fun k inT inS => ?_, ?_⟩
  · have ⟨_, _, first⟩ := hs.within k inS
    have ⟨_, _, second⟩ := ht.within k inT
    have := wf.unique first second
    have := split.nodup wf.start_nodup
    grind
  · have := (split.map n.price).sum_nat
    have := hs.price
    have := ht.price
    simp only [wf.purse, List.map_append, List.sum_append] at *; omega

/-- A tree lacks the bit of a peg that is not among its leaves. -/
theorem Covers.lacks (h : n.Covers t a) (wf : n.WellFormed start) (out : peg ∉ a) :
    areApart (bitOf n.named peg) t.pegs :=
  areApart_iff.2 fun k is has => have ⟨_, mem, other⟩ := h.within k has; out (wf.unique other is ▸ mem)

/-- A marked peg whose bit a tree lacks is not among its leaves. -/
theorem Covers.leaves_out (h : n.Covers t a) (wf : n.WellFormed start) (split : start.Perm (a ++ rest))
    (marked : peg ∈ n.marked) (unused : areApart (bitOf n.named peg) t.pegs) : peg ∈ rest :=
  have ⟨named, starts⟩ := wf.marked peg marked
  have is := wf.is_iff.2 ⟨named, rfl⟩
  (List.mem_append.1 (split.subset starts)).resolve_left fun leaf =>
    areApart_iff.1 unused _ is (h.marks peg marked leaf _ is)

end Names

end Pegsat.Trees
