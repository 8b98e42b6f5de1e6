import Pegsat.Rule.Moves.Walk
/-! The walk loses no solution: where a position wins, so does one that it lists. -/
namespace Pegsat.MoveSearch
open Search

structure Walk.IsValid (i : Instance) (w : Walk) : Prop where
  wellFormed : i.WellFormed
  layout : w.layout = .of i
  goal : w.goal = i.goal
  group : IsGroup i w.maps
  regions : ∀ region ∈ w.regions, IsRegion i region.cells
  guards : ∀ guard ∈ w.hints.guards, guard.IsValid i w.unit
  leaving : ∀ j ∈ i.jumps, ∃ load, ⟨j, bitsOf id j.cells, load⟩ ∈ w.leaving.getD j.source []

def SomeWins (i : Instance) (most : Nat) (found : Stops) : Prop := ∃ x ∈ found, Wins i x most

private theorem foldl_keeps {α σ} {holds : σ → Prop} {step : σ → α → σ} {items : List α} {first}
    (keeps : ∀ state item, holds state → holds (step state item)) (h : holds first) :
    holds (items.foldl step first) :=
  List.foldlRecOn _ _ h fun _ h _ _ => keeps _ _ h

private theorem foldl_gains {α σ} {holds : σ → Prop} {step : σ → α → σ} {items : List α} {item first}
    (mem : item ∈ items) (keeps : ∀ state item, holds state → holds (step state item))
    (gains : ∀ state, holds (step state item)) : holds (items.foldl step first) := by
  obtain ⟨_, _, rfl⟩ := List.append_of_mem mem
  rw [List.foldl_append, List.foldl_cons]
  exact foldl_keeps keeps (gains _)

namespace Walk

variable {i : Instance} {w : Walk} {x left most load jumps start : Nat} {found : Stops} {move : List (Jump Nat)}
  {paid : List (List (Jump Nat))} {starts stops : List Nat}

private theorem isGoal_of (valid : w.IsValid i) (goal : i.goal.Has x.testBit) :
    w.isGoal x (w.layout.pegs x) := by
  have length := (leaves_goal (game := []) valid.wellFormed trivial goal).length
  simp only [after_nil, List.length_nil, Nat.add_zero] at length
  simpa [isGoal, valid.layout, valid.goal, ← length] using
    ⟨⟨⟨goal.most, goal.least⟩, goal.required⟩, fun c _ => goal.allowed c⟩

private theorem not_hopeless (valid : w.IsValid i) (h : Wins i x most) (le : most ≤ left) :
    ¬ w.isHopeless left x load (w.layout.pegs x) := by
  have ⟨paid, won, few⟩ := h
  by_cases none : paid = []
  · simp [isHopeless, isGoal_of valid (none ▸ won).goal]
  have := List.length_pos_iff.2 none
  have := won.fullApart_le none valid.regions
  simp only [isHopeless, Bool.and_eq_true, Bool.or_eq_true, beq_iff_eq, decide_eq_true_eq, Option.any_eq_true]
  rintro ⟨-, (_ | ⟨guard, suspected, heavy⟩) | _⟩ <;> try omega
  have := won.margin_le none valid.wellFormed (valid.guards guard (Hints.suspect_mem suspected))
  have := Nat.mul_le_mul_left w.unit (Nat.le_trans few le)
  rw [valid.layout] at heavy; omega

private theorem list_keeps (h : SomeWins i most found) : SomeWins i most (w.list left x load found) := by
  unfold list; split
  · exact h
  · exact h.imp fun _ => And.imp_left (Std.TreeSet.mem_insert.2 <| .inr ·)

private theorem run_keeps (h : SomeWins i most found) :
    SomeWins i most (w.run left jumps start x load found) := by
  induction jumps generalizing start x load found with
  | zero => exact h
  | succ jumps ih =>
    refine foldl_keeps (fun _ _ h => ?_) h
    split
    · exact ih (list_keeps h)
    · exact h

theorem play_keeps (h : SomeWins i most found) : SomeWins i most (w.play left x load starts found) :=
  foldl_keeps (fun _ _ => run_keeps) h

