import Pegsat.Rule.Refutation.Goal
import Pegsat.Rule.Refutation.Move.Connect
/-! One step of `move-1`, which chooses the tracks of a move. -/
namespace Pegsat.Refutation.Move

variable {W : Type}

structure Step where
  (starts ends visits takes pegs : Array Lit)
  runs : List (Jump Nat × Lit)

/-- The variables of a step, in which `run` is played and leaves the position `last`. -/
def Step.make (tracks : Tracks) (run : W → Run) (last : W → Position Nat) : Build W Step := do
  let starts ← forCells tracks.size (Starts <| run ·)
  let ends ← forCells tracks.size (Ends <| run ·)
  let visits ← forCells tracks.size (Visits <| run ·)
  let takes ← forCells tracks.size (Takes <| run ·)
  let pegs ← forCells tracks.size (last · ·)
  pure { starts, ends, visits, takes, pegs, runs := ← choose tracks.all (Runs <| run ·) }

def Step.chooseClass (s : Step) (tracks : Tracks) (run : W → Run) (leader : Nat) : Build W Lit := do
  let chosen ← fresh fun w => ∃ j ∈ run w, tracks.classOf j.source = leader
  let cells := tracks.members leader
  exactlyOneIf chosen (cells.map (Lit.get s.starts))
  exactlyOneIf chosen (cells.map (Lit.get s.ends))
  addEach cells fun c => [-Lit.get s.visits c, chosen]
  pure chosen

def Step.changeCell (s : Step) (old : Lit) (c : Nat) : Build W Unit := do
  let start := Lit.get s.starts c
  let stop := Lit.get s.ends c
  let visit := Lit.get s.visits c
  let taken := Lit.get s.takes c
  let peg := Lit.get s.pegs c
  exactlyOneIf taken (among s.runs (·.over = c))
  let along := (touching s.runs c).map (·.2)
  addEach along fun run => [-run, visit]
  addEach [[-start, visit], [-stop, visit], -visit :: along, [-start, old], [-taken, old], [-visit, start, -old],
    [-stop, peg], [-taken, -peg], [-old, start, taken, peg], [-peg, stop, old], [-peg, stop, -start]] id

def step (tracks : Tracks) (busy : Lit) (before : Array Lit) (run : W → Run) (last : W → Position Nat) :
    Build W Step := do
  let s ← Step.make tracks run last
  let choices ← label tracks.leaders (s.chooseClass tracks run)
  exactlyOneIf busy (choices.map (·.2))
  each (.range tracks.size) fun c => do
    s.changeCell (Lit.get before c) c
    balance s.runs c (Lit.get s.starts c) (Lit.get s.ends c)
  connect tracks s.runs s.starts s.visits run
  pure s

structure Step.Means (s : Step) (a : Assignment) (size : Nat) (p : Position Nat) (run : Run) : Prop where
  starts : Tells a size s.starts (Starts run)
  ends : Tells a size s.ends (Ends run)
  visits : Tells a size s.visits (Visits run)
  takes : Tells a size s.takes (Takes run)
  pegs : Tells a size s.pegs (after p run ·)
  runs : Selects a s.runs (Runs run)

variable {w : W} {a : Assignment} {i : Instance} {tracks : Tracks} {p : Position Nat} {s : Step} {c : Nat}

theorem Starts.visits {run} (h : Starts run c) : Visits run c :=
  h.imp fun _ h => ⟨List.mem_of_head? h.1, .inl h.2⟩

theorem Ends.visits {run} (h : Ends run c) : Visits run c :=
  h.imp fun _ h => ⟨List.mem_of_getLast? h.1, .inr h.2⟩

theorem exists_ends {run : Run} (some : run ≠ []) : (∃ c, Starts run c) ∧ ∃ c, Ends run c :=
  ⟨⟨_, _, List.head?_eq_some_head some, rfl⟩, _, _, List.getLast?_eq_some_getLast some, rfl⟩

