import Pegsat.Rule.Refutation.Move.Spared
import Pegsat.Rule.Refutation.Timeline
/-! The encoding `move-1`: one step for each move, and a count of the pegs that are spared.
Each round of the witness is a run. If a peg is moving, the first is its free run. -/
namespace Pegsat.Refutation.Move

structure Progress where
  pegs : Array Lit
  spared : Array Lit
  surplus : List Lit

def sparedAfter (t : Nat) (w : Play) : Nat → Prop :=
  IsSpared (after w.start (w.rounds.take t).flatten) (w.rounds.drop t).flatten

def free (i : Instance) : Nat := i.moving.isSome.toNat

def Progress.next (now : Progress) (i : Instance) (tracks : Tracks) (t : Nat) : Build Play Progress := do
  let busy ← (if free i ≤ t ∧ t - free i < i.fewestJumps then pure .yes else fresh (·.rounds.getD t [] ≠ []))
  let s ← step tracks busy now.pegs (·.rounds.getD t []) fun w => after w.start (w.rounds.take (t + 1)).flatten
  addEach (if t = 0 then i.moving.toList else []) fun c => [-busy, Lit.get s.starts c]
  let spared ← spare i s.pegs (sparedAfter (t + 1))
  let renews ← s.passOn i.cells.size busy now.spared spared fun w =>
    ∀ c, Ends (w.rounds.getD t []) c → sparedAfter (t + 1) w c
  pure ⟨s.pegs, spared, now.surplus ++ [renews]⟩

/-- Writes no formula at all. -/
def giveUp {W : Type} : Build W Unit := ⟨fun _ => none, fun _ _ _ => True, fun _ _ => trivial, nofun⟩

def encode (i : Instance) (start : Array Lit) : Build Play Unit :=
  let tracks := Tracks.of i.cells.size i.jumps
  if ¬ tracks.Fit i then giveUp else do
    let spared ← spare i start (sparedAfter 0)
    addEach (i.fates.filter (·.1 < i.cells.size)) fun fate =>
      [-Lit.get start fate.1, if fate.2 then -Lit.get spared fate.1 else Lit.get spared fate.1]
    let last ← fold (.range (free i + i.mostMoves)) ⟨start, spared, ← surplusAtStart i spared⟩
      (Progress.next · i tracks)
    requireGoal i last.pegs
    addEach (.range i.cells.size) fun c => [-Lit.get last.pegs c, Lit.get last.spared c]
    let all := free i + i.mostMoves + i.goal.most
    if i.packing.length ≤ all then atMost (last.surplus.map (·, 1)) (all - i.packing.length) else add []

/-- The game, cut into as many runs as the steps allow. -/
private structure IsPlan (i : Instance) (game : Run) (rounds : Rounds) : Prop where
  whole : rounds.flatten = game
  short : rounds.length ≤ free i + i.mostMoves
  runs : ∀ run ∈ rounds, ∃ start, IsRun start run
  needed : ∀ t < free i + i.mostMoves, free i ≤ t → t - free i < i.fewestJumps → rounds.getD t [] ≠ []
  goesOn : ∀ c ∈ i.moving, IsRun c (rounds.getD 0 [])

variable {a : Assignment} {i : Instance} {tracks : Tracks} {game : Run} {rounds : Rounds}

