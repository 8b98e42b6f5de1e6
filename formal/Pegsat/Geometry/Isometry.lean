import Pegsat.Geometry.Lattice
import Pegsat.Proof
/-! Cells as vectors, and the rotations and reflections of a lattice. -/
namespace Pegsat

def Cell.times (factor : Int) (cell : Cell) : Cell := cell.map (factor * ·)

def Cell.inner : Cell → Cell → Int
  | x :: a, y :: b => x * y + Cell.inner a b
  | _, _ => 0

variable {a b c : Cell} {m n : Int}

@[simp] theorem Cell.length_times : (Cell.times m a).length = a.length := List.length_map _

theorem Cell.add_comm : a + b = b + a := by
  induction a generalizing b <;> cases b <;> simp_all [Int.add_comm]

theorem Cell.add_assoc : a + b + c = a + (b + c) := by
  induction a generalizing b c <;> cases b <;> cases c <;> simp_all [Int.add_assoc]

theorem Cell.add_times : Cell.times (m + n) a = Cell.times m a + Cell.times n a := by
  induction a <;> simp_all [Cell.times, Int.add_mul]

theorem Cell.add_left_cancel (hb : b.length = a.length) (hc : c.length = a.length) (h : a + b = a + c) :
    b = c := by
  induction a generalizing b c <;> cases b <;> cases c <;> simp at hb hc h ⊢
  next ih _ _ _ _ => exact ⟨h.1, ih hb hc h.2⟩

private theorem inner_add (h : b.length = c.length) :
    Cell.inner a (Cell.times m b + c) = m * Cell.inner a b + Cell.inner a c := by
  induction a generalizing b c <;> cases b <;> cases c <;> simp [Cell.inner, Cell.times] at h ⊢
  next ih _ _ _ _ => have := ih h; simp only [Cell.times] at this; grind

namespace Isometry

/-- `base` plus the sum of the coordinates times the axes. -/
def combine (base : Cell) : (axes : List Cell) → Cell → Cell
  | axis :: axes, x :: cell => Cell.times x axis + combine base axes cell
  | _, _ => base

def apply (map : Isometry) (cell : Cell) : Cell := combine map.shift map.axes cell

def turn (map : Isometry) (step : Cell) : Cell := combine (List.replicate map.shift.length 0) map.axes step

/-- Each axis is told from the later ones by a direction that is at right angles to these alone. -/
def areIndependent (directions : List Cell) : List Cell → Bool
  | [] => true
  | axis :: axes => areIndependent directions axes &&
    directions.any fun normal => Cell.inner normal axis != 0 && axes.all (Cell.inner normal · == 0)

/-- Whether the map is a rotation or a reflection, with any shift: it permutes the steps. -/
def keeps (map : Isometry) (kind : Lattice) (dimensions : Nat) : Bool :=
  let steps := kind.steps dimensions
  map.shift.length == dimensions && map.axes.length == dimensions &&
    map.axes.all (·.length == dimensions) && steps.all (map.turn · ∈ steps) &&
    areIndependent ([1, -1] :: steps) map.axes

variable {base other : Cell} {axes : List Cell} {map : Isometry} {kind : Lattice} {dimensions : Nat}

private theorem length_combine (h : ∀ axis ∈ axes, axis.length = base.length) :
    (combine base axes a).length = base.length := by
  fun_induction combine <;> simp_all

private theorem combine_add (h : a.length = b.length) :
    combine (base + other) axes (a + b) = combine base axes a + combine other axes b := by
  induction axes generalizing a b <;> cases a <;> cases b <;> simp [combine] at h ⊢
  next ih _ _ _ _ =>
    have : Std.Associative (α := Cell) (· + ·) := ⟨@Cell.add_assoc⟩
    have : Std.Commutative (α := Cell) (· + ·) := ⟨@Cell.add_comm⟩
    rw [ih h, Cell.add_times]; ac_rfl

private theorem inner_combine (h : ∀ axis ∈ axes, axis.length = base.length)
    (across : ∀ axis ∈ axes, Cell.inner c axis = 0) :
    Cell.inner c (combine base axes a) = Cell.inner c base := by
  fun_induction combine
  next ih =>
    rw [List.forall_mem_cons] at h across
    simp [inner_add (h.1.trans (length_combine h.2).symm), across.1, ih h.2 across.2]
  next => rfl

private theorem combine_injective {directions} (h : ∀ axis ∈ axes, axis.length = base.length)
    (independent : areIndependent directions axes) (ha : a.length = axes.length)
    (hb : b.length = axes.length) (same : combine base axes a = combine base axes b) : a = b := by
  induction axes generalizing a b with
  | nil => simp_all
  | cons axis axes ih =>
    match a, b with
    | x :: a, y :: b =>
      simp [areIndependent] at independent h ha hb
      obtain ⟨independent, normal, -, along, across⟩ := independent
      have length {a} := h.1.trans (length_combine (a := a) h.2).symm
      have := congrArg (Cell.inner normal) same
      simp only [combine, inner_add length, inner_combine h.2 across, Int.add_left_inj] at this
      cases Int.eq_of_mul_eq_mul_right along this
      rw [ih h.2 independent ha hb (Cell.add_left_cancel (by simp [← length]) (by simp [← length]) same)]

theorem injective (h : map.keeps kind dimensions) (ha : a.length = dimensions) (hb : b.length = dimensions)
    (same : map.apply a = map.apply b) : a = b := by
  simp [keeps, and_assoc] at h
  obtain ⟨rfl, count, lengths, -, independent⟩ := h
  exact combine_injective lengths independent (by omega) (by omega) same

theorem keeps_lines {j : Jump Cell} (h : map.keeps kind dimensions) (line : (Lines.lattice kind).Has j)
    (length : j.source.length = dimensions) :
    j.target.length = dimensions ∧ (Lines.lattice kind).Has (j.map map.apply) := by
  obtain ⟨a, _, _⟩ := j
  obtain ⟨s, step, same, rfl, rfl⟩ := line
  simp [keeps, and_assoc, Lattice.mem_steps] at h length
  obtain ⟨rfl, -, lengths, steps, -⟩ := h
  have zero : map.shift + List.replicate map.shift.length 0 = map.shift := by
    induction map.shift <;> simp [List.replicate_succ, *]
  have moves {c : Cell} (h : c.length = s.length) : map.apply (c + s) = map.apply c + map.turn s := by
    rw [apply, apply, turn, ← combine_add h, zero]
  have turned := steps s step (by omega)
  exact ⟨by simp; omega, map.turn s, turned.1, turned.2.trans (length_combine lengths).symm,
    moves same.symm, moves (by simp; omega)⟩

end Isometry

end Pegsat
