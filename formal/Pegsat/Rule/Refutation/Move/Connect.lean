import Pegsat.Rule.Refutation.Move.Choose
import Pegsat.Rule.Refutation.Move.Tracks
/-! The clauses by which the tracks of a move form one trail: they are balanced, and connected. -/
namespace Pegsat.Refutation.Move

variable {W : Type}

def touching (runs : List (Jump Nat × Lit)) (c : Nat) : List (Jump Nat × Lit) :=
  runs.filter fun run => run.1.source = c ∨ run.1.target = c

def balance (runs : List (Jump Nat × Lit)) (c : Nat) (start stop : Lit) : Build W Unit := do
  let odd ← fold (touching runs c) start fun odd run => do
    let now ← define [odd, run.2] fun _ values => values.head? ≠ values.getLast?
    addEach [[odd, run.2, -now], [odd, -run.2, now], [-odd, run.2, now], [-odd, -run.2, -now]] id
    pure now
  addEach [[odd, -stop], [-odd, stop]] id

def connect (tracks : Tracks) (runs : List (Jump Nat × Lit)) (starts visits : Array Lit) (run : W → Run) :
    Build W Unit := do
  let order ← tabulate tracks.size fun c _ =>
    choose (tracks.partnersOf c) fun w later => turn (run w) c ≤ turn (run w) later
  let isBefore (c later : Nat) := pick (order.getD c []) later
  each (.range tracks.size) fun a => each (pairsAmong (tracks.partnersOf a)) fun pair =>
    let (ab, bc, ac) := (isBefore a pair.1, isBefore pair.1 pair.2, isBefore a pair.2)
    addEach [[-ab, -bc, ac], [ab, bc, -ac]] id
  each (.range tracks.size) fun c => do
    let ways ← label (touching runs c) fun way => do
      let inwards := if c = way.1.target then isBefore way.1.source way.1.target
        else -isBefore way.1.source way.1.target
      let enters ← define [way.2, inwards] fun _ values => values = [true, true]
      addEach [[-enters, way.2], [-enters, inwards]] id
      pure enters
    add (-Lit.get visits c :: Lit.get starts c :: ways.map (·.2))

variable {w : W} {a : Assignment} {i : Instance} {tracks : Tracks} {p : Position Nat} {c : Nat}
  {runs : List (Jump Nat × Lit)} {done : Unit → Prop}

theorem ensures_balance {run} {start stop : Lit} (chain : IsChain i.jumps p run) (h : Selects a runs (Runs run))
    (starts : start.holds a ↔ Starts run c) (ends : stop.holds a ↔ Ends run c) :
    (balance runs c start stop).Ensures w a fun _ => True := by
  have same : Selects a runs (· ∈ run.map track) := by simp only [List.mem_map]; exact h
  have count : (touching runs c).countP (·.2.holds a) = run.countP fun j => j.source = c ∨ j.target = c := by
    have := (same.perm chain.tracks_nodup).countP_eq fun j => j.source = c ∨ j.target = c
    simp only [selected, List.countP_map, List.countP_filter] at this
    rw [touching, List.countP_filter]
    refine (List.countP_congr fun _ _ => by simp [and_comm]).trans (this.trans (List.countP_congr fun j _ => ?_))
    have := track_cases j
    simp; grind
  refine ensures_bind.2 <| ensures_fold
    (fun done odd => done.countP (·.2.holds a) % 2 = 0 ↔ odd.holds a = start.holds a) (by simp)
    (fun done run _ odd _ parity => ?_) fun odd parity => ensures_addEach ?_ trivial
  · simp only [ensures_bind, ensures_define, ensures_pure, List.countP_append, List.countP_singleton]
    intro now means
    generalize done.countP _ = n at parity
    simp at means
    exact ensures_addEach (by simp; grind) (by grind)
  · rw [count, chain.balanced] at parity
    simp; grind

theorem ensures_connect {run : W → Run} {starts visits} (fit : tracks.Fit i) (chain : IsChain i.jumps p (run w))
    (h : Selects a runs (Runs (run w))) (begins : Tells a tracks.size starts (Starts (run w)))
    (visited : Tells a tracks.size visits (Visits (run w))) (finish : done ()) :
    (connect tracks runs starts visits run).Ensures w a done := by
  obtain ⟨-, -, jumps, joined, triangles⟩ := fit
  simp only [connect, ensures_bind]
  refine ensures_tabulate (fun c pairs => ∀ later ∈ tracks.partnersOf c,
      (pick pairs later).holds a ↔ turn (run w) c ≤ turn (run w) later)
    (fun c _ _ _ => ensures_label (fun later l => l.holds a ↔ turn (run w) c ≤ turn (run w) later)
      (fun _ _ _ => id) fun _ listed means _ mem =>
        holds_pick (chosen := (turn (run w) c ≤ turn (run w) ·)) means (listed ▸ mem)) fun order fits => ?_
  have before c (near : c < tracks.size) := fits.getD (default := []) near
  refine ensures_each (fun c mem => ensures_each (fun pair among => ensures_addEach ?_ trivial) trivial) <|
    ensures_each (fun c mem => ?_) finish
  · have ⟨near, first, second, third⟩ := triangles c mem pair among
    have ab := before c (List.mem_range.1 mem) _ first
    have ac := before c (List.mem_range.1 mem) _ second
    have bc := before _ near _ third
    simp [-Array.getD_eq_getD_getElem?]
    clear before triangles jumps joined; grind
  have near := List.mem_range.1 mem
  refine ensures_bind.2 <| ensures_label (fun way l => way.2.holds a →
      (c = way.1.target ↔ (pick (order.getD way.1.source []) way.1.target).holds a) → l.holds a)
    (fun way _ => ?_) fun ways listed entered => ⟨?_, trivial⟩
  · simp only [ensures_bind, ensures_define, ensures_pure]
    generalize pick _ way.1.target = upwards
    intro enters means
    by_cases top : c = way.1.target <;> simp [top] at means ⊢ <;>
      exact ensures_addEach (by simp; grind) (by grind)
  suffices Visits (run w) c → ¬ Starts (run w) c → (ways.map (·.2)).any (·.holds a) by
    rw [← visited c near, ← begins c near] at this
    simp only [List.any_cons, Lit.holds_neg]; grind only
  intro visits other
  have ⟨j, played, lands, earlier⟩ := chain.entered visits other
  have ⟨way, among, same⟩ := List.mem_map.1 (h.all _ ⟨j, played, rfl⟩)
  have ends := (track_cases j).2
  have ⟨low, high⟩ := joined _ (jumps j (chain.isGame.allowed j played)).1
  have upwards := before _ low _ high
  rw [← same] at ends upwards
  obtain ⟨pair, chosen, rfl⟩ := List.mem_map.1 (listed ▸ List.mem_filter.2 ⟨among, by grind only⟩ :
    way ∈ ways.map (·.1))
  exact List.any_eq_true.2 ⟨_, List.mem_map_of_mem chosen,
    entered pair chosen ((h.means _ among).2 ⟨j, played, same.symm⟩) (by rw [upwards]; grind only)⟩

end Pegsat.Refutation.Move
