import Pegsat.Proof
import Pegsat.Question
import Pegsat.Rule.Islands.Windows
/-! Islands: groups of pegs that never meet, and cannot meet the goal separately. -/
namespace Pegsat.Islands

/-- What an island's proof must refute, unless that asks for no peg at all. -/
def ownGoal (goal : Goal) (wanted : CellSet) (island : Island Loss) : Option Goal :=
  let own := island.window.filter wanted.contains
  match goal with
  | .atMost _ => if 1 < island.keeps then some (.atMost (island.keeps - 1)) else none
  | .exactly _ => if own.isEmpty then none else some (.exactly own)
  | .cover _ => if own.isEmpty then none else some (.cover own)
  | .stuck _ => none

def part (q : Question) (pegs wanted : CellSet) (island : Island Loss) : Option (Question × Loss) := do
  let loss ← island.loss
  let goal ← ownGoal q.goal wanted island
  pure ({ board := ⟨q.board.lines, some island.window⟩, pegs := island.window.filter pegs.contains,
          goal, maxJumps := q.maxJumps }, loss)

/-- Whether the goal is out of the question, once the islands' own proofs are accepted. -/
def missGoal (goal : Goal) (wanted : CellSet) (islands : List (Island Loss)) : Bool :=
  let taken := CellSet.of (islands.map (·.window)).flatten
  let unfilled := islands.any (·.loss.isSome) || !goal.cells.all taken.contains
  match goal with
  | .atMost most => most < (islands.map (·.keeps)).sum
  | .exactly _ => unfilled || islands.any fun island => !island.window.any wanted.contains
  | .cover _ => unfilled
  | .stuck _ => false

/-- Returns the islands' own proofs of loss, with the questions that they must refute. -/
def split (q : Question) (islands : List (Island Loss)) : Check (List (Question × Loss)) := do
  require q.board.lattice?.isSome "a proof by islands needs a lattice"
  requireApart q.board q.pegs (islands.map (·.window))
  let wanted := CellSet.of q.goal.cells
  requireEach islands fun island => do
    require (island.loss.isNone || (ownGoal q.goal wanted island).isSome)
      "an island has a proof and nothing to refute"
    require (island.keeps == 1 || island.loss.isSome) "an island keeps more pegs than is proved"
    require (island.keeps == 1 || q.goal.cells.isEmpty) "an island counts pegs in vain"
  require (missGoal q.goal wanted islands) "the islands together may still meet the goal"
  pure (islands.filterMap (part q (CellSet.of q.pegs) wanted))

private theorem sum_le {p : Position Cell} {islands : List (Island Loss)}
    (h : ∀ island ∈ islands, island.keeps ≤ (island.window.filter p).length) :
    (islands.map (·.keeps)).sum ≤ ((islands.map (·.window)).flatten.filter p).length := by
  induction islands with
  | nil => simp
  | cons island rest ih =>
    have ⟨first, others⟩ := List.forall_mem_cons.1 h
    have := ih others
    simp only [List.map_cons, List.sum_cons, List.flatten_cons, List.filter_append, List.length_append]
    omega

theorem sound {q islands parts} (h : split q islands = .ok parts) (_ : q.WellFormed)
    (lost : ∀ part ∈ parts, part.1.Lost) : q.Lost := by
  intro game solved
  simp only [split, bind_ok, exists_unit, require_ok, requireEach_ok, pure_ok] at h
  obtain ⟨-, apart, each, missed, rfl⟩ := h
  have ⟨distinct, covers, games⟩ := requireApart_sound apart solved.isGame
  have met := solved.goal
  have filled := solved.covers
  generalize after (pegsOn q.pegs) game = last at covers games met filled
  rw [List.forall_mem_map] at games
  have unmet island (listed : island ∈ islands) (proved : island.loss.isSome) :
      ∃ goal, ownGoal q.goal (CellSet.of q.goal.cells) island = some goal ∧
        ¬ goal.IsMet ⟨q.board.lines, some island.window⟩ (only island.window last) := by
    have ⟨loss, proof⟩ := Option.isSome_iff_exists.1 proved
    have ⟨goal, asked⟩ := Option.isSome_iff_exists.1
      ((Bool.or_eq_true_iff.1 (each island listed).1).resolve_left (by simp [proof]))
    have ⟨_, own, played, short, ends⟩ := games island listed
    rw [← pegsOn_filter] at played ends
    refine ⟨goal, asked, fun met => lost _ (List.mem_filterMap.2 ⟨island, listed, by
      rw [part, proof, asked]; rfl⟩) own ⟨played, ends ▸ met, ?_, by simp [Question.mayEndOn],
        by simp, by simp, by simp, by simp, by simp, by simp⟩⟩
    exact fun most bound => Nat.le_trans short (solved.short most bound)
  have taken : q.goal.cells.all (CellSet.of (islands.map (·.window)).flatten).contains :=
    List.all_eq_true.2 fun c wanted => by simpa using covers c (filled c wanted)
  simp only [missGoal, taken] at missed
  cases goal : q.goal <;> simp only [goal, Goal.cells, ownGoal] at missed unmet met
  case stuck => cases missed
  case atMost most =>
    obtain ⟨cells, few, rfl⟩ := met
    have := length_le_of_subset (b := cells) (distinct.sublist (List.filter_sublist (p := pegsOn cells)))
      fun c mem => pegsOn_eq_true.1 (List.mem_filter.1 mem).2
    have := @sum_le (pegsOn cells) islands fun island listed => by
      rcases Bool.or_eq_true_iff.1 (each island listed).2.1 with one | proved
      · exact beq_iff_eq.1 one ▸ List.length_filter_pos_iff.2 (games island listed).1
      obtain ⟨_, asked, unmet⟩ := unmet island listed proved
      obtain ⟨_, ⟨⟩⟩ := Option.ite_none_right_eq_some.1 asked
      exact Nat.le_of_not_lt fun fewer =>
        unmet ⟨island.window.filter (pegsOn cells), by omega, funext fun c => by simp [only, pegsOn]⟩
    have := of_decide_eq_true missed
    omega
  case exactly cells =>
    cases (met : last = pegsOn cells)
    simp at missed
    rcases missed with ⟨island, listed, proved⟩ | ⟨island, listed, unwanted⟩
    · obtain ⟨_, asked, unmet⟩ := unmet island listed proved
      obtain ⟨_, ⟨⟩⟩ := Option.ite_none_left_eq_some.1 asked
      exact unmet pegsOn_filter.symm
    · have ⟨c, inside, peg⟩ := (games island listed).1
      exact unwanted c inside (pegsOn_eq_true.1 peg)
  case cover cells =>
    simp at missed
    have ⟨island, listed, proved⟩ := missed
    obtain ⟨_, asked, unmet⟩ := unmet island listed proved
    obtain ⟨_, ⟨⟩⟩ := Option.ite_none_left_eq_some.1 asked
    exact unmet fun c mem => by simp at mem; simp [only, mem.1, met c mem.2]

end Pegsat.Islands
