import Pegsat.Rule.Refutation.Selects
/-! A variable for each of some items, and the clauses that choose one item among them. -/
namespace Pegsat.Refutation.Move

variable {W α : Type}

@[inline] def choose (items : List α) (chosen : W → α → Prop) : Build W (List (α × Lit)) :=
  label items fun item => fresh (chosen · item)

/-- The item's literal, which is false if it is not listed. -/
@[specialize] def pick [DecidableEq α] (pairs : List (α × Lit)) (item : α) : Lit :=
  ((pairs.find? (·.1 = item)).map (·.2)).getD .no

@[inline] def among (pairs : List (α × Lit)) (test : α → Bool) : List Lit :=
  (pairs.filter (test ·.1)).map (·.2)

variable {w : W} {a : Assignment} {pairs : List (α × Lit)} {chosen : α → Prop} {whole : Lit} {p : Unit → Prop}

theorem ensures_choose {items : List α} {chosen p} (distinct : items.Nodup) (all : ∀ x, chosen w x → x ∈ items)
    (finish : ∀ pairs, Selects a pairs (chosen w) → p pairs) : (choose items chosen).Ensures w a p :=
  ensures_label (fun item l => l.holds a ↔ chosen w item) (fun _ _ _ => id) fun _ listed means =>
    finish _ ⟨listed ▸ distinct, means, listed ▸ all⟩

theorem holds_pick [DecidableEq α] (h : Selects a pairs chosen) (item) :
    (pick pairs item).holds a ↔ chosen item := by
  rw [← h.find item, pick]
  cases pairs.find? _ <;> simp

theorem ensures_oneOf (h : Selects a pairs chosen) (one : ∀ x y, chosen x → chosen y → x = y)
    (same : whole.holds a ↔ ∃ x, chosen x) (finish : p ()) :
    (exactlyOneIf whole (pairs.map (·.2))).Ensures w a p :=
  ensures_exactlyOneIf (h.exclusive one) (same.trans h.any.symm) finish

theorem ensures_oneAmong {test : α → Prop} [DecidablePred test] (h : Selects a pairs chosen)
    (one : ∀ x y, chosen x → test x → chosen y → test y → x = y) (same : whole.holds a ↔ ∃ x, chosen x ∧ test x)
    (finish : p ()) : (exactlyOneIf whole (among pairs (test ·))).Ensures w a p :=
  ensures_oneOf (h.filter (test ·)) (by simpa using fun x y a b c d => one x y a b c d) (by simpa) finish

/-- The same, where one more literal stands first. -/
theorem ensures_oneAmong_or {test : α → Prop} [DecidablePred test] {first : Lit} {played other : Prop}
    (h : Selects a pairs chosen) (all : whole.holds a ↔ played) (own : first.holds a ↔ other)
    (ways : (played ↔ other ∨ ∃ x, chosen x ∧ test x) ∧ (∀ x, chosen x → test x → ¬ other) ∧
      ∀ x y, chosen x → test x → chosen y → test y → x = y)
    (finish : p ()) : (exactlyOneIf whole (first :: among pairs (test ·))).Ensures w a p := by
  have any := (h.filter (test ·)).any
  simp only [decide_eq_true_eq] at any
  refine ensures_exactlyOneIf (.cons (fun l mem both => ?_) ((h.filter (test ·)).exclusive
    (by simpa using fun x y a b c d => ways.2.2 x y a b c d))) ?_ finish
  · have ⟨x, chosen, passes⟩ := any.1 ⟨l, mem, both.2⟩
    exact ways.2.1 x chosen passes (own.1 both.1)
  · simp only [List.mem_cons, exists_eq_or_imp, among, any, all, own, ways.1]

end Pegsat.Refutation.Move
