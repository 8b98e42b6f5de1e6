import Pegsat.Rule.Moves.Region
import Pegsat.Rule.Refutation.Move.Step
/-! The pegs that are not taken where they stand. Every full region has one, and each move uses one up. -/
namespace Pegsat.Refutation.Move

variable {W : Type}

def IsSpared (p : Position Nat) (rest : Run) (c : Nat) : Prop := p c ∧ ¬ IsTaken c rest

def spare (i : Instance) (pegs : Array Lit) (meaning : W → Nat → Prop) : Build W (Array Lit) := do
  let spared ← forCells i.cells.size meaning
  addEach (.range i.cells.size) fun c => [-Lit.get spared c, Lit.get pegs c]
  addEach i.regions (·.flatMap fun c => [-Lit.get pegs c, Lit.get spared c])
  pure spared

/-- Returns whether the step renews the spared peg that it uses up, as an idle step does too. -/
def Step.passOn (s : Step) (size : Nat) (busy : Lit) (old new : Array Lit) (meaning : W → Prop) : Build W Lit := do
  let renews ← fresh meaning
  add [busy, renews]
  each (.range size) fun c =>
    let (start, stop, was, now) := (Lit.get s.starts c, Lit.get s.ends c, Lit.get old c, Lit.get new c)
    addEach [[-start, was], [-Lit.get s.takes c, -was], [-was, start, now], [-now, stop, was],
      [-stop, -now, renews], [-stop, now, -renews]] id
  pure renews

/-- A literal for each spared peg of the region but its first. -/
def extras (spared : Array Lit) (region : List Nat) : Build W (List Lit) := do
  let last ← fold region (([], []) : List Lit × List Lit) fun now c => do
    let own := Lit.get spared c
    let extra ← define (own :: now.1) fun _ values => values.head? = some true ∧ true ∈ values.tail
    addEach now.1 fun other => [-other, -own, extra]
    addEach [[-extra, own], -extra :: now.1] id
    pure (now.1 ++ [own], now.2 ++ [extra])
  pure last.2

def surplusAtStart (i : Instance) (spared : Array Lit) : Build W (List Lit) := do
  let packed ← fold i.packing [] fun packed region => do pure (packed ++ (← extras spared region))
  let inside := i.packing.flatten
  pure (packed ++ ((List.range i.cells.size).filter (· ∉ inside)).map (Lit.get spared))

def countOf (a : Assignment) (literals : Array Lit) (cells : List Nat) : Nat :=
  cells.countP fun c => (Lit.get literals c).holds a

variable {w : W} {a : Assignment} {i : Instance} {tracks : Tracks} {p : Position Nat} {rest : Run}

theorem ensures_spare {pegs meaning allows} (played : IsGame allows p rest)
    (regions : ∀ region ∈ i.regions, region ≠ [] ∧ (∀ c ∈ region, c < i.cells.size) ∧ IsClosed rest region)
    (shows : Tells a i.cells.size pegs (p ·)) (same : meaning w = IsSpared p rest) :
    (spare i pegs meaning).Ensures w a (Tells a i.cells.size · (IsSpared p rest)) := by
  simp only [spare, ensures_bind, ensures_pure]
  refine ensures_forCells fun spared tells => ?_
  rw [same] at tells
  refine ensures_addEach (fun c mem => ?_) (ensures_addEach (fun region mem => ?_) tells)
  · have := tells c (List.mem_range.1 mem)
    have := shows c (List.mem_range.1 mem)
    simp [IsSpared] at *; grind only
  have ⟨proper, near, closed⟩ := regions region mem
  have ⟨c, inside, h⟩ : ∃ c ∈ region, p c → ¬ IsTaken c rest := Classical.byContradiction fun never =>
    have ⟨c, inside, spared⟩ := IsFull.spares (fun c inside => by grind only) played closed proper
    never ⟨c, inside, fun _ => spared⟩
  have := tells c (near c inside)
  have := shows c (near c inside)
  simp only [List.any_flatMap, List.any_eq_true (l := region)]
  exact ⟨c, inside, by simp only [IsSpared] at *; simp; grind only⟩

