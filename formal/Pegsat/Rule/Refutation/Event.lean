import Pegsat.Rule.Refutation.Goal
import Pegsat.Rule.Refutation.Groups
import Pegsat.Rule.Refutation.History
/-! The encoding `event-1`: each cell has its own history, and a jump joins three histories. -/
namespace Pegsat.Refutation

/-- Whether a jump causes a given arrival, and which departures on its other two cells go with it. -/
structure Links where
  played : Lit
  source : List (Nat × Lit)
  over : List (Nat × Lit)

/-- A jump with an arrival on its target, and their literals. -/
abbrev Cause := (Jump Nat × Nat) × Links

/-- The events of one of its three cells that it may bring about. -/
def Cause.events (cause : Cause) (c : Nat) : List (Nat × Lit) :=
  if c = cause.1.1.target then [(cause.1.2, cause.2.played)]
  else if c = cause.1.1.source then cause.2.source else cause.2.over

/-- If the jump is `played`, exactly one departure from `c` is its doing, at its time. -/
def pickDeparture (i : Instance) (histories : Nat → History) (j : Jump Nat) (arrival c : Nat) (played : Lit) :
    Build Game (List (Nat × Lit)) := do
  let ours := (histories j.target).event arrival
  let links ← label ((histories c).numbers false) fun e => do
    let theirs := (histories c).event e
    let link ← fresh (Joins · j arrival c e)
    each (.range (i.mostJumps - 1)) fun t => do
      add [-link, -ours.isAfter (t + 1), theirs.isAfter (t + 1)]
      add [-link, ours.isAfter (t + 1), -theirs.isAfter (t + 1)]
    pure link
  exactlyOneIf played (links.map (·.2))
  pure links

def causes (i : Instance) (histories : Nat → History) : Build Game (List Cause) :=
  label (i.jumps.flatMap fun j => ((histories j.target).numbers true).map (j, ·)) fun key => do
    let played ← fresh (key ∈ arrivals ·)
    let source ← pickDeparture i histories key.1 key.2 key.1.source played
    let over ← pickDeparture i histories key.1 key.2 key.1.over played
    pure ⟨played, source, over⟩

def event (i : Instance) : Build Game Unit := do
  let table ← tabulate i.cells.size fun c _ => history i c
  let causes ← causes i (table.getD · {})
  let groups := byCell i.cells.size (·.1.1) causes
  each (.range i.cells.size) fun c => each (.range (table.getD c {}).events.size) fun e =>
    exactlyOneIf ((table.getD c {}).event e).happens
      ((groups.getD c []).filterMap fun cause => ((cause.events c).find? (·.1 = e)).map (·.2))
  requireGoal i (table.map (·.lastPeg))
  keepToBudgets i (causes.map fun cause => (cause.1.1, cause.2.played))

structure Causes (a : Assignment) (game : Game) (causes : List Cause) : Prop where
  played : Selects a (causes.map fun cause => (cause.1, cause.2.played)) (· ∈ arrivals game)
  events : ∀ cause ∈ causes, ∀ c ∈ cause.1.1.cells,
    Selects a (cause.events c) (Joins game cause.1.1 cause.1.2 c)

variable {a : Assignment} {i : Instance} {game : Game} {histories : Nat → History}

private theorem ensures_pickDeparture {j : Jump Nat} {arrival c} {played : Lit} (solved : i.IsSolvedBy game)
    (means : ∀ c ∈ j.cells, (histories c).Means a i game c) (empties : c = j.source ∨ c = j.over)
    (plays : played.holds a ↔ (j, arrival) ∈ arrivals game) :
    (pickDeparture i histories j arrival c played).Ensures game a (Selects a · (Joins game j arrival c)) := by
  have mem : c ∈ j.cells := by grind [Jump.cells]
  have target : j.target ∈ j.cells := by simp [Jump.cells]
  simp only [pickDeparture, ensures_bind, ensures_pure]
  refine ensures_label (fun e l => l.holds a ↔ Joins game j arrival c e) (fun e _ link joins => ?_) ?_
  · refine ensures_bind.2 <| ensures_each (fun s _ => ?_) joins
    cases holds : link.holds a
    · simp [holds]
    obtain ⟨t, now, rfl, rfl⟩ := joins.1 holds
    have same s := ((means c mem).clock now mem s).trans ((means _ target).clock now target s).symm
    simp [Bool.eq_iff_iff.2 (same _)]
  intro links listed fits
  have selects : Selects a links (Joins game j arrival c) := by
    refine ⟨listed ▸ List.nodup_range.filter _, fits, ?_⟩
    rintro _ ⟨t, now, _, rfl⟩
    have ⟨_, source, over, _⟩ := isLegal_at solved.isGame now
    have := (means c mem).mem_numbers solved now mem
    rcases empties with rfl | rfl <;> simpa [listed, source, over] using this
  refine ensures_exactlyOneIf (selects.exclusive ?_) ?_ selects
  · rintro _ _ ⟨s, first, arrives, rfl⟩ ⟨t, second, rfl, rfl⟩
    rw [same_time first second target target arrives]
  · simp only [selects.any, plays, mem_arrivals, Joins]
    exact ⟨fun ⟨t, now, arrives⟩ => ⟨_, t, now, arrives, rfl⟩,
      fun ⟨_, t, now, arrives, _⟩ => ⟨t, now, arrives⟩⟩