private theorem run_gains (valid : w.IsValid i) (some : move ≠ []) (isRun : IsRun start move)
    (played : IsGame (· ∈ i.jumps) x.testBit move) (won : WinsBy i (after x.testBit move) paid)
    (few : paid.length ≤ most) (le : most ≤ left) (short : move.length ≤ jumps) :
    SomeWins i most (w.run left jumps start x load found) := by
  induction move generalizing jumps start x load found with
  | nil => contradiction
  | cons j rest ih =>
    obtain ⟨jumps, rfl⟩ : ∃ k, jumps = k + 1 := ⟨jumps - 1, by simp at short; omega⟩
    obtain ⟨rfl, isRun⟩ := isRun
    have ⟨playable, legal, later⟩ := played
    have ⟨_, listed⟩ := valid.leaving j playable
    have step : j.play x.testBit = (x ^^^ bitsOf id j.cells).testBit := by
      funext c
      unfold Jump.IsLegal at legal
      simp [Jump.play, Jump.cells]; clear ih; grind
    rw [after_cons, step] at won
    refine foldl_gains listed (fun _ _ h => ?_) fun found => ?_
    · split
      · exact run_keeps (list_keeps h)
      · exact h
    rw [if_pos (by simp [Hop.isOpen, legal.2.2])]
    by_cases last : rest = []
    · have wins : Wins i (x ^^^ bitsOf id j.cells) most := ⟨paid, by rwa [last] at won, few⟩
      refine run_keeps ?_
      rw [list, if_neg (not_hopeless valid wins le), valid.layout]
      exact ⟨_, Std.TreeSet.mem_insert_self, wins.canonical valid.group valid.wellFormed⟩
    · exact ih last isRun (step ▸ later) won (by simpa using short)

theorem play_gains (valid : w.IsValid i) (won : WinsBy i x.testBit (move :: paid)) (isRun : IsRun start move)
    (mem : start ∈ starts) (few : paid.length ≤ most) (le : most ≤ left) :
    SomeWins i most (w.play left x load starts found) := by
  have ⟨isMove, played, later⟩ := won.tail
  refine foldl_gains mem (fun _ _ => run_keeps) fun _ => run_gains valid isMove.1 isRun played later few le ?_
  have length := (leaves_goal valid.wellFormed won.isGame won.goal).length
  have := won.goal.least
  rw [show (move :: paid).flatten.length = move.length + _ from List.length_append] at length
  rw [valid.layout, valid.goal]; omega

private theorem next_gains (valid : w.IsValid i) (mem : x ∈ stops) (won : WinsBy i x.testBit (move :: paid))
    (few : paid.length ≤ most) (le : most ≤ left) : SomeWins i most (w.next left stops) := by
  refine foldl_gains mem (fun _ _ h => ?_) fun _ => ?_ <;> dsimp only
  · split
    · exact h
    · exact play_keeps h
  rw [if_neg (not_hopeless valid ⟨_, won, Nat.succ_le_succ few⟩ (Nat.succ_le_succ le))]
  have ⟨⟨jumps, start, isRun⟩, played, _⟩ := won.tail
  refine play_gains valid won isRun ?_ few le
  obtain ⟨j, _, rfl⟩ := List.exists_cons_of_ne_nil jumps
  have peg := isRun.1 ▸ played.2.1.2.1
  exact valid.layout ▸ Layout.mem_pegs.2 ⟨peg_inside valid.wellFormed won.isGame won.goal _ peg, peg⟩

/-- Of the stops that win, take one with the fewest moves. Its next stop needs fewer, so it is not old. -/
theorem missesGoal_sound {old : Stops} (valid : w.IsValid i) (h : w.missesGoal left old stops) (le : most ≤ left)
    (fresh : ¬ SomeWins i most old) : ∀ x ∈ stops, ¬ Wins i x most := by
  induction most generalizing left old stops with
  | zero =>
    intro x mem ⟨paid, won, few⟩
    obtain rfl := List.eq_nil_of_length_eq_zero (Nat.le_zero.1 few)
    have goal := isGoal_of valid won.goal
    obtain ⟨_, _, rfl⟩ := List.exists_cons_of_ne_nil (List.ne_nil_of_mem mem)
    cases left <;> simp only [missesGoal, Bool.and_eq_true, List.all_eq_true] at h
    · simpa [goal] using h x mem
    · simpa [goal] using h.1 x mem
  | succ most ih =>
    intro x mem ⟨paid, won, few⟩
    have fresher : ¬ SomeWins i most old := fun ⟨y, mem, paid, won, few⟩ => fresh ⟨y, mem, paid, won, by omega⟩
    have sooner := ih h (by omega) fresher
    match paid, left, stops with
    | [], _, _ => exact sooner x mem ⟨[], won, Nat.zero_le _⟩
    | move :: paid, left + 1, first :: others =>
      simp only [missesGoal, Bool.and_eq_true] at h
      have ⟨y, listed, wins⟩ := next_gains (left := left) (most := most) valid mem won (by simpa using few)
        (by omega)
      have new : ¬ SomeWins i most (old.insertMany (first :: others)) := fun ⟨y, mem, wins⟩ =>
        (Std.TreeSet.mem_insertMany_list.1 mem).elim (fresher ⟨y, ·, wins⟩)
          fun mem => sooner y (List.contains_iff_mem.1 mem) wins
      exact ih h.2 (by omega) new y (List.mem_filter.2 ⟨Std.TreeSet.mem_toList.2 listed,
        by rw [Bool.not_eq_true', Bool.eq_false_iff]; exact fun mem => new ⟨y, mem, wins⟩⟩) wins

end Walk

end Pegsat.MoveSearch
