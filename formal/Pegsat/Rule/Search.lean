import Pegsat.Rule.Search.Walk
/-! An exhausted search: its layers run dry, or its two sides meet with no position in common. -/
namespace Pegsat.Search

/-- The goal positions, where there is only one or each is a single peg. -/
def goalPositions (goal : Family) : Option (List (List Nat)) :=
  match goal.optionalPegs with
  | none => some []
  | some (_, 0) => some [goal.required]
  | some _ => if goal.isOnePegAnywhere then some (goal.optional.map ([·])) else none

def checkBackward (i : Instance) (search : Search) (pulls : Option Pulls) (ahead : Layer) (isSettled : Bool) :
    Check Unit := do
  let goals ← expect (goalPositions i.goal) <|
    if isSettled then "the search goes back from a goal that cannot be listed"
    else "the search stops before its positions run out"
  let behind ← checkSide i search.symmetries pulls .backward search.backward (goals.map (bitsOf id))
  let depth := search.forward.layers.length + search.backward.layers.length
  let cells := bit i.cells.size - 1
  require (isSettled || goals.all (·.length == i.goal.least) &&
    (depth == i.mostJumps || behind.positions.isEmpty && depth ≤ i.mostJumps))
    "the two sides of the search do not meet"
  require (isSettled || ahead.positions.all fun x => !behind.has (x &&& cells))
    "the two sides of the search share a position"

def check (i : Instance) (search : Search) : Check Unit := do
  require ((Layout.of i).bits ≤ 16384) "a search has over 16384 cells"
  checkSymmetries i search.symmetries
  let pulls ← checkStranding i search.stranding
  let ahead ← checkSide i search.symmetries pulls .forward search.forward
    [bitsOf id (i.start ++ List.range' i.cells.size i.postponed.length)]
  require (search.forward.layers.length ≤ i.mostJumps) "a search has more layers than a game has jumps"
  let isSettled := ahead.positions.isEmpty || search.forward.layers.length == i.mostJumps
  -- A side that the proof does not need is checked all the same, because pictures show it.
  if isSettled && search.backward.layers.isEmpty && search.backward.guards.isEmpty then pure ()
  else checkBackward i search pulls ahead isSettled

variable {i : Instance} {game : List (Jump Nat)}

private theorem mem_goalPositions {goal : Family} {goals p} (listed : goalPositions goal = some goals)
    (h : goal.Has p) : goal.pegs p ∈ goals := by
  have ⟨_, _, range, _, few⟩ := h.optionalPegs
  rw [goalPositions, range] at listed
  split at listed
  · contradiction
  next same =>
    cases same; cases listed
    simp [Family.pegs, List.eq_nil_of_length_eq_zero (Nat.le_zero.1 few)]
  · obtain ⟨one, ⟨⟩⟩ := Option.ite_none_right_eq_some.1 listed
    have ⟨c, mem, single, _⟩ := h.one_peg one
    exact single ▸ List.mem_map_of_mem (f := ([·])) mem

private theorem position_start (wf : i.WellFormed) : Heading.forward.position i game 0 =
    bitsOf id (i.start ++ List.range' i.cells.size i.postponed.length) := by
  refine Nat.eq_of_testBit_eq fun c => ?_
  have := wf.start_lt c
  simp [Heading.position, Heading.done, Heading.waiting, testBit_encode, pegsOn]
  grind

private theorem position_goal (wf : i.WellFormed) (s : Solves i game) :
    Heading.backward.position i game 0 = bitsOf id (i.goal.pegs (after (pegsOn i.start) game)) := by
  refine Nat.eq_of_testBit_eq fun c => ?_
  rw [Heading.position, Heading.done, Nat.sub_zero, List.take_length, Heading.waiting,
    testBit_encode_nil wf s.isGame]
  simpa [pegsOn] using congrFun s.goal.eq_pegsOn c

private theorem sides_meet {maps ahead behind} (g : IsGroup i maps) (wf : i.WellFormed) (s : Solves i game)
    (length : ahead + behind = game.length) :
    canonical (.of i) maps (Heading.forward.position i game ahead) &&& (bit i.cells.size - 1) =
      canonical (.of i) maps (Heading.backward.position i game behind) := by
  have unflag waiting done : encode i waiting done &&& (bit i.cells.size - 1) = encode i [] done :=
    Nat.eq_of_testBit_eq fun c => by simp [bit, testBit_encode]; grind
  have same : Heading.backward.position i game behind = encode i [] (game.take ahead) := by
    simp [Heading.position, Heading.done, Heading.waiting, ← length]
  obtain rfl | unflagged := g.unflagged
  · exact same ▸ unflag ..
  · have ⟨_, _, _, image, _⟩ := g.canonical_solution wf s .backward behind
    rw [Heading.position, Heading.waiting, Heading.done, unflagged, ← same, ← image]
    exact unflag ..

theorem sound {search} (h : Search.check i search = .ok ()) (wf : i.WellFormed) : i.Lost := by
  intro game solved
  have s : Solves i game := ⟨solved.isGame, solved.goal, solved.opens, solved.waits, solved.stuck⟩
  have short := (solved.length wf).2
  simp only [check, bind_ok, require_ok, exists_unit] at h
  obtain ⟨-, symmetric, pulls, stranding, ahead, forward, -, h⟩ := h
  have g := checkSymmetries_ok symmetric
  have ⟨holds, longer⟩ := checkSide_ok wf g stranding forward fun _ _ => by simp [position_start wf]
  have longer := longer rfl game s
  have listed := Layer.mem_of_has (holds game s (by omega))
  rw [show (ahead.positions.isEmpty || search.forward.layers.length == i.mostJumps) = false by
    simp [List.ne_nil_of_mem listed]; omega] at h
  simp [checkBackward] at h
  obtain ⟨goals, members, behind, backward, ⟨sizes, depth⟩, apart⟩ := h
  have ⟨holds, _⟩ := checkSide_ok wf g stranding backward fun _ s =>
    position_goal wf s ▸ List.mem_map_of_mem (mem_goalPositions members s.goal)
  have length : game.length = i.mostJumps := by
    have := sizes _ (mem_goalPositions members s.goal)
    have := (s.leaves wf).length
    unfold Instance.mostJumps; omega
  have met := holds game s (by omega)
  obtain depth | ⟨dry, -⟩ := depth
  · have := apart _ listed
    rw [sides_meet g wf s (depth.trans length.symm), met] at this
    contradiction
  · exact List.ne_nil_of_mem (Layer.mem_of_has met) dry

end Pegsat.Search
