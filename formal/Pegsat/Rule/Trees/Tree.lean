/-! What a merging tree uses up, with its set of named pegs as the bits of a word. -/
namespace Pegsat.Trees

structure Tree where
  /-- A bit for each named peg. -/
  pegs : UInt64
  /-- The price of its other pegs. -/
  price : Nat

@[inline] def Tree.join (a b : Tree) : Tree := ⟨a.pegs ||| b.pegs, a.price + b.price⟩

def bit (k : Nat) : UInt64 := 1 <<< UInt64.ofNat k

def Has (set : UInt64) (k : Nat) : Prop := set.toBitVec.getLsbD k

@[inline] def areApart (a b : UInt64) : Bool := a &&& b == 0

@[inline] def isPart (a b : UInt64) : Bool := areApart a (~~~b)

variable {a b : UInt64} {k l : Nat}

theorem Has.lt (h : Has a k) : k < 64 := BitVec.lt_of_getLsbD h

@[simp] theorem has_zero : ¬ Has 0 k := by simp [Has]
@[simp] theorem has_or : Has (a ||| b) k ↔ Has a k ∨ Has b k := by simp [Has]
@[simp] theorem has_and : Has (a &&& b) k ↔ Has a k ∧ Has b k := by simp [Has]
@[simp] theorem has_not : Has (~~~a) k ↔ k < 64 ∧ ¬ Has a k := by simp [Has]

theorem has_bit (small : l < 64) : Has (bit l) k ↔ k = l := by
  have : l % 18446744073709551616 % 64 = l := by omega
  simp [Has, bit, this]; omega

theorem eq_of_has (h : ∀ k, Has a k ↔ Has b k) : a = b :=
  UInt64.toBitVec_inj.1 (BitVec.eq_of_getLsbD_eq fun k _ => Bool.eq_iff_iff.2 (h k))

theorem areApart_iff : areApart a b ↔ ∀ k, Has a k → ¬ Has b k := by
  rw [areApart, beq_iff_eq, ← UInt64.toBitVec_inj, BitVec.eq_of_getLsbD_eq_iff]
  exact ⟨fun h k has => by have := h k has.lt; simp_all [Has], fun h k _ => by simpa [Has] using h k⟩

theorem isPart_iff : isPart a b ↔ ∀ k, Has a k → Has b k := by
  simp only [isPart, areApart_iff, has_not]
  grind [→ Has.lt]

end Pegsat.Trees
