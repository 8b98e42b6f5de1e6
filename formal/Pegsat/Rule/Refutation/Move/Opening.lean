import Pegsat.Rule.Moves.Region
import Pegsat.Rule.Refutation.Move.Step
/-! Each step of `move-1` opens one region that was untouched, or else is wasted. -/
namespace Pegsat.Refutation.Move

variable {W : Type}

/-- Returns whether the step opens the region, and whether it leaves it untouched. -/
def Step.meetRegion (s : Step) (run : W → Run) (isUntouched : W → Prop) (region : List Nat) (untouched : Lit) :
    Build W (Lit × Lit) := do
  let opens ← fresh fun w => isUntouched w ∧ BeginsIn region (run w)
  let stays ← fresh fun w => isUntouched w ∧ ¬ BeginsIn region (run w)
  exactlyOneIf untouched [opens, stays]
  add (-opens :: region.map (pick s.starts))
  each region fun c => do
    add [-stays, -pick s.starts c]
    add [-stays, Lit.get s.pegs c]
  pure (opens, stays)

/-- Returns whether the step is wasted, and for each region whether it is still untouched. -/
def Step.openRegions (s : Step) (run : W → Run) (isUntouched : W → List Nat → Prop)
    (untouched : List (List Nat × Lit)) : Build W (Lit × List (List Nat × Lit)) := do
  let wasted ← fresh fun w => ∀ pair ∈ untouched, ¬ (isUntouched w pair.1 ∧ BeginsIn pair.1 (run w))
  let met ← label untouched fun pair => s.meetRegion run (isUntouched · pair.1) pair.1 pair.2
  exactlyOneIf .yes (wasted :: met.map (·.2.1))
  pure (wasted, met.map fun x => (x.1.1, x.2.2))

structure Marks (a : Assignment) (i : Instance) (untouched : List (List Nat × Lit))
    (isUntouched : List Nat → Prop) : Prop where
  regions : untouched.map (·.1) = i.regions
  means : ∀ pair ∈ untouched, pair.2.holds a ↔ isUntouched pair.1

variable {w : W} {a : Assignment} {i : Instance} {tracks : Tracks} {p : Position Nat} {s : Step} {run : W → Run}

private theorem ensures_meetRegion {isUntouched region} {untouched : Lit} (m : s.Means a i tracks p (run w))
    (means : untouched.holds a ↔ isUntouched w)
    (full : isUntouched w → ¬ BeginsIn region (run w) → ∀ c ∈ region, c < i.cells.size ∧ after p (run w) c) :
    (s.meetRegion run isUntouched region untouched).Ensures w a fun result =>
      (result.1.holds a ↔ isUntouched w ∧ BeginsIn region (run w)) ∧
      (result.2.holds a ↔ isUntouched w ∧ ¬ BeginsIn region (run w)) := by
  have begins : BeginsIn region (run w) ↔ ∃ c ∈ region, (pick s.starts c).holds a := by
    simp only [holds_pick m.starts, Starts, BeginsIn, Option.mem_def]; grind only
  simp only [Step.meetRegion, ensures_bind, ensures_fresh, ensures_add, ensures_pure]
  intro opens opened stays stayed
  refine ensures_exactlyOneIf (by simp [Exclusive]; grind) (by simp; grind)
    ⟨by simp; grind, ensures_each (fun c inside => ?_) ⟨opened, stayed⟩⟩
  have := m.pegs c
  simp; grind

private theorem countP_le_one {literals : List Lit} (h : Exclusive a literals) :
    literals.countP (·.holds a) ≤ 1 := by
  induction h with
  | nil => simp
  | @cons l _ apart _ ih => cases holds : l.holds a <;> simp_all

theorem ensures_openRegions {isUntouched untouched} (m : s.Means a i tracks p (run w))
    (apart : AreApart i.regions) (marks : Marks a i untouched (isUntouched w))
    (full : ∀ region ∈ i.regions, isUntouched w region → ¬ BeginsIn region (run w) →
      ∀ c ∈ region, c < i.cells.size ∧ after p (run w) c) :
    (s.openRegions run isUntouched untouched).Ensures w a fun result =>
      Marks a i result.2 (fun region => isUntouched w region ∧ ¬ BeginsIn region (run w)) ∧
      [result.1].countP (·.holds a) + untouched.countP (·.2.holds a) ≤ result.2.countP (·.2.holds a) + 1 := by
  simp only [Step.openRegions, ensures_bind, ensures_fresh, ensures_pure]
  refine fun wasted idle => ensures_label _ (fun pair mem => ensures_meetRegion m (marks.means pair mem)
    (full _ (marks.regions ▸ List.mem_map_of_mem mem))) fun met listed fits => ?_
  subst listed
  have means := List.forall_mem_map.1 marks.means
  rw [List.forall_mem_map] at idle
  rw [← marks.regions, List.map_map] at apart
  have one : Exclusive a (wasted :: met.map (·.2.1)) :=
    .cons (List.forall_mem_map.2 fun x mem both => idle.1 both.1 x mem ((fits x mem).1.1 both.2)) <|
      List.pairwise_map.2 <| (List.pairwise_map.1 apart).imp_of_mem fun first second disjoint both =>
        have ⟨j, head, ours⟩ := ((fits _ first).1.1 both.1).2
        have ⟨k, same, theirs⟩ := ((fits _ second).1.1 both.2).2
        disjoint _ ours (Option.mem_unique same head ▸ theirs)
  refine ensures_exactlyOneIf one ?_ ⟨⟨by simp [← marks.regions], List.forall_mem_map.2 (fits · · |>.2)⟩, ?_⟩
  · refine iff_of_true rfl (Classical.byContradiction fun none => none ⟨wasted, List.mem_cons_self, idle.2 ?_⟩)
    exact fun x mem opens => none ⟨_, .tail _ (List.mem_map_of_mem mem), (fits x mem).1.2 opens⟩
  have split : met.countP (·.1.2.holds a) ≤ met.countP (·.2.1.holds a) + met.countP (·.2.2.holds a) := by
    clear one apart idle marks
    induction met with
    | nil => simp
    | cons x rest ih =>
      rw [List.forall_mem_cons] at fits means
      have := ih fits.2 means.2
      have := fits.1
      have := means.1
      simp only [List.countP_cons]; clear ih fits means; grind
  have := countP_le_one one
  simp only [List.countP_cons, List.countP_nil, List.countP_map, Function.comp_def] at this ⊢; omega

end Pegsat.Refutation.Move
