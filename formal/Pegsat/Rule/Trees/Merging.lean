import Pegsat.Geometry.Golden
/-! Games in which no landing cell is ever blocked, so that a cell may hold several pegs. -/
namespace Pegsat.Trees
open List (Perm)

inductive Reaches (allows : Jump Nat → Prop) (last : List Nat) : List Nat → Prop
  | done {pegs} : pegs.Perm last → Reaches allows last pegs
  | jump {pegs} (j : Jump Nat) (rest) : allows j → j.source ≠ j.over →
    pegs.Perm (j.source :: j.over :: rest) → Reaches allows last (j.target :: rest) → Reaches allows last pegs

/-- Shows that two lists are rearrangements of each other, from the given facts of that kind. -/
scoped syntax "rearrange" (ppSpace colGt term:max)* : tactic
macro_rules
  | `(tactic| rearrange $facts*) => `(tactic| (
    refine List.perm_iff_count.2 fun peg => ?_
    ($[have := List.Perm.count_eq $facts peg];*)
    simp only [List.count_cons, List.count_append, List.count_nil, List.append_eq] at * <;> omega))

variable {allows : Jump Nat → Prop} {last pegs others : List Nat}

theorem Reaches.perm (h : Reaches allows last pegs) (same : others.Perm pegs) :
    Reaches allows last others := by
  cases h with
  | done h => exact .done (same.trans h)
  | jump j rest allowed ne h later => exact .jump j rest allowed ne (same.trans h) later

theorem perm_of_isLegal {j : Jump Nat} (h : j.IsLegal (pegsOn pegs)) :
    pegs.Perm (j.source :: j.over :: (pegs.erase j.source).erase j.over) := by
  have ⟨ne, source, over, _⟩ := h
  rw [pegsOn_eq_true] at source over
  exact (List.perm_cons_erase source).trans
    ((List.perm_cons_erase ((List.mem_erase_of_ne ne.symm).2 over)).cons _)

theorem reaches_of_isGame {game} (h : IsGame allows (pegsOn pegs) game) (distinct : pegs.Nodup)
    (left : last.Nodup) (ends : after (pegsOn pegs) game = pegsOn last) : Reaches allows last pegs := by
  induction game generalizing pegs with
  | nil => exact .done (perm_of_pegsOn distinct left ends)
  | cons j rest ih =>
    have step := Jump.pegsOn_playOn (j := j) distinct
    exact .jump j _ h.1 h.2.1.1 (perm_of_isLegal h.2.1)
      (ih (step ▸ h.2.2) (Jump.nodup_playOn distinct h.2.1) (step ▸ ends))

theorem Reaches.length_pos (h : Reaches allows last pegs) (some : pegs ≠ []) : 0 < last.length := by
  induction h with
  | done h => exact h.length_eq ▸ List.length_pos_iff.2 some
  | jump _ _ _ _ _ _ ih => exact ih (by simp)

/-- A stranded peg remains, and the others do without it. They may even stand on its cell. -/
theorem Reaches.stranded {distance c} (h : Reaches allows last pegs) (m : Measures distance allows)
    (split : pegs.Perm (c :: others)) (light : (others.map (pull distance c)).sum < goldenOne) :
    ∃ rest, last.Perm (c :: rest) ∧ Reaches allows rest others := by
  induction h generalizing others with
  | done h => exact ⟨others, h.symm.trans split, .done (.refl _)⟩
  | jump j rest allowed ne h _ ih =>
    have both := h.symm.trans split
    have total := (both.map (pull distance c)).sum_nat
    have ⟨h₁, h₂, h₃⟩ := m.steps j allowed c
    have own : pull distance c c = 0 := if_pos rfl
    have near other (ne : other ≠ c) (h : distance c other ≤ 1) : pull distance c other = goldenOne := by
      rw [pull, if_neg ne, Nat.sub_eq_zero_of_le h, golden_zero]
    simp only [List.map_cons, List.sum_cons] at total
    have untouched : j.source ≠ c ∧ j.over ≠ c ∧ j.target ≠ c := by
      have := m.self c
      have := near j.source
      have := near j.over
      grind
    have falls : pull distance c j.target ≤ pull distance c j.source + pull distance c j.over := by
      simp only [pull, untouched, if_false]
      exact golden_pagoda (by omega) (by omega)
    have stays := List.perm_cons_erase (a := c) (l := rest) (by have := both.mem_iff (a := c); grind)
    have := (stays.map (pull distance c)).sum_nat
    have ⟨left, same, later⟩ := @ih (j.target :: rest.erase c) (by rearrange stays)
      (by simp only [List.map_cons, List.sum_cons] at this ⊢; omega)
    exact ⟨left, same, .jump j _ allowed ne (by rearrange both stays) later⟩

/-- The `leaves` can be shared out among the cells, so that each cell's share `grows` into a peg on it. -/
def Forest (grows : Nat → List Nat → Prop) : (cells leaves : List Nat) → Prop
  | [], leaves => leaves = []
  | cell :: cells, leaves => ∃ own rest, grows cell own ∧ Forest grows cells rest ∧ leaves.Perm (own ++ rest)

variable {grows : Nat → List Nat → Prop} {cells leaves : List Nat}

theorem Forest.perm (h : Forest grows cells leaves) (same : cells.Perm others) :
    Forest grows others leaves := by
  induction same generalizing leaves with
  | nil => exact h
  | cons _ _ ih => have ⟨a, b, own, rest, all⟩ := h; exact ⟨a, b, own, ih rest, all⟩
  | swap =>
    have ⟨a, _, first, ⟨b, c, second, rest, inner⟩, all⟩ := h
    exact ⟨b, a ++ c, second, ⟨a, c, first, rest, .refl _⟩, by rearrange all inner⟩
  | trans _ _ first second => exact second (first h)

