import Pegsat.Basic.Check
import Pegsat.Question
import Pegsat.Rule.Known.Symmetry
/-! A case that is a copy or a mirror image of an earlier one. -/
namespace Pegsat

/-- The pairs of a start and a goal position that earlier cases have refuted on the same board. -/
structure Known where
  pairs : Std.TreeSet (List (List Cell))

def Known.nothing : Known := ⟨∅⟩

def Known.pair (start goal : List Cell) : List (List Cell) :=
  [start, goal].map (sortedBy (compare · · |>.isLE))

def Known.Holds (known : Known) (board : Board) : Prop :=
  ∀ start goal, Known.pair start goal ∈ known.pairs →
    ∀ game, IsGame board.Allows (pegsOn start) game → after (pegsOn start) game ≠ pegsOn goal

/-- Notes a refuted question, unless its refutation may rest on a further condition or on the order of the jumps. -/
def Known.note (known : Known) (q : Question) : Known :=
  match q.goalPosition? with
  | some goal =>
    if q.openings.isNone ∧ q.postponed.isEmpty ∧ q.finalPegs.1 ≤ q.finalPegs.2 ∧ goal.all q.mayEndOn ∧
        q.maxMoves.isNone ∧ q.fates.isEmpty ∧ q.isPlain then
      ⟨known.pairs.insert (Known.pair q.pegs goal)⟩
    else known
  | none => known

def Known.check (known : Known) (q : Question) (map : Isometry) : Check Unit := do
  let dimensions := map.shift.length
  require (q.pegs.all (·.length == dimensions) && map.keepsBoard q.board dimensions)
    "a map is no symmetry of the board"
  let goal ← expect q.goalPosition? "a known case needs one goal position"
  require (known.pairs.contains (Known.pair (q.pegs.map map.apply) (goal.map map.apply)))
    "no earlier case has refuted this one"

variable {known : Known} {q : Question}

theorem Known.holds_nothing {board} : Known.nothing.Holds board := by
  simp [Known.Holds, Known.nothing]

private theorem same_of_pair {a b c d : List Cell} (h : Known.pair a b = Known.pair c d) :
    pegsOn a = pegsOn c ∧ pegsOn b = pegsOn d := by
  simp only [Known.pair, List.map_cons, List.cons.injEq] at h
  exact ⟨pegsOn_inj.2 fun cell => by simpa using congrArg (cell ∈ ·) h.1,
    pegsOn_inj.2 fun cell => by simpa using congrArg (cell ∈ ·) h.2.1⟩

private theorem meets_goal {goal game} (wf : q.WellFormed) (one : q.goalPosition? = some goal)
    (enough : q.finalPegs.1 ≤ q.finalPegs.2) (played : IsGame q.board.Allows (pegsOn q.pegs) game)
    (ends : after (pegsOn q.pegs) game = pegsOn goal) :
    q.goal.IsMet q.board (pegsOn goal) ∧ ∀ most ∈ q.maxJumps, game.length ≤ most := by
  have ⟨_, left⟩ := played.leaves wf.pegs_nodup
  have length distinct := (left.congr distinct ends).length
  have distinct := wf.goal_nodup
  unfold Question.goalPosition? at one
  split at one <;> cases one
  next asked =>
    rw [asked] at distinct ⊢
    refine ⟨rfl, fun most (bound : _ = _) => ?_⟩
    have := length distinct
    simp only [Question.finalPegs, asked, bound, Option.getD_some] at enough; omega
  next asked _ =>
    refine ⟨asked ▸ ⟨_, Nat.le_refl _, rfl⟩, fun most (bound : _ = _) => ?_⟩
    have : 1 + _ = _ := length (by simp)
    simp only [Question.finalPegs, asked, bound, Option.getD_some] at enough; omega

theorem Known.Holds.note (holds : known.Holds q.board) (wf : q.WellFormed) (lost : q.Lost) :
    (known.note q).Holds q.board := by
  fun_cases Known.note known q
  case case1 goal one plain =>
    intro start last noted game played ends
    rcases Std.TreeSet.mem_insert.1 noted with new | old
    · have same := same_of_pair (Std.compare_eq_iff_eq.1 new)
      rw [← same.1] at played ends
      rw [← same.2] at ends
      have ⟨met, short⟩ := meets_goal wf one plain.2.2.1 played ends
      simp [Problem.isPlain] at plain
      exact lost game ⟨played, ends ▸ met, short, by simpa [ends] using plain.2.2.2.1,
        by simp [plain.1], by simp [plain.2.1], by simp [plain.2.2.2.2.1], by simp [plain.2.2.2.2.2.1],
        by simp [plain.2.2.2.2.2.2.1], by simp [plain.2.2.2.2.2.2.2]⟩
    · exact holds start last old game played ends
  all_goals exact holds

theorem Known.sound {map} (h : known.check q map = .ok ()) (holds : known.Holds q.board)
    (wf : q.WellFormed) : q.Lost := by
  intro game solved
  simp [Known.check] at h
  have ⟨⟨lengths, keeps⟩, goal, one, noted⟩ := h
  have ⟨image, played, ends⟩ := Isometry.keeps_games keeps lengths solved.isGame (solved.goalPosition wf one)
  exact holds _ _ noted image played ends

end Pegsat
