import Pegsat.Basic.Games
/-! An index of items by the cells of their jumps. -/
namespace Pegsat.Refutation

variable {α : Type}

/-- For each of `n` cells, the items whose jump has that cell, in their order. -/
@[inline] def byCell (n : Nat) (jump : α → Jump Nat) (items : List α) : Array (List α) :=
  items.foldr (init := .replicate n []) fun item groups =>
    let j := jump item
    let groups := groups.modify j.source (item :: ·)
    let groups := if j.over = j.source then groups else groups.modify j.over (item :: ·)
    if j.target = j.source ∨ j.target = j.over then groups else groups.modify j.target (item :: ·)

theorem byCell_getD {n c} {jump : α → Jump Nat} {items} (lt : c < n) :
    (byCell n jump items).getD c [] = items.filter fun item => c ∈ (jump item).cells := by
  suffices (byCell n jump items)[c]? = some (items.filter fun item => c ∈ (jump item).cells) by simp [this]
  induction items with
  | nil => simp [byCell, lt]
  | cons item rest ih =>
    rw [byCell, List.foldr_cons, ← byCell, List.filter_cons]
    generalize byCell n jump rest = groups, rest.filter _ = group at ih
    simp only [Jump.cells]
    grind

end Pegsat.Refutation
