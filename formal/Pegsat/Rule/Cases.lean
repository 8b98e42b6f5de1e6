import Pegsat.Condition
import Pegsat.Rule.Facts
/-! A split into cases by the finish, by the fate of a peg, by a postponed jump or by the first jump. -/
namespace Pegsat.Cases

def splitsByFinish (conditions : List Condition) : Bool := conditions.any (· matches .finish _)

def finishes (conditions : List Condition) : List Cell :=
  conditions.flatMap fun | .finish cells => cells | _ => []

def openings (conditions : List Condition) : List (Jump Cell) :=
  conditions.flatMap fun | .opening jumps => jumps | _ => []

def postponed? (conditions : List Condition) : Option (Jump Cell) :=
  conditions.reverse.findSome? fun | .postponed j => some j | _ => none

def taken? (conditions : List Condition) : Option Cell :=
  conditions.reverse.findSome? fun | .fate c true => some c | _ => none

def spared (conditions : List Condition) : List Cell :=
  conditions.filterMap fun | .fate c false => some c | _ => none

/-- Checks that the conditions leave out no solution. -/
def checkCover (q : Question) (window : Option (List Cell)) (facts : List Fact)
    (conditions : List Condition) : Check Unit :=
  let covers j := require ((openings conditions).contains j) s!"no case covers the first jump {j.name}"
  if splitsByFinish conditions then do
    require (q.goal matches .atMost 1) "the goal is not one peg anywhere"
    let i ← Instance.of q window facts
    let listed := CellSet.of (finishes conditions)
    requireEach (i.goal.required ++ i.goal.optional) fun k =>
      require (listed.contains (i.cell k)) s!"no case covers a finish on {Cell.name (i.cell k)}"
  else match taken? conditions, postponed? conditions with
    | some c, _ => require ((spared conditions).contains c) s!"no case spares the peg on {Cell.name c}"
    | none, some j => do
      require q.openings.isNone "an opening forbids rearranging a game"
      require q.maxMoves.isNone "a bound on moves forbids rearranging a game"
      require (!q.postponed.contains j) s!"{j.name} is postponed already"
      require q.fates.isEmpty "a case about a peg forbids rearranging a game"
      require q.isPlain "a final sweep or a marked peg forbids rearranging a game"
      covers j
    | none, none => do
      require (!q.isWonAtStart) "the start meets the goal with no jump"
      requireEach q.firstJumps covers

variable {q : Question} {game : List (Jump Cell)} {conditions : List Condition} {j : Jump Cell}

private theorem opening_selects {start} (h : j ∈ openings conditions) :
    ∃ condition ∈ conditions, condition.Selects start (j :: game) := by
  have ⟨condition, among, listed⟩ := List.mem_flatMap.1 h
  cases condition <;> simp at listed
  exact ⟨_, among, j, listed, rfl⟩

private theorem played_early (h : ¬ Waits j game) :
    ∃ before rest, game = before ++ j :: rest ∧ ∀ k ∈ before, k.meets j = false := by
  induction game with
  | nil => exact (h trivial).elim
  | cons k game ih =>
    by_cases same : k = j
    · exact ⟨[], game, by simp [same], by simp⟩
    · simp [Waits, same] at h
      have ⟨before, rest, split, apart⟩ := ih h.2
      exact ⟨k :: before, rest, by simp [split], List.forall_mem_cons.2 ⟨h.1, apart⟩⟩

private theorem waits_to_front {d : Jump Cell} {before rest} (h : Waits d (before ++ j :: rest))
    (other : j ≠ d) :
    Waits d (j :: (before ++ rest)) := by
  induction before <;> grind [Waits]

theorem sound {window facts} (h : checkCover q window facts conditions = .ok ()) (wf : q.WellFormed)
    (solved : q.IsSolvedBy game) :
    ∃ game, q.IsSolvedBy game ∧ ∃ condition ∈ conditions, condition.Selects (pegsOn q.pegs) game := by
  unfold checkCover at h
  split at h
  · simp only [bind_ok, require_ok, requireEach_ok, exists_unit] at h
    have ⟨goal, i, posed, covered⟩ := h
    have goal : q.goal = .atMost 1 := by split at goal <;> simp_all
    have ⟨game, numbered, solved, m⟩ := Instance.mirrors_of posed wf solved
    have ⟨c, left, _⟩ := solved.one_peg wf goal
    obtain ⟨k, peg, rfl⟩ := (m.ends c).1 (by simp [left.position])
    have := covered k (List.mem_append.2 (m.solved.goal.allowed k peg))
    have ⟨condition, among, listed⟩ :=
      List.mem_flatMap.1 (by simpa using this : i.cell k ∈ finishes conditions)
    cases condition <;> simp at listed
    exact ⟨game, solved, _, among, by simpa [Condition.Selects, left.position]⟩
  split at h <;> simp at h
  next c found =>
    by_cases taken : IsTaken c game
    · have ⟨condition, among, eq⟩ := List.exists_of_findSome?_eq_some found
      split at eq <;> cases eq
      exact ⟨game, solved, _, List.mem_reverse.1 among, by simpa [Condition.Selects]⟩
    · have ⟨condition, among, eq⟩ := List.mem_filterMap.1 h
      split at eq <;> cases eq
      exact ⟨game, solved, _, among, by simpa [Condition.Selects]⟩
  next j _ found =>
    by_cases waits : Waits j game
    · have ⟨condition, among, eq⟩ := List.exists_of_findSome?_eq_some found
      cases condition <;> cases eq
      exact ⟨game, solved, _, List.mem_reverse.1 among, waits⟩
    obtain ⟨before, rest, rfl, apart⟩ := played_early waits
    have plain : q.finalSweep = 0 ∧ q.marked = [] := by simpa [Problem.isPlain] using h.2.2.2.2.1
    have ⟨played, same⟩ := solved.isGame.to_front apart
    exact ⟨_, ⟨played, same ▸ solved.goal, by simpa [Nat.add_assoc] using solved.short, same ▸ solved.ends,
      by simp [h.1], fun d postponed => waits_to_front (solved.waits d postponed) (by grind),
      by simp [h.2.1], by simp [h.2.2.2.1], by simp [plain.1], by simp [plain.2]⟩, opening_selects h.2.2.2.2.2⟩
  next =>
    cases game with
    | nil => simp [solved.wonAtStart wf.pegs_nodup] at h
    | cons j rest => exact ⟨_, solved, opening_selects (h.2 j solved.first)⟩

end Pegsat.Cases
