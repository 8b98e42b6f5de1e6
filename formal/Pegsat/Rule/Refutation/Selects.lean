import Pegsat.Rule.Refutation.Counter
/-! Literals that say which of some items are chosen. -/
namespace Pegsat.Refutation

variable {α : Type}

/-- Every chosen item is listed, none is listed twice, and an item's literal holds if it is chosen. -/
structure Selects (a : Assignment) (pairs : List (α × Lit)) (chosen : α → Prop) : Prop where
  nodup : (pairs.map (·.1)).Nodup
  means : ∀ pair ∈ pairs, pair.2.holds a ↔ chosen pair.1
  all : ∀ item, chosen item → item ∈ pairs.map (·.1)

/-- The items whose literals hold. -/
def selected (a : Assignment) (pairs : List (α × Lit)) : List α := (pairs.filter (·.2.holds a)).map (·.1)

variable {a : Assignment} {pairs : List (α × Lit)} {chosen : α → Prop}

theorem Selects.perm {items : List α} (h : Selects a pairs (· ∈ items)) (distinct : items.Nodup) :
    (selected a pairs).Perm items := by
  refine (List.perm_ext_iff_of_nodup (h.nodup.sublist (List.filter_sublist.map _)) distinct).2 fun item => ?_
  have := h.means
  have := h.all item
  simp only [List.mem_map, List.mem_filter] at *; grind

theorem Selects.filter (h : Selects a pairs chosen) (test : α → Bool) :
    Selects a (pairs.filter (test ·.1)) fun item => chosen item ∧ test item :=
  ⟨h.nodup.sublist (List.filter_sublist.map _), by have := h.means; grind, fun item ⟨chosen, passes⟩ =>
    have ⟨pair, mem, same⟩ := List.mem_map.1 (h.all item chosen)
    List.mem_map.2 ⟨pair, List.mem_filter.2 ⟨mem, same ▸ passes⟩, same⟩⟩

theorem Selects.any (h : Selects a pairs chosen) :
    (∃ l ∈ pairs.map (·.2), l.holds a) ↔ ∃ item, chosen item := by
  have := h.means
  have := h.all
  simp only [List.mem_map] at *; grind

theorem Selects.exclusive (h : Selects a pairs chosen) (one : ∀ x y, chosen x → chosen y → x = y) :
    Exclusive a (pairs.map (·.2)) :=
  List.pairwise_map.2 <| (List.pairwise_map.1 h.nodup).imp_of_mem fun first second differ both =>
    differ (one _ _ ((h.means _ first).1 both.1) ((h.means _ second).1 both.2))

theorem Selects.find [DecidableEq α] (h : Selects a pairs chosen) (item : α) :
    (∃ pair, pairs.find? (·.1 = item) = some pair ∧ pair.2.holds a) ↔ chosen item := by
  have := h.means
  have := h.all item
  cases found : pairs.find? (·.1 = item) with
  | none => grind
  | some pair => have := List.mem_of_find?_eq_some found; have := List.find?_some found; grind

end Pegsat.Refutation