theorem Forest.holder {peg} (h : Forest grows cells leaves) (mem : peg ∈ leaves) :
    ∃ cell others own rest, cells.Perm (cell :: others) ∧ peg ∈ own ∧
      grows cell own ∧ Forest grows others rest ∧ leaves.Perm (own ++ rest) := by
  induction cells generalizing leaves with
  | nil => simp_all [Forest]
  | cons c cells ih =>
    have ⟨a, b, first, later, all⟩ := h
    rcases List.mem_append.1 (all.subset mem) with here | there
    · exact ⟨c, cells, a, b, .refl _, here, first, later, all⟩
    · have ⟨cell, others, own, rest, same, mem, grown, forest, inner⟩ := ih later there
      exact ⟨cell, c :: others, own, a ++ rest, by rearrange same, mem, grown,
        ⟨a, rest, first, forest, .refl _⟩, by rearrange all inner⟩

theorem Forest.length_le (h : Forest grows cells leaves) (some : ∀ cell, ¬ grows cell []) :
    cells.length ≤ leaves.length := by
  induction cells generalizing leaves with
  | nil => simp
  | cons c cells ih =>
    have ⟨own, _, grown, later, all⟩ := h
    have := ih later
    have := all.length_eq
    cases own <;> grind

theorem Forest.of_leaves (h : ∀ peg ∈ pegs, grows peg [peg]) : Forest grows pegs pegs := by
  induction pegs with
  | nil => rfl
  | cons peg pegs ih => exact ⟨[peg], pegs, h peg (by simp), ih (by grind), .refl _⟩

/-- The leaves can do whatever a peg on `cell` can. -/
def Merges (allows : Jump Nat → Prop) (last : List Nat) (cell : Nat) (leaves : List Nat) : Prop :=
  ∀ others, Reaches allows last (cell :: others) → Reaches allows last (leaves ++ others)

/-- A tree that `grows`, and that really is a way to merge its leaves. -/
abbrev Grown (allows : Jump Nat → Prop) (last : List Nat) (grows : Nat → List Nat → Prop) (cell : Nat)
    (leaves : List Nat) : Prop := grows cell leaves ∧ Merges allows last cell leaves

/-- Whatever a jump makes of two trees `grows` too, provided that with the starting pegs that it leaves out
it still reaches the end. -/
def IsClosed (allows : Jump Nat → Prop) (last start : List Nat) (grows : Nat → List Nat → Prop) : Prop :=
  ∀ j a b rest, allows j → grows j.source a → grows j.over b → start.Perm (a ++ b ++ rest) →
    Reaches allows last (j.target :: rest) → grows j.target (a ++ b)

private theorem Forest.reaches (h : Forest (Grown allows last grows) cells leaves)
    (later : Reaches allows last (cells ++ others)) : Reaches allows last (leaves ++ others) := by
  induction cells generalizing leaves others with
  | nil => cases h; exact later
  | cons c cells ih =>
    have ⟨own, rest, grown, forest, all⟩ := h
    exact (@ih (own ++ others) _ forest ((grown.2 _ later).perm (by rearrange))).perm (by rearrange all)

theorem Forest.mono {also : Nat → List Nat → Prop} (h : Forest grows cells leaves)
    (follows : ∀ cell own, own ⊆ leaves → grows cell own → also cell own) : Forest also cells leaves := by
  induction cells generalizing leaves with
  | nil => exact h
  | cons _ _ ih =>
    have ⟨a, b, own, rest, all⟩ := h
    have ⟨first, second⟩ := List.append_subset.1 all.symm.subset
    exact ⟨a, b, follows _ _ first own, ih rest fun _ _ part => follows _ _ (part.trans second), all⟩

theorem Forest.jump {start} {j : Jump Nat} (closed : IsClosed allows last start grows)
    (h : Forest (Grown allows last grows) (j.source :: j.over :: cells) start) (allowed : allows j)
    (ne : j.source ≠ j.over) (later : Reaches allows last (j.target :: cells)) :
    ∃ a b rest, grows j.source a ∧ grows j.over b ∧ Grown allows last grows j.target (a ++ b) ∧
      Forest (Grown allows last grows) cells rest ∧ start.Perm (a ++ b ++ rest) := by
  have ⟨a, _, source, ⟨b, rest, over, forest, inner⟩, all⟩ := h
  have split : start.Perm (a ++ b ++ rest) := by rearrange all inner
  have goesOn := forest.reaches (others := [j.target]) (later.perm (by rearrange))
  refine ⟨a, b, rest, source.1, over.1,
    ⟨closed j a b rest allowed source.1 over.1 split (goesOn.perm (by rearrange)), fun others h => ?_⟩,
    forest, split⟩
  have := source.2 _ (.jump j others allowed ne (.refl _) h)
  exact (over.2 (a ++ others) (this.perm (by rearrange))).perm (by rearrange)

/-- The induction over the trees of a game. -/
theorem Reaches.forest {start} (h : Reaches allows last pegs) (closed : IsClosed allows last start grows)
    (forest : Forest (Grown allows last grows) pegs start) : Forest grows last start := by
  induction h with
  | done same => exact (forest.perm same).mono fun _ _ _ h => h.1
  | jump j cells allowed ne same later ih =>
    have ⟨a, b, rest, _, _, grown, forest, split⟩ := (forest.perm same).jump closed allowed ne later
    exact ih ⟨a ++ b, rest, grown, forest, split⟩

end Pegsat.Trees
