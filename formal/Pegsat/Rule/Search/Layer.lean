import Pegsat.Basic.Check
import Pegsat.Proof
import Pegsat.Rule.Search.Bits
/-! A layer of positions: how it is read, and a hash table that need only never invent a member. -/
namespace Pegsat.Search

structure Layer where
  positions : List Nat
  /-- What an unused slot holds. -/
  unused : Nat
  slots : Array Nat
  listed : ∀ x ∈ slots, x = unused ∨ x ∈ positions

@[inline] def firstSlot (size x : Nat) : Nat :=
  ((((UInt64.ofNat (x % 2654435761) * 0x9E3779B97F4A7C15) >>> 32) * UInt64.ofNat size) >>> 32).toNat

def probe (slots : Array Nat) (unused x : Nat) : (tries slot : Nat) → Nat
  | 0, slot => slot
  | tries + 1, slot =>
    let held := slots.getD slot unused
    if held = x ∨ held = unused then slot
    else probe slots unused x tries (if slot + 1 = slots.size then 0 else slot + 1)

@[inline] def slotFor (slots : Array Nat) (unused x : Nat) : Nat :=
  probe slots unused x slots.size (firstSlot slots.size x)

def Layer.of (unused : Nat) (positions : List Nat) : Layer where
  positions
  unused
  slots := positions.foldl (fun slots x => slots.setIfInBounds (slotFor slots unused x) x)
    (.replicate (3 * positions.length + 1) unused)
  listed := List.foldlRecOn (motive := fun slots : Array Nat => ∀ x ∈ slots, x = unused ∨ x ∈ positions) _ _
    (by simp) fun _ before _ listed _ held => by grind [Array.mem_or_eq_of_mem_setIfInBounds held]

@[inline] def Layer.has (layer : Layer) (x : Nat) : Bool :=
  x != layer.unused && layer.slots.getD (slotFor layer.slots layer.unused x) layer.unused == x

theorem Layer.mem_of_has {layer : Layer} {x} (h : layer.has x) : x ∈ layer.positions := by
  have := layer.listed x
  simp only [Layer.has, Bool.and_eq_true, bne_iff_ne, beq_iff_eq, Array.getD_eq_getD_getElem?,
    Option.getD_eq_iff] at h
  obtain ⟨used, held | ⟨-, same⟩⟩ := h
  · exact (this (Array.mem_of_getElem? held)).resolve_left used
  · exact absurd same.symm used

def readChanges (numbers : Numbers) (bits : Nat) : (count place position : Nat) → Check Nat
  | 0, _, position => pure position
  | count + 1, place, position => do
    let cell ← expect numbers[place]? "the proof data ends early"
    require (cell < bits) "a position of the search has a peg outside the instance"
    readChanges numbers bits count (place + 1) (position ^^^ bit cell)

/-- Reads `size` positions from `place` on, and also returns the place after them. -/
@[specialize] def readLayer (numbers : Numbers) (bits : Nat) (canonical : Nat → Nat) :
    (size place previous : Nat) → (found : List Nat) → Check (List Nat × Nat)
  | 0, place, _, found => pure (found, place)
  | size + 1, place, previous, found => do
    let count ← expect numbers[place]? "the proof data ends early"
    require (count ≤ bits) "a position of the search changes too many cells"
    let position ← readChanges numbers bits count (place + 1) previous
    readLayer numbers bits canonical size (place + 1 + count) position (canonical position :: found)

end Pegsat.Search
