import Pegsat.Rule.Trees.Closure
/-! A solution that leaves one peg is one tree. Taking such trees apart finds every jump that it can play. -/
namespace Pegsat.Trees

variable {listed : Nat → List Tree}

/-- A cell, and the marked pegs of a tree on it that may be part of a solution. -/
abbrev Need := Nat × UInt64

/-- If the jump serves the need, the marked pegs that the jumping peg can bring. -/
def shares (marks : UInt64) (listing : Listing listed) (j : Jump Nat) (need : Need) : List UInt64 :=
  if j.target != need.1 then [] else
  ((listed j.source).map (·.pegs &&& marks)).filter fun share => isPart share need.2 &&
    (listing.get j.over).any (need.2 &&& ~~~share) (marks &&& ~~~(need.2 &&& ~~~share)) fun _ => true

def parts (jumps : List (Jump Nat)) (marks : UInt64) (listing : Listing listed) (need : Need) : List Need :=
  jumps.flatMap fun j => (shares marks listing j need).flatMap fun share =>
    [(j.source, share), (j.over, need.2 &&& ~~~share)]

/-- Adds to `done` the needs that are `waiting`, their parts, and so on. -/
def gather (parts : Need → List Need) : (fuel : Nat) → (waiting done : List Need) → Option (List Need)
  | 0, _, _ => none
  | _ + 1, [], done => some done
  | fuel + 1, need :: waiting, done =>
    if done.contains need then gather parts fuel waiting done
    else gather parts fuel (parts need ++ waiting) (need :: done)

theorem gather_sound {parts fuel waiting done all} (h : gather parts fuel waiting done = some all)
    (closed : ∀ need ∈ done, ∀ part ∈ parts need, part ∈ waiting ∨ part ∈ done) :
    (∀ need, need ∈ waiting ∨ need ∈ done → need ∈ all) ∧ ∀ need ∈ all, ∀ part ∈ parts need, part ∈ all := by
  fun_induction gather parts fuel waiting done <;> grind

/-- The tree that these leaves form on `cell` is among the needs. -/
def IsNeeded (n : Names) (needs : List Need) (cell : Nat) (leaves : List Nat) : Prop :=
  ∀ tree, n.Covers tree leaves → (cell, tree.pegs &&& n.marks) ∈ needs

variable {n : Names} {needs : List Need} {start a b rest : List Nat} {s t : Tree}

private theorem Names.Covers.has_mark {k} (h : n.Covers t a) (wf : n.WellFormed start) :
    Has (t.pegs &&& n.marks) k ↔ ∃ peg ∈ n.marked, peg ∈ a ∧ n.Is peg k := by
  rw [has_and, wf.marks]
  refine ⟨fun ⟨has, peg, marked, is⟩ => ?_,
    fun ⟨peg, marked, leaf, is⟩ => ⟨h.marks peg marked leaf k is, peg, marked, is⟩⟩
  have ⟨_, leaf, other⟩ := h.within k has
  exact ⟨peg, marked, wf.unique other is ▸ leaf, is⟩

private theorem IsNeeded.of_covers {cell} (wf : n.WellFormed start) (h : n.Covers t a)
    (mem : (cell, t.pegs &&& n.marks) ∈ needs) : IsNeeded n needs cell a := fun s other => by
  rwa [eq_of_has fun _ => (other.has_mark wf).trans (h.has_mark wf).symm]

theorem IsNeeded.of_all {cell} (wf : n.WellFormed start) (all : start ⊆ a) (mem : (cell, n.marks) ∈ needs) :
    IsNeeded n needs cell a := fun tree covers => by
  rwa [eq_of_has (a := tree.pegs &&& n.marks) (b := n.marks) fun k => by
    rw [covers.has_mark wf, wf.marks]
    have := wf.marked
    grind]

