import Pegsat.Rule.Refutation.Marks
import Pegsat.Rule.Refutation.NewMoves
import Pegsat.Rule.Refutation.Step
/-! The encodings `sequential-1` and `parallel-1`, which are chains of steps. -/
namespace Pegsat.Refutation

/-- A game, as the jumps of each step. -/
abbrev Rounds := List (List (Jump Nat))

def Rounds.position (rounds : Rounds) (i : Instance) (t : Nat) : Position Nat :=
  after (pegsOn i.start) (rounds.take t).flatten

/-- What the variables speak of. The start is part of it, since a formula may leave the start free. -/
structure Play where
  start : Position Nat
  rounds : Rounds

/-- After each step, `extra` adds the encoding's own clauses. It gets what it returned a step earlier,
the number of earlier steps, the pegs before this step, and this step's firings. After the goal, `finish`
adds the last of them. -/
def timeline {σ : Type} (i : Instance) (start : Array Lit) (first : σ)
    (extra : σ → Nat → Array Lit → List Firing → Build Play σ) (finish : σ → Build Play Unit) :
    Build Play Unit := do
  let last ← fold (.range i.mostJumps) (start, (#[] : Array Firing), first) fun now t => do
    let next ← step i now.1 (fun w j => j ∈ w.rounds.getD t [])
      (fun w c => after w.start (w.rounds.take (t + 1)).flatten c)
    pure (next.2, now.2.1 ++ next.1, ← extra now.2.2 t now.1 next.1)
  requireGoal i last.1
  finish last.2.2
  keepToBudgets i last.2.1.toList

/-- The bound on moves, the final sweep and the marked pegs. -/
def keepOrder (i : Instance) (start : Array Lit) (history : Array (List Firing)) : Build Play Unit := do
  each (if i.maxMoves.isSome ∨ i.finalSweep ≠ 0 then [()] else []) fun _ => do
    let isNew ← newMoves i.moving history (·.rounds.flatten)
    each i.maxMoves.toList (atMost (isNew.toList.map (·, 1)))
    addEach ((List.range history.size).filter (history.size < · + i.finalSweep)) fun t => [-Lit.get isNew t]
  each i.marks (followMark i.cells.size start history (·.rounds.flatten))

/-- One jump in each step, until the game is over. -/
def sequential (i : Instance) (start : Array Lit) : Build Play Unit :=
  timeline i start (Lit.yes, (#[] : Array (List Firing))) (fun past t _ firings => do
    let busy ← (if t < i.fewestJumps then pure .yes else fresh (t < ·.rounds.length))
    exactlyOneIf busy (firings.map (·.2))
    add [-busy, past.1]
    pure (busy, past.2.push firings)) fun past => keepOrder i start past.2

/-- Each jump is played as early as it can be, so it was not legal a step earlier. -/
def parallel (i : Instance) (start : Array Lit) : Build Play Unit :=
  timeline i start #[] (finish := fun _ => pure ()) fun earlier t pegs firings => do
    addEach (if t = 0 then [] else firings) fun firing => -firing.2 :: (legality earlier firing.1).map (-·)
    pure pegs

variable {a : Assignment} {i : Instance} {game : List (Jump Nat)} {rounds : Rounds} {start : Array Lit}

theorem Rounds.take_succ (t) :
    (rounds.take (t + 1)).flatten = (rounds.take t).flatten ++ rounds.getD t [] := by
  rw [List.take_add_one, List.getD_eq_getElem?_getD]
  cases rounds[t]? <;> simp

theorem Rounds.position_succ (t) :
    rounds.position i (t + 1) = after (rounds.position i t) (rounds.getD t []) := by
  rw [position, take_succ, after_append, position]

private theorem Rounds.nth (played : IsGame (· ∈ i.jumps) (pegsOn i.start) rounds.flatten)
    (areRounds : ∀ r ∈ rounds, IsRound r) (t) :
    IsRound (rounds.getD t []) ∧ IsGame (· ∈ i.jumps) (rounds.position i t) (rounds.getD t []) := by
  rw [← rounds.take_append_drop (t + 1), List.flatten_append, take_succ] at played
  refine ⟨?_, (isGame_append.1 (isGame_append.1 played).1).2⟩
  rw [List.getD_eq_getElem?_getD]
  cases h : rounds[t]? with
  | none => exact .nil
  | some round => exact areRounds _ (List.mem_of_getElem? h)

private theorem ensures_timeline {σ} {first : σ} {extra finish} (wf : i.WellFormed) (solved : i.IsSolvedBy game)
    (begins : Shows i a start (pegsOn i.start))
    (same : Rearranges (· ∈ i.jumps) (pegsOn i.start) rounds.flatten game)
    (short : rounds.length ≤ game.length) (areRounds : ∀ r ∈ rounds, IsRound r)
    (invariant : Nat → σ → Prop) (begin : invariant 0 first)
    (keeps : ∀ t state pegs firings, invariant t state → Shows i a pegs (rounds.position i t) →
      Selects a firings (· ∈ rounds.getD t []) →
      Build.Ensures (extra state t pegs firings) ⟨pegsOn i.start, rounds⟩ a (invariant (t + 1)))
    (ends : ∀ state, invariant i.mostJumps state →
      Build.Ensures (finish state) ⟨pegsOn i.start, rounds⟩ a fun _ => True) :
    (timeline i start first extra finish).Ensures ⟨pegsOn i.start, rounds⟩ a fun _ => True := by
  simp only [timeline, ensures_bind]
  refine ensures_fold_range (fun t now => Shows i a now.1 (rounds.position i t) ∧
      (selected a now.2.1.toList).Perm (rounds.take t).flatten ∧ invariant t now.2.2)
    ⟨begins, .refl _, begin⟩ (fun t _ now ⟨shows, perm, holds⟩ => ?_) fun last ⟨shows, perm, holds⟩ => ?_
  · have ⟨isRound, played⟩ := Rounds.nth same.isGame areRounds t
    simp only [ensures_bind, ensures_pure]
    refine Build.weaken _ (ensures_step wf isRound played shows (fun _ => .rfl)
      fun _ => by rw [← Rounds.position_succ]; rfl) fun next ⟨selects, shows'⟩ => ?_
    refine Build.weaken _ (keeps t _ _ _ holds shows selects) fun _ holds =>
      ⟨Rounds.position_succ t ▸ shows', ?_, holds⟩
    rw [Rounds.take_succ]
    simpa [selected] using perm.append (selects.perm isRound.nodup)
  · have whole := List.take_of_length_le (Nat.le_trans short (solved.length wf).2)
    rw [Rounds.position, whole, same.same] at shows
    exact ensures_requireGoal wf shows solved <| Build.weaken _ (ends _ holds) fun _ _ =>
      ensures_keepToBudgets solved ((whole ▸ perm :).trans same.perm) trivial

private theorem ensures_keepOrder {history} {w : Play} (wf : i.WellFormed) (solved : i.IsSolvedBy w.rounds.flatten)
    (begins : Shows i a start (pegsOn i.start))
    (steps : Fits (fun t firings => Selects a firings (w.rounds.flatten[t]? = some ·)) i.mostJumps history) :
    (keepOrder i start history).Ensures w a fun _ => True := by
  have short := (solved.length wf).2
  simp only [keepOrder, ensures_bind]
  refine ensures_each (fun _ _ => ensures_bind.2 <| Build.weaken _
      (ensures_newMoves (game := fun w : Play => w.rounds.flatten) steps) fun isNew fits => ensures_bind.2 ?_) <|
    ensures_each (fun _ listed => ensures_followMark (game := fun w : Play => w.rounds.flatten) wf solved listed
      begins steps short) trivial
  refine ensures_each (fun most bound => ensures_atMost (load_units ▸ Nat.le_trans (count_newMoves fits)
    (solved.brief most (by simpa using bound))) trivial) (ensures_addEach (fun t late => ?_) trivial)
  have ⟨lt, late⟩ : t < i.mostJumps ∧ i.mostJumps < t + i.finalSweep := by simpa [steps.1] using late
  have ⟨swept, long⟩ := solved.sweeps
  have : ¬ (Lit.get isNew t).holds a := fun new => by
    have := ((fits.getD lt).1 new).sweep_le (swept := swept); omega
  simpa using this

theorem sequential_complete (wf : i.WellFormed) (solved : i.IsSolvedBy game) :
    ∃ rounds, ∀ a start, Shows i a start (pegsOn i.start) →
      (sequential i start).Ensures ⟨pegsOn i.start, rounds⟩ a fun _ => True := by
  have flat : (game.map ([·])).flatten = game := List.flatMap_singleton' game
  refine ⟨game.map ([·]), fun a _ begins => ensures_timeline wf solved begins
    (flat.symm ▸ ⟨solved.isGame, rfl, .refl _⟩) (by simp) (by simp [IsRound])
    (fun t past => (t < game.length → past.1.holds a) ∧
      Fits (fun t firings => Selects a firings (game[t]? = some ·)) t past.2) (by simp [Fits]) ?_
    fun past ⟨_, fits⟩ => ensures_keepOrder wf (by rwa [flat]) begins (by rwa [flat])⟩
  intro t past _ firings ⟨was, fits⟩ _ selects
  have round j : j ∈ (game.map ([·])).getD t [] ↔ game[t]? = some j := by
    cases h : game[t]? <;> simp [h, eq_comm]
  have := (solved.length wf).1
  simp only [ensures_bind, ensures_add, ensures_pure]
  refine Build.weaken _ (p := fun busy => busy.holds a ↔ t < game.length) (by split <;> simp; omega) ?_
  intro busy means
  refine ensures_exactlyOneIf (selects.exclusive (by simp only [round]; grind)) ?_
    ⟨by simp; grind, fun _ => means.2 (by omega), ?_⟩
  · simp only [selects.any, round, means, ← Option.isSome_iff_exists, isSome_getElem?]
  · simp only [round, Fits] at selects fits ⊢; grind

theorem parallel_complete (wf : i.WellFormed) (solved : i.IsSolvedBy game) :
    ∃ rounds, ∀ a start, Shows i a start (pegsOn i.start) →
      (parallel i start).Ensures ⟨pegsOn i.start, rounds⟩ a fun _ => True := by
  have ⟨rounds, same, short, areRounds, waits⟩ := exists_rounds solved.isGame
  refine ⟨rounds, fun a _ begins => ensures_timeline wf solved begins same short areRounds
    (fun t earlier => 0 < t → Shows i a earlier (Rounds.position rounds i (t - 1))) (by simp) ?_
    fun _ _ => trivial⟩
  intro t earlier pegs firings showed shows selects
  refine ensures_bind.2 <| ensures_addEach (fun firing mem => ?_) fun _ => shows
  cases t with
  | zero => cases mem
  | succ t =>
    suffices firing.2.holds a → ¬ ∀ l ∈ legality earlier firing.1, l.holds a by simp; grind
    intro holds
    have now := (selects.means firing mem).1 holds
    have ⟨k, before, meets⟩ := waits t _ now
    have ⟨isRound, played⟩ := Rounds.nth same.isGame areRounds t
    have ⟨isRound', played'⟩ := Rounds.nth same.isGame areRounds (t + 1)
    -- The jump `k` has changed one of its cells, so it cannot be legal both before and after.
    have changed := isRound.effect played before
    have legal := (isRound'.effect played' now).1
    rw [(showed (Nat.succ_pos t)).legality wf (played'.allowed _ now), Nat.add_sub_cancel]
    rw [← Rounds.position_succ] at changed
    simp [Jump.meets, Jump.cells, Jump.IsLegal, -List.getD_eq_getElem?_getD] at meets changed legal
    clear waits areRounds
    grind

end Pegsat.Refutation
