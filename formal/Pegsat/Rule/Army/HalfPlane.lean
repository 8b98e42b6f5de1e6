import Pegsat.Geometry.Lattice
import Pegsat.Rule.Army.Soldiers
/-! No finite army reaches a far row. Fibonacci numbers stand in for the powers of the golden ratio. -/
namespace Pegsat.Army

def firstImpossibleRow : Lattice → Nat
  | .square => 5
  | .triangular => 8
  | .diagonal => 9

private def fib : Nat → Nat
  | 0 | 1 => 1
  | n + 2 => fib n + fib (n + 1)

private theorem fib_mono {a b} (h : a ≤ b) : fib a ≤ fib b := by
  induction h with
  | refl => exact Nat.le_refl _
  | @step n _ ih => cases n <;> simp only [fib] at * <;> omega

private theorem fib_pagoda (far : Nat) {a b c} (h₁ : b ≤ c + 1) (h₂ : a ≤ b + 1) :
    fib (far - c) ≤ fib (far - a) + fib (far - b) := by
  have := @fib_mono (far - c) (far - c - 2 + 2) (by omega)
  have := @fib_mono (far - c - 2) (far - a) (by omega)
  have := @fib_mono (far - c - 1) (far - b) (by omega)
  match h : far - c with
  | 0 | 1 | _ + 2 => simp [h, fib] at *; omega