private theorem countP_trade {cells : List Nat} {x y z v : Nat → Bool}
    (h : ∀ c ∈ cells, (x c).toNat + (y c).toNat ≤ (z c).toNat + (v c).toNat) :
    cells.countP x + cells.countP y ≤ cells.countP z + cells.countP v := by
  induction cells <;> grind [Bool.toNat]

theorem ensures_passOn {s : Step} {run old new meaning} {busy : Lit} (wf : i.WellFormed) (fit : tracks.Fit i)
    (chain : IsChain i.jumps p run) (m : s.Means a i.cells.size p run) (isBusy : busy.holds a ↔ run ≠ [])
    (was : Tells a i.cells.size old (IsSpared p (run ++ rest)))
    (now : Tells a i.cells.size new (IsSpared (after p run) rest))
    (same : meaning w ↔ ∀ c, Ends run c → IsSpared (after p run) rest c) :
    (s.passOn i.cells.size busy old new meaning).Ensures w a fun renews =>
      countOf a old (.range i.cells.size) + (renews.holds a).toNat ≤ countOf a new (.range i.cells.size) + 1 := by
  simp only [Step.passOn, ensures_bind, ensures_fresh, ensures_add, ensures_pure]
  intro renews means
  rw [same] at means
  have facts c (near : c < i.cells.size) :
      let (start, stop, was, now) := (Starts run c, Ends run c, (Lit.get old c).holds a, (Lit.get new c).holds a)
      (start → was) ∧ (Takes run c → ¬ was) ∧ (was → start ∨ now) ∧ (now → stop ∨ was) ∧
        (stop → (now ↔ renews.holds a) ∧ (was → start)) := by
    have one d (h : Ends run d) (own : Ends run c) : d = c := by simp only [Ends] at h own; grind only
    have renewed (own : Ends run c) : renews.holds a ↔ IsSpared (after p run) rest c :=
      means.trans ⟨(· c own), fun h d other => one d other own ▸ h⟩
    have := chain.starts (c := c)
    have := chain.takes (c := c)
    have := chain.effect (c := c)
    have := chain.isTaken (c := c) (rest := rest)
    have (h : Ends run c) := chain.visited fit h.visits
    simp only [was c near, now c near, IsSpared] at renewed ⊢
    clear means same one fit; grind (splits := 40) only
  refine ⟨?_, ensures_each (fun c mem => ensures_addEach ?_ trivial) ?_⟩
  · by_cases idle : run = []
    · simp [means.2 (by simp [idle, Ends])]
    · simp [isBusy.2 idle]
  · have near := List.mem_range.1 mem
    have := facts c near
    simp only [← m.starts c near, ← m.ends c near, ← m.takes c near] at this
    clear facts means same fit
    simp; grind (splits := 40) only
  have trade := countP_trade (cells := .range i.cells.size) (x := fun c => (Lit.get old c).holds a)
    (y := fun c => (Lit.get s.ends c).holds a && renews.holds a) (z := fun c => (Lit.get new c).holds a)
    (v := fun c => (Lit.get s.starts c).holds a) fun c mem => by
      have near := List.mem_range.1 mem
      have := facts c near
      simp only [← m.starts c near, ← m.ends c near] at this
      clear facts means same fit; grind [Bool.toNat]
  have few : countOf a s.starts (.range i.cells.size) ≤ (run.head?.map (·.source)).toList.length := by
    rw [countOf, List.countP_eq_length_filter]
    refine length_le_of_subset (List.nodup_range.filter _) fun c mem => ?_
    have ⟨near, holds⟩ := List.mem_filter.1 mem
    simpa [Starts] using (m.starts c (List.mem_range.1 near)).1 holds
  unfold countOf at few ⊢
  have := Bool.toNat_le (renews.holds a)
  cases run with
  | nil => simp only [List.head?_nil, Option.map_none, Option.toList_none, List.length_nil] at few; omega
  | cons j run =>
    simp only [List.head?_cons, Option.map_some, Option.toList_some, List.length_singleton] at few
    cases renewed : renews.holds a
    · simp only [Bool.toNat_false]; omega
    have ⟨c, ends⟩ := (exists_ends (run := j :: run) nofun).2
    have near := chain.visits_lt wf ends.visits
    have := (List.countP_pos_iff (p := fun c => (Lit.get s.ends c).holds a && renews.holds a)).2
      ⟨c, List.mem_range.2 near, by simp [renewed, (m.ends c near).2 ends]⟩
    simp only [Bool.toNat_true]; omega

