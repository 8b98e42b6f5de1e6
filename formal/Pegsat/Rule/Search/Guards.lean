import Pegsat.Rule.Pagoda
import Pegsat.Rule.Search.Solution
/-! The guards of a side. One long number has a lane of 16 bits for each, so all are tested at once. -/
namespace Pegsat.Search

def pack (lane : Weights → Int) : List Weights → Int
  | [] => 0
  | weights :: rest => lane weights + 2 ^ 16 * pack lane rest

/-- A position's load and a jump's cost add up to 2^15 - 1 less the margin of the result. So the top bit
of a lane is set if that margin is negative. -/
structure Guards where
  /-- The load of the empty board. -/
  base : Int
  /-- For each cell, what a peg on it adds to the load. -/
  columns : Array Int
  topBits : Nat

def Heading.sign : Heading → Int
  | .forward => -1
  | .backward => 1

def Guards.of (i : Instance) (h : Heading) (guards : List Weights) : Guards where
  base := pack (fun weights => 2 ^ 14 - 1 - h.sign * total weights.at i.start -
    if h = .forward then i.greatestFall weights else 0) guards
  columns := ((List.range i.cells.size).map fun c => pack (h.sign * ·.at c) guards).toArray
  topBits := (pack (fun _ => 2 ^ 15) guards).toNat

def Guards.load (g : Guards) (pegs : List Nat) : Nat :=
  (pegs.foldl (fun load c => load + g.columns.getD c 0) g.base).toNat

/-- An opening need not be playable, so its cost may be negative until 2^14 is added. -/
def packedCost (guards : List Weights) (j : Jump Nat) : Nat :=
  (pack (fun weights => 2 ^ 14 + j.cost weights.at) guards).toNat

@[inline] def Guards.excuse (g : Guards) (load cost : Nat) : Bool := (load + cost) &&& g.topBits != 0

def checkGuard (i : Instance) (weights : Weights) : Check Unit := do
  let slack ← i.slack weights
  require ((weights.toList.map Int.natAbs).sum < 2 ^ 14 && slack < 2 ^ 14) "a guard's weights are too large"

variable {a b : Weights → Int} {guards : List Weights} {i : Instance}

private theorem pack_add : pack a guards + pack b guards = pack (fun w => a w + b w) guards := by
  induction guards <;> simp only [pack] <;> omega

private theorem pack_nonneg (h : ∀ w ∈ guards, 0 ≤ a w) : 0 ≤ pack a guards := by
  induction guards <;> grind [pack]

private theorem pack_and_topBits (h : ∀ w ∈ guards, 0 ≤ a w ∧ a w < 2 ^ 15) :
    (pack a guards).toNat &&& (pack (fun _ => 2 ^ 15) guards).toNat = 0 := by
  induction guards with
  | nil => simp [pack]
  | cons w rest ih =>
    have ⟨lane, others⟩ := List.forall_mem_cons.1 h
    have := pack_nonneg fun w mem => (others w mem).1
    have := @pack_nonneg (fun _ => 2 ^ 15) rest (by simp)
    rw [show (pack a (w :: rest)).toNat = 2 ^ 16 * (pack a rest).toNat + (a w).toNat by rw [pack]; omega,
      show (pack (fun _ => 2 ^ 15) (w :: rest)).toNat =
        2 ^ 16 * (pack (fun _ => 2 ^ 15) rest).toNat + 2 ^ 15 by rw [pack]; omega]
    refine Nat.eq_of_testBit_eq fun k => ?_
    rw [Nat.testBit_and, Nat.testBit_two_pow_mul_add _ (by omega), Nat.testBit_two_pow_mul_add _ (by omega),
      Nat.testBit_two_pow, Nat.zero_testBit]
    have := Nat.testBit_lt_two_pow (x := (a w).toNat) (i := 15) (by omega)
    split
    · grind
    · rw [← Nat.testBit_and, ih others, Nat.zero_testBit]

private theorem foldl_columns {h : Heading} {pegs : List Nat} (inside : ∀ c ∈ pegs, c < i.cells.size) :
    pegs.foldl (fun load c => load + (Guards.of i h guards).columns.getD c 0) (pack a guards) =
      pack (fun w => a w + h.sign * total w.at pegs) guards := by
  induction pegs generalizing a with
  | nil => simp
  | cons c pegs ih =>
    have ⟨near, others⟩ := List.forall_mem_cons.1 inside
    have : (Guards.of i h guards).columns.getD c 0 = pack (h.sign * ·.at c) guards := by
      simp [Guards.of, near]
    rw [List.foldl_cons, this, pack_add, ih others]
    simp [Int.mul_add, Int.add_assoc]

private theorem excuse_eq_false {h} (lanes : ∀ w ∈ guards, 0 ≤ a w ∧ 0 ≤ b w ∧ a w + b w < 2 ^ 15) :
    (Guards.of i h guards).excuse (pack a guards).toNat (pack b guards).toNat = false := by
  rw [Guards.excuse, ← Int.toNat_add (pack_nonneg (by grind)) (pack_nonneg (by grind)), pack_add]
  exact bne_eq_false_iff_eq.2 (pack_and_topBits (by grind))

/-- No guard excuses a jump of a solution. -/
theorem Guards.sound {h : Heading} {done j rest pegs} (wf : i.WellFormed)
    (checked : ∀ w ∈ guards, checkGuard i w = .ok ()) (s : Solves i (done ++ j :: rest))
    (left : Leaves i.start (h.upTo done j) pegs) (inside : ∀ c ∈ pegs, c < i.cells.size) :
    (Guards.of i h guards).excuse ((Guards.of i h guards).load pegs) (packedCost guards j) = false := by
  rw [Guards.load, show (Guards.of i h guards).base = pack _ guards from rfl, foldl_columns inside]
  refine excuse_eq_false fun w mem => ?_
  have checked := checked w mem
  simp [checkGuard] at checked
  obtain ⟨slack, pagoda, -, small⟩ := checked
  have ⟨costs, fall⟩ := Instance.slack_ok pagoda
  have costs j played := costs j (s.isGame.allowed j played)
  have := costs j (by simp)
  have := @total_nonneg _ (Jump.cost w.at) done fun j _ => costs j (by simp [*])
  have := @total_nonneg _ (Jump.cost w.at) rest fun j _ => costs j (by simp [*])
  have ⟨_, lightest, _⟩ := s.goal.lightest w.at
  have whole := (s.leaves wf).total w.at
  have part := left.total w.at
  rw [fall]
  simp only [Instance.greatestFall, lightest] at fall
  rw [total_append, total_cons] at whole
  cases h <;> simp [Heading.upTo, Heading.sign] at part ⊢ <;> omega

end Pegsat.Search