/-- Each soldier is given by its shell, and shell j has room for a + b j of them. -/
private theorem shells_total {a b n : Nat} {shells : List Nat} (some : 0 < a) (near : ∀ j ∈ shells, j ≤ n)
    (room : ∀ j, shells.count j ≤ a + b * j) :
    (shells.map fun j => fib (n - j)).sum < a * fib (n + 2) + b * fib (n + 3) := by
  induction n generalizing a shells with
  | zero =>
    have := room 0
    rw [List.count_eq_length.2 (by grind)] at this
    simp [fib, List.map_const']; omega
  | succ n ih =>
    let outer := (shells.filter (· != 0)).map (· - 1)
    have ⟨split, shift⟩ : (shells.map fun j => fib (n + 1 - j)).sum =
        shells.count 0 * fib (n + 1) + (outer.map fun j => fib (n - j)).sum ∧
        ∀ j, outer.count j = shells.count (j + 1) := by
      clear near room
      induction shells with
      | nil => simp [outer]
      | cons j shells ih => cases j <;> simp_all [outer, List.count_cons, Nat.add_mul] <;> omega
    have := @ih (a + b) outer (by omega) (by grind) fun j => by have := room (j + 1); grind
    have := Nat.mul_le_mul_right (fib (n + 1)) (room 0)
    rw [split, show fib (n + 1 + 2) = fib (n + 1) + fib (n + 2) from rfl,
      show fib (n + 1 + 3) = fib (n + 2) + fib (n + 3) from rfl]
    simp only [Nat.mul_add, Nat.add_mul, Nat.mul_zero, Nat.add_zero] at *
    have : a * fib (n + 3) = a * fib (n + 1) + a * fib (n + 2) := Nat.mul_add a (fib (n + 1)) (fib (n + 2))
    omega

/-- The pair (a, b) such that a + b j cells with y ≥ 0 lie at the distance `row` + j from the target. -/
private def shellSize (row : Nat) : Lattice → Nat × Nat
  | .square => (1, 2)
  | .triangular => (row + 1, 3)
  | .diagonal => (2 * row + 1, 4)

/-- Counts along shell j from left to right. -/
private def place (row j x y : Int) : Lattice → Int
  | .square => x + j
  | .triangular => x + j + if x = row + j then j - y else 0
  | .diagonal => x + row + j + if x < 0 then y else 2 * j - y

/-- The cell lies on the rim of a diamond, a hexagon or a square. -/
private def OnShell (row j x y : Int) : Lattice → Prop
  | .square => x + y = j ∧ 0 ≤ x ∨ y - x = j ∧ x ≤ 0
  | .triangular => y ≤ j ∧ x ≤ row + j ∧ y - x ≤ j ∧ (y = j ∨ x = row + j ∨ y - x = j)
  | .diagonal => y ≤ j ∧ x ≤ row + j ∧ -x ≤ row + j ∧ (y = j ∨ x = row + j ∨ -x = row + j)

private theorem onShell {kind : Lattice} {row : Nat} {x y : Int} (behind : 0 ≤ y) :
    ∃ j : Nat, kind.distance (target row) [x, y] = row + j ∧ OnShell row j x y kind := by
  refine ⟨kind.distance (target row) [x, y] - row, ?_⟩
  generalize h : kind.distance (target row) [x, y] = d
  cases kind <;> simp only [Lattice.distance, target, taxicab, OnShell] at * <;> omega

private theorem shell_room {kind : Lattice} {row : Nat} {soldiers : List Cell} (ahead : 0 < row)
    (distinct : soldiers.Nodup) (behind : ∀ cell ∈ soldiers, ∃ x y, cell = [x, y] ∧ 0 ≤ y) (j : Nat) :
    (soldiers.map (kind.distance (target row) · - row)).count j ≤
      (shellSize row kind).1 + (shellSize row kind).2 * j := by
  let shell := soldiers.filter (kind.distance (target row) · - row == j)
  let number (cell : Cell) := (place row j (cell.getD 0 0) (cell.getD 1 0) kind).toNat
  have on cell (h : cell ∈ shell) : ∃ x y, cell = [x, y] ∧ 0 ≤ y ∧ OnShell row j x y kind := by
    have ⟨soldier, far⟩ := List.mem_filter.1 h
    obtain ⟨x, y, rfl, behind⟩ := behind cell soldier
    have ⟨k, distance, on⟩ := @onShell kind row x y behind
    exact ⟨x, y, rfl, behind, by simp [distance] at far; exact far ▸ on⟩
  suffices (shell.map number).length ≤ (List.range _).length by
    simpa [shell, List.count, List.countP_eq_length_filter, List.filter_map, Function.comp_def] using this
  refine length_le_of_subset (b := List.range ((shellSize row kind).1 + (shellSize row kind).2 * j))
    (List.pairwise_map.2 ((distinct.sublist List.filter_sublist).imp_of_mem fun ha hb ne => ?_))
    (List.forall_mem_map.2 fun cell h => ?_)
  · obtain ⟨x, y, rfl, _, first⟩ := on _ ha
    obtain ⟨u, v, rfl, _, second⟩ := on _ hb
    simp at ne
    cases kind <;> simp [number, place, OnShell] at first second ⊢ <;> omega
  · obtain ⟨x, y, rfl, _, on⟩ := on _ h
    cases kind <;> simp [number, place, OnShell, shellSize] at on ⊢ <;> omega

private theorem half_plane_light {kind : Lattice} {row : Nat} (n : Nat)
    (far : firstImpossibleRow kind ≤ row) :
    (shellSize row kind).1 * fib (n + 2) + (shellSize row kind).2 * fib (n + 3) ≤ fib (n + row) := by
  have := @fib_mono n (n + 1) (by omega)
  induction far with
  | refl => cases kind <;> simp only [shellSize, firstImpossibleRow, fib] <;> omega
  | @step row far ih =>
    replace far : _ ≤ row := far
    obtain ⟨k, rfl⟩ : ∃ k, row = k + 5 :=
      ⟨row - 5, by cases kind <;> simp [firstImpossibleRow] at far <;> omega⟩
    have := @fib_mono (n + 4) (n + k + 4) (by omega)
    have : fib (n + (k + 5).succ) = fib (n + k + 4) + fib (n + (k + 5)) := rfl
    have : 2 * fib (n + 2) ≤ fib (n + 4) := by simp only [fib]; omega
    cases kind <;> simp only [shellSize, Nat.succ_eq_add_one, Nat.add_mul, Nat.mul_add] at * <;> omega

theorem none_reaches {kind : Lattice} {row : Nat} (far : firstImpossibleRow kind ≤ row) (soldiers) :
    ¬ Reaches kind row soldiers := by
  intro ⟨distinct, behind, game, played, covers, short⟩
  let shells := soldiers.map (kind.distance (target row) · - row)
  let n := shells.max?.getD 0
  have light := Nat.lt_of_lt_of_le
    (shells_total (n := n) (shells := shells) (by cases kind <;> simp [shellSize])
      (fun _ h => List.le_max?_getD_of_mem h)
      (shell_room (by cases kind <;> simp [firstImpossibleRow] at far <;> omega) distinct behind))
    (half_plane_light n far)
  refine (Board.measures (kind := kind) rfl).too_light (c := target row) played distinct
    (fib_pagoda (n + row)) ?_ (covers _ (by simp))
  suffices total (fun peg => fib (n + row - kind.distance (target row) peg)) soldiers ≤
      (shells.map fun j => fib (n - j)).sum by simp only [Nat.sub_zero]; omega
  clear_value n
  clear light played covers distinct short
  induction soldiers with
  | nil => simp [shells]
  | cons cell rest ih =>
    obtain ⟨⟨x, y, rfl, y_behind⟩, others⟩ := List.forall_mem_cons.1 behind
    have ⟨j, distance, _⟩ := @onShell kind row x y y_behind
    have := ih others
    simp only [shells, total_cons, List.map_cons, List.sum_cons, distance, Nat.add_sub_cancel_left,
      show n + row - (row + j) = n - j by omega]
    exact Int.add_le_add_left this _

end Pegsat.Army
