import Pegsat.Rule.Pagoda
import Pegsat.Rule.Search.Solution
/-! The guards of a side. They are tested in threes, each in a lane of 16 bits of one number. -/
namespace Pegsat.Search

def trios : List Weights → List (List Weights)
  | a :: b :: c :: rest => [a, b, c] :: trios rest
  | [] => []
  | few => [few]

def pack (lane : Weights → Int) : List Weights → Int
  | [] => 0
  | weights :: rest => lane weights + 2 ^ 16 * pack lane rest

/-- Only 48 bits of a sum count, so a negative number may wrap around. -/
def wrapped (lane : Weights → Int) (trio : List Weights) : Nat := (pack lane trio % 2 ^ 48).toNat

/-- In each lane, a position's load and a jump's cost add up to 2^15 - 1 less the margin of the result.
So the lane's top bit is set if that margin is negative. -/
structure Trio where
  /-- The load of the empty board. -/
  base : Nat
  /-- For each cell, what a peg on it adds to the load. -/
  columns : Array Nat

def Heading.sign : Heading → Int
  | .forward => -1
  | .backward => 1

def Trio.of (i : Instance) (h : Heading) (trio : List Weights) : Trio where
  base := wrapped (fun weights => 2 ^ 15 - 1 - h.sign * total weights.at i.start -
    if h = .forward then i.greatestFall weights else 0) trio
  columns := ((List.range i.cells.size).map fun c => wrapped (h.sign * ·.at c) trio).toArray

def Trio.load (trio : Trio) (pegs : List Nat) : Nat :=
  pegs.foldl (fun load c => load + trio.columns.getD c 0) trio.base

def packedCost (j : Jump Nat) : List Weights → Nat := wrapped (j.cost ·.at)

@[inline] def isOverdrawn (sum : Nat) : Bool := UInt64.ofNat sum &&& 0x800080008000 != 0

def excuses : (loads costs : List Nat) → Bool
  | load :: loads, cost :: costs => isOverdrawn (load + cost) || excuses loads costs
  | _, _ => false

def checkGuard (i : Instance) (weights : Weights) : Check Unit := do
  let slack ← i.slack weights
  require ((weights.toList.map Int.natAbs).sum < 2 ^ 14 && slack < 2 ^ 14) "a guard's weights are too large"

variable {a b : Weights → Int} {guards trio : List Weights} {i : Instance} {h : Heading}

private theorem of_mem_trios (mem : trio ∈ trios guards) : trio.length ≤ 3 ∧ ∀ w ∈ trio, w ∈ guards := by
  fun_induction trios
  next ih => obtain rfl | later := List.mem_cons.1 mem <;> simp_all
  next => contradiction
  next few _ _ =>
    obtain rfl := List.mem_singleton.1 mem
    match trio with
    | [] | [_] | [_, _] => simp
    | _ :: _ :: _ :: _ => grind

private theorem add_wrapped {sum : Nat} (same : sum % 2 ^ 48 = pack a trio % 2 ^ 48) :
    (sum + wrapped b trio : Nat) % 2 ^ 48 = pack (fun w => a w + b w) trio % 2 ^ 48 := by
  have : pack (fun w => a w + b w) trio = pack a trio + pack b trio := by
    clear same; induction trio <;> simp only [pack] <;> omega
  rw [this, wrapped]; omega

private theorem sum_columns {pegs : List Nat} {sum : Nat} (inside : ∀ c ∈ pegs, c < i.cells.size)
    (same : sum % 2 ^ 48 = pack a trio % 2 ^ 48) :
    (pegs.foldl (fun load c => load + (Trio.of i h trio).columns.getD c 0) sum : Nat) % 2 ^ 48 =
      pack (fun w => a w + h.sign * total w.at pegs) trio % 2 ^ 48 := by
  induction pegs generalizing a sum with
  | nil => simpa using same
  | cons c pegs ih =>
    have ⟨near, others⟩ := List.forall_mem_cons.1 inside
    have : (Trio.of i h trio).columns.getD c 0 = wrapped (h.sign * ·.at c) trio := by simp [Trio.of, near]
    rw [List.foldl_cons, this, ih others (add_wrapped same)]
    simp [Int.mul_add, Int.add_assoc]

private theorem not_overdrawn {sum : Nat} (same : sum % 2 ^ 48 = pack a trio % 2 ^ 48)
    (three : trio.length ≤ 3) (lanes : ∀ w ∈ trio, 0 ≤ a w ∧ a w < 2 ^ 15) : isOverdrawn sum = false := by
  have clear : sum.testBit 15 = false ∧ sum.testBit 31 = false ∧ sum.testBit 47 = false := by
    simp only [Nat.testBit_eq_decide_div_mod_eq, decide_eq_false_iff_not]
    match trio, three with
    | [], _ | [_], _ | [_, _], _ | [_, _, _], _ =>
      simp only [pack, List.forall_mem_cons] at same lanes; omega
  rw [isOverdrawn, bne_eq_false_iff_eq, ← UInt64.toNat_inj, UInt64.toNat_and, UInt64.toNat_ofNat',
    show UInt64.toNat 0x800080008000 = 2 ^ 15 ||| 2 ^ 31 ||| 2 ^ 47 by decide]
  refine Nat.eq_of_testBit_eq fun k => ?_
  simp only [Nat.testBit_and, Nat.testBit_or, Nat.testBit_two_pow, Nat.testBit_mod_two_pow,
    UInt64.toNat_zero, Nat.zero_testBit]
  clear same lanes; grind only

/-- No guard excuses a jump of a solution. -/
theorem guards_sound {done j rest pegs} (wf : i.WellFormed)
    (checked : ∀ w ∈ guards, checkGuard i w = .ok ()) (s : Solves i (done ++ j :: rest))
    (left : Leaves i.start (h.upTo done j) pegs) (inside : ∀ c ∈ pegs, c < i.cells.size) :
    excuses (((trios guards).map (Trio.of i h)).map (·.load pegs)) ((trios guards).map (packedCost j)) =
      false := by
  suffices ∀ trio ∈ trios guards, isOverdrawn ((Trio.of i h trio).load pegs + packedCost j trio) = false by
    generalize trios guards = all at this
    induction all with
    | nil => rfl
    | cons _ _ ih => exact Bool.or_eq_false_iff.2 ((List.forall_mem_cons.1 this).imp_right ih)
  intro trio listed
  have ⟨three, among⟩ := of_mem_trios listed
  have base a : (wrapped a trio : Int) % 2 ^ 48 = pack a trio % 2 ^ 48 := by rw [wrapped]; omega
  refine not_overdrawn (add_wrapped (sum_columns inside (base _))) three fun w mem => ?_
  have checked := checked w (among w mem)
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
