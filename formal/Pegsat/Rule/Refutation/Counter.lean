import Pegsat.Rule.Refutation.Loops
/-! Bounds on how many literals hold, by Sinz's sequential counter. -/
namespace Pegsat.Refutation

variable {W : Type}

/-- Takes one more term into a counter, whose entry k says that the sum so far is at least k. The `clauses`
get each new entry, the entry that it replaces, and the one that lies `weight` lower. -/
@[inline] def advance (reached : Array Lit) (bound : Nat) (l : Lit) (weight : Nat)
    (clauses : (now old lower : Lit) → Build W Unit) : Build W (Array Lit) := do
  let top := min bound (reached.size - 1 + weight)
  let falling ← tabulate top fun k _ => do
    let old := Lit.get reached (top - k)
    let lower := Lit.get reached (top - k - weight)
    let now ← define [old, l, lower] fun _ values => values.head? = some true ∨ values.tail = [true, true]
    clauses now old lower
    pure now
  pure (falling.push .yes).reverse

/-- The weights of the literals that hold add up to `bound` at most. -/
def atMost (terms : List (Lit × Nat)) (bound : Nat) : Build W Unit :=
  if terms.foldl (· + ·.2) 0 ≤ bound then pure () else do
    let _ ← fold terms #[.yes] fun reached term =>
      if term.2 = 0 then pure reached else do
        add [-term.1, -Lit.get reached (bound + 1 - term.2)]
        advance reached bound term.1 term.2 fun now old lower => do
          add [-old, now]
          add [-term.1, -lower, now]
    pure ()

def atLeast (literals : List Lit) (bound : Nat) : Build W Unit := do
  let reached ← fold literals #[.yes] fun reached l =>
    advance reached bound l 1 fun now old lower => do
      add [-now, old, l]
      add [-now, old, lower]
  add [Lit.get reached bound]

def atMostOne (literals : List Lit) : Build W Unit :=
  if 8 < literals.length then atMost (literals.map (·, 1)) 1 else do
    let _ ← fold literals [] fun earlier l => do
      addEach earlier fun other => [-l, -other]
      pure (earlier ++ [l])
    pure ()

/-- `whole` holds exactly when one of the `parts` does, and no two of them do. -/
def exactlyOneIf (whole : Lit) (parts : List Lit) : Build W Unit := do
  add (-whole :: parts)
  addEach parts fun part => [-part, whole]
  atMostOne parts

def load (a : Assignment) (terms : List (Lit × Nat)) : Nat :=
  ((terms.filter (·.1.holds a)).map (·.2)).sum

def Exclusive (a : Assignment) (literals : List Lit) : Prop :=
  literals.Pairwise fun x y => ¬ (x.holds a ∧ y.holds a)

def Tallies (a : Assignment) (bound : Nat) (reached : Array Lit) (sum : Nat) : Prop :=
  ∀ k ≤ bound, (Lit.get reached k).holds a ↔ k ≤ sum

variable {w : W} {a : Assignment} {bound : Nat} {literals : List Lit} {p : Unit → Prop}

theorem load_units : load a (literals.map (·, 1)) = literals.countP (·.holds a) := by
  induction literals <;> grind [load]

private theorem tallies_zero : Tallies a bound #[.yes] 0 := by
  intro k; cases k <;> simp [Lit.get]

private theorem ensures_advance {reached sum l weight clauses} (h : Tallies a bound reached sum)
    (valid : ∀ now old lower : Lit, (now.holds a ↔ old.holds a ∨ (l.holds a ∧ lower.holds a)) →
      ∀ p, p () → Build.Ensures (clauses now old lower) w a p) :
    (advance reached bound l weight clauses).Ensures w a
      (Tallies a bound · (sum + if l.holds a then weight else 0)) := by
  simp only [advance, ensures_bind, ensures_pure]
  generalize highest : min bound (reached.size - 1 + weight) = top
  refine ensures_tabulate (fun k now => now.holds a ↔ top - k ≤ sum + if l.holds a then weight else 0)
    (fun k _ _ _ => ?_) fun table ⟨size, fits⟩ k small => ?_
  · simp only [ensures_bind, ensures_define, ensures_pure]
    intro now means
    replace means := means.trans (c := (Lit.get reached (top - k)).holds a ∨
      (l.holds a ∧ (Lit.get reached (top - k - weight)).holds a)) (by simp)
    apply valid _ _ _ means
    rw [means, h _ (by omega), h _ (by omega)]
    cases l.holds a <;> simp <;> omega
  · by_cases inside : k ≤ top
    · rw [Lit.get, Array.getD_eq_getD_getElem?, Array.getElem?_reverse (by simp; omega)]
      have := fits (top - k)
      grind [Lit.holds_yes]
    · have := h (k - weight) (by omega)
      rw [Lit.get, Array.getD, dif_neg (by simp; omega)] at this ⊢
      simp at this ⊢; split <;> omega

theorem ensures_atMost {terms} (h : load a terms ≤ bound) (finish : p ()) :
    (atMost terms bound).Ensures w a p := by
  unfold atMost; split
  · exact finish
  refine ensures_bind.2 <| ensures_fold (fun done reached => Tallies a bound reached (load a done))
    tallies_zero (fun done term rest reached all tallies => ?_) fun _ _ => finish
  have next : load a (done ++ [term]) = load a done + if term.1.holds a then term.2 else 0 := by
    cases holds : term.1.holds a <;> simp [load, holds]
  rw [next]; split
  next zero => simpa [zero] using tallies
  refine ⟨?_, ensures_advance tallies (by simp; grind)⟩
  have := tallies (bound + 1 - term.2) (by omega)
  cases holds : term.1.holds a <;> simp [all, load, holds] at h this ⊢
  grind

theorem ensures_atLeast (h : bound ≤ literals.countP (·.holds a)) (finish : p ()) :
    (atLeast literals bound).Ensures w a p := by
  refine ensures_bind.2 <| ensures_fold (fun done => (Tallies a bound · (done.countP (·.holds a))))
    tallies_zero (fun done l _ reached _ tallies => ?_) fun _ tallies => ⟨?_, finish⟩
  · rw [List.countP_append, List.countP_singleton]
    exact ensures_advance tallies (by simp; grind)
  · simpa using (tallies _ (Nat.le_refl _)).2 h

theorem ensures_atMostOne (h : Exclusive a literals) (finish : p ()) :
    (atMostOne literals).Ensures w a p := by
  unfold atMostOne; split
  next long =>
    refine ensures_atMost (load_units ▸ ?_) finish
    clear long
    induction h with
    | nil => simp
    | @cons l _ apart _ ih => cases holds : l.holds a <;> simp_all
  refine ensures_bind.2 <| ensures_fold Eq rfl ?_ fun _ _ => finish
  rintro done l rest _ rfl rfl
  refine ensures_bind.2 <| ensures_addEach (fun other mem => ?_) rfl
  have := (List.pairwise_append.1 h).2.2 other mem l (by simp)
  simp; grind

theorem ensures_exactlyOneIf {whole : Lit} (h : Exclusive a literals)
    (same : whole.holds a ↔ ∃ l ∈ literals, l.holds a) (finish : p ()) :
    (exactlyOneIf whole literals).Ensures w a p := by
  simp only [exactlyOneIf, ensures_bind, ensures_add]
  exact ⟨by simp; grind, ensures_addEach (by simp; grind) (ensures_atMostOne h finish)⟩

end Pegsat.Refutation