private theorem ensures_extras {spared region} (some : ∃ c ∈ region, (Lit.get spared c).holds a) :
    (extras spared region).Ensures w a fun literals => literals.countP (·.holds a) + 1 ≤ countOf a spared region := by
  refine ensures_bind.2 <| ensures_fold (fun done now => now.1 = done.map (Lit.get spared) ∧
      now.2.countP (·.holds a) + (now.1.any (·.holds a)).toNat ≤ countOf a spared done) (by simp)
    (fun done c _ now _ ⟨listed, count⟩ => ?_) fun now ⟨listed, count⟩ => ?_
  · simp only [ensures_bind, ensures_define, ensures_pure]
    intro extra means
    replace means : extra.holds a ↔ (Lit.get spared c).holds a ∧ now.1.any (·.holds a) := by simpa using means
    refine ensures_addEach (by simp at means ⊢; grind) <| ensures_addEach (by simp at means ⊢; grind)
      ⟨by simp [listed], ?_⟩
    simp only [countOf, List.countP_append, List.countP_singleton, List.any_append, List.any_cons, List.any_nil,
      Bool.or_false] at count ⊢
    generalize now.1.any _ = seen at *
    clear listed; grind [Bool.toNat]
  · rwa [show now.1.any (·.holds a) = true by simpa [listed] using some] at count

theorem ensures_surplusAtStart {spared game} (wf : i.WellFormed) (solved : i.IsSolvedBy game)
    (tells : Tells a i.cells.size spared (IsSpared (pegsOn i.start) game)) :
    (surplusAtStart i spared).Ensures w a fun surplus =>
      surplus.countP (·.holds a) + i.packing.length ≤ countOf a spared (.range i.cells.size) := by
  have near region (mem : region ∈ i.packing) c (inside : c ∈ region) :=
    wf.start_lt c ((solved.packing.2 region mem).full c inside)
  refine ensures_bind.2 <| ensures_fold
    (fun done packed => packed.countP (·.holds a) + done.length ≤ countOf a spared done.flatten) (by simp)
    (fun done region _ packed all count => ?_) fun packed count => ?_
  · have mem : region ∈ i.packing := by simp [all]
    have opens := solved.packing.2 region mem
    have full : IsFull (pegsOn i.start) region := fun c inside => pegsOn_eq_true.2 (opens.full c inside)
    have ⟨c, inside, kept⟩ := full.spares solved.isGame opens.closed
      (opens.left.elim fun _ h => List.ne_nil_of_mem h.2)
    refine ensures_bind.2 <| Build.weaken _
      (ensures_extras ⟨c, inside, (tells c (near _ mem c inside)).2 ⟨full c inside, kept⟩⟩) fun _ more => ?_
    simp [countOf, -List.countP_flatten] at count more ⊢; omega
  have same : (i.packing.flatten ++ (List.range i.cells.size).filter (· ∉ i.packing.flatten)).Perm
      (.range i.cells.size) := by
    have inside c (h : c ∈ i.packing.flatten) := (List.mem_flatten.1 h).elim fun _ h => near _ h.1 c h.2
    have distinct := solved.packing.1
    generalize i.packing.flatten = cells at inside distinct
    refine (List.perm_ext_iff_of_nodup (List.nodup_append.2 ⟨distinct, List.nodup_range.filter _, ?_⟩)
      List.nodup_range).2 ?_ <;> simp <;> grind only
  simp only [ensures_pure, countOf, ← same.countP_eq, List.countP_append, List.countP_map, Function.comp_def] at count ⊢
  omega

end Pegsat.Refutation.Move
