import Pegsat.Rule.Refutation.Formula
/-! Code that writes a formula, and knows what it takes to satisfy it.

A new variable comes with its meaning, which is a statement about a *witness* such as a solution. So each
witness gives an assignment, and an encoding is complete if the meanings make every clause true. Meanings
and proofs are erased by the compiler. -/
namespace Pegsat.Refutation

/-- No formula may have more clauses than this, since it would take many gigabytes. -/
def mostClauses : Nat := 2 ^ 24

structure Build (Witness α : Type) where
  /-- Fails if the formula grows too large. -/
  run : Formula → Option (α × Formula)
  /-- If the new variables have their meanings in `a`, then the new clauses hold, and so does `result`. -/
  Ensures : Witness → (a : Assignment) → (result : α → Prop) → Prop
  weaken {w a} {p q : α → Prop} : Ensures w a p → (∀ x, p x → q x) → Ensures w a q
  /-- The new variables can be given their meanings, whatever the values of earlier and later ones. -/
  extend {f x f'} : run f = some (x, f') → ∀ w old, f.variables ≤ f'.variables ∧
    ∃ new, Agree f.variables old new ∧
      ∀ a, Agree f'.variables new a → ∀ p, Ensures w a p → f.Holds a → p x ∧ f'.Holds a

variable {W α β σ : Type} {w : W} {a : Assignment}

@[inline] def Build.pure (x : α) : Build W α where
  run f := some (x, f)
  Ensures _ _ p := p x
  weaken h weaker := weaker x h
  extend h _ old := by cases h; exact ⟨Nat.le_refl _, old, fun _ _ => rfl, fun _ _ _ => And.intro⟩

@[inline] def Build.bind (first : Build W α) (next : α → Build W β) : Build W β where
  run f := match first.run f with | some (x, f) => (next x).run f | none => none
  Ensures w a p := first.Ensures w a fun x => (next x).Ensures w a p
  weaken h weaker := first.weaken h fun x h => (next x).weaken h weaker
  extend h w old := by
    split at h
    next x _ ran =>
      have ⟨grown, middle, agree, sound⟩ := first.extend ran w old
      have ⟨grown', new, agree', sound'⟩ := (next x).extend h w middle
      refine ⟨Nat.le_trans grown grown', new, agree.trans agree' grown, fun a later p ensures holds => ?_⟩
      have := sound a (agree'.trans later grown') _ ensures holds
      exact sound' a later p this.1 this.2
    next => cases h

@[always_inline] instance : Monad (Build W) where
  pure := .pure
  bind := .bind

/-- Gives up if there is no room for this many more clauses. -/
@[inline] def reserve (clauses : Nat) : Build W Unit where
  run f := if f.clauses.size + clauses ≤ mostClauses then some ((), f) else none
  Ensures _ _ p := p ()
  weaken h weaker := weaker () h
  extend h := by
    split at h
    · exact (Build.pure ()).extend h
    · cases h

def add (clause : List Lit) : Build W Unit where
  run f := if f.clauses.size < mostClauses then some ((), f.add clause) else none
  Ensures _ a p := clause.any (Lit.holds a) ∧ p ()
  weaken h weaker := ⟨h.1, weaker () h.2⟩
  extend h _ old := by
    split at h <;> cases h
    exact ⟨Formula.variables_add .., old, fun _ _ => rfl, fun _ _ _ h holds => ⟨h.2, holds.add h.1⟩⟩

/-- A new variable. Its meaning may speak of the `inputs`, which must be older. -/
@[inline] def define (inputs : List Lit) (meaning : W → List Bool → Prop) : Build W Lit where
  run f := if inputs.all (·.var ≤ f.variables) then
    some (⟨2 * (f.variables + 1)⟩, { f with variables := f.variables + 1 }) else none
  Ensures w a p := ∀ l : Lit, (l.holds a ↔ meaning w (inputs.map (Lit.holds a))) → p l
  weaken h weaker l means := weaker l (h l means)
  extend {f _ _} h w old := by
    classical
    split at h <;> cases h
    next older =>
    let new v := if v ≤ f.variables then old v else decide (meaning w (inputs.map (Lit.holds old)))
    have agree : Agree f.variables old new := fun v h => (if_pos h).symm
    refine ⟨Nat.le_succ _, new, agree, fun a later p h holds => ⟨h _ ?_, holds⟩⟩
    rw [← later.holds (by simp [Lit.var]), ← List.map_congr_left fun l mem =>
      (agree.trans later (Nat.le_succ _)).holds (l := l) (by simpa using List.all_eq_true.1 older l mem)]
    simp [Lit.holds, Lit.var, Lit.isPositive, new, Nat.not_succ_le_self]

@[inline] def fresh (meaning : W → Prop) : Build W Lit := define [] fun w _ => meaning w

@[simp] theorem ensures_pure {x : α} {p} : (pure x : Build W α).Ensures w a p ↔ p x := Iff.rfl

@[simp] theorem ensures_bind {first : Build W α} {next : α → Build W β} {p} :
    (first >>= next).Ensures w a p ↔ first.Ensures w a fun x => (next x).Ensures w a p := Iff.rfl

@[simp] theorem ensures_reserve {n p} : (reserve n).Ensures w a p ↔ p () := Iff.rfl

@[simp] theorem ensures_add {clause p} : (add clause).Ensures w a p ↔ clause.any (Lit.holds a) ∧ p () :=
  Iff.rfl

@[simp] theorem ensures_define {inputs meaning p} : (define inputs meaning).Ensures w a p ↔
    ∀ l : Lit, (l.holds a ↔ meaning w (inputs.map (Lit.holds a))) → p l := Iff.rfl

@[simp] theorem ensures_fresh {meaning p} :
    (fresh meaning).Ensures w a p ↔ ∀ l : Lit, (l.holds a ↔ meaning w) → p l := Iff.rfl

def Build.formula? (build : Build W Unit) : Option Formula := (build.run ⟨0, #[]⟩).map (·.2)

theorem Build.Ensures.has_model {build : Build W Unit} {f} (h : ∀ a, build.Ensures w a fun _ => True)
    (built : build.formula? = some f) : ∃ a, f.Holds a := by
  obtain ⟨⟨_, f⟩, ran, rfl⟩ := Option.map_eq_some_iff.1 built
  have ⟨_, a, _, sound⟩ := build.extend ran w fun _ => true
  exact ⟨a, (sound a (fun _ _ => rfl) _ (h a) (by simp [Formula.Holds])).2⟩

end Pegsat.Refutation
