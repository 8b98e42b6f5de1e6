import Pegsat.Rule.Trees.Closure
/-! Looks for listed trees that could be the pegs of a goal position: disjoint, and with every marked peg. -/
namespace Pegsat.Trees

/-- Past this many trees the search gives in and reports a forest, which refutes nothing. -/
def mostTrees : Nat := 128

def places : List Nat := List.range 64

def countPegs (pegs : UInt64) : Nat := places.countP fun k => !areApart (bit k) pegs

variable {listed : Nat → List Tree}

/-- Whether a choice of `size` trees, which together are `used`, can be completed: first by a tree for each
cell that is still `required`, then by one for each marked peg that is left. -/
def completes (goal : Family) (mostJumps : Nat) (n : Names) (listing : Listing listed) :
    (fuel : Nat) → (required : List Nat) → (size : Nat) → (used : Tree) → Bool
  | 0, _, size, used => countPegs used.pegs ≤ mostJumps + size
  | fuel + 1, required, size, used => countPegs used.pegs ≤ mostJumps + size &&
    let choose (cell : Nat) (wanted : UInt64) :=
      (listing.get cell).any (if size + 1 = goal.most then n.marks &&& ~~~used.pegs else wanted) used.pegs
        fun tree => used.price + tree.price ≤ n.purse &&
          completes goal mostJumps n listing fuel required.tail (size + 1) (used.join tree)
    match required with
    | cell :: _ => choose cell 0
    | [] => (n.marked.find? fun peg => areApart (bitOf n.named peg) used.pegs).all fun peg =>
      let wanted := bitOf n.named peg
      size < goal.most && goal.optional.any (choose · wanted)

variable {n : Names} {start done : List Nat} {used : Tree}

private theorem countPegs_le (covers : n.Covers used done) (wf : n.WellFormed start) :
    countPegs used.pegs ≤ done.length := by
  rw [countPegs, List.countP_eq_length_filter, ← List.length_map (as := done) n.named.idxOf]
  refine length_le_of_subset (List.nodup_range.filter _) fun k mem => ?_
  have ⟨small, held⟩ := List.mem_filter.1 mem
  have has : Has used.pegs k := Classical.byContradiction fun lacks => by
    rw [areApart_iff.2 fun l is => (has_bit (List.mem_range.1 small)).1 is ▸ lacks] at held
    cases held
  have ⟨peg, leaf, is⟩ := covers.within k has
  exact List.mem_map.2 ⟨peg, leaf, (wf.is_iff.1 is).2.symm⟩

/-- The search finds every choice that the trees on the cells `required` and `optional` would complete. -/
theorem completes_of_forest {goal : Family} {listing : Listing listed} {fuel required optional size leaves}
    (wf : n.WellFormed start) (forest : Forest (IsListed n listed) (required ++ optional) leaves)
    (allowed : ∀ c ∈ optional, c ∈ goal.optional) (covers : n.Covers used done)
    (split : start.Perm (done ++ leaves)) (least : goal.least ≤ size + (required ++ optional).length)
    (most : size + (required ++ optional).length ≤ goal.most) :
    completes goal (start.length - goal.least) n listing fuel required size used := by
  induction fuel generalizing required optional size leaves used done
  all_goals have few : countPegs used.pegs ≤ start.length - goal.least + size := by
              have := countPegs_le covers wf
              have := forest.length_le fun _ h => h.1 rfl
              have := split.length_eq
              rw [List.length_append] at this; omega
  case zero => simpa [completes]
  case succ fuel ih =>
  have choose {cell wanted own rest others} (grown : IsListed n listed cell own)
      (later : Forest (IsListed n listed) (required.tail ++ others) rest) (all : leaves.Perm (own ++ rest))
      (allowed : ∀ c ∈ others, c ∈ goal.optional)
      (length : (required ++ optional).length = (required.tail ++ others).length + 1)
      (holds : ∀ tree, n.Covers tree own → isPart wanted tree.pegs) :
      (Index.of (listed cell)).any (if size + 1 = goal.most then n.marks &&& ~~~used.pegs else wanted)
        used.pegs fun tree => used.price + tree.price ≤ n.purse && completes goal (start.length - goal.least)
          n listing fuel required.tail (size + 1) (used.join tree) := by
    have ⟨_, tree, mem, ours⟩ := grown
    have split : start.Perm (done ++ own ++ rest) := by rearrange split all
    have ⟨apart, price⟩ := covers.fit ours wf split
    refine Index.any_of.2 ⟨tree, mem, apart, ?_, Bool.and_eq_true_iff.2 ⟨decide_eq_true price,
      ih later allowed (covers.join ours) split (by omega) (by omega)⟩⟩
    split
    · rw [List.eq_nil_of_length_eq_zero (l := required.tail ++ others) (by omega)] at later
      cases later
      refine isPart_iff.2 fun k missing => ?_
      rw [has_and, has_not, wf.marks] at missing
      have ⟨⟨peg, marked, is⟩, _, unused⟩ := missing
      have leaf : peg ∈ done ++ own := by simpa using split.subset (wf.marked peg marked).2
      exact (has_or.1 ((covers.join ours).marks peg marked leaf k is)).resolve_left unused
    · exact holds tree ours
  clear ih
  simp only [completes, few, decide_true, Bool.true_and, Table.get_eq]
  cases required with
  | cons cell required =>
    have ⟨own, rest, grown, later, all⟩ := forest
    exact choose grown later all allowed rfl (by simp [isPart_iff])
  | nil =>
    refine (Option.all_eq_true _ _).2 fun peg found => ?_
    have marked := List.mem_of_find?_eq_some found
    have unused := List.find?_some found
    have ⟨cell, others, own, rest, same, leaf, grown, later, all⟩ :=
      forest.holder (covers.leaves_out wf split marked unused)
    have length : ([] ++ optional).length = others.length + 1 := same.length_eq
    have ⟨here, there⟩ := List.forall_mem_cons.1 fun c mem => allowed c (same.symm.subset mem)
    exact Bool.and_eq_true_iff.2 ⟨decide_eq_true (by omega), List.any_eq_true.2 ⟨cell, here,
      choose grown later all there length fun tree ours => isPart_iff.2 (ours.marks peg marked leaf)⟩⟩

end Pegsat.Trees
