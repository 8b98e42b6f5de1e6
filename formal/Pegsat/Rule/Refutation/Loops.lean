import Pegsat.Rule.Refutation.Build
/-! Loops that write clauses, each with the rule by which it is proved. -/
namespace Pegsat.Refutation

variable {W α β σ : Type} {w : W} {a : Assignment}

/-- `List.foldlM`, in constant space on the stack. -/
@[specialize] def runFold (body : σ → α → Build W σ) : List α → σ → Formula → Option (σ × Formula)
  | [], state, f => some (state, f)
  | item :: rest, state, f =>
    match (body state item).run f with | some (state, f) => runFold body rest state f | none => none

theorem runFold_eq (body : σ → α → Build W σ) (items state f) :
    runFold body items state f = (items.foldlM body state).run f := by
  fun_induction runFold <;> simp_all [List.foldlM, bind, Build.bind, pure, Build.pure]

@[inline] def fold (items : List α) (first : σ) (body : σ → α → Build W σ) : Build W σ where
  run := runFold body items first
  Ensures := (items.foldlM body first).Ensures
  weaken := Build.weaken _
  extend h := Build.extend _ (runFold_eq .. ▸ h)

theorem ensures_fold {items : List α} {first : σ} {body p} (invariant : List α → σ → Prop)
    (begin : invariant [] first)
    (step : ∀ done item rest state, items = done ++ item :: rest → invariant done state →
      Build.Ensures (body state item) w a (invariant (done ++ [item])))
    (finish : ∀ state, invariant items state → p state) : (fold items first body).Ensures w a p := by
  suffices ∀ rest done state, items = done ++ rest → invariant done state →
      (rest.foldlM body state).Ensures w a p from this items [] first rfl begin
  intro rest
  induction rest with
  | nil => intro done state all holds; exact finish state (by simpa [all] using holds)
  | cons item rest ih =>
    intro done state all holds
    exact (body state item).weaken (step done item rest state all holds) fun state =>
      ih _ state (by simp [all])

theorem ensures_fold_range {n} {first : σ} {body p} (invariant : Nat → σ → Prop) (begin : invariant 0 first)
    (step : ∀ k < n, ∀ state, invariant k state → Build.Ensures (body state k) w a (invariant (k + 1)))
    (finish : ∀ state, invariant n state → p state) : (fold (.range n) first body).Ensures w a p := by
  refine ensures_fold (invariant ·.length) begin (fun done k rest state all => ?_) (by simpa using finish)
  have : (List.range n)[done.length]? = some k := by simp [all]
  obtain ⟨lt, rfl⟩ : done.length < n ∧ done.length = k := by grind
  simpa using step _ lt state

@[inline] def each (items : List α) (body : α → Build W Unit) : Build W Unit := fold items () fun _ => body

theorem ensures_each {items : List α} {body p}
    (step : ∀ item ∈ items, Build.Ensures (body item) w a fun _ => True) (finish : p ()) :
    (each items body).Ensures w a p :=
  ensures_fold (fun _ _ => True) trivial (fun _ item _ _ all _ => step item (by simp [all])) fun _ _ => finish

/-- A clause for each item. -/
@[inline] def addEach (items : List α) (clause : α → List Lit) : Build W Unit :=
  each items fun item => add (clause item)

theorem ensures_addEach {items : List α} {clause p}
    (step : ∀ item ∈ items, List.any (clause item) (·.holds a)) (finish : p ()) :
    (addEach items clause).Ensures w a p :=
  ensures_each (fun item mem => ⟨step item mem, trivial⟩) finish

/-- Pairs each item with what `body` makes of it. -/
@[inline] def label (items : List α) (body : α → Build W β) : Build W (List (α × β)) := do
  let reversed ← fold items [] fun reversed item => do pure ((item, ← body item) :: reversed)
  pure reversed.reverse

theorem ensures_label {items : List α} {body p} (fits : α → β → Prop)
    (step : ∀ item ∈ items, Build.Ensures (body item) w a (fits item))
    (finish : ∀ pairs, pairs.map (·.1) = items → (∀ pair ∈ pairs, fits pair.1 pair.2) → p pairs) :
    (label items body).Ensures w a p := by
  rw [label, ensures_bind]
  refine ensures_fold (fun done pairs => pairs.reverse.map (·.1) = done ∧ ∀ x ∈ pairs, fits x.1 x.2)
    (by simp) (fun done item _ pairs all holds => ?_) fun pairs h => finish _ h.1 (by simpa using h.2)
  exact ensures_bind.2 <| Build.weaken _ (step item (by simp [all])) fun _ new =>
    ⟨by simp [← holds.1], List.forall_mem_cons.2 ⟨new, holds.2⟩⟩

/-- An array of `n` entries. The `body` is given an index and the entries before it. -/
@[inline] def tabulate (n : Nat) (body : Nat → Array β → Build W β) : Build W (Array β) := do
  reserve n
  fold (.range n) #[] fun table k => do pure (table.push (← body k table))

def Fits (fits : Nat → β → Prop) (n : Nat) (table : Array β) : Prop :=
  table.size = n ∧ ∀ k (_ : k < table.size), fits k table[k]

theorem Fits.getD {fits : Nat → β → Prop} {n table k default} (h : Fits fits n table) (lt : k < n) :
    fits k (table.getD k default) := by
  simpa [h.1, lt] using h.2 k (h.1 ▸ lt)

theorem ensures_tabulate {n body p} (fits : Nat → β → Prop)
    (step : ∀ k < n, ∀ table, Fits fits k table → Build.Ensures (body k table) w a (fits k))
    (finish : ∀ table, Fits fits n table → p table) : (tabulate n body).Ensures w a p := by
  rw [tabulate, ensures_bind, ensures_reserve]
  refine ensures_fold_range (Fits fits) (by simp [Fits]) (fun k lt table holds => ?_) finish
  exact ensures_bind.2 <| Build.weaken _ (step k lt table holds) fun _ _ => by
    simp only [ensures_pure, Fits] at *; grind

end Pegsat.Refutation
