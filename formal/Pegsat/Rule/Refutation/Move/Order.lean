import Pegsat.Rule.Refutation.Move.Step
/-! The order in which a move takes its cells, which rules out loops beside the chain. -/
namespace Pegsat.Refutation.Move

variable {W : Type}

/-- For each cell of the prey, whether it is taken before `later`. -/
def clock (size : Nat) (run : W → Run) (prey : List Nat) (later : Nat) : Build W (Array Lit) :=
  tabulate size fun c _ =>
    if c ∈ prey ∧ c ≠ later then fresh fun w => turn (run w) c < turn (run w) later else pure .no

def Step.order (s : Step) (tracks : Tracks) (run : W → Run) : Build W Unit := do
  let clocks ← label (tracks.leaders.flatMap fun leader => (tracks.prey leader).map (leader, ·)) fun key =>
    clock tracks.size run (tracks.prey key.1) key.2
  let clockOf (j : Jump Nat) := ((clocks.find? (·.1 = (tracks.classOf j.source, j.over))).map (·.2)).getD #[]
  each s.follows fun link =>
    let ours := clockOf link.1.1
    let theirs := clockOf link.1.2
    addEach (tracks.prey (tracks.classOf link.1.1.source)) fun c =>
      [-link.2, if c = link.1.1.over then .no else -Lit.get ours c, Lit.get theirs c]
  addEach (s.plays.filter fun play => play.1.target ∈ tracks.prey (tracks.classOf play.1.source)) fun play =>
    [-play.2, -pick s.takes play.1.target, Lit.get (clockOf play.1) play.1.target]

variable {w : W} {a : Assignment} {i : Instance} {tracks : Tracks} {p : Position Nat} {s : Step} {run : W → Run}

private def Tells (a : Assignment) (size : Nat) (run : Run) (prey : List Nat) (later : Nat)
    (clock : Array Lit) :=
  ∀ c, (Lit.get clock c).holds a ↔ c < size ∧ c ∈ prey ∧ turn run c < turn run later

private theorem ensures_clock {size prey later} :
    (clock size run prey later).Ensures w a (Tells a size (run w) prey later) := by
  refine ensures_tabulate (fun c l => l.holds a ↔ c ∈ prey ∧ turn (run w) c < turn (run w) later)
    (fun c _ _ _ => by split <;> simp <;> grind) fun table fits c => ?_
  by_cases near : c < size
  · exact (fits.getD near).trans (and_iff_right near).symm
  · simp [Lit.get, fits.1, near]

theorem ensures_order (fit : tracks.Fit i) (m : s.Means a i tracks p (run w)) :
    (s.order tracks run).Ensures w a fun _ => True := by
  simp only [Step.order, ensures_bind]
  refine ensures_label (fun key => Tells a tracks.size (run w) (tracks.prey key.1) key.2)
    (fun _ _ => ensures_clock) fun clocks keys tell => ?_
  have playable := m.chain.isGame.allowed
  have near j mem := fit.wellFormed.jumps_lt j (playable j mem)
  simp only [Jump.cells, List.forall_mem_cons, ← fit.size] at near
  have tells j (mem : j ∈ run w) : Tells a tracks.size (run w) (tracks.prey (tracks.classOf j.source)) j.over
      (((clocks.find? (·.1 = (tracks.classOf j.source, j.over))).map (·.2)).getD #[]) := by
    have ⟨pair, listed, same⟩ := List.mem_map.1 <| keys ▸ List.mem_flatMap.2
      ⟨_, fit.leader j (playable j mem), List.mem_map_of_mem (fit.prey j (playable j mem))⟩
    cases found : clocks.find? _ with
    | none => exact (List.find?_eq_none.1 found pair listed (decide_eq_true same)).elim
    | some pair =>
      have key : pair.1 = (tracks.classOf j.source, j.over) := by simpa using List.find?_some found
      simpa [key] using tell pair (List.mem_of_find?_eq_some found)
  refine ensures_each (fun ⟨(j, k), l⟩ listed => ensures_addEach (fun c prey => ?_) trivial) <|
    ensures_addEach (fun (j, l) listed => ?_) trivial
  · cases holds : l.holds a
    · simp [holds]
    have ⟨first, second, _, next⟩ := m.chain.follows ((m.follows.means _ listed).1 holds)
    have ours := tells j first c
    have theirs := tells k second c
    have := m.chain.same_class fit.classes second first
    have := (near j first).2.1
    dsimp only at prey ⊢
    generalize Lit.get _ c = x at ours ⊢
    generalize Lit.get _ c = y at theirs ⊢
    clear tells tell keys near
    split <;> simp <;> grind
  · have ⟨listed, prey⟩ := List.mem_filter.1 listed
    cases holds : l.holds a
    · simp [holds]
    cases taken : (pick s.takes j.target).holds a
    · simp [taken]
    have mem : j ∈ run w := (m.plays.means _ listed).1 holds
    have := (tells j mem j.target).2
      ⟨(near j mem).2.2.1, of_decide_eq_true prey, m.chain.lands_later mem ((holds_pick m.takes _).1 taken)⟩
    simp only [List.any_cons, this, Bool.true_or, Bool.or_true]

end Pegsat.Refutation.Move
