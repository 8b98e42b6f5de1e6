import Pegsat.Basic.CellSet
import Pegsat.Instance
/-! Pagodas: weights whose total no playable jump raises. -/
namespace Pegsat

/-- The least total of from `least` to `most` of the `ascending` numbers. -/
def leastTotal : (ascending : List Int) → (least most : Nat) → Int
  | w :: rest, least, most + 1 =>
    if 0 < least ∨ w < 0 then w + leastTotal rest (least - 1) most else 0
  | _, _, _ => 0

/-- The least total weight of a member. -/
def Family.lightest (f : Family) (weight : Nat → Int) : Option Int :=
  f.optionalPegs.map fun (least, most) =>
    total weight f.required + leastTotal (sortedBy (· ≤ ·) (f.optional.map weight)) least most

/-- The most by which a solution can lower the total of any weights, if its start weighs at most `start`. -/
def Instance.greatestFall (i : Instance) (weights : Weights) (start := total weights.at i.start) : Int :=
  match i.goal.lightest weights.at with
  | some goal => start - goal
  | none => -1

def Instance.requireOneForEachCell (i : Instance) (weights : Weights) : Check Unit :=
  require (weights.size == i.cells.size) s!"a pagoda has {weights.size} weights for {i.cells.size} cells"

/-- Checks that the weights are a pagoda, and returns its slack. -/
def Instance.slack (i : Instance) (weights : Weights) (start := total weights.at i.start) : Check Int := do
  i.requireOneForEachCell weights
  requireEach i.jumps fun j =>
    require (0 ≤ j.cost weights.at) s!"{(j.map i.cell).name} raises a pagoda's total"
  pure (i.greatestFall weights start)

private theorem leastTotal_le {ascending chosen : List Int} {least most : Nat}
    (sorted : ascending.Pairwise (· ≤ ·)) (part : chosen.Sublist ascending)
    (enough : least ≤ chosen.length) (few : chosen.length ≤ most) :
    leastTotal ascending least most ≤ total id chosen := by
  induction ascending generalizing chosen least most with
  | nil => simp_all [leastTotal]
  | cons w rest ih =>
    have ⟨lightest, sorted⟩ := List.pairwise_cons.1 sorted
    have heavy c (h : c ∈ chosen) : w ≤ c := by have := part.subset h; grind
    match most, chosen with
    | 0, [] => simp [leastTotal]
    | most + 1, [] =>
      have := @ih [] (least - 1) most sorted (by simp) (by grind) (by simp)
      simp_all [leastTotal]; omega
    | most + 1, c :: others =>
      have := @ih others (least - 1) most sorted part.tail (by grind) (by grind)
      have := heavy c (by simp)
      unfold leastTotal; split
      · simp; omega
      · exact total_nonneg fun c h => by have := heavy c h; simp; omega

variable {f : Family} {p : Position Nat} {i : Instance} {game : List (Jump Nat)} {weights : Weights}
  {start : Int}

theorem leastTotal_sorted_le {α} {items chosen : List α} {least most : Nat} (weight : α → Int)
    (part : chosen.Sublist items) (enough : least ≤ chosen.length) (few : chosen.length ≤ most) :
    leastTotal (sortedBy (· ≤ ·) (items.map weight)) least most ≤ total weight chosen := by
  have ⟨sorted, same, part⟩ := List.exists_perm_sublist (part.map weight) (sortedBy_perm (· ≤ ·) _).symm
  have length := same.length_eq
  rw [List.length_map] at length
  have := leastTotal_le (least := least) (most := most) (sortedBy_ascending _) part (by omega) (by omega)
  rw [total_perm same] at this
  simpa [total] using this

theorem Family.Has.lightest (h : f.Has p) (weight : Nat → Int) :
    ∃ least, f.lightest weight = some least ∧ least ≤ total weight (f.pegs p) := by
  have ⟨_, _, range, enough, few⟩ := h.optionalPegs
  refine ⟨_, by rw [Family.lightest, range]; rfl, ?_⟩
  simpa [Family.pegs] using leastTotal_sorted_le weight List.filter_sublist enough few

/-- Under any weights, the jumps of a solution cost at most the greatest fall. -/
theorem Instance.IsSolvedBy.cost_le (h : i.IsSolvedBy game) (wf : i.WellFormed)
    (light : total weights.at i.start ≤ start) :
    total (Jump.cost weights.at) game ≤ i.greatestFall weights start := by
  have ⟨_, lightest, _⟩ := h.goal.lightest weights.at
  have := (h.leaves wf).total weights.at
  simp only [Instance.greatestFall, lightest]; omega

theorem Instance.slack_ok {slack} (h : i.slack weights start = .ok slack) :
    (∀ j ∈ i.jumps, 0 ≤ j.cost weights.at) ∧ i.greatestFall weights start = slack := by
  simp [Instance.slack] at h; exact h.2

theorem Instance.IsSolvedBy.within_slack {slack} (h : i.IsSolvedBy game) (wf : i.WellFormed)
    (light : total weights.at i.start ≤ start) (pagoda : i.slack weights start = .ok slack) :
    (∀ j ∈ game, 0 ≤ j.cost weights.at) ∧ total (Jump.cost weights.at) game ≤ slack :=
  have ⟨costs, fall⟩ := Instance.slack_ok pagoda
  ⟨fun j played => costs j (h.isGame.allowed j played), fall ▸ h.cost_le wf light⟩

def Pagoda.check (i : Instance) (weights : Weights) (start := total weights.at i.start) : Check Unit := do
  let slack ← i.slack weights start
  require (slack < 0) s!"the pagoda leaves a slack of {slack}, which refutes nothing"

theorem Pagoda.sound (light : total weights.at i.start ≤ start) (h : Pagoda.check i weights start = .ok ())
    (wf : i.WellFormed) : i.Lost := by
  intro game solved
  simp [Pagoda.check] at h
  have ⟨_, pagoda, _⟩ := h
  have ⟨costs, _⟩ := solved.within_slack wf light pagoda
  have := total_nonneg costs
  omega

end Pegsat