private theorem ensures_causes (solved : i.IsSolvedBy game) (wf : i.WellFormed)
    (means : ∀ c < i.cells.size, (histories c).Means a i game c) :
    (causes i histories).Ensures game a (Causes a game) := by
  replace means j (playable : j ∈ i.jumps) c mem := means c (wf.jumps_lt j playable c mem)
  refine ensures_label (fun key links => (links.played.holds a ↔ key ∈ arrivals game) ∧
    ∀ c ∈ key.1.cells, Selects a (Cause.events (key, links) c) (Joins game key.1 key.2 c)) ?_ ?_
  · intro (j, arrival) listed
    have means := means j (by grind)
    simp only [ensures_bind, ensures_fresh, ensures_pure]
    refine fun played plays => Build.weaken _ (ensures_pickDeparture solved means (.inl rfl) plays)
      fun _ source => Build.weaken _ (ensures_pickDeparture solved means (.inr rfl) plays)
      fun _ over => ⟨plays, fun c mem => ?_⟩
    by_cases lands : c = j.target
    · simp only [Cause.events, lands, if_true]
      exact ⟨by simp, by simp [plays, mem_arrivals, Joins], by simp [Joins]; grind⟩
    · grind [Cause.events, Jump.cells]
  intro causes listed fits
  refine ⟨⟨?_, List.forall_mem_map.2 fun cause mem => (fits cause mem).1, fun (j, arrival) played => ?_⟩,
    fun cause mem => (fits cause mem).2⟩ <;> simp only [List.map_map, Function.comp_def, listed]
  · exact List.pairwise_flatMap.2 ⟨fun _ _ => (List.nodup_range.filter _).map _ (by simp),
      wf.jumps_nodup.imp (by grind)⟩
  · have ⟨t, now, (arrives : _ = arrival)⟩ := mem_arrivals.1 played
    have playable := solved.isGame.allowed j (List.mem_of_getElem? now)
    have target : j.target ∈ j.cells := by simp [Jump.cells]
    simpa [playable, arrives, (isLegal_at solved.isGame now).2.2.2] using
      (means j playable _ target).mem_numbers solved now target

/-- An event that happens has exactly one cause. -/
private theorem Causes.one {causes c e} {happens : Lit} (h : Causes a game causes)
    (means : happens.holds a ↔ e < changes game c) :
    (exactlyOneIf happens ((causes.filter (c ∈ ·.1.1.cells)).filterMap fun cause =>
      ((cause.events c).find? (·.1 = e)).map (·.2))).Ensures game a fun _ => True := by
  have joins {cause} (mem : cause ∈ causes.filter (c ∈ ·.1.1.cells)) {l}
      (found : ((cause.events c).find? (·.1 = e)).map (·.2) = some l) (holds : l.holds a) :
      c ∈ cause.1.1.cells ∧ Joins game cause.1.1 cause.1.2 c e := by
    simp only [List.mem_filter, decide_eq_true_eq] at mem
    obtain ⟨pair, found', rfl⟩ := Option.map_eq_some_iff.1 found
    exact ⟨mem.2, ((h.events cause mem.1 c mem.2).find e).1 ⟨pair, found', holds⟩⟩
  refine ensures_exactlyOneIf ?_ ((means.trans lt_changes_iff).trans ⟨?_, ?_⟩) trivial
  · refine List.pairwise_filterMap.2 <| ((List.pairwise_map.1 (List.pairwise_map.1 h.played.nodup)).filter
      _).imp_of_mem fun {x y} first second differ _ found _ found' both => differ ?_
    have ⟨mine, s, now, _, event⟩ := joins first found both.1
    have ⟨theirs, t, now', _, event'⟩ := joins second found' both.2
    cases same_time now now' mine theirs (event.trans event'.symm)
    have same := Option.some.inj (now.symm.trans now')
    exact Prod.ext same (by grind)
  · intro ⟨t, j, now, mem, event⟩
    have := h.played.all (j, changes (game.take t) j.target) (mem_arrivals.2 ⟨t, now, rfl⟩)
    simp only [List.map_map, List.mem_map, Function.comp] at this
    obtain ⟨⟨_, links⟩, listed, ⟨⟩⟩ := this
    have ⟨pair, found, holds⟩ := ((h.events _ listed c mem).find e).2 ⟨t, now, rfl, event⟩
    refine ⟨_, List.mem_filterMap.2 ⟨_, List.mem_filter.2 ⟨listed, decide_eq_true mem⟩, ?_⟩, holds⟩
    rw [found]; rfl
  · intro ⟨l, listed, holds⟩
    have ⟨cause, mem, found⟩ := List.mem_filterMap.1 listed
    have ⟨touches, t, now, _, event⟩ := joins mem found holds
    exact ⟨t, _, now, touches, event⟩

theorem event_complete (wf : i.WellFormed) (solved : i.IsSolvedBy game) (a : Assignment) :
    (event i).Ensures game a fun _ => True := by
  simp only [event, ensures_bind]
  refine ensures_tabulate (History.Means a i game) (fun c lt _ _ => ensures_history wf solved lt)
    fun table fits => Build.weaken _ (ensures_causes solved wf fun _ => fits.getD) fun causes caused => ?_
  refine ensures_each (fun c mem => ensures_each (fun e listed => ?_) trivial) <|
    ensures_requireGoal wf (fun c lt => ?_) solved <| ensures_keepToBudgets solved ?_ trivial
  · rw [List.mem_range] at mem listed
    rw [byCell_getD mem]
    exact caused.one ((fits.getD mem).events e listed).happens
  · simpa [Lit.get, fits.1, lt] using (fits.2 c (fits.1 ▸ lt)).lastPeg
  · have := (caused.played.perm nodup_arrivals).map (·.1)
    simpa [map_arrivals, selected, List.filter_map, Function.comp_def] using this

end Pegsat.Refutation