theorem IsChain.visits_lt {run} (h : IsChain i.jumps p run) (wf : i.WellFormed) (visits : Visits run c) :
    c < i.cells.size :=
  have ⟨j, mem, ends⟩ := visits
  wf.jumps_lt j (h.isGame.allowed j mem) c (by simp [Jump.cells]; grind only)

private theorem IsChain.visits_class {run j} (h : IsChain i.jumps p run) (fit : tracks.Fit i)
    (visits : Visits run c) (mem : j ∈ run) : tracks.classOf c = tracks.classOf j.source := by
  have ⟨k, other, ends⟩ := visits
  have := h.same_class (fun j mem => (fit.2.2.1 j mem).2.1) other mem
  have := (fit.2.2.1 k (h.isGame.allowed k other)).2.1
  grind only

/-- No peg is taken on a cell that the move visits, so only its start was full. -/
theorem IsChain.visited {run} (h : IsChain i.jumps p run) (fit : tracks.Fit i) (visits : Visits run c) :
    ¬ Takes run c ∧ (p c → Starts run c) := by
  have spared : ¬ Takes run c := fun ⟨j, mem, over⟩ =>
    (fit.2.2.1 j (h.isGame.allowed j mem)).2.2.1 (over ▸ h.visits_class fit visits mem)
  refine ⟨spared, fun full => Classical.byContradiction fun other => ?_⟩
  obtain ⟨j, mem, rfl, -⟩ := h.entered visits other
  exact (h.lands mem full).elim other spared

private theorem ensures_chooseClass {run : W → Run} {leader} (wf : i.WellFormed) (fit : tracks.Fit i)
    (chain : IsChain i.jumps p (run w)) (m : s.Means a tracks.size p (run w)) :
    (s.chooseClass tracks run leader).Ensures w a (·.holds a ↔ ∃ j ∈ run w, tracks.classOf j.source = leader) := by
  simp only [Step.chooseClass, ensures_bind, ensures_fresh, ensures_pure]
  intro chosen means
  have member c : c ∈ tracks.members leader ↔ c < tracks.size ∧ tracks.classOf c = leader := by
    simp [Tracks.members]
  have inside c (visits : Visits (run w) c) : c ∈ tracks.members leader ↔ chosen.holds a := by
    have ⟨j, mem, _⟩ := visits
    rw [member, means, fit.1]
    exact ⟨fun h => ⟨j, mem, chain.visits_class fit visits mem ▸ h.2⟩,
      fun ⟨k, mem, same⟩ => ⟨chain.visits_lt wf visits, same ▸ chain.visits_class fit visits mem⟩⟩
  have some (h : chosen.holds a) := exists_ends (run := run w) ((means.1 h).elim fun _ h => List.ne_nil_of_mem h.1)
  have near c mem := ((member c).1 mem).1
  refine ensures_oneCell m.starts (List.nodup_range.filter _) near (by simp only [Starts]; grind only)
      ⟨fun h => (some h).1.imp fun c s => ⟨(inside c s.visits).2 h, s⟩, fun ⟨c, h, s⟩ => (inside c s.visits).1 h⟩ <|
    ensures_oneCell m.ends (List.nodup_range.filter _) near (by simp only [Ends]; grind only)
      ⟨fun h => (some h).2.imp fun c s => ⟨(inside c s.visits).2 h, s⟩, fun ⟨c, h, s⟩ => (inside c s.visits).1 h⟩ <|
    ensures_addEach (fun c mem => ?_) means
  cases visits : (Lit.get s.visits c).holds a
  · simp [visits]
  · simp [(inside c ((m.visits c (near c mem)).1 visits)).1 mem]

