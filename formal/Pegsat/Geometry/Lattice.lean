import Pegsat.Geometry.Golden
/-! The steps and distances of a lattice. -/
namespace Pegsat

@[simp] theorem Cell.cons_add_cons {x y : Int} {a b : Cell} :
    ((x :: a) + (y :: b) : Cell) = (x + y) :: (a + b) := rfl
@[simp] theorem Cell.nil_add {b : Cell} : ([] + b : Cell) = [] := rfl
@[simp] theorem Cell.add_nil {a : Cell} : (a + [] : Cell) = [] := by cases a <;> rfl
@[simp] theorem Cell.length_add {a b : Cell} : (a + b).length = min a.length b.length :=
  List.length_zipWith

def unitSteps : Nat → List Cell
  | 0 => []
  | n + 1 => (1 :: List.replicate n 0) :: (-1 :: List.replicate n 0) :: (unitSteps n).map (0 :: ·)

def Lattice.steps : Lattice → (dimensions : Nat) → List Cell
  | square, n => unitSteps n
  | triangular, 2 => [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, -1]]
  | diagonal, 2 => [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, -1], [-1, 1], [1, -1]]
  | _, _ => []

theorem eq_zeros {s : Cell} {n} :
    s = List.replicate n 0 ↔ (s.map Int.natAbs).sum = 0 ∧ s.length = n := by
  induction s generalizing n <;> cases n <;> simp_all [List.replicate_succ, and_assoc]

theorem mem_unitSteps {s : Cell} {n} :
    s ∈ unitSteps n ↔ (s.map Int.natAbs).sum = 1 ∧ s.length = n := by
  induction n generalizing s with
  | zero => cases s <;> simp [unitSteps]
  | succ n ih => cases s <;> simp [unitSteps, eq_zeros, ih]; omega

theorem Lattice.mem_steps {kind : Lattice} {s n} :
    s ∈ kind.steps n ↔ kind.HasStep s ∧ s.length = n := by
  cases kind
  · exact mem_unitSteps
  all_goals
    unfold Lattice.steps Lattice.HasStep
    by_cases plane : n = 2 <;> simp [plane] <;> grind

def taxicab : Cell → Cell → Nat
  | x :: a, y :: b => (x - y).natAbs + taxicab a b
  | _, _ => 0

/-- The least number of steps from one cell to the other. -/
def Lattice.distance : Lattice → Cell → Cell → Nat
  | square, a, b => taxicab a b
  | triangular, [x, y], [u, v] => max (max (x - u).natAbs (y - v).natAbs) (x - u - (y - v)).natAbs
  | diagonal, [x, y], [u, v] => max (x - u).natAbs (y - v).natAbs
  | _, _, _ => 0

theorem Lattice.distance_self (kind : Lattice) (c : Cell) : kind.distance c c = 0 := by
  have : taxicab c c = 0 := by induction c <;> simp_all [taxicab]
  unfold Lattice.distance; split <;> simp_all

private theorem taxicab_add (c : Cell) {a s : Cell} (h : s.length = a.length) :
    taxicab c (a + s) ≤ taxicab c a + (s.map Int.natAbs).sum ∧
      taxicab c a ≤ taxicab c (a + s) + (s.map Int.natAbs).sum := by
  induction c generalizing a s with
  | nil => simp [taxicab]
  | cons x c ih =>
    match a, s, h with
    | [], [], _ => simp
    | y :: a, z :: s, h => have := @ih a s (by simpa using h); simp [taxicab]; omega

private abbrev Near (m n : Nat) : Prop := m ≤ n + 1 ∧ n ≤ m + 1

private theorem near_natAbs {m n : Int} (h : -1 ≤ m - n ∧ m - n ≤ 1) : Near m.natAbs n.natAbs := by
  omega

private theorem near_max {a b c d : Nat} (h₁ : Near a b) (h₂ : Near c d) : Near (max a c) (max b d) := by
  omega

theorem Lattice.distance_add {kind : Lattice} (c : Cell) {a s : Cell} (step : kind.HasStep s)
    (h : s.length = a.length) :
    kind.distance c (a + s) ≤ kind.distance c a + 1 ∧
      kind.distance c a ≤ kind.distance c (a + s) + 1 := by
  by_cases square : kind = .square
  · subst square
    have := taxicab_add c h
    simp only [Lattice.HasStep] at step
    simpa only [Lattice.distance, step]
  obtain ⟨p, q, rfl, _, slant⟩ : ∃ p q, s = [p, q] ∧ (-1 ≤ p ∧ p ≤ 1 ∧ -1 ≤ q ∧ q ≤ 1) ∧
      (kind = .triangular → -1 ≤ p - q ∧ p - q ≤ 1) := by
    cases kind <;> simp only [Lattice.HasStep, List.mem_cons, List.not_mem_nil, or_false] at step
    · contradiction
    · rcases step with h | h | h | h | h | h <;> exact ⟨_, _, h, by simp⟩
    · rcases step with h | h | h | h | h | h | h | h <;> exact ⟨_, _, h, by simp⟩
  match a, h, c with
  | [u, v], _, [x, y] =>
    have both := near_max (@near_natAbs (x - (u + p)) (x - u) (by omega))
      (@near_natAbs (y - (v + q)) (y - v) (by omega))
    cases kind
    · contradiction
    · have := slant rfl
      exact near_max both (near_natAbs (by simp only; omega))
    · exact both
  | [_, _], _, [] | [_, _], _, [_] | [_, _], _, _ :: _ :: _ :: _ =>
    cases kind <;> first | contradiction | simp [Lattice.distance]

def Board.lattice? (board : Board) : Option Lattice :=
  match board.lines with | .lattice kind => some kind | _ => none

theorem Board.lattice?_eq_some {board : Board} {kind} :
    board.lattice? = some kind ↔ board.lines = .lattice kind := by
  unfold Board.lattice?; split <;> simp_all

theorem Lattice.measures (kind : Lattice) : Measures kind.distance (Lines.lattice kind).Has where
  self := kind.distance_self
  steps := by
    rintro ⟨a, _, _⟩ ⟨s, step, length, rfl, rfl⟩ c
    have := Lattice.distance_add c step length
    have := Lattice.distance_add (a := a + s) c step (by simp [length])
    simp only; omega

theorem Board.measures {board : Board} {kind} (h : board.lattice? = some kind) :
    Measures kind.distance board.Allows :=
  ⟨kind.distance_self, fun j allowed => kind.measures.steps j (Board.lattice?_eq_some.1 h ▸ allowed.1)⟩

end Pegsat
