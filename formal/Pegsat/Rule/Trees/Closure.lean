import Pegsat.Basic.CellSet
import Pegsat.Rule.Trees.Excuse
/-! The list covers every tree of every solution: the leaves, and whatever a jump makes of two trees. -/
namespace Pegsat.Trees

variable {listed : Nat → List Tree}

/-- Whether a listed tree holds the same marked pegs as `tree`, and uses up nothing more. -/
@[inline] def Index.covers (index : Index) (marks : UInt64) (tree : Tree) : Bool :=
  index.any (tree.pegs &&& marks) (~~~tree.pegs) (·.price ≤ tree.price)

/-- A cell, with all that it takes to account for a tree that ends there. -/
structure Landing where
  index : Index
  view : View

def Landing.accountsFor (landing : Landing) (marks : UInt64) (most : Nat) (tree : Tree) : Bool :=
  landing.index.covers marks tree || landing.view.excuses most tree.pegs

/-- Whether each landing accounts for all that one of `ours` and one of `theirs` can merge into. -/
def areClosed (n : Names) (most : Nat) (ours theirs : Index) (landings : List Landing) : Bool :=
  !ours.any 0 0 fun tree => theirs.any 0 tree.pegs fun partner =>
    tree.price + partner.price ≤ n.purse && !landings.all (·.accountsFor n.marks most (tree.join partner))

/-- The jumps, filed under the lesser of the two cells that each empties. -/
def byLesserCell (cells : Nat) (jumps : List (Jump Nat)) : Array (List (Jump Nat)) :=
  jumps.foldl (fun filed j => filed.modify (min j.source j.over) (j :: ·)) (Array.replicate cells [])

def checkClosure (i : Instance) (kind : Lattice) (n : Names) (listing : Listing listed) : Check Unit := do
  let spots := Table.of i.cells.size (Spot.on i kind n)
  let landings := Table.of i.cells.size fun cell =>
    Landing.mk (listing.get cell) (View.from i kind n spots cell)
  requireEach i.start fun peg => require ((landings.get peg).accountsFor n.marks i.goal.most (n.leaf peg))
    s!"the trees leave out the peg on {Cell.name (i.cell peg)}"
  -- Two jumps in opposite directions merge the same pairs, which are therefore gone through only once.
  let filed := byLesserCell i.cells.size i.jumps
  requireEach (List.range i.cells.size) fun one =>
    let jumps := filed.getD one []
    requireEach (jumps.map fun j => max j.source j.over).eraseDups fun other =>
      require (areClosed n i.goal.most (listing.get one) (listing.get other)
          ((jumps.filter fun j => max j.source j.over == other).map (landings.get ·.target)))
        "the trees leave out one that a jump makes of two others"

/-- A listed tree covers the one that these leaves form on `cell`. -/
def IsListed (n : Names) (listed : Nat → List Tree) (cell : Nat) (leaves : List Nat) : Prop :=
  leaves ≠ [] ∧ ∃ tree ∈ listed cell, n.Covers tree leaves

variable {i : Instance} {kind : Lattice} {n : Names} {start a b rest : List Nat} {s t : Tree}

private theorem mem_byLesserCell {cells jumps} {j : Jump Nat} (mem : j ∈ jumps)
    (inside : min j.source j.over < cells) :
    j ∈ (byLesserCell cells jumps).getD (min j.source j.over) [] := by
  suffices ∀ (jumps : List (Jump Nat)) (filed : Array (List (Jump Nat))), min j.source j.over < filed.size →
      j ∈ jumps ∨ j ∈ filed.getD (min j.source j.over) [] →
      j ∈ (jumps.foldl (fun filed j => filed.modify (min j.source j.over) (j :: ·)) filed).getD
        (min j.source j.over) [] from this jumps _ (by simpa) (.inl mem)
  intro jumps
  induction jumps with
  | nil => simp
  | cons k jumps ih =>
    intro filed inside h
    refine ih _ (by simpa) ?_
    simp only [Array.getD_eq_getD_getElem?, Array.getElem?_modify, Array.getElem?_eq_getElem inside] at h ⊢
    clear ih; split <;> grind

private theorem Index.covers_sound {trees} (h : (Index.of trees).covers n.marks t) (wf : n.WellFormed start)
    (covers : n.Covers t a) : ∃ s ∈ trees, n.Covers s a := by
  have ⟨s, mem, part, marks, price⟩ := Index.any_of.1 h
  exact ⟨s, mem, fun k has => covers.within k (isPart_iff.1 part k has),
    fun peg marked leaf k is => isPart_iff.1 marks k
      (has_and.2 ⟨covers.marks peg marked leaf k is, (wf.marks k).2 ⟨peg, marked, is⟩⟩),
    Nat.le_trans (of_decide_eq_true price) covers.price⟩