private theorem exists_plan (wf : i.WellFormed) (solved : i.IsSolvedBy game) : ∃ rounds, IsPlan i game rounds := by
  have long := (solved.length wf).1
  have ⟨first, paid, whole, goesOn, areMoves, count⟩ := exists_cut_into (n := min i.mostMoves game.length)
    (Nat.le_min.2 ⟨solved.moves_le wf, moves_le_length ..⟩) (Nat.min_le_right ..)
  have needed t (lt : t < paid.length) : paid.getD t [] ≠ [] := by
    simpa [lt] using (areMoves _ (List.getElem_mem lt)).1
  cases moving : i.moving with
  | none =>
    obtain rfl : first = [] := by simpa [moving] using goesOn
    refine ⟨paid, whole.symm, by omega, (areMoves · · |>.2), fun t => ?_, by simp [moving]⟩
    simp only [free, moving, Option.isSome_none, Bool.toNat_false]
    exact fun _ _ _ => needed t (by omega)
  | some c =>
    have run : IsRun c first := by rcases goesOn with rfl | ⟨_, same, run⟩; trivial; simp_all
    have one : free i = 1 := by simp [free, moving]
    refine ⟨first :: paid, whole.symm, by rw [List.length_cons]; omega,
      List.forall_mem_cons.2 ⟨⟨c, run⟩, (areMoves · · |>.2)⟩, fun t _ _ _ => ?_, by simpa [moving]⟩
    obtain ⟨t, rfl⟩ : ∃ s, t = s + 1 := ⟨t - 1, by omega⟩
    exact needed t (by omega)

private theorem drop_succ (t) : (rounds.drop t).flatten = rounds.getD t [] ++ (rounds.drop (t + 1)).flatten := by
  induction rounds generalizing t with
  | nil => simp
  | cons _ _ ih => cases t; simp; simpa using ih _

private theorem IsPlan.rest (plan : IsPlan i game rounds) (solved : i.IsSolvedBy game) (t) :
    IsGame (· ∈ i.jumps) (rounds.position i t) (rounds.drop t).flatten ∧ ∀ region ∈ i.regions,
      region ≠ [] ∧ (∀ c ∈ region, c < i.cells.size) ∧ IsClosed (rounds.drop t).flatten region := by
  obtain rfl : (rounds.take t).flatten ++ (rounds.drop t).flatten = game := by
    rw [← List.flatten_append, List.take_append_drop, plan.whole]
  exact ⟨(isGame_append.1 solved.isGame).2, fun region mem =>
    (solved.regions region mem).imp_right (And.imp_right (·.subset fun _ => List.mem_append_right _))⟩

/-- What is known after `t` steps. -/
private structure Progress.Means (now : Progress) (a : Assignment) (i : Instance) (rounds : Rounds) (t : Nat) :
    Prop where
  pegs : Tells a i.cells.size now.pegs (rounds.position i t ·)
  spared : Tells a i.cells.size now.spared (IsSpared (rounds.position i t) (rounds.drop t).flatten)
  count : now.surplus.countP (·.holds a) + i.packing.length ≤ countOf a now.spared (.range i.cells.size) + t

private theorem ensures_next {now : Progress} {t} (wf : i.WellFormed) (fit : tracks.Fit i)
    (solved : i.IsSolvedBy game) (plan : IsPlan i game rounds) (lt : t < free i + i.mostMoves)
    (h : now.Means a i rounds t) :
    (now.next i tracks t).Ensures ⟨pegsOn i.start, rounds⟩ a (·.Means a i rounds (t + 1)) := by
  have chain : IsChain i.jumps (rounds.position i t) (rounds.getD t []) := by
    refine ⟨(isGame_append.1 (drop_succ t ▸ (plan.rest solved t).1)).1, ?_⟩
    rw [List.getD_eq_getElem?_getD]
    cases h : rounds[t]? with
    | none => exact ⟨0, trivial⟩
    | some run => exact plan.runs _ (List.mem_of_getElem? h)
  simp only [Progress.next, ensures_bind, ensures_pure]
  refine Build.weaken _ (p := fun busy => busy.holds a ↔ rounds.getD t [] ≠ []) ?_ fun busy isBusy => ?_
  · split
    next needed => exact iff_of_true Lit.holds_yes (plan.needed t lt needed.1 needed.2)
    next => exact fun _ => id
  refine Build.weaken _ (ensures_step (run := fun w : Play => w.rounds.getD t []) wf fit chain (fit.1 ▸ h.pegs)
    (Rounds.position_succ t) isBusy) fun s m => ?_
  rw [fit.1] at m
  have pegs : Tells a i.cells.size s.pegs (rounds.position i (t + 1) ·) := Rounds.position_succ t ▸ m.pegs
  refine ensures_addEach (fun c mem => ?_) <| Build.weaken _
    (ensures_spare (plan.rest solved (t + 1)).1 (plan.rest solved (t + 1)).2 pegs rfl) fun spared tells =>
    Build.weaken _ (ensures_passOn wf fit chain m isBusy (drop_succ t ▸ h.spared) (Rounds.position_succ t ▸ tells)
      (by rw [← Rounds.position_succ]; rfl)) fun renews count => ⟨pegs, tells, ?_⟩
  · split at mem
    case isFalse => cases mem
    subst t
    have run := plan.goesOn c (by simpa using mem)
    cases holds : busy.holds a
    · simp [holds]
    have ⟨j, _, same⟩ := List.exists_cons_of_ne_nil (isBusy.1 holds)
    have starts : Starts (rounds.getD 0 []) c := by rw [same] at run ⊢; exact ⟨j, rfl, run.1⟩
    simp [(m.starts c (chain.visits_lt wf starts.visits)).2 starts]
  · have := h.count
    simp only [List.countP_append, List.countP_singleton]
    cases holds : renews.holds a <;> simp [holds] at count ⊢ <;> omega

