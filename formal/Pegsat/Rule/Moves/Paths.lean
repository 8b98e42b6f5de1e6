import Pegsat.Rule.Moves.Guards
/-! Paths: all that one move could do, whatever the position. None may lower a guard by more than the unit. -/
namespace Pegsat.MoveSearch
open Search

/-- The cell on which a path ends, and in rising order those that it passes over. -/
abbrev Path := Nat × List Nat

def Path.push (path : Path) (j : Jump Nat) : Path := (j.target, sortedBy (· ≤ ·) (j.over :: path.2))

/-- The paths with one more jump. Those that differ only in the order of their jumps are listed once. -/
def longer (leaving : Array (List (Jump Nat))) (paths : List Path) : List Path :=
  withoutRepeats <| sortedBy (fun a b => (compare (a.1 :: a.2) (b.1 :: b.2)).isLE) <| paths.flatMap fun path =>
    ((leaving.getD path.1 []).filter (·.over ∉ path.2)).map path.push

/-- Tests every path that goes on from these. No path is as long as the `fuel` that it is given. -/
def allLonger (leaving : Array (List (Jump Nat))) (test : Path → Bool) : (fuel : Nat) → List Path → Bool
  | _, [] => true
  | 0, _ => false
  | fuel + 1, paths => let paths := longer leaving paths; paths.all test && allLonger leaving test fuel paths

def Path.fall (path : Path) (weights : Weights) : Int := sumOf weights.at path.2 - weights.at path.1

def checkPaths (i : Instance) (unit : Nat) (guards : List Guard) : Check Unit :=
  let leaving := byCell i.cells.size Jump.source i.jumps
  -- A large board has too many paths, and so can have no guard.
  requireEach (if guards.isEmpty then [] else .range i.cells.size) fun start =>
    let rooms := guards.map fun guard =>
      (guard.cells, (unit : Int) - guard.bonus (start ∈ ·.cells) - guard.cells.at start)
    require (allLonger leaving (fun path => rooms.all fun room => path.fall room.1 ≤ room.2)
      (i.cells.size + 1) [(start, [])]) "a move lowers a guard by more than the unit"

variable {i : Instance} {run : List (Jump Nat)} {path : Path}

private theorem allLonger_sound {test fuel paths} (wf : i.WellFormed)
    (h : allLonger (byCell i.cells.size Jump.source i.jumps) test fuel paths) (mem : path ∈ paths)
    (some : run ≠ []) (isRun : IsRun path.1 run) (playable : ∀ j ∈ run, j ∈ i.jumps)
    (distinct : (run.map (·.over)).Nodup) (new : ∀ j ∈ run, j.over ∉ path.2) :
    test (run.foldl Path.push path) := by
  induction run generalizing fuel paths path with
  | nil => contradiction
  | cons j rest ih =>
    match fuel, paths with
    | 0, _ :: _ => cases h
    | fuel + 1, first :: others =>
    simp only [allLonger, Bool.and_eq_true, List.all_eq_true] at h
    simp only [List.forall_mem_cons] at playable new
    have next : path.push j ∈ longer (byCell i.cells.size Jump.source i.jumps) (first :: others) := by
      rw [longer, mem_withoutRepeats, mem_sortedBy]
      exact List.mem_flatMap.2 ⟨path, mem, List.mem_map_of_mem <| List.mem_filter.2 ⟨mem_byCell.2
        ⟨isRun.1 ▸ wf.jumps_lt j playable.1 _ (by simp [Jump.cells]), playable.1, isRun.1⟩,
          decide_eq_true new.1⟩⟩
    by_cases last : rest = []
    · exact last ▸ h.1 _ next
    have ⟨once, distinct⟩ := List.nodup_cons.1 distinct
    refine ih h.2 next last isRun.2 playable.2 distinct fun k later => ?_
    simpa [Path.push, new.2 k later] using fun same => once (List.mem_map.2 ⟨k, later, same⟩)

private theorem fall_foldl (isRun : IsRun path.1 run) (weights : Weights) :
    (run.foldl Path.push path).fall weights = path.fall weights + total (Jump.cost weights.at) run := by
  induction run generalizing path with
  | nil => simp
  | cons j rest ih =>
    rw [List.foldl_cons, ih (path := path.push j) isRun.2]
    simp only [Path.fall, Path.push, sumOf_eq, total_perm (sortedBy_perm ..), total_cons, Jump.cost, isRun.1]
    omega

theorem checkPaths_ok {unit guards guard} (h : checkPaths i unit guards = .ok ()) (wf : i.WellFormed)
    (listed : guard ∈ guards) (start run) (some : run ≠ []) (isRun : IsRun start run)
    (playable : ∀ j ∈ run, j ∈ i.jumps) (distinct : (run.map (·.over)).Nodup) :
    guard.bonus (start ∈ ·.cells) + total (Jump.cost guard.cells.at) run ≤ unit := by
  have near : start < i.cells.size := by
    obtain ⟨j, _, rfl⟩ := List.exists_cons_of_ne_nil some
    exact isRun.1 ▸ wf.jumps_lt j (playable j List.mem_cons_self) _ (by simp [Jump.cells])
  have all := require_ok.1 (requireEach_ok.1 h start (by simpa [List.ne_nil_of_mem listed]))
  have := of_decide_eq_true <| List.all_eq_true.1
    (allLonger_sound wf all List.mem_cons_self some isRun playable distinct (by simp)) _
    (List.mem_map_of_mem listed)
  rw [fall_foldl isRun] at this
  simp only [Path.fall, sumOf_eq, total_nil] at this; omega

end Pegsat.MoveSearch
