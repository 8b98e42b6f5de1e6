import Pegsat.Basic.Weights
import Pegsat.Rule.Automaton.Words
/-! No peg gets two cells beyond the ends of a row, since the Fibonacci numbers are a pagoda. -/
namespace Pegsat.Row

private def fibonacci : Nat → Nat
  | 0 | 1 => 1
  | n + 2 => fibonacci n + fibonacci (n + 1)

private theorem fibonacci_le {m n : Nat} (h : m ≤ n) : fibonacci m ≤ fibonacci n := by
  induction h with
  | refl => exact Nat.le_refl _
  | @step n _ ih => cases n <;> simp only [fibonacci] at ih ⊢ <;> omega

private theorem fibonacci_pagoda {source over target : Nat} (h : target ≤ over + 1 ∧ over ≤ source + 1) :
    fibonacci target ≤ fibonacci source + fibonacci over := by
  have := @fibonacci_le (target - 2) source (by omega)
  have := @fibonacci_le (target - 1) over (by omega)
  match target with
  | 0 | 1 | _ + 2 => simp [fibonacci] at *; omega

private theorem total_lt {heights : List Nat} {n} (distinct : heights.Nodup) (low : ∀ h ∈ heights, h < n) :
    total (fibonacci ·) heights < fibonacci (n + 1) := by
  induction n generalizing heights with
  | zero => cases heights <;> simp [fibonacci] at low ⊢; exact absurd rfl (low _).1
  | succ n ih =>
    have := ih (distinct.erase n) fun h mem => by
      have ⟨_, mem⟩ := distinct.mem_erase_iff.1 mem
      have := low h mem; omega
    by_cases top : n ∈ heights
    · rw [total_perm (List.perm_cons_erase top), total_cons, fibonacci]; omega
    · rw [List.erase_of_not_mem top] at this; rw [fibonacci]; omega

variable {pegs : List Int} {game : List (Jump Int)}

private theorem height_le (height : Int → Nat) {n t} (played : IsGame Along (pegsOn pegs) game)
    (steps : ∀ j, Along j → height j.target ≤ height j.over + 1 ∧ height j.over ≤ height j.source + 1)
    (distinct : pegs.Pairwise (height · ≠ height ·)) (low : ∀ t ∈ pegs, height t < n)
    (reached : after (pegsOn pegs) game t) : height t ≤ n := by
  let weight t : Int := fibonacci (height t)
  have ⟨last, left⟩ := played.leaves (distinct.imp fun ne same => ne (congrArg height same))
  have : total weight pegs < fibonacci (n + 1) := by
    simpa [total, Function.comp_def] using total_lt (List.pairwise_map.2 distinct) (List.forall_mem_map.2 low)
  have : 0 ≤ total (Jump.cost weight) game := total_nonneg fun j mem => by
    have := fibonacci_pagoda (steps j (played.allowed j mem))
    simp only [Jump.cost, weight]; omega
  have : fibonacci (height t) ≤ total weight last :=
    le_total (weight := weight) (fun _ _ => Int.natCast_nonneg _) (by simpa [left.position] using reached)
  have := left.total weight
  have := @fibonacci_le (n + 1) (height t)
  omega

theorem stays_within {start : Int} {n : Nat} (played : IsGame Along (pegsOn pegs) game)
    (distinct : pegs.Nodup) (inside : ∀ t ∈ pegs, start < t ∧ t + 1 < start + n) :
    IsGame (Within start n) (pegsOn pegs) game := by
  have bound {game t} (played : IsGame Along (pegsOn pegs) game) (reached : after (pegsOn pegs) game t) :
      start ≤ t ∧ t < start + n := by
    have : 0 < n - 1 := by
      match pegs, game, played with
      | [], [], _ => simp at reached
      | [], _ :: _, played => simp [Jump.IsLegal] at played
      | peg :: _, _, _ => have := inside peg (by simp); omega
    have := height_le (n := n - 1) (fun t => (t - start).toNat) played (fun j (_ : _ ∨ _) => by omega)
      (distinct.imp_of_mem fun a b _ => by have := inside _ a; have := inside _ b; omega)
      (fun t peg => by have := inside t peg; omega) reached
    have := height_le (n := n - 1) (fun t => (start + n - 1 - t).toNat) played (fun j (_ : _ ∨ _) => by omega)
      (distinct.imp_of_mem fun a b _ => by have := inside _ a; have := inside _ b; omega)
      (fun t peg => by have := inside t peg; omega) reached
    omega
  refine played.mono fun j mem along => ⟨along, ?_⟩
  obtain ⟨done, rest, rfl⟩ := List.append_of_mem mem
  have ⟨earlier, _, legal, _⟩ := isGame_append.1 played
  have := @bound (done ++ [j]) j.target (isGame_append.2 ⟨earlier, along, legal, trivial⟩)
    (by simp [Jump.play])
  simp [Jump.cells, bound earlier legal.2.1, bound earlier legal.2.2.1, this]

end Pegsat.Row
