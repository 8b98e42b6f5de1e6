import Pegsat.Rule.Search.Canonical
import Pegsat.Rule.Search.Guards
/-! A step: a jump, played forwards or backwards on the bits of a position. -/
namespace Pegsat.Search

structure Step where
  /-- The end of the jump that holds a peg beforehand. -/
  mover : Nat
  over : Nat
  landing : Nat
  /-- The flag that forbids it. If it is not postponed, this is the bit after the last flag. -/
  flag : Nat
  /-- Its three cells, and their images under each symmetry. -/
  change : Nat
  changes : List Nat
  /-- The flags of the postponed jumps that share a cell with it. -/
  clears : Nat
  costs : List Nat

def Step.of (i : Instance) (maps : List (Array Nat)) (guards : List Weights) (h : Heading) (j : Jump Nat) :
    Step where
  mover := if h = .forward then j.source else j.target
  over := j.over
  landing := if h = .forward then j.target else j.source
  flag := i.cells.size + i.postponed.idxOf j
  change := bitsOf id j.cells
  changes := images maps j.cells
  clears := bitsOf (i.cells.size + ·) <|
    (List.range i.postponed.length).filter fun k => i.postponed[k]?.any j.meets
  costs := (trios guards).map (packedCost j)

/-- Whether it can be played, given that its mover is there. -/
@[inline] def Step.isOpen (step : Step) (isForward : Bool) (words : Array Nat) : Bool :=
  hasBit words step.over == isForward && !hasBit words step.landing && !hasBit words step.flag

@[inline] def Step.play (step : Step) (x : Nat) : Nat := without (x ^^^ step.change) step.clears

variable {i : Instance} {maps : List (Array Nat)} {guards : List Weights} {h : Heading}
  {done rest : List (Jump Nat)} {j : Jump Nat}

private theorem met_of_waits (waits : Waits j (done ++ j :: rest)) : done.any (·.meets j) := by
  induction done <;> grind [Waits]

private theorem testBit_clears {c} : (Step.of i maps guards h j).clears.testBit c =
    (decide (i.cells.size ≤ c) && i.postponed[c - i.cells.size]?.any j.meets) := by
  rw [Bool.eq_iff_iff]
  simp only [Step.of, testBit_bitsOf, decide_eq_true_eq, List.mem_filter, List.mem_range, Bool.and_eq_true]
  refine ⟨by rintro ⟨k, met, rfl⟩; simpa using met.2, fun ⟨_, met⟩ => ⟨_, ⟨?_, met⟩, by omega⟩⟩
  exact Decidable.by_contra fun far => by simp [List.getElem?_eq_none (Nat.le_of_not_lt far)] at met

theorem Step.testBit_play {x c} (near : c < i.cells.size) :
    ((Step.of i maps guards h j).play x).testBit c = (x.testBit c ^^ decide (c ∈ j.cells)) := by
  rw [Step.play, testBit_without, testBit_clears]
  simp [Step.of, Nat.not_le_of_lt near]

theorem Step.play_encode (wf : i.WellFormed) (s : Solves i (done ++ j :: rest)) :
    (Step.of i maps guards h j).play (encode i (h.waiting i) (h.upTo done j)) =
      encode i (h.waiting i) (h.past done j) := by
  have ⟨allowed, legal, _⟩ := (isGame_append.1 s.isGame).2
  refine Nat.eq_of_testBit_eq fun c => ?_
  by_cases near : c < i.cells.size
  · rw [Step.testBit_play near, testBit_encode, testBit_encode, if_pos near, if_pos near]
    unfold Jump.IsLegal at legal
    cases h <;> simp [Heading.upTo, Heading.past, Jump.play, Jump.cells] <;> grind
  · have apart : c ∉ j.cells := mt (wf.jumps_lt j allowed c) near
    rw [Step.play, testBit_without, testBit_clears, Nat.testBit_xor, testBit_encode, testBit_encode,
      if_neg near, if_neg near]
    cases h
    · simp only [Heading.waiting]
      cases i.postponed[c - i.cells.size]? <;>
        simp [Heading.upTo, Heading.past, Step.of, apart, Nat.le_of_not_lt near]
    · simp [Heading.waiting, Step.of, apart]

theorem Step.isOpen_encode (wf : i.WellFormed) (s : Solves i (done ++ j :: rest)) :
    let step := Step.of i maps guards h j
    let x := encode i (h.waiting i) (h.upTo done j)
    step.mover ∈ (Layout.of i).pegs x ∧ step.isOpen (h = .forward) ((Layout.of i).words x).toArray := by
  have ⟨allowed, legal, _⟩ := (isGame_append.1 s.isGame).2
  have near := wf.jumps_lt j allowed
  simp only [Jump.cells, List.forall_mem_cons] at near
  have has x c (h : c ≤ i.cells.size + i.postponed.length) :
      hasBit ((Layout.of i).words x).toArray c = x.testBit c :=
    hasBit_wordsOf (by simp only [Layout.of]; omega)
  have unflagged : (encode i (h.waiting i) (h.upTo done j)).testBit (i.cells.size + i.postponed.idxOf j) =
      false := by
    rw [testBit_encode, if_neg (by omega), Nat.add_sub_cancel_left]
    cases h
    · by_cases postponed : j ∈ i.postponed
      · have := List.idxOf_lt_length_of_mem postponed
        simp [Heading.waiting, Heading.upTo, this, met_of_waits (s.waits j postponed)]
      · simp [Heading.waiting, List.idxOf_eq_length postponed]
    · rfl
  have := List.idxOf_le_length (a := j) (l := i.postponed)
  simp only [Step.isOpen, Step.of]
  rw [has _ _ (by omega), has _ _ (by split <;> omega), has _ _ (by omega), unflagged]
  unfold Jump.IsLegal at legal
  clear has unflagged this
  cases h <;> simp [testBit_encode, near, Heading.upTo, Jump.play] <;> grind

end Pegsat.Search
