import Pegsat.Rule.Moves.Complete
import Pegsat.Rule.Moves.Paths
import Pegsat.Rule.Regions
/-! A search by moves. The certificate lists no position: the checker tries every game within the bound. -/
namespace Pegsat.MoveSearch
open Search

def checkSizes (i : Instance) (search : MoveSearch) : Check Unit := do
  require ((Layout.of i).bits ≤ 16384) "a search has over 16384 cells"
  require i.maxMoves.isSome "a search by moves needs a bound on them"
  require (search.regions.length ≤ 128) "a search has over 128 regions"
  require (0 < search.unit && search.unit < 2 ^ 15) "the unit of a search by moves must be from 1 to 32767"
  requireEach search.guards fun guard => do
    require (guard.cells.size == i.cells.size && guard.regions.length == search.regions.length)
      "a guard needs one weight for each cell and for each region"
    require ((guard.cells.toList.map Int.natAbs).sum + guard.regions.sum < 2 ^ 15)
      "a guard's weights are too large"

/-- The start, and whatever a peg that is in the middle of a move can make of it. -/
def firstStops (i : Instance) (w : Walk) : Stops :=
  let x := bitsOf id i.start
  let load := w.hints.empty (w.unit * i.mostMoves) + w.hints.weigh x i.start
  w.play i.mostMoves x load i.moving.toList (.insert ∅ x)

def check (i : Instance) (search : MoveSearch) : Check Unit := do
  checkSizes i search
  checkSymmetries i search.symmetries
  let regions := (← Regions.number i search.regions).map Region.of
  let guards := search.guards.map (Guard.of i regions)
  checkPaths i search.unit guards
  let w := Walk.of i search.symmetries regions search.unit guards
  require (w.missesGoal i.mostMoves ∅ (firstStops i w).toList) "the search reaches the goal within the bound"

variable {i : Instance} {game : List (Jump Nat)} {w : Walk}

private theorem firstStops_win (valid : w.IsValid i) (solved : i.IsSolvedBy game) :
    SomeWins i i.mostMoves (firstStops i w) := by
  have few := solved.moves_le valid.wellFormed
  obtain ⟨free, paid, rfl, goesOn, areMoves, count⟩ := exists_cut i.moving game
  have start : (bitsOf id i.start).testBit = pegsOn i.start := funext fun _ => by simp [pegsOn]
  by_cases none : free = []
  · subst none
    exact Walk.play_keeps ⟨_, Std.TreeSet.mem_insert_self, paid,
      start ▸ ⟨areMoves, solved.isGame, solved.goal⟩, count ▸ few⟩
  · have ⟨c, moving, run⟩ := goesOn.resolve_left none
    exact Walk.play_gains (paid := paid) valid
      (start ▸ ⟨List.forall_mem_cons.2 ⟨⟨none, c, run⟩, areMoves⟩, solved.isGame, solved.goal⟩) run
      (Option.mem_toList.2 moving) (count ▸ few) (Nat.le_refl _)

theorem sound {search} (h : check i search = .ok ()) (wf : i.WellFormed) : i.Lost := by
  intro game solved
  simp only [check, bind_ok, require_ok, exists_unit] at h
  obtain ⟨-, symmetric, numbered, checked, paths, missed⟩ := h
  have regions : ∀ region ∈ numbered.map Region.of, IsRegion i region.cells :=
    List.forall_mem_map.2 (Regions.number_ok checked)
  generalize numbered.map Region.of = all at *
  have valid : (Walk.of i search.symmetries all search.unit (search.guards.map (Guard.of i all))).IsValid i := by
    refine ⟨wf, rfl, rfl, checkSymmetries_ok symmetric, regions, fun guard mem => ?_, fun j playable =>
      ⟨_, mem_byCell.2 ⟨wf.jumps_lt j playable _ (by simp [Jump.cells]), List.mem_map_of_mem playable, rfl⟩⟩⟩
    have listed := List.mem_toArray.1 mem
    obtain ⟨_, -, rfl⟩ := List.mem_map.1 listed
    exact ⟨fun region mem => regions _ (List.of_mem_zip (List.mem_filter.1 mem).1).1, fun _ => Guard.goal_of,
      checkPaths_ok paths wf listed⟩
  have ⟨x, mem, wins⟩ := firstStops_win valid solved
  exact Walk.missesGoal_sound valid missed (Nat.le_refl _) (by simp [SomeWins]) x
    (Std.TreeSet.mem_toList.2 mem) wins

end Pegsat.MoveSearch
