import Pegsat.Rule.Refutation.Goal
import Pegsat.Rule.Refutation.Move.Choose
import Pegsat.Rule.Refutation.Move.Tracks
/-! One step of `move-1`, which chooses a set of jumps and links them into a chain. -/
namespace Pegsat.Refutation.Move

variable {W : Type}

structure Step where
  busy : Lit
  (starts ends takes : List (Nat × Lit))
  pegs : Array Lit
  (plays firsts lasts : List (Jump Nat × Lit))
  follows : List ((Jump Nat × Jump Nat) × Lit)
  staysIn : List (Nat × Lit)

/-- The variables of a step, in which `run` is played and leaves the position `last`. -/
def Step.make (tracks : Tracks) (run : W → Run) (last : W → Position Nat) : Build W Step := do
  reserve (5 * tracks.size + 3 * tracks.jumps.length + tracks.links.length)
  let busy ← fresh (run · ≠ [])
  let starts ← choose (.range tracks.size) (Starts <| run ·)
  let ends ← choose (.range tracks.size) (Ends <| run ·)
  let takes ← choose (.range tracks.size) (Takes <| run ·)
  let pegs ← tabulate tracks.size fun c _ => fresh (last · c)
  let plays ← choose tracks.jumps fun w j => j ∈ run w
  let firsts ← choose tracks.jumps fun w j => (run w).head? = some j
  let lasts ← choose tracks.jumps fun w j => (run w).getLast? = some j
  let follows ← choose tracks.links (Follows <| run ·)
  let staysIn ← choose tracks.leaders fun w c => ∃ j ∈ run w, tracks.classOf j.source = c
  pure { busy, starts, ends, takes, pegs, plays, firsts, lasts, follows, staysIn }

def Step.linkJump (s : Step) (tracks : Tracks) (before : Array Lit) (j : Jump Nat) : Build W Unit := do
  let played := pick s.plays j
  exactlyOneIf played (pick s.firsts j :: among s.follows (·.2 = j))
  exactlyOneIf played (pick s.lasts j :: among s.follows (·.1 = j))
  add [-played, pick s.staysIn (tracks.classOf j.source)]
  add [-played, -Lit.get before j.target, pick s.starts j.target,
    if j.target ∈ tracks.prey (tracks.classOf j.source) then pick s.takes j.target else .no]

def Step.changeCell (s : Step) (before : Array Lit) (c : Nat) : Build W Unit := do
  let start := pick s.starts c
  let stop := pick s.ends c
  let taken := pick s.takes c
  let old := Lit.get before c
  let peg := Lit.get s.pegs c
  exactlyOneIf start (among s.firsts (·.source = c))
  exactlyOneIf stop (among s.lasts (·.target = c))
  exactlyOneIf taken (among s.plays (·.over = c))
  addEach [[-start, old], [-taken, old], [-start, -taken], [-stop, peg], [-old, start, taken, peg],
    [-peg, stop, old], [-peg, stop, -start], [-peg, stop, -taken]] id

def step (tracks : Tracks) (before : Array Lit) (run : W → Run) (last : W → Position Nat) : Build W Step := do
  let s ← Step.make tracks run last
  each tracks.jumps (s.linkJump tracks before)
  each (.range tracks.size) (s.changeCell before)
  exactlyOneIf s.busy (s.starts.map (·.2))
  exactlyOneIf s.busy (s.ends.map (·.2))
  atMostOne (s.staysIn.map (·.2))
  pure s

structure Step.Means (s : Step) (a : Assignment) (i : Instance) (tracks : Tracks) (p : Position Nat)
    (run : Run) : Prop where
  chain : IsChain i.jumps p run
  busy : s.busy.holds a ↔ run ≠ []
  starts : Selects a s.starts (Starts run)
  ends : Selects a s.ends (Ends run)
  takes : Selects a s.takes (Takes run)
  pegs : Shows i a s.pegs (after p run)
  plays : Selects a s.plays (· ∈ run)
  firsts : Selects a s.firsts (run.head? = some ·)
  lasts : Selects a s.lasts (run.getLast? = some ·)
  follows : Selects a s.follows (Follows run)
  staysIn : Selects a s.staysIn fun c => ∃ j ∈ run, tracks.classOf j.source = c

variable {w : W} {a : Assignment} {i : Instance} {tracks : Tracks} {p : Position Nat} {s : Step}
  {before : Array Lit}

