import Pegsat.Rule.Search.Solution
/-! A position with a stranded peg and another peg cannot end in one peg. -/
namespace Pegsat.Search

/-- For each cell, the pull on it of a peg on each cell. -/
abbrev Pulls := Array (Array Nat)

def Pulls.of (i : Instance) (kind : Lattice) : Pulls :=
  let cells := List.range i.cells.size
  (cells.map fun cell => (cells.map (pull (i.distance kind) cell)).toArray).toArray

def checkStranding (i : Instance) : (wanted : Bool) → Check (Option Pulls)
  | false => pure none
  | true => do
    let kind ← expect i.lattice "stranded pegs prove nothing without a lattice"
    require (i.goal.most ≤ 1) "stranded pegs prove nothing if the goal allows a second peg"
    require (i.cells.size ≤ 256) "a search with stranding has over 256 cells"
    pure (Pulls.of i kind)

def pullLessThan (pulls : Array Nat) : (bound : Nat) → (pegs : List Nat) → Bool
  | _, [] => true
  | bound, peg :: rest => pulls.getD peg 0 < bound && pullLessThan pulls (bound - pulls.getD peg 0) rest

/-- A long literal that is inlined would be parsed anew at each use. -/
@[noinline] def neighbourPull : Nat := goldenOne

def Pulls.strand (pulls : Pulls) (pegs : List Nat) : Bool :=
  1 < pegs.length && pegs.any fun peg => pullLessThan (pulls.getD peg #[]) neighbourPull pegs

private theorem total_lt {pulls bound pegs} {weight : Nat → Nat} (h : pullLessThan pulls bound pegs)
    (positive : 0 < bound) (same : ∀ c ∈ pegs, pulls.getD c 0 = weight c) :
    total (fun c => weight c) pegs < bound := by
  induction pegs generalizing bound with
  | nil => simpa
  | cons c pegs ih =>
    have ⟨first, others⟩ := List.forall_mem_cons.1 same
    simp only [pullLessThan, first, Bool.and_eq_true, decide_eq_true_eq] at h
    have := ih h.2 (by omega) others
    rw [total_cons]; omega

theorem Pulls.sound {i : Instance} {wanted pulls done rest pegs} (wf : i.WellFormed)
    (checked : checkStranding i wanted = .ok (some pulls)) (s : Solves i (done ++ rest))
    (left : Leaves i.start done pegs) (inside : ∀ c ∈ pegs, c < i.cells.size) : ¬ pulls.strand pegs := by
  cases wanted <;> simp [checkStranding] at checked
  obtain ⟨kind, lattice, one, -, rfl⟩ := checked
  simp only [Pulls.strand, Bool.and_eq_true, decide_eq_true_eq, List.any_eq_true]
  rintro ⟨several, c, peg, light⟩
  have ⟨stays, untouched⟩ := (wf.measures kind lattice).stranded
    (left.position ▸ (isGame_append.1 s.isGame).2) left.nodup peg
    (total_lt light (by decide) fun d mem => by simp [Pulls.of, inside c peg, inside d mem])
  have ⟨d, other, ne⟩ : ∃ d, after (pegsOn pegs) rest d ∧ d ≠ c := by
    rcases rest.eq_nil_or_concat with rfl | ⟨_, j, rfl⟩
    · match pegs, several, left.nodup with
      | a :: b :: _, _, distinct => simp at distinct ⊢; grind
    · exact ⟨j.target, by simp [Jump.play], fun same => untouched j (by simp) (by simp [Jump.cells, same])⟩
  rw [← left.position, ← after_append, s.goal.eq_pegsOn, pegsOn_eq_true] at stays other
  have := length_le_of_subset (a := [d, c]) (by simpa) (List.forall_mem_cons.2 ⟨other, by simpa using stays⟩)
  have := s.goal.most
  simp only [List.length_cons] at *; omega

end Pegsat.Search
