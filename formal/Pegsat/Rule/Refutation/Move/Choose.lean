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

theorem holds_pick [DecidableEq α] {item} (means : ∀ pair ∈ pairs, pair.2.holds a ↔ chosen pair.1)
    (listed : item ∈ pairs.map (·.1)) : (pick pairs item).holds a ↔ chosen item := by
  rw [pick]
  cases found : pairs.find? (·.1 = item) with
  | none => grind
  | some pair => have := List.mem_of_find?_eq_some found; have := List.find?_some found; grind

theorem ensures_oneOf (h : Selects a pairs chosen) (one : ∀ x y, chosen x → chosen y → x = y)
    (same : whole.holds a ↔ ∃ x, chosen x) (finish : p ()) :
    (exactlyOneIf whole (pairs.map (·.2))).Ensures w a p :=
  ensures_exactlyOneIf (h.exclusive one) (same.trans h.any.symm) finish

theorem ensures_oneAmong {test : α → Prop} [DecidablePred test] (h : Selects a pairs chosen)
    (one : ∀ x y, chosen x → test x → chosen y → test y → x = y) (same : whole.holds a ↔ ∃ x, chosen x ∧ test x)
    (finish : p ()) : (exactlyOneIf whole (among pairs (test ·))).Ensures w a p :=
  ensures_oneOf (h.filter (test ·)) (by simpa using fun x y a b c d => one x y a b c d) (by simpa) finish

/-- A variable for each of `size` cells. -/
@[inline] def forCells (size : Nat) (meaning : W → Nat → Prop) : Build W (Array Lit) :=
  tabulate size fun c _ => fresh (meaning · c)

def Tells (a : Assignment) (size : Nat) (literals : Array Lit) (meaning : Nat → Prop) : Prop :=
  ∀ c < size, (Lit.get literals c).holds a ↔ meaning c

theorem ensures_forCells {size meaning p} (finish : ∀ table, Tells a size table (meaning w) → p table) :
    (forCells size meaning).Ensures w a p :=
  ensures_tabulate (fun c l => l.holds a ↔ meaning w c) (fun _ _ _ _ _ => id) fun _ fits => finish _ fun _ => fits.getD

theorem ensures_oneCell {size literals meaning} {cells : List Nat} (h : Tells a size literals meaning)
    (distinct : cells.Nodup) (near : ∀ c ∈ cells, c < size) (one : ∀ x y, meaning x → meaning y → x = y)
    (same : whole.holds a ↔ ∃ c ∈ cells, meaning c) (finish : p ()) :
    (exactlyOneIf whole (cells.map (Lit.get literals))).Ensures w a p := by
  have means c mem := h c (near c mem)
  refine ensures_exactlyOneIf (List.pairwise_map.2 <| distinct.imp_of_mem fun first second differ both =>
    differ (one _ _ ((means _ first).1 both.1) ((means _ second).1 both.2))) ?_ finish
  simp only [List.mem_map]; grind

end Pegsat.Refutation.Move