theorem IsNeeded.parts {jumps} {listing : Listing listed} {j : Jump Nat} (wf : n.WellFormed start)
    (whole : ∀ need ∈ needs, ∀ part ∈ parts jumps n.marks listing need, part ∈ needs) (allowed : j ∈ jumps)
    (source : IsListed n listed j.source a) (over : IsListed n listed j.over b)
    (split : start.Perm (a ++ b ++ rest)) (h : IsNeeded n needs j.target (a ++ b)) :
    (needs.any fun need => !(shares n.marks listing j need).isEmpty) ∧
      IsNeeded n needs j.source a ∧ IsNeeded n needs j.over b := by
  have ⟨_, s, ours, hs⟩ := source
  have ⟨_, t, theirs, ht⟩ := over
  have needed := h _ (hs.join ht)
  have apart := areApart_iff.1 (hs.fit ht wf split).1
  have other : (s.join t).pegs &&& n.marks &&& ~~~(s.pegs &&& n.marks) = t.pegs &&& n.marks :=
    eq_of_has fun k => by simp only [Tree.join, has_and, has_or, has_not]; grind [→ Has.lt]
  have share : s.pegs &&& n.marks ∈ shares n.marks listing j (j.target, (s.join t).pegs &&& n.marks) := by
    simp only [shares, bne_self_eq_false, Bool.false_eq_true, if_false, List.mem_filter, other,
      Table.get_eq, Bool.and_eq_true, Index.any_of]
    refine ⟨List.mem_map.2 ⟨s, ours, rfl⟩, ?_, t, theirs, ?_⟩ <;>
      simp +contextual [isPart_iff, areApart_iff, Tree.join]
  have both part mem := whole _ needed part
    (List.mem_flatMap.2 ⟨j, allowed, List.mem_flatMap.2 ⟨_, share, mem⟩⟩)
  exact ⟨List.any_eq_true.2 ⟨_, needed, by simpa using List.ne_nil_of_mem share⟩,
    .of_covers wf hs (both _ (by simp)), .of_covers wf ht (both _ (by simp [other]))⟩

/-- If the last tree of a game is needed, and so are the parts of each needed tree, then all are. -/
theorem plays_only {allows kept : Jump Nat → Prop} {grows needed : Nat → List Nat → Prop} {last pegs game}
    (closed : IsClosed allows last start grows) (some : ∀ cell, ¬ grows cell [])
    (nodup : start.Nodup) (left : last.Nodup) (one : last.length ≤ 1)
    (root : ∀ cell ∈ last, ∀ leaves, start ⊆ leaves → needed cell leaves)
    (parts : ∀ j a b rest, allows j → grows j.source a → grows j.over b → start.Perm (a ++ b ++ rest) →
      needed j.target (a ++ b) → kept j ∧ needed j.source a ∧ needed j.over b)
    (h : IsGame allows (pegsOn pegs) game) (distinct : pegs.Nodup)
    (ends : after (pegsOn pegs) game = pegsOn last) (forest : Forest (Grown allows last grows) pegs start) :
    ∀ j ∈ game, kept j := by
  induction game generalizing pegs with
  | nil => nofun
  | cons j game ih =>
    have step := Jump.pegsOn_playOn (j := j) distinct
    have still := Jump.nodup_playOn distinct h.2.1
    have later : Reaches allows last (j.playOn pegs) := reaches_of_isGame (step ▸ h.2.2) still left (step ▸ ends)
    have ⟨a, b, rest, source, over, grown, others, split⟩ :=
      (forest.perm (perm_of_isLegal h.2.1)).jump closed h.1 h.2.1.1 later
    refine List.forall_mem_cons.2 ⟨?_, ih (step ▸ h.2.2) still (step ▸ ends) ⟨_, _, grown, others, split⟩⟩
    -- Follow one leaf of the new tree to the end. If the tree that holds it is needed, the jump is kept.
    have ⟨peg, leaf⟩ := List.exists_mem_of_ne_nil (a ++ b) fun none => some _ (none ▸ grown.1)
    have followed := later.forest (start := start)
      (grows := fun cell own => grows cell own ∧ (peg ∈ own → needed cell own → kept j))
      (fun k a b rest allowed source over split goesOn =>
        ⟨closed k a b rest allowed source.1 over.1 split goesOn, fun mem need =>
          have ⟨_, first, second⟩ := parts k a b rest allowed source.1 over.1 split need
          (List.mem_append.1 mem).elim (source.2 · first) (over.2 · second)⟩)
      ⟨a ++ b, rest, ⟨⟨grown.1, fun _ need => (parts j a b rest h.1 source over split need).1⟩, grown.2⟩,
        others.mono fun _ _ part own => ⟨⟨own.1, fun mem =>
          absurd rfl ((List.nodup_append.1 (split.nodup nodup)).2.2 _ leaf _ (part mem))⟩, own.2⟩, split⟩
    have ⟨cell, cells, own, _, same, mem, tree, beside, all⟩ :=
      followed.holder (split.symm.subset (List.mem_append_left _ leaf))
    obtain rfl : cells = [] := List.eq_nil_of_length_eq_zero (by have := same.length_eq; grind)
    cases beside
    exact tree.2 mem (root cell (same.symm.subset (by simp)) own (by simpa using all.subset))

end Pegsat.Trees