theorem complete (wf : i.WellFormed) (solved : i.IsSolvedBy game) :
    ∃ rounds, ∀ a start, Shows i a start (pegsOn i.start) →
      (encode i start).Ensures ⟨pegsOn i.start, rounds⟩ a fun _ => True := by
  have ⟨rounds, plan⟩ := exists_plan wf solved
  refine ⟨rounds, fun a start shows => ?_⟩
  simp only [encode]; split
  · trivial
  next fit =>
  have pegs : Tells a i.cells.size start (rounds.position i 0 ·) := fun c near => by rw [shows c near]; rfl
  simp only [ensures_bind]
  refine Build.weaken _ (ensures_spare (plan.rest solved 0).1 (plan.rest solved 0).2 pegs rfl) fun spared tells => ?_
  have first : Tells a i.cells.size spared (IsSpared (pegsOn i.start) game) := plan.whole ▸ tells
  refine ensures_addEach (fun fate mem => ?_) <| Build.weaken _ (ensures_surplusAtStart wf solved first)
    fun surplus count => ensures_fold_range (fun t now => Progress.Means now a i rounds t) ⟨pegs, tells, count⟩
      (fun _ lt _ => ensures_next wf (Decidable.not_not.1 fit) solved plan lt) fun last h => ?_
  · have ⟨listed, near⟩ := List.mem_filter.1 mem
    have fated := solved.fated fate listed
    have spared := first _ (of_decide_eq_true near)
    have old := shows _ (of_decide_eq_true near)
    simp only [IsSpared, fated] at spared
    split <;> simp [old] <;> grind only
  obtain ⟨pegs, spared, count⟩ := h
  rw [Rounds.position, List.take_of_length_le plan.short, plan.whole] at pegs spared
  rw [List.drop_of_length_le plan.short] at spared
  have few : countOf a last.spared (.range i.cells.size) ≤ i.goal.most := by
    rw [countOf, List.countP_eq_length_filter]
    refine Nat.le_trans (length_le_of_subset (List.nodup_range.filter _) fun c mem => ?_) solved.goal.most
    have ⟨near, holds⟩ := List.mem_filter.1 mem
    rw [← pegsOn_eq_true, ← solved.goal.eq_pegsOn]
    exact ((spared c (List.mem_range.1 near)).1 holds).1
  refine ensures_requireGoal wf (fun c near => Bool.eq_iff_iff.2 (pegs c near)) solved <|
    ensures_addEach (fun c mem => ?_) ?_
  · have peg := pegs c (List.mem_range.1 mem)
    have stays := spared c (List.mem_range.1 mem)
    simp only [IsSpared, List.flatten_nil, IsTaken] at peg stays
    simp; grind only
  rw [if_pos (by omega)]
  exact ensures_atMost (by rw [load_units]; omega) trivial

end Pegsat.Refutation.Move
