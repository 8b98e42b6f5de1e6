import Pegsat.Basic.Weights
/-! The golden-ratio bound. Its weights, rounded up, are still a pagoda, so no real number is needed. -/
namespace Pegsat

/-- The number 1 in fixed point. -/
def goldenOne : Nat := 2 ^ 40

def goldenPower : Nat → Nat
  | 0 => goldenOne
  | n + 1 => (goldenPower n * 679535556992 + (goldenOne - 1)) / goldenOne

def goldenPowers : Array Nat := ((List.range 64).map goldenPower).toArray

/-- An upper bound on s ^ `distance`, where s + s² = 1. -/
def golden (distance : Nat) : Nat := goldenPowers.getD (min distance 63) 0

theorem golden_zero : golden 0 = goldenOne := by decide +kernel

private theorem golden_table (d : Nat) :
    golden (d + 1) ≤ golden d ∧ golden d ≤ golden (d + 1) + golden (d + 2) := by
  by_cases near : d < 64
  · revert d; decide +kernel
  · simp only [golden, show min d 63 = 63 by omega, show min (d + 1) 63 = 63 by omega,
      show min (d + 2) 63 = 63 by omega]; omega

theorem golden_antitone {a b : Nat} (h : a ≤ b) : golden b ≤ golden a := by
  induction h with
  | refl => exact Nat.le_refl _
  | step _ ih => exact Nat.le_trans (golden_table _).1 ih

theorem golden_pagoda {source over target : Nat} (h₁ : over ≤ target + 1) (h₂ : source ≤ over + 1) :
    golden target ≤ golden source + golden over := by
  have := (golden_table target).2
  have := golden_antitone h₁
  have := @golden_antitone source (target + 2) (by omega)
  omega

variable {α : Type}

/-- Under `distance`, the cells of an allowed jump are a step apart. -/
structure Measures (distance : α → α → Nat) (allows : Jump α → Prop) : Prop where
  self : ∀ c, distance c c = 0
  steps : ∀ j, allows j → ∀ c, distance c j.over ≤ distance c j.target + 1 ∧
    distance c j.source ≤ distance c j.over + 1 ∧ distance c j.over ≤ distance c j.source + 1

/-- The weight of the pegs, as seen from `target`. -/
def potential (distance : α → α → Nat) (target : α) (pegs : List α) : Int :=
  total (fun peg => golden (distance target peg)) pegs

variable [DecidableEq α] {distance : α → α → Nat} {allows : Jump α → Prop}
  {pegs : List α} {game : List (Jump α)} {c : α}

/-- The weight of a peg on `other`, as seen from a peg on `cell`, for which a neighbour weighs 1. -/
def pull (distance : α → α → Nat) (cell other : α) : Nat :=
  if other = cell then 0 else golden (distance cell other - 1)

/-- No peg gets to a cell that outweighs all pegs, if weights fall slowly enough with the distance. -/
theorem Measures.too_light (m : Measures distance allows) (h : IsGame allows (pegsOn pegs) game)
    (distinct : pegs.Nodup) {fall : Nat → Nat}
    (pagoda : ∀ {a b c}, b ≤ c + 1 → a ≤ b + 1 → fall c ≤ fall a + fall b)
    (light : total (fun peg => fall (distance c peg)) pegs < fall 0) : ¬ after (pegsOn pegs) game c := by
  have ⟨last, left⟩ := h.leaves distinct
  let weight peg : Int := fall (distance c peg)
  have falls : 0 ≤ total (Jump.cost weight) game := total_nonneg fun j played => by
    have ⟨h₁, h₂, _⟩ := m.steps j (h.allowed j played) c
    have := pagoda h₁ h₂
    simp only [Jump.cost, weight]; omega
  rw [left.position, pegsOn_eq_true]
  intro reached
  have := le_total (weight := weight) (fun _ _ => Int.natCast_nonneg _) reached
  have := left.total weight
  simp only [weight, m.self] at *; omega

theorem Measures.out_of_reach (m : Measures distance allows) (h : IsGame allows (pegsOn pegs) game)
    (distinct : pegs.Nodup) (light : potential distance c pegs < goldenOne) :
    ¬ after (pegsOn pegs) game c :=
  m.too_light h distinct golden_pagoda (golden_zero ▸ light)

/-- A peg on which the others pull less than one neighbour would takes part in no jump. -/
theorem Measures.stranded (m : Measures distance allows) (h : IsGame allows (pegsOn pegs) game)
    (distinct : pegs.Nodup) (peg : c ∈ pegs)
    (light : total (fun other => pull distance c other) pegs < goldenOne) :
    after (pegsOn pegs) game c ∧ ∀ j ∈ game, c ∉ j.cells := by
  induction game generalizing pegs with
  | nil => simpa
  | cons j rest ih =>
    obtain ⟨allowed, legal, later⟩ := h
    have ⟨h₁, h₂, h₃⟩ := m.steps j allowed c
    have far other (mem : other ∈ pegs) (ne : other ≠ c) : 2 ≤ distance c other := by
      have := le_total (weight := fun other => pull distance c other)
        (fun _ _ => Int.natCast_nonneg _) mem
      refine Decidable.by_contra fun near => ?_
      rw [pull, if_neg ne, show distance c other - 1 = 0 by omega, golden_zero] at this
      omega
    have untouched : j.source ≠ c ∧ j.over ≠ c ∧ j.target ≠ c := by
      have := m.self c
      simp only [Jump.IsLegal, pegsOn_eq_true] at legal; grind
    have falls : 0 ≤ j.cost fun other => pull distance c other := by
      have := @golden_pagoda (distance c j.source - 1) (distance c j.over - 1)
        (distance c j.target - 1) (by omega) (by omega)
      simp only [Jump.cost, pull, untouched, if_false]; omega
    have step := Jump.pegsOn_playOn (j := j) distinct
    have := Jump.total_playOn (weight := fun other => pull distance c other) legal
    have stays : c ∈ j.playOn pegs := by
      rw [← pegsOn_eq_true, step, Jump.play_eq_true, pegsOn_eq_true]; grind
    have := ih (step ▸ later) (Jump.nodup_playOn distinct legal) stays (by omega)
    rw [step] at this
    exact ⟨this.1, List.forall_mem_cons.2 ⟨by grind [Jump.cells], this.2⟩⟩

end Pegsat