private theorem ensures_changeCell {run} {old : Lit} {done} (fit : tracks.Fit i) (chain : IsChain i.jumps p run)
    (m : s.Means a tracks.size p run) (shows : old.holds a = p c) (near : c < tracks.size) (finish : done ()) :
    (s.changeCell old c).Ensures w a done := by
  simp only [Step.changeCell, ensures_bind]
  have along : (∃ l ∈ (touching s.runs c).map (·.2), l.holds a) ↔ Visits run c := by
    refine (m.runs.filter fun e => e.source = c ∨ e.target = c).any.trans ⟨?_, fun ⟨j, mem, ends⟩ => ?_⟩
    · rintro ⟨_, ⟨j, mem, rfl⟩, ends⟩
      exact ⟨j, mem, by have := track_cases j; grind only⟩
    · exact ⟨_, ⟨j, mem, rfl⟩, by have := track_cases j; grind only⟩
  refine ensures_oneAmong m.runs ?_ ((m.takes c near).trans ?_) ?_
  · rintro _ _ ⟨j, first, rfl⟩ own ⟨k, second, rfl⟩ same
    rw [(track_cases _).1] at own same
    rw [chain.same_over first second (own.trans same.symm)]
  · exact ⟨fun ⟨j, mem, over⟩ => ⟨_, ⟨j, mem, rfl⟩, (track_cases j).1.trans over⟩,
      fun ⟨_, ⟨j, mem, same⟩, over⟩ => ⟨j, mem, (track_cases j).1.symm.trans (same ▸ over)⟩⟩
  generalize (touching s.runs c).map (·.2) = literals at along
  have start := m.starts c near
  have stop := m.ends c near
  have visit := m.visits c near
  have taken := m.takes c near
  have peg := (m.pegs c near).trans chain.effect
  have := chain.starts (c := c)
  have := chain.takes (c := c)
  have := chain.visited (c := c) fit
  have := @Starts.visits c run
  have := @Ends.visits c run
  clear fit
  exact ensures_addEach (by simp; grind) (ensures_addEach (by simp [shows]; grind (splits := 40)) finish)

theorem ensures_step {run : W → Run} {last before} {busy : Lit} (wf : i.WellFormed) (fit : tracks.Fit i)
    (chain : IsChain i.jumps p (run w)) (shows : Tells a tracks.size before (p ·))
    (ends : last w = after p (run w)) (isBusy : busy.holds a ↔ run w ≠ []) :
    (step tracks busy before run last).Ensures w a (·.Means a tracks.size p (run w)) := by
  have known j (mem : j ∈ run w) := fit.2.2.1 j (chain.isGame.allowed j mem)
  have made : (Step.make tracks run last).Ensures w a (·.Means a tracks.size p (run w)) := by
    simp only [Step.make, ensures_bind, ensures_pure]
    exact ensures_forCells fun _ starts => ensures_forCells fun _ stops => ensures_forCells fun _ visits =>
      ensures_forCells fun _ takes => ensures_forCells fun _ pegs =>
      ensures_choose fit.2.1 (fun _ ⟨j, mem, same⟩ => same ▸ (known j mem).1) fun _ runs =>
      ⟨starts, stops, visits, takes, ends ▸ pegs, runs⟩
  simp only [step, ensures_bind, ensures_pure]
  refine Build.weaken _ made fun s m =>
    ensures_label _ (fun _ _ => ensures_chooseClass wf fit chain m) fun choices listed means => ?_
  have selects : Selects a choices fun leader => ∃ j ∈ run w, tracks.classOf j.source = leader :=
    ⟨listed ▸ List.nodup_range.filter _, means, fun _ ⟨j, mem, same⟩ => by
      rw [listed, ← same]; simpa [Tracks.leaders] using (known j mem).2.2.2⟩
  refine ensures_oneOf selects ?_ (isBusy.trans ?_) <| ensures_each (fun c mem => ?_) <|
    ensures_connect fit chain m.runs m.starts m.visits m
  · rintro _ _ ⟨j, first, rfl⟩ ⟨k, second, rfl⟩
    exact chain.same_class (fun j mem => (fit.2.2.1 j mem).2.1) first second
  · exact ⟨fun some => (List.exists_mem_of_ne_nil _ some).elim fun j mem => ⟨_, j, mem, rfl⟩,
      fun ⟨_, _, mem, _⟩ => List.ne_nil_of_mem mem⟩
  · have near := List.mem_range.1 mem
    exact ensures_bind.2 <| ensures_changeCell fit chain m (Bool.eq_iff_iff.2 (shows c near)) near <|
      ensures_balance chain m.runs (m.starts c near) (m.ends c near)

end Pegsat.Refutation.Move