private theorem areClosed_sound {most ours theirs landings}
    (h : areClosed n most (.of ours) (.of theirs) landings) (our : s ∈ ours) (their : t ∈ theirs)
    (fit : areApart t.pegs s.pegs ∧ s.price + t.price ≤ n.purse) :
    ∀ landing ∈ landings, landing.accountsFor n.marks most (s.join t) := by
  rw [← List.all_eq_true]
  refine Decidable.by_contra fun missed => ?_
  rw [areClosed, Index.any_of.2 ⟨s, our, by simp [areApart_iff], by simp [isPart_iff],
    Index.any_of.2 ⟨t, their, fit.1, by simp [isPart_iff], by simp only [fit.2, missed]; rfl⟩⟩] at h
  cases h

theorem reaches_of_solved {game} (solved : i.IsSolvedBy game) (wf : i.WellFormed) :
    Reaches (· ∈ i.jumps) (i.goal.pegs (after (pegsOn i.start) game)) i.start :=
  have left := solved.leaves wf
  reaches_of_isGame solved.isGame wf.start_nodup left.nodup left.position

theorem checkClosure_sound {listing : Listing listed} {game} (h : checkClosure i kind n listing = .ok ())
    (wf : i.WellFormed) (lattice : i.lattice = some kind) (names : n.WellFormed i.start)
    (solved : i.IsSolvedBy game) :
    let last := i.goal.pegs (after (pegsOn i.start) game)
    Forest (Grown (· ∈ i.jumps) last (IsListed n listed)) i.start i.start ∧
      IsClosed (· ∈ i.jumps) last i.start (IsListed n listed) := by
  simp only [checkClosure, bind_ok, exists_unit, requireEach_ok, require_ok, Table.get_eq] at h
  have accounted {cell spots tree leaves rest}
      (h : Landing.accountsFor ⟨.of (listed cell), .from i kind n spots cell⟩ n.marks i.goal.most tree)
      (covers : n.Covers tree leaves) (split : i.start.Perm (leaves ++ rest))
      (later : Reaches (· ∈ i.jumps) (i.goal.pegs (after (pegsOn i.start) game)) (cell :: rest)) :
      ∃ s ∈ listed cell, n.Covers s leaves :=
    Index.covers_sound ((Bool.or_eq_true_iff.1 h).resolve_right fun excused =>
      View.excuses_sound excused (wf.measures kind lattice) names covers split solved.goal later) names covers
  refine ⟨.of_leaves fun peg mem => ?_, ?_⟩
  · have split := List.perm_cons_erase mem
    exact ⟨⟨by simp, accounted (h.1 peg mem) Names.covers_leaf split
      ((reaches_of_solved solved wf).perm split.symm)⟩, fun _ h => h⟩
  intro j a b rest allowed ⟨grown, s, source, hs⟩ ⟨_, t, over, ht⟩ split later
  have inside : min j.source j.over < i.cells.size := by
    have := wf.jumps_lt j allowed j.source (by simp [Jump.cells]); omega
  have filed := mem_byLesserCell allowed inside
  have closed := h.2 _ (List.mem_range.2 inside) _ (List.mem_eraseDups.2 (List.mem_map_of_mem filed))
  refine ⟨by simp [grown], accounted (spots := .of i.cells.size _) ?_ (hs.join ht) split later⟩
  rcases Nat.le_total j.source j.over with order | order
  · exact areClosed_sound closed (by rwa [Nat.min_eq_left order]) (by rwa [Nat.max_eq_right order])
      (hs.fit ht names split) _ (List.mem_map.2 ⟨j, List.mem_filter.2 ⟨filed, beq_self_eq_true _⟩, rfl⟩)
  · rw [Tree.join, UInt64.or_comm, Nat.add_comm]
    exact areClosed_sound (s := t) (t := s) closed (by rwa [Nat.min_eq_right order])
      (by rwa [Nat.max_eq_left order]) (ht.fit hs names (split.trans (List.perm_append_comm.append_right _)))
      _ (List.mem_map.2 ⟨j, List.mem_filter.2 ⟨filed, beq_self_eq_true _⟩, rfl⟩)

end Pegsat.Trees
