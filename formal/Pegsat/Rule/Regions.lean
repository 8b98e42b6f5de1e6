import Pegsat.Rule.Facts.Weights
import Pegsat.Rule.Moves.Region
/-! Regions as a fact, and the end that counts them against the bound on moves. -/
namespace Pegsat.Regions

/-- Checks that the cells are a region, and returns their numbers. -/
def numberOne (i : Instance) (cells : List Cell) : Check (List Nat) := do
  let region ← cells.mapM i.numberOf
  require (!region.isEmpty && rises region) "a region must list some cells, in reading order"
  requireEach i.jumps fun j => require (j.over ∈ region → j.source ∈ region ∨ j.target ∈ region)
    s!"{(j.map i.cell).name} takes a peg of a region from outside"
  require ((∃ c ∈ region, c ∉ i.goal.required ∧ c ∉ i.goal.optional) ∨
    i.goal.most ≤ region.length ∧ i.goal.most < i.start.length) "a region may stay full to the end"
  pure region

def number (i : Instance) : List (List Cell) → Check (List (List Nat))
  | [] => pure []
  | cells :: rest => do pure ((← numberOne i cells) :: (← number i rest))

/-- Each region that lies within the `free` cells takes them up. -/
def pack (free : List Nat) : List (List Nat) → List (List Nat)
  | [] => []
  | region :: rest =>
    if region.all (· ∈ free) then region :: pack (free.filter (· ∉ region)) rest else pack free rest

def record (i : Instance) (listed : List (List Cell)) : Check Instance := do
  let regions ← number i listed
  require (regions.all fun region => region ≠ [] ∧ region.all (· < i.cells.size)) "a region is off the board"
  pure { i with regions, packing := pack (i.start.filter (i.moving ≠ some ·)) regions }

private theorem pack_ok {free regions} (distinct : ∀ region ∈ regions, List.Nodup region) :
    (pack free regions).flatten.Nodup ∧ ∀ region ∈ pack free regions, region ∈ regions ∧ ∀ c ∈ region, c ∈ free := by
  induction regions generalizing free with
  | nil => simp [pack]
  | cons region rest ih =>
    have ⟨own, others⟩ := List.forall_mem_cons.1 distinct
    have skipped := @ih free others
    have taken := @ih (free.filter (· ∉ region)) others
    unfold pack; split
    · simp only [List.flatten_cons, List.nodup_append, List.mem_flatten]; clear ih skipped; grind
    · clear ih taken; grind

def check (i : Instance) : Check Unit :=
  require (i.maxMoves.any (· < i.packing.length))
    s!"the problem allows a move for each of {i.packing.length} regions"

variable {i narrowed : Instance} {listed : List (List Cell)}

theorem number_ok {regions} (h : number i listed = .ok regions) : ∀ region ∈ regions, IsRegion i region := by
  induction listed generalizing regions with
  | nil => simp_all [number]
  | cons cells rest ih =>
    simp only [number, numberOne, bind_ok, pure_ok, require_ok, requireEach_ok, exists_unit, decide_eq_true_eq,
      Bool.and_eq_true] at h
    obtain ⟨_, ⟨region, -, sorted, closed, cannotStay, rfl⟩, _, others, rfl⟩ := h
    exact List.forall_mem_cons.2 ⟨⟨nodup_of_rises sorted.2, closed, cannotStay⟩, ih others⟩

theorem record_sound {q game numbered} (h : record i listed = .ok narrowed) (m : i.Mirrors q game numbered) :
    narrowed.Mirrors q game numbered := by
  simp only [record, bind_ok, pure_ok, require_ok, exists_unit, List.all_eq_true, decide_eq_true_eq] at h
  obtain ⟨regions, checked, near, rfl⟩ := h
  have ⟨apart, packed⟩ := pack_ok (free := i.start.filter (i.moving ≠ some ·)) (number_ok checked · · |>.nodup)
  refine ⟨{ m.wellFormed with }, { m.solved with
    regions := fun region mem => ⟨(near region mem).1, (near region mem).2,
      (number_ok checked region mem).closed.subset m.solved.isGame.allowed⟩
    packing := ⟨apart, fun region mem => ?_⟩ }, m.ends⟩
  have isRegion := number_ok checked region (packed region mem).1
  have resting c (inside : c ∈ region) : c ∈ i.start ∧ i.moving ≠ some c := by
    simpa using (packed region mem).2 c inside
  have full : IsFull (pegsOn i.start) region := fun c inside => pegsOn_eq_true.2 (resting c inside).1
  refine ⟨fun c inside => (resting c inside).1, fun c moving inside => (resting c inside).2 moving,
    isRegion.closed.subset m.solved.isGame.allowed, isRegion.left full m.solved.isGame m.solved.goal ?_⟩
  rintro rfl
  obtain ⟨c, inside, forbidden⟩ | ⟨-, many⟩ := isRegion.cannotStay
  · exact (m.solved.goal.allowed c (full c inside)).elim forbidden.1 forbidden.2
  · have := (m.solved.length m.wellFormed).1
    simp only [Instance.fewestJumps, List.length_nil] at this; omega

private theorem length_le {game} (solved : i.IsSolvedBy game) : i.packing.length ≤ moves i.moving game :=
  have ⟨_, _, cut⟩ := exists_cut i.moving game
  cut.count ▸ (areApart_of_nodup solved.packing.1).length_le fun region mem =>
    ((solved.packing.2 region mem).begun cut solved.isGame).2

theorem sound (h : check i = .ok ()) (_ : i.WellFormed) : i.Lost := fun _ solved => by
  have ⟨most, bound, few⟩ := (Option.any_eq_true ..).1 (require_ok.1 h)
  have := solved.brief most bound
  have := length_le solved
  have := of_decide_eq_true few
  omega

end Pegsat.Regions
