import Pegsat.Rule.Pagoda
/-! Cases on how often a jump is played, closed by weights that charge for those bounds. -/
namespace Pegsat.Counts

/-- How often a jump may be played. -/
structure Range where
  jump : Jump Nat
  least : Nat := 0
  most : Option Nat := none

def Range.Fits (r : Range) (game : List (Jump Nat)) : Prop :=
  r.least ≤ game.count r.jump ∧ ∀ most ∈ r.most, game.count r.jump ≤ most

def Range.atMost (j : Jump Nat) (k : Nat) (r : Range) : Range :=
  if r.jump = j then { r with most := some (min k (r.most.getD k)) } else r

def Range.over (j : Jump Nat) (k : Nat) (r : Range) : Range :=
  if r.jump = j then { r with least := max (k + 1) r.least } else r

def Range.leastCost (weights : Weights) (r : Range) : Int :=
  let cost := r.jump.cost weights.at
  cost * (if 0 ≤ cost then r.least else r.most.getD 0 : Nat)

def checkLeaf (i : Instance) (slack : Weights → Int) (ranges : List Range) (weights : Weights) :
    Check Unit := do
  i.requireOneForEachCell weights
  requireEach ranges fun r =>
    require (r.most.isSome || 0 ≤ r.jump.cost weights.at)
      s!"{(r.jump.map i.cell).name} raises a pagoda's total"
  require (slack weights < total (Range.leastCost weights) ranges) "the jumps of a case fit the slack"

/-- Checks the tree with which `nodes` begin, and returns the nodes after it. -/
def checkTree (i : Instance) (slack : Weights → Int) :
    (levels : Nat) → List Range → (nodes : List Count) → Check (List Count)
  | 0, _, _ => throw (.rejected "the cases on counts are too deep")
  | _, _, [] => throw (.rejected "a case on a count is left open")
  | _ + 1, ranges, .pagoda weights :: rest => (fun _ => rest) <$> checkLeaf i slack ranges weights
  | levels + 1, ranges, .split jump k :: rest => do
    let j ← expect (i.jumps.find? fun j => i.cell j.source == jump.source && j.map i.cell == jump)
      s!"{jump.name} is no jump of the instance"
    let rest ← checkTree i slack levels (ranges.map (Range.atMost j k)) rest
    checkTree i slack levels (ranges.map (Range.over j k)) rest

def checkAgainst (i : Instance) (slack : Weights → Int) (nodes : List Count) : Check Unit := do
  let rest ← checkTree i slack 1001 (i.jumps.map ({ jump := · })) nodes
  require rest.isEmpty "the cases on counts go on after their end"

def check (i : Instance) : List Count → Check Unit := checkAgainst i (i.greatestFall ·)

private theorem total_by_count {jumps game : List (Jump Nat)} (cost : Jump Nat → Int) (distinct : jumps.Nodup)
    (among : ∀ j ∈ game, j ∈ jumps) : total (fun j => cost j * game.count j) jumps = total cost game := by
  induction jumps generalizing game with
  | nil => simp [List.eq_nil_iff_forall_not_mem.2 fun j h => nomatch among j h]
  | cons j jumps ih =>
    have ⟨fresh, distinct⟩ := List.nodup_cons.1 distinct
    have split : total cost game = cost j * game.count j + total cost (game.filter (· != j)) := by
      clear among ih
      induction game with
      | nil => simp
      | cons k game ih => by_cases same : k = j <;> simp [same, ih, Int.mul_add] <;> omega
    rw [split, ← ih distinct (by grind), total_cons]
    exact congrArg (_ + List.sum ·) (List.map_congr_left fun k h => by rw [List.count_filter]; grind)

variable {i : Instance} {game : List (Jump Nat)} {ranges : List Range} {slack : Weights → Int}

/-- The game plays jumps of the instance, in any order, and under any weights they fit the slack. -/
structure Affords (i : Instance) (slack : Weights → Int) (game : List (Jump Nat)) : Prop where
  distinct : i.jumps.Nodup
  among : ∀ j ∈ game, j ∈ i.jumps
  within : ∀ weights, total (Jump.cost weights.at) game ≤ slack weights

private theorem checkLeaf_sound {weights} (h : checkLeaf i slack ranges weights = .ok ())
    (affords : Affords i slack game) (all : ranges.map (·.jump) = i.jumps) (fit : ∀ r ∈ ranges, r.Fits game) :
    False := by
  simp [checkLeaf] at h
  have ⟨_, bounded, _⟩ := h
  have := affords.within weights
  rw [← total_by_count _ affords.distinct affords.among, ← all, total, List.map_map] at this
  refine absurd (Int.le_trans (total_le_total (weight := Range.leastCost weights) fun r h => ?_) this)
    (by omega)
  have ⟨least, most⟩ := fit r h
  simp only [Range.leastCost, Function.comp]
  split
  next positive => exact Int.mul_le_mul_of_nonneg_left (by omega) positive
  next negative =>
    have ⟨k, bound⟩ := Option.isSome_iff_exists.1 ((bounded r h).resolve_right negative)
    exact Int.mul_le_mul_of_nonpos_left (by omega) (by simpa [bound] using most)

private theorem checkTree_sound {levels nodes rest} (h : checkTree i slack levels ranges nodes = .ok rest)
    (affords : Affords i slack game) (all : ranges.map (·.jump) = i.jumps)
    (fit : ∀ r ∈ ranges, r.Fits game) : False := by
  induction levels generalizing ranges nodes rest with
  | zero => simp [checkTree] at h
  | succ levels ih =>
    match nodes with
    | [] => simp [checkTree] at h
    | .pagoda _ :: _ => simp [checkTree] at h; exact checkLeaf_sound h.1 affords all fit
    | .split _ k :: _ =>
      simp only [checkTree, bind_ok] at h
      have ⟨j, _, _, few, many⟩ := h
      by_cases game.count j ≤ k
      · refine ih few (by rw [← all]; simp [Range.atMost, apply_ite]) (List.forall_mem_map.2 fun r h => ?_)
        have := fit r h
        unfold Range.atMost; split
        · cases bound : r.most <;> simp_all [Range.Fits, Nat.le_min]
        · exact this
      · refine ih many (by rw [← all]; simp [Range.over, apply_ite]) (List.forall_mem_map.2 fun r h => ?_)
        have := fit r h
        unfold Range.over; split <;> grind [Range.Fits]

theorem checkAgainst_sound {nodes} (h : checkAgainst i slack nodes = .ok ()) :
    ¬ Affords i slack game := fun affords =>
  have ⟨_, tree, _⟩ := bind_ok.1 h
  checkTree_sound tree affords (by simp [Function.comp_def]) (by simp [Range.Fits])

theorem sound {nodes} (h : check i nodes = .ok ()) (wf : i.WellFormed) : i.Lost := fun _ solved =>
  checkAgainst_sound h ⟨wf.jumps_nodup, solved.isGame.allowed, fun _ => solved.cost_le wf (Int.le_refl _)⟩

end Pegsat.Counts