private theorem ensures_make {run : W → Run} {last} (fit : tracks.Fit i) (chain : IsChain i.jumps p (run w))
    (ends : last w = after p (run w)) :
    (Step.make tracks run last).Ensures w a (·.Means a i tracks p (run w)) := by
  have playable := chain.isGame.allowed
  have near j mem := fit.wellFormed.jumps_lt j (playable j mem)
  simp only [Jump.cells, List.forall_mem_cons, ← List.mem_range] at near
  have distinct := fit.wellFormed.jumps_nodup
  simp only [Step.make, ensures_bind, ensures_reserve, ensures_fresh, ensures_pure, fit.size, fit.jumps]
  exact fun _ busy =>
    ensures_choose List.nodup_range (fun _ ⟨j, h, eq⟩ => eq ▸ (near j (List.mem_of_head? h)).1) fun _ starts =>
    ensures_choose List.nodup_range (fun _ ⟨j, h, eq⟩ => eq ▸ (near j (List.mem_of_getLast? h)).2.2.1)
      fun _ stops =>
    ensures_choose List.nodup_range (fun _ ⟨j, h, eq⟩ => eq ▸ (near j h).2.1) fun _ takes =>
    ensures_tabulate (fun c l => l.holds a = after p (run w) c) (fun _ _ _ _ _ h => Bool.eq_iff_iff.2 (ends ▸ h))
      fun _ pegs =>
    ensures_choose distinct playable fun _ plays =>
    ensures_choose distinct (fun j h => playable j (List.mem_of_head? h)) fun _ firsts =>
    ensures_choose distinct (fun j h => playable j (List.mem_of_getLast? h)) fun _ lasts =>
    ensures_choose fit.links_nodup (fun (j, k) link =>
      have ⟨first, second, joined, next⟩ := chain.follows link
      (fit.links j k).2 ⟨playable j first, playable k second, joined, fun same => by rw [same] at next; omega⟩)
      fun _ follows =>
    ensures_choose (List.nodup_range.filter _) (fun _ ⟨j, h, eq⟩ => eq ▸ fit.leader j (playable j h))
      fun _ staysIn =>
    ⟨chain, busy, starts, stops, takes, fun _ => pegs.getD, plays, firsts, lasts, follows, staysIn⟩

private theorem ensures_linkJump {run j} (fit : tracks.Fit i) (m : s.Means a i tracks p run)
    (shows : Shows i a before p) (playable : j ∈ i.jumps) :
    (s.linkJump tracks before j).Ensures w a fun _ => True := by
  simp only [Step.linkJump, ensures_bind, ensures_add]
  have played := holds_pick m.plays j
  refine ensures_oneAmong_or m.follows played (holds_pick m.firsts j) (m.chain.entered j) <|
    ensures_oneAmong_or m.follows played (holds_pick m.lasts j) (m.chain.exited j) ?_
  by_cases mem : j ∈ run
  case neg => simp [Bool.eq_false_iff.2 (mt played.1 mem)]
  refine ⟨by simp [(holds_pick m.staysIn _).2 ⟨j, mem, rfl⟩], ?_, trivial⟩
  have old := shows j.target (fit.wellFormed.jumps_lt j playable _ (by simp [Jump.cells]))
  cases full : p j.target
  · simp [old, full]
  obtain starts | takes := m.chain.lands mem full
  · simp [(holds_pick m.starts _).2 starts]
  have ⟨k, other, same⟩ := takes
  have prey := fit.prey k (m.chain.isGame.allowed k other)
  rw [same, m.chain.same_class fit.classes other mem] at prey
  simp [prey, (holds_pick m.takes _).2 takes]

private theorem ensures_changeCell {run c} (m : s.Means a i tracks p run) (shows : Shows i a before p)
    (near : c < i.cells.size) : (s.changeCell before c).Ensures w a fun _ => True := by
  simp only [Step.changeCell, ensures_bind]
  have start := holds_pick m.starts c
  have stop := holds_pick m.ends c
  have taken := holds_pick m.takes c
  refine ensures_oneAmong m.firsts (fun _ _ x _ y _ => Option.some.inj (x.symm.trans y)) start <|
    ensures_oneAmong m.lasts (fun _ _ x _ y _ => Option.some.inj (x.symm.trans y)) stop <|
    ensures_oneAmong m.plays (fun _ _ x own y same => m.chain.same_over x y (own.trans same.symm)) taken <|
    ensures_addEach ?_ trivial
  have := m.chain.starts (c := c)
  have := m.chain.takes (c := c)
  have := m.chain.effect (c := c)
  simp [shows c near, m.pegs c near]; grind

theorem ensures_step {run : W → Run} {last} (fit : tracks.Fit i) (chain : IsChain i.jumps p (run w))
    (shows : Shows i a before p) (ends : last w = after p (run w)) :
    (step tracks before run last).Ensures w a (·.Means a i tracks p (run w)) := by
  simp only [step, ensures_bind, ensures_pure, fit.size, fit.jumps]
  refine Build.weaken _ (ensures_make fit chain ends) fun s m => ?_
  refine ensures_each (fun _ => ensures_linkJump fit m shows) <|
    ensures_each (fun _ mem => ensures_changeCell m shows (List.mem_range.1 mem)) <|
    ensures_oneOf m.starts (by simp only [Starts]; grind only) (m.busy.trans ?_) <|
    ensures_oneOf m.ends (by simp only [Ends]; grind only) (m.busy.trans ?_) <|
    ensures_atMostOne (m.staysIn.exclusive ?_) m
  · cases run w <;> simp [Starts]
  · cases run w <;> simp [Ends, List.getLast?_cons]
  · rintro _ _ ⟨j, first, rfl⟩ ⟨k, second, rfl⟩
    exact chain.same_class fit.classes first second

end Pegsat.Refutation.Move
